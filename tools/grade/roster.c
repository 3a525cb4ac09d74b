/* Reads a roster: a CSV file as a spreadsheet saves it, with any titles above its headings. */
#include "grade.h"

#include <ctype.h>
#include <string.h>

enum { MOST_ROSTER_MB = 4, NO_COLUMN = 1 << 20 };

typedef enum {
    ID_COLUMN,
    NAME_COLUMN,
    GIVEN_NAME_COLUMN,
    FAMILY_NAME_COLUMN,
    ROSTER_COLUMNS
} RosterColumn;

/* Without spaces or punctuation, in small letters, and the surest first. */
static const char *const HEADINGS[ROSTER_COLUMNS] = {
    ("学号 學號 学生学号 学籍号 学工号 学号工号 studentid studentnumber studentno sisuserid "
     "idnumber matriculationnumber rollnumber rollno id userid number identifier 编号"),
    "姓名 学生姓名 fullname studentname name student 名字 学生", "firstname givenname 名",
    "lastname surname familyname 姓 姓氏"};

typedef struct {
    size_t at[ROSTER_COLUMNS];
} Layout;

/* Spreadsheets keep a number as text by writing ="007" or '007, and people pad with wide spaces. */
static const char *tidy_cell(Text *cell)
{
    text_plain_spaces(cell);
    text_replace(cell, "\xE2\x80\x8B", "");
    Span rest = span_trim(span_of(cell));
    if (span_take(&rest, "=\"") && rest.size) rest.size--;
    span_take(&rest, "'");
    const char *const tidy = strings_join(words_of(rest), " ");
    cell->size = 0;
    return tidy;
}

static Strings next_row(Span *rest, char separator)
{
    Strings cells = {0};
    Text cell = {0};
    for (bool quoted_cell = false; rest->size;) {
        if (!quoted_cell && !span_trim(span_of(&cell)).size && span_take(rest, "\"")) {
            quoted_cell = true;
            continue;
        }
        const char byte = *rest->bytes;
        rest->bytes++, rest->size--;
        if (quoted_cell && byte == '"' && !span_take(rest, "\""))
            quoted_cell = false;
        else if (quoted_cell || (byte != separator && byte != '\n'))
            text_put(&cell, byte);
        else if (byte == separator)
            strings_add(&cells, tidy_cell(&cell));
        else
            break;
    }
    strings_add(&cells, tidy_cell(&cell));
    text_free(&cell);
    return cells;
}

static const char *heading_in(const char *cell)
{
    Text heading = {0};
    for (; *cell && *cell != '(' && !starts_with(cell, "（"); cell++)
        if (isalnum((unsigned char)*cell) || *cell & 0x80)
            text_put(&heading, (char)tolower((unsigned char)*cell));
    return text_string(&heading);
}

/* Returns how many kinds of heading the row has. */
static int read_headings(Strings row, Layout *layout)
{
    Strings headings = {0};
    for (size_t i = 0; i < row.count; i++) strings_add(&headings, heading_in(row.items[i]));
    int found = 0;
    for (int column = 0; column < ROSTER_COLUMNS; column++) {
        size_t *const at = &layout->at[column];
        *at = NO_COLUMN;
        for (Span rest = span(HEADINGS[column]), word;
             *at == NO_COLUMN && (word = next_word(&rest)).size;)
            for (size_t i = headings.count; i-- > 0;)
                if (span_is(word, headings.items[i])) *at = i;
        found += *at != NO_COLUMN;
    }
    return found;
}

/* Finds the row with the most headings, and the separator that gives it; returns what follows. */
static Span find_headings(Span text, Layout *layout, char *separator)
{
    enum { MOST_TITLE_ROWS = 30 };
    Span body = {NULL, 0};
    int most = 0;
    for (const char *tried = ",;\t|"; *tried; tried++) {
        Span rest = text;
        for (int row = 0; row < MOST_TITLE_ROWS && rest.size; row++) {
            Layout here;
            const int found = read_headings(next_row(&rest, *tried), &here);
            if (found > most) most = found, *layout = here, *separator = *tried, body = rest;
        }
    }
    return body;
}

static const char *cell_of(Strings row, const Layout *layout, RosterColumn column)
{
    return layout->at[column] < row.count ? row.items[layout->at[column]] : "";
}

static Enrolled read_enrolled(Strings row, const Layout *layout)
{
    const char *const given = cell_of(row, layout, GIVEN_NAME_COLUMN);
    const char *const family = cell_of(row, layout, FAMILY_NAME_COLUMN);
    const char *const whole = cell_of(row, layout, NAME_COLUMN), *name = whole;
    if (!*whole && (unsigned char)*family >= 0xE3) /* Chinese, Japanese or Korean */
        name = format("%s%s", family, given);
    else if (!*whole || (*family && !*given && !strstr(whole, family)))
        name = join_two(*given ? given : whole, " ", family);
    const char *const id = cell_of(row, layout, ID_COLUMN);
    return (Enrolled){equal(id + strspn(id, "0123456789"), ".0") ? without_extension(id) : id,
                      name};
}

/* Not a repeated heading, a total, a remark, or the row that Canvas puts under its headings. */
static bool is_student_row(Strings row, Enrolled student)
{
    Layout again;
    const bool has_number = strpbrk(student.id, "0123456789") != NULL;
    if (!has_number && read_headings(row, &again)) return false;
    if (!*student.name)
        return has_number && span_is_utf8_text(span(student.id)) && !strchr(student.id, ' ') &&
               !(*student.id & 0x80);
    return !equal(student.name, "Points Possible") &&
           strspn(student.name, "0123456789-=. ") < strlen(student.name);
}

static void enrol(Roster *roster, Enrolled student, const char *path)
{
    if (strstr(student.id, "E+") || strstr(student.id, "e+"))
        fault(_("%s has the number %s, which the spreadsheet has rounded: format that column as "
                "text, and save it again"),
              path, student.id);
    for (size_t i = 0; *student.id && i < roster->count; i++) {
        if (!equal(roster->items[i].id, student.id)) continue;
        if (equal(roster->items[i].name, student.name)) return;
        fault(_("%s gives the number %s to both %s and %s"), path, student.id,
              roster->items[i].name, student.name);
    }
    APPEND(roster->items, roster->count, student);
}

static Text roster_text(const char *path, const char *encoding)
{
    Text bytes = text_read_whole(path, MOST_ROSTER_MB), text = {0};
    if (starts_with(text_string(&bytes), "PK\3\4") ||
        starts_with(text_string(&bytes), "\xD0\xCF\x11\xE0"))
        fault(_("%s is a workbook, not a CSV file: save it as \"CSV UTF-8\""), path);
    const char *const converted = as_utf8(span_of(&bytes), encoding);
    if (!converted && encoding) fault(_("%s is neither UTF-8 nor %s"), path, encoding);
    if (!converted || (!encoding && strlen(converted) < bytes.size))
        fault(_("%s is not UTF-8: save it as \"CSV UTF-8\", or give its encoding, such as "
                "--encoding gbk"),
              path);
    text_add(&text, span(converted));
    text_tidy(&text);
    text_free(&bytes);
    return text;
}

Roster read_roster(const char *path, const char *encoding)
{
    Text text = roster_text(path, encoding);
    Layout layout = {{0}};
    char separator = ',';
    Span rest = find_headings(span_of(&text), &layout, &separator);
    if (!rest.bytes)
        fault(_("%s needs a row of headings, such as \"id,name\" or \"学号,姓名\""), path);
    Roster roster = {0};
    while (rest.size) {
        const Strings row = next_row(&rest, separator);
        const Enrolled student = read_enrolled(row, &layout);
        if (is_student_row(row, student)) enrol(&roster, student, path);
    }
    if (!roster.count) fault(_("%s lists no students"), path);
    text_free(&text);
    return roster;
}
