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

/* Whether the program's text cannot equal an answer that it has failed on, whatever it computes. */
static bool is_in_other_encoding(const Problem *problem, const Source *source,
                                 const Outcome *outcome)
{
    bool foreign = false, matters = false;
    for (size_t i = 0; i < source->count; i++) foreign |= source->files[i].foreign_line > 0;
    for (size_t i = 0; foreign && outcome->records && i < outcome->count; i++)
        matters |= is_mismatch(outcome->records[i].verdict) &&
                   answers_need_utf8((Tests){&problem->tests.items[i], 1});
    return matters;
}

static bool has_verdict(const Outcome *outcome, Verdict verdict)
{
    for (size_t i = 0; outcome->records && i < outcome->count; i++)
        if (outcome->records[i].verdict == verdict) return true;
    return false;
}

/* The file may be there, under a name that was unpacked wrongly or handed in apart. */
static const char *why_file_may_be_missing(const Assignment *assignment, const Work *work,
                                           const Program *program)
{
    for (size_t i = 0; i < work->count; i++)
        if (work->count > 1 && !span_is_utf8(span(work->items[i]->name)))
            return _("the names of its files are not UTF-8: give their encoding, such as "
                     "--encoding gbk");
    for (size_t i = 0; i < assignment->loose_headers.count; i++)
        if (span_contains(span_of(&program->messages),
                          format(" %s: No such file", assignment->loose_headers.items[i])))
            return format(_("it needs %s, which lies in the homework under no student's name"),
                          assignment->loose_headers.items[i]);
    return NULL;
}

/* Why a failure may not be the program's own; or NULL. */
static const char *doubt_about_failure(const Choice *choice, const Program *program,
                                       const Outcome *outcome)
{
    const Problem *const problem = choice->problem;
    const char *const file = program->source.files[0].name;
    if (program->source.objection) return format(_("%s: %s"), file, program->source.objection);
    if (program->source.doubt) return program->source.doubt;
    if (program->built == CE) {
        const char *const dialect = other_dialect(program, problem->limits);
        return dialect ? dialect
                       : why_file_may_be_missing(choice->assignment, choice->work, program);
    }
    if (has_verdict(outcome, RE) && has_void_main(&program->source))
        return format(_("%s has void main, so its runtime errors may be only its exit status"),
                      file);
    if (is_in_other_encoding(problem, &program->source, outcome))
        return format(
            _("%s is not UTF-8, and the answers are: give its encoding, such as --encoding gbk"),
            file);
    return NULL;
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

static Mark mark_problem(Choice *choice, const char *teachers_file)
{
    Candidate named = {.file = teachers_file ? file_called(*choice->work, teachers_file) : NULL};
    const Candidate *const chosen =
        teachers_file ? judge_candidate(choice, &named) : choose_program(choice);
    if (!chosen) return (Mark){.reason = choice->reason, .ask = ASK_FILE};
    const Program *const program = chosen->program;
    Mark mark = {.file = chosen->file->name, .outcome = chosen->outcome, .note = ""};
    const char *const doubt =
        mark.outcome.verdict == AC ? NULL : doubt_about_failure(choice, program, &mark.outcome);
    if (doubt) return (Mark){.reason = doubt, .ask = ASK_SCORE};
    mark.fingerprint = source_fingerprint(&program->source);
    for (size_t i = 0; i < program->source.count; i++)
        strings_add_once(&mark.files, program->source.files[i].name);
    if (mark.outcome.verdict != AC)
        explain_failure(choice->assignment, choice->problem, program, &mark);
    return mark;
}

Mark *mark_work(const Assignment *assignment, const Student *student, Strings *depends)
{
    Work work = work_of(student);
    const Work programs = programs_in(&work);
    Strings names = {0};
    for (size_t i = 0; i < programs.count; i++) strings_add(&names, programs.items[i]->name);
    const char *reason = NULL;
    if (!student->person && student->count == 1 && are_several_students(names))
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
