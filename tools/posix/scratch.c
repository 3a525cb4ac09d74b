/* The files and the folder of one run. */
#include "internal.h"

#include <dirent.h>
#include <sys/mman.h>

int nameless_file(const char *work)
{
#ifdef MFD_CLOEXEC
    const int in_memory = memfd_create("stream", 0);
    if (in_memory >= 0) return in_memory;
#endif
    Text path = {0};
    text_printf(&path, "%s/stream.XXXXXX", work);
    const int file = mkstemp(path.bytes);
    if (file < 0 || unlink(path.bytes) != 0) fault("cannot write in %s: %s", work, strerror(errno));
    text_free(&path);
    return file;
}

/* Opens a folder even if the program made it unreadable. NULL for anything but a folder. */
static DIR *open_folder(int parent, const char *name, struct stat *status)
{
    memset(status, 0, sizeof *status);
    if (fstatat(parent, name, status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status->st_mode))
        return NULL;
    if ((status->st_mode & S_IRWXU) != S_IRWXU) fchmodat(parent, name, S_IRWXU, 0);
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    return folder < 0 ? NULL : fdopendir(folder);
}

static const char *next_entry(DIR *folder)
{
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

void measure_folder(int parent, const char *name, FolderSize *size)
{
    struct stat status;
    DIR *const folder = open_folder(parent, name, &status);
    size->bytes += status.st_size;
    size->files++;
    if (!folder) return;
    while (size->files <= MOST_SCRATCH_FILES && (name = next_entry(folder)))
        measure_folder(dirfd(folder), name, size);
    closedir(folder);
}

void remove_folder(int parent, const char *name)
{
    if (unlinkat(parent, name, AT_REMOVEDIR) == 0) return;
    struct stat status;
    DIR *const folder = open_folder(parent, name, &status);
    if (folder) {
        for (const char *entry; (entry = next_entry(folder));) remove_folder(dirfd(folder), entry);
        closedir(folder);
    }
    unlinkat(parent, name, folder ? AT_REMOVEDIR : 0);
}
