/* What the name of a file says by itself. */
#include "intake.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Whether a word goes on from one byte to the next. One ends before the capital of myMaze. */
static bool continues_word(unsigned char before, unsigned char after)
{
    if (isdigit(before)) return isdigit(after);
    return isalpha(before) && isalpha(after) && !(islower(before) && isupper(after));
}

Span find_problem_name(const char *name, const char *problem)
{
    const unsigned char *const bytes = (const unsigned char *)name;
    const size_t size = strlen(problem), whole = strlen(name);
    for (size_t at = 0; at + size <= whole; at++)
        if (equal_in_any_case((Span){name + at, size}, span(problem)) &&
            !(at && continues_word(bytes[at - 1], bytes[at])) &&
            !continues_word(bytes[at + size - 1], bytes[at + size]))
            return (Span){name + at, size};
    return (Span){NULL, 0};
}

/* Of the problems that a name has, the longest counts: maze-hard, and not maze. */
static Naming naming_in(const char *name, const char *problem, Strings known)
{
    const bool names_it = find_problem_name(name, problem).bytes != NULL;
    for (size_t i = 0; i < known.count; i++) {
        const char *const other = known.items[i];
        if (equal(other, problem) || !find_problem_name(name, other).bytes) continue;
        if (!names_it || strstr(other, problem)) return NAMES_ANOTHER;
    }
    return names_it ? NAMES_IT : NAMES_NONE;
}

Naming naming_of(const char *path, const char *problem, Strings known)
{
    path = without_extension(path);
    const char *const own = base_name(path);
    if (equal_in_any_case(span(own), span(problem))) return IS_ITS_NAME;
    if (find_problem_name(own, "test").bytes) return NAMES_NONE; /* as test_maze.c */
    while (naming_in(base_name(path), problem, known) == NAMES_NONE && strchr(path, '/'))
        path = folder_of(path);
    return naming_in(base_name(path), problem, known);
}

static const char NUMBERED_COPY[] = "^(.*[^ /]) ?(\\(|（)([1-9][0-9]?)(\\)|）)([./].*)?$";
static const char NUMBERED_VERSION[] = "^(.+)(-|[-_][vV])([1-9][0-9]?)(\\.[^/]*)$";

static int number_in(const char *pattern, const char *name)
{
    const Strings parts = regex_groups(pattern, name);
    return parts.count ? (int)strtol(parts.items[3], NULL, 10) : 0;
}

int copy_number(const char *name)
{
    return number_in(NUMBERED_COPY, name);
}

int version_number(const char *name)
{
    return number_in(NUMBERED_VERSION, name);
}

const char *without_copy_numbers(const char *name)
{
    const Strings parts = regex_groups(NUMBERED_COPY, name);
    if (!parts.count) return name;
    return format("%s%s", without_copy_numbers(parts.items[1]), parts.items[5]);
}

const char *without_version(const char *name)
{
    const Strings parts = regex_groups(NUMBERED_VERSION, name);
    return parts.count ? format("%s%s", parts.items[1], parts.items[4]) : name;
}

bool is_long_number(const char *digits)
{
    static const char DATE[] = "^20[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])$";
    return strspn(digits, "0123456789") >= LEAST_NUMBER_DIGITS && !regex_groups(DATE, digits).count;
}

bool are_several_students(Strings names)
{
    Strings numbers = {0};
    for (size_t i = 0; i < names.count; i++) {
        for (Span rest = span(names.items[i]), step; span_split(&rest, '/', &step);) {
            const SiteName site = read_site_name(string_of(step));
            const Strings digits = regex_groups("[0-9]{5,}", string_of(step));
            if (site.site == NO_COURSE_SITE && !(digits.count && is_long_number(digits.items[0])))
                continue;
            strings_add_once(&numbers,
                             site.site ? join_two(site.who, "_", site.id) : digits.items[0]);
            break;
        }
        if (numbers.count > 1) return true;
    }
    return false;
}
