/* Strings, lists of them, and paths. */
#include "common.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

long long clamped(long long number, long long least, long long most)
{
    if (number < least) return least;
    return number > most ? most : number;
}

const char *string_of(Span bytes)
{
    char *const copy = allocate(bytes.size + 1, 1);
    return bytes.size ? memcpy(copy, bytes.bytes, bytes.size) : copy;
}

bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool equal_in_any_case(Span a, Span b)
{
    for (size_t at = 0; a.size == b.size && at < a.size; at++)
        if (tolower((unsigned char)a.bytes[at]) != tolower((unsigned char)b.bytes[at]))
            return false;
    return a.size == b.size;
}

const char *in_small_letters(const char *string)
{
    char *const small = allocate(strlen(string) + 1, 1);
    for (size_t at = 0; string[at]; at++) small[at] = (char)tolower((unsigned char)string[at]);
    return small;
}

bool starts_with(const char *string, const char *beginning)
{
    return strncmp(string, beginning, strlen(beginning)) == 0;
}

bool ends_with(const char *string, const char *ending)
{
    const size_t size = strlen(string), tail = strlen(ending);
    return size >= tail && equal(string + size - tail, ending);
}

bool span_is(Span bytes, const char *string)
{
    return span_equal(bytes, span(string));
}

bool span_is_one_of(Span word, const char *words)
{
    for (size_t size; *words; words += size + (words[size] == ' '))
        if ((size = strcspn(words, " ")) == word.size && memcmp(words, word.bytes, size) == 0)
            return true;
    return false;
}

bool is_one_of(const char *word, const char *words)
{
    return span_is_one_of(span(word), words);
}

const char *join_two(const char *first, const char *separator, const char *second)
{
    return format("%s%s%s", first, *first && *second ? separator : "", second);
}

bool span_take(Span *rest, const char *beginning)
{
    const size_t size = strlen(beginning);
    if (rest->size < size || !span_is((Span){rest->bytes, size}, beginning)) return false;
    *rest = (Span){rest->bytes + size, rest->size - size};
    return true;
}

Span span_trim(Span bytes)
{
    while (bytes.size && isspace((unsigned char)bytes.bytes[bytes.size - 1])) bytes.size--;
    while (bytes.size && isspace((unsigned char)*bytes.bytes)) bytes.bytes++, bytes.size--;
    return bytes;
}

Span next_word(Span *rest)
{
    size_t begin = 0;
    while (begin < rest->size && isspace((unsigned char)rest->bytes[begin])) begin++;
    size_t end = begin;
    while (end < rest->size && !isspace((unsigned char)rest->bytes[end])) end++;
    const Span word = {rest->bytes + begin, end - begin};
    *rest = (Span){rest->bytes + end, rest->size - end};
    return word;
}

Span line_at(Span text, size_t number)
{
    Span line = span("");
    while (number-- > 0 && next_line(&text, &line)) continue;
    return line;
}

bool parse_number(Span bytes, long long *number)
{
    char digits[32] = "", *end;
    if (!bytes.size || bytes.size >= sizeof digits || isspace((unsigned char)*bytes.bytes))
        return false;
    errno = 0;
    *number = strtoll(memcpy(digits, bytes.bytes, bytes.size), &end, 10);
    return errno == 0 && end == digits + bytes.size;
}

bool is_word_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' ||
           (unsigned char)byte >= 0x80;
}

Span span_after_word(Span haystack, const char *word)
{
    for (Span rest = haystack; (rest = span_after(rest, word)).bytes;) {
        const char *const begin = rest.bytes - strlen(word);
        const bool begins_word = begin == haystack.bytes || !is_word_byte(begin[-1]);
        if (begins_word && (!rest.size || !is_word_byte(*rest.bytes))) return rest;
        if (!*word) break;
    }
    return (Span){NULL, 0};
}

static void replace_all(Text *text, const char *old, const char *with,
                        Span (*find)(Span, const char *))
{
    Text changed = {0};
    Span rest = span_of(text);
    for (Span after; (after = find(rest, old)).bytes; rest = after) {
        text_add(&changed, (Span){rest.bytes, rest.size - after.size - strlen(old)});
        text_add(&changed, span(with));
    }
    text_add(&changed, rest);
    text_free(text);
    *text = changed;
}

void text_replace(Text *text, const char *old, const char *with)
{
    replace_all(text, old, with, span_after);
}

void text_replace_word(Text *text, const char *old, const char *with)
{
    replace_all(text, old, with, span_after_word);
}

static const struct {
    const char *bytes, *plain, *name;
} ODD_SPACES[] = {{"\xc2\xa0", " ", "<U+00A0>"},     {"\xe3\x80\x80", " ", "<U+3000>"},
                  {"\xe2\x80\x82", " ", "<U+2002>"}, {"\xe2\x80\x83", " ", "<U+2003>"},
                  {"\xe2\x80\x89", " ", "<U+2009>"}, {"\xe2\x80\xaf", " ", "<U+202F>"},
                  {"\xe2\x80\x8b", "", "<U+200B>"},  {"\xef\xbb\xbf", "", "<U+FEFF>"}};

void text_plain_spaces(Text *text)
{
    for (size_t i = 0; i < COUNT(ODD_SPACES); i++)
        text_replace(text, ODD_SPACES[i].bytes, ODD_SPACES[i].plain);
}

void text_name_spaces(Text *text)
{
    for (size_t i = 0; i < COUNT(ODD_SPACES); i++)
        text_replace(text, ODD_SPACES[i].bytes, ODD_SPACES[i].name);
}

void add_without_numbers(Text *text, const char *line, const char *instead)
{
    for (const char *at = line; *at; at++)
        if (!isdigit((unsigned char)*at))
            text_put(text, *at);
        else if (!isdigit((unsigned char)at[1]))
            text_add(text, span(instead));
}

void strings_add(Strings *strings, const char *string)
{
    APPEND(strings->items, strings->count, string);
    strings->items[strings->count] = NULL;
}

void strings_add_once(Strings *strings, const char *string)
{
    if (!strings_have(*strings, string)) strings_add(strings, string);
}

void strings_add_all(Strings *strings, Strings more)
{
    for (size_t i = 0; i < more.count; i++) strings_add(strings, more.items[i]);
}

bool strings_have(Strings strings, const char *string)
{
    for (size_t i = 0; i < strings.count; i++)
        if (equal(strings.items[i], string)) return true;
    return false;
}

const char *strings_join(Strings strings, const char *separator)
{
    Text text = {0};
    for (size_t i = 0; i < strings.count; i++)
        text_printf(&text, "%s%s", i ? separator : "", strings.items[i]);
    return text_string(&text);
}

const char *short_list(Strings strings)
{
    enum { SHOWN = 6 };
    Strings shown = {0};
    for (size_t i = 0; i < strings.count && i < SHOWN; i++) strings_add(&shown, strings.items[i]);
    if (strings.count > SHOWN) strings_add(&shown, "...");
    return strings_join(shown, _(", "));
}

Strings words_of(Span text)
{
    Strings words = {0};
    for (Span word; (word = next_word(&text)).size;) strings_add(&words, string_of(word));
    return words;
}

Strings strings_of(const char *first, ...)
{
    Strings strings = {0};
    va_list arguments;
    va_start(arguments, first);
    for (; first; first = va_arg(arguments, const char *)) strings_add(&strings, first);
    va_end(arguments);
    return strings;
}

int natural_order(const char *a, const char *b)
{
    const int by_bytes = strcmp(a, b);
    while (*a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            const size_t digits = strspn(a, "0123456789"), other = strspn(b, "0123456789");
            if (digits != other) return digits < other ? -1 : 1;
            const int by_value = strncmp(a, b, digits);
            if (by_value) return by_value;
            a += digits;
            b += digits;
        } else if (tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return *a || *b ? tolower((unsigned char)*a) - tolower((unsigned char)*b) : by_bytes;
}

static int by_natural_order(const void *a, const void *b)
{
    return natural_order(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count) qsort(strings->items, strings->count, sizeof(char *), by_natural_order);
}

const char *base_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *folder_of(const char *path)
{
    const char *const slash = strrchr(path, '/');
    if (!slash) return ".";
    if (slash == path) return "/";
    return string_of((Span){path, (size_t)(slash - path)});
}

const char *extension_of(const char *path)
{
    const char *const dot = strrchr(base_name(path), '.');
    return dot ? in_small_letters(dot + 1) : "";
}

const char *without_extension(const char *path)
{
    const char *const dot = strrchr(base_name(path), '.');
    return dot && dot > base_name(path) ? string_of((Span){path, (size_t)(dot - path)}) : path;
}

const char *without_last_slashes(const char *path)
{
    Span shorter = span(path);
    while (shorter.size > 1 && path[shorter.size - 1] == '/') shorter.size--;
    return string_of(shorter);
}

const char *input_name(const char *path)
{
    return equal(path, "-") ? _("standard input") : path;
}

const char *relative_to(const char *path, const char *folder)
{
    return starts_with(path, folder) && path[strlen(folder)] == '/' ? path + strlen(folder) + 1
                                                                    : path;
}

const char *commonest(Strings strings, size_t *times)
{
    Strings sorted = {0};
    const char *best = "";
    strings_add_all(&sorted, strings);
    strings_sort(&sorted);
    *times = 0;
    for (size_t first = 0, end = 0; first < sorted.count; first = end) {
        while (end < sorted.count && equal(sorted.items[end], sorted.items[first])) end++;
        if (end - first <= *times) continue;
        *times = end - first;
        best = sorted.items[first];
    }
    free(sorted.items);
    return best;
}

long parse_whole(const char *value, long least, long most, const char *what)
{
    long long number;
    if (!parse_number(span(value), &number) || number < least || number > most)
        fault(_("%s takes a whole number from %ld to %ld, not '%s'"), what, least, most, value);
    return (long)number;
}
