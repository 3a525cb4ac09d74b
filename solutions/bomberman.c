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

enum { MAX_SIDE = 4096, MAX_DIGITS = 13, CHUNK = 1 << 15 };
static const char ON_FLOOR[] = "a start on '.'; coordinates count from 0";
typedef unsigned long long Word;

/* A set of cells is size words, row after row. Walls surround the map, so no step checks bounds. */
static int words, size; /* in a row, and in all */
static Word *not_wall, *enemy, *unseen /* floor not yet reached */, *todo, *digit;

static inline int count(Word cells)
{
    cells -= cells >> 1 & 0x5555555555555555ULL;
    cells = (cells & 0x3333333333333333ULL) + (cells >> 2 & 0x3333333333333333ULL);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
}

/* Moves the cells by step, and on through a corridor, where no new floor lies beside them. The new
 * floor among them joins todo, and its word goes on the stack unless it is there already. */
static inline int *visit(int at, int step, Word cells, int *top)
{
    const Word around = !step || cells & 1 || cells >> 63 ? 0 : cells | cells << 1 | cells >> 1;
    for (at += step; (unseen[at] & around) == cells; at += step) unseen[at] ^= cells;
    if (!todo[at] && cells & unseen[at]) *top++ = at;
    todo[at] |= cells & unseen[at];
    return top;
}

/* A carry spreads each cell of todo to the right end of its run, and doubling shifts leftward. */
static void flood(int *stack, int first, Word start)
{
    for (int *top = visit(first, 0, start, stack); top != stack;) {
        const int at = *--top;
        Word floor = unseen[at], runs = todo[at];
        runs |= ((floor + runs) ^ floor) & floor;
        for (int by = 1; by < 64; floor &= floor >> by, by *= 2) runs |= runs >> by & floor;
        todo[at] = 0;
        unseen[at] &= ~runs;
        if (runs & 1) top = visit(at, -1, runs << 63, top);
        if (runs >> 63) top = visit(at, 1, runs >> 63, top);
        top = visit(at, words, runs, visit(at, -words, runs, top));
    }
}

/* Makes set k of digit the cells whose column kills have bit k; returns how many it took.
 * Going down, each mark flips the digit, and every second mark carries over, by way of todo.
 * Going up, the value at the foot of each run is copied to the rest of it. */
static int count_columns(void)
{
    int digits = 0;
    for (Word more = 1; more; digits++) {
        const Word *const marks = digits ? todo : enemy;
        Word *const odd = (Word *)memset(digit + digits * size, 0, (size_t)size * sizeof(Word));
        more = 0;
        for (int at = words; at < size - words; at++) {
            odd[at] = (odd[at - words] & not_wall[at]) ^ marks[at];
            more |= todo[at] = marks[at] & ~odd[at];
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

/* Prunes a word that no row run crosses into or out of, if its enemies and digits sum too low. */
static inline bool may_beat(int best, int at, int digits)
{
    const Word open = not_wall[at], floor = open & ~enemy[at];
    int most = count(enemy[at]);
    for (int k = 0; k < digits; k++) most += ((digit[k * size + at] & floor) != 0) << k;
    return most > best || (not_wall[at - 1] >> 63 & open) || (open >> 63 & not_wall[at + 1]);
}

/* Takes the row runs in reading order, so the first best wins. In each, the highest digit decides
 * first which cells have the most column kills. */
static void print_best(int digits)
{
    int best = -1, cell = 0, row_kills = 0;
    for (int at = words; at < size - words; at++)
        for (Word rest = may_beat(best, at, digits) ? not_wall[at] : 0, run; rest; rest ^= run) {
            run = rest & ~(rest + (rest & ~(rest - 1))); /* a carry clears the first run */
            if (!(run & not_wall[at - 1] >> 63)) row_kills = count_row(at, run);
            Word cells = run & ~enemy[at] & ~unseen[at];
            int column_kills = 0;
            for (int k = digits - 1; k >= 0; k--) {
                const Word higher = cells & digit[k * size + at];
                column_kills = 2 * column_kills + (higher != 0);
                cells = higher ? higher : cells;
            }
            if (row_kills + column_kills <= best || !cells) continue;
            best = row_kills + column_kills;
            cell = 64 * (at - words) + count(~cells & (cells - 1));
        }
    if (KILLS_ONLY) printf("%d\n", best);
    if (!KILLS_ONLY) printf("%d %d %d\n", cell / (64 * words), cell % (64 * words), best);
}

/* Input. A file is read in blocks, and all else by lines, so a terminal is answered at once. */
static char buffer[CHUNK], chunk[CHUNK + 16], *next = chunk, *end = chunk; /* at the last NUL */
static unsigned long line = 1;
static bool is_file;

static inline char peek(void)
{
    if (next < end) return *next;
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

/* Takes eight cells at once while they are plain. Of the three symbols, only '.' has bit 3 and only
 * 'G' has bit 6; a product packs such bits into one byte. */
static void read_row(int at, int cols)
{
    const Word ones = 0x0101010101010101ULL, pack = 0x0102040810204080ULL;
    find_line();
    for (int col = 0; col < cols; col++, next++) {
        for (; col % 8 == 0 && col + 8 < cols; col += 8, next += 8) {
            const Word raw = eight_bytes(next), dots = raw >> 3 & ones, letters = raw >> 6 & ones;
            if (raw != ones * '#' + dots * ('.' - '#') + letters * ('G' - '#')) break;
            unseen[at + col / 64] |= dots * pack >> 56 << col % 64;
            enemy[at + col / 64] |= letters * pack >> 56 << col % 64;
        }
        const char cell = (char)(*next > ' ' ? *next : skip_spaces());
        const bool is_floor = cell == '.', is_enemy = cell == 'G' || cell == 'g';
        if (is_floor + is_enemy + (cell == '#') == 0) refuse("a full row of #, G and .");
        unseen[at + col / 64] |= (Word)is_floor << col % 64;
        enemy[at + col / 64] |= (Word)is_enemy << col % 64;
    }
    end_line("the end of the row");
}

static void solve_case(int rows, int cols, int start_row, int start_col)
{
    words = cols / 64 + 1;
    size = (rows + 2) * words;
    enemy = (Word *)realloc(enemy, (size_t)size * (4 + MAX_DIGITS) * sizeof(Word));
    if (!enemy) refuse("a map that fits in memory");
    unseen = enemy + size, todo = unseen + size, not_wall = todo + size, digit = not_wall + size;
    memset(enemy, 0, (size_t)size * 3 * sizeof(Word));
    const int first = (start_row + 1) * words + start_col / 64, bit = start_col % 64;
    for (int row = 0; row < rows; row++) {
        read_row((row + 1) * words, cols);
        if (row == start_row && !(unseen[first] >> bit & 1)) refuse(ON_FLOOR);
    }
    for (int at = 0; at < size; at++) not_wall[at] = unseen[at] | enemy[at];
    flood((int *)digit, first, (Word)1 << bit); /* its stack borrows the digits' room */
    print_best(count_columns());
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
