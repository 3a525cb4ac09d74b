/* Maze by backtracking, as the textbook has it: right, but exponential.
 *
 * Depth-first search meets routes in no useful order, so it has to try them all and keep the
 * shortest. It unmarks a cell on the way back, because another route may need it.
 * Verdict: TLE
 * Mistake: Cells are searched again for every route that leads to them
 * Advice: Use BFS, and mark each cell as it joins the queue, so that it is searched once. */
#include <stdbool.h>
#include <stdio.h>

/* `./judge.sh show` builds with -DTRACE and replays these events. */
#ifdef TRACE
#define EVENT(what, row, col, why) fprintf(stderr, "@%s %d %d %s\n", what, row, col, why)
#else
#define EVENT(what, row, col, why) ((void)0)
#endif

enum { MAX_SIDE = 100 };
static const int STEP[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; /* right, down, left, up */

enum { NO_WAY = 99999999 };

static int rows, cols, target_row, target_col, fewest;
static int obstacle[MAX_SIDE][MAX_SIDE];
static bool on_route[MAX_SIDE][MAX_SIDE];

static void search(int here_row, int here_col, int moves)
{
    if (moves >= fewest) {
        EVENT("prune", here_row, here_col, "no shorter than the best route so far");
        return;
    }
    EVENT("enter", here_row, here_col, "");
    on_route[here_row][here_col] = true;
    if (here_row == target_row && here_col == target_col) {
        fewest = moves;
        EVENT("found", here_row, here_col, "the shortest route so far");
    } else {
        for (int k = 0; k < 4; k++) {
            const int row = here_row + STEP[k][0], col = here_col + STEP[k][1];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (!obstacle[row][col] && !on_route[row][col]) search(row, col, moves + 1);
        }
    }
    on_route[here_row][here_col] = false;
    EVENT("leave", here_row, here_col, "");
}

int main(void)
{
    while (scanf("%d %d", &rows, &cols) == 2 && rows > 0) {
        int start_row, start_col;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                if (scanf("%d", &obstacle[row][col]) != 1) return 1;
        if (scanf("%d %d %d %d", &start_row, &start_col, &target_row, &target_col) != 4) return 1;
        target_row--; /* the input counts from 1 */
        target_col--;
        fewest = NO_WAY;
        search(start_row - 1, start_col - 1, 0);
        if (fewest == NO_WAY)
            puts("No Way!");
        else
            printf("%d\n", fewest);
    }
    return 0;
}
