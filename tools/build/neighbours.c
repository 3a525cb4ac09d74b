/* A program that was named as one file lies in a shared folder, where other people's may lie too.
 */
#include "companions.h"

#include <string.h>

const char *name_beside(const char *name, const char *path)
{
    Strings steps = {0};
    if (*path == '/') return NULL;
    Text whole = {0};
    text_printf(&whole, "%s/%s", folder_of(name), path);
    text_replace(&whole, "\\", "/");
    for (Span rest = span_of(&whole), step; span_split(&rest, '/', &step);) {
        if (span_is(step, "..") && steps.count-- == 0) return NULL;
        if (step.size && !span_is(step, ".") && !span_is(step, ".."))
            strings_add(&steps, string_of(step));
    }
    text_free(&whole);
    return strings_join(steps, "/");
}

/* Whether the way from the program to this name enters a folder that holds another program. */
static bool is_in_other_program(const Work *work, const char *name)
{
    size_t common = 0;
    for (const char *own = work->items[0]->name; name[common] && name[common] == own[common];)
        common++;
    const char *const slash = strchr(name + common, '/');
    if (!slash) return false;
    Work inside = {0};
    work_add(&inside, format("%s/%.*s", work->shared, (int)(slash - name), name), "");
    const Work programs = programs_in(&inside);
    return inside.trouble || (programs.count && summary_of(programs.items[0])->is_program);
}

void add_shared(Work *work, const char *name)
{
    if (!work->shared || !name) return;
    const char *const path = format("%s/%s", work->shared, name), *const real = real_path(path);
    if (!real || !equal(real, path) || !is_readable(path)) return;
    for (size_t i = 0; i < work->count; i++)
        if (i > 0 && lies_in(work->items[i]->name, name)) return;
    if (!equal(name, work->items[0]->name)) work_add(work, path, name);
}

bool may_use(const Work *work, WorkFile *file, Source *source)
{
    if (!work->shared) return true;
    if (!summary_of(file)->is_program) return !is_in_other_program(work, file->name);
    if (!equal(file->name, work->items[0]->name))
        source->doubt = format(_("%s is left out, because it is also a program and may be someone "
                                 "else's. If it is yours, give the folder in place of the file."),
                               file->name);
    return false;
}

void add_shared_neighbours(Work *work, const Source *source)
{
    const char *const folder = folder_of(work->items[0]->name);
    const Strings names = list_folder(format("%s/%s", work->shared, folder));
    for (size_t i = 0; i < names.count && !work->trouble; i++)
        if (language_of(names.items[i]) && !is_leftover(names.items[i]))
            add_shared(work, name_beside(work->items[0]->name, names.items[i]));
    for (size_t user = 0; source->language->syntax == JAVA_SYNTAX && user < source->count; user++) {
        const Strings packages = summary_of(source->files[user].origin)->wanted;
        for (size_t i = 0; i < packages.count; i++) add_shared(work, packages.items[i]);
    }
}
