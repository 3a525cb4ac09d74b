/* Recognises faults in how answers are printed, whatever the problem. */
#include "evidence.h"

#include <ctype.h>
#include <stdio.h>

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

static int is_not_space(int byte)
{
    return !isspace(byte);
}

static int is_letter_or_number(int byte)
{
    return isalnum(byte) || byte == '-';
}

static int next_kept(Span *rest, int (*kept)(int))
{
    while (rest->size) {
        const int byte = (unsigned char)*rest->bytes;
        *rest = (Span){rest->bytes + 1, rest->size - 1};
        if (kept(byte)) return byte;
    }
    return EOF;
}

static bool same_but_for(Span expected, Span output, int (*kept)(int), bool any_case)
{
    while (expected.size || output.size) {
        const int wanted = next_kept(&expected, kept), got = next_kept(&output, kept);
        if (any_case ? tolower(wanted) != tolower(got) : wanted != got) return false;
    }
    return true;
}

/* The last whole lines are all the same. */
static bool repeats_one_line(Span output)
{
    enum { ENOUGH = 1000 };
    Span line, repeated = span("");
    size_t times = 0;
    while (next_line(&output, &line) && output.size) {
        times = span_equal(line, repeated) ? times + 1 : 1;
        repeated = line;
    }
    return times >= ENOUGH;
}

/* Every expected line is a line of the output or, if `labelled`, ends one; in order. */
static bool holds_every_answer(Span expected, Span output, bool labelled)
{
    Span wanted, got;
    while (next_line(&expected, &wanted)) {
        do {
            if (!next_line(&output, &got)) return false;
            if (labelled && got.size > wanted.size)
                got = (Span){got.bytes + got.size - wanted.size, wanted.size};
        } while (!span_equal(wanted, got));
    }
    return true;
}

static const char *sorted_lines(Span text)
{
    Strings lines = {0};
    for (Span line; next_line(&text, &line);) strings_add(&lines, string_of(line));
    strings_sort(&lines);
    return strings_join(lines, "\n");
}

static bool has_the_same_lines(Span expected, Span output)
{
    enum { MOST_BYTES = 1 << 16 };
    return expected.size < MOST_BYTES && output.size < MOST_BYTES &&
           equal(sorted_lines(expected), sorted_lines(output));
}

/* 2.50 gives 2.5, and 2.0 gives 2. */
static Span without_last_zeros(Span number)
{
    if (!span_contains(number, ".") || !isdigit((unsigned char)number.bytes[number.size - 1]))
        return number;
    while (number.bytes[number.size - 1] == '0') number.size--;
    number.size -= number.bytes[number.size - 1] == '.';
    return number;
}

static bool same_but_for_last_zeros(Span expected, Span output)
{
    while (expected.size || output.size)
        if (!span_equal(without_last_zeros(next_word(&expected)),
                        without_last_zeros(next_word(&output))))
            return false;
    return true;
}

static PrintingFault foreign_character(bool is_cause)
{
    return (PrintingFault){
        _("The output has a character outside ASCII"),
        _("Look for a message, or for full-width punctuation from an input method."), is_cause};
}

/* The answers are all there, in another form. */
static PrintingFault fault_in_form(Span expected, Span output, Span got)
{
    if (same_but_for(expected, output, is_not_space, false)) {
        if (count_lines(output) == 1 && count_lines(expected) > 1)
            return (PrintingFault){_("All the answers are on one line"),
                                   _("End each answer with a newline."), true};
        return (PrintingFault){
            _("The spaces or line breaks are wrong"),
            _("The output is right apart from them. Lay it out exactly as the sample does."), true};
    }
    if (same_but_for_last_zeros(expected, output))
        return (PrintingFault){
            _("The number of digits after the point is wrong"),
            _("The values are right. Print as many digits as the statement asks for, even zeros."),
            true};
    if (same_but_for(expected, output, is_not_space, true))
        return (PrintingFault){
            _("The answers are in the wrong letter case"),
            _("Upper and lower case differ: spell each answer exactly as the statement does."),
            true};
    if (!span_is_ascii(got) && span_is_ascii(expected) && !is_prose((Span){got.bytes, 1}) &&
        same_but_for(expected, output, is_letter_or_number, false))
        return foreign_character(true);
    if (same_but_for(expected, output, is_letter_or_number, false) && !is_prose(got))
        return (PrintingFault){
            _("The punctuation is wrong"),
            _("The letters and numbers are right. Print exactly the signs that the "
              "sample has, and no others."),
            true};
    if (same_but_for(expected, output, is_letter_or_number, true) && !is_prose(got))
        return (PrintingFault){
            _("An answer is spelt differently"),
            _("It is right apart from capitals and punctuation. Copy it from the statement."),
            true};
    return (PrintingFault){0};
}

/* There are too few lines, or too many. */
static PrintingFault fault_in_extent(const Inquiry *inquiry, Span expected, Span output,
                                     size_t line)
{
    const size_t answers = count_lines(expected), printed = count_lines(output);
    const Span wanted = line_at(expected, line), got = line_at(output, line);
    const bool has_sentinel = inquiry->shape && inquiry->shape->framing == UNTIL_SENTINEL;
    if (line > printed && inquiry->cases.count == 2 &&
        has_a_line_a_case(inquiry, &inquiry->failure, 2) && printed == 1)
        return (PrintingFault){
            _("Only the first case is answered"),
            _("Check that a loop goes on to the next case, and that the first is read "
              "exactly to its end."),
            false};
    if (line == 1 && is_prose(got) && !is_prose(wanted) &&
        holds_every_answer(expected, output, true))
        return (PrintingFault){
            _("A prompt or a label is printed"),
            _("The judge compares all that is printed, so print the answers and nothing else."),
            true};
    if (answers && line > answers && is_prose(got))
        return (PrintingFault){
            _("A message follows the last answer"),
            _("Nobody reads it or presses a key: print the answers and nothing else."), true};
    if (line > answers && printed == answers + 1 && inquiry->shape &&
        inquiry->shape->framing >= UNTIL_SENTINEL)
        return (PrintingFault){
            _("One answer too many follows the right ones"),
            has_sentinel
                ? _("Check that the line that ends the input gets no answer, and that no case gets "
                    "two.")
                : _("Check that the end of the file gets no answer, and that no case gets two."),
            false};
    if (printed > answers && holds_every_answer(expected, output, false))
        return (PrintingFault){
            _("Extra lines are printed"),
            _("The right answers are among them. Look for debug output, or for a print "
              "that runs more than once."),
            false};
    if (printed == answers && mixes_streams(&inquiry->program->source) &&
        has_the_same_lines(expected, output))
        return (PrintingFault){_("The lines are in the wrong order"),
                               _("Every line is there. After sync_with_stdio(false), cout is no "
                                 "longer in step with printf and puts: use only one of them."),
                               true};
    if (span_needs_utf8(got) && span_is_ascii(expected)) return foreign_character(false);
    if (has_a_line_a_case(inquiry, &inquiry->failure, inquiry->cases.count))
        return (PrintingFault){0};
    if (printed + 1 == answers && holds_every_answer(output, expected, false))
        return (PrintingFault){
            _("One line of the answer is missing"),
            format(_("The output is right apart from the line %s."), quoted(wanted)), false};
    if (printed == answers && inquiry->cases.count <= 1 && has_the_same_lines(expected, output))
        return (PrintingFault){
            _("The lines are in the wrong order"),
            _("Every line is there. Check the order that the statement asks for, and "
              "whether they are printed backwards."),
            false};
    return (PrintingFault){0};
}

PrintingFault printing_fault_of(const Inquiry *inquiry)
{
    const Trial *const failure = &inquiry->failure;
    const Span expected = span_of(&failure->expected), output = span_of(&failure->result.output);
    if (failure->result.verdict == RE && failure->result.exit_status > 0 &&
        has_void_main(&inquiry->program->source))
        return (PrintingFault){_("main does not return int"),
                               _("The exit status of void main is left to chance, and any but 0 is "
                                 "a runtime error. Write int main, and return 0."),
                               !first_difference(expected, output, inquiry->problem->tolerance)};
    if (failure->result.verdict == OLE && repeats_one_line(output))
        return (PrintingFault){
            _("One answer is printed for ever"),
            _("Look for a loop that has stopped reading: a continue that skips the "
              "read, or a read that fails."),
            false};
    if (failure->result.verdict == OLE && expected.size &&
        first_difference(expected, output, inquiry->problem->tolerance) > count_lines(expected))
        return (PrintingFault){_("The program goes on printing after the last answer"),
                               _("The answers before that are right. Check the condition that ends "
                                 "its loop at the end of the input."),
                               false};
    if (!is_mismatch(failure->result.verdict)) return (PrintingFault){0};
    if (!output.size && never_flushes(&inquiry->program->source))
        return (PrintingFault){
            _("Nothing is printed"),
            _("The program makes a PrintWriter or BufferedWriter, and never calls its "
              "flush or close."),
            false};
    if (!output.size)
        return (PrintingFault){_("Nothing is printed"),
                               _("On this input the program ends without printing anything."),
                               false};
    /* A checker may accept other answers, but being nearly the reference's still says much. */
    const size_t line = first_difference(expected, output, inquiry->problem->tolerance);
    if (!line) return (PrintingFault){0};
    const PrintingFault form = fault_in_form(expected, output, line_at(output, line));
    return form.topic ? form : fault_in_extent(inquiry, expected, output, line);
}
