/* Maze: the fewest moves from start to target.
 *
 * Idea: breadth-first search pays for every cell, so two shortcuts go first, with a bit for a cell
 * and 64 cells to an operation. One spots most mazes that have no route. The other finds the best
 * route if it is nearly direct. Only a winding maze is left to the search.
 * Cost: O(rows * columns) time; 3 bits a cell, and a queue that holds two layers of the search. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 4096, MAX_FLOODS = 6, MAX_DETOURS = 24, NOT_FOUND = -1 };
typedef unsigned long long Word;

/* A set of cells is size words, row after row; a cell's number is that of its bit. Obstacles fill
 * a row above the maze, a row below it and the end of each row, so moves need no bounds check. */
typedef struct {
    int words, size; /* in a row, and in all */
    Word *open;
} Maze;

static bool has(const Word *cells, int cell)
{
    return cells[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

/* Adding a seed to a run of ones sends a carry to the end of the run, flipping all it passes. */
static Word run_right(Word seeds, Word open)
{
    return (((open + (seeds & open)) ^ open) | seeds) & open;
}

/* Floods from the target, up and down the maze in turn; doubling shifts run the water left. A pass
 * that wets nothing new proves the flood complete, and then no route leads to a dry cell. */
static bool is_cut_off(Maze maze, Word *wet, int start, int target)
{
    const int words = maze.words;
    int low = target / 64 - words, high = target / 64 + words; /* the words next to water */
    wet[target / 64] = (Word)1 << target % 64;
    for (int pass = 0, step = -1; pass < MAX_FLOODS && !has(wet, start); pass++, step = -step) {
        bool complete = true;
        for (int at = step > 0 ? low : high; low <= at && at <= high; at += step) {
            Word open = maze.open[at], cells = wet[at];
            if (cells == open) continue;
            cells |= cells >> 1 | wet[at + 1] << 63 | wet[at - 1] >> 63;
            cells = run_right(cells | wet[at - words] | wet[at + words], open);
            if (cells == wet[at]) continue;
            for (int by = 1; by < 64; open &= open >> by, by *= 2) cells |= cells >> by & open;
            wet[at] = cells;
            complete = false;
            if (at - words < low) low = at - words;
            if (at + words > high) high = at + words;
        }
        if (complete) return true;
    }
    return false;
}

/* Let the target lie to the right. A detour is a move left, or vertically against the direction of
 * the target. Each costs two moves over the Manhattan distance, so the best route has the fewest.
 * Every sweep allows one more detour, and then any number of other moves. */
static int fewest_by_detours(Maze maze, Word *reached, int start, int target)
{
    const int words = maze.words, width = 64 * words, ahead = target < start ? -words : words;
    const int distance = abs(target / width - start / width) + target % width - start % width;
    if (start % width > target % width) return fewest_by_detours(maze, reached, target, start);
    reached[start / 64] = (Word)1 << start % 64;
    for (int detours = 0, first = start / width * words; detours <= MAX_DETOURS; detours++) {
        for (int row = first; row > 0 && row < maze.size - words; row += ahead) {
            Word any = 0;
            for (int at = row; at < row + words; at++) {
                const Word back = reached[at + ahead] | reached[at] >> 1 | reached[at + 1] << 63;
                const Word seeds = reached[at] | reached[at - ahead] | reached[at - 1] >> 63;
                any |= reached[at] = run_right(detours ? seeds | back : seeds, maze.open[at]);
            }
            if (!any && abs(row - first) > detours * words) break; /* the rows beyond are empty */
        }
        if (has(reached, target)) return distance + 2 * detours;
        if (first - ahead > 0 && first - ahead < maze.size - words) first -= ahead;
    }
    return NOT_FOUND;
}

/* Queues the cell if it is open, and closes it. It has no branch for the processor to guess. */
static inline int *visit(Word *open, int cell, int *tail)
{
    const bool is_open = has(open, cell);
    open[(unsigned)cell / 64] &= ~((Word)1 << (unsigned)cell % 64);
    *tail = cell;
    return tail + is_open;
}

/* Breadth-first search. Layers alternate in chessboard colour, so each fits in half the queue. */
static int fewest_by_layers(Maze maze, int *queue, int start, int target)
{
    const int width = 64 * maze.words;
    int moves = 0, *head = queue, *tail = visit(maze.open, start, head);
    for (; has(maze.open, target); moves++) {
        if (head == tail) return NOT_FOUND;
        const int *from = head, *const last = tail;
        for (head = tail = head == queue ? queue + 32 * maze.size : queue; from != last; from++) {
            const int cell = *from;
            tail = visit(maze.open, cell + width, visit(maze.open, cell - width, tail));
            tail = visit(maze.open, cell + 1, visit(maze.open, cell - 1, tail));
        }
    }
    return moves;
}

/* Input. It is read no further than the line in hand, so a terminal is answered at once. */
enum { CHUNK = 1 << 15 };
static char chunk[CHUNK + 16], *next = chunk, *end = chunk; /* *end is the last NUL in chunk */
static unsigned long line = 1;

static char refill(void)
{
    *end = ' ';
    next = end = chunk;
    if (fgets(chunk, CHUNK, stdin)) {
        char *const newline = strchr(chunk, '\n'); /* none: the line is long, last or holds a NUL */
        for (end = newline ? newline + 1 : chunk + CHUNK; *end;) end--;
    }
    *end = '\0';
    return *next;
}

static int peek(void)
{
    return next < end ? *next : refill();
}

static void refuse(const char *expected)
{
    if (next < end && (*next == 0 || (unsigned char)*next > 127)) expected = "plain ASCII text";
    fflush(stdout);
    fprintf(stderr, "line %lu: expected %s\n", line, expected);
    exit(1);
}

static inline char skip_spaces(void)
{
    while (peek() == ' ' || *next == '\t') next++;
    return *next;
}

static inline bool find_line(void)
{
    for (; skip_spaces() == '\n' || *next == '\r'; line++)
        if (*next++ == '\r' && peek() == '\n') next++;
    return next < end;
}

static void end_line(const char *expected)
{
    if (skip_spaces() != '\n' && *next != '\r' && next < end) refuse(expected);
}

static inline int read_number(int least, int most, const char *expected)
{
    int value = 0;
    if (skip_spaces() < '0' || *next > '9') refuse(expected);
    while (value <= most && peek() >= '0' && *next <= '9') value = 10 * value + *next++ - '0';
    if (value < least || value > most) refuse(expected);
    return value;
}

static void open_input(void)
{
    static char buffer[CHUNK]; /* half a pipe, so that the writer need not wait */
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    memset(chunk, ' ', sizeof chunk);
    if (peek() && memcmp(next, "\xEF\xBB\xBF", 3) == 0) next += 3; /* a byte-order mark */
}

static inline Word eight_bytes(const char *text)
{
    const unsigned char *const b = (const unsigned char *)text;
    return (Word)b[0] | (Word)b[1] << 8 | (Word)b[2] << 16 | (Word)b[3] << 24 | (Word)b[4] << 32 |
           (Word)b[5] << 40 | (Word)b[6] << 48 | (Word)b[7] << 56;
}

/* Takes eight cells at once while they look like "0 1 0 0 1 1 0 1 "; a product packs their bits. */
static void read_row(Word *open, unsigned cols)
{
    const Word ones = eight_bytes("1 1 1 1 "), digits = ones ^ eight_bytes("0 0 0 0 ");
    find_line();
    for (unsigned col = 0; col < cols; col++) {
        for (skip_spaces(); col % 8 == 0 && col + 8 < cols; col += 8, next += 16) {
            const Word low = eight_bytes(next) ^ ones, high = eight_bytes(next + 8) ^ ones;
            if ((low | high) & ~digits) break;
            open[col / 64] |= (low | high << 4) * 0x0100020004000800ULL >> 56 << col % 64;
        }
        if (skip_spaces() < '0' || *next > '1') refuse("a full row of 0 and 1");
        open[col / 64] |= (Word)(*next++ == '0') << col % 64;
    }
    end_line("the end of the row");
}

static int read_cell(int rows, int cols, int width)
{
    const int row = read_number(1, rows, "a row inside the grid, counted from 1");
    return row * width + read_number(1, cols, "a column inside the grid, counted from 1") - 1;
}

static void solve_case(int rows, int cols)
{
    const int words = cols / 64 + 1, size = (rows + 2) * words;
    const Maze maze = {words, size, (Word *)calloc((size_t)size, 3 * sizeof(Word))};
    int *const queue = (int *)malloc((size_t)size * 64 * sizeof *queue);
    if (!maze.open || !queue) refuse("a maze that fits in memory");
    for (int row = 1; row <= rows; row++) read_row(maze.open + row * words, (unsigned)cols);
    find_line();
    const int start = read_cell(rows, cols, 64 * words), target = read_cell(rows, cols, 64 * words);
    end_line("the end of the line");
    int moves = NOT_FOUND;
    if (has(maze.open, start) && has(maze.open, target) &&
        !is_cut_off(maze, maze.open + size, start, target)) {
        moves = fewest_by_detours(maze, maze.open + 2 * size, start, target);
        if (moves == NOT_FOUND) moves = fewest_by_layers(maze, queue, start, target);
    }
    printf(moves == NOT_FOUND ? "No Way!\n" : "%d\n", moves);
    free(maze.open);
    free(queue);
}

int main(void)
{
    for (open_input(); find_line();) {
        const char *const sizes = "rows and columns from 1 to 4096, or 0 0";
        const int rows = read_number(0, MAX_SIDE, sizes);
        const int cols = read_number(rows > 0, rows ? MAX_SIDE : 0, sizes);
        end_line("the end of the line");
        if (!rows) break;
        solve_case(rows, cols);
    }
    return 0;
}
