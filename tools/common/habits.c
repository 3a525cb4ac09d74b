/* Recognises faults in how answers are printed, whatever the problem. */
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

static bool is_ascii(Span text)
{
    for (size_t at = 0; at < text.size; at++)
        if ((unsigned char)text.bytes[at] >= 0x80) return false;
    return true;
}

static int next_visible(Span *rest)
{
    while (rest->size) {
        const int byte = (unsigned char)*rest->bytes;
        *rest = (Span){rest->bytes + 1, rest->size - 1};
        if (!isspace(byte)) return byte;
    }
    return 0;
}

static bool same_but_for_spacing(Span expected, Span output, bool or_case)
{
    while (expected.size || output.size) {
        const int wanted = next_visible(&expected), got = next_visible(&output);
        if (or_case ? tolower(wanted) != tolower(got) : wanted != got) return false;
    }
    return true;
}

/* The last whole lines are all one of the expected answers. */
static bool repeats_one_answer(Span expected, Span output)
{
    enum { ENOUGH = 1000 };
    Span line, repeated = span("");
    size_t times = 0;
    while (next_line(&output, &line) && output.size) {
        times = span_equal(line, repeated) ? times + 1 : 1;
        repeated = line;
    }
    while (times >= ENOUGH && next_line(&expected, &line))
        if (span_equal(line, repeated)) return true;
    return false;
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

const char *habit_of(Verdict verdict, Span expected, Span output)
{
    if (verdict == OLE && repeats_one_answer(expected, output)) return "endless";
    if (!is_mismatch(verdict)) return NULL;
    const size_t line = first_difference(expected, output), answers = count_lines(expected),
                 printed = count_lines(output);
    const Span wanted = line_at(expected, line), got = line_at(output, line);
    if (printed == 0) return "silent";
    if (same_but_for_spacing(expected, output, false))
        return printed == 1 && answers > 1 ? "one-line" : NULL;
    if (same_but_for_spacing(expected, output, true)) return "letter-case";
    if (line == 2 && printed == 1) return "first-case-only";
    if (line == 1 && is_prose(got) && !is_prose(wanted) && holds_every_answer(expected, output))
        return "prompt";
    if (answers && line > answers && is_prose(got)) return "closing-words";
    if (answers > 1 && line > answers && printed == answers + 1) return "one-too-many";
    return is_ascii(expected) && !is_ascii(got) ? "not-ascii" : NULL;
}
