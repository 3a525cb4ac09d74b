/* The replay on a terminal. The shell has set it to give a key or, after a tenth of a second,
 * nothing; that is the clock. */
#include "replay.h"

#include <stdio.h>
#include <string.h>

enum { TICKS_A_SECOND = 10, LINES_AROUND_GRID = 9, MARGIN = 4 };

/* Each look has a sign as well as a colour, so that neither is needed. */
typedef struct {
    char sign;
    const char *colour;
} Look;

static const char LEGEND[] = "numbers: order of first visit   * route";
static const char LIVE_LEGEND[] = "   @ here   + stack   ? queue   ! pruned";

static Look look_of(const Scene *scene, int cell, bool live)
{
    const Square *const square = &scene->squares[cell];
    const Event *const event = last_event(scene);
    if (live && event && event->action == PRUNE && event->cell == cell) return (Look){'!', "97;45"};
    if (live && cell == scene->current) return (Look){'@', "30;103"};
    if (live && square->status == STACKED) return (Look){'+', "97;44"};
    if (square->on_route) return (Look){'*', "30;43"};
    if (live && square->status == QUEUED) return (Look){'?', "30;46"};
    return (Look){' ', strchr("#X", scene->search->symbols.bytes[cell]) ? "7" : "0"};
}

static void add_square(const Scene *scene, int cell, int width, Screen screen, bool live,
                       Text *text)
{
    const char symbol = scene->search->symbols.bytes[cell];
    const int number = scene->squares[cell].number;
    const Look look = look_of(scene, cell, live);
    char label[16] = {symbol};
    if (number) snprintf(label + (symbol != '.'), sizeof label - 1, "%d", number);
    if (screen.colour) text_printf(text, "\033[%sm", look.colour);
    text_printf(text, "%*s%c%s", width - 1, label, look.sign, screen.colour ? "\033[0m" : "");
}

/* Shrinks *shown to the side, and returns where a window of that size begins. */
static int window(int focus, int *shown, int side)
{
    if (*shown > side) *shown = side;
    if (*shown < 1) *shown = 1;
    const int first = focus / *shown * *shown; /* a page at a time, which is easier to follow */
    return first + *shown > side ? side - *shown : first;
}

static void add_grid(const Scene *scene, Screen screen, bool live, Text *text)
{
    const Search *const search = scene->search;
    const int width = 2 + snprintf(NULL, 0, "%d", search->rows * search->cols);
    const int focus = scene->played ? last_event(scene)->cell : search->events[0].cell;
    int rows = screen.rows - LINES_AROUND_GRID, cols = (screen.cols - MARGIN - 1) / width;
    const int top = window(focus / search->cols, &rows, search->rows);
    const int left = window(focus % search->cols, &cols, search->cols);
    text_printf(text, "%s\n%s: %d step%s", search->title.bytes, search->name, scene->steps,
                plural(scene->steps));
    if (rows < search->rows || cols < search->cols)
        text_printf(text, " (cropped from %d x %d)", search->rows, search->cols);
    text_printf(text, "\n%*s", MARGIN - 1, "");
    for (int col = left; col < left + cols; col++)
        text_printf(text, "%*d", width, col + search->origin);
    for (int row = top; row < top + rows; row++) {
        text_printf(text, "\n%*d ", MARGIN - 1, row + search->origin);
        for (int col = left; col < left + cols; col++)
            add_square(scene, row * search->cols + col, width, screen, live, text);
    }
    text_printf(text, "\n%s%s\n", LEGEND, live ? LIVE_LEGEND : "");
}

void print_final_picture(const Search *search, Screen screen)
{
    Scene scene = scene_start(search);
    Text text = {0};
    scene_seek(&scene, search->count);
    add_grid(&scene, screen, false, &text);
    describe_outcome(&scene, &text);
    text_print(&text);
    scene_free(&scene);
}

static void draw_frame(const Scene *scene, Screen screen, bool paused, int speed)
{
    Text text = {0}, frame = {0};
    add_grid(scene, screen, true, &text);
    describe_event(scene, &text);
    text_put(&text, '\n');
    describe_waiting(scene, &text);
    text_printf(&text, "\nevent %d of %d, %d a second%s\n", scene->played, scene->search->count,
                speed, paused ? ", paused" : "");
    text_printf(&text, "space pause   n/b or arrows step   +/- speed   q quit");
    text_printf(&frame, "\033[H");
    for (Span rest = span_of(&text), line; span_split(&rest, '\n', &line);)
        text_printf(&frame, "%.*s\033[K%s", (int)line.size, line.bytes,
                    rest.size ? "\n" : "\033[J");
    text_print(&frame);
    text_free(&text);
}

bool play(const Search *search, Screen screen)
{
    enum { USUAL_SECONDS = 30, USUAL_SPEED = 4, TOP_SPEED = 4096, LINGER_TICKS = 15 };
    Scene scene = scene_start(search);
    int speed = USUAL_SPEED, owed = 0, lingered = 0, key = EOF;
    while (speed * USUAL_SECONDS < search->count) speed *= 2;
    for (bool paused = false; key != 'q' && lingered < LINGER_TICKS;) {
        draw_frame(&scene, screen, paused, speed);
        clearerr(stdin);
        key = getchar();
        /* The arrow keys end in A, B, C and D. */
        const int step = (key == 'n' || key == 'C') - (key == 'b' || key == 'D');
        if (key == ' ') paused = !paused;
        if ((key == '+' || key == '=' || key == 'A') && speed < TOP_SPEED) speed *= 2;
        if ((key == '-' || key == 'B') && speed > 1) speed /= 2;
        if (step) paused = true;
        if (key == EOF && !paused) owed += speed;
        scene_seek(&scene, scene.played + step + owed / TICKS_A_SECOND);
        owed %= TICKS_A_SECOND;
        lingered = scene.played == search->count && !paused ? lingered + 1 : 0;
    }
    scene_free(&scene);
    return key != 'q';
}
