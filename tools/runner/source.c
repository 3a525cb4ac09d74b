/* Copies a submission for the compiler, which may read nothing but the copy. */
#include "runner.h"

#include <stdio.h>

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* In GBK the second byte of a character may be a backslash. At the end of a // comment it would
 * swallow the next line. */
static void blank_false_backslashes(Text *source)
{
    for (Span rest = span_of(source), line; next_line(&rest, &line);) {
        if (line.size < 2 || line.bytes[line.size - 1] != '\\') continue;
        if ((unsigned char)line.bytes[line.size - 2] >= 0x80 && span_contains(line, "//"))
            source->bytes[(size_t)(line.bytes - source->bytes) + line.size - 1] = ' ';
    }
}

static const char *objection(Text *source)
{
    if (source->size > MOST_SOURCE_BYTES) return "the file is larger than 1 MB";
    if (!text_tidy(source)) return "the file is UTF-16 or not text: save the code as UTF-8";
    Span rest = span_of(source);
    return next_word(&rest).size ? NULL : "the file is empty";
}

int copy_source(const char *from, const char *to)
{
    Text source = text_read(from, MOST_SOURCE_BYTES);
    const char *const reason = objection(&source);
    if (reason) {
        puts(reason);
    } else {
        blank_false_backslashes(&source);
        text_save(to, span_of(&source));
    }
    text_free(&source);
    return reason ? EXIT_REJECTED : EXIT_ACCEPTED;
}
