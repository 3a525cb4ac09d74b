/* Follows a program with ptrace, which stops it only when it starts a task, gets a signal, asks
 * for gigabytes or exits. That caps its tasks exactly, tells why it crashed, and kills it if the
 * judge itself is killed. */
#include "internal.h"

#ifdef __linux__
#include <sys/ptrace.h>
#include <sys/syscall.h>

/* Fields of /proc/PID/stat, as numbered in proc(5). */
enum {
    STATE = 3,
    USER_TIME = 14,
    CHILDREN_SYSTEM_TIME = 17,
    RESIDENT = 24,
    STACK_BASE = 28,
    EXIT_SIGNAL = 38
};

static long trace(int request, pid_t task, long data)
{
    return syscall(SYS_ptrace, request, task, 0L, data);
}

bool can_trace(void)
{
    static enum { UNKNOWN, YES, NO } answer;
    if (answer == UNKNOWN) {
        int status = 1;
        /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
        const pid_t probe = vfork();
        if (probe == 0) _exit(trace(PTRACE_TRACEME, 0, 0) != 0);
        /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
        if (probe < 0) fault(_("cannot start a process: %s"), error_text(errno));
        waitpid(probe, &status, 0);
        answer = status == 0 ? YES : NO;
    }
    return answer == YES;
}

bool trace_me(void)
{
    return trace(PTRACE_TRACEME, 0, 0) == 0;
}

/* The text of /proc/TASK/NAME until the next call; empty if the task is gone. */
static const char *proc_file(pid_t task, const char *name)
{
    static char text[4096];
    snprintf(text, sizeof text, "/proc/%d/%s", (int)task, name);
    const int file = open(text, O_RDONLY);
    const ssize_t size = file < 0 ? 0 : read(file, text, sizeof text - 1);
    if (file >= 0) close(file);
    text[size > 0 ? size : 0] = '\0';
    return text;
}

static long status_kb(pid_t task, const char *label)
{
    const char *const line = strstr(proc_file(task, "status"), label);
    return line ? strtol(line + strlen(label), NULL, 10) : 0;
}

static long mapped_kb(pid_t task)
{
    return strtol(proc_file(task, "statm"), NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
}

static bool read_stat(pid_t task, long long fields[EXIT_SIGNAL + 1])
{
    const char *at = strrchr(proc_file(task, "stat"), ')');
    for (int field = STATE; field <= EXIT_SIGNAL; field++) {
        if (!at || !(at = strchr(at, ' '))) return false;
        at++;
        fields[field] = field == STATE ? *at : strtoll(at, NULL, 10);
    }
    return true;
}

/* The stack pointer has run past the stack's limit, and the bad address is on the way there. */
static bool overflowed_stack(const Watch *watch, pid_t task)
{
    enum { SLACK = 1 << 18 };
    siginfo_t cause;
    long long fields[EXIT_SIGNAL + 1];
    struct rlimit stack;
    if (task != watch->leader || trace(PTRACE_GETSIGINFO, task, (long)&cause) != 0 ||
        !read_stat(task, fields) || prlimit(task, RLIMIT_STACK, NULL, &stack) != 0)
        return false;
    const char *const registers = strchr(proc_file(task, "syscall"), ' ');
    const long long pointer = registers ? strtoll(registers, NULL, 16) : 0;
    const long long address = (long long)(size_t)cause.si_addr, base = fields[STACK_BASE];
    return pointer > base / 2 && base - pointer > (long long)stack.rlim_cur - SLACK &&
           address > pointer - SLACK && address < base;
}

static size_t find_task(const Watch *watch, pid_t task)
{
    size_t at = 0;
    while (at < watch->task_count && watch->tasks[at] != task) at++;
    return at;
}

static void note_peak(Watch *watch, long kb)
{
    if (kb > watch->peak_kb) watch->peak_kb = kb;
}

static void resume(Watch *watch, pid_t task, int status)
{
    const int event = status >> 16;
    int passed_on = event || WSTOPSIG(status) == SIGSTOP ? 0 : WSTOPSIG(status);
    if (!watch->loaded && passed_on == SIGTRAP) {
        trace(PTRACE_SETOPTIONS, task,
              PTRACE_O_EXITKILL | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                  PTRACE_O_TRACEEXEC | PTRACE_O_TRACEEXIT | PTRACE_O_TRACESECCOMP);
        watch->loaded = true;
        watch->reserved_too_much = mapped_kb(task) >= MOST_RESERVED_MB * 1024L;
        passed_on = 0;
    }
    /* A new task is stopped before its first instruction; one too many never gets further. */
    if (event != PTRACE_EVENT_EXIT && find_task(watch, task) == watch->task_count) {
        if (watch->task_count == MOST_TASKS) {
            watch->too_many_tasks = true;
            return;
        }
        watch->tasks[watch->task_count++] = task;
    }
    /* Not ru_maxrss, which would include the judge's own memory from before exec. */
    if (event == PTRACE_EVENT_EXIT && watch->loaded) note_peak(watch, status_kb(task, "\nVmHWM:"));
    /* The kernel forgets the time of a child whose parent does not wait for it. */
    if (event == PTRACE_EVENT_EXIT && task != watch->leader)
        watch->ended_cpu_ns += strtoll(proc_file(task, "schedstat"), NULL, 10);
    if (event == PTRACE_EVENT_SECCOMP) watch->reserved_too_much = true;
    if (passed_on == SIGSEGV) watch->stack_overflowed = overflowed_stack(watch, task);
    trace(PTRACE_CONT, task, passed_on);
}

pid_t next_event(Watch *watch, int *status, int options, struct rusage *usage)
{
    const pid_t task = wait4(-watch->leader, status, options | __WALL, usage);
    if (task <= 0) return task;
    const size_t at = find_task(watch, task);
    if (WIFSTOPPED(*status))
        resume(watch, task, *status);
    else if (at < watch->task_count)
        watch->tasks[at] = watch->tasks[--watch->task_count];
    return task;
}

bool measure_usage(Watch *watch, Usage *usage)
{
    const long ticks_a_second = sysconf(_SC_CLK_TCK), page_kb = sysconf(_SC_PAGESIZE) / 1024;
    bool seen = false;
    for (size_t i = 0; i < watch->task_count; i++) {
        long long fields[EXIT_SIGNAL + 1];
        if (!read_stat(watch->tasks[i], fields)) continue;
        seen = true;
        usage->wants_cpu |= fields[STATE] == 'R' || fields[STATE] == 't';
        if (fields[EXIT_SIGNAL] < 0) continue; /* a thread: its process has the totals */
        for (int field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
            usage->cpu_ms += (long)(fields[field] * 1000 / ticks_a_second);
        if (watch->traced && !watch->loaded) continue;
        usage->resident_kb += (long)fields[RESIDENT] * page_kb;
        note_peak(watch, (long)fields[RESIDENT] * page_kb);
    }
    return seen && watch->traced;
}
#endif
