/* The judge's hands. PROGRAM stands for the arguments that program_from takes.
 *
 *   runner test all|until-failure JOBS LIST NOTES PROGRAM
 *                                 a record a test; LIST holds input and answer paths
 *   runner output INPUT PROGRAM   what the program prints
 *   runner events INPUT PROGRAM   what it says on standard error
 *   runner errors INPUT PROGRAM   the same, escaped
 *   runner source FILE COPY       a source made ready to compile, or why it is none
 *   runner same FILE FILE         whether the judge would take one for the other
 *   runner tidy FILE              a text file with LF line ends and no byte-order mark
 *   runner xml FILE               the same as the text of an XML element
 *   runner quote                  standard input, escaped
 *   runner gaps FOLDER...         what confinement lacks here, if anything
 *   runner processors
 */
#include "runner.h"

#include <stdio.h>
#include <string.h>

/* Prints one stream of one run; a failure adds its verdict and cause on standard error. */
static int once(const char *stream, char *const *arguments)
{
    enum { MOST_ERRORS = 2 << 20 };
    Program program = program_from(arguments + 1);
    if (strcmp(stream, "output") != 0) {
        program.errors = ERRORS_AS_OUTPUT;
        program.output_limit = MOST_ERRORS;
    }
    Text input = text_load(arguments[0]);
    Result result = run(&program, span_of(&input));
    Text quoted = {0};
    const bool escaped = strcmp(stream, "errors") == 0;
    if (escaped) text_quote(&quoted, "", span_of(&result.output), (size_t)-1);
    text_print(escaped ? &quoted : &result.output);
    const Verdict verdict = result.verdict;
    if (verdict != AC)
        fprintf(stderr, "%s %s\n", verdict_code(verdict), text_string(&result.cause));
    result_free(&result);
    text_free(&input);
    return verdict == AC ? EXIT_ACCEPTED : EXIT_REJECTED;
}

static int same(const char *first_path, const char *second_path)
{
    Text first = text_load(first_path), second = text_load(second_path);
    const bool differ = first_difference(span_of(&first), span_of(&second));
    text_free(&first);
    text_free(&second);
    return differ ? EXIT_REJECTED : EXIT_ACCEPTED;
}

static void add_xml(Text *xml, const char *path)
{
    Text text = text_load(path);
    if (!span_is_utf8_text(span_of(&text)))
        fault("%s has control bytes or is not UTF-8 (GBK, perhaps): save it as UTF-8", path);
    text_html(xml, span_of(&text));
    text_free(&text);
}

int main(int count, char **arguments)
{
    (void)count;
    char *const *const operand = arguments + 2;
    if (is_command(arguments, "test", 4)) return run_tests(operand);
    if (is_command(arguments, "output", 1) || is_command(arguments, "events", 1) ||
        is_command(arguments, "errors", 1))
        return once(arguments[1], operand);
    if (is_command(arguments, "source", 2)) return copy_source(operand[0], operand[1]);
    if (is_command(arguments, "same", 2)) return same(operand[0], operand[1]);
    Text text = {0};
    if (is_command(arguments, "tidy", 1)) {
        text = text_load(operand[0]);
    } else if (is_command(arguments, "xml", 1)) {
        add_xml(&text, operand[0]);
    } else if (is_command(arguments, "quote", 0)) {
        Text raw = text_read("-", (size_t)-1);
        text_unify_line_ends(&raw);
        text_quote(&text, "", span_of(&raw), (size_t)-1);
        text_free(&raw);
    } else if (is_command(arguments, "gaps", 0)) {
        list_confinement_gaps(&text, operand);
    } else if (is_command(arguments, "processors", 0)) {
        text_printf(&text, "%ld\n", processor_count());
    } else {
        fault("runner: unknown command");
    }
    text_print(&text);
    return EXIT_ACCEPTED;
}
