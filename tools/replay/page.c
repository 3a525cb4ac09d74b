/* Writes a search as data for page.html, which only has to paint it. */
#include "replay.h"

/* A JavaScript string that cannot end the script element. Frees the text. */
static void add_string(Text *script, Text *text)
{
    text_put(script, '"');
    for (size_t at = 0; at < text->size; at++) {
        const unsigned char byte = (unsigned char)text->bytes[at];
        if (byte < ' ' || byte == '"' || byte == '\\' || byte == '<')
            text_printf(script, "\\u%04x", byte);
        else
            text_put(script, (char)byte);
    }
    text_put(script, '"');
    text_free(text);
}

/* [cell, status, number, current, steps, pruned, caption, waiting, ...the route if it changed] */
static void add_frame(const Scene *scene, Text *script)
{
    const Event *const event = last_event(scene);
    const Square *const square = &scene->squares[event->cell];
    Text text = {0};
    text_printf(script, "\n[%d,%d,%d,%d,%d,%d,", event->cell, (int)square->status, square->number,
                scene->current, scene->steps, event->action == PRUNE);
    describe_event(scene, &text);
    add_string(script, &text);
    text_put(script, ',');
    describe_waiting(scene, &text);
    add_string(script, &text);
    for (int i = 0; event->action == FOUND && i < scene->route_length; i++)
        text_printf(script, ",%d", scene->route[i]);
    text_add(script, span("],"));
}

void add_to_page(const Search *search, Text *script)
{
    Scene scene = scene_start(search);
    Text text = {0};
    text_printf(script, "{cols:%d,name:", search->cols);
    text_escape(&text, span(search->name), 100);
    add_string(script, &text);
    text_add(script, span(",title:"));
    text_add(&text, span_of(&search->title));
    add_string(script, &text);
    text_add(script, span(",symbols:"));
    text_add(&text, span_of(&search->symbols));
    add_string(script, &text);
    text_add(script, span(",frames:["));
    while (scene.played < search->count) {
        scene_seek(&scene, scene.played + 1);
        add_frame(&scene, script);
    }
    text_add(script, span("],outcome:"));
    describe_outcome(&scene, &text);
    add_string(script, &text);
    text_add(script, span("},\n"));
    scene_free(&scene);
}
