/* From one student's programs to marks. Where it is not sure what was meant, it gives a reason. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

Mark *no_marks(const Assignment *assignment, Ask ask, const char *reason, const char *told)
{
    Mark *const marks = allocate(assignment->count, sizeof *marks);
    for (size_t i = 0; i < assignment->count; i++)
        marks[i] = (Mark){.reason = reason, .told = told, .ask = ask};
    return marks;
}

/* The compiler speaks English, so in another language the hint stands for its error. */
static void explain_failure(const Assignment *assignment, Problem *problem, const Program *program,
                            Mark *mark)
{
    const Outcome *const outcome = &mark->outcome;
    mark->diagnosis = diagnose(problem, program, outcome,
                               (Effort){assignment->diagnosis_ms, assignment->jobs, NULL});
    const Finding *const first = mark->diagnosis.count ? mark->diagnosis.findings : NULL;
    for (size_t i = 0; i < mark->diagnosis.count && !mark->cause; i++)
        if (!first[i].is_symptom) mark->cause = first[i].topic;
    if (outcome->verdict != CE) {
        mark->note = first ? first->topic : outcome->records[outcome->failed].cause;
        return;
    }
    Text messages = {0};
    add_compiler_messages(&messages, program);
    mark->compiler_messages = text_string(&messages);
    mark->note = first ? first->topic : _("The program does not compile");
    if (equal(messages_language(), "en")) mark->note = first_compiler_error(program);
}

/* The teacher may name the program, or one of the other files that it needs. */
static const Candidate *teachers_program(Choice *choice, const char *cell)
{
    WorkFile *const file = file_called(*choice->work, cell);
    if (has_work_file(programs_in(choice->work), file)) {
        Candidate *const named = allocate(1, sizeof *named);
        named->file = file;
        return judge_candidate(choice, named);
    }
    choice->work->preferred = file;
    const Candidate *const chosen = choose_program(choice);
    choice->work->preferred = NULL;
    if (chosen && uses_file(chosen->program, file)) return chosen;
    choice->reason = format(_("%s is not a program, and no chosen program needs it"), file->name);
    return NULL;
}

static Mark mark_problem(Choice *choice, const char *teachers_file)
{
    const Candidate *const chosen =
        teachers_file ? teachers_program(choice, teachers_file) : choose_program(choice);
    if (!chosen) return (Mark){.reason = choice->reason, .ask = ASK_FILE};
    const Program *const program = chosen->program;
    Mark mark = {.file = chosen->file->name, .outcome = chosen->outcome, .note = ""};
    const char *const doubt = doubt_about(choice, chosen);
    if (doubt)
        return (Mark){.reason = doubt, .ask = program->source.has_rival ? ASK_FILE : ASK_SCORE};
    mark.fingerprint = source_fingerprint(&program->source);
    for (size_t i = 0; i < program->source.count; i++)
        strings_add_once(&mark.files, program->source.files[i].name);
    if (mark.outcome.verdict != AC)
        explain_failure(choice->assignment, choice->problem, program, &mark);
    return mark;
}

/* A folder around a whole class is opened if its names are surely students'. With other names it
 * is all that the homework has, and holds more programs than one student would hand in. */
static bool may_be_class(const Assignment *assignment, Work programs)
{
    for (size_t i = 0; i < programs.count; i++)
        if (is_named_for_problem(programs.items[i]->plain)) return false;
    return assignment->is_one_work && programs.count > assignment->count + 1;
}

Mark *mark_work(const Assignment *assignment, const Student *student, Strings *depends)
{
    Work work = work_of(student);
    const Work programs = programs_in(&work);
    Strings names = {0};
    for (size_t i = 0; i < programs.count; i++) strings_add(&names, programs.items[i]->name);
    const char *reason = NULL;
    if (!student->person && student->count == 1 &&
        (are_several_students(names) || may_be_class(assignment, programs)))
        reason = format(_("this looks like the work of several students (%s): move each student's "
                          "work to the top of the homework folder"),
                        short_list(names));
    if (programs.count > MOST_PROGRAMS)
        reason = format(_("there are more than %d programs"), MOST_PROGRAMS);
    Mark *const marks = no_marks(assignment, ASK_FILE, reason, _("the teacher is still deciding"));
    for (size_t i = 0; i < assignment->count; i++) {
        Choice choice = {assignment, assignment->problems[i], &work, depends, NULL};
        const char *const file = student->rulings[i].file;
        if (!reason || file) marks[i] = mark_problem(&choice, file);
    }
    return marks;
}

bool total_of(const Assignment *assignment, const Student *student, double *total)
{
    *total = 0;
    for (size_t i = 0; i < assignment->count; i++) {
        if (student->marks[i].reason) return false;
        *total += student->marks[i].score;
    }
    return true;
}

const char *note_of(const Mark *mark)
{
    if (mark->reason) return mark->reason;
    const char *const note = mark->file ? mark->note : "";
    if (mark->by_teacher) return join_two(_("Score set by the teacher"), _("; "), note);
    return mark->is_teachers_file ? join_two(_("File chosen by the teacher"), _("; "), note) : note;
}

void pack_marks(Text *packed, const Assignment *assignment, const Mark *marks, bool with_feedback)
{
    for (const Mark *mark = marks; mark < marks + assignment->count; mark++) {
        pack_string(packed, mark->reason);
        pack_string(packed, mark->told);
        pack_number(packed, mark->ask);
        pack_string(packed, mark->file);
        if (!mark->file) continue;
        pack_outcome(packed, &mark->outcome);
        pack_string(packed, mark->note);
        pack_string(packed, mark->cause);
        pack_string(packed, mark->fingerprint);
        if (!with_feedback) continue;
        pack_string(packed, mark->compiler_messages);
        pack_diagnosis(packed, &mark->diagnosis);
        pack_strings(packed, mark->files);
    }
}

Mark *unpack_marks(Span *packed, const Assignment *assignment, bool with_feedback)
{
    Mark *const marks = allocate(assignment->count, sizeof *marks);
    for (Mark *mark = marks; mark < marks + assignment->count; mark++) {
        mark->reason = unpack_string(packed);
        mark->told = unpack_string(packed);
        mark->ask = (Ask)unpack_number(packed);
        mark->file = unpack_string(packed);
        if (!mark->file) continue;
        mark->outcome = unpack_outcome(packed);
        mark->note = unpack_string(packed);
        mark->cause = unpack_string(packed);
        mark->fingerprint = unpack_string(packed);
        if (!with_feedback) continue;
        mark->compiler_messages = unpack_string(packed);
        mark->diagnosis = unpack_diagnosis(packed);
        mark->files = unpack_strings(packed);
    }
    return marks;
}
