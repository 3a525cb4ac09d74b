/* OUT/decisions.csv, the one place for the teacher's word.
 *
 * Each run drops its own questions that are still unanswered, keeps every other row, and asks again
 * what is still open. A question ends in the version of its work, such as [3fa9c1]. That is how a
 * later run sees that an answer was given for other work. */
#include "grade.h"

#include <string.h>

static const char DECISION_HEADINGS[] = "work problem question student file score comment";

enum { VERSION_DIGITS = 6 };

static const char *version_in(const char *question)
{
    const Strings groups = regex_groups("\\[([0-9a-f]{6})\\]$", question);
    return groups.count ? groups.items[1] : NULL;
}

static const char *version_from(const char *signature)
{
    return format("%.*s", VERSION_DIGITS, digest_of(span(signature)));
}

static Strings earlier_questions(const Assignment *assignment)
{
    const Text stored = read_stored_file(own_path(assignment, "asked"));
    Span packed = span_of(&stored);
    return unseal(&packed) ? unpack_strings(&packed) : (Strings){0};
}

/* Whether the row has nothing of the teacher's. */
static bool is_ours(const Decisions *decisions, Strings row, Strings asked)
{
    const size_t *const columns = decisions->columns;
    const bool was_asked = strings_have(asked, cell_text(row, columns[QUESTION_CELL]));
    for (size_t i = 0; i < row.count; i++) {
        const bool is_question =
            i == columns[WORK_CELL] || i == columns[PROBLEM_CELL] || i == columns[QUESTION_CELL];
        if (*cell_text(row, i) && !(was_asked && is_question)) return false;
    }
    return true;
}

static void keep_row(Decisions *decisions, Strings row)
{
    Decision decision = {.row = decisions->table.count};
    for (DecisionCell cell = WORK_CELL; cell < DECISION_CELLS; cell++)
        decision.cells[cell] = cell_text(row, decisions->columns[cell]);
    APPEND(decisions->table.rows, decisions->table.count, row);
    if (*decision.cells[STUDENT_CELL] || *decision.cells[FILE_CELL] ||
        *decision.cells[SCORE_CELL] || *decision.cells[COMMENT_CELL])
        APPEND(decisions->items, decisions->count, decision);
}

Decisions read_decisions(const Assignment *assignment)
{
    Strings names = words_of(span(DECISION_HEADINGS));
    Decisions decisions = {.path = format("%s/decisions.csv", assignment->out)};
    decisions.stamp = file_stamp(decisions.path);
    Table saved = {.separator = ','};
    if (*decisions.stamp)
        saved = table_read(decisions.path, assignment->encoding, DECISION_HEADINGS);
    if (!saved.count) APPEND(saved.rows, saved.count, names);
    const Strings headings = saved.heading < saved.count ? saved.rows[saved.heading] : (Strings){0};
    for (DecisionCell cell = WORK_CELL; cell < DECISION_CELLS; cell++)
        if ((decisions.columns[cell] = column_called(headings, names.items[cell])) == NO_COLUMN)
            fault(_("%s has no column '%s': its headings must be %s"), decisions.path,
                  names.items[cell], strings_join(names, ","));
    const Strings asked = earlier_questions(assignment);
    decisions.table = (Table){.separator = saved.separator};
    APPEND(decisions.table.rows, decisions.table.count, headings); /* a sort may have moved them */
    for (size_t row = 0; row < saved.count; row++)
        if (row != saved.heading && !is_ours(&decisions, saved.rows[row], asked))
            keep_row(&decisions, saved.rows[row]);
    return decisions;
}

void check_version(Decision *decision, const char *signature, const char *before)
{
    decision->version = version_in(decision->cells[QUESTION_CELL]);
    if (!decision->version) decision->version = version_from(before ? before : signature);
    if (!equal(decision->version, version_from(signature)))
        decision->trouble = format(_("the work has changed since this answer. If the answer still "
                                     "holds, delete [%s] from its question"),
                                   decision->version);
}

const char *trouble_with(const Decision *decision)
{
    const char *const *const cells = decision->cells;
    return format(_("decisions.csv, row %zu (%s): %s"), decision->row + 1,
                  *cells[WORK_CELL] ? cells[WORK_CELL] : cells[STUDENT_CELL], decision->trouble);
}

Strings unused_answers(const Decisions *decisions)
{
    Strings lines = {0};
    for (size_t i = 0; i < decisions->count; i++)
        if (decisions->items[i].trouble) strings_add(&lines, trouble_with(&decisions->items[i]));
    return lines;
}

static const char *what_to_type(Ask ask)
{
    switch (ask) {
    case ASK_WHOSE: return _("Under student, type the number or name, or - if it is nobody's.");
    case ASK_FILE: return _("Under file, type the one that counts; or type a mark under score.");
    case ASK_SCORE: return _("Under score, type a mark from 0 to 100.");
    case ASK_FOR_ROW:
        return _("For a mark, add a row to decisions.csv: the number or name under student, and a "
                 "score.");
    case ASK_NOTHING: break;
    }
    return "";
}

const char *advice_for(const Mark *mark)
{
    const char *const what = what_to_type(mark->ask);
    return mark->row && *what ? format(_("decisions.csv, row %zu: %s"), mark->row, what) : what;
}

/* Returns the row's number. An open question in which the teacher has typed is not asked twice. */
static size_t ask_question(Decisions *decisions, const Student *student, const char *problem,
                           const Mark *mark)
{
    Table *const table = &decisions->table;
    const size_t *const columns = decisions->columns;
    const char *const work = cell_for(student->submissions[0]->name);
    const char *const question =
        cell_for(format(_("%s. %s [%s]"), mark->reason, what_to_type(mark->ask),
                        version_from(signature_of(student))));
    const char *const tidied_work = tidy_cell(work), *const tidied_question = tidy_cell(question);
    strings_add(&decisions->asked, tidied_question);
    for (size_t row = 1; row < table->count; row++)
        if (equal(cell_text(table->rows[row], columns[WORK_CELL]), tidied_work) &&
            equal(cell_text(table->rows[row], columns[PROBLEM_CELL]), problem) &&
            equal(cell_text(table->rows[row], columns[QUESTION_CELL]), tidied_question))
            return row + 1;
    Strings row = {0};
    set_cell(&row, table->rows[0].count - 1, "");
    set_cell(&row, columns[WORK_CELL], work);
    set_cell(&row, columns[PROBLEM_CELL], problem);
    set_cell(&row, columns[QUESTION_CELL], question);
    APPEND(table->rows, table->count, row);
    return table->count;
}

void ask_questions(Decisions *decisions, const Assignment *assignment, Class class)
{
    for (const Decision *decision = decisions->items;
         decision < decisions->items + decisions->count; decision++) {
        if (!decision->version || version_in(decision->cells[QUESTION_CELL])) continue;
        Strings *const row = &decisions->table.rows[decision->row];
        const size_t column = decisions->columns[QUESTION_CELL];
        set_cell(row, column,
                 join_two(column < row->count ? row->items[column] : "", " ",
                          format("[%s]", decision->version)));
    }
    for (Student *student = class.items; student < class.items + class.count; student++) {
        for (size_t i = 0; i < assignment->count; i++) {
            Mark *const mark = &student->marks[i];
            if (!mark->reason || mark->ask == ASK_NOTHING || mark->ask == ASK_FOR_ROW) continue;
            if (student->doubt && i > 0) /* whose it is, is asked once */
                mark->row = student->marks[0].row;
            else
                mark->row = ask_question(decisions, student,
                                         student->doubt ? "" : assignment->problems[i]->name, mark);
        }
    }
}

void write_decisions(const Decisions *decisions, const Assignment *assignment)
{
    if (!equal(decisions->stamp, file_stamp(decisions->path)))
        fault(_("%s was changed while the judge was running: run it again"), decisions->path);
    Text csv = {0}, asked = {0};
    add_table(&csv, decisions->table, 0);
    const Text saved = read_stored_file(decisions->path);
    if (!span_equal(span_of(&saved), span_of(&csv))) write_file(decisions->path, span_of(&csv));
    pack_strings(&asked, decisions->asked);
    seal(&asked);
    write_file(own_path(assignment, "asked"), span_of(&asked));
}
