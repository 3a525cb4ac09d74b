/* What the source says about how a program reads and prints: its files, its buffers and the
 * encoding of its text. */
#include "evidence.h"

#include <stdlib.h>

/* The statement freopen("NAME", "r", stdin), directly in the body of main. */
static bool replaces_input(Tokens tokens, size_t at)
{
    if (!token_is(tokens, at, "freopen") || !token_is(tokens, at + 6, "stdin") ||
        !token_is_one_of(tokens, at - 1, "; { }"))
        return false;
    for (int depth = 0; at > 0 && depth >= 0; at--)
        depth += token_is(tokens, at - 1, "}") - token_is(tokens, at - 1, "{");
    while (at > 0 && !token_is(tokens, at, "(")) at--;
    return token_is(tokens, at - 1, "main");
}

/* A call that opens a file by name, outside any #if. */
static size_t file_opening_line(Span code, Syntax syntax, bool only_input)
{
    static const char OPENERS[] = "freopen fopen open File FileReader FileInputStream FileWriter "
                                  "FileOutputStream ifstream ofstream";
    const Tokens tokens = tokenize(code, syntax);
    size_t line = 0;
    int conditions = 0;
    for (size_t at = 0; at < tokens.count && !line; at++) {
        const Token token = tokens.items[at];
        if (token.kind == DIRECTIVE_TOKEN)
            conditions += span_contains(token.text, "#if") - span_contains(token.text, "#endif");
        const size_t name = at + 2 + !token_is(tokens, at + 1, "(");
        if (!conditions && (!only_input || replaces_input(tokens, at)) &&
            token_is_one_of(tokens, at, OPENERS) && token_is(tokens, name - 1, "(") &&
            name < tokens.count && tokens.items[name].kind == QUOTED_TOKEN &&
            !span_contains(tokens.items[name].text, "/dev/"))
            line = token.line;
    }
    free(tokens.items);
    return line;
}

/* It prints just what it prints when it is given no input. */
static bool ignores_input(const Inquiry *inquiry)
{
    Launch launch = inquiry->program->launch;
    launch.limits.time_ms = quick_ms(inquiry);
    Result unfed = run(&launch, span(""));
    const bool same = span_equal(span_of(&unfed.output), span_of(&inquiry->failure.result.output));
    result_free(&unfed);
    return same;
}

bool find_file_use(Inquiry *inquiry)
{
    const Source *const source = &inquiry->program->source;
    const Result *const result = &inquiry->failure.result;
    const bool answers = result->output.size && result->verdict != OLE;
    for (size_t file = 0; file < source->count; file++) {
        const size_t line = file_opening_line(span_of(&source->files[file].code),
                                              source->language->syntax, answers);
        if (!line || (answers && !ignores_input(inquiry))) continue;
        add_finding_at(
            inquiry, file, line, _("The program opens a file"),
            format(_("The judge uses standard input and output, and has no such file. See %s:%zu."),
                   escaped(source->files[file].name), line));
        return true;
    }
    return false;
}

bool find_foreign_text(Inquiry *inquiry)
{
    const Program *const program = inquiry->program;
    const Trial *const failure = &inquiry->failure;
    const Span expected = span_of(&failure->expected);
    const size_t wrong =
        first_difference(expected, span_of(&failure->result.output), inquiry->problem->tolerance);
    if (!is_mismatch(failure->result.verdict) || !span_needs_utf8(line_at(expected, wrong)))
        return false;
    for (size_t file = 0; file < program->source.count; file++) {
        const Place place = {file, program->source.files[file].foreign_line};
        if (!place.line) continue;
        add_finding_at(inquiry, file, place.line, _("The source is not saved as UTF-8"),
                       format(_("The expected answer is UTF-8, and the text at %s is not (GBK, "
                                "perhaps). Save the file as UTF-8."),
                              place_name(program, place)));
        return true;
    }
    return false;
}

/* After sync_with_stdio(false), cout and printf each keep what they print, and send it apart. */
bool mixes_streams(const Source *source)
{
    const Tokens tokens =
        tokenize(source->count ? span_of(&source->files[0].code) : span(""), CPP_SYNTAX);
    bool unsynced = false, streams = false, prints = false;
    for (size_t at = 0; at < tokens.count; at++) {
        unsynced |=
            token_is(tokens, at, "sync_with_stdio") && token_is_one_of(tokens, at + 2, "false 0");
        streams |= token_is(tokens, at, "cout") && token_is(tokens, at + 1, "<<");
        prints |= token_is_one_of(tokens, at, "printf puts putchar");
    }
    free(tokens.items);
    return unsynced && streams && prints;
}

/* Java's writers keep what is printed until they are told to send it. */
bool never_flushes(const Source *source)
{
    const Span code = source->count == 1 ? span_of(&source->files[0].code) : span("");
    return (span_contains(code, "new PrintWriter") || span_contains(code, "new BufferedWriter")) &&
           !span_contains(code, "flush") && !span_contains(code, "close");
}
