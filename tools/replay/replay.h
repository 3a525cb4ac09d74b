/* A search as the events that a program reported, and the picture that they add up to. */
#ifndef REPLAY_H
#define REPLAY_H

#include "../common/text.h"

enum { MOST_EVENTS = 25000, NOWHERE = -1 };

typedef enum { QUEUE, TAKE, ENTER, LEAVE, PRUNE, FOUND } Action;
typedef enum { UNSEEN, QUEUED, STACKED, VISITED } Status;

typedef struct {
    Action action;
    int cell; /* row * cols + col */
    Text why;
} Event;

typedef struct {
    const char *name;
    int origin, rows, cols;
    Text title, answer, symbols;
    Text ending; /* why the events stop early, if they do */
    Event *events;
    int count;
    bool uses_queue;
} Search;

typedef struct {
    Status status;
    int number; /* 1 for the first cell visited, and so on; 0 if it has not been */
    int parent;
    bool on_route;
} Square;

typedef struct {
    const Search *search;
    int played, steps, visited, current;
    Square *squares;
    int *waiting, head, tail; /* the queue or the stack */
    int *route, route_length; /* from the last cell found back to the start */
} Scene;

/* search.c: from the arguments NAME BOARD EVENTS ENDING, the last three being files. */
enum { SEARCH_ARGUMENTS = 4 };
Search search_load(char *const *arguments);
void search_free(Search *search);

/* scene.c */
Scene scene_start(const Search *search);
/* Moves to just after that many events, forwards or back. */
void scene_seek(Scene *scene, int played);
void scene_free(Scene *scene);
/* Null before the first. */
const Event *last_event(const Scene *scene);
void describe_event(const Scene *scene, Text *text);
void describe_waiting(const Scene *scene, Text *text);
/* Two or three lines on how it ended. */
void describe_outcome(const Scene *scene, Text *text);

/* terminal.c */
typedef struct {
    int rows, cols;
    bool colour;
} Screen;
void print_final_picture(const Search *search, Screen screen);
/* False if the viewer quit. */
bool play(const Search *search, Screen screen);

/* page.c: adds the search as an argument for page.html's script. */
void add_to_page(const Search *search, Text *script);

#endif
