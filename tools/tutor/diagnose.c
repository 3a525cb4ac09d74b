/* From a failing test to a small failing input and the reason for its answer. */
#include "tutor.h"

#include <stdio.h>
#include <string.h>

/* Adds what was expected of one case, and what happened instead. */
static void add_outcome(Text *text, const Trial *trial, size_t index)
{
    const Span expected = span_of(&trial->expected), output = span_of(&trial->result.output);
    const size_t line = is_mismatch(trial->result.verdict) ? trial->line : index + 1;
    text_add(text, span("expected "));
    text_answer(text, line_at(expected, line));
    if (line > count_lines(expected)) text_add(text, span(" after the last answer"));
    text_add(text, span(", got "));
    if (is_mismatch(trial->result.verdict))
        text_answer(text, line_at(output, line));
    else
        text_printf(text, "%s: %s", verdict_code(trial->result.verdict),
                    text_string(&trial->result.cause));
    text_put(text, '\n');
}

/* A short run of cases around the failing one that fails too: it alone if possible. Empty if the
 * failure does not come back. */
static Cases isolate(const Program *program, const Cases *cases, size_t failing, Trial *trial)
{
    for (size_t reach = 0;; reach = 4 * reach + 1) {
        const size_t first = reach < failing ? failing - reach : 0;
        const size_t end = failing + reach < cases->count ? failing + reach + 1 : cases->count;
        const Cases around = some_of(cases, first, end - first);
        Cases kept = {0};
        *trial = try_cases(program, &around);
        for (size_t i = 0; trial->result.verdict != AC && i < around.count; i++)
            cases_add(&kept, case_copy(&around.items[i]));
        if (!kept.count) trial_free(trial);
        if (kept.count || around.count == cases->count) return kept;
    }
}

static const char *broken_promise(const Cases *cases)
{
    const char *broken = NULL;
    for (size_t i = 0; i < cases->count && !broken; i++) broken = problem.check(&cases->items[i]);
    return broken;
}

static void add_input(Text *text, const Program *program, const Cases *cases, bool finished)
{
    enum { MOST_BYTES = 2000 };
    Text input = {0}, path = {0};
    cases_write(cases, &input);
    text_printf(&path, "%s/shrunk.in", program->work);
    text_save(path.bytes, span_of(&input));
    text_printf(text, "\n%s (%zu bytes)",
                finished ? "Shrunk to this input" : "The smallest failing input found in time",
                input.size);
    if (input.size > MOST_BYTES) {
        text_add(text, span(", which is too long to show; --save FILE writes it. It begins:\n\n"));
        text_quote(text, "", span_of(&input), 1);
    } else {
        text_printf(text, ":\n\n%s", input.bytes);
    }
    text_put(text, '\n');
    text_free(&input);
    text_free(&path);
}

static void add_state_left_over(Text *text, const Program *program, const Cases *cases,
                                size_t index)
{
    const Cases alone = some_of(cases, index, 1);
    Trial trial = try_cases(program, &alone);
    if (trial.result.verdict == AC && index == 1)
        text_add(
            text,
            span("Case 2 passes alone, fails after this case 1: what is left over from it?\n"));
    else if (trial.result.verdict == AC)
        text_printf(text,
                    "Case %zu passes alone, fails after the others: what is left over from them?\n",
                    index + 1);
    trial_free(&trial);
}

void report_failure(const Program *program, long patience_ms, const Cases *cases, size_t failing)
{
    Trial trial;
    Cases small = isolate(program, cases, failing, &trial);
    if (!small.count) {
        puts("The failure did not come back when the cases were run again, in the statement's "
             "layout.\n"
             "The program may rely on the file's spacing or sentinel, on unset memory, or on "
             "chance.");
        return;
    }
    const bool slow = ran_out(&trial);
    const bool finished = !slow && shrink(program, patience_ms, &small, &trial);
    const size_t index = slow ? small.count - 1 : first_failing_case(program, &small, &trial);
    const char *const broken = broken_promise(&small);
    Text text = {0};
    if (broken)
        text_printf(&text, "The statement promises %s, and this test does not keep to that.\n",
                    broken);
    add_input(&text, program, &small, finished);
    text_printf(&text, "Case %zu: ", index + 1);
    add_outcome(&text, &trial, index);
    const Span given = is_mismatch(trial.result.verdict)
                           ? line_at(span_of(&trial.result.output), index + 1)
                           : span("");
    const bool never_reached = trial.result.verdict == WA && !given.size;
    if (index > 0 && !never_reached) add_state_left_over(&text, program, &small, index);
    const bool only_printing =
        trial.result.verdict == PE || trial.line > small.count ||
        habit_of(trial.result.verdict, span_of(&trial.expected), span_of(&trial.result.output));
    if (!only_printing) {
        text_put(&text, '\n');
        problem.explain(&small.items[index], given, &text);
    }
    text_print(&text);
    trial_free(&trial);
    cases_free(&small);
}

void diagnose(const Program *program, const char *input_path, const char *answer_path,
              long patience_ms)
{
    Text input = text_load(input_path), solved = {0}, text = {0};
    Trial trial = try_input(program, span_of(&input), text_load(answer_path));
    Scanner scanner = scan_start(span_of(&input));
    Cases cases = cases_read(&scanner);
    cases_solve(&cases, &solved);
    const size_t disputed = first_difference(span_of(&solved), span_of(&trial.expected));
    const char *const slash = strrchr(input_path, '/');
    Text name = {0};
    text_escape(&name, span(slash ? slash + 1 : input_path), FILENAME_MAX);

    if (scanner.error.size || !cases.count) {
        printf("\n%s is not a valid input: %s\n", name.bytes,
               scanner.error.size ? scanner.error.bytes : "it has no cases");
    } else if (disputed) {
        text_answer(&text, line_at(span_of(&solved), disputed));
        printf("\nCheck the expected file of %s: for its line %zu the reference gives %s.\n",
               name.bytes, disputed, text.bytes);
    } else if (trial.result.verdict == AC) {
        puts("\nThe program passed this test when run again: it may rely on unset memory, or on "
             "chance.");
    } else {
        const size_t failing = first_failing_case(program, &cases, &trial);
        text_printf(&text, "\nFirst failure: %s, case %zu, line %zu: ", name.bytes, failing + 1,
                    cases.items[failing].line);
        add_outcome(&text, &trial, failing);
        text_print(&text);
        report_failure(program, patience_ms, &cases, failing);
    }
    text_free(&input);
    text_free(&solved);
    text_free(&text);
    text_free(&name);
    text_free(&scanner.error);
    trial_free(&trial);
    cases_free(&cases);
}
