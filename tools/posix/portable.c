/* What stands in for landlock.c, seccomp.c and trace.c on other systems: resource limits only. */
#include "internal.h"

#ifndef __linux__
bool can_confine_files(void)
{
    return false;
}

bool can_filter_calls(void)
{
    return false;
}

bool can_trace(void)
{
    return false;
}

bool is_public(const char *path)
{
    (void)path;
    return false;
}

bool confine(const Launch *launch)
{
    (void)launch;
    return true;
}

void prepare_confinement(const Launch *launch)
{
    (void)launch;
}

void end_with_parent(void)
{
}

pid_t next_event(Watch *watch, int *status, int options, struct rusage *usage)
{
    return wait4(watch->leader, status, options, usage);
}

/* ps is the one way to ask for a process's memory that every such system has. */
bool measure_usage(Watch *watch, Usage *usage)
{
    static Strings command;
    char leader[32];
    snprintf(leader, sizeof leader, "%ld", (long)watch->leader);
    if (!command.count) command = strings_of("/bin/ps", "-o", "rss=", "-p", "", NULL);
    command.items[command.count - 1] = leader;
    Text answer = {0};
    const long before_ms = cpu_of_ended_children_ms();
    run_utility(command, span(""), &answer, &answer);
    command.items[command.count - 1] = "";
    watch->cpu_before_ms += cpu_of_ended_children_ms() - before_ms;
    usage->resident_kb = strtol(text_string(&answer), NULL, 10);
    text_free(&answer);
    return false;
}
#endif
