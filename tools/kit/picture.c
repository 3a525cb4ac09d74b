#include "../messages/messages.h"
#include "labels.h"

#include <stdio.h>
#include <string.h>

static LabelTaker *label_taker;
static void *taker_context;

void divert_labels(LabelTaker *take, void *context)
{
    label_taker = take;
    taker_context = context;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Where a window begins that holds the focus near its middle. */
static int window_start(int focus, int window, int side)
{
    const int start = smaller(focus - window / 2, side - window);
    return start < 0 ? 0 : start;
}

char draw_symbol(const Case *test, Cell cell)
{
    for (size_t mark = 0; kit_knowledge->marks[mark]; mark++)
        if (grid_same(cell, test->marks[mark])) return kit_knowledge->marks[mark];
    const char *const kind = strchr(kit_knowledge->cells, *grid_at(test, cell));
    return kit_knowledge->shown[kind - kit_knowledge->cells];
}

void draw_grid(Picture *picture, const Case *test, Cell focus)
{
    memset(picture, 0, sizeof *picture);
    picture->test = test;
    picture->corner.row = window_start(focus.row, PICTURE_ROWS, test->rows);
    picture->corner.col = window_start(focus.col, PICTURE_COLS, test->cols);
    for (int row = 0; row < smaller(PICTURE_ROWS, test->rows); row++)
        for (int col = 0; col < smaller(PICTURE_COLS, test->cols); col++)
            picture->labels[row][col][0] =
                draw_symbol(test, (Cell){picture->corner.row + row, picture->corner.col + col});
}

void draw_label(Picture *picture, Cell cell, const char *label)
{
    if (label_taker) label_taker(taker_context, cell, label);
    const int row = cell.row - picture->corner.row, col = cell.col - picture->corner.col;
    if (row >= 0 && row < PICTURE_ROWS && col >= 0 && col < PICTURE_COLS)
        snprintf(picture->labels[row][col], sizeof picture->labels[row][col], "%s", label);
}

void draw_over(Picture *picture, Cell cell, const char *label)
{
    if (draw_symbol(picture->test, cell) == kit_knowledge->shown[0])
        draw_label(picture, cell, label);
}

int draw_reached(Picture *picture, const int *distance)
{
    int reached = 0;
    for (int at = 0; at < picture->test->rows * picture->test->cols; at++) {
        if (distance[at] == UNREACHED) continue;
        draw_over(picture, grid_cell(picture->test, at), "o");
        reached++;
    }
    return reached;
}

void draw_finish(const Picture *picture, Text *text)
{
    if (label_taker) return;
    const Case *const test = picture->test;
    const int rows = smaller(PICTURE_ROWS, test->rows), cols = smaller(PICTURE_COLS, test->cols);
    const int top = picture->corner.row + kit_knowledge->origin,
              left = picture->corner.col + kit_knowledge->origin;
    int width = left + cols > 10 && cols <= PICTURE_COLS / 3 * 2 ? 3 : 2;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (picture->labels[row][col][1]) width = 3;
    if (rows < test->rows || cols < test->cols)
        text_printf(text, _("Cropped to rows %d-%d and columns %d-%d of %d x %d:\n"), top,
                    top + rows - 1, left, left + cols - 1, test->rows, test->cols);
    text_printf(text, "%5s", "");
    for (int col = 0; col < cols; col++)
        text_printf(text, "%*d", width, (left + col) % (width == 2 ? 10 : 100));
    for (int row = 0; row < rows; row++) {
        text_printf(text, "\n%4d ", top + row);
        for (int col = 0; col < cols; col++)
            text_printf(text, "%*s", width, picture->labels[row][col]);
    }
    text_put(text, '\n');
}
