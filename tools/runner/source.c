/* Copies a submission for the compiler, which may read nothing but the copy. */
#include "runner.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* In GBK the second byte of a character may be a backslash. At the end of a // comment it would
 * swallow the next line, and before a u Java would take it for a broken escape. */
static void blank_false_backslashes(Text *source)
{
    for (Span rest = span_of(source), line; next_line(&rest, &line);) {
        char *const bytes = source->bytes + (line.bytes - source->bytes);
        for (size_t at = 1; at < line.size; at++) {
            if (bytes[at] != '\\' || (unsigned char)bytes[at - 1] < 0x80) continue;
            const bool splices = at + 1 == line.size && span_contains(line, "//");
            const bool broken =
                bytes[at + 1] == 'u' && strspn(bytes + at + 2, "0123456789abcdefABCDEF") < 4;
            if (splices || broken) bytes[at] = ' ';
        }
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
