/* What the teacher's answers mean for each student's marks. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

/* With a point or a comma; negative unless it is from 0 to 100. */
static double score_in(const char *cell)
{
    const Strings groups = regex_groups("^([0-9]{1,3})([.,]([0-9]{1,2})0*)?$", cell);
    if (!groups.count) return -1;
    const double score = strtod(format("%s.%s", groups.items[1], groups.items[3]), NULL);
    return score <= 100 ? score : -1;
}

static bool is_about_problem(const Decision *decision, const Problem *problem)
{
    const char *const cell = decision->cells[PROBLEM_CELL];
    return !*cell || equal_in_any_case(span(cell), span(problem->name));
}

static size_t problems_meant(const Decision *decision, const Assignment *assignment)
{
    size_t count = 0;
    for (size_t i = 0; i < assignment->count; i++)
        count += is_about_problem(decision, assignment->problems[i]);
    return count;
}

/* Why its cells cannot be used for this student; or NULL. */
static const char *flaw_of(const Decision *decision, const Assignment *assignment,
                           const Student *student)
{
    const char *const *const cells = decision->cells;
    const char *const score = cells[SCORE_CELL], *const file = cells[FILE_CELL];
    const size_t problems = problems_meant(decision, assignment);
    if (student->doubt) return _("say under student whose work this is");
    if (!problems)
        return format(_("%s is not one of the problems that are graded"), cells[PROBLEM_CELL]);
    if (*score && score_in(score) < 0) return format(_("%s is not a score from 0 to 100"), score);
    if (problems > 1 && (*file || score_in(score) > 0))
        return _("say under problem which one is meant");
    if (*file && !file_called(work_of(student), file)) {
        const Work work = work_of(student);
        return format(_("%s is not the name of one program in this work, which has: %s"), file,
                      file_names(programs_in(&work)));
    }
    return NULL;
}

/* False if an earlier row says something else. */
static bool set_once(const char **place, const char *cell)
{
    if (*cell && *place && !equal(*place, cell)) return false;
    if (*cell) *place = cell;
    return true;
}

static void rule(Decision *decision, const Assignment *assignment, Student *student,
                 const char *before)
{
    const char *const *const cells = decision->cells;
    const bool changes_mark = *cells[FILE_CELL] || *cells[SCORE_CELL];
    if (!changes_mark && (student->doubt || !*cells[COMMENT_CELL])) return;
    if (!decision->trouble) decision->trouble = flaw_of(decision, assignment, student);
    /* The last run did not know of work that the teacher has given them along with this answer. */
    if (!decision->trouble && !decision->version)
        check_version(decision, signature_of(student), student->has_given_work ? NULL : before);
    const bool is_for_all = !problems_meant(decision, assignment); /* any of them may be meant */
    bool has_commented = false;
    for (size_t i = 0; i < assignment->count; i++) {
        Ruling *const ruling = &student->rulings[i];
        if (!is_for_all && !is_about_problem(decision, assignment->problems[i])) continue;
        if (!decision->trouble && !(set_once(&ruling->file, cells[FILE_CELL]) &&
                                    set_once(&ruling->score, cells[SCORE_CELL])))
            decision->trouble = _("an earlier row gives this student another file or score");
        if (decision->trouble && changes_mark) ruling->trouble = trouble_with(decision);
        if (decision->trouble || has_commented || !*cells[COMMENT_CELL]) continue;
        ruling->comment =
            join_two(ruling->comment ? ruling->comment : "", " ", cells[COMMENT_CELL]);
        has_commented = true;
    }
}

static bool has_submission(const Student *student, const Submission *submission)
{
    for (size_t i = 0; i < student->count; i++)
        if (student->submissions[i] == submission) return true;
    return false;
}

/* A row is about its student; or, if it names none, about everyone who has its work. */
void apply_decisions(Decisions *decisions, const Assignment *assignment, Class class,
                     Strings signatures)
{
    for (size_t i = 0; i < class.count; i++)
        class.items[i].rulings = allocate(assignment->count, sizeof(Ruling));
    for (Decision *decision = decisions->items; decision < decisions->items + decisions->count;
         decision++) {
        const char *const name = decision->cells[STUDENT_CELL];
        if (equal(name, "-") && *decision->cells[WORK_CELL]) continue;
        if (!*name && !*decision->cells[WORK_CELL])
            decision->trouble = _("it names no work and no student");
        const Student *const named = *name ? student_called(class, name, &decision->trouble) : NULL;
        for (size_t i = 0; i < class.count; i++) {
            Student *const student = &class.items[i];
            if (named ? student == named : has_submission(student, decision->submission))
                rule(decision, assignment, student, signatures.items[i]);
        }
    }
}

void score_marks(const Assignment *assignment, const Student *student)
{
    for (size_t i = 0; i < assignment->count; i++) {
        const Ruling *const ruling = &student->rulings[i];
        Mark *const mark = &student->marks[i];
        if (mark->file) mark->score = (double)score_of(assignment->problems[i], &mark->outcome);
        if (ruling->trouble) {
            *mark = (Mark){.reason = ruling->trouble,
                           .told = _("the teacher is still deciding"),
                           .ask = ASK_NOTHING};
        } else if (ruling->score) {
            mark->reason = NULL;
            mark->score = score_in(ruling->score);
            mark->by_teacher = true;
        }
        mark->comment = ruling->comment;
        mark->is_teachers_file = ruling->file != NULL;
    }
}
