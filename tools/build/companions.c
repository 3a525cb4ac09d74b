/* Builds a program, and adds the files that a failed build asks for. */
#include "companions.h"

#include <string.h>

/* A project's own header may be in <>, but the system's comes first. */
static bool take_missing_header(Work *work, Source *source, Span messages)
{
    for (size_t user = 0; user < source->count; user++) {
        const Strings names = summary_of(source->files[user].origin)->bracketed;
        for (size_t i = 0; i < names.count; i++) {
            const char *const name = names.items[i];
            if ((span_contains(messages, format("%s: No such file", name)) ||
                 span_contains(messages, format("'%s' file not found", name))) &&
                offer_header(work, source, user, name, format("<%s>", name)))
                return true;
        }
    }
    return false;
}

/* The names that the linker or javac lacks. A class of the student's own may also be meant where
 * javac finds fault with the library's class of that name. */
static Strings missing_names(Span messages)
{
    static const char *const PATTERNS[] = {
        "undefined reference to [`']([^']+)'$", "undefined symbol: (.+)$",
        "^ +\"(.+)\", referenced from",         "^ +(symbol|location): .* ([^ <]+)(<.*)?$",
        "error: package ([^ ]+) does not",      "error: (type )?([A-Za-z0-9_]+) (is|has|does)"};
    Strings names = {0};
    for (Span line; next_line(&messages, &line);) {
        for (size_t i = 0; i < COUNT(PATTERNS); i++) {
            const Strings groups = regex_groups(PATTERNS[i], string_of(line));
            if (groups.count) strings_add_once(&names, groups.items[groups.count > 2 ? 2 : 1]);
        }
    }
    return names;
}

/* Whether the file has the last word of a name such as Grid::size(int) or "vtable for Grid". */
static bool mentions(const WorkFile *file, const char *name)
{
    size_t end = strcspn(name, "(<["), begin = end;
    while (begin > 0 && is_word_byte(name[begin - 1])) begin--;
    begin += name[begin] == '_'; /* macOS adds one */
    Text code = text_read(file->path, MOST_SOURCE_BYTES);
    const bool found = span_contains(span_of(&code), string_of((Span){name + begin, end - begin}));
    text_free(&code);
    return found;
}

typedef enum { LACKS, IS_BROKEN, DEFINES } Supply;

/* It compiles the file alone, and asks nm. */
static Supply c_supply(Work *work, WorkFile *file, Language *language, const char *name)
{
    if (summary_of(file)->is_program || !mentions(file, name)) return LACKS;
    const Program *const object = program_build(source_of(work, file, language), (Limits){0},
                                                (Variant){.flags = strings_of("-c", NULL)});
    if (object->built != AC) return IS_BROKEN;
    const char *const nm = need_command("nm", _("a program of several files"), "binutils");
    Launch launch = {.command = strings_of(nm, "-gC", format("%s/main", object->home), NULL),
                     .readable = strings_of(object->home, real_path(nm), NULL),
                     .limits = {20000, 1024},
                     .role = TOOL};
    strings_add_all(&launch.readable, toolchain_of(language)->readable);
    const Result listing = run(&launch, span(""));
    if (listing.verdict != AC)
        fault(_("%s does not start: install %s\n  %s"), nm, "binutils", listing.cause);
    for (Span rest = span_of(&listing.output), line; next_line(&rest, &line);) {
        const Strings defined = regex_groups("^[0-9a-f]+ . (.+)$", string_of(line));
        if (defined.count && equal(defined.items[1], name)) return DEFINES;
    }
    return LACKS;
}

/* Two classes of one name cannot be compiled together, so such a file is another program's. */
static bool repeats_type(const Source *source, const Summary *summary)
{
    for (size_t i = 0; i < source->count; i++) {
        const Summary *const taken = summary_of(source->files[i].origin);
        for (size_t k = 0; k < summary->types.count; k++)
            if (equal(taken->package, summary->package) &&
                strings_have(taken->types, summary->types.items[k]))
                return true;
    }
    return false;
}

static Supply supply_of(Work *work, WorkFile *file, Source *source, const char *name)
{
    Language *const language = source->language;
    if (!file->language || file->is_header || file == source->files[0].origin) return LACKS;
    Supply supply = LACKS;
    if (language->syntax == JAVA_SYNTAX && file->language == language) {
        const Summary *const summary = summary_of(file);
        const bool has_name = strings_have(summary->types, name) || equal(summary->package, name);
        if (has_name && !repeats_type(source, summary)) supply = DEFINES;
    } else if (is_c_or_cpp(language) &&
               (file->language == language || file->language->syntax == C_SYNTAX)) {
        supply = c_supply(work, file, language, name);
    }
    return supply != LACKS && may_use(work, file, source) ? supply : LACKS;
}

/* A broken file is taken only if nothing else has the name, so that its error is the one shown. */
static void take_definition(Work *work, Source *source, const char *name, Supply wanted)
{
    Work serving = {0}, rivals = {0};
    for (size_t i = 0; i < work->count; i++) {
        WorkFile *const file = work->items[i];
        const Supply supply = supply_of(work, file, source, name);
        if (supply == LACKS) continue;
        if (copy_of(source, file, true)) {
            if (supply == DEFINES) return; /* it was taken for another name */
            continue;
        }
        if (supply == wanted) APPEND(serving.items, serving.count, file);
        /* The files of a Java package go together. */
        if (!equal(summary_of(file)->package, name)) APPEND(rivals.items, rivals.count, file);
    }
    WorkFile *const best =
        choose_file(work, serving, rivals, source->files[0].origin->plain, source);
    if (!best) return;
    const char *const copy =
        source->language->syntax == JAVA_SYNTAX ? "part-%zu/Main.%s" : "part-%zu.%s";
    take_copy(source, best, format(copy, source->count, best->language->extensions.items[0]), true);
}

/* False if the work has nothing that the messages ask for. */
static bool take_what_is_asked_for(Work *work, Source *source, Span messages)
{
    const size_t before = source->count;
    const Strings names = missing_names(messages);
    if (names.count && work->shared) add_shared_neighbours(work, source);
    for (size_t i = 0; i < names.count; i++) take_definition(work, source, names.items[i], DEFINES);
    for (size_t i = 0; i < names.count && source->count == before; i++)
        take_definition(work, source, names.items[i], IS_BROKEN);
    const bool has_header = take_missing_header(work, source, messages);
    offer_what_is_named(work, source, before);
    return has_header || source->count > before;
}

Program *program_from(Work *work, WorkFile *first, Limits limits, Variant variant)
{
    Source source = source_of(work, first, first->language);
    for (;;) {
        Program *const program = program_build(source, limits, variant);
        if (program->built != CE || source.objection) return program;
        if (take_what_is_asked_for(work, &source, span_of(&program->messages))) continue;
        program->source = source; /* the search may have raised a doubt */
        return program;
    }
}

static Program *program_in_folder(const char *path, Limits limits, Variant variant)
{
    Work work = {0};
    work_add(&work, real_path(path), "");
    if (work.trouble) fault("%s: %s", path, work.trouble);
    const Work programs = programs_in(&work);
    if (!programs.count) fault(_("%s has no source file in a known language"), path);
    /* One that uses all the others is the program, and they only have a main() for trying them. */
    for (size_t i = 0; i < programs.count && i < MOST_PROGRAMS; i++) {
        Program *const program = program_from(&work, programs.items[i], limits, variant);
        size_t used = 0;
        for (size_t k = 0; k < programs.count; k++) used += uses_file(program, programs.items[k]);
        if (used == programs.count) return program;
    }
    fault(_("%s contains several programs (%s): name one of them"), path, file_names(programs));
}

bool uses_file(const Program *program, const WorkFile *file)
{
    return copy_of(&program->source, file, true) || copy_of(&program->source, file, false);
}

Program *program_open(const char *path, Limits limits, Variant variant)
{
    if (is_folder(path)) return program_in_folder(path, limits, variant);
    const char *const real = real_path(path);
    if (!language_of(path) || !real || !is_file(real) || !is_readable(real))
        return program_build(source_open(path), limits, variant);
    /* The file src/org/lab/App.java, in the package org.lab, has the neighbours of src. */
    WorkFile *const first = work_file(real, base_name(path));
    Text steps = {0};
    text_printf(&steps, "/%s", summary_of(first)->package);
    text_replace(&steps, ".", "/");
    Work work = {.shared = folder_of(real)};
    if (steps.size > 1 && ends_with(work.shared, steps.bytes)) {
        work.shared = string_of((Span){work.shared, strlen(work.shared) - steps.size});
        first->name = first->plain = relative_to(real, work.shared);
    }
    APPEND(work.items, work.count, first);
    return program_from(&work, first, limits, variant);
}
