/* The grammar, where the separator is a comma, a semicolon, a tab or a bar:
 *
 *   table = {row}
 *   row   = cell {separator cell} newline
 *   cell  = bytes | spaces '"' {byte | '""'} '"' bytes
 */
#include "table.h"

#include "../posix/system.h"

#include <ctype.h>
#include <string.h>

const size_t NO_COLUMN = (size_t)-1;

const char *as_utf8(Span bytes, const char *encoding)
{
    if (span_is_utf8(bytes)) return string_of(bytes);
    if (!encoding) return NULL;
    Text converted = {0};
    const Strings command = strings_of(need_command("iconv", "--encoding", "iconv"), "-f", encoding,
                                       "-t", "UTF-8", NULL);
    return run_utility(command, bytes, &converted, &converted) ? text_string(&converted) : NULL;
}

const char *decoded_name(const char *name, const char *encoding)
{
    const char *const decoded = encoding ? as_utf8(span(name), encoding) : NULL;
    return decoded ? decoded : name;
}

static Span table_text(const char *path, const char *encoding)
{
    enum { MOST_MB = 16 };
    Text bytes = text_read_whole(path, MOST_MB), text = {0};
    if (starts_with(text_string(&bytes), "PK\3\4") ||
        starts_with(text_string(&bytes), "\xD0\xCF\x11\xE0"))
        fault(_("%s is a workbook, not a CSV file: save it as \"CSV UTF-8\""), path);
    const char *const converted = as_utf8(span_of(&bytes), encoding);
    if (!converted && encoding) fault(_("%s is neither UTF-8 nor %s"), path, encoding);
    if (!converted || memchr(text_string(&bytes), '\0', encoding ? 0 : bytes.size))
        fault(_("%s is not UTF-8: save it as \"CSV UTF-8\", or give its encoding, such as "
                "--encoding gbk"),
              path);
    text_add(&text, span(converted));
    text_tidy(&text);
    text_free(&bytes);
    return span_of(&text);
}

/* False if a quote is never closed. */
static bool take_row(Span *rest, char separator, Strings *cells)
{
    Text cell = {0};
    bool in_quotes = false;
    while (rest->size) {
        const char byte = *rest->bytes;
        *rest = (Span){rest->bytes + 1, rest->size - 1};
        if (in_quotes && byte == '"' && !span_take(rest, "\"")) {
            in_quotes = false;
        } else if (!in_quotes && byte == '"' && !span_trim(span_of(&cell)).size) {
            in_quotes = true;
        } else if (in_quotes || (byte != separator && byte != '\n')) {
            text_put(&cell, byte);
        } else {
            strings_add(cells, string_of(span_of(&cell)));
            cell.size = 0;
            if (byte == '\n') break;
        }
    }
    text_free(&cell);
    return !in_quotes;
}

/* "Student ID (optional)" gives studentid. */
static const char *heading_in(const char *cell)
{
    Text heading = {0};
    for (; *cell && *cell != '(' && !starts_with(cell, "（"); cell++)
        if (isalnum((unsigned char)*cell) || *cell & 0x80)
            text_put(&heading, (char)tolower((unsigned char)*cell));
    text_plain_spaces(&heading);
    text_replace(&heading, " ", "");
    return text_string(&heading);
}

size_t column_called(Strings row, const char *headings)
{
    Strings own = {0};
    for (size_t i = 0; i < row.count; i++) strings_add(&own, heading_in(row.items[i]));
    for (Span rest = span(headings), word; (word = next_word(&rest)).size;)
        for (size_t i = 0; i < own.count; i++)
            if (span_is(word, own.items[i])) return i;
    return NO_COLUMN;
}

/* Sets the separator, and the row, that give the most headings. False if there are none. */
static bool find_headings(Span text, const char *headings, Table *table)
{
    enum { MOST_ROWS_ABOVE = 1000 };
    size_t most = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        Span rest = text;
        for (size_t number = 0; number < MOST_ROWS_ABOVE && rest.size; number++) {
            Strings row = {0};
            take_row(&rest, *separator, &row);
            size_t found = 0;
            for (size_t i = 0; i < row.count; i++)
                found += is_one_of(heading_in(row.items[i]), headings);
            if (found <= most) continue;
            most = found;
            table->heading = number;
            table->separator = *separator;
        }
    }
    return most > 0;
}

Table table_read(const char *path, const char *encoding, const char *headings)
{
    Span rest = table_text(path, encoding);
    Table table = {.separator = ','};
    const bool has_headings = find_headings(rest, headings, &table);
    while (rest.size) {
        Strings row = {0};
        if (!take_row(&rest, table.separator, &row))
            fault(_("%s, row %zu: a quote is not closed"), path, table.count + 1);
        APPEND(table.rows, table.count, row);
    }
    if (!has_headings) table.heading = table.count;
    return table;
}

/* Spreadsheets keep a number as text by writing ="007" or '007, and people pad with wide spaces. */
const char *tidy_cell(const char *typed)
{
    Text cell = {0};
    text_add(&cell, span(typed));
    text_plain_spaces(&cell);
    text_replace(&cell, "\xE2\x80\x8B", "");
    Span rest = span_trim(span_of(&cell));
    if (span_take(&rest, "=\"") && rest.size) rest.size--;
    span_take(&rest, "'");
    const char *const tidy = strings_join(words_of(rest), " ");
    text_free(&cell);
    return tidy;
}

const char *cell_text(Strings row, size_t column)
{
    return column < row.count ? tidy_cell(row.items[column]) : "";
}

void set_cell(Strings *row, size_t column, const char *cell)
{
    while (row->count <= column) strings_add(row, "");
    row->items[column] = cell;
}

bool is_rounded_number(const char *cell)
{
    return regex_groups("^[0-9]([.,][0-9]+)?[Ee]\\+[0-9]+$", cell).count > 0;
}

/* A formula; or what a spreadsheet would make a date of, and is too short for a student number. */
static bool would_be_interpreted(const char *cell)
{
    enum { LONGEST_DATE = 5 };
    const char first = cell[strspn(cell, " ")];
    const size_t size = strlen(cell), digits = strspn(cell, "0123456789");
    if (first && strchr("=+-@", first)) return true;
    return digits && digits < size && size <= LONGEST_DATE &&
           strspn(cell, "0123456789.:/-eE%") == size;
}

const char *cell_for(const char *bytes)
{
    const char *const cell = escaped(bytes);
    return would_be_interpreted(cell) ? format("'%s", cell) : cell;
}

void add_quoted_cell(Text *csv, const char *cell)
{
    text_put(csv, '"');
    for (; *cell; cell++) {
        if (*cell == '"') text_put(csv, '"');
        text_put(csv, *cell);
    }
    text_put(csv, '"');
}

void add_table(Text *csv, Table table, size_t first)
{
    text_add(csv, span("\xEF\xBB\xBF"));
    for (const Strings *row = table.rows + first; row < table.rows + table.count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            if (i > 0) text_put(csv, table.separator);
            if (strpbrk(row->items[i], "\"\n,;\t|"))
                add_quoted_cell(csv, row->items[i]);
            else
                text_add(csv, span(row->items[i]));
        }
        text_add(csv, span("\r\n"));
    }
}
