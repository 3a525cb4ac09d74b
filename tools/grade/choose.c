/* Which of a student's programs answers a problem. Those for other problems are passed over, and
 * the rest are judged. One counts if it beats each of the others. If none does, the teacher is
 * asked. */
#include "grade.h"

#include <string.h>

typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

/* The samples are the tests so named, or else the first. The layout of the output may be wrong. */
static Verdict try_samples(Problem problem, const Program *program)
{
    const Tests all = problem.tests;
    problem.tests = (Tests){0};
    for (size_t i = 0; i < all.count; i++)
        if (strstr(all.items[i].name, "sample"))
            APPEND(problem.tests.items, problem.tests.count, all.items[i]);
    if (!problem.tests.count) problem.tests = (Tests){all.items, 1};
    const Verdict verdict =
        judge_tests(&problem, program, (Suite){.reach = UNTIL_FAILURE, .jobs = 1}).verdict;
    return verdict == PE ? AC : verdict;
}

typedef struct {
    Program program;
    const char *own, *passed; /* names of problems */
} SampleSearch;

static void try_other_problem(size_t index, void *context, Text *reply)
{
    const SampleSearch *const search = context;
    Problem *const problem = problem_open(problem_names().items[index]);
    if (equal(problem->name, search->own)) return;
    load_tests(problem);
    if (try_samples(*problem, &search->program) == AC) text_add(reply, span(problem->name));
}

static bool note_other_problem(size_t index, void *context, Span reply)
{
    SampleSearch *const search = context;
    (void)index;
    if (reply.size) search->passed = string_of(reply);
    return !search->passed;
}

/* The name of another problem whose sample it passes, or NULL. One that is half made may fault. */
static const char *other_problem_of(const Program *program, const Problem *own)
{
    if (program->built != AC) return NULL;
    SampleSearch search = {*program, own->name, NULL};
    /* A right program needs next to no time for a sample. */
    search.program.launch.limits.time_ms = 100 * program->source.language->time_factor;
    in_parallel((Pool){.count = problem_names().count,
                       .jobs = 1,
                       .task = try_other_problem,
                       .collect = note_other_problem,
                       .recover = ignore_fault,
                       .context = &search});
    return search.passed;
}

static void build_candidate(Choice *choice, Candidate *candidate)
{
    if (candidate->program) return;
    candidate->program =
        program_from(choice->work, candidate->file, choice->problem->limits, (Variant){0});
    strings_add_once(choice->depends, candidate->program->depends);
}

const Candidate *judge_candidate(Choice *choice, Candidate *candidate)
{
    build_candidate(choice, candidate);
    if (!candidate->outcome.count)
        candidate->outcome = judge_tests(choice->problem, candidate->program,
                                         (Suite){EVERY_TEST, choice->assignment->jobs, NULL, NULL});
    candidate->score = score_of(choice->problem, &candidate->outcome);
    return candidate;
}

/* False if the samples show that it answers another problem. One that has another's name has to
 * pass this sample, and no other. */
static bool may_answer(Choice *choice, Candidate *candidate)
{
    build_candidate(choice, candidate);
    const Verdict verdict = try_samples(*choice->problem, candidate->program);
    candidate->passes_sample = verdict == AC;
    if (candidate->naming == NAMES_ANOTHER &&
        (verdict != AC || other_problem_of(candidate->program, choice->problem)))
        return false;
    const char *const other =
        verdict == AC ? NULL : other_problem_of(candidate->program, choice->problem);
    if (other)
        choice->reason = format(_("%s passes the sample of %s, but not the sample of %s"),
                                candidate->file->name, other, choice->problem->name);
    else if (!ran_out(verdict)) /* or else it would hang on every test */
        judge_candidate(choice, candidate);
    return !other;
}

/* Whether the student loses nothing by it, and the names or the sample show that it is meant. Only
 * the teacher can say that a better, earlier attempt counts. */
static bool beats(const Choice *choice, const Candidate *a, const Candidate *b)
{
    if (uses_file(a->program, b->file)) return true;
    if (a->file->attempt < b->file->attempt && a->score > b->score) return false;
    if (a->naming < b->naming || a->score < b->score) return false;
    if (a->outcome.verdict != AC && doubt_about(choice, b)) return false;
    if (a->naming > b->naming) return true;
    if (a->file->attempt != b->file->attempt &&
        equal_in_any_case(span(a->file->plain), span(b->file->plain)))
        return a->file->attempt > b->file->attempt;
    if (equal(base_name(a->file->name), base_name(b->file->name))) {
        /* As with lab/main.c and lab.zip/main.c. */
        if (equal(source_key(&a->program->source), source_key(&b->program->source))) return true;
        /* ann/main.c and bob/main.c may be by two students, unless a roster says otherwise. */
        if (!choice->assignment->roster && choice->assignment->count == 1) return false;
    }
    return a->passes_sample && !b->passes_sample;
}

static Candidate *winner_among(Choice *choice, Candidates rivals)
{
    Strings names = {0};
    for (Candidate *one = rivals.items; one < rivals.items + rivals.count; one++) {
        bool wins = true;
        for (const Candidate *other = rivals.items; other < rivals.items + rivals.count; other++)
            wins &= other == one || beats(choice, one, other);
        if (wins) return one;
        strings_add(&names, one->file->name);
    }
    if (names.count)
        choice->reason = format(_("several programs could be the answer (%s)"), short_list(names));
    return NULL;
}

/* The best named come first. Another problem's name may be a surname, or a word such as route; so
 * those are tried too, unless a program has this problem's. */
static Candidates candidates_for(Work programs, const char *problem)
{
    static const Naming BEST_FIRST[] = {IS_ITS_NAME, NAMES_IT, NAMES_NONE, NAMES_ANOTHER};
    const Strings known = problem_names();
    Candidates all = {0};
    for (const Naming *naming = BEST_FIRST; naming < BEST_FIRST + COUNT(BEST_FIRST); naming++) {
        if (*naming == NAMES_ANOTHER && all.count && all.items->naming != NAMES_NONE) break;
        for (size_t i = 0; i < programs.count; i++)
            if (naming_of(programs.items[i]->plain, problem, known) == *naming)
                APPEND(all.items, all.count,
                       ((Candidate){.file = programs.items[i], .naming = *naming}));
    }
    return all;
}

/* Such as maze.txt, which may be the program under a name that the judge does not read. */
static bool has_file_called(const Work *work, const char *problem)
{
    for (size_t i = 0; i < work->count; i++)
        if (!work->items[i]->language &&
            naming_of(work->items[i]->name, problem, (Strings){0}) == IS_ITS_NAME)
            return true;
    return false;
}

/* Whether the first is better named than each of the others, and no earlier. */
static bool first_stands_out(Candidates all)
{
    for (size_t i = 1; i < all.count; i++)
        if (all.items[i].naming == all.items[0].naming ||
            all.items[i].file->attempt > all.items[0].file->attempt)
            return false;
    return all.count > 0 && all.items[0].naming != NAMES_ANOTHER;
}

const Candidate *choose_program(Choice *choice)
{
    const char *const name = choice->problem->name;
    const Work programs = programs_in(choice->work);
    const Candidates all = candidates_for(programs, name);
    if (first_stands_out(all) && judge_candidate(choice, all.items)->outcome.verdict == AC)
        return all.items;
    choice->reason =
        format(_("no program was found for %s; there is only %s"), name, file_names(programs));
    Candidates rivals = {0};
    for (size_t i = 0; i < all.count; i++)
        if (may_answer(choice, &all.items[i])) APPEND(rivals.items, rivals.count, all.items[i]);
    Candidate *const winner = winner_among(choice, rivals);
    if (!winner) return NULL;
    if (judge_candidate(choice, winner)->outcome.passed || winner->naming != NAMES_NONE)
        return winner;
    const bool has_other_name = all.items[all.count - 1].naming == NAMES_ANOTHER;
    if (choice->assignment->count == 1 && !has_other_name && !has_file_called(choice->work, name))
        return winner;
    choice->reason =
        format(_("%s passes no test of %s, and may not be meant for it"), winner->file->name, name);
    return NULL;
}
