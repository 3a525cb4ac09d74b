/* Runs fixes on the bench, and keeps those that give right answers. */
#include "search.h"

#include <stdlib.h>

enum {
    FEW = 8,   /* fixes that can all run on every extra input */
    CROWD = 8, /* how many times less each gets, while most are yet to be dropped */
    STEPS_A_BYTE = 50
};

/* The steps that take about half a second. */
static const long long ALLOWANCE[] = {[C_SYNTAX] = 60000000,
                                      [CPP_SYNTAX] = 20000000,
                                      [JAVA_SYNTAX] = 20000000,
                                      [PYTHON_SYNTAX] = 3000000};

static size_t count_wrong(const Attempt *attempt, const Attempt *original, size_t *broken)
{
    Span expected = span_of(&attempt->trial->expected), now = span_of(&attempt->output);
    Span before = span_of(&original->output);
    size_t wrong = 0;
    if (attempt->right) return 0;
    for (Span line, mine, theirs; next_line(&expected, &line);) {
        next_line(&now, &mine);
        next_line(&before, &theirs);
        wrong += !span_equal(line, mine);
        *broken += !span_equal(line, mine) && span_equal(line, theirs);
    }
    return wrong ? wrong : 1;
}

size_t originally_wrong(const FixSearch *search, Range trials)
{
    size_t wrong = 0, broken = 0;
    for (size_t i = trials.first; i < trials.end && i < search->trials; i++)
        wrong += count_wrong(&search->originals[i], &search->originals[i], &broken);
    return wrong;
}

/* The fewer the rivals, the longer each may run. */
static Attempt attempt_of(const FixSearch *search, const Edit *edit, size_t trial, size_t rivals)
{
    const Attempt *const original = &search->originals[trial];
    const long long allowance = ALLOWANCE[search->bench->code.syntax];
    long long steps =
        allowance / (long long)(rivals + 4) + STEPS_A_BYTE * (long long)original->trial->input.size;
    if (original->ended && steps < 3 * original->steps) steps = 3 * original->steps;
    return (Attempt){.edit = edit,
                     .trial = original->trial,
                     .most_steps = steps,
                     .most_ms = (long)(30 + 1500 * steps / allowance)};
}

bool run_originals(FixSearch *search)
{
    static const Edit NO_EDIT;
    const Inquiry *const inquiry = search->inquiry;
    search->trials = 1 + inquiry->extra_count;
    search->originals = allocate(search->trials, sizeof *search->originals);
    for (size_t i = 0; i < search->trials; i++) {
        search->originals[i].trial = i ? &inquiry->extra_inputs[i - 1] : &inquiry->failure;
        search->originals[i] = attempt_of(search, &NO_EDIT, i, 2 * FEW);
    }
    search->originals[0].profiled = true;
    run_attempts(search->bench, search->originals, search->trials);
    return originally_wrong(search, (Range){0, 1}) > 0;
}

Fixes fixes_after(const FixSearch *search, const Edit *first)
{
    const Outline *const code = &search->bench->code;
    const Edits edits = search->bench->edits;
    Fixes fixes = {0};
    bool *const reached = allocate(code->tokens.count + 1, sizeof *reached);
    Span profile = span_of(&search->originals[0].profile);
    for (SiteCount count; next_count(&profile, &count) && count.at < code->tokens.count;)
        reached[count.at] = true;
    for (const Edit *edit = edits.items; edit < edits.items + edits.count; edit++) {
        Fix fix = {.first = first ? first : edit, .second = first ? edit : NULL, .whole = *edit};
        const Range range = edit->splices[0].range;
        const Site site = code->sites[range.first];
        const bool unreached = edit->count == 1 && range.first < range.end &&
                               !reached[site.range.first] &&
                               (site.kind == ACTION_SITE || site.kind == TEST_SITE);
        if (is_switchable(code, edit) &&
            (first ? join_switches(code, &fix.whole, first) : !unreached))
            APPEND(fixes.items, fixes.count, fix);
    }
    free(reached);
    return fixes;
}

static int by_merit(const void *a, const void *b)
{
    const Fix *const x = a, *const y = b;
    if (x->wrong != y->wrong) return x->wrong < y->wrong ? -1 : 1;
    if (x->suspect != y->suspect) return x->suspect - y->suspect;
    if (x->first != y->first) return x->first < y->first ? -1 : 1;
    return x->second < y->second ? -1 : x->second > y->second;
}

Fixes right_ones(Fixes all)
{
    Fixes right = {all.items, 0};
    if (all.count) qsort(all.items, all.count, sizeof *all.items, by_merit);
    while (right.count < all.count && !all.items[right.count].wrong) right.count++;
    return right;
}

/* Runs the fixes on some trials, and keeps the right ones and the best `spare` others. */
static void sift(const FixSearch *search, Fixes *fixes, Range trials, size_t rivals, size_t spare)
{
    const size_t count = fixes->count, total = count * (trials.end - trials.first);
    Attempt *const attempts = allocate(total + 1, sizeof *attempts);
    for (size_t i = 0; i < total; i++)
        attempts[i] =
            attempt_of(search, &fixes->items[i % count].whole, trials.first + i / count, rivals);
    run_attempts(search->bench, attempts, total);
    for (size_t i = 0; i < total; i++) {
        Fix *const fix = &fixes->items[i % count];
        const size_t trial = trials.first + i / count;
        if (!fix->wrong) fix->failed = trial;
        fix->wrong += count_wrong(&attempts[i], &search->originals[trial], &fix->broken);
        fix->steps += attempts[i].steps;
        text_free(&attempts[i].output);
    }
    free(attempts);
    const size_t kept = right_ones(*fixes).count;
    if (kept + spare < count) fixes->count = kept + spare;
}

static void forget_results(Fixes fixes)
{
    for (Fix *one = fixes.items; one < fixes.items + fixes.count; one++)
        *one = (Fix){.first = one->first, .second = one->second, .whole = one->whole};
}

void sift_all(const FixSearch *search, Fixes *fixes, size_t trial, size_t spare)
{
    const Attempt *const failure = &search->originals[trial];
    const Range first_extra = {1, 2};
    /* An extra input that the program gets right may be a cheaper way to lose most edits. */
    if (search->trials > 1 && failure->steps > 4 * search->originals[1].steps &&
        !originally_wrong(search, first_extra))
        sift(search, fixes, first_extra, CROWD * fixes->count, 0);
    const Fixes all = *fixes;
    sift(search, fixes, (Range){trial, trial + 1}, CROWD * all.count, 0);
    /* If the program itself did not end, there was no telling how many steps would be enough. */
    if (!fixes->count && !failure->ended) {
        forget_results(*fixes = all);
        sift(search, fixes, (Range){trial, trial + 1}, all.count, 0);
    }
    if (trial) sift(search, fixes, (Range){0, 1}, fixes->count, 0);
    for (Range next = first_extra; next.first < search->trials;
         next.first = next.end++, spare /= 2) {
        if (fixes->count <= FEW) next.end = search->trials;
        sift(search, fixes, next, fixes->count, spare);
    }
}

Fixes improvements(const FixSearch *search)
{
    Fixes all = fixes_after(search, NULL);
    Range trial = {1, 2};
    while (trial.first < search->trials && originally_wrong(search, trial) < 2)
        trial.first = trial.end++;
    if (trial.first >= search->trials) all.count = 0;
    sift(search, &all, trial, CROWD * all.count, 2 * FEW);
    if (all.count > 2 * FEW) all.count = 2 * FEW;
    forget_results(all);
    sift(search, &all, (Range){0, search->trials}, all.count, all.count);
    return all;
}
