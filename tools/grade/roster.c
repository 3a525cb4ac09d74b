/* Reads a roster: a teacher's own list, Moodle's grading worksheet or Canvas's gradebook. */
#include "intake.h"

#include <string.h>

/* In each list the surest heading comes first. */
#define NUMBER_HEADINGS                                                                                        \
    "学号 學號 学生学号 学籍号 学工号 学号工号 studentid studentnumber studentno sisuserid " \
    "idnumber matriculationnumber rollnumber rollno id userid number identifier 标识符 编号 座号"
#define NAME_HEADINGS                                                                                           \
    "姓名 学生姓名 學生姓名 中文姓名 全名 fullname studentname nameofstudent nameofthestudent " \
    "name student 名字 学生"
#define GIVEN_HEADINGS "firstname givenname 名"
#define FAMILY_HEADINGS "lastname surname familyname 姓 姓氏"
#define USER_HEADINGS "username sisloginid login 用户名"
static const char ROSTER_HEADINGS[] =
    NUMBER_HEADINGS " " NAME_HEADINGS " " GIVEN_HEADINGS " " FAMILY_HEADINGS " " USER_HEADINGS;

typedef struct {
    size_t number, name, given, family, user, site_id;
} Layout;

/* The number of "Participant 101", in any language; or "". */
static const char *participant_number(const char *cell)
{
    const Strings groups = regex_groups("^([^0-9]+ |[^ -~]+)([0-9]+)$", cell);
    return groups.count ? groups.items[2] : "";
}

bool is_points_row(Strings row)
{
    return equal(cell_text(row, 0), "Points Possible");
}

/* Sets the roster's site, and returns the column of that site's own ids; or NO_COLUMN. */
static size_t find_site(Roster *roster)
{
    const Table table = roster->table;
    const Strings headings = table.rows[table.heading];
    const size_t identifier = column_called(headings, "identifier 标识符 標識符 识别码 識別碼");
    bool is_canvas = column_called(headings, "sisuserid sisloginid") != NO_COLUMN;
    for (size_t row = table.heading + 1; row < table.count; row++) {
        is_canvas |= is_points_row(table.rows[row]);
        if (!*participant_number(cell_text(table.rows[row], identifier))) continue;
        roster->site = MOODLE;
        return identifier;
    }
    const size_t id = is_canvas ? column_called(headings, "id") : NO_COLUMN;
    if (id != NO_COLUMN) roster->site = CANVAS;
    return id;
}

static const char *name_in(Strings row, Layout layout)
{
    const char *const whole = cell_text(row, layout.name);
    const char *const given = cell_text(row, layout.given), *const family =
                                                                cell_text(row, layout.family);
    /* Beside only one of the other two headings, Name may be the other part. */
    if (*whole && !*family && !strstr(whole, given)) return join_two(given, " ", whole);
    if (*whole && !*given && !strstr(whole, family)) return join_two(whole, " ", family);
    if (*whole) return whole;
    if ((unsigned char)*family >= 0xE3) return format("%s%s", family, given); /* Chinese */
    return join_two(given, " ", family);
}

static Person read_person(const Roster *roster, size_t row, Layout layout)
{
    const Strings cells = roster->table.rows[row];
    Person person = {cell_text(cells, layout.number), name_in(cells, layout),
                     cell_text(cells, layout.user), cell_text(cells, layout.site_id), row};
    if (roster->site == MOODLE) person.site_id = participant_number(person.site_id);
    if (regex_groups("^[0-9]+\\.0$", person.number).count)
        person.number = without_extension(person.number);
    return person;
}

/* Not a repeated heading, a total, a remark, or a row that Canvas puts under its headings. */
static bool is_student_row(const Roster *roster, Person person)
{
    const Strings cells = roster->table.rows[person.row];
    const bool has_number = strpbrk(person.number, "0123456789") != NULL;
    if (roster->site != NO_COURSE_SITE) return *person.site_id && !is_points_row(cells);
    const Strings own = strings_of(person.number, person.name, person.user, NULL);
    if (!has_number && column_called(own, ROSTER_HEADINGS) != NO_COLUMN) return false;
    if (*person.name) return strspn(person.name, "0123456789-=. ") < strlen(person.name);
    return *person.user ||
           (has_number && span_is_ascii(span(person.number)) && !strchr(person.number, ' '));
}

static void enrol(Roster *roster, Person person, const char *path)
{
    const char *const numbers[] = {person.number, person.site_id, person.user};
    for (size_t i = 0; i < COUNT(numbers); i++)
        if (is_rounded_number(numbers[i]))
            fault(_("%s has the number %s, which the spreadsheet has rounded: format that column "
                    "as text, and save it again"),
                  path, numbers[i]);
    for (size_t i = 0; *person.number && roster->site == NO_COURSE_SITE && i < roster->count; i++) {
        const Person *const earlier = &roster->items[i];
        if (!equal(earlier->number, person.number)) continue;
        if (equal(earlier->name, person.name)) return;
        fault(_("%s gives the number %s to both %s and %s"), path, person.number, earlier->name,
              person.name);
    }
    APPEND(roster->items, roster->count, person);
}

Roster read_roster(const char *path, const char *encoding)
{
    Roster roster = {.table = table_read(path, encoding, ROSTER_HEADINGS)};
    if (roster.table.heading == roster.table.count)
        fault(_("%s needs a row of headings, such as \"id,name\" or \"学号,姓名\""), path);
    const Strings headings = roster.table.rows[roster.table.heading];
    Layout layout = {
        column_called(headings, NUMBER_HEADINGS), column_called(headings, NAME_HEADINGS),
        column_called(headings, GIVEN_HEADINGS),  column_called(headings, FAMILY_HEADINGS),
        column_called(headings, USER_HEADINGS),   find_site(&roster)};
    if (layout.number == layout.site_id) layout.number = NO_COLUMN;
    for (size_t row = roster.table.heading + 1; row < roster.table.count; row++) {
        const Person person = read_person(&roster, row, layout);
        if (is_student_row(&roster, person)) enrol(&roster, person, path);
    }
    if (!roster.count) fault(_("%s lists no students"), path);
    return roster;
}

const char *person_id(const Person *person)
{
    if (*person->number) return person->number;
    return *person->site_id ? person->site_id : person->user;
}

const char *person_title(const Person *person)
{
    return join_two(person_id(person), " ", person->name);
}
