/* Maze: the fewest moves from start to target, by breadth-first search. O(rows * columns). */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static int fewest_moves(char *open, int *queue, int width, int start, int target)
{
    const int step[4] = {1, width, -1, -width};
    int head = 0, tail = 0;
    if (!open[start] || !open[target]) return -1;
    open[queue[tail++] = start] = 0;
    for (int moves = 0; head < tail; moves++)
        for (const int end = tail; head < end; head++) {
            const int at = queue[head];
            if (at == target) return moves;
#define V(to) queue[tail] = to, tail += open[to], open[to] = 0
            V(at + step[0]);
            V(at + step[1]);
            V(at + step[2]);
            V(at + step[3]);
        }
    return -1;
}

int main(void)
{
    open_input();
    while (skip_blank_lines()) {
        const int rows = read_number(0, MAX_SIDE, "1 to 4096 rows");
        const int cols =
            read_number(rows > 0, rows ? MAX_SIDE : 0, "1 to 4096 columns, or 0 0 to finish");
        end_line("the end of the line");
        if (!rows) break;
        const int width = cols + 1;
        char *open = (char *)calloc((size_t)(rows + 2), (size_t)width);
        int *queue = (int *)malloc((size_t)(rows * cols + 1) * sizeof *queue);
        if (!open || !queue) refuse("a maze that fits in memory");
        for (int row = 1; row <= rows; row++) {
            skip_blank_lines();
            for (int col = 1; col <= cols; col++) {
                if (skip_spaces() != '0' && *next != '1') refuse("a full row of 0 and 1");
                open[row * width + col] = (char)(*next++ == '0');
            }
            end_line("the end of the row");
        }
        skip_blank_lines();
        int ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i] = width * read_number(1, rows, "a row inside the grid, counted from 1");
            ends[i] += read_number(1, cols, "a column inside the grid, counted from 1");
        }
        end_line("the end of the line");
        const int moves = fewest_moves(open, queue, width, ends[0], ends[1]);
        if (moves < 0)
            puts("No Way!");
        else
            printf("%d\n", moves);
        free(open);
        free(queue);
    }
    return 0;
}
