/* Which files a program may touch: it reads the system's software, its toolchain and its own
 * folder, and writes in its scratch folder. Everything else is denied, to root as well. */
#include "internal.h"

#ifdef __linux__
#include <glob.h>
#include <stdint.h>
#include <sys/syscall.h>

/* Not /usr as a whole: installed problems, with their answers, are under /usr/local/share. */
static const char *const SYSTEM[] = {"/bin",
                                     "/lib",
                                     "/lib64",
                                     "/usr/bin",
                                     "/usr/lib",
                                     "/usr/lib64",
                                     "/usr/libexec",
                                     "/usr/include",
                                     "/usr/*-linux-*",
                                     "/usr/local/bin",
                                     "/usr/local/lib",
                                     "/usr/local/lib64",
                                     "/usr/local/include",
                                     "/usr/share/java*",
                                     "/usr/share/perl*",
                                     "/usr/share/zoneinfo",
                                     "/etc/ld.so.*",
                                     "/etc/ld-musl-*",
                                     "/etc/java*",
                                     "/etc/crypto-policies",
                                     "/etc/python3*",
                                     "/dev/random",
                                     "/dev/urandom"};

/* The kernel's interface, spelt out so that old system headers do not matter. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, BENEATH = 1 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_DIR = 1 << 3,
    REMOVE_DIR = 1 << 4,
    REMOVE_FILE = 1 << 5,
    MAKE_DIR = 1 << 7,
    MAKE_FILE = 1 << 8,
    EVERY_RIGHT = (1 << 13) - 1, /* of version 1; seccomp.c covers what later ones added */

    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE,
    READ = EXECUTE | READ_FILE | READ_DIR,
    WRITE = READ | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE
};

/* A rule on a Windows drive of WSL lapses unless its folder stays open, so all of these do: the
 * system's for good, and a run's own until the next run. */
typedef struct {
    int *files;
    size_t count;
} Held;

static glob_t system_paths;
static Held system_files, own_files;
static int ruleset = -1;

bool can_confine_files(void)
{
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION) >= 1;
}

static void hold_open(Held *held, const char *path)
{
    const int file = open(path, O_PATH | O_CLOEXEC);
    if (file >= 0) APPEND(held->files, held->count, file);
}

static void find_system(void)
{
    if (system_paths.gl_pathc) return;
    for (size_t i = 0; i < COUNT(SYSTEM); i++)
        glob(SYSTEM[i], GLOB_NOSORT | (i ? GLOB_APPEND : 0), NULL, &system_paths);
    for (size_t i = 0; i < system_paths.gl_pathc; i++)
        hold_open(&system_files, system_paths.gl_pathv[i]);
}

bool is_public(const char *path)
{
    find_system();
    const char *const real = real_path(path);
    for (size_t i = 0; real && i < system_paths.gl_pathc; i++)
        if (lies_in(real, system_paths.gl_pathv[i])) return true;
    return false;
}

/* A failure can only deny more. The kernel refuses a folder's rights on a file. */
static void allow(int file, uint64_t rights)
{
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {rights, file};
    if (syscall(ADD_RULE, ruleset, BENEATH, &rule, 0) == 0) return;
    rule.rights &= FILE_RIGHTS;
    syscall(ADD_RULE, ruleset, BENEATH, &rule, 0);
}

static void allow_own(const char *path, uint64_t rights)
{
    const size_t index = own_files.count;
    hold_open(&own_files, path);
    if (own_files.count > index) allow(own_files.files[index], rights);
}

/* Whether the ruleset was made for just these paths. A sanitized run adds to it. */
static bool is_prepared_for(const Launch *launch)
{
    static Text prepared;
    Text paths = {0};
    pack_string(&paths, launch->folder);
    pack_strings(&paths, launch->readable);
    const bool same = ruleset >= 0 && launch->role != SANITIZED &&
                      span_equal(span_of(&paths), span_of(&prepared));
    text_free(&prepared);
    prepared = paths;
    return same;
}

void prepare_file_rules(const Launch *launch)
{
    const uint64_t handled = EVERY_RIGHT;
    if (is_prepared_for(launch)) return;
    find_system();
    while (own_files.count) close(own_files.files[--own_files.count]);
    if (ruleset >= 0) close(ruleset);
    ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    for (size_t i = 0; i < system_files.count; i++) allow(system_files.files[i], READ);
    for (size_t i = 0; i < launch->readable.count; i++) allow_own(launch->readable.items[i], READ);
    allow_own(launch->folder, WRITE);
    allow_own("/dev/null", READ_FILE | WRITE_FILE);
}

bool confine_files(const Launch *launch)
{
    if (launch->role == SANITIZED) allow(open("/proc/self", O_PATH | O_CLOEXEC), READ);
    allow(STDIN_FILENO, READ_FILE); /* for those who open /dev/stdin by name */
    allow(STDOUT_FILENO, WRITE_FILE);
    allow(STDERR_FILENO, WRITE_FILE);
    return syscall(RESTRICT_SELF, ruleset, 0) == 0;
}
#endif
