/* Replays searches. SEARCH stands for the arguments that search_load takes.
 *
 *   replay picture ROWS COLUMNS colour|plain SEARCH...
 *   replay play ROWS COLUMNS colour|plain SEARCH...
 *   replay page SEARCH...       the searches as the elements of a JavaScript array
 */
#include "replay.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **arguments)
{
    const bool playing = is_command(arguments, "play", 3), page = is_command(arguments, "page", 0);
    if (!playing && !page && !is_command(arguments, "picture", 3)) fault("replay: unknown command");
    Screen screen = {0, 0, false};
    if (!page)
        screen = (Screen){(int)number_from(arguments[2]), (int)number_from(arguments[3]),
                          strcmp(arguments[4], "colour") == 0};
    Text script = {0};
    bool watching = true;
    for (int at = page ? 2 : 5; watching && at + SEARCH_ARGUMENTS <= count;
         at += SEARCH_ARGUMENTS) {
        Search search = search_load(arguments + at);
        if (page) {
            add_to_page(&search, &script);
        } else if (playing) {
            watching = play(&search, screen);
        } else {
            if (at > 5) putchar('\n');
            print_final_picture(&search, screen);
        }
        search_free(&search);
    }
    text_print(&script);
    return EXIT_ACCEPTED;
}
