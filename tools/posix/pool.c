/* Shares numbered tasks among worker processes, each taking the next number when it is free. */
#include "internal.h"

enum { MOST_WORKERS = 64 };

/* Within the 512 bytes that POSIX writes to a pipe in one piece. */
typedef struct {
    size_t index;
    bool go_on;
    char printed[496];
} Report;

long processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count;
}

static void work(int tickets, int reports, Task *task, const void *context)
{
    Report report = {0};
    while (read(tickets, &report.index, sizeof report.index) > 0) {
        Text printed = {0};
        report.go_on = task(report.index, context, &printed);
        snprintf(report.printed, sizeof report.printed, "%s", text_string(&printed));
        text_free(&printed);
        if (write(reports, &report, sizeof report) < 0) break;
    }
}

/* Hands out the next task, or ends the supply. */
static void issue(int tickets, size_t *issued, size_t count)
{
    if (*issued == count) return;
    if (write(tickets, issued, sizeof *issued) < 0) fault("a worker has failed");
    if (++*issued == count) close(tickets);
}

void in_parallel(size_t count, long jobs, Task *task, const void *context)
{
    size_t workers = (size_t)(jobs ? jobs : processor_count()), issued = 0, printed = 0;
    if (workers > count) workers = count;
    if (workers > MOST_WORKERS) workers = MOST_WORKERS;
    int tickets[2], reports[2];
    if (pipe(tickets) != 0 || pipe(reports) != 0) fault("cannot make a pipe: %s", strerror(errno));
    can_trace(); /* asked once, remembered by all */
    fflush(stdout);
    for (size_t i = 0; i < workers; i++) {
        const pid_t worker = fork();
        if (worker < 0) fault("cannot start a process: %s", strerror(errno));
        if (worker > 0) continue;
        close(tickets[1]);
        close(reports[0]);
        work(tickets[0], reports[1], task, context);
        _exit(EXIT_ACCEPTED);
    }
    close(tickets[0]);
    close(reports[1]);

    /* The request to stop reaches the workers too; stay until they have cleaned up. */
    hold_signals();
    signal(SIGPIPE, SIG_IGN);
    Text *const waiting = memset(resize(NULL, count, sizeof(Text)), 0, count * sizeof(Text));
    for (size_t i = 0; i < workers; i++) issue(tickets[1], &issued, count);
    for (Report report; read(reports[0], &report, sizeof report) > 0;) {
        if (!report.go_on && issued < count) {
            count = issued;
            close(tickets[1]);
        }
        issue(tickets[1], &issued, count);
        text_add(&waiting[report.index], span(report.printed));
        for (; printed < count && waiting[printed].bytes; printed++) {
            puts(waiting[printed].bytes);
            text_free(&waiting[printed]);
        }
        fflush(stdout);
    }
    while (wait(NULL) > 0) continue;
    free(waiting);
    release_signals();
    if (printed < count) exit(EXIT_FAULT); /* a worker has said why */
}
