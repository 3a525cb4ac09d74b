#include "common.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void (*fault_listener)(const char *message);

/* A line break stays only where an indented line follows, as in a list of files. */
void fault(const char *format, ...)
{
    static char message[1 << 16];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    if (fault_listener) fault_listener(message);
    Text shown = {0};
    text_escape(&shown, span(message), sizeof message);
    text_replace(&shown, "\\x0a  ", "\n  ");
    fprintf(stderr, "gridjudge: %s\n", text_string(&shown));
    exit(EXIT_FAULT);
}

void *resize(void *block, size_t count, size_t size)
{
    const bool fits = count < (size_t)-1 / size;
    block = fits ? realloc(block, count * size + 1) : NULL;
    if (block) return block;
    fputs("gridjudge: out of memory\n", stderr);
    exit(EXIT_FAULT);
}

void *allocate(size_t count, size_t size)
{
    return memset(resize(NULL, count, size), 0, count * size);
}

/* The room doubles whenever the count reaches a power of two. */
void *make_room(void *items, size_t count, size_t size)
{
    return count & (count - 1) ? items : resize(items, 2 * count + 2, size);
}

const char *error_text(int number)
{
    return translate(strerror(number));
}

const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

Span span(const char *string)
{
    return (Span){string, strlen(string)};
}

Span span_of(const Text *text)
{
    return (Span){text_string(text), text->size};
}

bool span_equal(Span a, Span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

Span span_after(Span haystack, const char *needle)
{
    const size_t size = strlen(needle);
    while (haystack.size >= size) {
        const char *const at =
            size ? memchr(haystack.bytes, *needle, haystack.size - size + 1) : haystack.bytes;
        if (!at) break;
        const size_t left = haystack.size - (size_t)(at - haystack.bytes);
        if (memcmp(at, needle, size) == 0) return (Span){at + size, left - size};
        haystack = (Span){at + 1, left - 1};
    }
    return (Span){NULL, 0};
}

bool span_contains(Span haystack, const char *needle)
{
    return span_after(haystack, needle).bytes != NULL;
}

bool span_split(Span *rest, char separator, Span *piece)
{
    *piece = *rest;
    if (rest->size == 0) return false;
    const char *const end = memchr(rest->bytes, separator, rest->size);
    if (end) piece->size = (size_t)(end - rest->bytes);
    const size_t taken = piece->size + (end != NULL);
    *rest = (Span){rest->bytes + taken, rest->size - taken};
    return true;
}

bool next_line(Span *rest, Span *line)
{
    const bool found = span_split(rest, '\n', line);
    while (line->size &&
           (line->bytes[line->size - 1] == ' ' || line->bytes[line->size - 1] == '\t'))
        line->size--;
    return found;
}

size_t count_lines(Span text)
{
    size_t count = 0;
    for (Span line; span_split(&text, '\n', &line);) count++;
    return count;
}

const char *text_string(const Text *text)
{
    return text->size ? text->bytes : "";
}

/* Makes the text `more` bytes longer, and returns where those bytes go. */
static inline char *extend(Text *text, size_t more)
{
    if (!text->bytes || text->size + more >= text->capacity) {
        text->capacity = text->size * 2 + more + 64;
        text->bytes = resize(text->bytes, text->capacity, 1);
    }
    text->size += more;
    text->bytes[text->size] = '\0';
    return text->bytes + text->size - more;
}

void text_add(Text *text, Span bytes)
{
    char *const place = extend(text, bytes.size);
    if (bytes.size) memcpy(place, bytes.bytes, bytes.size);
}

void text_put(Text *text, char byte)
{
    *extend(text, 1) = byte;
}

static void add_formatted(Text *text, const char *pattern, va_list arguments)
{
    char short_one[256];
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(short_one, sizeof short_one, pattern, arguments);
    if (size < sizeof short_one)
        text_add(text, (Span){short_one, size});
    else
        vsnprintf(extend(text, size), size + 1, pattern, again);
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

const char *format(const char *pattern, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    add_formatted(&text, pattern, arguments);
    va_end(arguments);
    return text.bytes;
}

void print(const char *pattern, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    add_formatted(&text, pattern, arguments);
    va_end(arguments);
    text_print(&text);
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_print(Text *text)
{
    if (fwrite(text_string(text), 1, text->size, stdout) != text->size || fflush(stdout) != 0)
        fault(_("cannot write the output: %s"), error_text(errno));
    text_free(text);
}

void text_unify_line_ends(Text *text)
{
    if (text->size == 0) return;
    char *const bytes = text->bytes;
    if (memchr(bytes, '\r', text->size)) {
        size_t kept = 0;
        bytes[text->size] = '\0';
        for (size_t at = 0; at < text->size; at++) {
            if (bytes[at] != '\r')
                bytes[kept++] = bytes[at];
            else if (bytes[at + 1] != '\n')
                bytes[kept++] = '\n';
        }
        bytes[text->size = kept] = '\0';
    }
    if (bytes[text->size - 1] != '\n') text_put(text, '\n');
}

Text text_read(const char *path, size_t most)
{
    FILE *const file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) fault(_("cannot read %s: %s"), path, error_text(errno));
    Text text = {0};
    char block[1 << 16];
    while (text.size <= most && !feof(file) && !ferror(file))
        text_add(&text, (Span){block, fread(block, 1, sizeof block, file)});
    if (ferror(file)) fault(_("cannot read %s: %s"), path, error_text(errno));
    if (file != stdin) fclose(file);
    return text;
}

bool text_tidy(Text *text)
{
    const Span mark = span("\xEF\xBB\xBF");
    if (memchr(text_string(text), '\0', text->size)) return false;
    if (strncmp(text_string(text), mark.bytes, mark.size) == 0) {
        text->size -= mark.size;
        memmove(text->bytes, text->bytes + mark.size, text->size + 1);
    }
    text_unify_line_ends(text);
    return true;
}

Text text_read_whole(const char *path, int most_mb)
{
    const Text text = text_read(path, (size_t)most_mb << 20);
    if (text.size > (size_t)most_mb << 20)
        fault(_("%s is larger than %d MB"), input_name(path), most_mb);
    return text;
}

Text text_load_within(const char *path, int most_mb)
{
    Text text = text_read_whole(path, most_mb);
    if (!text_tidy(&text))
        fault(_("%s is UTF-16 or not text: save it as plain ASCII or UTF-8"), input_name(path));
    return text;
}

Text text_load(const char *path)
{
    return text_load_within(path, MOST_FILE_MB);
}
