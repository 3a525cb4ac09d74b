/* What search.c and sift.c share. */
#ifndef SEARCH_H
#define SEARCH_H

#include "repair.h"

typedef struct {
    const Edit *first, *second; /* the second may be NULL */
    Edit whole;
    size_t wrong, broken; /* lines of the answers so far; the broken ones were right before */
    size_t failed;        /* the first trial on which it is wrong */
    long long steps;
    bool suspect; /* it may only hide the mistake */
} Fix;

typedef struct {
    Fix *items;
    size_t count;
} Fixes;

typedef struct {
    Inquiry *inquiry;
    Bench *bench;
    /* The program as it is, on each trial: the failure, and then the extra inputs. */
    Attempt *originals;
    size_t trials;
} FixSearch;

/* False if the program does not fail on the bench, so that nothing can be learnt there. */
bool run_originals(FixSearch *search);
/* In lines of the answers. */
size_t originally_wrong(const FixSearch *search, Range trials);
/* Each edit that can be switched, alone or after a first one. Free the items. */
Fixes fixes_after(const FixSearch *search, const Edit *first);
/* Keeps those that fix one trial: all that are right on the others, and a few more. */
void sift_all(const FixSearch *search, Fixes *fixes, size_t trial, size_t spare);
/* Sorts them, the best first, and borrows those that were never wrong. */
Fixes right_ones(Fixes all);
/* The edits that fix most answers, whether or not they fix the failure. Free the items. */
Fixes improvements(const FixSearch *search);

#endif
