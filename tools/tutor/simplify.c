/* The ways to make one case simpler. Each takes big bites first, and each strictly simplifies, so
 * repeating them ends. */
#include "tutor.h"

#include <stdlib.h>
#include <string.h>

typedef enum { ROWS, COLS } Axis;

static bool keeps(const Offer *offer, Case candidate)
{
    return offer->keeps(offer->context, candidate);
}

static int side(const Case *test, Axis axis)
{
    return axis == ROWS ? test->rows : test->cols;
}

static int *coordinate(Cell *cell, Axis axis)
{
    return axis == ROWS ? &cell->row : &cell->col;
}

static size_t mark_count(void)
{
    return problem.marks ? strlen(problem.marks) : 0;
}

static void place_mark(Case *test, size_t mark, Cell cell)
{
    test->marks[mark] = cell;
    *grid_at(test, cell) = problem.cells[0];
}

/* A mark inside the band moves to the line that takes the band's place. */
static Case without_band(const Case *test, Axis axis, int first, int width)
{
    Case cut = case_copy(test);
    grid_fill(&cut, test->rows - (axis == ROWS ? width : 0),
              test->cols - (axis == COLS ? width : 0), ' ');
    for (int at = 0; at < cut.rows * cut.cols; at++) {
        Cell from = grid_cell(&cut, at);
        if (*coordinate(&from, axis) >= first) *coordinate(&from, axis) += width;
        cut.cells[at] = *grid_at(test, from);
    }
    for (size_t mark = 0; mark < mark_count(); mark++) {
        Cell cell = test->marks[mark];
        int *const position = coordinate(&cell, axis);
        if (*position >= first) *position = *position >= first + width ? *position - width : first;
        if (*position == side(&cut, axis)) --*position;
        place_mark(&cut, mark, cell);
    }
    return cut;
}

/* A grid's one number, such as a count of moves, may have to fall with it. */
static bool cut_band(const Offer *offer, Axis axis, int first, int width)
{
    const int most_lowering = offer->test->count == 1 && width == 1 ? 4 : 0;
    for (int lowering = 0; lowering <= most_lowering; lowering++) {
        Case cut = without_band(offer->test, axis, first, width);
        if (lowering) cut.numbers[0] -= lowering;
        if (keeps(offer, cut)) return true;
    }
    return false;
}

static void cut_bands(const Offer *offer, Axis axis)
{
    for (int width = side(offer->test, axis) / 2; width > 0; width /= 2) {
        int first = 0;
        while (width < side(offer->test, axis) && first + width <= side(offer->test, axis) &&
               !*offer->stop)
            if (!cut_band(offer, axis, first, width)) first += width;
    }
}

/* Turns each run of cells into the kind `plain`, where that is plainer. */
static void flatten_cells(const Offer *offer, const char *plain)
{
    const int area = offer->test->rows * offer->test->cols;
    for (int length = area; length > 0; length /= 2) {
        for (int first = 0; first < area && !*offer->stop; first += length) {
            Case flat = {0};
            for (int at = first; at < first + length && at < area; at++) {
                if (!strchr(plain + 1, offer->test->cells[at])) continue;
                if (!flat.cells) flat = case_copy(offer->test);
                flat.cells[at] = *plain;
            }
            if (flat.cells) keeps(offer, flat);
        }
    }
}

static void move_mark(const Offer *offer, size_t mark, Axis axis)
{
    for (int leap = side(offer->test, axis) - 1; leap > 0 && !*offer->stop; leap /= 2) {
        Cell cell = offer->test->marks[mark];
        if ((*coordinate(&cell, axis) -= leap) < 0) continue;
        Case moved = case_copy(offer->test);
        place_mark(&moved, mark, cell);
        keeps(offer, moved);
    }
}

static void drop_numbers(const Offer *offer)
{
    for (int length = offer->test->count / 2; length > 0; length /= 2) {
        for (int first = 0; first + length <= offer->test->count && !*offer->stop;) {
            Case shorter = case_copy(offer->test);
            shorter.count -= length;
            memmove(shorter.numbers + first, shorter.numbers + first + length,
                    (size_t)(shorter.count - first) * sizeof(int));
            if (!keeps(offer, shorter)) first += length;
        }
    }
}

/* Towards zero by powers of two, which keeps the parity until the last. */
static void lower_number(const Offer *offer, int index)
{
    for (int leap = 1 << 30; leap > 0 && !*offer->stop; leap /= 2) {
        const int value = offer->test->numbers[index];
        if (llabs(value) < leap) continue;
        Case lower = case_copy(offer->test);
        lower.numbers[index] += value > 0 ? -leap : leap;
        keeps(offer, lower);
    }
}

void simplify(const Offer *offer)
{
    cut_bands(offer, ROWS);
    cut_bands(offer, COLS);
    drop_numbers(offer);
    for (int index = 0; index < offer->test->count; index++) lower_number(offer, index);
    for (const char *plain = problem.cells; plain && *plain; plain++) flatten_cells(offer, plain);
    for (size_t mark = 0; mark < mark_count(); mark++) {
        move_mark(offer, mark, ROWS);
        move_mark(offer, mark, COLS);
    }
}
