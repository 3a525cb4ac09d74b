/* Lists the files of one person's work, within limits. */
#include "work.h"

#include <string.h>

enum { MOST_WORK_SOURCES = 500, MOST_WORK_SOURCE_MB = 32, MOST_WORK_DEPTH = 30 };
enum { MOST_SUMMARISED_BYTES = 1 << 20 };

const char *const LEFTOVERS[] = {"__MACOSX",
                                 "._*",
                                 ".DS_Store",
                                 "Thumbs.db",
                                 "desktop.ini",
                                 ".git",
                                 ".vs",
                                 ".idea",
                                 ".vscode",
                                 ".venv",
                                 "ipch",
                                 "CMakeFiles",
                                 "cmake-build-*",
                                 "tempCodeRunnerFile.*",
                                 "module-info.java",
                                 "package-info.java",
                                 "__pycache__",
                                 "site-packages",
                                 "node_modules",
                                 NULL};

bool is_leftover(const char *name)
{
    for (const char *const *pattern = LEFTOVERS; *pattern; pattern++) {
        const size_t fixed = strcspn(*pattern, "*");
        if (strncmp(name, *pattern, fixed) == 0 && ((*pattern)[fixed] || !name[fixed])) return true;
    }
    return false;
}

bool is_header_name(const char *name)
{
    return is_one_of(extension_of(name), "h hh hpp hxx h++ inc inl tpp");
}

const char *without_txt(const char *name)
{
    if (!equal(extension_of(name), "txt")) return name;
    const char *const shorter = without_extension(name);
    return language_of(shorter) || is_header_name(shorter) ? shorter : name;
}

WorkFile *work_file(const char *path, const char *name)
{
    WorkFile *const file = allocate(1, sizeof *file);
    *file = (WorkFile){.name = name, .path = path, .plain = without_txt(name)};
    file->is_header = is_header_name(file->plain);
    file->language = language_of(file->is_header ? "header.cpp" : file->plain);
    return file;
}

static void add_work_file(Work *work, const char *path, const char *name, long long bytes)
{
    WorkFile *const file = work_file(path, name);
    APPEND(work->items, work->count, file);
    if (work->count > MOST_WORK_FILES)
        work->trouble = format(_("there are more than %d files"), MOST_WORK_FILES);
    if (!file->language) return;
    if (++work->sources > MOST_WORK_SOURCES)
        work->trouble = format(_("there are more than %d source files"), MOST_WORK_SOURCES);
    if ((work->source_bytes += bytes) >> 20 >= MOST_WORK_SOURCE_MB)
        work->trouble = format(_("there is more than %d MB of source code"), MOST_WORK_SOURCE_MB);
}

static bool is_environment(const char *folder)
{
    return is_file(format("%s/pyvenv.cfg", folder)) || is_folder(format("%s/conda-meta", folder));
}

static void add_tree(Work *work, const char *path, const char *name, int depth)
{
    const FileInfo info = file_info(path);
    const char *const shown = *name ? name : base_name(path);
    if (info.kind == LINK) work->link = shown;
    if (info.kind != FOLDER && info.kind != REGULAR_FILE) return;
    if (info.kind == FOLDER && depth > 0 && (*base_name(path) == '.' || is_environment(path)))
        return;
    if (!is_readable(path)) {
        work->trouble = format(_("%s cannot be read"), shown);
    } else if (info.kind == REGULAR_FILE) {
        add_work_file(work, path, shown, info.bytes);
    } else if (depth == MOST_WORK_DEPTH) {
        work->trouble = format(_("folders are nested more than %d deep"), MOST_WORK_DEPTH);
    } else {
        const Strings names = list_folder(path);
        for (size_t i = 0; i < names.count && !work->trouble; i++)
            if (!is_leftover(names.items[i]))
                add_tree(work, format("%s/%s", path, names.items[i]),
                         join_two(name, "/", names.items[i]), depth + 1);
    }
}

void work_add(Work *work, const char *path, const char *name)
{
    add_tree(work, path, name, 0);
}

const Summary *summary_of(WorkFile *file)
{
    if (!file->summary) {
        Text code = text_read(file->path, MOST_SUMMARISED_BYTES);
        file->summary = allocate(1, sizeof *file->summary);
        *file->summary = summarise(span_of(&code), file->language->syntax);
        text_free(&code);
    }
    return file->summary;
}

bool has_work_file(Work files, const WorkFile *file)
{
    for (size_t i = 0; i < files.count; i++)
        if (files.items[i] == file) return true;
    return false;
}

Work programs_in(const Work *work)
{
    Work programs = {0}, sources = {0};
    for (size_t i = 0; i < work->count; i++) {
        WorkFile *const file = work->items[i];
        if (!file->language || file->is_header) continue;
        APPEND(sources.items, sources.count, file);
        if (summary_of(file)->is_program) APPEND(programs.items, programs.count, file);
    }
    return programs.count ? programs : sources;
}

const char *file_names(Work files)
{
    Strings names = {0};
    for (size_t i = 0; i < files.count; i++) strings_add(&names, files.items[i]->name);
    return short_list(names);
}
