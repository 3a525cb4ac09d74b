/* Linked with a C or C++ program that holds many edits, and runs it once for each attempt on
 * standard input; tools/edits/bench.c describes the format. It calls nothing that
 * a student may have defined too, such as read or open. */
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 1 << 15, MOST_BYTES = 1 << 28, STACK_BYTES = 1 << 15 };

typedef struct {
    long long steps;
    int slots_used;
    struct {
        long long steps, samples;
    } slots[SLOTS];
} Counts;

int gj_on[SLOTS];
int gj_step(int slot);
void gj_serve(void);

static Counts *counts;
static long long most_steps;
static volatile int last_slot;

int gj_step(int slot)
{
    if (++counts->steps > most_steps) _exit(1);
    if (slot >= counts->slots_used) counts->slots_used = slot + 1;
    counts->slots[slot].steps++;
    last_slot = slot;
    return gj_on[slot];
}

static void on_tick(int number)
{
    (void)number;
    counts->slots[last_slot].samples++;
}

static int new_file(const char *name)
{
    FILE *const file = fopen(name, "w+");
    if (!file) _exit(1);
    return fileno(file);
}

static char *contents(int file, size_t *size)
{
    *size = (size_t)lseek(file, 0, SEEK_END);
    char *const bytes = (char *)calloc(*size + 1, 1);
    if (!bytes || pread(file, bytes, *size, 0) < 0) _exit(1);
    return bytes;
}

static void refill(int file, const char *bytes, size_t size)
{
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes, size, 0) < 0) _exit(1);
}

/* The system keeps the time, since an edit may well overwrite the count of steps. */
static void become_attempt(char *switches, const char *end, long most_ms, long most_output)
{
    const struct rlimit output = {(rlim_t)most_output, (rlim_t)most_output};
    const struct rlimit memory = {MOST_BYTES, MOST_BYTES};
    const struct itimerval ticks = {{0, 4000}, {0, 4000}};
    const struct itimerval limit = {{0, 0}, {most_ms / 1000, (int)(most_ms % 1000) * 1000}};
    struct sigaction action;
    while (switches < end) {
        const long slot = strtol(switches, &switches, 10);
        gj_on[slot] = (int)strtol(switches, &switches, 10);
    }
    memset(&action, 0, sizeof action);
    action.sa_handler = on_tick;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    action.sa_handler = SIG_DFL;
    sigaction(SIGXFSZ, &action, NULL);
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_DATA, &memory);
    setitimer(ITIMER_PROF, &ticks, NULL);
    setitimer(ITIMER_VIRTUAL, &limit, NULL);
}

static void reply(FILE *replies, int ended, long profiled)
{
    size_t size;
    char *const output = contents(1, &size);
    for (char *at = output; (at = (char *)memchr(at, '\1', size - (size_t)(at - output)));)
        *at = '?';
    fwrite(output, 1, size, replies);
    free(output);
    fprintf(replies, "\1%d %lld", ended, counts->steps);
    /* A stray write of the program's may have changed the count. */
    for (int slot = 0; slot < counts->slots_used && slot < SLOTS; slot++) {
        if (profiled && counts->slots[slot].steps)
            fprintf(replies, " %d %lld %lld", slot, counts->slots[slot].steps,
                    counts->slots[slot].samples);
        counts->slots[slot].steps = counts->slots[slot].samples = 0;
    }
    fputc('\1', replies);
    fflush(replies);
}

/* So that a local array with no initial value is the same in every attempt. */
static void clear_stack(void)
{
    char bytes[STACK_BYTES];
    memset(bytes, 0, sizeof bytes); /* this file is built with -O0, which keeps it */
}

/* Returns only in the process of an attempt, which goes on to main(). */
void gj_serve(void)
{
    size_t size;
    char *at = contents(0, &size), *const end = at + size;
    FILE *const replies = fdopen(dup(1), "w");
    const int shared = new_file(".counts");
    if (!replies || ftruncate(shared, sizeof *counts) != 0) _exit(1);
    counts = (Counts *)mmap(NULL, sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED, shared, 0);
    dup2(new_file(".input"), 0);
    dup2(new_file(".output"), 1);
    while (at < end) {
        most_steps = strtoll(at, &at, 10);
        const long most_ms = strtol(at, &at, 10);
        const long most_output = strtol(at, &at, 10), profiled = strtol(at, &at, 10);
        const long input_size = strtol(at, &at, 10), edit_size = strtol(at, &at, 10);
        if (input_size >= 0) refill(0, at + 1, (size_t)input_size);
        at += 1 + (input_size > 0 ? input_size : 0) + edit_size;
        refill(1, "", 0);
        lseek(0, 0, SEEK_SET);
        lseek(1, 0, SEEK_SET);
        counts->steps = counts->slots_used = 0;
        int status = 1;
        clear_stack();
        const pid_t child = fork();
        if (child == 0) {
            become_attempt(at - edit_size, at - 1, most_ms, most_output);
            return;
        }
        waitpid(child, &status, 0);
        reply(replies, status == 0, profiled);
    }
    _exit(0);
}
