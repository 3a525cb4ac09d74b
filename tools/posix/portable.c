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

bool confine(const Program *program)
{
    (void)program;
    return true;
}

void prepare_confinement(const Program *program)
{
    (void)program;
}

pid_t next_event(Watch *watch, int *status, int options, struct rusage *usage)
{
    (void)watch;
    return wait4(-1, status, options, usage);
}

bool survey(Watch *watch, Usage *usage)
{
    (void)watch;
    (void)usage;
    return false;
}
#endif
