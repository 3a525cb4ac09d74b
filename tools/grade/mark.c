/* From one student's programs to marks. Where it is not sure what was meant, it gives a reason. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

Mark *no_marks(const Assignment *assignment, const char *reason)
{
    Mark *const marks = allocate(assignment->count, sizeof *marks);
    for (size_t i = 0; i < assignment->count; i++) marks[i].reason = reason;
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

static const char *why_in_doubt(Builds *builds, Choice choice, size_t index, const Mark *mark)
{
    const Problem *const problem = builds->assignment->problems[index];
    const Program *const program = build_candidate(builds, choice.candidate, index);
    if (program->source.objection) return format("%s: %s", mark->file, program->source.objection);
    const char *const words =
        program->built == CE ? visual_studio_words(program, problem->limits) : NULL;
    if (words)
        return format(_("%s compiles only in Visual Studio, because of %s"), mark->file, words);
    if (mark->outcome.verdict == AC) return NULL;
    if (has_verdict(&mark->outcome, RE) && has_void_main(&program->source))
        return format(_("%s has void main, so its runtime errors may be only its exit status"),
                      mark->file);
    if (is_in_other_encoding(problem, &program->source, &mark->outcome))
        return format(
            _("%s is not UTF-8, and the answers are: give its encoding, such as --encoding gbk"),
            mark->file);
    const char *const doubt = doubt_about_choice(builds, choice.candidate, index);
    if (doubt || (mark->outcome.passed && passes_sample(builds, choice.candidate, index)))
        return doubt;
    const char *const other = other_problem_of(builds, choice.candidate, index);
    if (other)
        return format(_("%s passes the sample of %s, but not the sample of %s"), mark->file, other,
                      problem->name);
    if (choice.is_guess && !mark->outcome.passed)
        return format(
            _("%s passes no test of %s: if it is meant for that problem, rename it to %s"),
            mark->file, problem->name, problem->name);
    return NULL;
}

static Mark mark_problem(Builds *builds, size_t index)
{
    const Assignment *const assignment = builds->assignment;
    Problem *const problem = assignment->problems[index];
    const Choice choice = choose_program(builds, index);
    if (!choice.candidate) return (Mark){.reason = choice.reason};
    const Program *const program = build_candidate(builds, choice.candidate, index);
    Mark mark = {.file = choice.candidate->file->name};
    mark.outcome =
        judge_tests(problem, program, (Suite){.reach = EVERY_TEST, .jobs = assignment->jobs});
    const char *const reason = why_in_doubt(builds, choice, index, &mark);
    if (reason) return (Mark){.reason = reason};
    mark.fingerprint = source_fingerprint(&program->source);
    if (mark.outcome.verdict == AC) return mark;
    if (mark.outcome.verdict == CE) {
        Text messages = {0};
        add_compiler_messages(&messages, program);
        mark.compiler_messages = text_string(&messages);
        mark.error = first_compiler_error(program);
    }
    mark.diagnosis = diagnose(problem, program, &mark.outcome,
                              (Effort){assignment->diagnosis_ms, assignment->jobs, NULL});
    for (size_t i = 0; i < mark.diagnosis.count; i++)
        strings_add(&mark.topics, mark.diagnosis.findings[i].topic);
    return mark;
}

Mark *mark_programs(const Assignment *assignment, Candidates candidates, Strings *depends)
{
    Strings names = {0};
    for (size_t i = 0; i < candidates.count; i++)
        strings_add(&names, candidates.items[i].file->name);
    if (are_several_students(names))
        return no_marks(assignment,
                        format(_("this looks like the work of several students (%s): "
                                 "move each student's work to the top of the homework folder"),
                               candidate_names(candidates)));
    Builds builds = start_builds(assignment, candidates);
    Mark *const marks = no_marks(assignment, NULL);
    for (size_t i = 0; i < assignment->count; i++) marks[i] = mark_problem(&builds, i);
    *depends = builds.depends;
    return marks;
}

size_t score_of(const Mark *mark)
{
    return mark->outcome.passed ? 100 * mark->outcome.passed / mark->outcome.count : 0;
}

bool total_of(const Assignment *assignment, const Student *student, size_t *total)
{
    *total = 0;
    for (size_t i = 0; i < assignment->count; i++) {
        if (student->marks[i].reason) return false;
        *total += score_of(&student->marks[i]);
    }
    return true;
}

const char *note_of(const Mark *mark)
{
    if (mark->reason) return mark->reason;
    if (mark->error) return mark->error;
    if (mark->topics.count || mark->outcome.verdict == AC)
        return strings_join(mark->topics, _("; "));
    return mark->outcome.records[mark->outcome.failed].cause;
}

void pack_marks(Text *packed, const Assignment *assignment, const Mark *marks, bool with_feedback)
{
    for (const Mark *mark = marks; mark < marks + assignment->count; mark++) {
        pack_string(packed, mark->reason);
        if (mark->reason) continue;
        pack_string(packed, mark->file);
        pack_outcome(packed, &mark->outcome);
        pack_string(packed, mark->error);
        pack_string(packed, mark->fingerprint);
        pack_strings(packed, mark->topics);
        if (!with_feedback) continue;
        pack_string(packed, mark->compiler_messages);
        pack_diagnosis(packed, &mark->diagnosis);
    }
}

Mark *unpack_marks(Span *packed, const Assignment *assignment, bool with_feedback)
{
    Mark *const marks = no_marks(assignment, NULL);
    for (Mark *mark = marks; mark < marks + assignment->count; mark++) {
        mark->reason = unpack_string(packed);
        if (mark->reason) continue;
        mark->file = unpack_string(packed);
        mark->outcome = unpack_outcome(packed);
        mark->error = unpack_string(packed);
        mark->fingerprint = unpack_string(packed);
        mark->topics = unpack_strings(packed);
        if (!with_feedback) continue;
        mark->compiler_messages = unpack_string(packed);
        mark->diagnosis = unpack_diagnosis(packed);
    }
    return marks;
}
