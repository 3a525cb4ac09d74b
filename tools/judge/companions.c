/* Gathers the files that a program uses. Headers and further code lie flat in the build folder,
 * and an #include is changed to match where it has to be. Python's modules keep their places. */
#include "gather.h"

#include <string.h>

/* The name of what a file's neighbour calls `path`; NULL if that lies outside the work. */
static const char *name_beside(const char *name, const char *path)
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

static bool holds_program(const char *folder)
{
    Work work = {0};
    work_add(&work, folder, "");
    for (size_t i = 0; i < work.count && !work.trouble; i++)
        if (work.items[i]->language && file_outline(work.items[i])->is_program) return true;
    return work.trouble != NULL;
}

/* In a shared folder, whether the way from the program to this name enters another program's
 * folder. */
static bool is_in_other_program(const Work *work, const char *name)
{
    size_t common = 0;
    for (const char *own = work->items[0]->name; name[common] && name[common] == own[common];)
        common++;
    const char *const slash = work->shared ? strchr(name + common, '/') : NULL;
    return slash && holds_program(format("%s/%.*s", work->shared, (int)(slash - name), name));
}

/* Adds a file or a Java package of a shared folder, unless it is behind a link or is another's. */
static void add_shared(Work *work, const char *name, FileKind kind)
{
    const char *const path = format("%s/%s", work->shared, name);
    if (file_info(path).kind != kind || !is_readable(path)) return;
    for (size_t i = 0; i < work->count; i++)
        if (equal(work->items[i]->name, name)) return;
    const char *const real = real_path(path);
    if (real && equal(real, path) && !is_in_other_program(work, name)) work_add(work, path, name);
}

static bool may_use(const Gathering *gathering, WorkFile *file)
{
    return file->language && !(gathering->work->shared && file_outline(file)->is_program);
}

/* Higher for more folders in common; odd, and highest, for the same folder. */
static size_t nearness(const char *a, const char *b)
{
    size_t common = 0;
    for (; *a && *a == *b; a++, b++) common += *a == '/';
    return 2 * common + (!strchr(a, '/') && !strchr(b, '/'));
}

static bool in_same_folder(const char *a, const char *b)
{
    return nearness(a, b) % 2;
}

static WorkFile *nearer(const char *name, WorkFile *best, WorkFile *other)
{
    if (!best) return other;
    const size_t before = nearness(name, best->name), now = nearness(name, other->name);
    return now > before || (now == before && is_later(other, best)) ? other : best;
}

/* Windows ignores letter case. Code in GBK cannot spell a Chinese file name as UTF-8 does, so there
 * any such name will do. */
static bool is_called(const WorkFile *file, const char *name)
{
    const char *const own = base_name(file->name);
    return equal(own, name) || equal_in_any_case(span(base_name(file->plain)), span(name)) ||
           (file->is_header && !span_is_ascii(span(own)) && !span_is_utf8(span(name)));
}

/* `anywhere`, because a project may tell the compiler to look in other folders. */
static WorkFile *find_work_file(Gathering *gathering, const char *name, bool anywhere)
{
    Work *const work = gathering->work;
    WorkFile *best = NULL;
    if (name && work->shared) add_shared(work, name, REGULAR_FILE);
    for (size_t i = 0; name && i < work->count; i++) {
        WorkFile *const file = work->items[i];
        if (work->shared ? !equal(file->name, name) : !is_called(file, base_name(name))) continue;
        if (!anywhere && !in_same_folder(name, file->name)) continue;
        if (may_use(gathering, file))
            best = nearer(name, best, file);
        else if (file->language && file != gathering->taken[0])
            gathering->withheld = file->name;
    }
    return best;
}

static size_t place_among_taken(const Gathering *gathering, const WorkFile *file)
{
    size_t at = 0;
    while (at < gathering->count && gathering->taken[at] != file) at++;
    return at;
}

/* Returns the name of its copy. */
static const char *take_work_file(Gathering *gathering, WorkFile *file, const char *copy)
{
    const size_t at = place_among_taken(gathering, file);
    if (at == gathering->count) {
        APPEND(gathering->taken, gathering->count, file);
        source_add(&gathering->source, file->path, copy);
        gathering->source.files[at].name = file->name;
    }
    return gathering->source.files[at].copy;
}

static bool has_copy_called(const Source *source, const char *copy)
{
    for (size_t i = 0; i < source->count; i++)
        if (equal_in_any_case(span(source->files[i].copy), span(copy))) return true;
    return false;
}

static bool is_defined_yet(const Gathering *gathering, const char *symbol)
{
    for (size_t i = 0; i < gathering->count; i++)
        if (strings_have(file_outline(gathering->taken[i])->defined, symbol)) return true;
    return false;
}

/* `written` is the header's name as the #include has it, with its quotes or brackets. */
static void take_header(Gathering *gathering, size_t user, const char *wanted, const char *written)
{
    WorkFile *const file =
        find_work_file(gathering, name_beside(gathering->taken[user]->name, wanted), true);
    if (!file || !is_c_or_cpp(file->language)) return;
    const bool keeps_name = file->is_header && span_is_ascii(span(wanted)) &&
                            !strpbrk(wanted, "/\\") && !has_copy_called(&gathering->source, wanted);
    const char *const copy = take_work_file(
        gathering, file, keeps_name ? wanted : format("part-%zu.h", gathering->count));
    text_replace(&gathering->source.files[user].code, written, format("\"%s\"", copy));
}

/* A project may have its own headers in <>, but not under the names of the library's. */
static void take_headers(Gathering *gathering, size_t user)
{
    static const char STANDARD[] = "assert.h ctype.h float.h limits.h math.h memory.h search.h "
                                   "stdio.h stdlib.h string.h time.h";
    const FileOutline *const outline = file_outline(gathering->taken[user]);
    for (size_t i = 0; i < outline->wanted.count; i++)
        take_header(gathering, user, outline->wanted.items[i],
                    format("\"%s\"", outline->wanted.items[i]));
    for (size_t i = 0; !gathering->work->shared && i < outline->bracketed.count; i++) {
        const char *const header = outline->bracketed.items[i];
        if (!is_one_of(base_name(header), STANDARD) && !starts_with(header, "sys/") &&
            !starts_with(header, "bits/"))
            take_header(gathering, user, header, format("<%s>", header));
    }
}

static bool can_link(const Gathering *gathering, WorkFile *file)
{
    return file->language && !file->is_header &&
           (file->language == gathering->source.language || file->language->syntax == C_SYNTAX) &&
           !file_outline(file)->is_program;
}

static void link_file(Gathering *gathering, WorkFile *file)
{
    if (file && can_link(gathering, file))
        take_work_file(
            gathering, file,
            format("part-%zu.%s", gathering->count, file->language->extensions.items[0]));
}

/* The code that goes with a header of its name, and the code that defines what is declared. */
static void take_definitions(Gathering *gathering, WorkFile *user, bool *listed)
{
    Work *const work = gathering->work;
    Strings extensions = strings_of("c", NULL);
    strings_add_all(&extensions, gathering->source.language->extensions);
    const char *const stem = without_extension(name_beside(user->name, base_name(user->plain)));
    const char *const withheld = gathering->withheld; /* nothing has asked for these by name */
    for (size_t i = 0; user->is_header && i < extensions.count; i++)
        link_file(gathering,
                  find_work_file(gathering, format("%s.%s", stem, extensions.items[i]), false));
    gathering->withheld = withheld;
    const Strings declared = file_outline(user)->declared;
    for (size_t i = 0; i < declared.count; i++) {
        if (is_defined_yet(gathering, declared.items[i])) continue;
        const Strings names = work->shared && !*listed ? list_folder(work->shared) : (Strings){0};
        *listed = true;
        for (size_t k = 0; k < names.count && !work->trouble; k++)
            if (strings_have(extensions, extension_of(names.items[k])) &&
                !is_leftover(names.items[k]))
                add_shared(work, names.items[k], REGULAR_FILE);
        WorkFile *best = NULL;
        for (size_t k = 0; k < work->count; k++)
            if (can_link(gathering, work->items[k]) &&
                strings_have(work->items[k]->outline->defined, declared.items[i]))
                best = nearer(user->name, best, work->items[k]);
        link_file(gathering, best);
    }
}

static void take_class(Gathering *gathering, WorkFile *user, const char *wanted)
{
    if (is_defined_yet(gathering, wanted)) return;
    if (gathering->work->shared && user == gathering->taken[0])
        add_shared(gathering->work, wanted, FOLDER);
    const char *const beside = name_beside(user->name, format("%s.java", wanted));
    WorkFile *const named = find_work_file(gathering, beside, false), *best = named;
    for (size_t i = 0; !named && i < gathering->work->count; i++) {
        WorkFile *const file = gathering->work->items[i];
        if (file->language != user->language || !may_use(gathering, file)) continue;
        const FileOutline *const outline = file_outline(file);
        if (!strings_have(outline->defined, wanted) ||
            is_in_other_program(gathering->work, file->name))
            continue;
        const bool imported =
            outline->package && strings_have(user->outline->wanted, base_name(outline->package));
        if (imported || (in_same_folder(user->name, file->name) && !outline->is_program))
            best = nearer(user->name, best, file);
    }
    if (best && strings_have(file_outline(best)->defined, wanted))
        take_work_file(gathering, best,
                       format("part-%zu/%s", gathering->count, base_name(best->plain)));
}

/* A module lies beside the program; or beside a folder above it, where an IDE would look too. */
static void take_module(Gathering *gathering, size_t user, const char *path)
{
    const size_t from = *path == '.' ? user : 0;
    const char *const copy = name_beside(gathering->source.files[from].copy, path);
    if (!copy || has_copy_called(&gathering->source, copy)) return;
    WorkFile *file = NULL;
    for (const char *beside = gathering->taken[from]->name; !file && !equal(beside, ".");
         beside = folder_of(beside))
        file = find_work_file(gathering, name_beside(beside, path), false);
    if (file) take_work_file(gathering, file, copy);
}

static void take_wanted(Gathering *gathering, size_t user)
{
    const Language *const language = gathering->source.language;
    const Strings wanted = file_outline(gathering->taken[user])->wanted;
    if (is_c_or_cpp(language)) take_headers(gathering, user);
    for (size_t i = 0; language->syntax == JAVA_SYNTAX && i < wanted.count; i++)
        take_class(gathering, gathering->taken[user], wanted.items[i]);
    for (size_t i = 0; language->syntax == PYTHON_SYNTAX && i < wanted.count; i++) {
        take_module(gathering, user, format("%s.py", wanted.items[i]));
        take_module(gathering, user, format("%s/__init__.py", wanted.items[i]));
    }
}

/* Code that is #included is not also compiled, so all includes come before any definitions. */
Gathering gather_from(Work *work, WorkFile *first, Source source)
{
    Gathering gathering = {.work = work, .source = source};
    APPEND(gathering.taken, gathering.count, first);
    bool listed = false;
    for (size_t read = 0, linked = 0; !source.objection && linked < gathering.count; linked++) {
        while (read < gathering.count) take_wanted(&gathering, read++);
        if (is_c_or_cpp(source.language))
            take_definitions(&gathering, gathering.taken[linked], &listed);
    }
    return gathering;
}
