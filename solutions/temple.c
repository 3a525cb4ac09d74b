/* Temple of the Bone: is there a walk of exactly T moves from S to D that repeats no cell?
 *
 * Idea: backtracking with the whole board in one 64-bit word. */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Board; /* a set of cells: bit 8 * row + column */

static const Board BLACK = 0xAA55AA55AA55AA55ULL;
static const Board FIRST_COLUMN = 0x0101010101010101ULL;

static Board east(Board cells)
{
    return cells << 1 & ~FIRST_COLUMN;
}

static Board west(Board cells)
{
    return (cells & ~FIRST_COLUMN) >> 1;
}

static Board beside(Board cells)
{
    return east(cells) | west(cells) | cells << 8 | cells >> 8;
}

static Board beside_two(Board cells)
{
    const Board e = east(cells), w = west(cells), s = cells << 8, n = cells >> 8;
    return (e & w) | (s & n) | ((e | w) & (s | n));
}

static int count(Board cells)
{
    cells -= cells >> 1 & 0x5555555555555555ULL;
    cells = (cells & 0x3333333333333333ULL) + (cells >> 2 & 0x3333333333333333ULL);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * FIRST_COLUMN >> 56);
}

static Board colour_of(Board cell)
{
    return cell & BLACK ? BLACK : ~BLACK;
}

static bool parity_fits(Board start, Board door, int seconds)
{
    return (colour_of(start) != colour_of(door)) == (seconds % 2 == 1);
}

static bool enough_of_each_colour(Board floor, Board head, int seconds)
{
    const Board own = colour_of(head);
    return count(floor & ~own) >= seconds / 2 && count(floor & own) >= (seconds - 1) / 2;
}

static Board drop_dead_ends(Board floor, Board ends)
{
    for (Board before = 0; floor != before;) {
        before = floor;
        floor &= beside_two(floor | ends);
    }
    return floor;
}

static Board within_reach(Board floor, Board from, int moves)
{
    Board reached = beside(from) & floor;
    for (Board before = 0; reached != before && --moves > 0;) {
        before = reached;
        reached |= beside(reached) & floor;
    }
    return reached;
}

typedef struct {
    Board floor, ends;
    int seconds;
} State;

static State failed[1 << 15];

static bool search(Board floor, Board head, Board tail, int seconds)
{
    if (seconds == 1) return (beside(head) & tail) != 0;
    floor = drop_dead_ends(floor, head | tail);
    if (!enough_of_each_colour(floor, head, seconds)) return false;
    floor = within_reach(floor, tail, seconds - 1);
    if (!enough_of_each_colour(floor, head, seconds)) return false;
    const State state = {floor, head | tail, seconds};
    State *slot = &failed[((floor ^ state.ends * 0x2545F4914F6CDD1DULL) + (Board)seconds) *
                              0x9E3779B97F4A7C15ULL >>
                          49];
    if (slot->floor == floor && slot->ends == state.ends && slot->seconds == seconds) return false;
    if (count(beside(tail) & floor) < count(beside(head) & floor)) {
        head = tail;
        tail = state.ends ^ head;
    }
    Board moves = beside(head) & floor;
    const Board cramped = ~beside_two(floor);
    while (moves) {
        Board move = moves & cramped ? moves & cramped : moves;
        move &= ~move + 1;
        moves ^= move;
        if (search(floor ^ move, move, tail, seconds - 1)) return true;
    }
    *slot = state;
    return false;
}

static bool can_escape(Board floor, Board start, Board door, int seconds)
{
    return seconds > 0 && parity_fits(start, door, seconds) && search(floor, start, door, seconds);
}

/* Input comes a line at a time, so that a terminal gets each answer at once. */

enum { CHUNK = 1 << 14 };
static char chunk[CHUNK + 8]; /* a line, or part of a long one; holds one NUL, at its end */
static char *next = chunk;
static long long line = 1;

static void refuse(const char *expected)
{
    if ((unsigned char)*next > 127) expected = "plain ASCII text";
    fflush(stdout);
    fprintf(stderr, "line %.0f: expected %s\n", (double)line, expected);
    exit(1);
}

/* The next byte, or 0 at the end of the input. */
static char peek(void)
{
    if (*next) return *next;
    const bool whole_line = next > chunk && next[-1] == '\n';
    *next = ' ';
    if (!whole_line && memchr(next, 0, (size_t)(chunk + CHUNK - next))) refuse("plain ASCII text");
    next = chunk;
    if (feof(stdin) || !fgets(chunk, CHUNK, stdin)) return *next = 0;
    if (!*next) refuse("plain ASCII text");
    return *next;
}

static char skip_spaces(void)
{
    while (peek() == ' ' || *next == '\t') next++;
    return *next;
}

static char skip_blank_lines(void)
{
    while (skip_spaces() == '\n' || *next == '\r') {
        line++;
        if (*next++ == '\r' && peek() == '\n') next++;
    }
    return *next;
}

static void end_line(const char *expected)
{
    if (skip_spaces() && *next != '\n' && *next != '\r') refuse(expected);
}

static int read_number(int least, int most, const char *expected)
{
    long long value = 0;
    if (skip_spaces() < '0' || *next > '9') refuse(expected);
    while (value <= most && peek() >= '0' && *next <= '9') value = 10 * value + (*next++ - '0');
    if (value < least || value > most) refuse(expected);
    return (int)value;
}

static void open_input(void)
{
    static char buffer[1 << 16];
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    memset(chunk + 1, ' ', CHUNK);
    if (peek() && strncmp(next, "\xEF\xBB\xBF", 3) == 0) next += 3; /* a byte-order mark */
}

static bool solve_case(int rows, int cols, int seconds)
{
    Board floor = 0, start = 0, door = 0;
    for (int row = 0; row < rows; row++) {
        skip_blank_lines();
        for (int col = 0; col < cols; col++, next++) {
            const Board cell = (Board)1 << (8 * row + col);
            const char symbol = skip_spaces();
            if (symbol == '.')
                floor |= cell;
            else if ((symbol == 'S' || symbol == 's') && !start)
                start = cell;
            else if ((symbol == 'D' || symbol == 'd') && !door)
                door = cell;
            else if (symbol != 'X' && symbol != 'x')
                refuse("a full row of . and X, with one S and one D on the board");
        }
        end_line("the end of the row");
    }
    if (!start || !door) refuse("one S and one D on the board");
    return can_escape(floor, start, door, seconds);
}

int main(void)
{
    open_input();
    while (skip_blank_lines()) {
        const int rows = read_number(0, 8, "1 to 8 rows");
        const char *const sentinel = "1 to 8 rows, or 0 0 0 to finish";
        const int cols = rows ? read_number(1, 8, "1 to 8 columns") : read_number(0, 0, sentinel);
        const int seconds =
            rows ? read_number(0, INT_MAX, "T from 0 to 2147483647") : read_number(0, 0, sentinel);
        end_line("the end of the line after T");
        if (!rows) break;
        puts(solve_case(rows, cols, seconds) ? "YES" : "NO");
    }
    return 0;
}
