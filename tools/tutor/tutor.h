#ifndef TUTOR_H
#define TUTOR_H

#include "../kit/kit.h"
#include "../posix/run.h"

/* trial.c */

/* What a program made of some cases. */
typedef struct {
    Result result;
    Text expected;
    size_t line; /* the first wrong line, from 1; 0 if there is none */
} Trial;

/* Takes `expected` over. */
Trial try_input(const Program *program, Span input, Text expected);
Trial try_cases(const Program *program, const Cases *cases);
/* Of time or memory. */
bool ran_out(const Trial *trial);
void trial_free(Trial *trial);
/* Borrows cases first to first + count - 1. */
Cases some_of(const Cases *cases, size_t first, size_t count);
/* The index of the case at which a trial first went wrong. A crash loses the answers before it, so
 * that takes a search for the shortest beginning that still crashes. */
size_t first_failing_case(const Program *program, const Cases *cases, const Trial *trial);
/* One line on standard error, now and then; an empty one clears it. */
void show_progress(const char *line);

/* shrink.c: shrinks a failure, whose trial is replaced too. False if time ran out first. */
bool shrink(const Program *program, long patience_ms, Cases *cases, Trial *trial);

/* simplify.c: offers simpler versions of a case to `keeps`, which takes over each one and returns
 * whether it has now replaced *test. Stops early once *stop is true. */
typedef struct {
    const Case *test;
    bool (*keeps)(void *context, Case candidate);
    void *context;
    const bool *stop;
} Offer;
void simplify(const Offer *offer);

/* diagnose.c */
void diagnose(const Program *program, const char *input_path, const char *answer_path,
              long patience_ms);
/* Shrinks, prints and explains a failure, and writes it to WORK/shrunk.in. */
void report_failure(const Program *program, long patience_ms, const Cases *cases, size_t failing);

/* fingerprint.c */
void print_fingerprint(const Program *program);

/* stress.c */
int stress(const Program *program, long seed, long duration_ms, long patience_ms);

#endif
