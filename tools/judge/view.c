/* Records as text. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>

bool in_colour(void)
{
    const char *const terminal = getenv("TERM");
    return is_terminal(1) && !getenv("NO_COLOR") && !(terminal && equal(terminal, "dumb"));
}

const char *painted(Verdict verdict, bool colour)
{
    if (!colour) return verdict_code(verdict);
    return format("\033[1;%dm%s\033[0m", verdict == AC ? 32 : 31, verdict_code(verdict));
}

const char *verdict_meaning(Verdict verdict)
{
    static const char *const MEANINGS[] = {N_("accepted"),
                                           N_("wrong answer"),
                                           N_("presentation error"),
                                           N_("time limit exceeded"),
                                           N_("memory limit exceeded"),
                                           N_("output limit exceeded"),
                                           N_("runtime error"),
                                           N_("compile error"),
                                           N_("not run")};
    return translate(MEANINGS[verdict]);
}

RowStyle row_style(Tests tests, bool colour)
{
    enum { USUAL_WIDTH = 24, MOST_WIDTH = 60 };
    RowStyle style = {USUAL_WIDTH, colour};
    for (size_t i = 0; i < tests.count; i++) {
        const size_t width = shown_width(escaped(tests.items[i].name));
        if (width > style.name_width && width <= MOST_WIDTH) style.name_width = width;
    }
    return style;
}

void add_record(Text *text, const Test *test, const Record *record, RowStyle style)
{
    enum { TIME_WIDTH = 9 };
    text_pad(text, escaped(test->name), style.name_width);
    text_printf(text, " %s%*ld ms %4ld.%ld MB%s%s\n", painted(record->verdict, style.colour),
                TIME_WIDTH - (int)strlen(verdict_code(record->verdict)), record->cpu_ms,
                record->peak_kb / 1024, record->peak_kb % 1024 * 10 / 1024,
                *record->cause ? "  " : "", record->cause);
}

void add_subtasks(Text *text, const Problem *problem, const Outcome *outcome)
{
    for (size_t i = 0; i < problem->points.count; i++) {
        const Subtask *const subtask = &problem->points.items[i];
        text_printf(text, _("%g of %g points for the tests %s\n"),
                    earns_subtask(problem, outcome, subtask) ? subtask->points : 0, subtask->points,
                    escaped(strings_join(subtask->patterns, " ")));
    }
}

const char *flags_line(const Language *language)
{
    if (!is_c_or_cpp(language)) return NULL;
    const char *const variable = language->tools.items[0] + 1, *const value = getenv(variable);
    const Span flags = span_after(span(value ? value : ""), " -");
    if (!flags.bytes) return NULL;
    const char *const tool = string_of((Span){value, (size_t)(flags.bytes - value) - 2});
    return format(_("Compiled with %s='%s -%s'"), variable, escaped(base_name(tool)),
                  escaped(flags.bytes));
}

Strings flags_lines(void)
{
    const char *const lines[] = {flags_line(language_of("a.c")), flags_line(language_of("a.cpp"))};
    Strings all = {0};
    for (size_t i = 0; i < COUNT(lines); i++)
        if (lines[i]) strings_add(&all, lines[i]);
    return all;
}

void add_last_line(Text *text, const Problem *problem, const Outcome *outcome, bool colour)
{
    text_printf(text, "%s %s: ", painted(outcome->verdict, colour), escaped(problem->name));
    text_printf(text,
                outcome->verdict == CE ? _("%zu/%zu tests, the program does not compile\n")
                                       : _("%zu/%zu tests\n"),
                outcome->passed, outcome->count);
}

/* A compiler of C or C++ says much about the inside of its library, in lines that begin with an
 * absolute path or an #include chain. Of those, only the errors are kept. An indented line goes
 * with the line before it. */
static Text about_own_code(Span messages)
{
    enum { ENOUGH_BYTES = 1 << 14 };
    Text kept = {0};
    bool is_own = true;
    for (Span line; kept.size < ENOUGH_BYTES && next_line(&messages, &line);) {
        const Span start = span_trim(line);
        const bool is_indented = line.size && *line.bytes == ' ';
        const bool is_in_library =
            starts_with(start.bytes, "/") || starts_with(start.bytes, "In file included from ");
        if (is_in_library || !is_indented) is_own = !is_in_library;
        const bool is_error = span_contains(line, "error: ") || span_contains(line, "ld: ");
        if (is_own || (is_in_library && is_error))
            text_printf(&kept, "%.*s\n", (int)line.size, line.bytes);
    }
    return kept;
}

void add_compiler_messages(Text *text, const Program *program)
{
    enum { SHOWN_LINES = 20 };
    Span messages = span_of(&program->messages);
    Text own = {0};
    if (is_c_or_cpp(program->source.language)) own = about_own_code(messages);
    text_quote(text, "", own.size ? span_of(&own) : messages, SHOWN_LINES);
    text_free(&own);
}
