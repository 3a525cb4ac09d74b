/* Judges a list of tests, and prints a record for each. */
#include "runner.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Program program;
    bool until_failure;
    const char *notes;
    const char **paths; /* input, answer, input, answer... */
} Suite;

/* A diff of the first few lines that differ, matched by position. */
static void add_diff(Text *note, Span expected, Span output)
{
    enum { SHOWN = 3, WIDTH = 100 };
    size_t differing = 0;
    for (size_t number = 1; expected.size || output.size; number++) {
        Span wanted, got;
        const bool has_wanted = next_line(&expected, &wanted), has_got = next_line(&output, &got);
        if (span_equal(wanted, got) || ++differing > SHOWN) continue;
        text_printf(note, "@@ line %zu @@", number);
        if (has_wanted) text_add(note, span("\n-"));
        text_escape(note, wanted, WIDTH);
        if (has_got) text_add(note, span("\n+"));
        text_escape(note, got, WIDTH);
        text_put(note, '\n');
    }
    if (differing > SHOWN) text_printf(note, "(%zu lines differ in all)\n", differing);
}

static void add_last_lines(Text *note, Span lines)
{
    enum { SHOWN = 8 };
    Span skipped;
    /* A Java trace says what happened first, a Python one last. */
    const char *const trace = strstr(lines.bytes, "Exception in thread");
    if (trace) lines = (Span){trace, lines.size - (size_t)(trace - lines.bytes)};
    for (size_t left = count_lines(lines); !trace && left > SHOWN; left--)
        next_line(&lines, &skipped);
    text_quote(note, "  ", lines, SHOWN);
}

/* Completes the cause of a failure, and leaves the longer story in the file NOTES/INDEX. */
static void describe_failure(const Suite *suite, size_t index, Span expected, Result *result)
{
    const Span output = span_of(&result->output);
    Text note = {0}, path = {0};
    if (is_mismatch(result->verdict)) {
        const size_t line = first_difference(expected, output);
        text_printf(&result->cause, "line %zu: expected ", line);
        text_answer(&result->cause, line_at(expected, line));
        text_add(&result->cause, span(", got "));
        text_answer(&result->cause, line_at(output, line));
        text_add(&note, span("--- expected\n+++ printed\n"));
        add_diff(&note, expected, output);
    } else if (result->errors.size) {
        text_add(&note, span("Its standard error ends:\n"));
        add_last_lines(&note, span_of(&result->errors));
    }
    text_printf(&path, "%s/%zu", suite->notes, index);
    if (note.size) text_save(path.bytes, span_of(&note));
    text_free(&note);
    text_free(&path);
}

/* The record is: verdict, CPU ms, peak KB, name, habit and cause, between tabs. */
static bool run_test(size_t index, const void *context, Text *record)
{
    enum { NAME_WIDTH = 60 };
    const Suite *const suite = context;
    const char *const path = suite->paths[2 * index], *const name = strrchr(path, '/') + 1;
    Text input = text_load(path), expected = text_load(suite->paths[2 * index + 1]);
    Result result = judge(&suite->program, span_of(&input), span_of(&expected));
    if (result.verdict != AC) describe_failure(suite, index, span_of(&expected), &result);
    text_printf(record, "%s\t%ld\t%ld\t", verdict_code(result.verdict), result.cpu_ms,
                result.peak_kb);
    text_escape(record, (Span){name, strlen(name) - strlen(".in")}, NAME_WIDTH);
    const char *const habit = habit_of(result.verdict, span_of(&expected), span_of(&result.output));
    text_printf(record, "\t%s\t%s", habit ? habit : "-", text_string(&result.cause));
    result_free(&result);
    text_free(&input);
    text_free(&expected);
    return result.verdict == AC || !suite->until_failure;
}

int run_tests(char *const *arguments)
{
    enum { EXTENT, JOBS, LIST, NOTES, PROGRAM };
    Text list = text_read(arguments[LIST], (size_t)-1);
    Suite suite = {program_from(arguments + PROGRAM), strcmp(arguments[EXTENT], "all") != 0,
                   arguments[NOTES], resize(NULL, list.size, sizeof(char *))};
    size_t count = 0;
    for (Span rest = span_of(&list), path; span_split(&rest, '\0', &path);)
        suite.paths[count++] = path.bytes;
    if (count > 1) refuse_if_exposed(&suite.program, suite.paths[1]);
    in_parallel(count / 2, number_from(arguments[JOBS]), run_test, &suite);
    free(suite.paths);
    text_free(&list);
    return EXIT_ACCEPTED;
}
