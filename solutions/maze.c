/* Maze: the fewest moves from start to target.
 *
 * Idea: breadth-first search pays for every cell, so it gets only winding mazes. A nearly direct
 * route is found by sweeps over the rows, with a bit for a cell and 64 cells to an operation.
 * Cost: O(rows * columns) time; 2 bits a cell, and a queue that holds two layers of the search. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef CORNER_TO_CORNER
#define CORNER_TO_CORNER 0 /* Set to 1 for input with no start and target, as on AcWing 844. */
#endif

enum { MAX_SIDE = 4096, MAX_DETOURS = 24, NO_WAY = -1, CHUNK = 1 << 15 };
typedef unsigned long long Word;

/* A set of cells is size words, row after row; a cell's number is that of its bit. Obstacles fill
 * a row above the maze, a row below it and the end of each row, so moves need no bounds check. */
typedef struct {
    int words, size; /* in a row, and in all */
    Word *open;
    int *queue; /* with room for every cell */
} Maze;

static bool has(const Word *cells, int cell)
{
    return cells[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

/* Queues the cell if it is open, and closes it. It has no branch for the processor to guess. */
static inline int *visit(Word *open, int cell, int *tail)
{
    const bool is_open = has(open, cell);
    open[(unsigned)cell / 64] &= ~((Word)1 << (unsigned)cell % 64);
    *tail = cell;
    return tail + is_open;
}

/* Moves a layer of one cell on while its only way is straight ahead, and returns how far. */
static int go_ahead(Maze maze, int *layer, int behind, int target)
{
    const int step = *layer - behind, side = 64 * maze.words + 1 - abs(step);
    int moves = 0, cell = *layer;
    for (; cell != target && has(maze.open, cell + step); cell += step, moves++)
        if (has(maze.open, cell + side) || has(maze.open, cell - side)) break;
    visit(maze.open, cell - step, layer); /* closing the last two closes off the rest */
    visit(maze.open, cell, layer);        /* which also makes it the layer */
    return moves;
}

/* Breadth-first search. Layers alternate in chessboard colour, so each fits in half the queue. */
static int fewest_by_layers(Maze maze, int start, int target)
{
    const int width = 64 * maze.words;
    int moves = 0, *head = maze.queue, *tail = visit(maze.open, start, head);
    for (; head != tail && has(maze.open, target); moves++) {
        const int *const first = head, *const last = tail;
        head = tail = head == maze.queue ? maze.queue + 32 * maze.size : maze.queue;
        for (const int *from = first; from != last; from++) {
            const int cell = *from;
            tail = visit(maze.open, cell + width, visit(maze.open, cell - width, tail));
            tail = visit(maze.open, cell + 1, visit(maze.open, cell - 1, tail));
        }
        if (last - first == 1 && tail - head == 1) moves += go_ahead(maze, head, *first, target);
    }
    return has(maze.open, target) ? NO_WAY : moves;
}

/* Adding a seed to a run of ones sends a carry to the end of the run, flipping all it passes. */
static Word run_right(Word seeds, Word open)
{
    return (((open + (seeds & open)) ^ open) | seeds) & open;
}

/* Let the target lie to the right. A detour is a move left, or vertically against the direction of
 * the target. Each costs two moves over the Manhattan distance, so the best route has the fewest.
 * Every sweep allows one more detour, and then any other moves. A winding maze is left to BFS. */
static int fewest_moves(Maze maze, Word *reached, int start, int target)
{
    const int words = maze.words, width = 64 * words, bottom = maze.size - 2 * words;
    const int ahead = target < start ? -words : words, across = target % width - start % width;
    if (across < 0) return fewest_moves(maze, reached, target, start);
    reached[start / 64] = (Word)1 << start % 64;
    for (int detours = 0, covered = 0; detours <= MAX_DETOURS; detours++) {
        int grown = 0; /* words, as covered is */
        for (int row = ahead > 0 ? words : bottom; row > 0 && row <= bottom; row += ahead) {
            Word any = 0;
            for (int at = row; at < row + words; at++) {
                const Word before = reached[at];
                const Word back = reached[at + ahead] | before >> 1 | reached[at + 1] << 63;
                const Word seeds = before | reached[at - ahead] | reached[at - 1] >> 63;
                any |= reached[at] = run_right(detours ? seeds | back : seeds, maze.open[at]);
                grown += reached[at] != before;
            }
            if (!any && (row - start / 64) * ahead > 0) break; /* the rows beyond are empty too */
        }
        if (has(reached, target)) return abs(target / width - start / width) + across + 2 * detours;
        if (detours && !grown) return NO_WAY;
        covered += grown;
        const bool winds = grown < detours && covered < bottom / 4; /* stalled in a small part */
        if (winds) return fewest_by_layers(maze, start, target);
    }
    return fewest_by_layers(maze, target, start); /* sweeps went far: the target may be walled in */
}

/* Input. A file is read in blocks, and all else by lines, so a terminal is answered at once. */
static char buffer[CHUNK], chunk[CHUNK + 16], *next = chunk, *end = chunk; /* at the last NUL */
static unsigned long line = 1;
static bool is_file;

static char refill(void)
{
    *end = ' ';
    next = chunk;
    end = chunk + (is_file ? fread(chunk, 1, CHUNK, stdin) : 0);
    if (!is_file && fgets(chunk, CHUNK, stdin)) {
        char *const newline = strchr(chunk, '\n'); /* none: the line is long, last or holds a NUL */
        for (end = newline ? newline + 1 : chunk + CHUNK; *end;) end--;
    }
    *end = '\0';
    return *next;
}

static inline int peek(void)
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

static inline void end_line(const char *expected)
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
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer); /* half a pipe, so its writer need not wait */
    const long first = ftell(stdin), last = fseek(stdin, 0, SEEK_END) ? first : ftell(stdin);
    is_file = fseek(stdin, first, SEEK_SET) == 0 && last > first; /* only a file has a size */
    memset(chunk, ' ', sizeof chunk);
    if (peek() && memcmp(next, "\xEF\xBB\xBF", 3) == 0) next += 3; /* a byte-order mark */
}

static inline Word eight_bytes(const char *text)
{
    const unsigned char *const b = (const unsigned char *)text;
    return (Word)b[0] | (Word)b[1] << 8 | (Word)b[2] << 16 | (Word)b[3] << 24 | (Word)b[4] << 32 |
           (Word)b[5] << 40 | (Word)b[6] << 48 | (Word)b[7] << 56;
}

/* Takes plain cells like "0 1 0 0 1 1 0 1 " by eights, packed by a product, and then by ones. */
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
        for (; col + 1 < cols && (*next | 1) == '1' && next[1] == ' '; col++, next += 2)
            open[col / 64] |= (Word)(*next == '0') << col % 64;
        if (skip_spaces() < '0' || *next > '1') refuse("a full row of 0 and 1");
        open[col / 64] |= (Word)(*next++ == '0') << col % 64;
    }
    end_line("the end of the row");
}

static inline int read_cell(int rows, int cols, int width)
{
    const int row = read_number(1, rows, "a row inside the grid, counted from 1");
    return row * width + read_number(1, cols, "a column inside the grid, counted from 1") - 1;
}

static void solve_case(int rows, int cols)
{
    static int *queue; /* kept from case to case */
    const int words = cols / 64 + 1, width = 64 * words, size = (rows + 2) * words;
    queue = (int *)realloc(queue, (size_t)size * 64 * sizeof *queue);
    const Maze maze = {words, size, (Word *)calloc((size_t)size, 2 * sizeof(Word)), queue};
    if (!maze.open || !queue) refuse("a maze that fits in memory");
    for (int row = 1; row <= rows; row++) read_row(maze.open + row * words, (unsigned)cols);
    if (!CORNER_TO_CORNER) find_line();
    const int start = CORNER_TO_CORNER ? width : read_cell(rows, cols, width);
    const int target = CORNER_TO_CORNER ? rows * width + cols - 1 : read_cell(rows, cols, width);
    end_line("the end of the line");
    int moves = NO_WAY;
    if (has(maze.open, start) && has(maze.open, target))
        moves = fewest_moves(maze, maze.open + size, start, target);
    printf(moves == NO_WAY ? "No Way!\n" : "%d\n", moves);
    free(maze.open);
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
