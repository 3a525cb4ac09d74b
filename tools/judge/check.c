/* The one comparison of an output with the expected answer. */
#include "judge.h"

enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43, REASON_BYTES = 120 };

static Verdict checkers_verdict(CheckerStyle style, int status)
{
    if (style == ICPC_CHECKER)
        return status == ICPC_ACCEPTED ? AC : status == ICPC_REJECTED ? WA : RE;
    return status == 0 ? AC : status == 1 ? WA : status == 2 ? PE : RE;
}

/* Python and Java exit with 1 when they crash, which must not pass for "wrong answer". */
static bool crashed(Span errors)
{
    for (Span line; next_line(&errors, &line);)
        if (span_take(&line, "Traceback (most recent") ||
            span_take(&line, "Exception in thread \""))
            return true;
    return false;
}

static void give_file(Launch *launch, const char *name, Span bytes)
{
    const char *const path = format("%s/%s", launch->folder, name);
    write_new_file(path, bytes, path);
    strings_add(&launch->command, name);
}

/* The catalogue has the reasons of our own checker, which begin "case N: ". */
static const char *translated_reason(const char *reason)
{
    const Span rest = span_after(span(reason), ": ");
    if (!rest.bytes) return reason;
    return format("%s%s",
                  translate_printed(string_of((Span){reason, (size_t)(rest.bytes - reason)})),
                  translate_printed(rest.bytes));
}

static Verdict ask_checker(Problem *problem, Span input, Span expected, Span output,
                           const char **cause)
{
    const bool icpc = problem->checker_style == ICPC_CHECKER;
    Launch launch = checker_of(problem)->launch;
    launch.command = (Strings){0};
    strings_add_all(&launch.command, checker_of(problem)->launch.command);
    launch.errors = ERRORS_AS_OUTPUT;
    launch.disk_mb = 64 + (long)((input.size + expected.size + output.size) >> 20);
    make_folders(launch.folder = temporary_path());
    give_file(&launch, "input", input);
    if (!icpc) give_file(&launch, "output", output);
    give_file(&launch, "answer", expected);
    if (icpc) strings_add(&launch.command, "./");
    strings_add_all(&launch.command, problem->checker_flags);

    Result result = run(&launch, icpc ? output : span(""));
    const char *const message = format("%s/judgemessage.txt", launch.folder);
    Text said =
             file_info(message).kind == REGULAR_FILE ? text_read(message, REASON_BYTES) : (Text){0},
         reason = {0};
    text_add(&said, span_of(&result.output));
    remove_tree(launch.folder);
    const Verdict verdict = result.verdict == NOT_RUN
                                ? NOT_RUN
                                : checkers_verdict(problem->checker_style, result.exit_status);
    if (verdict != AC)
        require_whole(checker_of(problem)); /* Python without its file exits with 2 */
    const Span lines = span_trim(span_of(&said));
    if (verdict == RE || (verdict == WA && crashed(lines)))
        fault(
            _("the checker %s has failed (%s): %s"), problem->checker, result.cause,
            string_of(line_at(lines, span_contains(lines, "Traceback") ? count_lines(lines) : 1)));
    text_escape(&reason, line_at(lines, 1), REASON_BYTES);
    *cause = verdict == AC ? ""
             : reason.size ? translated_reason(reason.bytes)
                           : _("the checker rejects the output");
    text_free(&said);
    result_free(&result);
    return verdict;
}

Verdict check_output(Problem *problem, Span input, Span expected, Span output, const char **cause)
{
    if (problem->checker) return ask_checker(problem, input, expected, output, cause);
    const Verdict verdict = compare(expected, output, problem->tolerance);
    *cause = "";
    if (verdict == AC) return AC;
    const size_t line = first_difference(expected, output, problem->tolerance);
    const Span wanted = line_at(expected, line), got = line_at(output, line);
    if (!span_is_utf8(wanted) && span_needs_utf8(got))
        fault(_("the program prints UTF-8, and the expected answer %s is not UTF-8 (GBK, perhaps): "
                "save the expected files as UTF-8"),
              quoted(wanted));
    *cause = format(_("output line %zu: %s"), line, expected_and_got(wanted, got));
    return verdict;
}
