/* Puts the three means of confinement together, and says which of them this system lacks. */
#include "internal.h"

#ifdef __linux__
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

void prepare_confinement(const Program *program)
{
    can_trace(); /* it forks to find out, which the new process must not have to do */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    find_readable_files(program);
}

/* Root keeps one capability, to pass through other users' folders on the way to allowed files. */
static bool drop_privileges(void)
{
    enum { VERSION_3 = 0x20080522, READ_AND_SEARCH = 1 << 2 };
    uint32_t header[2] = {VERSION_3, 0}, held[6] = {0};
    if (syscall(SYS_capget, header, held) != 0) return false;
    const uint32_t kept[6] = {held[0] & READ_AND_SEARCH, held[1] & READ_AND_SEARCH};
    return syscall(SYS_capset, header, kept) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

bool confine(const Program *program)
{
    return drop_privileges() && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
           (!can_trace() || trace_me()) && (!can_confine_files() || confine_files(program)) &&
           (!can_filter_calls() || filter_calls(program));
}
#endif

void refuse_if_exposed(const Program *program, const char *secret)
{
    if (is_public(secret)) return; /* list_confinement_gaps has said so */
    prepare_confinement(program);
    if (is_public(secret))
        fault("%s lies in the installation of %s, which programs may read: move it", secret,
              program->toolchain);
}

static void add_gap(Text *gaps, const char *gap)
{
    text_printf(gaps, "%s%s", gaps->size ? ", " : "", gap);
}

void list_confinement_gaps(Text *gaps, char *const *secrets)
{
    if (!can_confine_files()) add_gap(gaps, "no guard on files (Landlock)");
    if (!can_filter_calls()) add_gap(gaps, "no guard on the network and signals (seccomp)");
    if (!can_trace()) add_gap(gaps, "no cap on processes and their memory (ptrace)");
    for (; *secrets; secrets++) {
        if (!is_public(*secrets)) continue;
        add_gap(gaps, "no way to hide a folder among the system's software: ");
        text_escape(gaps, span(*secrets), strlen(*secrets));
    }
}
