/* Bomberman: the reachable cell whose bomb kills the most enemies.
 *
 * Idea: with a bit for a cell, one operation handles 64. Flood the floor a run at a time. The cells
 * of a wall-to-wall run all see the same enemies along it, so count each run only once.
 * Cost: O(rows * columns) time, for a count has at most 13 binary digits; under 3 bytes a cell. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef KILLS_ONLY
#define KILLS_ONLY 0 /* Set to 1 to print the kill count alone, as acoj 12034 wants. */
#endif

enum { MAX_SIDE = 4096, MAX_DIGITS = 13 };
static const char ON_FLOOR[] = "a start on '.'; coordinates count from 0";
typedef unsigned long long Word;

/* A set of cells is size words, row after row. Walls fill a row above the map, a row below it and
 * the end of every row, so no step needs a bounds check. */
static int words, size; /* in a row, and in all */
static Word *not_wall, *enemy, *reached, *pending, *digit[MAX_DIGITS];

static inline int count(Word cells)
{
    cells -= cells >> 1 & 0x5555555555555555ULL;
    cells = (cells & 0x3333333333333333ULL) + (cells >> 2 & 0x3333333333333333ULL);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
}

/* Makes the new floor among cells pending, and queues its word unless that is queued already. */
static inline int *visit(int at, Word cells, int *tail)
{
    const Word before = pending[at];
    pending[at] |= cells & not_wall[at] & ~enemy[at] & ~reached[at];
    *tail = at;
    return tail + (!before & (pending[at] != 0));
}

/* A carry spreads each pending cell to the right end of its run, and doubling shifts to the left.
 * Every word taken from the queue gains a cell. Rounds take turns in the queue's two halves. */
static void flood(int *queue, int first, Word start)
{
    for (int *head = queue, *tail = visit(first, start, head); head != tail;) {
        const int *from = head, *const last = tail;
        for (head = tail = head == queue ? queue + size : queue; from != last; from++) {
            const int at = *from;
            Word floor = not_wall[at] & ~enemy[at], runs = pending[at];
            runs |= ((floor + runs) ^ floor) & floor;
            for (int by = 1; by < 64; floor &= floor >> by, by *= 2) runs |= runs >> by & floor;
            pending[at] = 0;
            reached[at] |= runs;
            tail = visit(at + words, runs, visit(at - words, runs, tail));
            if (runs & 1) tail = visit(at - 1, runs << 63, tail);
            if (runs >> 63) tail = visit(at + 1, runs >> 63, tail);
        }
    }
}

/* Sets digit[k] to the cells whose column kills have bit k, and returns how many digits it took.
 * Going down, each mark flips the digit, and every second mark carries over to the next digit.
 * Going up, the value at the foot of each run is copied to the rest of it. */
static int count_columns(void)
{
    int digits = 0;
    for (Word more = 1; more; digits++) {
        const Word *const marks = digits ? pending : enemy;
        Word *const odd = digit[digits];
        more = 0;
        for (int at = words; at < size - words; at++) {
            odd[at] = (odd[at - words] & not_wall[at]) ^ marks[at];
            more |= pending[at] = marks[at] & ~odd[at];
        }
        for (int at = size - words - 1; at >= words; at--)
            odd[at] = (odd[at + words] & not_wall[at]) | (odd[at] & ~not_wall[at + words]);
    }
    return digits;
}

/* The enemies in the row run that begins with these cells, and may go on into the next words. */
static int count_row(int at, Word run)
{
    const Word onward = not_wall[at + 1] & ~(not_wall[at + 1] + 1);
    return count(enemy[at] & run) + (run >> 63 ? count_row(at + 1, onward) : 0);
}

/* Takes the row runs in reading order, so the first best wins. In each, the highest digit decides
 * first which cells have the most column kills. */
static void print_best(int digits)
{
    int best = -1, best_row = 0, best_col = 0, row_kills = 0;
    for (int at = words; at < size - words; at++)
        for (Word rest = not_wall[at], run; rest; rest ^= run) {
            run = rest & ~(rest + (rest & ~(rest - 1))); /* a carry clears the first run */
            if (!(run & not_wall[at - 1] >> 63)) row_kills = count_row(at, run);
            Word cells = run & reached[at];
            int column_kills = 0;
            for (int k = digits - 1; k >= 0; k--) {
                const Word higher = cells & digit[k][at];
                column_kills = 2 * column_kills + (higher != 0);
                cells = higher ? higher : cells;
            }
            if (row_kills + column_kills <= best || !cells) continue;
            best = row_kills + column_kills;
            best_row = at / words - 1;
            best_col = at % words * 64 + count(~cells & (cells - 1));
        }
    if (!KILLS_ONLY) printf("%d %d ", best_row, best_col);
    printf("%d\n", best);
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

/* Takes eight cells at once while they are plain. Of the three symbols, only '.' has bit 3 and only
 * 'G' has bit 6; a product packs such bits into one byte. */
static void read_row(int at, int cols)
{
    const Word ones = 0x0101010101010101ULL, pack = 0x0102040810204080ULL;
    find_line();
    for (int col = 0; col < cols; col++, next++) {
        for (; col % 8 == 0 && col + 8 < cols; col += 8, next += 8) {
            const Word text = eight_bytes(next);
            const Word dots = text >> 3 & ones, letters = text >> 6 & ones;
            if (text != ones * '#' + dots * ('.' - '#') + letters * ('G' - '#')) break;
            not_wall[at + col / 64] |= (dots | letters) * pack >> 56 << col % 64;
            enemy[at + col / 64] |= letters * pack >> 56 << col % 64;
        }
        const bool is_floor = skip_spaces() == '.', is_enemy = (*next | ('g' - 'G')) == 'g';
        if (is_floor + is_enemy + (*next == '#') == 0) refuse("a full row of #, G and .");
        not_wall[at + col / 64] |= (Word)(is_floor + is_enemy) << col % 64;
        enemy[at + col / 64] |= (Word)is_enemy << col % 64;
    }
    end_line("the end of the row");
}

static void solve_case(int rows, int cols, int start_row, int start_col)
{
    words = cols / 64 + 1;
    size = (rows + 2) * words;
    not_wall = (Word *)calloc((size_t)size, (4 + MAX_DIGITS) * sizeof(Word));
    int *const queue = (int *)malloc((size_t)size * 2 * sizeof *queue);
    if (!not_wall || !queue) refuse("a map that fits in memory");
    enemy = not_wall + size, reached = enemy + size, pending = reached + size;
    for (int k = 0; k < MAX_DIGITS; k++) digit[k] = pending + (k + 1) * size;
    const int first = (start_row + 1) * words + start_col / 64;
    const Word start = (Word)1 << start_col % 64;
    for (int row = 0; row < rows; row++) {
        read_row((row + 1) * words, cols);
        if (row == start_row && !(start & not_wall[first] & ~enemy[first])) refuse(ON_FLOOR);
    }
    flood(queue, first, start);
    print_best(count_columns());
    free(not_wall);
    free(queue);
}

int main(void)
{
    for (open_input(); find_line();) {
        const char *const sizes = "rows and columns from 1 to 4096, or 0 0 0 0";
        const int rows = read_number(0, MAX_SIDE, sizes);
        const int cols = read_number(rows > 0, rows ? MAX_SIDE : 0, sizes);
        const int start_row = read_number(0, rows ? rows - 1 : 0, rows ? ON_FLOOR : sizes);
        const int start_col = read_number(0, rows ? cols - 1 : 0, rows ? ON_FLOOR : sizes);
        end_line("the end of the line");
        if (!rows) break;
        solve_case(rows, cols, start_row, start_col);
    }
    return 0;
}
