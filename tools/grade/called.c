/* Finds the student, the work or the file that a teacher has typed in a cell of decisions.csv. */
#include "grade.h"

#include <string.h>

/* A spreadsheet may have dropped the zeros at the front of a number. */
static bool is_same_word(const char *own, const char *cell)
{
    return *own && equal_in_any_case(span(own + strspn(own, "0")), span(cell + strspn(cell, "0")));
}

/* "Li, Wei" is "Wei Li". */
static const char *words_in_order(const char *name)
{
    Text plain = {0};
    text_add(&plain, span(in_small_letters(name)));
    text_replace(&plain, ",", " ");
    Strings words = words_of(span_of(&plain));
    strings_sort(&words);
    text_free(&plain);
    return strings_join(words, " ");
}

/* 3 for a number or a title, 2 for a name, which may be shared, 1 for its words in another order,
 * and 0 if the cell is not theirs. */
static int fit_of_name(const Student *student, const char *cell)
{
    const Person *const person = student->person;
    if (student->doubt) return 0;
    if (is_same_word(student->id, cell)) return 3;
    if (person && (is_same_word(person_title(person), cell) || is_same_word(person->user, cell)))
        return 3;
    if (person && is_same_word(person->site_id, cell)) return 2;
    if (is_same_word(student->name, cell) || equal(tidy_cell(escaped(student->label)), cell))
        return 2;
    return *student->name && equal(words_in_order(student->name), words_in_order(cell));
}

Student *student_called(Class class, const char *cell, const char **trouble)
{
    Student *found = NULL;
    int best = 0;
    size_t fitting = 0;
    for (Student *student = class.items; student < class.items + class.count; student++) {
        const int fit = fit_of_name(student, cell);
        if (fit > best) fitting = 0;
        if (!fit || fit < best) continue;
        best = fit;
        found = student;
        fitting++;
    }
    if (fitting == 1) return found;
    if (is_rounded_number(cell))
        *trouble = format(_("the spreadsheet has rounded a number to %s: format that column as "
                            "text, and type it again"),
                          cell);
    else if (fitting)
        *trouble = format(_("several students are called %s: type the number"), cell);
    else
        *trouble = format(_("no student is called %s"), cell);
    return NULL;
}

const Submission *submission_called(Submissions all, const char *cell, const char **trouble)
{
    const Submission *found = NULL;
    size_t fitting = 0;
    for (const Submission *submission = all.items; submission < all.items + all.count;
         submission++) {
        if (!strings_have(submission->names, cell)) continue;
        if (equal(tidy_cell(escaped(submission->name)), cell)) return submission;
        found = submission;
        fitting++;
    }
    if (fitting == 1) return found;
    *trouble = format(_("%s is not the name of one piece of work in the homework"), cell);
    return NULL;
}

WorkFile *file_called(Work work, const char *cell)
{
    WorkFile *found = NULL;
    size_t fitting = 0;
    for (size_t i = 0; i < work.count; i++) {
        WorkFile *const file = work.items[i];
        const char *const name = tidy_cell(escaped(file->name));
        if (!file->language) continue;
        if (equal(name, cell)) return file;
        if (!ends_with(name, format("/%s", cell)) && !ends_with(cell, format("/%s", name)))
            continue;
        found = file;
        fitting++;
    }
    return fitting == 1 ? found : NULL;
}
