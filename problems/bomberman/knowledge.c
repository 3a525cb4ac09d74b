/* What the judge knows of bomberman: how to read, write, solve, make and explain a case. */
#include "kit.h"

#include <stdlib.h>

enum { START };
enum { FLOOR = '.', WALL = '#', ENEMY = 'G', STATEMENT_SIDE = 50, SOLVER_SIDE = 4096 };

typedef struct {
    Cell cell;
    int kills;
} Bomb;

static bool read_map(Scanner *scanner, Case *map)
{
    const int rows = scan_number(scanner, 0, SOLVER_SIDE, "the number of rows");
    const int cols =
        scan_number(scanner, rows > 0, rows ? SOLVER_SIDE : 0, "the number of columns");
    map->marks[START].row = scan_number(scanner, 0, rows ? rows - 1 : 0, "the start's row");
    map->marks[START].col = scan_number(scanner, 0, cols ? cols - 1 : 0, "the start's column");
    scan_line_end(scanner);
    if (rows == 0) return false;
    scan_grid(scanner, map, rows, cols, ".#G");
    if (*grid_at(map, map->marks[START]) != FLOOR)
        scan_fail(scanner, "a start on '.' (coordinates count from 0)");
    scan_line_end(scanner);
    return true;
}

static void write_map(const Case *map, Text *text)
{
    text_printf(text, "%d %d %d %d\n", map->rows, map->cols, map->marks[START].row,
                map->marks[START].col);
    grid_write(map, "", text);
}

static bool on_border(const Case *map, Cell cell)
{
    return cell.row == 0 || cell.col == 0 || cell.row == map->rows - 1 || cell.col == map->cols - 1;
}

static const char *check_map(const Case *map)
{
    if (map->rows > STATEMENT_SIDE || map->cols > STATEMENT_SIDE)
        return "at most 50 rows and columns";
    for (int at = 0; at < map->rows * map->cols; at++)
        if (map->cells[at] != WALL && on_border(map, grid_cell(map, at)))
            return "a border of walls";
    return *grid_at(map, map->marks[START]) == FLOOR ? NULL : "a start on the floor";
}

/* The enemies from a cell, itself included, to the next wall; draws the ray if there is a picture.
 */
static int cast_ray(const Case *map, Cell cell, int direction, Picture *picture)
{
    int kills = 0;
    for (; grid_has(map, cell) && *grid_at(map, cell) != WALL; cell = grid_step(cell, direction)) {
        kills += *grid_at(map, cell) == ENEMY;
        if (picture && *grid_at(map, cell) == ENEMY) draw_label(picture, cell, "x");
        if (picture) draw_over(picture, cell, direction % 2 ? "|" : "-");
    }
    return kills;
}

static int blast(const Case *map, Cell cell, Picture *picture)
{
    int kills = 0;
    for (int direction = 0; direction < 4; direction++)
        kills += cast_ray(map, cell, direction, picture);
    return kills;
}

/* One ray serves a whole wall-to-wall run, which keeps the largest maps linear. */
static Bomb best_bomb(const Case *map, const int *distance)
{
    enum { RIGHT, DOWN };
    static int in_column[SOLVER_SIDE];
    int in_row = 0;
    Bomb best = {{0, 0}, -1};
    for (int at = 0; at < map->rows * map->cols; at++) {
        const Cell cell = grid_cell(map, at);
        if (cell.col == 0 || map->cells[at - 1] == WALL) in_row = cast_ray(map, cell, RIGHT, NULL);
        if (cell.row == 0 || map->cells[at - map->cols] == WALL)
            in_column[cell.col] = cast_ray(map, cell, DOWN, NULL);
        if (distance[at] != UNREACHED && in_row + in_column[cell.col] > best.kills)
            best = (Bomb){cell, in_row + in_column[cell.col]};
    }
    return best;
}

static void solve_map(const Case *map, Text *answer)
{
    int *const distance = grid_distances(map, map->marks[START], FLOOR);
    const Bomb best = best_bomb(map, distance);
    text_printf(answer, "%d %d %d", best.cell.row, best.cell.col, best.kills);
    free(distance);
}

static Case generate_map(Random *random, int size)
{
    const int inside = size < STATEMENT_SIDE - 2 ? size : STATEMENT_SIDE - 2;
    Case map = {0};
    const int rows = 2 + random_between(random, 1, inside);
    grid_fill(&map, rows, 2 + random_between(random, 1, inside), FLOOR);
    random_scatter(random, &map, ENEMY, random_between(random, 5, 40));
    random_scatter(random, &map, WALL, random_between(random, 0, 30));
    for (int at = 0; at < map.rows * map.cols; at++)
        if (on_border(&map, grid_cell(&map, at))) map.cells[at] = WALL;
    map.marks[START].row = random_between(random, 1, map.rows - 2);
    map.marks[START].col = random_between(random, 1, map.cols - 2);
    *grid_at(&map, map.marks[START]) = FLOOR;
    return map;
}

static bool read_bomb(Span given, Bomb *bomb)
{
    Scanner scanner = scan_start(given);
    bomb->cell.row = scan_number(&scanner, -SOLVER_SIDE, SOLVER_SIDE, "");
    bomb->cell.col = scan_number(&scanner, -SOLVER_SIDE, SOLVER_SIDE, "");
    bomb->kills = scan_number(&scanner, -2 * SOLVER_SIDE, 2 * SOLVER_SIDE, "");
    const bool read = scanner.error.size == 0;
    text_free(&scanner.error);
    return read;
}

static void explain_loser(const Case *map, const int *distance, Bomb best, Bomb given, Text *text)
{
    if (grid_same(given.cell, best.cell) && given.kills == best.kills) return;
    text_printf(text, "The program's cell (%d,%d) ", given.cell.row, given.cell.col);
    if (!grid_has(map, given.cell)) {
        text_printf(text, "is outside the map; rows and columns count from 0.\n");
        return;
    }
    const int kills = blast(map, given.cell, NULL);
    if (*grid_at(map, given.cell) != FLOOR)
        text_printf(text, "is unreachable: it is %s.\n",
                    *grid_at(map, given.cell) == WALL ? "a wall" : "an enemy");
    else if (distance[grid_index(map, given.cell)] == UNREACHED)
        text_printf(text, "is unreachable: no floor joins it to S.\n");
    else if (kills < best.kills)
        text_printf(text, "has fewer kills: %d.\n", kills);
    else if (!grid_same(given.cell, best.cell))
        text_printf(
            text,
            "kills as many, but loses by the tie rule: smallest row, then smallest column.\n");
    else
        text_printf(text, "is right, but it kills %d, not %d.\n", kills, given.kills);
}

static void explain_map(const Case *map, Span given, Text *text)
{
    int *const distance = grid_distances(map, map->marks[START], FLOOR);
    const Bomb best = best_bomb(map, distance);
    Picture picture;
    draw_grid(&picture, map, best.cell);
    const int reached = draw_reached(&picture, distance);
    blast(map, best.cell, &picture);
    draw_label(&picture, best.cell, "B");
    draw_finish(&picture, text);
    text_printf(text, "S start, o reachable, B bomb, - | its rays, x killed, G spared\n");
    text_printf(
        text,
        "The start (%d,%d) can reach %d cell%s. A bomb at (%d,%d) kills %d, and none kills more.\n",
        map->marks[START].row, map->marks[START].col, reached, plural(reached), best.cell.row,
        best.cell.col, best.kills);
    Bomb loser;
    if (read_bomb(given, &loser)) explain_loser(map, distance, best, loser, text);
    free(distance);
}

const Problem problem = {
    .sentinel = "0 0 0 0",
    .cells = ".#G",
    .shown = ".#G",
    .marks = "S",
    .origin = 0,
    .read = read_map,
    .write = write_map,
    .check = check_map,
    .solve = solve_map,
    .generate = generate_map,
    .explain = explain_map,
};
