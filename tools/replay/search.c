/* Reads a board, as `tutor board` prints it, and a program's events. */
#include "replay.h"

#include "../common/verdict.h"

#include <stdlib.h>
#include <string.h>

static void load_board(Search *search, const char *path)
{
    Text text = text_load(path);
    Span rest = span_of(&text), line;
    next_line(&rest, &line);
    search->origin = (int)strtol(line.bytes, NULL, 10);
    next_line(&rest, &line);
    text_add(&search->title, line);
    next_line(&rest, &line);
    text_add(&search->answer, line);
    for (; next_line(&rest, &line); search->rows++) {
        search->cols = (int)line.size;
        text_add(&search->symbols, line);
    }
    text_free(&text);
}

static int coordinate(Span word, int side)
{
    char *end;
    const long value = word.size ? strtol(word.bytes, &end, 10) : NOWHERE;
    return value >= 0 && value < side && end == word.bytes + word.size ? (int)value : NOWHERE;
}

/* "@ACTION ROW COLUMN WHY" */
static bool read_event(const Search *search, Span line, Event *event)
{
    enum { WHY_WIDTH = 60 };
    static const char *const WORDS[] = {"@queue", "@take", "@enter", "@leave", "@prune", "@found"};
    const Span word = next_word(&line);
    const int row = coordinate(next_word(&line), search->rows);
    const int col = coordinate(next_word(&line), search->cols);
    size_t action = 0;
    while (action < COUNT(WORDS) && !span_equal(word, span(WORDS[action]))) action++;
    if (action == COUNT(WORDS) || row == NOWHERE || col == NOWHERE) return false;
    *event = (Event){(Action)action, row * search->cols + col, {0}};
    if (line.size) text_escape(&event->why, (Span){line.bytes + 1, line.size - 1}, WHY_WIDTH);
    return true;
}

Search search_load(char *const *arguments)
{
    enum { NAME, BOARD, EVENTS, ENDING };
    Search search = {.name = arguments[NAME], .events = resize(NULL, MOST_EVENTS, sizeof(Event))};
    load_board(&search, arguments[BOARD]);
    Text text = text_read(arguments[EVENTS], (size_t)-1), failure = text_load(arguments[ENDING]);
    for (Span rest = span_of(&text), line; next_line(&rest, &line) && !search.ending.size;) {
        if (!line.size || line.bytes[0] != '@') continue;
        if (search.count == MOST_EVENTS)
            text_printf(&search.ending, "The search goes on: the replay is cut at %d events.",
                        MOST_EVENTS);
        else if (read_event(&search, line, &search.events[search.count]))
            search.uses_queue |= search.events[search.count++].action == QUEUE;
        else if (rest.size || !failure.size) /* a program that was stopped may end mid-line */
            fault("'%.*s' is not an event on this %d x %d grid; rows and columns count from 0",
                  line.size < 60 ? (int)line.size : 60, line.bytes, search.rows, search.cols);
    }
    if (failure.size && !search.ending.size)
        text_printf(&search.ending, "The program did not finish: %.*s.", (int)failure.size - 1,
                    failure.bytes);
    if (!search.count)
        fault("%s reported no events, such as the line '@enter 0 0' on standard error "
              "(docs/replay.md). %s",
              search.name, text_string(&search.ending));
    text_free(&text);
    text_free(&failure);
    return search;
}

void search_free(Search *search)
{
    for (int i = 0; i < search->count; i++) text_free(&search->events[i].why);
    free(search->events);
    text_free(&search->title);
    text_free(&search->symbols);
    text_free(&search->answer);
    text_free(&search->ending);
}
