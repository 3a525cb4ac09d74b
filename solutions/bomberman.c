/* Bomberman: flood the floor, then count the enemies once for each run. O(rows * columns). */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Set to 1 to print the kill count alone, as acoj 12034 wants. */
#ifndef KILLS_ONLY
#define KILLS_ONLY 0
#endif

enum { MAX_SIDE = 4096 };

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

static int enemies_ahead(const char *at, int step)
{
    int count = 0;
    for (; *at; at += step) count += *at == 'G';
    return count;
}

static void solve(char *grid, int *queue, int rows, int width, int start)
{
    static int column_kills[MAX_SIDE + 1];
    const int step[4] = {1, width, -1, -width};
    int tail = 0, best = -1, best_at = 0, row_kills = 0;
    grid[queue[tail++] = start] = 'o';
    for (int head = 0; head < tail; head++)
        for (int k = 0; k < 4; k++)
            if (grid[queue[head] + step[k]] == '.')
                grid[queue[tail++] = queue[head] + step[k]] = 'o';
    for (int at = width; at < (rows + 1) * width; at++) {
        if (!grid[at]) continue;
        if (!grid[at - 1]) row_kills = enemies_ahead(grid + at, 1);
        if (!grid[at - width]) column_kills[at % width] = enemies_ahead(grid + at, width);
        if (grid[at] == 'o' && row_kills + column_kills[at % width] > best) {
            best = row_kills + column_kills[at % width];
            best_at = at;
        }
    }
    if (!KILLS_ONLY) printf("%d %d ", best_at / width - 1, best_at % width - 1);
    printf("%d\n", best);
}

int main(void)
{
    open_input();
    while (skip_blank_lines()) {
        const int rows = read_number(0, MAX_SIDE, "1 to 4096 rows");
        const int cols =
            read_number(rows > 0, rows ? MAX_SIDE : 0, "1 to 4096 columns, or 0 0 0 0 to finish");
        const char *const on_floor = "a start on '.'; coordinates count from 0";
        const int start_row = read_number(0, rows ? rows - 1 : 0, on_floor);
        const int start_col = read_number(0, rows ? cols - 1 : 0, on_floor);
        end_line("the end of the line");
        if (!rows) break;
        const int width = cols + 1, start = (start_row + 1) * width + start_col + 1;
        char *grid = (char *)calloc((size_t)(rows + 3), (size_t)width);
        int *queue = (int *)malloc((size_t)(rows * cols + 1) * sizeof *queue);
        if (!grid || !queue) refuse("a map that fits in memory");
        for (int row = 1; row <= rows; row++) {
            skip_blank_lines();
            for (int col = 1; col <= cols; col++, next++) {
                const char symbol = skip_spaces();
                if (symbol == '.')
                    grid[row * width + col] = '.';
                else if (symbol == 'G' || symbol == 'g')
                    grid[row * width + col] = 'G';
                else if (symbol != '#')
                    refuse("a full row of #, G and .");
            }
            end_line("the end of the row");
            if (row == start_row + 1 && grid[start] != '.') refuse(on_floor);
        }
        solve(grid, queue, rows, width, start);
        free(grid);
        free(queue);
    }
    return 0;
}
