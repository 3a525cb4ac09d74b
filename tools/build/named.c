/* Lays beside the code the headers and modules that it names. */
#include "companions.h"

#include <string.h>

/* Higher for more folders in common, and highest for the same folder. */
static size_t nearness(const char *a, const char *b)
{
    size_t common = 0;
    for (; *a && *a == *b; a++, b++) common += *a == '/';
    return 2 * common + (!strchr(a, '/') && !strchr(b, '/'));
}

static bool have_same_code(const WorkFile *a, const WorkFile *b)
{
    Text first = text_read(a->path, MOST_SOURCE_BYTES);
    Text second = text_read(b->path, MOST_SOURCE_BYTES);
    const bool same = span_equal(span_of(&first), span_of(&second));
    text_free(&first);
    text_free(&second);
    return same;
}

WorkFile *choose_file(const Work *work, Work serving, Work rivals, const char *place,
                      Source *source)
{
    if (has_work_file(rivals, work->preferred)) return work->preferred;
    if (!serving.count) return NULL;
    WorkFile *best = serving.items[0];
    for (size_t i = 1; i < serving.count; i++)
        if (nearness(place, serving.items[i]->plain) > nearness(place, best->plain))
            best = serving.items[i];
    for (size_t i = 0; i < rivals.count; i++) {
        const WorkFile *const rival = rivals.items[i];
        if (nearness(place, rival->plain) < nearness(place, best->plain) ||
            have_same_code(rival, best))
            continue;
        source->doubt = format(_("the program fails with %s, but %s may be meant in its place"),
                               best->name, rival->name);
        source->has_rival = true;
    }
    return best;
}

const SourceFile *copy_of(const Source *source, const WorkFile *file, bool is_compiled)
{
    for (const SourceFile *copy = source->files; copy < source->files + source->count; copy++)
        if (copy->origin == file && copy->is_compiled == is_compiled) return copy;
    return NULL;
}

static bool has_copy_called(const Source *source, const char *copy)
{
    for (size_t i = 0; i < source->count; i++)
        if (equal_in_any_case(span(source->files[i].copy), span(copy))) return true;
    return false;
}

void take_copy(Source *source, WorkFile *file, const char *copy, bool is_compiled)
{
    source_add(source, file->path, file->name, copy);
    source->files[source->count - 1].origin = file;
    source->files[source->count - 1].is_compiled = is_compiled;
}

/* Windows ignores letter case. Code in GBK cannot spell a Chinese file name as UTF-8 does, so there
 * any such name will do. */
static bool is_called(const WorkFile *file, const char *name)
{
    const char *const own = base_name(file->name);
    return equal(own, name) || equal_in_any_case(span(base_name(file->plain)), span(name)) ||
           (file->is_header && !span_is_ascii(span(own)) && !span_is_utf8(span(name)));
}

/* The system has these, so one in some other folder is another project's. */
static bool is_standard_header(const char *name)
{
    return is_one_of(name, "assert.h ctype.h limits.h math.h stdio.h stdlib.h string.h time.h");
}

bool offer_header(Work *work, Source *source, size_t user, const char *wanted, const char *written)
{
    const char *const name = name_beside(source->files[user].origin->plain, wanted);
    Work fitting = {0};
    add_shared(work, name);
    for (size_t i = 0; name && i < work->count; i++) {
        WorkFile *const file = work->items[i];
        const bool fits = work->shared ? equal(file->name, name) : is_called(file, base_name(name));
        if (!fits || !is_c_or_cpp(file->language) || !may_use(work, file, source)) continue;
        if (!is_standard_header(wanted) || equal(folder_of(file->plain), folder_of(name)))
            APPEND(fitting.items, fitting.count, file);
    }
    if (!fitting.count || !span_contains(span_of(&source->files[user].code), written)) return false;
    WorkFile *const best = choose_file(work, fitting, fitting, name, source);
    if (!copy_of(source, best, false)) {
        const bool keeps_name = best->is_header && span_is_ascii(span(wanted)) &&
                                !strpbrk(wanted, "/\\") && !has_copy_called(source, wanted);
        take_copy(source, best, keeps_name ? wanted : format("part-%zu.h", source->count), false);
    }
    text_replace(&source->files[user].code, written,
                 format("\"%s\"", copy_of(source, best, false)->copy));
    return true;
}

/* Whether each step of a path such as pack/out.py is a word of some import. */
static bool is_imported(const char *path, Strings words)
{
    for (Span rest = span(without_extension(path)), step; span_split(&rest, '/', &step);)
        if (!span_is(step, "__init__") && !strings_have(words, string_of(step))) return false;
    return true;
}

static bool has_later_version(const Work *work, const WorkFile *file)
{
    for (size_t i = 0; i < work->count; i++)
        if (work->items[i]->attempt > file->attempt && equal(work->items[i]->plain, file->plain))
            return true;
    return false;
}

/* A module lies beside the program; or beside a folder above it, where an IDE would look too. */
static void offer_modules(Work *work, Source *source, Strings words)
{
    for (size_t i = 0; i < words.count; i++) {
        add_shared(work, format("%s.py", words.items[i]));
        add_shared(work, words.items[i]);
    }
    const WorkFile *const first = source->files[0].origin;
    for (const char *top = first->plain; !equal(top, ".");) {
        top = folder_of(top);
        for (size_t i = 0; i < work->count; i++) {
            WorkFile *const file = work->items[i];
            const char *const copy = relative_to(file->plain, top);
            if (file->language == source->language && file != first &&
                (equal(top, ".") || lies_in(file->plain, top)) && is_imported(copy, words) &&
                !has_copy_called(source, copy) && !has_later_version(work, file) &&
                may_use(work, file, source))
                take_copy(source, file, copy, false);
        }
    }
}

void offer_what_is_named(Work *work, Source *source, size_t first)
{
    Strings words = {0};
    for (size_t user = first; user < source->count; user++) {
        const Strings wanted = summary_of(source->files[user].origin)->wanted;
        for (size_t i = 0; i < wanted.count; i++) {
            if (is_c_or_cpp(source->language))
                offer_header(work, source, user, wanted.items[i],
                             format("\"%s\"", wanted.items[i]));
            strings_add_once(&words, wanted.items[i]);
        }
        if (source->language->syntax == PYTHON_SYNTAX) offer_modules(work, source, words);
    }
}

Source source_of(Work *work, WorkFile *file, Language *language)
{
    Source source = source_read(language, file->path, file->name);
    source.files[0].origin = file;
    if (!source.objection) offer_what_is_named(work, &source, 0);
    return source;
}
