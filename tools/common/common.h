/* What every part of the judge uses: strings, lists, paths, checksums and packed records.
 *
 * Memory: the judge is a short-lived process. Names, paths and messages are `const char *` and
 * live until it ends. What can be large or is made in a hot loop is a Text, freed by its owner. */
#ifndef COMMON_H
#define COMMON_H

#include "../messages/messages.h"
#include "text.h"

/* Adds an item to an array that starts as NULL and grows only in this way. */
#define APPEND(items, count, item)                                                                 \
    do {                                                                                           \
        (items) = make_room(items, count, sizeof *(items));                                        \
        (items)[count] = (item);                                                                   \
        (count)++;                                                                                 \
    } while (0)
void *make_room(void *items, size_t count, size_t size);
/* Zeroed memory. */
void *allocate(size_t count, size_t size);

enum { MOST_FILE_MB = 256 }; /* of a test, or any other file that is read whole */

/* text.c. If set, it gets a fault's message instead of standard error. */
extern void (*fault_listener)(const char *message);
/* All the bytes of a file; more than so many megabytes is a fault. */
Text text_read_whole(const char *path, int most_mb);
/* The same, tidied. Bytes that are not text are a fault. */
Text text_load_within(const char *path, int most_mb);
/* strerror in the user's language, for the errors in messages/system-errors. */
const char *error_text(int number);

/* strings.c */

typedef struct {
    const char **items; /* followed by NULL, once there are any */
    size_t count;
} Strings;

LIKE_PRINTF(1) const char *format(const char *pattern, ...);
const char *string_of(Span bytes);
long long clamped(long long number, long long least, long long most);
bool equal(const char *a, const char *b);
bool equal_in_any_case(Span a, Span b);
const char *in_small_letters(const char *string);
bool starts_with(const char *string, const char *beginning);
bool ends_with(const char *string, const char *ending);
bool span_is(Span bytes, const char *string);
/* Whether it is among these words, which have one space between them. */
bool span_is_one_of(Span word, const char *words);
bool is_one_of(const char *word, const char *words);
/* Both strings, with the separator between them unless one is empty. */
const char *join_two(const char *first, const char *separator, const char *second);
/* Takes this beginning off the front of rest, if it is there. */
bool span_take(Span *rest, const char *beginning);
/* What follows the first occurrence of the needle; its `bytes` is NULL if there is none. */
Span span_after(Span haystack, const char *needle);
/* A letter, a digit, _ or $, or part of a character beyond ASCII. */
bool is_word_byte(char byte);
/* The same as span_after, where the needle is not part of a longer word. */
Span span_after_word(Span haystack, const char *word);
Span span_trim(Span bytes);
/* Takes the next word off the front of rest; empty if there is none. */
Span next_word(Span *rest);
/* Line `number` of a text, counted from 1; empty past the end. */
Span line_at(Span text, size_t number);
/* Whether the bytes are exactly one whole number that fits. */
bool parse_number(Span bytes, long long *number);
/* The same for a setting, which `what` names in the fault if it is not in range. */
long parse_whole(const char *value, long least, long most, const char *what);
/* Puts `with` in the place of every `old`. */
void text_replace(Text *text, const char *old, const char *with);
void text_replace_word(Text *text, const char *old, const char *with);
/* Turns the no-break space of a web page, the wide one of a Chinese keyboard and their like into
 * plain spaces; or into their numbers, so that they can be seen. */
void text_plain_spaces(Text *text);
void text_name_spaces(Text *text);
/* Adds a line, with `instead` in the place of each run of digits. */
void add_without_numbers(Text *text, const char *line, const char *instead);
/* Writes to standard output at once. */
LIKE_PRINTF(1) void print(const char *pattern, ...);

void strings_add(Strings *strings, const char *string);
/* Unless the list has it already. */
void strings_add_once(Strings *strings, const char *string);
void strings_add_all(Strings *strings, Strings more);
bool strings_have(Strings strings, const char *string);
const char *strings_join(Strings strings, const char *separator);
/* The first few, as a list in a sentence. */
const char *short_list(Strings strings);
Strings words_of(Span text);
/* A list from its arguments, which end with NULL. */
Strings strings_of(const char *first, ...);
/* As people sort: sum2 before sum10. It is 0 only for equal strings. */
int natural_order(const char *a, const char *b);
void strings_sort(Strings *strings);
/* The string that the list has most often; "" for an empty list. */
const char *commonest(Strings strings, size_t *times);

const char *base_name(const char *path);
/* "." for a bare name. */
const char *folder_of(const char *path);
/* In small letters and without the dot; "" if there is none. */
const char *extension_of(const char *path);
const char *without_extension(const char *path);
const char *without_last_slashes(const char *path);
/* What to call a file in a message: "-" is standard input. */
const char *input_name(const char *path);
/* The path relative to the folder, if it begins with that; else the path. */
const char *relative_to(const char *path, const char *folder);

/* escape.c */

/* One line that is safe on a terminal; see text_escape. */
const char *escaped(const char *bytes);
bool span_is_ascii(Span text);
bool span_is_utf8(Span bytes);
/* UTF-8 that is not just ASCII. */
bool span_needs_utf8(Span bytes);
/* Faults, naming the file, unless span_is_utf8_text. */
void require_utf8_text(Span text, const char *path);
/* Where the UTF-8 character that holds this byte begins. */
size_t character_start(Span bytes, size_t at);
/* In columns of a terminal, where a Chinese character takes two. */
size_t shown_width(const char *string);
/* Adds a string and then spaces, up to such a width. */
void text_pad(Text *text, const char *string, size_t width);
/* Adds a quoted JavaScript string that cannot end a script element. */
void text_script_string(Text *text, Span bytes);

/* digest.c: SHA-256, as 64 hexadecimal digits. */
const char *digest_of(Span bytes);

/* pack.c: values as bytes, to pass between processes or to store. Unpack them in the same order. */

void pack_span(Text *packed, Span bytes);
/* NULL is kept as NULL. */
void pack_string(Text *packed, const char *string);
void pack_strings(Text *packed, Strings strings);
void pack_number(Text *packed, long long number);
Span unpack_span(Span *packed);
const char *unpack_string(Span *packed);
Strings unpack_strings(Span *packed);
long long unpack_number(Span *packed);
/* Adds a checksum to what is to be stored; and takes it off, or is false if anything is damaged. */
void seal(Text *packed);
bool unseal(Span *packed);

#endif
