/* The grammar:
 *
 *   code      = {space | comment | token}
 *   comment   = C's two kinds; in Python, "#" to the end of the line
 *   token     = directive | quoted | number | word | symbol
 *   directive = "#" to the end of the line, which a backslash continues
 *   quoted    = text between ' or ", up to the line's end; or between three, in Java and Python
 *   number    = ["."] digit {word byte | "." | a sign after "e" | in C++, "'"}
 *   word      = word byte {word byte}
 *   symbol    = the longest operator, or else one byte
 */
#include "tokens.h"

#include <ctype.h>
#include <string.h>

static bool begins(Span code, size_t at, const char *text)
{
    const size_t size = strlen(text);
    return code.bytes[at] == *text && at + size <= code.size &&
           memcmp(code.bytes + at, text, size) == 0;
}

/* Each of these takes where something begins, and returns where it ends. */

static size_t line_end(Span code, size_t at, bool splices)
{
    while (at < code.size && (code.bytes[at] != '\n' || (splices && code.bytes[at - 1] == '\\')))
        at++;
    return at;
}

static size_t end_after(Span code, size_t at, const char *closing)
{
    const Span after = span_after((Span){code.bytes + at, code.size - at}, closing);
    return after.bytes ? code.size - after.size : code.size;
}

/* `at` itself if no comment begins there. */
static size_t comment_end(Span code, size_t at, Syntax syntax)
{
    if (syntax == PYTHON_SYNTAX)
        return begins(code, at, "#") ? line_end(code, at, false) : at + begins(code, at, "\\\n");
    if (begins(code, at, "//")) return line_end(code, at, syntax != JAVA_SYNTAX);
    return begins(code, at, "/*") ? end_after(code, at + 2, "*/") : at;
}

static size_t quote_end(Span code, size_t at, Syntax syntax)
{
    const char triple[] = {code.bytes[at], code.bytes[at], code.bytes[at], '\0'};
    const bool long_one =
        (syntax == PYTHON_SYNTAX || syntax == JAVA_SYNTAX) && begins(code, at, triple);
    const char *const closing = long_one ? triple : triple + 2;
    for (at += strlen(closing); at < code.size && (long_one || code.bytes[at] != '\n'); at++) {
        if (begins(code, at, closing)) return at + strlen(closing);
        if (code.bytes[at] == '\\' && at + 1 < code.size) at++;
    }
    return at;
}

static size_t number_end(Span code, size_t at, Syntax syntax)
{
    for (at++; at < code.size; at++) {
        const char byte = code.bytes[at];
        const bool exponent =
            (byte == '+' || byte == '-') && tolower((unsigned char)code.bytes[at - 1]) == 'e';
        if (!is_word_byte(byte) && byte != '.' && !exponent &&
            !(byte == '\'' && syntax == CPP_SYNTAX))
            break;
    }
    return at;
}

static size_t symbol_end(Span code, size_t at, Syntax syntax)
{
    static const char *const LONGER[] = {">>>=", "<<=", ">>=", ">>>", "...", "->", "++", "--", "<<",
                                         ">>",   "<=",  ">=",  "==",  "!=",  "&&", "||", "+=", "-=",
                                         "*=",   "/=",  "%=",  "&=",  "|=",  "^=", "::"};
    static const char *const PYTHON[] = {"//=", "**=", "//", "**", ":="};
    if (at + 1 == code.size || !strchr("=<>.+-&|:/*", code.bytes[at + 1])) return at + 1;
    for (size_t i = 0; syntax == PYTHON_SYNTAX && i < COUNT(PYTHON); i++)
        if (begins(code, at, PYTHON[i])) return at + strlen(PYTHON[i]);
    for (size_t i = 0; i < COUNT(LONGER); i++)
        if (begins(code, at, LONGER[i])) return at + strlen(LONGER[i]);
    return at + 1;
}

/* It stops before a comment that may go on into other lines. */
static size_t directive_end(Span code, size_t at)
{
    const size_t end = line_end(code, at, true);
    const Span line = {code.bytes + at, end - at}, comment = span_after(line, "/*");
    return comment.bytes && !span_contains(comment, "*/") && !span_contains(line, "//")
               ? end - comment.size - 2
               : end;
}

static TokenKind kind_at(Span code, size_t at)
{
    const unsigned char first = (unsigned char)code.bytes[at];
    const bool digit_follows = at + 1 < code.size && isdigit((unsigned char)code.bytes[at + 1]);
    if (first == '#') return DIRECTIVE_TOKEN;
    if (first == '"' || first == '\'') return QUOTED_TOKEN;
    if (isdigit(first) || (first == '.' && digit_follows)) return NUMBER_TOKEN;
    return is_word_byte(code.bytes[at]) ? WORD_TOKEN : SYMBOL_TOKEN;
}

static size_t token_end(Span code, size_t at, Syntax syntax, TokenKind kind)
{
    switch (kind) {
    case DIRECTIVE_TOKEN: return directive_end(code, at);
    case QUOTED_TOKEN: return quote_end(code, at, syntax);
    case NUMBER_TOKEN: return number_end(code, at, syntax);
    case SYMBOL_TOKEN: return symbol_end(code, at, syntax);
    case WORD_TOKEN: break;
    }
    while (at < code.size && is_word_byte(code.bytes[at])) at++;
    return at;
}

Tokens tokenize(Span code, Syntax syntax)
{
    Tokens tokens = {0};
    for (size_t at = 0, line = 1; at < code.size;) {
        size_t end =
            isspace((unsigned char)code.bytes[at]) ? at + 1 : comment_end(code, at, syntax);
        if (end == at) {
            Token token = {.kind = kind_at(code, at), .line = line};
            end = token_end(code, at, syntax, token.kind);
            token.text = (Span){code.bytes + at, end - at};
            APPEND(tokens.items, tokens.count, token);
        }
        for (; at < end; at++) line += code.bytes[at] == '\n';
    }
    return tokens;
}

bool token_is(Tokens tokens, size_t at, const char *text)
{
    return at < tokens.count && *tokens.items[at].text.bytes == *text &&
           span_is(tokens.items[at].text, text);
}

bool token_is_one_of(Tokens tokens, size_t at, const char *words)
{
    return at < tokens.count && span_is_one_of(tokens.items[at].text, words);
}

bool token_is_word(Tokens tokens, size_t at)
{
    return at < tokens.count && tokens.items[at].kind == WORD_TOKEN;
}

Span included_name(Span line, char opening)
{
    const char *const steps[] = {"#", "include", opening == '<' ? "<" : "\""};
    for (size_t i = 0; i < COUNT(steps); i++) {
        line = span_trim(line);
        if (!span_take(&line, steps[i])) return (Span){NULL, 0};
    }
    Span name;
    span_split(&line, opening == '<' ? '>' : '"', &name);
    return name;
}
