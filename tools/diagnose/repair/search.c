/* Chooses among the edits, and has a real build bear the choice out. */
#include "search.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LARGE_INPUT = 80, /* bytes; a failure that will not shrink below it suggests a size */
    MOST_KEPT = 16,   /* of the edits that fix the failure and are still wrong somewhere */
    MOST_CONFIRMED = 3,
    MOST_RIVALS = 3,
    MOST_FIRST_EDITS = 2
};

typedef enum { ON_FAILURE, ON_TESTS, WITHIN_BOUNDS } BuildCheck;

static bool is_slow(const FixSearch *search)
{
    return ran_out(search->inquiry->failure.result.verdict);
}

static Verdict judge_trial(const Inquiry *inquiry, const Program *program, const Trial *trial)
{
    Result result =
        judge_input(inquiry->problem, program, span_of(&trial->input), span_of(&trial->expected));
    result_free(&result);
    return result.verdict;
}

/* The verdict of a real build. CE also stands for not fixing the failure. */
static Verdict judge_build(const FixSearch *search, const Edit *edit, BuildCheck check)
{
    const Inquiry *const inquiry = search->inquiry;
    const Source source =
        with_main_file(inquiry->program, edited_source(&search->bench->code, edit, false));
    Variant variant = {.temporary = true};
    if (check == WITHIN_BOUNDS)
        variant.flags = strings_of("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", NULL);
    const Program *const program = program_build(source, inquiry->problem->limits, variant);
    if (program->built != AC) return program->built;
    Verdict verdict = judge_trial(inquiry, program, &inquiry->failure);
    if (is_failure(verdict) && edit->count) return CE;
    if (check == ON_FAILURE || verdict == RE) return verdict;
    if (inquiry->problem->tests.count)
        return judge_tests(inquiry->problem, program,
                           (Suite){.reach = UNTIL_FAILURE, .jobs = inquiry->jobs})
            .verdict;
    for (size_t i = 0; i < inquiry->extra_count && verdict == AC; i++)
        verdict = judge_trial(inquiry, program, &inquiry->extra_inputs[i]);
    return is_failure(verdict) ? CE : verdict;
}

/* In C an edit may pass by luck, as when a fifth direction of 0, 0 is read from beyond the table.
 * So it must keep within its arrays, unless the program itself does not. */
static Verdict judge_edit(const FixSearch *search, const Edit *edit)
{
    if (!is_c(&search->bench->code)) return judge_build(search, edit, ON_TESTS);
    const Verdict verdict = judge_build(search, edit, WITHIN_BOUNDS);
    if (verdict != RE && verdict != CE) return verdict;
    const bool may_stray =
        edit->kind != CONSTANT && edit->kind != COMPARISON && edit->kind != OFF_BY_ONE;
    return may_stray || judge_build(search, &(Edit){0}, WITHIN_BOUNDS) == RE
               ? judge_build(search, edit, ON_TESTS)
               : CE;
}

static size_t line_of(const FixSearch *search, const Fix *fix)
{
    return search->bench->code.tokens.items[fix->first->at].line;
}

static bool report(FixSearch *search, const Fix *fix, Proof proof, Fixes rivals)
{
    const Outline *const code = &search->bench->code;
    Claim claim = {.proof = proof, .paired = fix->second != NULL};
    if (proof == PASSES_TESTS && !search->inquiry->problem->tests.count)
        claim.proof = PASSES_EXTRA_INPUTS;
    for (size_t i = 0; i < rivals.count && fix->first->kind >= COMPARISON && !claim.paired; i++)
        if (line_of(search, &rivals.items[i]) != line_of(search, fix))
            add_unless_had(&claim.rivals, format("%zu", line_of(search, &rivals.items[i])),
                           MOST_RIVALS);
    strings_sort(&claim.rivals);
    report_edit(search->inquiry, code, fix->first, claim);
    if (claim.paired) report_edit(search->inquiry, code, fix->second, claim);
    return true;
}

/* An edit that makes the program work harder than another does has probably switched off a pruning,
 * which hides a mistake elsewhere. Added statements count no steps, so they set no standard. */
static void suspect_the_slower(Fixes right)
{
    long long fewest = LLONG_MAX;
    for (const Fix *one = right.items; one < right.items + right.count; one++)
        if (one->steps < fewest && one->whole.kind < NO_JUMP) fewest = one->steps;
    for (Fix *one = right.items; one < right.items + right.count; one++)
        one->suspect = one->steps - one->steps / 16 > fewest;
}

/* If the failure needs an earlier case and a reset fixes it, another name that happens to overwrite
 * the same data only hides that. */
static void suspect_other_names(Fixes right)
{
    bool can_reset = false;
    for (size_t i = 0; i < right.count; i++) can_reset |= right.items[i].whole.kind == RESET;
    for (size_t i = 0; i < right.count; i++)
        right.items[i].suspect |= can_reset && right.items[i].whole.kind == NAME;
}

/* A program that gives up with an exit status is not fixed by giving up with another. */
static void suspect_exit_status(const Outline *code, Fixes right)
{
    for (Fix *one = right.items; one < right.items + right.count; one++)
        one->suspect |=
            one->whole.kind == CONSTANT && (is_among(code, one->first->at - 1, "return") ||
                                            is_among(code, one->first->at - 2, "exit"));
}

/* Whether an edit that has not passed the tests has still shown more than luck with one input. */
static bool is_telling(const FixSearch *search, EditKind kind, Verdict verdict)
{
    if (verdict == CE || search->trials == 1) return false;
    if (!is_slow(search))
        return verdict == NOT_RUN || originally_wrong(search, (Range){1, search->trials}) > 1;
    return !ran_out(verdict) && (kind == MARK || originally_wrong(search, (Range){1, 2}));
}

/* Reports the likeliest of the right fixes that a real build bears out. */
static bool confirm(FixSearch *search, Fixes all)
{
    Fixes right = right_ones(all);
    suspect_the_slower(right);
    if (search->inquiry->state_survives) suspect_other_names(right);

    if (search->inquiry->failure.result.verdict == RE)
        suspect_exit_status(&search->bench->code, right);
    right = right_ones(right); /* the suspects go last */
    const Fix *unproved = NULL;
    Verdict verdict = CE;
    for (size_t i = 0; i < right.count && i < MOST_CONFIRMED && verdict != NOT_RUN; i++) {
        verdict = judge_edit(search, &right.items[i].whole);
        if (verdict == AC) return report(search, &right.items[i], PASSES_TESTS, right);
        /* Among so many pairs, one that has not passed the tests may only have been lucky. */
        if (right.items[i].second) continue;
        if (!unproved && is_telling(search, right.items[i].whole.kind, verdict))
            unproved = &right.items[i];
    }
    return unproved && report(search, unproved, PASSES_EXTRA_INPUTS, right);
}

/* Goes on from the edits that make the program better on the whole, the likeliest kinds first. */
static bool try_pairs(FixSearch *search, Fixes firsts)
{
    const size_t before = originally_wrong(search, (Range){0, search->trials});
    size_t tried = 0;
    bool found = false;
    for (EditKind kind = 0; kind <= TYPE; kind++)
        for (size_t i = 0; i < firsts.count && tried < MOST_FIRST_EDITS && !found; i++) {
            const Fix *const first = &firsts.items[i];
            if (first->first->kind != kind || !first->wrong || 10 * first->wrong > 9 * before ||
                (i && first->wrong == first[-1].wrong))
                continue;
            Fixes pairs = fixes_after(search, first->first);
            sift_all(search, &pairs, first->failed, 0);
            found = confirm(search, pairs);
            free(pairs.items);
            tried++;
        }
    return found;
}

static bool report_progress(FixSearch *search, Fixes singles)
{
    const Fix *const best = singles.items;
    return singles.count && best->wrong && !best->broken && best->first->kind <= MARK &&
           4 * best->wrong <= originally_wrong(search, (Range){0, search->trials}) &&
           judge_edit(search, best->first) != CE && report(search, best, FIXES_MOST, (Fixes){0});
}

/* Among hundreds of edits, some are right on an input or two by luck. */
static bool can_rule_out_luck(const Inquiry *inquiry)
{
    enum { ENOUGH_INPUTS = 3, ENOUGH_LINES = 8 };
    size_t lines = 0;
    for (size_t i = 0; i < inquiry->extra_count; i++)
        lines += count_lines(span_of(&inquiry->extra_inputs[i].expected));
    return inquiry->extra_count >= ENOUGH_INPUTS ||
           inquiry->problem->tests.count >= ENOUGH_INPUTS || lines >= ENOUGH_LINES;
}

static bool try_switches(FixSearch *search)
{
    if (!can_rule_out_luck(search->inquiry) || !build_bench(search->bench) ||
        !run_originals(search))
        return false;
    Fixes singles = fixes_after(search, NULL);
    sift_all(search, &singles, 0, MOST_KEPT);
    const bool one_will_do = right_ones(singles).count > 0;
    bool found = one_will_do ? confirm(search, singles)
                             : try_pairs(search, singles) || report_progress(search, singles);
    free(singles.items);
    if (found || one_will_do || is_slow(search)) return found;
    singles = improvements(search); /* two mistakes may both spoil the failure */
    found = try_pairs(search, singles);
    free(singles.items);
    return found;
}

/* The edits of one kind that need a build each. The last of the sizes enlarges them all. */
static bool try_builds(FixSearch *search, EditKind kind)
{
    const Edit *first = search->bench->edits.items, *end = first + search->bench->edits.count;
    while (first < end && first->kind != kind) first++;
    while (first < end && end[-1].kind != kind) end--;
    if (kind == SIZE && end - first > 1 && judge_build(search, end - 1, ON_FAILURE) != AC)
        return false;
    for (const Edit *edit = first; edit < end && time_left_ms(); edit++)
        if (!is_switchable(&search->bench->code, edit) && judge_build(search, edit, ON_TESTS) == AC)
            return report(search, &(Fix){.first = edit}, PASSES_TESTS, (Fixes){0});
    return false;
}

static bool try_sizes(FixSearch *search)
{
    return try_builds(search, SIZE) || try_builds(search, TYPE);
}

bool find_faulty_line(Inquiry *inquiry)
{
    FixSearch search = {.inquiry = inquiry, .bench = bench_of(inquiry)};
    if (!search.bench || (!inquiry->extra_count && !inquiry->problem->tests.count)) return false;
    const bool is_large = inquiry->failure.input.size > LARGE_INPUT && !is_slow(&search);
    for (EditKind kind = SCOPE; kind <= EMPTY_BODY; kind++)
        if (try_builds(&search, kind)) return true;
    /* A larger array can also hide that part of it is not cleared. */
    const bool sizes_first = is_large && !inquiry->state_survives;
    return (sizes_first && try_sizes(&search)) || try_switches(&search) ||
           (is_large && !sizes_first && try_sizes(&search));
}
