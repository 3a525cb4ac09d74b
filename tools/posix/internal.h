/* What the files of this folder share. Include it first: it chooses the system interfaces. */
#ifndef INTERNAL_H
#define INTERNAL_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include "run.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_TASKS = 64,         /* processes and threads alive at once */
    MOST_RESERVED_MB = 2048, /* address space asked for, touched or not */
    MOST_SCRATCH_MB = 64,
    MOST_SCRATCH_FILES = 1000
};

/* What is known of a running program. */
typedef struct {
    pid_t leader;
    pid_t tasks[MOST_TASKS];
    size_t task_count;
    long peak_kb;
    long long ended_cpu_ns; /* of the tasks that have ended, the first one aside */
    bool traced, loaded;
    bool too_many_tasks, reserved_too_much, stack_overflowed;
} Watch;

typedef struct {
    long cpu_ms, resident_kb;
    bool wants_cpu;
} Usage;

typedef struct {
    long long bytes;
    long files;
} FolderSize;

/* signals.c. A request to stop is held back while there is something to clean up. */
void hold_signals(void);
void wait_for_signal(long ms);
bool stop_requested(void);
/* Ends the process if a stop was requested. */
void release_signals(void);
void reset_signals(void);

/* scratch.c */
int nameless_file(const char *work);
void measure_folder(int parent, const char *name, FolderSize *size);
void remove_folder(int parent, const char *name);

/* start.c */
pid_t start(const Program *program, const char *scratch, const int streams[3], int failures);

/* watch.c: returns once nothing of the program is left, with all of the result but its streams. */
Result watch_program(const Program *program, pid_t leader, const char *scratch, int output);

/* The rest is Linux; portable.c stands in elsewhere. */

/* confine.c: one call for the judge, then one for the new process. The second fails, with errno,
 * only if a means that the system has did not work. */
void prepare_confinement(const Program *program);
bool confine(const Program *program);

/* landlock.c */
bool can_confine_files(void);
void find_readable_files(const Program *program);
bool confine_files(const Program *program);
/* Whether confined programs can read this path. */
bool is_public(const char *path);

/* seccomp.c */
bool can_filter_calls(void);
bool filter_calls(const Program *program);

/* trace.c */
bool can_trace(void);
bool trace_me(void);
/* wait4 for any task, which also deals with a traced one's stop. */
pid_t next_event(Watch *watch, int *status, int options, struct rusage *usage);
/* False if the system cannot tell. */
bool survey(Watch *watch, Usage *usage);

#endif
