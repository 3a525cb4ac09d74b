/* The files of testdata/maze. `make testdata` writes them. */
#include "kit.h"

enum { START, TARGET, SIDE = 100 };

static void add(Cases *cases, Case maze, Cell start, Cell target)
{
    maze.marks[START] = start;
    maze.marks[TARGET] = target;
    *grid_at(&maze, start) = *grid_at(&maze, target) = '0';
    cases_add(cases, maze);
}

static void add_anywhere(Random *random, Cases *cases, Case maze)
{
    const Cell start = random_cell(random, &maze);
    add(cases, maze, start, random_cell(random, &maze));
}

static Case rubble(Random *random, int rows, int cols, int percent)
{
    Case maze = {0};
    grid_fill(&maze, rows, cols, '0');
    random_scatter(random, &maze, '1', percent);
    return maze;
}

static void start_is_target(Random *random, Cases *cases)
{
    while (cases->count < 20) {
        Case maze = problem.generate(random, 4);
        if (cases->count % 2) maze.marks[TARGET] = maze.marks[START];
        cases_add(cases, maze);
    }
}

static void every_two_by_two(Random *random, Cases *cases)
{
    for (int code = 0; code < 4 * 4 * 16; code++) {
        const int start = code % 4, target = code / 4 % 4, obstacles = code / 16;
        if (obstacles >> start & 1 || obstacles >> target & 1) continue;
        Case maze = rubble(random, 2, 2, 0);
        for (int at = 0; at < 4; at++) maze.cells[at] = obstacles >> at & 1 ? '1' : '0';
        add(cases, maze, grid_cell(&maze, start), grid_cell(&maze, target));
    }
}

static void small_random(Random *random, Cases *cases)
{
    while (cases->count < 600) cases_add(cases, problem.generate(random, 5));
}

static void one_line(Random *random, Cases *cases)
{
    for (int i = 0; i < 40; i++) {
        const int length = i < 8 ? SIDE : random_between(random, 1, SIDE);
        const Case maze = rubble(random, i % 2 ? length : 1, i % 2 ? 1 : length, i < 4 ? 0 : 2);
        const Cell first = {0, 0}, last = grid_cell(&maze, length - 1);
        add(cases, maze, i / 2 % 2 ? first : last, i / 2 % 2 ? last : first);
    }
}

/* One corridor that folds back and forth, along the rows or down the columns. */
static Case snake(Random *random, bool upright)
{
    Case maze = rubble(random, SIDE, SIDE, 0);
    for (int line = 1; line < SIDE; line += 2)
        for (int along = 0; along < SIDE; along++)
            if (along != (line % 4 == 1 ? SIDE - 1 : 0))
                *grid_at(&maze, upright ? (Cell){along, line} : (Cell){line, along}) = '1';
    return maze;
}

static void long_snake(Random *random, Cases *cases)
{
    add(cases, snake(random, false), (Cell){0, 0}, (Cell){SIDE - 1, 0});
    add(cases, snake(random, true), (Cell){0, SIDE - 1}, (Cell){0, 0});
    Case blocked = snake(random, false);
    *grid_at(&blocked, (Cell){SIDE - 2, 1}) = '1';
    add(cases, blocked, (Cell){0, 0}, (Cell){SIDE - 1, 0});
}

/* Diagonal walls leave more of the grid open than straight ones, so the route is longer still. */
static void diagonal_snake(Random *random, Cases *cases)
{
    Case maze = rubble(random, SIDE, SIDE, 0);
    for (int sum = 2; sum < 2 * SIDE - 2; sum += 3) {
        const int top = sum < SIDE ? 0 : sum - SIDE + 1, bottom = sum - top;
        for (int row = top; row <= bottom; row++)
            if (row != (sum % 2 ? top : bottom)) *grid_at(&maze, (Cell){row, sum - row}) = '1';
    }
    add(cases, case_copy(&maze), (Cell){SIDE - 1, SIDE - 1}, (Cell){0, 0});
    add(cases, maze, (Cell){0, 0}, (Cell){SIDE - 1, SIDE - 1});
}

static void open_ground(Random *random, Cases *cases)
{
    for (int side = 20; side <= 50; side += 10)
        add(cases, rubble(random, side, side, 0), (Cell){0, 0}, (Cell){side - 1, side - 1});
}

/* The whole of the largest grid passes through the queue, from each corner. Three rounds put a DFS
 * that returns to a cell for each shorter way well past the time limit. */
static void full_queue(Random *random, Cases *cases)
{
    for (int corner = 0; corner < 24; corner++) {
        Case maze = rubble(random, SIDE, SIDE, 0);
        const Cell start = {corner % 2 * (SIDE - 1), corner / 2 % 2 * (SIDE - 1)};
        const Cell target = {SIDE - 1 - start.row, SIDE - 1 - start.col};
        for (int direction = 0; corner % 8 >= 4 && direction < 4; direction++)
            if (grid_has(&maze, grid_step(target, direction)))
                *grid_at(&maze, grid_step(target, direction)) = '1';
        add(cases, maze, start, target);
    }
}

static void non_square(Random *random, Cases *cases)
{
    for (int i = 0; i < 40; i++) {
        const int narrow = random_between(random, 2, 12),
                  wide = random_between(random, SIDE - 3, SIDE);
        add_anywhere(random, cases,
                     rubble(random, i % 2 ? wide : narrow, i % 2 ? narrow : wide, 20));
    }
}

static void large_then_small(Random *random, Cases *cases)
{
    for (int i = 0; i < 60; i++) {
        const int side = i % 2 ? random_between(random, 2, 8) : 30;
        add_anywhere(random, cases, rubble(random, side, side, i % 2 ? 40 : 5));
    }
}

static void medium_random(Random *random, Cases *cases)
{
    while (cases->count < 300) cases_add(cases, problem.generate(random, 20));
}

static void large_rubble(Random *random, Cases *cases)
{
    for (int percent = 25; percent < 41; percent++)
        add_anywhere(random, cases, rubble(random, SIDE, SIDE, percent));
}

const Recipe recipes[] = {
    {"01-sample", "the statement",
     "5 4\n0010\n0000\n0010\n0100\n0001\n1 1 4 3\n1 4\n0010\n1 1 1 4\n", NULL},
    {"02-start-is-target", "an answer of 0", "1 1\n0\n1 1 1 1\n1 3\n000\n1 1 1 1\n",
     start_is_target},
    {"03-every-two-by-two", "all small cases", NULL, every_two_by_two},
    {"04-small-random", "slips of any kind", NULL, small_random},
    {"05-one-line", "the edges", NULL, one_line},
    {"06-long-snake", "a deep search", NULL, long_snake},
    {"07-open-ground", "too many routes to try", NULL, open_ground},
    {"08-full-queue", "the size of the queue", NULL, full_queue},
    {"09-diagonal-snake", "a very long route", NULL, diagonal_snake},
    {"10-non-square", "rows taken for columns", NULL, non_square},
    {"11-large-then-small", "what a case leaves behind", NULL, large_then_small},
    {"12-medium-random", "slips that need room", NULL, medium_random},
    {"13-large-rubble", "the limits", NULL, large_rubble},
    {0},
};
