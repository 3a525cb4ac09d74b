/* Tells a program that never ends from one that is too slow, and finds on which cases. */
#include "evidence.h"

enum { TINY_CASE = 30, LONGER = 4, SAMPLED = 12, ENDLESS_SAMPLE_MS = 60 };

static size_t failure_size(const Inquiry *inquiry)
{
    size_t size = 0;
    for (size_t i = 0; i < inquiry->cases.count; i++)
        size += instance_size(inquiry->shape, &inquiry->cases.items[i]);
    return size;
}

static long longer_ms(const Inquiry *inquiry)
{
    const long limit_ms = inquiry->program->launch.limits.time_ms;
    return LONGER * quick_ms(inquiry) < limit_ms ? LONGER * quick_ms(inquiry) : limit_ms;
}

bool seems_endless(const Inquiry *inquiry)
{
    if (!inquiry->cases.count || failure_size(inquiry) > TINY_CASE * inquiry->cases.count)
        return false;
    Trial longer = try_cases(inquiry, inquiry->cases, longer_ms(inquiry));
    const bool endless = ran_out(longer.result.verdict);
    trial_free(&longer);
    return endless;
}

/* Cases of the failing test, and as many generated ones. */
static Survey survey_slowness(const Inquiry *inquiry, int size)
{
    Random random = {4};
    Batch cases = {0};
    const size_t count = inquiry->around.count, stride = count / SAMPLED | 1;
    for (size_t i = 0; i < SAMPLED; i++) {
        if (i * stride < count)
            batch_add(&cases, instance_copy(&inquiry->around.items[i * stride]));
        batch_add(&cases, generate_instance(inquiry->shape, &random, size));
    }
    return survey_cases(inquiry, cases, true);
}

/* A kind of case that the knowledge has advice for, if the program is slow on all of the test's. */
static bool blame_trait(Inquiry *inquiry, const struct Trait *trait)
{
    enum { LEAST = 6 };
    Batch cases = {0};
    for (size_t i = 0; i < inquiry->around.count && cases.count < SAMPLED; i++)
        if (has_trait(inquiry->shape, &inquiry->around.items[i], trait))
            batch_add(&cases, instance_copy(&inquiry->around.items[i]));
    Inquiry stricter = *inquiry; /* such a case needs no search, so a moment is long */
    stricter.start_ms -= 10;
    Survey survey = survey_cases(&stricter, cases, true);
    const bool always = survey.failed >= LEAST && survey.failed == survey.run;
    if (always)
        add_finding(inquiry, translate(trait->slow_mistake),
                    format(_("%s\n(The program was slow on all %zu large cases tried where %s.)"),
                           translate(trait->slow_advice), survey.run, translate(trait->cases)));
    survey_free(&survey);
    return always;
}

static void report_hot_spot(Inquiry *inquiry, HotSpot spot, bool endless)
{
    enum { MANY_TIMES_AN_ITEM = 50 };
    const size_t size = failure_size(inquiry);
    const char *const file =
        spot.line ? escaped(inquiry->program->source.files[spot.file].name) : "";
    const char *const where =
        spot.line ? format(_(" It spends its time at %s:%zu."), file, spot.line) : "";
    const char *topic = _("Most of the time goes to one line"), *text;
    if (endless) {
        topic = _("The program does not end, even on a tiny case");
        text = format(_("It was stopped after %ld ms on the input above. Look for a loop or a "
                        "search that repeats without making progress.%s"),
                      longer_ms(inquiry), where);
    } else if (!spot.line) {
        return;
    } else if (size && spot.most_times / MANY_TIMES_AN_ITEM > (long long)size) {
        topic = _("The search takes far too many steps");
        spot.line = spot.most_line;
        text = format(_("The input above has %zu values, yet %s:%zu ran %lld times. "
                        "Check whether the search reaches the same state again and again, and when "
                        "it marks a state as visited."),
                      size, file, spot.line, spot.most_times);
    } else {
        text = format(_("That is %s:%zu. Check what one run of it costs (does it search, copy or "
                        "clear a whole list?), and how often it runs."),
                      file, spot.line);
    }
    if (spot.line)
        add_finding_at(inquiry, spot.file, spot.line, topic, text);
    else
        add_finding(inquiry, topic, text);
}

static const char *slow_kind(const Inquiry *inquiry)
{
    const Instance *const slow = &inquiry->cases.items[0];
    const Block *const grid = has_grid(inquiry) ? &slow->block[inquiry->shape->kit.grid] : NULL;
    const size_t side = grid && grid->rows ? grid->rows + grid->cols : 2 * failure_size(inquiry);
    const long deadline_ms = allow_percent(25);
    Survey survey = survey_slowness(inquiry, side < 100 ? (int)side : 100);
    set_deadline(deadline_ms);
    const Pattern pattern = find_pattern(inquiry, &survey);
    const char *const kind = !pattern.cases
                                 ? NULL
                                 : format(_("It took over %ld ms on %zu of the %zu cases where %s, "
                                            "and on none of the other %zu."),
                                          quick_ms(inquiry), survey.failed, pattern.count,
                                          pattern.cases, survey.run - pattern.count);
    survey_free(&survey);
    return kind;
}

void explain_slowness(Inquiry *inquiry, bool endless)
{
    const bool has_case = inquiry->cases.count && !endless;
    for (const struct Trait *trait = has_case ? inquiry->shape->knowledge.traits : NULL;
         trait && trait->cases; trait++)
        if (trait->slow_mistake && blame_trait(inquiry, trait)) return;
    const long sampled_ms = endless ? ENDLESS_SAMPLE_MS : 2 * quick_ms(inquiry);
    const HotSpot spot = find_hot_spot(inquiry, span_of(&inquiry->failure.input), sampled_ms);
    const char *const kind = has_case ? slow_kind(inquiry) : NULL;
    if (!look_for_faulty_line(inquiry) || endless) report_hot_spot(inquiry, spot, endless);
    if (kind) add_finding(inquiry, _("It is too slow on one kind of case"), kind);
}
