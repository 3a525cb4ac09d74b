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
                                     "/usr/local/include",
                                     "/usr/share/java*",
                                     "/usr/share/perl*",
                                     "/usr/share/zoneinfo",
                                     "/etc/ld.so.cache",
                                     "/etc/ld-musl-*",
                                     "/etc/java*",
                                     "/etc/crypto-policies",
                                     "/etc/python3*",
                                     "/dev/random",
                                     "/dev/urandom"};
/* Beside the toolchain's own bin folder. */
static const char *const TOOLCHAIN[] = {"bin",     "lib",  "lib64",    "libexec",
                                        "include", "conf", "*-linux-*"};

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

static glob_t readable;

bool can_confine_files(void)
{
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION) >= 1;
}

static void find_system(void)
{
    if (readable.gl_pathc) return;
    for (size_t i = 0; i < COUNT(SYSTEM); i++)
        glob(SYSTEM[i], GLOB_NOSORT | (i ? GLOB_APPEND : 0), NULL, &readable);
}

bool is_public(const char *path)
{
    find_system();
    bool found = false;
    char *const real = realpath(path, NULL);
    for (size_t i = 0; real && i < readable.gl_pathc; i++) {
        const size_t size = strlen(readable.gl_pathv[i]);
        found |= !strncmp(real, readable.gl_pathv[i], size) && (!real[size] || real[size] == '/');
    }
    free(real);
    return found;
}

void find_readable_files(const Program *program)
{
    static bool prepared;
    if (prepared) return;
    prepared = true;
    find_system();
    char *const tool = is_public(program->toolchain) ? NULL : realpath(program->toolchain, NULL);
    if (!tool) return;
    for (int level = 0; level < 2 && strrchr(tool, '/'); level++) *strrchr(tool, '/') = '\0';
    Text pattern = {0};
    for (const char *at = tool; *at; at++) {
        if (strchr("*?[\\", *at)) text_put(&pattern, '\\');
        text_put(&pattern, *at);
    }
    const size_t folder_size = pattern.size;
    for (size_t i = 0; i < COUNT(TOOLCHAIN); i++) {
        pattern.size = folder_size;
        text_printf(&pattern, "/%s", TOOLCHAIN[i]);
        glob(pattern.bytes, GLOB_NOSORT | GLOB_APPEND, NULL, &readable);
    }
    text_free(&pattern);
    free(tool);
}

static void allow_open(int rules, int file, uint64_t rights)
{
    struct stat status;
    if (fstat(file, &status) != 0) return;
    const struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {S_ISDIR(status.st_mode) ? rights : rights & FILE_RIGHTS, file};
    syscall(ADD_RULE, rules, BENEATH, &rule, 0); /* a failure can only deny more */
}

static void allow(int rules, const char *path, uint64_t rights)
{
    const int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0) return;
    allow_open(rules, file, rights);
    close(file);
}

bool confine_files(const Program *program)
{
    const uint64_t handled = EVERY_RIGHT;
    const int rules = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (rules < 0) return false;
    for (size_t i = 0; i < readable.gl_pathc; i++) allow(rules, readable.gl_pathv[i], READ);
    allow(rules, program->toolchain, READ);
    allow(rules, program->home, READ);
    if (program->role == SANITIZED) allow(rules, "/proc/self", READ);
    allow(rules, ".", WRITE);
    allow(rules, "/dev/null", READ_FILE | WRITE_FILE);
    allow_open(rules, STDIN_FILENO, READ_FILE); /* for those who open /dev/stdin by name */
    allow_open(rules, STDOUT_FILENO, WRITE_FILE);
    allow_open(rules, STDERR_FILENO, WRITE_FILE);
    return syscall(RESTRICT_SELF, rules, 0) == 0;
}
#endif
