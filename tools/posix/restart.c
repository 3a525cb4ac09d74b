/* Notices that the judge's own sources have changed, in less time than judge.sh could. */
#include "internal.h"

/* Only C is built into the judge, and none of it lies more than two folders below tools/. */
static bool is_built_from(const char *name, int depth)
{
    return strchr(name, '.') ? ends_with(name, ".c") || ends_with(name, ".h") : depth < 2;
}

static bool changed_since(int parent, const char *name, int depth, struct timespec since)
{
    struct stat status;
    if (fstatat(parent, name, &status, 0) != 0) return true;
    if (status.st_ctim.tv_sec != since.tv_sec ? status.st_ctim.tv_sec > since.tv_sec
                                              : status.st_ctim.tv_nsec >= since.tv_nsec)
        return true;
    DIR *const folder = S_ISDIR(status.st_mode) ? fdopendir(openat(parent, name, O_RDONLY)) : NULL;
    bool changed = false;
    while (folder && !changed && (name = next_entry(folder)))
        changed =
            is_built_from(name, depth) && changed_since(dirfd(folder), name, depth + 1, since);
    if (folder) closedir(folder);
    return changed;
}

void restart_if_stale(const char *root, char *const *arguments)
{
    const char *const note = getenv("GRIDJUDGE_NOTE"), *const script = format("%s/judge.sh", root);
    struct stat status;
    if (!note || !*note) return;
    if (stat(note, &status) == 0 && !changed_since(AT_FDCWD, script, 0, status.st_mtim) &&
        !changed_since(AT_FDCWD, format("%s/tools", root), 0, status.st_mtim))
        return;
    Strings command = strings_of("bash", script, NULL);
    while (*arguments) strings_add(&command, *arguments++);
    execvp("bash", (char *const *)command.items);
    fault(_("cannot start %s: %s"), script, error_text(errno));
}
