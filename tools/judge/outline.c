/* Reads from a file's tokens whether it is a program, and how it is tied to other files. */
#include "gather.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OUTLINED_NAMES = 1000 };

static void note_name(Strings *names, Span name)
{
    if (names->count == MOST_OUTLINED_NAMES) return;
    for (size_t i = 0; i < names->count; i++)
        if (span_is(name, names->items[i])) return;
    strings_add(names, string_of(name));
}

/* The index after the bracket that closes the one at `at`. */
static size_t past_brackets(Tokens tokens, size_t at)
{
    for (long depth = 0; at < tokens.count;) {
        const char first = *tokens.items[at++].text.bytes;
        depth += (first == '(' || first == '{') - (first == ')' || first == '}');
        if (depth <= 0) break;
    }
    return at;
}

static size_t find_outside_brackets(Tokens tokens, size_t at, const char *list)
{
    while (at < tokens.count && !token_is_one_of(tokens, at, list)) at = past_brackets(tokens, at);
    return at;
}

/* Tells the brackets of `int f(Grid *g);` from those of `vector<int> v(N * N);`. */
static bool holds_parameters(Tokens tokens, size_t open, size_t end)
{
    for (size_t at = open + 1; at < end; at++) {
        const unsigned char *const word = (const unsigned char *)tokens.items[at].text.bytes;
        const bool is_type = tokens.items[at].text.size > 1 && isupper(word[0]) && islower(word[1]);
        if (is_type || token_is_one_of(tokens, at, "void char int long double bool FILE &") ||
            (token_is_word(tokens, at) && token_is_word(tokens, at + 1)))
            return true;
    }
    return end == open + 2;
}

/* Notes the function whose name is at `at`, and returns the index after it. */
static size_t outline_function(FileOutline *outline, Tokens tokens, size_t at, bool is_static)
{
    const size_t after = past_brackets(tokens, at + 1);
    const size_t end = find_outside_brackets(tokens, after, "{ ; =");
    if (token_is(tokens, end, "{") && !is_static)
        note_name(&outline->defined, tokens.items[at].text);
    if (token_is(tokens, end, ";") && !is_static && holds_parameters(tokens, at + 1, after))
        note_name(&outline->declared, tokens.items[at].text);
    return past_brackets(tokens, end);
}

static void outline_include(FileOutline *outline, Span directive)
{
    const Span own = included_name(directive, '"'), bracketed = included_name(directive, '<');
    if (own.size) note_name(&outline->wanted, own);
    if (span_contains(bracketed, ".h")) note_name(&outline->bracketed, bracketed);
}

static void outline_c(FileOutline *outline, Tokens tokens)
{
    for (size_t at = 0; at < tokens.count; at++) {
        if (tokens.items[at].kind == DIRECTIVE_TOKEN)
            outline_include(outline, tokens.items[at].text);
        if (token_is(tokens, at + 1, "(") && token_is_one_of(tokens, at, "main _tmain wmain"))
            outline->is_program = true;
    }
    bool is_extern = false, is_static = false;
    for (size_t at = 0; at < tokens.count;) {
        if (token_is_word(tokens, at) && token_is(tokens, at + 1, "(")) {
            at = outline_function(outline, tokens, at, is_static);
            is_extern = is_static = false;
            continue;
        }
        if (token_is_one_of(tokens, at, "; {")) is_extern = is_static = false;
        is_extern |= token_is(tokens, at, "extern");
        is_static |= token_is(tokens, at, "static");
        if (token_is_word(tokens, at) && !is_static && token_is_one_of(tokens, at + 1, "; , [ ="))
            note_name(is_extern ? &outline->declared : &outline->defined, tokens.items[at].text);
        at = token_is(tokens, at, "=") ? find_outside_brackets(tokens, at, "; ,") : at + 1;
    }
}

static void outline_java(FileOutline *outline, Tokens tokens)
{
    for (size_t at = 0; at < tokens.count; at++) {
        if (!token_is_word(tokens, at)) continue;
        const Span word = tokens.items[at].text;
        if (token_is(tokens, at - 1, "void") && span_is(word, "main")) outline->is_program = true;
        if (token_is(tokens, at - 1, "package")) {
            Strings steps = strings_of(string_of(word), NULL);
            while (token_is(tokens, at + 1, ".") && token_is_word(tokens, at + 2))
                strings_add(&steps, string_of(tokens.items[at += 2].text));
            outline->package = strings_join(steps, "/");
        } else if (token_is_one_of(tokens, at - 1, "class interface enum record")) {
            note_name(&outline->defined, word);
        } else if (isupper((unsigned char)*word.bytes) || token_is(tokens, at - 1, "new") ||
                   token_is(tokens, at + 1, ".")) {
            note_name(&outline->wanted, word);
        }
    }
}

/* Notes the modules that a dotted name passes through, as a/b; returns the index after it. */
static size_t outline_module(FileOutline *outline, Tokens tokens, size_t at, Text *path)
{
    for (; token_is_one_of(tokens, at, ". ..."); at++)
        text_add(path, span(path->size ? "../" : "./"));
    while (token_is_word(tokens, at) && !token_is(tokens, at, "import")) {
        text_add(path, tokens.items[at++].text);
        note_name(&outline->wanted, span_of(path));
        text_put(path, '/');
        if (!token_is(tokens, at, ".")) break;
        at++;
    }
    return at;
}

static size_t outline_import(FileOutline *outline, Tokens tokens, size_t at)
{
    Text path = {0};
    if (token_is(tokens, at, "from")) at = outline_module(outline, tokens, at + 1, &path);
    const size_t package = path.size;
    for (bool more = token_is(tokens, at, "import"); more; more = token_is(tokens, at, ",")) {
        path.size = package;
        at = outline_module(outline, tokens, at + 1 + token_is(tokens, at + 1, "("), &path);
        if (token_is(tokens, at, "as")) at += 2;
    }
    text_free(&path);
    return at;
}

static bool reads_or_prints(Tokens tokens, size_t at)
{
    return (token_is(tokens, at + 1, "(") &&
            token_is_one_of(tokens, at, "input print open read readline readlines write")) ||
           (token_is(tokens, at, "stdin") && !token_is(tokens, at + 1, "."));
}

/* A Python file is a program if running it does more than define things. */
static void outline_python(FileOutline *outline, Tokens tokens, Span code)
{
    bool in_definition = false, communicates = false, calls_itself = false;
    for (size_t at = 0; at < tokens.count; at++)
        if (token_is_one_of(tokens, at - 1, "def class"))
            note_name(&outline->defined, tokens.items[at].text);
    for (size_t at = 0; at < tokens.count; at++) {
        const Span text = tokens.items[at].text;
        if (token_is_one_of(tokens, at, "import from")) {
            at = outline_import(outline, tokens, at) - 1;
            continue;
        }
        if (!token_is_word(tokens, at)) continue;
        if (text.bytes == code.bytes || text.bytes[-1] == '\n') {
            in_definition = token_is_one_of(tokens, at, "def class async");
            const size_t called = token_is(tokens, at + 1, ".") ? at + 2 : at;
            if (token_is(tokens, called + 1, "(") && !span_is(text, "sys"))
                outline->is_program = true;
        }
        communicates |= reads_or_prints(tokens, at);
        if (in_definition || token_is(tokens, at - 1, "@")) continue;
        if (reads_or_prints(tokens, at) || span_is(text, "__name__")) outline->is_program = true;
        for (size_t i = 0; i < outline->defined.count; i++)
            calls_itself |= span_is(text, outline->defined.items[i]);
    }
    if (communicates && calls_itself) outline->is_program = true;
}

static bool is_utf16(Span bytes)
{
    return span_take(&bytes, "\xFF\xFE") || span_take(&bytes, "\xFE\xFF");
}

FileOutline outline_code(Span code, Syntax syntax)
{
    FileOutline outline = {.is_program = syntax == OTHER_SYNTAX || is_utf16(code)};
    span_take(&code, "\xEF\xBB\xBF");
    const Tokens tokens = tokenize(code, syntax);
    if (syntax == C_SYNTAX || syntax == CPP_SYNTAX) outline_c(&outline, tokens);
    if (syntax == JAVA_SYNTAX) outline_java(&outline, tokens);
    if (syntax == PYTHON_SYNTAX) outline_python(&outline, tokens, code);
    free(tokens.items);
    return outline;
}
