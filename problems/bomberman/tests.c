/* The files of testdata/bomberman. `make testdata` writes them. */
#include "kit.h"

enum { START, SIDE = 50 };

/* Sizes count the border. */
static Case scattered(Random *random, int rows, int cols, int enemy_percent, int wall_percent)
{
    Case map = {0};
    grid_fill(&map, rows, cols, '#');
    for (int row = 1; row < rows - 1; row++)
        for (int col = 1; col < cols - 1; col++) {
            const int draw = random_between(random, 0, 99);
            *grid_at(&map, (Cell){row, col}) = (char)(draw < enemy_percent                  ? 'G'
                                                      : draw < enemy_percent + wall_percent ? '#'
                                                                                            : '.');
        }
    return map;
}

static void add(Cases *cases, Case map, Cell start)
{
    map.marks[START] = start;
    *grid_at(&map, start) = '.';
    cases_add(cases, map);
}

static void add_anywhere(Random *random, Cases *cases, Case map)
{
    const int row = random_between(random, 1, map.rows - 2);
    add(cases, map, (Cell){row, random_between(random, 1, map.cols - 2)});
}

static void add_many(Random *random, Cases *cases, size_t count, int least, int most,
                     int enemy_percent, int wall_percent)
{
    while (count-- > 0) {
        const int rows = random_between(random, least, most),
                  cols = random_between(random, least, most);
        add_anywhere(random, cases, scattered(random, rows, cols, enemy_percent, wall_percent));
    }
}

static void nothing_to_kill(Random *random, Cases *cases)
{
    add_many(random, cases, 60, 3, 9, 0, 30);
}

static void every_two_by_two(Random *random, Cases *cases)
{
    for (int code = 0; code < 4 * 81; code++) {
        Case map = scattered(random, 4, 4, 0, 0);
        const Cell start = {1 + code % 4 / 2, 1 + code % 2};
        for (int at = 0, kinds = code / 4; at < 4; at++, kinds /= 3)
            *grid_at(&map, (Cell){1 + at / 2, 1 + at % 2}) = kit_knowledge->cells[kinds % 3];
        if (*grid_at(&map, start) == '.')
            add(cases, map, start);
        else
            case_free(&map);
    }
}

static void small_random(Random *random, Cases *cases)
{
    while (cases->count < 600) cases_add(cases, problem.generate(random, 6));
}

static void many_ties(Random *random, Cases *cases)
{
    add_many(random, cases, 200, 6, 14, 3, 10);
}

static void out_of_reach(Random *random, Cases *cases)
{
    add_many(random, cases, 200, 8, 16, 30, 15);
}

static void non_square(Random *random, Cases *cases)
{
    for (int i = 0; i < 80; i++) {
        const int narrow = random_between(random, 3, 8),
                  wide = random_between(random, SIDE - 2, SIDE);
        add_anywhere(random, cases,
                     scattered(random, i % 2 ? wide : narrow, i % 2 ? narrow : wide, 8, 6));
    }
}

/* The best cell is the last of the largest map that a search from each corner meets. */
static void full_queue(Random *random, Cases *cases)
{
    add(cases, scattered(random, SIDE, SIDE, 0, 0), (Cell){SIDE - 2, SIDE - 2});
    for (int corner = 0; corner < 4; corner++) {
        Case map = scattered(random, SIDE, SIDE, 0, 0);
        const Cell start = {corner / 2 ? 1 : SIDE - 2, corner % 2 ? 1 : SIDE - 2};
        *grid_at(&map, (Cell){SIDE - 1 - start.row, SIDE / 2}) = 'G';
        *grid_at(&map, (Cell){SIDE / 2, SIDE - 1 - start.col}) = 'G';
        *grid_at(&map, (Cell){SIDE - 1 - start.row, SIDE / 2 + 1}) = 'G';
        *grid_at(&map, (Cell){SIDE / 2 + 1, SIDE - 1 - start.col}) = 'G';
        add(cases, map, start);
    }
}

/* One corridor that folds back and forth, with the only enemy at its far end. */
static void long_snake(Random *random, Cases *cases)
{
    for (int upright = 0; upright < 2; upright++) {
        Case map = scattered(random, SIDE, SIDE, 0, 0);
        for (int line = 2; line < SIDE - 1; line += 2)
            for (int along = 1; along < SIDE - 1; along++)
                if (along != (line % 4 ? SIDE - 2 : 1))
                    *grid_at(&map, upright ? (Cell){along, line} : (Cell){line, along}) = '#';
        *grid_at(&map, upright ? (Cell){1, SIDE - 2} : (Cell){SIDE - 2, 1}) = 'G';
        add(cases, map, (Cell){1, 1});
    }
}

static void most_kills(Random *random, Cases *cases)
{
    for (int corner = 0; corner < 4; corner++)
        add(cases, scattered(random, SIDE, SIDE, 100, 0),
            (Cell){corner / 2 ? 1 : SIDE - 2, corner % 2 ? 1 : SIDE - 2});
    add_many(random, cases, 6, SIDE, SIDE, 70, 1);
}

static void large_then_small(Random *random, Cases *cases)
{
    for (int i = 0; i < 20; i++) {
        add_many(random, cases, 1, 30, 40, 10, 5);
        add_many(random, cases, 1, 4, 9, 15, 10);
    }
}

static void large_random(Random *random, Cases *cases)
{
    add_many(random, cases, 30, SIDE - 1, SIDE, 15, 12);
}

const Recipe recipes[] = {
    {"01-sample", "the statement",
     "5 5 2 2\n#####\n#G###\n#..##\n##.G#\n#####\n5 7 1 "
     "1\n#######\n#..G.G#\n#G##G##\n#G##G##\n#######\n",
     NULL},
    {"02-every-two-by-two", "all small cases", "3 3 1 1\n###\n#.#\n###\n", every_two_by_two},
    {"03-nothing-to-kill", "an answer of 0 kills", NULL, nothing_to_kill},
    {"04-small-random", "slips of any kind", NULL, small_random},
    {"05-many-ties", "the rule for ties", NULL, many_ties},
    {"06-out-of-reach", "cells that cannot be reached", NULL, out_of_reach},
    {"07-non-square", "rows taken for columns", NULL, non_square},
    {"08-full-queue", "the size of the queue", NULL, full_queue},
    {"09-long-snake", "a deep search", NULL, long_snake},
    {"10-most-kills", "large counts", NULL, most_kills},
    {"11-large-then-small", "what a case leaves behind", NULL, large_then_small},
    {"12-large-random", "the limits", NULL, large_random},
    {0},
};
