/* Runs a program on cases. */
#include "tutor.h"

#include <stdio.h>

Trial try_input(const Program *program, Span input, Text expected)
{
    const Result result = judge(program, input, span_of(&expected));
    return (Trial){result, expected, first_difference(span_of(&expected), span_of(&result.output))};
}

Trial try_cases(const Program *program, const Cases *cases)
{
    enum { FLOOD = 1 << 16 };
    Program watched = *program;
    watched.output_limit = FLOOD + 256 * cases->count;
    Text input = {0}, expected = {0};
    cases_write(cases, &input);
    cases_solve(cases, &expected);
    const Trial trial = try_input(&watched, span_of(&input), expected);
    text_free(&input);
    return trial;
}

bool ran_out(const Trial *trial)
{
    return trial->result.verdict == TLE || trial->result.verdict == MLE;
}

void trial_free(Trial *trial)
{
    result_free(&trial->result);
    text_free(&trial->expected);
}

Cases some_of(const Cases *cases, size_t first, size_t count)
{
    return (Cases){cases->items + first, count, 0};
}

size_t first_failing_case(const Program *program, const Cases *cases, const Trial *trial)
{
    const Verdict verdict = trial->result.verdict;
    if (is_mismatch(verdict)) return (trial->line < cases->count ? trial->line : cases->count) - 1;
    size_t passing = 0, failing = cases->count;
    while (failing - passing > 1) {
        /* Galloping from the front, since most crashes come early. */
        const size_t middle = (passing + failing) / 2,
                     count = 4 * passing + 1 < middle ? 4 * passing + 1 : middle;
        const Cases beginning = some_of(cases, 0, count);
        Trial again = try_cases(program, &beginning);
        *(again.result.verdict == verdict ? &failing : &passing) = count;
        trial_free(&again);
    }
    return failing - 1;
}

void show_progress(const char *line)
{
    enum { FIRST_MS = 1200, TERMINAL_MS = 200, LOG_MS = 2000 };
    static long due_ms;
    const bool terminal = errors_go_to_terminal();
    if (!due_ms) due_ms = now_ms() + (terminal ? TERMINAL_MS : FIRST_MS);
    if (*line && now_ms() < due_ms) return;
    due_ms = now_ms() + (terminal ? TERMINAL_MS : LOG_MS);
    fflush(stdout);
    if (terminal)
        fprintf(stderr, "\r\033[K%s", line);
    else if (*line)
        fprintf(stderr, "%s\n", line);
}
