#ifndef RUNNER_H
#define RUNNER_H

#include "../posix/run.h"

/* tests.c: takes EXTENT JOBS LIST NOTES PROGRAM. */
int run_tests(char *const *arguments);
/* source.c */
int copy_source(const char *from, const char *to);

#endif
