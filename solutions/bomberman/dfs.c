/* Bomberman by depth-first search, as the textbook has it.
 *
 * Only whether a cell can be reached matters, not how, so a mark is never undone and each cell is
 * entered once. Four rays count its kills: O(rows * cols * (rows + cols)).
 * Verdict: AC */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* `./judge.sh show` builds with -DTRACE and replays these events. */
#ifdef TRACE
#define EVENT(what, row, col, why) fprintf(stderr, "@%s %d %d %s\n", what, row, col, why)
#else
#define EVENT(what, row, col, why) ((void)0)
#endif

enum { MAX_SIDE = 50 };
static const int STEP[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; /* right, down, left, up */

static char map[MAX_SIDE][MAX_SIDE + 1];
static bool seen[MAX_SIDE][MAX_SIDE];
static int best_row, best_col, best_kills;

/* The border of walls ends every ray. */
static int count_kills(int bomb_row, int bomb_col)
{
    int kills = 0;
    for (int k = 0; k < 4; k++) {
        int row = bomb_row, col = bomb_col;
        for (; map[row][col] != '#'; row += STEP[k][0], col += STEP[k][1])
            if (map[row][col] == 'G') kills++;
    }
    return kills;
}

static void consider(int row, int col)
{
    const int kills = count_kills(row, col);
    const bool earlier = row < best_row || (row == best_row && col < best_col);
    if (kills > best_kills || (kills == best_kills && earlier)) {
        best_row = row;
        best_col = col;
        best_kills = kills;
        EVENT("found", row, col, "the best bomb so far");
    }
}

static void search(int here_row, int here_col)
{
    EVENT("enter", here_row, here_col, "");
    seen[here_row][here_col] = true;
    consider(here_row, here_col);
    for (int k = 0; k < 4; k++) {
        const int row = here_row + STEP[k][0], col = here_col + STEP[k][1];
        if (map[row][col] == '.' && !seen[row][col]) search(row, col);
    }
    EVENT("leave", here_row, here_col, "");
}

int main(void)
{
    int rows, cols, start_row, start_col;
    while (scanf("%d %d %d %d", &rows, &cols, &start_row, &start_col) == 4 && rows > 0) {
        for (int row = 0; row < rows; row++)
            if (scanf("%50s", map[row]) != 1) return 1;
        memset(seen, 0, sizeof seen);
        best_kills = -1;
        search(start_row, start_col);
        printf("%d %d %d\n", best_row, best_col, best_kills);
    }
    return 0;
}
