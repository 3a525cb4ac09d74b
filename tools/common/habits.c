/* Recognises right answers that are spoilt by what is printed around them. */
#include "verdict.h"

#include <ctype.h>

/* Written for a person: it asks, labels, is not ASCII, or has three words or more. */
static bool is_prose(Span line)
{
    int words = 0;
    for (size_t at = 0; at < line.size; at++) {
        const unsigned char byte = (unsigned char)line.bytes[at];
        if (byte == ':' || byte == '?' || byte >= 0x80) return true;
        words += isalpha(byte) && (at == 0 || line.bytes[at - 1] == ' ');
    }
    return words >= 3;
}

static bool same_but_for_case(Span expected, Span output)
{
    while (expected.size || output.size) {
        const Span wanted = next_word(&expected), got = next_word(&output);
        if (wanted.size != got.size) return false;
        for (size_t at = 0; at < got.size; at++)
            if (tolower((unsigned char)wanted.bytes[at]) != tolower((unsigned char)got.bytes[at]))
                return false;
    }
    return true;
}

/* Every expected line ends some line of the output, in order. */
static bool holds_every_answer(Span expected, Span output)
{
    Span wanted, got;
    while (next_line(&expected, &wanted)) {
        do {
            if (!next_line(&output, &got)) return false;
        } while (got.size < wanted.size ||
                 !span_equal(wanted, (Span){got.bytes + got.size - wanted.size, wanted.size}));
    }
    return true;
}

const char *habit_of(Span expected, Span output)
{
    const size_t line = first_difference(expected, output), answers = count_lines(expected);
    const Span got = line_at(output, line);
    if (same_but_for_case(expected, output)) return "letter-case";
    if (line == 2 && count_lines(output) == 1) return "first-case-only";
    if (line == 1 && is_prose(got) && !is_prose(line_at(expected, 1)) &&
        holds_every_answer(expected, output))
        return "prompt";
    if (answers && line > answers && is_prose(got)) return "closing-words";
    return NULL;
}
