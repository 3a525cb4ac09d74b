/* Builds the program with all its edits, and has a driver in tools/languages/drivers run them.
 *
 * An attempt goes in as a line "STEPS MS OUTPUT_BYTES PROFILED INPUT_BYTES EDIT_BYTES", then the
 * input (-1 bytes is the last one again), then the edit: Python source, or a slot and an id for
 * each switch. It comes out as what was printed, \1, "ENDED STEPS", the profile, and \1. */
#include "edits.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BUILDS = 3, COMPILE_MS = 20000, BENCH_MS = 3000, BENCH_MB = 600 };

Source with_main_file(const Program *program, Text code)
{
    Source source = program->source;
    source.files = allocate(source.count, sizeof *source.files);
    memcpy(source.files, program->source.files, source.count * sizeof *source.files);
    source.files[0].name = source.files[0].copy;
    source.files[0].code = code;
    return source;
}

/* Empties the lines of the edits that the compiler complains of. False if there are none. */
static bool drop_refused(Text *code, const Program *program)
{
    const char *const place = format("%s:", program->source.files[0].copy);
    bool dropped = false;
    for (Span rest = span_of(&program->messages), message; next_line(&rest, &message);) {
        if (!span_take(&message, place) || span_contains(message, ": note: candidate")) continue;
        const Span line = line_at(span_of(code), strtoul(message.bytes, NULL, 10));
        if (!line.size || *line.bytes != '\t') continue;
        for (size_t i = 0; i < line.size; i++)
            code->bytes[line.bytes - code->bytes + (long)i] = ' ';
        dropped = true;
    }
    return dropped;
}

/* Parts of -O2 on x86 since gcc 13, without which the precompiled header does not fit. Empty for a
 * compiler that does not take them. */
static Strings processor_flags(Language *language)
{
    const Variant variant = {.flags =
                                 strings_of("-munroll-only-small-loops", "-mvzeroupper", NULL)};
    const Source smallest = source_from(language, "smallest", span(language->smallest));
    return program_build(smallest, (Limits){0}, variant)->built == AC ? variant.flags
                                                                      : (Strings){0};
}

static bool build_c(Bench *bench, const Program *original, Text code)
{
    const bool is_gcc = toolchain_of(original->source.language)->is_gcc;
    /* With these two macros as at -O2, the precompiled header still fits. */
    Variant variant = {.temporary = true, .budget = bench->launch.budget};
    variant.flags = strings_of("-O0", "-D__OPTIMIZE__", "-U__NO_INLINE__",
                               is_gcc ? "-fno-diagnostics-show-caret" : "-ferror-limit=0",
                               product_path("tools/languages/drivers/switches.c"), NULL);
    strings_add(&variant.flags,
                bench->code->syntax == CPP_SYNTAX ? "-fpermissive" : "-fgnu89-inline");
    if (is_gcc && bench->code->syntax == CPP_SYNTAX)
        strings_add_all(&variant.flags, processor_flags(original->source.language));
    for (int build = 0; build < MOST_BUILDS; build++) {
        const Program *const program =
            program_build(with_main_file(original, code), original->launch.limits, variant);
        bench->launch = program->launch;
        if (program->built != CE || !drop_refused(&code, program)) return program->built == AC;
    }
    return false;
}

static bool build_java(Bench *bench, const Program *original, Text code)
{
    const char *const path = product_path("tools/languages/drivers/Switches.java");
    const Program *const driver =
        program_build(source_open(path), (Limits){0, BENCH_MB / 2}, (Variant){0});
    if (driver->built != AC) return false;
    const Strings usual = driver->launch.command;
    const char *const classes = temporary_path();
    Launch launch = driver->launch;
    launch.command =
        strings_of(usual.items[0], "-XX:TieredStopAtLevel=1", "-XX:+IgnoreUnrecognizedVMOptions",
                   "-XX:+UnlockDiagnosticVMOptions", "-XX:-PrintWarnings",
                   "-XX:-BytecodeVerificationRemote", NULL);
    strings_add_all(&launch.command, (Strings){usual.items + 1, usual.count - 1});
    strings_add_all(&launch.command, strings_of(classes, original->home, NULL));
    strings_add_all(&launch.readable, strings_of(classes, original->home, NULL));
    launch.limits = (Limits){COMPILE_MS, BENCH_MB};
    launch.budget = bench->launch.budget;
    launch.folder = classes;
    make_folders(classes);
    Result compiled = run(&launch, span_of(&code));
    result_free(&compiled);
    launch.folder = NULL;
    strings_add(&launch.command, original->source.entry);
    bench->launch = launch;
    return compiled.verdict == AC;
}

Bench *build_bench(const Program *program, const Edits *edits, Budget budget, long jobs)
{
    Bench *const bench = allocate(1, sizeof *bench);
    *bench = (Bench){edits->code, program->launch, jobs ? jobs : processor_count()};
    bench->launch.budget = budget;
    bool built = true;
    if (edits->code->syntax == PYTHON_SYNTAX) {
        const char *const driver = product_path("tools/languages/drivers/switches.py");
        bench->launch.command =
            strings_of(program->launch.command.items[0], "-I", "-S", driver, program->home, NULL);
        bench->launch.readable = strings_of(driver, NULL);
        strings_add_all(&bench->launch.readable, program->launch.readable);
    } else {
        Text code = switched_source(edits);
        built =
            is_c(edits->code) ? build_c(bench, program, code) : build_java(bench, program, code);
        text_free(&code);
    }
    bench->launch.limits = (Limits){BENCH_MS, BENCH_MB};
    if (built) return bench;
    free(bench);
    return NULL;
}

long long half_second_of_steps(const Bench *bench)
{
    static const long long STEPS[] = {[C_SYNTAX] = 60000000,
                                      [CPP_SYNTAX] = 20000000,
                                      [JAVA_SYNTAX] = 20000000,
                                      [PYTHON_SYNTAX] = 3000000};
    return STEPS[bench->code->syntax];
}

static void add_request(Text *requests, const Bench *bench, const Attempt *attempt, bool same_input)
{
    static const Edit NO_EDIT;
    const Outline *const code = bench->code;
    const Edit *const edit = attempt->edit ? attempt->edit : &NO_EDIT;
    /* A step may be a call that takes long, so the time is limited too. */
    const long long most_ms = 30 + 1500 * attempt->most_steps / half_second_of_steps(bench);
    Text change = {0};
    if (code->syntax == PYTHON_SYNTAX) change = edited_source(code, edit, true);
    for (size_t i = 0; i < edit->count && code->syntax != PYTHON_SYNTAX; i++)
        text_printf(&change, "%zu %zu ", slot_of(code, edit->splices[i].range),
                    edit->splices[i].id);
    text_printf(requests, "%lld %lld %zu %d %ld %zu\n", attempt->most_steps, most_ms,
                attempt->most_output, attempt->profiled,
                same_input ? -1 : (long)attempt->input.size, change.size);
    if (!same_input) text_add(requests, attempt->input);
    text_add(requests, span_of(&change));
    text_free(&change);
}

/* A worker takes every nth attempt. */
typedef struct {
    const Bench *bench;
    Attempt *attempts;
    size_t count, workers;
} Sharing;

/* If an attempt ends the whole run, it gets an empty reply, and the next begins another run. */
static void run_share(size_t worker, void *context, Text *replies)
{
    const Sharing *const sharing = context;
    const Bench *const bench = sharing->bench;
    for (size_t next = worker; next < sharing->count && budget_left_ms(bench->launch.budget);) {
        Text requests = {0};
        const char *last_input = NULL;
        for (size_t i = next; i < sharing->count; i += sharing->workers) {
            const Attempt *const attempt = &sharing->attempts[i];
            add_request(&requests, bench, attempt,
                        last_input && attempt->input.bytes == last_input);
            last_input = attempt->input.bytes;
        }
        Result result = run(&bench->launch, span_of(&requests));
        Span rest = span_of(&result.output), output, numbers;
        for (; span_split(&rest, '\1', &output) && span_contains(rest, "\1");
             next += sharing->workers) {
            span_split(&rest, '\1', &numbers);
            pack_span(replies, output);
            pack_span(replies, numbers);
        }
        pack_span(replies, span(""));
        pack_span(replies, span(""));
        next += sharing->workers;
        result_free(&result);
        text_free(&requests);
    }
}

static bool collect_share(size_t worker, void *context, Span replies)
{
    const Sharing *const sharing = context;
    for (size_t i = worker; i < sharing->count && replies.size; i += sharing->workers) {
        Attempt *const attempt = &sharing->attempts[i];
        text_add(&attempt->output, unpack_span(&replies));
        Span numbers = unpack_span(&replies);
        attempt->ended = span_is(next_word(&numbers), "1");
        parse_number(next_word(&numbers), &attempt->steps);
        text_add(&attempt->profile, numbers);
    }
    return true;
}

void run_attempts(const Bench *bench, Attempt *attempts, size_t count)
{
    /* Starting Java again costs more than many attempts. */
    const size_t useful = 1 + count / (bench->code->syntax == JAVA_SYNTAX ? 500 : 16);
    Sharing sharing = {bench, attempts, count, (size_t)bench->jobs};
    if (sharing.workers > useful) sharing.workers = useful;
    in_parallel((Pool){.count = count ? sharing.workers : 0,
                       .jobs = bench->jobs,
                       .task = run_share,
                       .collect = collect_share,
                       .context = &sharing});
}

bool next_count(Span *profile, SiteCount *count)
{
    long long slot;
    if (!parse_number(next_word(profile), &slot) || slot < 0) return false;
    count->at = (size_t)slot / 2;
    return parse_number(next_word(profile), &count->steps) &&
           parse_number(next_word(profile), &count->samples);
}
