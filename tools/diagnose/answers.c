/* Says how wrong answers differ from the right ones, when they all differ in one way. */
#include "evidence.h"

#include <limits.h>

enum { MOST_NUMBERS = 4, ENOUGH_FAILURES = 5 };

/* Two answers that are the same count of whole numbers. */
typedef struct {
    long long wanted[MOST_NUMBERS], got[MOST_NUMBERS];
    int count;
} AnswerPair;

static bool pair_of(const Observation *seen, AnswerPair *pair)
{
    const long long largest = 1LL << 61; /* so that no difference overflows */
    Span wanted = span(seen->wanted), got = span(seen->got);
    for (pair->count = 0; wanted.size || got.size; pair->count++) {
        if (pair->count == MOST_NUMBERS) return false;
        long long *const right = &pair->wanted[pair->count], *const given = &pair->got[pair->count];
        if (!parse_number(next_word(&wanted), right) || !parse_number(next_word(&got), given) ||
            *right > largest || *right < -largest || *given > largest || *given < -largest)
            return false;
    }
    return true;
}

/* Each is true while it has held for every wrong answer. */
typedef struct {
    bool numeric, same_error, too_large, too_small, exchanged, differs[MOST_NUMBERS];
    unsigned long long error_bits;
    AnswerPair first;
} Tally;

static void tally_pair(Tally *tally, const AnswerPair *pair)
{
    tally->numeric &= pair->count == tally->first.count;
    tally->exchanged &=
        pair->count > 1 && pair->got[0] == pair->wanted[1] && pair->got[1] == pair->wanted[0];
    for (int i = 0; i < pair->count && tally->numeric; i++) {
        const long long error = pair->got[i] - pair->wanted[i];
        tally->same_error &= error == tally->first.got[i] - tally->first.wanted[i];
        tally->too_large &= error >= 0;
        tally->too_small &= error <= 0;
        tally->differs[i] |= error != 0;
        tally->error_bits |= (unsigned long long)error;
    }
}

static const char *describe_numbers(const Tally *tally)
{
    int differing = 0, which = 0;
    for (int i = 0; i < tally->first.count; i++)
        if (tally->differs[i]) differing++, which = i;
    const long long error = tally->first.got[which] - tally->first.wanted[which];
    if (tally->exchanged) return _("The first two numbers of each wrong answer are exchanged.");
    for (int bits = 32; bits >= 8 && tally->error_bits; bits /= 2)
        if (tally->error_bits % (1ULL << bits) == 0)
            return format(_("Each wrong answer is off by a multiple of %llu, as when a number "
                            "overflows %d bits."),
                          1ULL << bits, bits);
    if (differing != 1) return NULL;
    const char *const subject =
        tally->first.count == 1
            ? _("Each wrong answer")
            : format(_("Only number %d of the answer is ever wrong, and it"), which + 1);
    if (tally->same_error)
        return format(error > 0 ? _("%s is too large by %lld.") : _("%s is too small by %lld."),
                      subject, error > 0 ? error : -error);
    if (tally->too_large || tally->too_small)
        return format(tally->too_large ? _("%s is too large.") : _("%s is too small."), subject);
    return tally->first.count == 1
               ? NULL
               : format(_("Only number %d of the answer is ever wrong."), which + 1);
}

static Instance mirrored(const Shape *shape, const Instance *instance, bool sideways)
{
    Case test = case_of(shape, instance), mirror = case_copy(&test);
    for (int at = -MOST_MARKS; at < test.rows * test.cols; at++) {
        Cell cell = at < 0 ? test.marks[at + MOST_MARKS] : grid_cell(&test, at);
        if (sideways)
            cell.col = test.cols - 1 - cell.col;
        else
            cell.row = test.rows - 1 - cell.row;
        if (at < 0)
            mirror.marks[at + MOST_MARKS] = cell;
        else
            *grid_at(&mirror, cell) = test.cells[at];
    }
    case_free(&test);
    return instance_of(shape, mirror);
}

static Survey survey_mirrored(const Inquiry *inquiry, const Survey *survey, bool sideways)
{
    enum { MOST_CASES = 100 };
    Batch cases = {0};
    for (size_t i = 0; i < survey->cases.count && cases.count < MOST_CASES; i++) {
        if (!is_mismatch(survey->seen[i].verdict)) continue;
        Instance mirror = mirrored(inquiry->shape, &survey->cases.items[i], sideways);
        if (broken_promise(inquiry->shape, &mirror))
            instance_free(&mirror);
        else
            batch_add(&cases, mirror);
    }
    return survey_cases(inquiry, cases, false);
}

/* If one mirror fixes most failures and the other fixes almost none, a direction is at fault. */
static const char *describe_symmetry(const Inquiry *inquiry, const Survey *survey)
{
    const Shape *const shape = inquiry->shape;
    if (!has_grid(inquiry) || !survey->cases.items[0].block[shape->kit.grid].rows) return NULL;
    for (int i = shape->kit.grid + 1; i < shape->part_count; i++)
        if (shape->parts[i].kind == GRID) return NULL;
    for (const Field *field = shape->fields; field < shape->fields + shape->field_count; field++)
        if (field->least.offset < INT_MIN || field->most.offset > INT_MAX)
            return NULL; /* the kit has ints */
    Survey both[2] = {survey_mirrored(inquiry, survey, false),
                      survey_mirrored(inquiry, survey, true)};
    const char *found = NULL;
    for (int sideways = 0; sideways < 2; sideways++) {
        const Survey *const fixes = &both[sideways], *const other = &both[!sideways];
        if (fixes->run >= 20 && other->run >= 20 && 10 * fixes->failed <= 3 * fixes->run &&
            10 * other->failed >= 9 * other->run)
            found = format(
                sideways
                    ? _("It is right on %zu of %zu such grids once left and right are exchanged.")
                    : _("It is right on %zu of %zu such grids once up and down are exchanged."),
                fixes->run - fixes->failed, fixes->run);
    }
    survey_free(&both[0]), survey_free(&both[1]);
    return found;
}

const char *describe_wrong_answers(const Inquiry *inquiry, const Survey *survey)
{
    Tally tally = {.numeric = true,
                   .same_error = true,
                   .too_large = true,
                   .too_small = true,
                   .exchanged = true};
    const Observation *first = NULL;
    bool same_got = true, same_wanted = true;
    for (const Observation *seen = survey->seen; seen < survey->seen + survey->cases.count;
         seen++) {
        if (!is_failure(seen->verdict)) continue;
        if (!is_mismatch(seen->verdict)) return NULL;
        AnswerPair pair = {.count = 0};
        tally.numeric &= pair_of(seen, &pair);
        if (!first) first = seen, tally.first = pair;
        if (tally.numeric) tally_pair(&tally, &pair);
        same_got &= equal(seen->got, first->got);
        same_wanted &= equal(seen->wanted, first->wanted);
    }
    if (!first || survey->failed < ENOUGH_FAILURES) return NULL;
    const char *const how =
        same_got && same_wanted ? format(_("Every wrong answer is %s where the right one is %s."),
                                         quoted(span(first->got)), quoted(span(first->wanted)))
        : same_got              ? format(_("Every wrong answer is %s."), quoted(span(first->got)))
        : tally.numeric         ? describe_numbers(&tally)
                                : NULL;
    const char *const symmetry = describe_symmetry(inquiry, survey);
    return how && symmetry ? format(_("%s %s"), how, symmetry) : how ? how : symmetry;
}

/* What the knowledge says of one wrong answer; or the checker's reason, with N for each number. */
static const char *flaw_in(const Inquiry *inquiry, const Instance *instance,
                           const Observation *seen)
{
    if (inquiry->problem->checker) {
        Text reason = {0};
        add_without_numbers(&reason, seen->cause, "N");
        return format(_("The checker says \"%s\""), text_string(&reason));
    }
    if (!inquiry->shape->knowledge.flaw) return NULL;
    Case test = case_of(inquiry->shape, instance);
    const char *const flaw = inquiry->shape->knowledge.flaw(&test, span(seen->got));
    case_free(&test);
    return flaw;
}

Finding commonest_flaw(const Inquiry *inquiry, const Survey *survey)
{
    Strings flaws = {0};
    for (size_t i = 0; i < survey->cases.count; i++) {
        const char *const flaw = is_mismatch(survey->seen[i].verdict)
                                     ? flaw_in(inquiry, &survey->cases.items[i], &survey->seen[i])
                                     : NULL;
        if (flaw) strings_add(&flaws, flaw);
    }
    strings_sort(&flaws);
    Finding finding = {0};
    for (size_t at = 0, times = 0, most = ENOUGH_FAILURES - 1; at < flaws.count; at++) {
        times = at && equal(flaws.items[at], flaws.items[at - 1]) ? times + 1 : 1;
        if (times <= most || (at + 1 < flaws.count && equal(flaws.items[at], flaws.items[at + 1])))
            continue;
        most = times;
        finding = (Finding){
            .topic = flaws.items[at],
            .text = format(_("That is true of %zu of its %zu wrong answers, in %zu cases."), times,
                           survey->failed, survey->run)};
    }
    if (finding.topic && inquiry->problem->checker && span_contains(span(finding.topic), "N"))
        finding.text = format(_("%s %s"), finding.text, _("N stands for any number."));
    return finding;
}
