/* Reads cases from a text with LF line ends. */
#include "kit.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static int peek(const Scanner *scanner)
{
    return scanner->rest.size && !scanner->error.size ? (unsigned char)*scanner->rest.bytes : EOF;
}

static void advance(Scanner *scanner)
{
    scanner->line += *scanner->rest.bytes == '\n';
    scanner->rest.bytes++;
    scanner->rest.size--;
}

static int skip_spaces(Scanner *scanner)
{
    while (peek(scanner) == ' ' || peek(scanner) == '\t') advance(scanner);
    return peek(scanner);
}

static void skip_blank_lines(Scanner *scanner)
{
    while (skip_spaces(scanner) == '\n') advance(scanner);
}

Scanner scan_start(Span input)
{
    Scanner scanner = {input, 1, {0}};
    skip_blank_lines(&scanner);
    return scanner;
}

void scan_fail(Scanner *scanner, const char *expected)
{
    if (scanner->error.size) return;
    if (peek(scanner) > 127) expected = "plain ASCII text";
    text_printf(&scanner->error, "line %zu: expected %s", scanner->line, expected);
}

int scan_number(Scanner *scanner, int least, int most, const char *what)
{
    const long long too_large = 1LL << 32;
    const bool negative = skip_spaces(scanner) == '-' && least < 0;
    if (negative) advance(scanner);
    long long value = isdigit(peek(scanner)) ? 0 : too_large;
    for (; isdigit(peek(scanner)) && value < too_large; advance(scanner))
        value = value * 10 + peek(scanner) - '0';
    if (negative) value = -value;
    if (value >= least && value <= most) return (int)value;
    Text expected = {0};
    text_printf(&expected, "%s, from %d to %d", what, least, most);
    scan_fail(scanner, expected.bytes);
    text_free(&expected);
    return least;
}

/* Stays on the line, so that an error found next still names it. */
static void require_line_end(Scanner *scanner, const char *expected)
{
    if (skip_spaces(scanner) != '\n' && peek(scanner) != EOF) scan_fail(scanner, expected);
}

void scan_line_end(Scanner *scanner)
{
    require_line_end(scanner, "the end of the line");
    skip_blank_lines(scanner);
}

void scan_grid(Scanner *scanner, Case *test, int rows, int cols, const char *alphabet)
{
    Text expected = {0};
    text_printf(&expected, "a row of %d cell%s, each one of %s", cols, plural(cols), alphabet);
    grid_fill(test, rows, cols, alphabet[0]);
    for (int row = 0; row < rows && !scanner->error.size; row++) {
        skip_blank_lines(scanner);
        for (int col = 0; col < cols && !scanner->error.size; col++) {
            const int cell = toupper(skip_spaces(scanner));
            if (cell > 0 && strchr(alphabet, cell)) {
                test->cells[row * cols + col] = (char)cell;
                advance(scanner);
            } else {
                scan_fail(scanner, expected.bytes);
            }
        }
        require_line_end(scanner, expected.bytes);
    }
    text_free(&expected);
}
