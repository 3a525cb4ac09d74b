/* A checksum of a program without its comments and spacing, and with its names numbered in the
 * order in which they first appear. */
#include "grade.h"

#include <stdlib.h>

/* The keywords of all our languages, which are not names. */
static const char KEYWORDS[] =
    "and auto bool boolean break byte case catch char class const continue def default del delete "
    "do double elif else enum except extern false False final finally float for from global goto "
    "if import in int is lambda long new None not or pass return short signed sizeof static struct "
    "switch throw true True try typedef union unsigned void while with yield";

typedef struct {
    Span name;
    size_t number;
} NumberedName;

typedef struct {
    NumberedName *slots; /* a hash table that is never more than half full */
    size_t size, used;
    Text outline;
} Numbering;

static size_t number_of_name(Numbering *numbering, Span name)
{
    size_t slot = 0;
    for (size_t at = 0; at < name.size; at++) slot = slot * 131 + (unsigned char)name.bytes[at];
    for (;; slot++) {
        NumberedName *const entry = &numbering->slots[slot %= numbering->size];
        if (!entry->number) *entry = (NumberedName){name, ++numbering->used};
        if (span_equal(entry->name, name)) return entry->number;
    }
}

static void add_numbered(Numbering *numbering, Span code, Syntax syntax, bool in_directive)
{
    const Tokens tokens = tokenize(code, syntax);
    for (size_t i = 0; i < tokens.count; i++) {
        const Token token = tokens.items[i];
        if (token.kind == DIRECTIVE_TOKEN && !in_directive)
            add_numbered(numbering, (Span){token.text.bytes + 1, token.text.size - 1}, syntax,
                         true);
        else if (token.kind == WORD_TOKEN && !span_is_one_of(token.text, KEYWORDS))
            text_printf(&numbering->outline, "@%zu ", number_of_name(numbering, token.text));
        else
            pack_span(&numbering->outline, token.text);
    }
    free(tokens.items);
}

const char *source_fingerprint(const Source *source)
{
    Numbering numbering = {.size = 3};
    for (size_t i = 0; i < source->count; i++) numbering.size += source->files[i].code.size + 1;
    numbering.slots = allocate(numbering.size, sizeof *numbering.slots);
    for (size_t i = 0; i < source->count; i++)
        add_numbered(&numbering, span_of(&source->files[i].code), source->language->syntax, false);
    const char *const fingerprint = digest_of(span_of(&numbering.outline));
    free(numbering.slots);
    text_free(&numbering.outline);
    return fingerprint;
}
