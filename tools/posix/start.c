/* Starts a program with nothing of the user's: no terminal, open file, variable or privilege. */
#include "internal.h"

#ifdef __linux__
#include <sys/syscall.h>
#define QUICK_FORK vfork
#else
#define QUICK_FORK fork
#endif

#ifdef __GLIBC__
typedef __rlimit_resource_t Resource;
#else
typedef int Resource;
#endif

enum { MOST_OPEN_FILES = 256 };

/* Sets both limits, or as much of them as the system allows. */
static void limit(Resource resource, rlim_t most)
{
    struct rlimit bounds;
    if (getrlimit(resource, &bounds) != 0) return;
    if (most < bounds.rlim_max) bounds.rlim_max = most;
    bounds.rlim_cur = bounds.rlim_max;
    setrlimit(resource, &bounds);
}

static void limit_resources(const Program *program)
{
    const rlim_t memory = (rlim_t)program->memory_mb << 20;
    const rlim_t reserved = (rlim_t)MOST_RESERVED_MB << 20;
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_NOFILE, MOST_OPEN_FILES);
    limit(RLIMIT_CPU, (rlim_t)(program->time_ms + 1500) / 1000);
    limit(RLIMIT_STACK, memory);
    /* Only a backstop: each thread reserves a stack as large as the main one. */
    if (program->role != SANITIZED) limit(RLIMIT_DATA, reserved + MOST_TASKS * memory);
    /* A write past this fails, by when the judge has reason to call it OLE. */
    limit(RLIMIT_FSIZE, ((rlim_t)MOST_SCRATCH_MB << 20) + program->output_limit);
    signal(SIGXFSZ, SIG_IGN);
}

static void close_other_files_on_exec(void)
{
#ifdef SYS_close_range
    enum { ON_EXEC = 4 };
    if (syscall(SYS_close_range, 3, ~0u, ON_EXEC) == 0) return;
#endif
    for (int file = 3; file < 1024; file++) fcntl(file, F_SETFD, FD_CLOEXEC);
}

/* Returns only on failure, naming the step. It runs on the judge's memory, so it allocates nothing.
 */
static const char *become(const Program *program, const char *scratch, const int streams[3],
                          char *const *environment)
{
    reset_signals();
    if (setsid() < 0 || chdir(scratch) != 0) return "enter the scratch folder of";
    for (int stream = 0; stream < 3; stream++)
        if (dup2(streams[stream], stream) < 0) return "connect";
    close_other_files_on_exec();
    limit_resources(program);
    if (!confine(program)) return "confine";
    execve(program->command[0], program->command, environment);
    return "start";
}

/* vfork, as inside posix_spawn, because fork's copy of the judge adds a tenth to a tiny test. */
static pid_t spawn(const Program *program, const char *scratch, const int streams[3],
                   char *const *environment, int failures)
{
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    const pid_t child = QUICK_FORK();
    if (child != 0) return child;
    const char *const step = become(program, scratch, streams, environment);
    char message[512];
    snprintf(message, sizeof message, "cannot %s %s: %s", step, program->command[0],
             strerror(errno));
    while (write(failures, message, strlen(message)) < 0 && errno == EINTR) continue;
    _exit(EXIT_FAULT);
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
}

pid_t start(const Program *program, const char *scratch, const int streams[3], int failures)
{
    static char language[] = "LANG=C.UTF-8";
    static char sanitizer[] = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1";
    Text home = {0}, temporary = {0}, path = {0};
    const char *const last_slash = strrchr(program->toolchain, '/');
    text_printf(&home, "HOME=%s", scratch);
    text_printf(&temporary, "TMPDIR=%s", scratch);
    text_printf(&path, "PATH=/usr/local/bin:/usr/bin:/bin");
    if (last_slash)
        text_printf(&path, ":%.*s", (int)(last_slash - program->toolchain), program->toolchain);
    char *const environment[] = {home.bytes, temporary.bytes, path.bytes,
                                 language,   sanitizer,       NULL};

    prepare_confinement(program);
    const pid_t child = spawn(program, scratch, streams, environment, failures);
    text_free(&home);
    text_free(&temporary);
    text_free(&path);
    return child;
}
