#include "verdict.h"

#include <ctype.h>

const char *verdict_code(Verdict verdict)
{
    static const char *const CODES[] = {"AC", "WA", "PE", "TLE", "MLE", "OLE", "RE"};
    return CODES[verdict];
}

bool is_mismatch(Verdict verdict)
{
    return verdict == WA || verdict == PE;
}

size_t first_difference(Span expected, Span output)
{
    if (span_equal(expected, output)) return 0;
    for (size_t number = 1; expected.size || output.size; number++) {
        Span wanted, got;
        next_line(&expected, &wanted);
        next_line(&output, &got);
        if (!span_equal(wanted, got)) return number;
    }
    return 0;
}

Span next_word(Span *rest)
{
    size_t begin = 0;
    while (begin < rest->size && isspace((unsigned char)rest->bytes[begin])) begin++;
    size_t end = begin;
    while (end < rest->size && !isspace((unsigned char)rest->bytes[end])) end++;
    const Span word = {rest->bytes + begin, end - begin};
    *rest = (Span){rest->bytes + end, rest->size - end};
    return word;
}

Verdict compare(Span expected, Span output)
{
    if (!first_difference(expected, output)) return AC;
    while (expected.size || output.size)
        if (!span_equal(next_word(&expected), next_word(&output))) return WA;
    return PE;
}

Span line_at(Span text, size_t number)
{
    Span line = span("");
    while (number-- > 0 && next_line(&text, &line)) continue;
    return line;
}

void text_answer(Text *text, Span line)
{
    enum { WIDTH = 40 };
    if (line.size == 0) {
        text_add(text, span("nothing"));
        return;
    }
    text_put(text, '"');
    text_escape(text, line, WIDTH);
    text_put(text, '"');
}
