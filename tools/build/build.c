/* Builds a Source into a Program, or finds it in the cache. */
#include "build.h"

static const char MESSAGES[] = ".messages";

/* Copies the files into a folder, and returns those that are compiled and not just included. */
static Strings lay_out(const Source *source, const char *folder)
{
    Strings compiled = {0};
    for (size_t i = 0; i < source->count; i++) {
        const char *const copy = source->files[i].copy, *const path = format("%s/%s", folder, copy);
        make_folders(folder_of(path));
        remove_tree(path);
        write_new_file(path, span_of(&source->files[i].code), cache_folder());
        /* Python's build makes each module ready, and fails only for the first file. */
        if (source->files[i].is_compiled || source->language->syntax == PYTHON_SYNTAX)
            strings_add(&compiled, *copy == '-' || *copy == '@' ? format("./%s", copy) : copy);
    }
    return compiled;
}

const char *source_key(const Source *source)
{
    if (!source->language)
        return digest_of(span(format("%s %s", source->executable, file_stamp(source->executable))));
    Text all = {0};
    pack_string(&all, toolchain_of(source->language)->identity);
    pack_string(&all, strings_join(source->language->build, " "));
    for (size_t i = 0; i < source->count; i++) {
        pack_string(&all, source->files[i].copy);
        pack_number(&all, source->files[i].is_compiled);
        pack_span(&all, span_of(&source->files[i].code));
    }
    const char *const key = digest_of(span_of(&all));
    text_free(&all);
    return key;
}

void name_sources(const Program *program, Text *messages)
{
    if (program->home) text_replace(messages, format("%s/", program->home), "");
    text_replace(messages, format("%s/", cache_folder()), "");
    text_replace(messages, format("%s/", product_path("")), "");
    for (size_t i = 0; i < program->source.count; i++) {
        const SourceFile *const file = &program->source.files[i];
        if (!ends_with(format("/%s", file->name), format("/%s", file->copy)))
            text_replace_word(messages, file->copy, file->name);
    }
}

/* A compiler that could not write has said nothing about the program. */
static void refuse_full_disk(const Program *program, const char *draft)
{
    static const char *const SIGNS[] = {"No space left on device", "Disk quota exceeded",
                                        "Input/output error", "Read-only file system"};
    bool full = free_bytes(draft) >> 20 == 0;
    for (size_t i = 0; i < COUNT(SIGNS); i++)
        full |= span_contains(span_of(&program->messages), SIGNS[i]) &&
                !any_file_has(&program->source, SIGNS[i]);
    if (full) fault(_("cannot write in %s: the disk is full or failing"), cache_folder());
}

static void compile(Program *program, Variant variant, const char *key)
{
    Language *const language = program->source.language;
    const char *const draft = cache_draft();
    Strings readable = {0}, depends = {0};
    strings_add_all(&readable, toolchain_of(language)->readable);
    Strings flags =
        precompiled_header_flags(&program->source, !variant.temporary, &readable, &depends);
    if (!variant.warnings) strings_add(&flags, "-w");
    strings_add_all(&flags, variant.flags);
    if (!is_c_or_cpp(language)) flags = class_archive_flags(language, "-J", &readable);
    if (is_c_or_cpp(language) && any_file_has(&program->source, "tmpfile") &&
        !strings_have(flags, "-c"))
        strings_add(&flags, product_path("tools/languages/tmpfile.c"));
    /* Or else it would be an int, as it was before C23, and nothing would say so. */
    if (has_auto_without_type(&program->source)) strings_add(&flags, "-Dauto=__auto_type");
    const Strings command = build_command(language, flags, lay_out(&program->source, draft));
    const Result result = run_compiler(command, readable, draft, variant.budget);
    for (Span rest = span_of(&result.output), line; span_split(&rest, '\n', &line);)
        if (!span_contains(line,
                           "may have been intended to silence")) /* an older gcc, about our flags */
            text_printf(&program->messages, "%.*s\n", (int)line.size, line.bytes);
    program->built = is_failure(result.verdict) ? CE : result.verdict;
    program->home = draft;
    if (program->built == CE) refuse_full_disk(program, draft);
    if (program->built == CE && result.verdict != RE)
        text_printf(&program->messages, _("the compiler was stopped: %s\n"), result.cause);
    if (program->built != AC) {
        remove_tree(draft);
        return;
    }
    Span product = span(language->run.items[0]);
    /* A confined linker may not change a file's mode. */
    if (span_take(&product, "{home}")) make_executable(format("%s%s", draft, product.bytes));
    if (variant.temporary) return;
    strings_add_all(&depends, take_dependencies(draft));
    for (size_t i = 0; i < language->build.count; i++)
        if (lies_in(language->build.items[i], product_path("")))
            strings_add(&depends, language->build.items[i]);
    write_new_file(format("%s/%s", draft, MESSAGES), span_of(&program->messages), cache_folder());
    write_new_file(format("%s/toolchain", draft), span(language->toolchain->identity),
                   cache_folder()); /* for the curious */
    cache_store(draft, "program", key, depends);
    if (!(program->home = cache_find("program", key, &program->depends)))
        fault(_("the files of a build changed while it was made: run the judge again"));
}

static void find_or_compile(Program *program, Variant variant)
{
    const char *const key =
        digest_of(span(format("%s %d %s", source_key(&program->source), variant.warnings,
                              strings_join(variant.flags, " "))));
    program->cached = !variant.temporary;
    if (program->cached && (program->home = cache_find("program", key, &program->depends)))
        program->messages = text_read(format("%s/%s", program->home, MESSAGES), (size_t)-1);
    else
        compile(program, variant, key);
    name_sources(program, &program->messages);
}

static void prepare_executable(Program *program)
{
    enum { MOST_SEARCHED = 64 << 20 };
    Text bytes = text_read(program->source.executable, MOST_SEARCHED);
    if (span_contains(span_of(&bytes), "__asan_init")) program->launch.role = SANITIZED;
    text_free(&bytes);
    program->launch.command = program->launch.readable =
        strings_of(program->source.executable, NULL);
}

static Program *build_once(Source source, Limits limits, Variant variant)
{
    Program *const program = allocate(1, sizeof *program);
    *program =
        (Program){.source = source,
                  .depends = "",
                  .variant = variant,
                  .launch = {.limits = limits, .budget = variant.budget, .role = variant.role}};
    Language *const language = source.language;
    if (!language) {
        prepare_executable(program);
    } else if (source.objection) {
        program->built = CE;
        text_printf(&program->messages, "%s\n", source.objection);
    } else {
        find_or_compile(program, variant);
    }
    if (!language || program->built != AC) return program;
    if (language->syntax == JAVA_SYNTAX && !source.entry) {
        program->built = CE;
        text_printf(&program->messages, "error: %s\n",
                    _("no class has public static void main(String[] args)"));
    }
    Launch *const launch = &program->launch;
    launch->limits =
        (Limits){limits.time_ms * language->time_factor, limits.memory_mb + language->extra_mb};
    launch->readable = strings_of(program->home, NULL);
    launch->command = run_command(program, class_archive_flags(language, "", &launch->readable));
    strings_add_all(&launch->readable, language->toolchain->readable);
    program->uses_threads = any_file_has(&source, "Thread") && !is_c_or_cpp(language);
    return program;
}

void check_toolchain(Language *language)
{
    const Program *const smallest =
        build_once(source_from(language, "smallest", span(language->smallest)),
                   (Limits){20000, 1024}, (Variant){0});
    Launch launch = smallest->launch;
    launch.errors = ERRORS_AS_OUTPUT;
    const Result result = smallest->built == AC
                              ? run(&launch, span(""))
                              : (Result){.verdict = smallest->built, .output = smallest->messages};
    if (is_failure(result.verdict))
        fault(_("%s cannot build and run even an empty program: install %s\n  %s"),
              language->toolchain->name, language->package,
              string_of(line_at(span_of(&result.output), 1)));
}

Program *program_build(Source source, Limits limits, Variant variant)
{
    Program *const program = build_once(source, limits, variant);
    if (program->built == CE && !source.objection && !variant.temporary && variant.role == PLAIN)
        check_toolchain(source.language);
    return program;
}

Program *program_of_problem(const char *path, Limits limits)
{
    Program *const program = program_open(path, limits, (Variant){0});
    Program *const other = program->built == CE ? by_other_standard(program, limits) : NULL;
    return other ? other : program;
}

Program *program_require(const char *path, Limits limits)
{
    Program *const program = program_of_problem(path, limits);
    if (program->built != AC)
        fault(_("%s does not compile:\n  %s"), path, first_compiler_error(program));
    return program;
}

void require_whole(const Program *program)
{
    if (program->cached && !cache_is_whole(program->home))
        fault(_("the cache was changed while the judge was running: run it again"));
}

const char *first_compiler_error(const Program *program)
{
    enum { WIDTH = 200 };
    Span rest = span_of(&program->messages), line;
    while (next_line(&rest, &line) && !span_contains(line, "error:") &&
           !span_contains(line, "Error:") && !span_contains(line, "undefined reference"))
        continue;
    Text text = {0};
    text_escape(&text, line.size ? line : line_at(span_of(&program->messages), 1), WIDTH);
    return text_string(&text);
}
