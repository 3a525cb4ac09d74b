/* Edits of macros. Each costs a build, so only those that can change a value are proposed. */
#include "repair.h"

#include <stdlib.h>

/* A formula: it has an operator, and is neither a statement nor a type. */
static bool is_formula(Tokens words, size_t body)
{
    bool has_operator = false;
    for (size_t at = body; at < words.count; at++) {
        if (token_is_one_of(words, at, "; { = \\ for while if do int long char") ||
            words.items[at].kind == DIRECTIVE_TOKEN)
            return false;
        has_operator |= at > body && token_is_one_of(words, at, "+ - * / % << >> ? & | ^ && || ==");
    }
    return has_operator;
}

static bool is_parameter(Tokens words, size_t body, size_t at)
{
    for (size_t name = 3; name < body && token_is_word(words, at); name++)
        if (span_equal(words.items[name].text, words.items[at].text)) return true;
    return false;
}

/* The line with brackets around the formula and each parameter in it; NULL if it has them all.
 * The words are `define`, the name, any parameters in their brackets, and the formula. */
static const char *bracketed(Tokens words)
{
    const Span name = words.items[1].text;
    size_t body = 2;
    while (name.bytes[name.size] == '(' && body < words.count && !token_is(words, body - 1, ")"))
        body++;
    if (!is_formula(words, body)) return NULL;
    const char *const head = words.items[0].text.bytes;
    Text line = {0};
    text_printf(&line, "\n#%.*s (", (int)(words.items[body].text.bytes - head), head);
    bool lacks = false;
    for (size_t at = body, depth = 0; at < words.count; at++) {
        const bool bare =
            is_parameter(words, body, at) && !(token_is_one_of(words, at - 1, "( [") && at > body &&
                                               token_is_one_of(words, at + 1, ") ]"));
        text_printf(&line, bare ? "(%s) " : "%s ", string_of(words.items[at].text));
        lacks |= bare || (depth == 0 && !(at == body && token_is(words, at, "(")));
        depth = depth + token_is(words, at, "(") - token_is(words, at, ")");
    }
    text_printf(&line, ")\n");
    return lacks ? line.bytes : NULL;
}

void propose_macros(Edits *edits)
{
    enum { MOST_MACROS = 3 };
    const Outline *const code = edits->code;
    for (size_t at = 1, proposed = 0;
         is_c(code) && at < code->tokens.count && proposed < MOST_MACROS; at++) {
        if (code->tokens.items[at].kind != DIRECTIVE_TOKEN) continue;
        const Tokens words = tokenize(span(word_at(code, at) + 1), code->syntax);
        const char *const line =
            words.count > 2 && token_is(words, 0, "define") ? bracketed(words) : NULL;
        const Range whole = {at, at + 1};
        if (line) add_edit(edits, BRACKETS, whole, line)->subject = whole;
        proposed += line != NULL;
        free(words.items);
    }
}
