/* From a run to a verdict on its answers. */
#include "run.h"

/* Java, Python and C++ end with a plain exit status or abort, and say why on standard error. */
static const struct {
    const char *sign;
    Verdict verdict;
    const char *cause;
} LAST_WORDS[] = {
    {"\nMemoryError", MLE, "ran out of memory"},
    {"java.lang.OutOfMemoryError", MLE, "ran out of memory"},
    {"std::bad_alloc", MLE, "ran out of memory"},
    {"StackOverflowError", RE, "stack overflow"},
    {"RecursionError", RE, "stack overflow; see sys.setrecursionlimit"},
    {"EOFError", RE, "read past the end of the input"},
    {"NoSuchElementException", RE, "read past the end of the input, or of a collection"},
    {"ZeroDivisionError", RE, "division by zero"},
    {"ArithmeticException: / by zero", RE, "division by zero"},
    {"IndexOutOfBoundsException", RE, "index out of range"},
    {"IndexError", RE, "index out of range"},
};

static void heed_last_words(Result *result)
{
    for (size_t i = 0; i < COUNT(LAST_WORDS); i++) {
        if (!span_contains(span_of(&result->errors), LAST_WORDS[i].sign)) continue;
        Text cause = {0};
        text_printf(&cause, "%s (%s)", LAST_WORDS[i].cause, text_string(&result->cause));
        text_free(&result->cause);
        result->cause = cause;
        result->verdict = LAST_WORDS[i].verdict;
        return;
    }
}

Result judge(const Program *program, Span input, Span expected)
{
    Program limited = *program;
    limited.output_limit += 2 * expected.size;
    Result result = run(&limited, input);
    if (result.verdict == AC) result.verdict = compare(expected, span_of(&result.output));
    if (result.verdict != RE) return result;
    /* Dropping standard error keeps debug text cheap, so it takes a second run to see it. */
    limited.errors = ERRORS_KEPT;
    Result again = run(&limited, input);
    text_add(&result.errors, span_of(&again.errors));
    result_free(&again);
    heed_last_words(&result);
    return result;
}
