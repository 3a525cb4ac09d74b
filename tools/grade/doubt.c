/* When a failure may not be the program's own. */
#include "grade.h"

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

const char *doubt_about(const Choice *choice, const Candidate *candidate)
{
    const Program *const program = candidate->program;
    const Outcome *const outcome = &candidate->outcome;
    if (outcome->verdict == AC) return NULL;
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
