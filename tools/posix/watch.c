/* Watches one run to its end, and draws the verdict from the judge's own measurements. */
#include "internal.h"

enum {
    TICK_MS = 10,
    IDLE_ALLOWANCE_MS = 1000, /* sleeping or waiting, beyond the time limit */
    BLIND_WALL_FACTOR = 4,    /* where a waiting program cannot be told from a starved one */
    LAST_WALL_FACTOR = 100
};

typedef struct {
    const Program *program;
    const char *scratch;
    int output;
    Watch watch;
    int status;
    long cpu_before_ms;
    Result result;
} Run;

static long cpu_of_ended_children_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (long)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           (long)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

static size_t file_size(int file)
{
    struct stat status;
    if (fstat(file, &status) != 0) fault("cannot measure a file: %s", strerror(errno));
    return (size_t)status.st_size;
}

/* The first reason given stands. */
static void reject(Run *run, Verdict verdict, const char *format, long figure)
{
    if (run->result.verdict != AC) return;
    run->result.verdict = verdict;
    text_printf(&run->result.cause, format, figure);
}

static void check_output_and_time(Run *run, long cpu_ms)
{
    const Program *const program = run->program;
    const long ended_ms = (long)(run->watch.ended_cpu_ns / 1000000);
    if (cpu_ms < ended_ms) cpu_ms = ended_ms;
    if (file_size(run->output) > program->output_limit)
        reject(run, OLE, "printed more than %ld KB", (long)(program->output_limit >> 10));
    if (cpu_ms > program->time_ms) reject(run, TLE, "over %ld ms of CPU time", program->time_ms);
    if (cpu_ms > run->result.cpu_ms) run->result.cpu_ms = cpu_ms;
}

/* Time spent waiting for a processor is not the program's fault, so only idle time counts. */
static void inspect(Run *run, long tick_ms, long wall_ms, long *idle_ms)
{
    const Program *const program = run->program;
    Usage usage = {cpu_of_ended_children_ms() - run->cpu_before_ms, 0, false};
    const bool sighted = survey(&run->watch, &usage);
    if (sighted && !usage.wants_cpu && usage.cpu_ms <= run->result.cpu_ms) *idle_ms += tick_ms;
    /* Twice the limit leaves room to tell a full stack, or pages that two processes share. */
    if (usage.resident_kb > (2 * program->memory_mb + 8) * 1024)
        reject(run, MLE, "over %ld MB of memory", program->memory_mb);
    check_output_and_time(run, usage.cpu_ms);

    const long patience_ms = program->time_ms + IDLE_ALLOWANCE_MS;
    if (*idle_ms > patience_ms ||
        wall_ms / (run->watch.traced ? LAST_WALL_FACTOR : BLIND_WALL_FACTOR) > patience_ms)
        reject(run, TLE, "still sleeping or waiting after %ld ms of wall time", wall_ms);

    FolderSize size = {0, 0};
    measure_folder(AT_FDCWD, run->scratch, &size);
    if (size.bytes >> 20 >= MOST_SCRATCH_MB)
        reject(run, OLE, "wrote %ld MB of files", MOST_SCRATCH_MB);
    if (size.files > MOST_SCRATCH_FILES)
        reject(run, OLE, "made over %ld files", MOST_SCRATCH_FILES);
}

/* Takes one event; false if there is none. */
static bool take_event(Run *run, int options, bool *leader_ended)
{
    int status;
    struct rusage used;
    const pid_t task = next_event(&run->watch, &status, options, &used);
    if (task != run->watch.leader || WIFSTOPPED(status)) return task > 0;
    run->status = status;
    *leader_ended = true;
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    if (!run->watch.traced) run->watch.peak_kb = used.ru_maxrss;
    return true;
}

static void watch_to_the_end(Run *run)
{
    const Program *const program = run->program;
    long last_ms = now_ms(), wall_ms = 0, idle_ms = 0;
    bool ended = false;
    while (!ended && run->result.verdict == AC && !stop_requested()) {
        if (!take_event(run, WNOHANG, &ended)) wait_for_signal(TICK_MS);
        if (run->watch.too_many_tasks)
            reject(run, RE, "started more than %ld processes or threads", MOST_TASKS);
        if (run->watch.reserved_too_much && program->role == PLAIN &&
            program->memory_mb < MOST_RESERVED_MB)
            reject(run, MLE, "asked for gigabytes of memory; the limit is %ld MB",
                   program->memory_mb);
        long tick_ms = now_ms() - last_ms;
        if (ended || tick_ms < TICK_MS) continue;
        last_ms += tick_ms;
        if (tick_ms > 10L * TICK_MS) tick_ms = 10L * TICK_MS; /* the judge itself was held up */
        inspect(run, tick_ms, wall_ms += tick_ms, &idle_ms);
        wait_for_signal(0);
    }
    if (!ended) kill(run->watch.leader, SIGKILL);
    kill(-run->watch.leader, SIGKILL);
    /* Without the filter a process may have left the group, so do not wait for it. */
    const int patience = can_filter_calls() ? 0 : WNOHANG;
    while (take_event(run, ended ? patience : 0, &ended)) continue;
}

static const char *signal_in_words(int number)
{
    switch (number) {
    case SIGSEGV: return "segmentation fault";
    case SIGBUS: return "bus error (a bad pointer)";
    case SIGFPE: return "division by zero";
    case SIGABRT: return "abort";
    case SIGILL:
    case SIGTRAP: return "illegal instruction (often a missing return)";
    case SIGSYS: return "a system call of another architecture (is it a 32-bit build?)";
    default: return "killed by signal %ld";
    }
}

static void conclude(Run *run)
{
    const Watch *const watch = &run->watch;
    const long memory_mb = run->program->memory_mb;
    const int signal_number = WIFSIGNALED(run->status) ? WTERMSIG(run->status) : 0;
    run->result.peak_kb = watch->peak_kb;
    if (signal_number == SIGSEGV && watch->stack_overflowed)
        reject(run, RE, "stack overflow (endless recursion, or a local array near %ld MB)",
               memory_mb);
    if (watch->peak_kb > memory_mb * 1024) reject(run, MLE, "over %ld MB of memory", memory_mb);
    check_output_and_time(run, cpu_of_ended_children_ms() - run->cpu_before_ms);
    if (run->status == 0) return;
    if (signal_number == SIGSEGV && watch->traced && !watch->loaded)
        reject(run, MLE, "its static arrays are too large to load; the limit is %ld MB", memory_mb);
    if (signal_number) reject(run, RE, signal_in_words(signal_number), signal_number);
    reject(run, RE, "exit status %ld", WEXITSTATUS(run->status));
}

Result watch_program(const Program *program, pid_t leader, const char *scratch, int output)
{
    Run run = {.program = program, .scratch = scratch, .output = output};
    run.watch =
        (Watch){.leader = leader, .tasks = {leader}, .task_count = 1, .traced = can_trace()};
    run.cpu_before_ms = cpu_of_ended_children_ms();
    watch_to_the_end(&run);
    conclude(&run);
    return run.result;
}
