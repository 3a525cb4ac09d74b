/* What the judge knows of temple: how to read, write, solve, make and explain a case. */
#include "kit.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* The fast solution's can_escape does the searching. */
int solution_main(void);
#define main solution_main
#include "../../solutions/temple.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum { MARK_START, MARK_DOOR };
enum {
    CELL_FLOOR = '.',
    CELL_WALL = 'X',
    STATEMENT_SIDE = 6,
    STATEMENT_SECONDS = 49,
    SOLVER_SIDE = 8
};

static bool read_temple(Scanner *scanner, Case *temple)
{
    const int rows = scan_number(scanner, 0, SOLVER_SIDE, "the number of rows");
    const int cols =
        scan_number(scanner, rows > 0, rows ? SOLVER_SIDE : 0, "the number of columns");
    case_add_number(temple, scan_number(scanner, 0, rows ? INT_MAX : 0, "T"));
    scan_line_end(scanner);
    if (rows == 0) return false;
    scan_grid(scanner, temple, rows, cols, ".XSD");
    int seen[2] = {0, 0};
    for (int at = 0; at < rows * cols; at++) {
        if (temple->cells[at] != 'S' && temple->cells[at] != 'D') continue;
        const int mark = temple->cells[at] == 'S' ? MARK_START : MARK_DOOR;
        temple->marks[mark] = grid_cell(temple, at);
        temple->cells[at] = CELL_FLOOR;
        seen[mark]++;
    }
    if (seen[MARK_START] != 1 || seen[MARK_DOOR] != 1)
        scan_fail(scanner, "a board with one S and one D");
    scan_line_end(scanner);
    return true;
}

static void write_temple(const Case *temple, Text *text)
{
    Case marked = case_copy(temple);
    *grid_at(&marked, temple->marks[MARK_START]) = 'S';
    *grid_at(&marked, temple->marks[MARK_DOOR]) = 'D';
    text_printf(text, "%d %d %d\n", temple->rows, temple->cols, temple->numbers[0]);
    grid_write(&marked, "", text);
    case_free(&marked);
}

static const char *check_temple(const Case *temple)
{
    if (temple->rows < 2 || temple->rows > STATEMENT_SIDE || temple->cols < 2 ||
        temple->cols > STATEMENT_SIDE)
        return "2 to 6 rows and columns";
    if (temple->numbers[0] < 1 || temple->numbers[0] > STATEMENT_SECONDS) return "T from 1 to 49";
    return grid_same(temple->marks[MARK_START], temple->marks[MARK_DOOR]) ? "one S and one D"
                                                                          : NULL;
}

static Board bit_of(Cell cell)
{
    return (Board)1 << (8 * cell.row + cell.col);
}

static Board floor_of(const Case *temple)
{
    Board floor = 0;
    for (int at = 0; at < temple->rows * temple->cols; at++)
        if (temple->cells[at] == CELL_FLOOR) floor |= bit_of(grid_cell(temple, at));
    return floor & ~bit_of(temple->marks[MARK_START]) & ~bit_of(temple->marks[MARK_DOOR]);
}

static bool has_walk(const Case *temple)
{
    return can_escape(floor_of(temple), bit_of(temple->marks[MARK_START]),
                      bit_of(temple->marks[MARK_DOOR]), temple->numbers[0]);
}

static void solve_temple(const Case *temple, Text *answer)
{
    text_add(answer, span(has_walk(temple) ? "YES" : "NO"));
}

static int distance_without_walls(const Case *temple)
{
    const Cell start = temple->marks[MARK_START], door = temple->marks[MARK_DOOR];
    return abs(start.row - door.row) + abs(start.col - door.col);
}

static bool has_shortcut(const Case *temple)
{
    const int seconds = temple->numbers[0], spare = seconds - distance_without_walls(temple);
    return spare < 0 || spare % 2 || seconds > count(floor_of(temple)) + 1;
}

/* Walls keep the open cells few enough for a plain search, and T is mostly one that could work. */
static Case generate_temple(Random *random, int size)
{
    enum { MOST_OPEN = 22 };
    const int side = size < STATEMENT_SIDE ? size : STATEMENT_SIDE;
    Case temple = {0};
    const int rows = random_between(random, 2, side);
    grid_fill(&temple, rows, random_between(random, 2, side), CELL_FLOOR);
    temple.marks[MARK_START] = temple.marks[MARK_DOOR] = random_cell(random, &temple);
    while (grid_same(temple.marks[MARK_START], temple.marks[MARK_DOOR]))
        temple.marks[MARK_DOOR] = random_cell(random, &temple);
    int open = temple.rows * temple.cols;
    const int wanted = open - random_between(random, 0, open / 3);
    while (open > wanted || open > MOST_OPEN) {
        const Cell cell = random_cell(random, &temple);
        if (!(floor_of(&temple) & bit_of(cell))) continue;
        *grid_at(&temple, cell) = CELL_WALL;
        open--;
    }
    const int longest = random_chance(random, 3) ? STATEMENT_SECONDS - 1 : open;
    int seconds = random_between(random, 1, longest);
    if (random_chance(random, 80)) seconds += (seconds + distance_without_walls(&temple)) % 2;
    case_add_number(&temple, seconds);
    return temple;
}

/* Takes, move by move, the first step from which the door can still be reached on time. */
static void explain_walk(const Case *temple, Picture *picture, Text *reason)
{
    const int seconds = temple->numbers[0];
    const Board door = bit_of(temple->marks[MARK_DOOR]);
    Board floor = floor_of(temple);
    Cell here = temple->marks[MARK_START];
    for (int move = 1; move < seconds; move++) {
        for (int direction = 0; direction < 4; direction++) {
            const Cell step = grid_step(here, direction);
            if (!grid_has(temple, step) || !(floor & bit_of(step))) continue;
            if (!can_escape(floor ^ bit_of(step), bit_of(step), door, seconds - move)) continue;
            here = step;
            break;
        }
        char label[16];
        snprintf(label, sizeof label, "%d", move);
        draw_label(picture, here, label);
        floor ^= bit_of(here);
    }
    if (seconds == 1)
        text_printf(reason, "D is next to S, so the walk reaches it on move 1.");
    else
        text_printf(reason, "The numbered walk from S reaches D on move %d.", seconds);
}

static void explain_parity(const Case *temple, Picture *picture, Text *reason)
{
    const Cell start = temple->marks[MARK_START];
    const bool same = distance_without_walls(temple) % 2 == 0;
    for (int at = 0; at < temple->rows * temple->cols; at++) {
        const Cell cell = grid_cell(temple, at);
        draw_over(picture, cell, (cell.row + cell.col + start.row + start.col) % 2 ? "w" : "b");
    }
    text_printf(reason,
                "Parity: on a chessboard S is black (b) and D is %s. Every move changes colour,\n"
                "so any walk from S to D takes an %s number of moves, and T is %d.",
                same ? "black too" : "white (w)", same ? "even" : "odd", temple->numbers[0]);
}

static void explain_no_walk(const Case *temple, Picture *picture, Text *reason)
{
    const int seconds = temple->numbers[0];
    int *const distance = grid_distances(temple, temple->marks[MARK_START], CELL_FLOOR);
    const int shortest = distance[grid_index(temple, temple->marks[MARK_DOOR])];
    const int reached = draw_reached(picture, distance);
    if (shortest == UNREACHED)
        text_printf(reason,
                    "Door cut off: S can reach only the cells marked o, and D is not beside them.");
    else if (shortest > seconds)
        text_printf(reason, "Too far: the shortest walk to D takes %d moves, and T is %d.",
                    shortest, seconds);
    else if (reached <= seconds)
        text_printf(reason,
                    "Too few cells: %d moves need %lld different cells, and S can reach only %d "
                    "(S, D and o).",
                    seconds, seconds + 1LL, reached);
    else
        text_printf(
            reason,
            "No such walk: a full search finds none of exactly %d moves that enters no cell twice.",
            seconds);
    free(distance);
}

static void explain_temple(const Case *temple, Span given, Text *text)
{
    (void)given;
    Picture picture;
    Text reason = {0};
    draw_grid(&picture, temple, temple->marks[MARK_START]);
    if (has_walk(temple))
        explain_walk(temple, &picture, &reason);
    else if (distance_without_walls(temple) % 2 != temple->numbers[0] % 2)
        explain_parity(temple, &picture, &reason);
    else
        explain_no_walk(temple, &picture, &reason);
    draw_finish(&picture, text);
    text_printf(text, "%s\n", reason.bytes);
    text_free(&reason);
}

const Problem problem = {
    .sentinel = "0 0 0",
    .cells = ".X",
    .shown = ".X",
    .marks = "SD",
    .origin = 1,
    .read = read_temple,
    .write = write_temple,
    .check = check_temple,
    .solve = solve_temple,
    .generate = generate_temple,
    .explain = explain_temple,
    .has_shortcut = has_shortcut,
};
