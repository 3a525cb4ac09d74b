/* upload.csv: the site's own file with the marks filled in, for its importer.
 *
 * Moodle (mod/assign/feedback/offline/importgradeslib.php) finds its columns by their headings, and
 * skips a row whose grade is empty or above the maximum. Canvas (lib/gradebook_importer.rb) needs
 * its leading columns first, and knows an assignment by the number in its heading. For a heading
 * that it does not know, it asks the teacher. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

/* The points that a cell gives for full marks, or else 100. */
static double full_points(const char *cell)
{
    const Strings groups = regex_groups("^([0-9]+)([.,]([0-9]*))?$", cell);
    return groups.count ? strtod(format("%s.%s", groups.items[1], groups.items[3]), NULL) : 100;
}

static const char *points_cell(double percent, double full)
{
    return format("%g", strtod(format("%.2f", percent * full / 100), NULL));
}

/* Several problems are one assignment there, and get their mean. */
static const char *fill_worksheet(Table *table, const Assignment *assignment, Class class)
{
    Strings *const headings = &table->rows[table->heading];
    const size_t grade = column_called(*headings, "grade 成绩 成績 评分 評分 分数 分數");
    if (grade == NO_COLUMN)
        return _("upload.csv has no marks, because the worksheet has no column Grade");
    if (column_called(*headings, "scale 等级 量尺") == grade + 1)
        return _("upload.csv has no marks, because the assignment is graded on a scale and not in "
                 "points");
    for (const Student *student = class.items; student < class.items + class.count; student++) {
        double total;
        if (!student->person || !total_of(assignment, student, &total)) continue;
        Strings *const row = &table->rows[student->person->row];
        /* The maximum is the next column. */
        set_cell(row, grade,
                 points_cell(total / (double)assignment->count,
                             full_points(cell_text(*row, grade + 1))));
    }
    return NULL;
}

/* The one column that is called just as the problem is, such as "Maze (77)"; or NO_COLUMN. */
static size_t assignment_column(Strings headings, const char *problem, size_t *fitting)
{
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < headings.count; i++) {
        const Strings groups = regex_groups("^(.*) \\([0-9]+\\)$", cell_text(headings, i));
        if (!equal_in_any_case(span(groups.count ? groups.items[1] : cell_text(headings, i)),
                               span(problem)))
            continue;
        found = i;
        ++*fitting;
    }
    return *fitting == 1 ? found : NO_COLUMN;
}

static const char *fill_gradebook(Table *table, const Assignment *assignment, Class class)
{
    Strings *const headings = &table->rows[table->heading];
    Strings *points = NULL, added = {0};
    const char *note = "";
    for (size_t row = table->heading + 1; row < table->count; row++)
        if (is_points_row(table->rows[row])) points = &table->rows[row];
    for (size_t i = 0; i < assignment->count; i++) {
        const char *const problem = assignment->problems[i]->name;
        size_t fitting = 0, column = assignment_column(*headings, problem, &fitting);
        if (column == NO_COLUMN) {
            column = headings->count;
            for (size_t row = table->heading; row < table->count; row++)
                set_cell(&table->rows[row], column, "");
            /* Canvas would take the bare name for the first assignment that has it. */
            strings_add(&added, headings->items[column] =
                                    fitting ? format("%s - gridjudge", problem) : problem);
            if (points) points->items[column] = "100";
        }
        const double full = full_points(points ? cell_text(*points, column) : "");
        if (full <= 0) {
            note =
                format(_("upload.csv has no marks for %s, because it is worth 0 points."), problem);
            continue;
        }
        for (const Student *student = class.items; student < class.items + class.count; student++) {
            if (!student->person || student->marks[i].reason) continue;
            Strings *const row = &table->rows[student->person->row];
            const bool is_excused = equal(cell_text(*row, column), "EX");
            if (!is_excused || student->marks[i].by_teacher)
                set_cell(row, column, points_cell(student->marks[i].score, full));
        }
    }
    if (added.count)
        note = join_two(
            note, " ",
            format(
                _("In upload.csv the marks are in a new column (%s), out of 100. Canvas will ask "
                  "which assignment it is."),
                short_list(added)));
    return *note ? note : NULL;
}

const char *add_upload(Text *csv, const Assignment *assignment, const Roster *roster, Class class)
{
    Table table = roster->table;
    table.separator = ',';
    const char *const note = roster->site == MOODLE ? fill_worksheet(&table, assignment, class)
                                                    : fill_gradebook(&table, assignment, class);
    add_table(csv, table, table.heading);
    return note;
}
