/* The files of testdata/temple. `make testdata` writes them.
 *
 * They are fair to a search that prunes by parity alone, in any order of neighbours, even if it
 * stops neither at T nor at a success: the boards of the right parity have few walks in all. */
#include "kit.h"

enum { START, DOOR };

/* Spends one of *budget on every walk from here, of any length, and through D too. */
static void count_walks(Case *temple, Cell here, long *budget)
{
    if (--*budget < 0) return;
    *grid_at(temple, here) = 'X';
    for (int direction = 0; direction < 4; direction++) {
        const Cell next = grid_step(here, direction);
        if (grid_has(temple, next) && *grid_at(temple, next) == '.')
            count_walks(temple, next, budget);
    }
    *grid_at(temple, here) = '.';
}

static bool escapes(const Case *temple)
{
    Text answer = {0};
    problem.solve(temple, &answer);
    const bool yes = answer.bytes[0] == 'Y';
    text_free(&answer);
    return yes;
}

static int parity_of(const Case *temple)
{
    return (temple->marks[START].row + temple->marks[START].col + temple->marks[DOOR].row +
            temple->marks[DOOR].col) %
           2;
}

/* T is the first from `seconds` up that has the right parity. */
static Case board(Random *random, int rows, int cols, int wall_percent, int seconds)
{
    Case temple = {0};
    grid_fill(&temple, rows, cols, '.');
    random_scatter(random, &temple, 'X', wall_percent);
    while (grid_same(temple.marks[START], temple.marks[DOOR]))
        for (int mark = START; mark <= DOOR; mark++)
            temple.marks[mark] = random_cell(random, &temple);
    *grid_at(&temple, temple.marks[START]) = *grid_at(&temple, temple.marks[DOOR]) = '.';
    case_add_number(&temple, seconds + (seconds + parity_of(&temple)) % 2);
    return temple;
}

/* Keeps a board if it is cheap enough and has the answer whose turn it is: YES, NO, NO, YES... */
static void offer(Cases *cases, Case temple, long budget)
{
    const bool wanted = (cases->count + 1) % 4 < 2;
    const bool fits = escapes(&temple) == wanted;
    if (fits) count_walks(&temple, temple.marks[START], &budget);
    if (fits && budget >= 0)
        cases_add(cases, temple);
    else
        case_free(&temple);
}

static void every_two_by_two(Random *random, Cases *cases)
{
    (void)random;
    for (int code = 0; code < 4 * 4 * 16 * 5; code++) {
        const int start = code % 4, door = code / 4 % 4, walls = code / 16 % 16;
        if (start == door || walls >> start & 1 || walls >> door & 1) continue;
        Case temple = {0};
        grid_fill(&temple, 2, 2, '.');
        for (int at = 0; at < 4; at++) temple.cells[at] = walls >> at & 1 ? 'X' : '.';
        temple.marks[START] = grid_cell(&temple, start);
        temple.marks[DOOR] = grid_cell(&temple, door);
        case_add_number(&temple, 1 + code / 256);
        cases_add(cases, temple);
    }
}

static void small_random(Random *random, Cases *cases)
{
    while (cases->count < 500) cases_add(cases, problem.generate(random, 4));
}

static void non_square(Random *random, Cases *cases)
{
    while (cases->count < 300) {
        const int narrow = random_between(random, 2, 3), wide = random_between(random, 4, 6);
        const int seconds = random_between(random, 1, narrow * wide - 1);
        const bool tall = random_chance(random, 50);
        offer(cases, board(random, tall ? wide : narrow, tall ? narrow : wide, 12, seconds), 2000);
    }
}

static void large_then_small(Random *random, Cases *cases)
{
    while (cases->count < 200) {
        const int side = cases->count % 2 ? random_between(random, 2, 4) : 6;
        offer(cases, board(random, side, side, 15, random_between(random, 1, 9)), 15000);
    }
}

static void short_walks(Random *random, Cases *cases)
{
    while (cases->count < 300)
        offer(cases, board(random, 6, 6, 22, random_between(random, 1, 9)), 7000);
}

static void long_walks(Random *random, Cases *cases)
{
    while (cases->count < 60)
        offer(cases, board(random, 6, 6, 20, random_between(random, 17, 27)), 30000);
}

static void every_cell(Random *random, Cases *cases)
{
    while (cases->count < 120) {
        const int rows = random_between(random, 3, 5), cols = random_between(random, 3, 5);
        Case temple = board(random, rows, cols, 12, 0);
        int moves = -1;
        for (int at = 0; at < rows * cols; at++) moves += temple.cells[at] == '.';
        temple.numbers[0] = moves + (moves + parity_of(&temple)) % 2;
        offer(cases, temple, 8000);
    }
}

static void long_time(Random *random, Cases *cases)
{
    while (cases->count < 100) {
        Case temple = problem.generate(random, 5);
        if (cases->count % 2) temple.numbers[0] = random_between(random, 30, 49);
        cases_add(cases, temple);
    }
}

static bool on_edge(const Case *temple, Cell cell)
{
    return cell.row % (temple->rows - 1) == 0 || cell.col % (temple->cols - 1) == 0;
}

/* Without parity every open board is slow by itself, and most of all with S and D on its edge.
 * Every fifth board has the right parity, so that "always NO" fails. */
static void wrong_parity(Random *random, Cases *cases)
{
    while (cases->count < 250) {
        if (cases->count % 5 == 4) {
            offer(cases, board(random, 6, 6, 20, random_between(random, 5, 25)), 15000);
            continue;
        }
        Case temple = board(random, 6, 6, 0, random_between(random, 30, 32));
        temple.numbers[0]++;
        if (on_edge(&temple, temple.marks[START]) && on_edge(&temple, temple.marks[DOOR]))
            cases_add(cases, temple);
        else
            case_free(&temple);
    }
}

static void larger_random(Random *random, Cases *cases)
{
    while (cases->count < 400) offer(cases, problem.generate(random, 6), 3000);
}

const Recipe recipes[] = {
    {"01-sample", "the statement", "4 4 5\nS.X.\n..X.\n..XD\n....\n3 4 5\nS.X.\n..X.\n...D\n",
     NULL},
    {"02-small-traps", "a misread rule",
     "2 2 1\nSD\n..\n2 2 3\nSD\n.X\n2 3 4\nS.D\n..X\n2 2 3\nSD\n..\n2 3 5\nSD.\nX..\n"
     "2 2 4\nSD\n..\n2 2 2\nSX\nXD\n2 2 49\nDS\n..\n3 3 8\nS..\n...\n..D\n",
     NULL},
    {"03-every-two-by-two", "all small cases", NULL, every_two_by_two},
    {"04-small-random", "slips of any kind", NULL, small_random},
    {"05-non-square", "rows taken for columns", NULL, non_square},
    {"06-large-then-small", "what a case leaves behind", NULL, large_then_small},
    {"07-short-walks", "a small T on a large board", NULL, short_walks},
    {"08-long-walks", "undoing a mark", NULL, long_walks},
    {"09-every-cell", "a walk that leaves no cell to spare", NULL, every_cell},
    {"10-longest-walk", "a deep search",
     "6 6 33\n......\n...X..\n......\n.DX...\n...S..\n......\n"
     "6 6 32\n...S..\n..X...\n...X..\n....X.\n.....D\n......\n"
     "6 6 32\n......\n.X.SX.\n......\n......\n...X..\n.....D\n",
     NULL},
    {"11-long-time", "a T longer than any walk", NULL, long_time},
    {"12-larger-random", "slips that need room", NULL, larger_random},
    {"13-wrong-parity", "parity pruning", NULL, wrong_parity},
    {0},
};
