/* What each event means. The terminal and the page both show what this works out. */
#include "replay.h"

#include <stdlib.h>
#include <string.h>

Scene scene_start(const Search *search)
{
    const size_t area = search->symbols.size, most = (size_t)search->count + area;
    Scene scene = {.search = search, .current = NOWHERE};
    scene.squares = resize(NULL, area, sizeof(Square));
    scene.waiting = resize(NULL, most, sizeof(int));
    scene.route = resize(NULL, most, sizeof(int));
    for (size_t cell = 0; cell < area; cell++)
        scene.squares[cell] = (Square){UNSEEN, 0, NOWHERE, false};
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->squares);
    free(scene->waiting);
    free(scene->route);
}

static void visit(Scene *scene, int cell, Status status)
{
    Square *const square = &scene->squares[cell];
    square->status = status;
    if (!square->number) square->number = ++scene->visited;
    scene->current = cell;
    scene->steps++;
}

/* Normally the cell is at the head, but a student's search may take any. */
static void leave_queue(Scene *scene, int cell)
{
    int *const head = scene->waiting + scene->head;
    for (size_t at = 0; at < (size_t)(scene->tail - scene->head); at++) {
        if (head[at] != cell) continue;
        memmove(head + 1, head, at * sizeof *head);
        scene->head++;
        return;
    }
}

/* Depth-first, the route is the stack; breadth-first, it is who queued whom. */
static void trace_route(Scene *scene, int cell)
{
    const int area = (int)scene->search->symbols.size;
    while (scene->route_length)
        scene->squares[scene->route[--scene->route_length]].on_route = false;
    for (int depth = scene->tail; cell != NOWHERE && scene->route_length < area;) {
        scene->route[scene->route_length++] = cell;
        scene->squares[cell].on_route = true;
        if (depth > scene->head && scene->waiting[depth - 1] == cell) depth--;
        if (scene->search->uses_queue)
            cell = scene->squares[cell].parent;
        else
            cell = depth > scene->head ? scene->waiting[--depth] : NOWHERE;
    }
}

static void apply(Scene *scene, const Event *event)
{
    Square *const square = &scene->squares[event->cell];
    switch (event->action) {
    case QUEUE:
        if (square->status == UNSEEN) square->parent = scene->current;
        square->status = QUEUED;
        scene->waiting[scene->tail++] = event->cell;
        break;
    case TAKE:
        leave_queue(scene, event->cell);
        visit(scene, event->cell, VISITED);
        break;
    case ENTER:
        scene->waiting[scene->tail++] = event->cell;
        visit(scene, event->cell, STACKED);
        break;
    case LEAVE:
        square->status = VISITED;
        if (scene->tail > scene->head) scene->tail--;
        scene->current = scene->tail > scene->head ? scene->waiting[scene->tail - 1] : NOWHERE;
        break;
    case FOUND: trace_route(scene, event->cell); break;
    case PRUNE: break;
    }
}

void scene_seek(Scene *scene, int played)
{
    const Search *const search = scene->search;
    if (played < scene->played) {
        scene_free(scene);
        *scene = scene_start(search);
    }
    while (scene->played < played && scene->played < search->count)
        apply(scene, &search->events[scene->played++]);
}

const Event *last_event(const Scene *scene)
{
    return scene->played ? &scene->search->events[scene->played - 1] : NULL;
}

static void add_cell(const Search *search, int cell, Text *text)
{
    text_printf(text, " (%d,%d)", cell / search->cols + search->origin,
                cell % search->cols + search->origin);
}

void describe_event(const Scene *scene, Text *text)
{
    static const char *const VERBS[] = {"Queue", "Take", "Enter", "Back out of", "Prune", "Found"};
    const Event *const event = last_event(scene);
    if (!event) return;
    text_add(text, span(VERBS[event->action]));
    add_cell(scene->search, event->cell, text);
    if (event->why.size) text_printf(text, ": %s", event->why.bytes);
}

/* The end where the action is: the queue's head, or the stack's top. */
void describe_waiting(const Scene *scene, Text *text)
{
    enum { LISTED = 7 };
    const bool queue = scene->search->uses_queue;
    const int count = scene->tail - scene->head, listed = count < LISTED ? count : LISTED;
    const int first = queue ? scene->head : scene->tail - listed;
    text_printf(text, "%s of %d:%s", queue ? "Queue" : "Stack", count,
                !queue && listed < count ? " ..." : "");
    for (int at = first; at < first + listed; at++)
        add_cell(scene->search, scene->waiting[at], text);
    if (queue && listed < count) text_add(text, span(" ..."));
}

/* Counts the prunings by reason, in the order that the reasons first appear. */
static void describe_prunings(const Search *search, Text *text)
{
    enum { MOST_REASONS = 4 };
    Span reasons[MOST_REASONS];
    int counts[MOST_REASONS] = {0}, known = 0;
    for (int i = 0; i < search->count; i++) {
        if (search->events[i].action != PRUNE) continue;
        const Span why = span_of(&search->events[i].why);
        int at = 0;
        while (at < known && !span_equal(reasons[at], why)) at++;
        if (at == MOST_REASONS) continue;
        if (at == known) reasons[known++] = why;
        counts[at]++;
    }
    for (int at = 0; at < known; at++)
        text_printf(text, "Pruned %d time%s: %s\n", counts[at], plural(counts[at]),
                    reasons[at].size ? reasons[at].bytes : "no reason given");
}

void describe_outcome(const Scene *scene, Text *text)
{
    enum { LISTED = 30 };
    const Search *const search = scene->search;
    describe_prunings(search, text);
    if (scene->route_length) {
        text_printf(text, "Route of %d move%s:", scene->route_length - 1,
                    plural(scene->route_length - 1));
        for (int i = 0; i < scene->route_length && i < LISTED; i++)
            add_cell(search, scene->route[scene->route_length - 1 - i], text);
        text_printf(text, "%s\n", scene->route_length > LISTED ? " ..." : "");
    }
    if (search->ending.size) text_printf(text, "%s\n", search->ending.bytes);
    text_printf(text, "The right answer is %s\n", search->answer.bytes);
}
