/* Builds a student's programs and tries them on samples, each at most once. */
#include "grade.h"

#include <ctype.h>
#include <string.h>

Builds start_builds(const Assignment *assignment, Candidates candidates)
{
    const size_t places = candidates.count * assignment->count;
    const Builds builds = {assignment,
                           candidates,
                           {0},
                           allocate(places, sizeof(Program *)),
                           allocate(places, sizeof(Verdict))};
    for (size_t i = 0; i < places; i++) builds.samples[i] = NOT_RUN;
    return builds;
}

static size_t slot_index(const Builds *builds, const Candidate *candidate, size_t problem)
{
    return (size_t)(candidate - builds->candidates.items) * builds->assignment->count + problem;
}

const Program *build_candidate(Builds *builds, const Candidate *candidate, size_t problem)
{
    Program **const built = builds->built + slot_index(builds, candidate, 0);
    for (size_t i = 0; i < builds->assignment->count; i++)
        if (built[i] && (i == problem || built[i]->built == CE)) return built[i];
    built[problem] = program_build(candidate->source, builds->assignment->problems[problem]->limits,
                                   (Variant){0});
    strings_add_once(&builds->depends, built[problem]->depends);
    return built[problem];
}

/* The samples are the tests so named, or else the first. The layout of the output may be wrong. */
static Verdict try_samples(const Problem *problem, const Program *program)
{
    Problem samples = *problem;
    samples.tests = (Tests){0};
    for (size_t i = 0; i < problem->tests.count; i++)
        if (strstr(problem->tests.items[i].name, "sample"))
            APPEND(samples.tests.items, samples.tests.count, problem->tests.items[i]);
    if (!samples.tests.count) samples.tests = (Tests){problem->tests.items, 1};
    const Verdict verdict =
        judge_tests(&samples, program, (Suite){.reach = UNTIL_FAILURE, .jobs = 1}).verdict;
    return verdict == PE ? AC : verdict;
}

bool passes_sample(Builds *builds, const Candidate *candidate, size_t problem)
{
    Verdict *const verdict = &builds->samples[slot_index(builds, candidate, problem)];
    if (*verdict == NOT_RUN)
        *verdict = try_samples(builds->assignment->problems[problem],
                               build_candidate(builds, candidate, problem));
    return *verdict == AC;
}

bool looks_like_answer(Builds *builds, const Candidate *candidate, size_t problem)
{
    const Program *const program = build_candidate(builds, candidate, problem);
    if (program->built != AC) return false;
    Problem *const assigned = builds->assignment->problems[problem];
    const Test *const test = assigned->tests.items;
    Text input = input_for_programs(assigned, test), answer = test_answer(test);
    Result result = run(&program->launch, span_of(&input));
    const bool in_form = result.verdict == AC &&
                         count_lines(span_of(&result.output)) == count_lines(span_of(&answer)) &&
                         !isdigit((unsigned char)*text_string(&result.output)) ==
                             !isdigit((unsigned char)*text_string(&answer));
    result_free(&result);
    text_free(&input), text_free(&answer);
    return in_form;
}

bool is_assigned(const Assignment *assignment, const char *name)
{
    for (size_t i = 0; name && i < assignment->count; i++)
        if (equal(assignment->problems[i]->name, name)) return true;
    return false;
}

typedef struct {
    const Program *program;
    Strings names;
    const char *passed;
} LibrarySearch;

static void try_library_problem(size_t index, void *context, Text *reply)
{
    const LibrarySearch *const search = context;
    Problem *const problem = problem_open(search->names.items[index]);
    load_tests(problem);
    if (try_samples(problem, search->program) == AC) text_put(reply, '+');
}

static bool note_library_problem(size_t index, void *context, Span reply)
{
    LibrarySearch *const search = context;
    if (reply.size) search->passed = search->names.items[index];
    return !search->passed && time_left_ms() > 0;
}

static const char *other_assigned_problem(Builds *builds, const Candidate *candidate,
                                          size_t problem)
{
    for (size_t i = 0; i < builds->assignment->count; i++)
        if (i != problem && passes_sample(builds, candidate, i))
            return builds->assignment->problems[i]->name;
    return NULL;
}

const char *other_problem_of(Builds *builds, const Candidate *candidate, size_t problem)
{
    enum { TIME_LIMITS_SPENT = 5, LEAST_MS = 3000 };
    LibrarySearch search = {build_candidate(builds, candidate, problem),
                            {0},
                            other_assigned_problem(builds, candidate, problem)};
    if (search.passed || search.program->built != AC) return search.passed;
    const Strings names = problem_names();
    for (size_t i = 0; i < names.count; i++)
        if (!is_assigned(builds->assignment, names.items[i]))
            strings_add(&search.names, names.items[i]);
    const long before = set_deadline(now_ms() + LEAST_MS +
                                     TIME_LIMITS_SPENT * search.program->launch.limits.time_ms);
    /* A problem outside the assignment may be half made, so its faults do not matter. */
    in_parallel((Pool){.count = search.names.count,
                       .jobs = 1,
                       .task = try_library_problem,
                       .collect = note_library_problem,
                       .recover = ignore_fault,
                       .context = &search});
    set_deadline(before);
    return search.passed;
}
