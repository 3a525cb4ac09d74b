/* Shrinks a failing input. The one in hand is replaced only by a valid one that has just been run
 * and seen to fail in the same way. */
#include "inquiry.h"

#include <ctype.h>
#include <stdlib.h>

enum { SHRINKING_PERCENT = 40, MOST_MISSES = 4 };

typedef struct {
    Inquiry *inquiry;
    Text way;     /* of the failure that it began with */
    size_t index; /* of the case being simplified */
    size_t successes;
    long run_ms;
    long missed_ms; /* spent on candidates that were nearly as slow as a slow failure */
    Budget budget;
    bool by_words; /* each answer is one line, whose words can be compared */
    bool out_of_time;
} Shrinker;

/* Adds a word with each number reduced to "#". */
static void add_word_kind(Text *way, Span word)
{
    for (size_t at = 0; at < word.size; at++) {
        const bool numeric = isdigit((unsigned char)word.bytes[at]) || word.bytes[at] == '-';
        if (!numeric || way->bytes[way->size - 1] != '#')
            text_put(way, (char)(numeric ? '#' : word.bytes[at]));
    }
    text_put(way, ' ');
}

/* Adds the kinds of word on two lines, and whether each pair agrees: a wrong count in the right
 * cell is another failure than the right count in a wrong cell. A long list has only its kind. */
static void add_difference(Text *way, Span wanted, Span got, Tolerance tolerance)
{
    enum { MOST_WORDS = 4 };
    const size_t before = way->size;
    for (int words = 0; wanted.size || got.size; words++) {
        if (words == MOST_WORDS) {
            way->size = before;
            return;
        }
        const Span right = next_word(&wanted), given = next_word(&got);
        add_word_kind(way, right);
        add_word_kind(way, given);
        text_put(way, compare(right, given, tolerance) == AC ? '=' : '!');
    }
}

static Text way_of_failing(const Inquiry *inquiry, const Trial *trial, bool by_words)
{
    Text way = {0};
    const Verdict verdict = trial->result.verdict;
    const size_t line = wrong_line(inquiry, trial);
    text_printf(&way, "%s %s\n", ran_out(verdict) ? "slow" : verdict_code(verdict),
                verdict == RE ? trial->result.cause : "");
    if (verdict == WA && line && by_words)
        add_difference(&way, line_at(span_of(&trial->expected), line),
                       line_at(span_of(&trial->result.output), line), inquiry->problem->tolerance);
    return way;
}

static bool time_is_up(Shrinker *shrinker)
{
    /* After a few near misses, a slow input is about as small as it gets. */
    shrinker->out_of_time |= shrinker->missed_ms > MOST_MISSES * shrinker->run_ms;
    return shrinker->out_of_time |= budget_left_ms(shrinker->budget) == 0;
}

static size_t written_size(const Shape *shape, Batch cases)
{
    Text input = {0};
    write_input(shape, cases, &input);
    const size_t size = input.size;
    text_free(&input);
    return size;
}

/* Tries a candidate, and keeps its trial if it fails alike. */
static bool still_fails(Shrinker *shrinker, Batch candidate)
{
    Inquiry *const inquiry = shrinker->inquiry;
    if (time_is_up(shrinker) || !has_slow_trait(inquiry, candidate) ||
        !validator_accepts(inquiry, candidate))
        return false;
    Trial trial = try_cases(inquiry, candidate, shrinker->run_ms);
    Text way = way_of_failing(inquiry, &trial, shrinker->by_words);
    const bool alike = span_equal(span_of(&way), span_of(&shrinker->way));
    text_free(&way);
    if (!alike && ran_out(inquiry->failure.result.verdict) &&
        trial.result.cpu_ms > inquiry->start_ms + shrinker->run_ms / 8)
        shrinker->missed_ms += trial.result.cpu_ms;
    trial_free(alike ? &inquiry->failure : &trial);
    if (alike) inquiry->failure = trial;
    shrinker->successes += alike;
    return alike;
}

/* Takes the candidate over. */
static bool replace_cases(Shrinker *shrinker, Batch candidate)
{
    const bool better = still_fails(shrinker, candidate);
    batch_free(better ? &shrinker->inquiry->cases : &candidate);
    if (better) shrinker->inquiry->cases = candidate;
    return better;
}

static void drop_cases(Shrinker *shrinker)
{
    const Batch *const cases = &shrinker->inquiry->cases;
    for (size_t length = cases->count / 2; length > 0; length /= 2) {
        for (size_t first = 0;
             length < cases->count && first + length <= cases->count && !shrinker->out_of_time;) {
            Batch fewer = {0};
            for (size_t i = 0; i < cases->count; i++)
                if (i < first || i >= first + length)
                    batch_add(&fewer, instance_copy(&cases->items[i]));
            if (!replace_cases(shrinker, fewer)) first += length;
        }
    }
}

static bool keeps(void *context, Instance candidate)
{
    Shrinker *const shrinker = context;
    Inquiry *const inquiry = shrinker->inquiry;
    Instance *const slot = &inquiry->cases.items[shrinker->index];
    Instance before = *slot;
    *slot = candidate;
    const bool better = !time_is_up(shrinker) && !broken_promise(inquiry->shape, slot) &&
                        still_fails(shrinker, inquiry->cases);
    if (!better) *slot = before;
    instance_free(better ? &before : &candidate);
    return better;
}

static int by_line(const void *a, const void *b)
{
    const size_t first = ((const Instance *)a)->line, second = ((const Instance *)b)->line;
    return (first > second) - (first < second);
}

/* Those that are smaller than the failure, smallest first. */
static Batch tiny_cases(const Inquiry *inquiry, size_t tries)
{
    const size_t to_beat = inquiry->failure.input.size;
    Random random = {1};
    Batch tiny = {0};
    for (size_t i = 0; i < tries; i++) {
        Instance instance = generate_instance(inquiry->shape, &random, 2 + (int)(i % 3));
        const size_t size = written_size(inquiry->shape, (Batch){&instance, 1});
        instance.line = size * tries + i;
        if (size < to_beat)
            batch_add(&tiny, instance);
        else
            instance_free(&instance);
    }
    if (tiny.count) qsort(tiny.items, tiny.count, sizeof(Instance), by_line);
    return tiny;
}

/* Small cuts can stall far from the smallest failure, and each costs a start of the program. One
 * start on many tiny cases often lands on it at once. */
static void try_tiny_cases(Shrinker *shrinker)
{
    enum { TRIES = 1500, SUSPECTS = 4 };
    const Inquiry *const inquiry = shrinker->inquiry;
    const Verdict verdict = inquiry->failure.result.verdict;
    if (inquiry->shape->most_cases < TRIES || inquiry->problem->validator) return;
    Batch tiny = tiny_cases(inquiry, TRIES);
    for (size_t first = 0, suspect = 0;
         suspect < SUSPECTS && first < tiny.count && !time_is_up(shrinker); suspect++) {
        const Batch rest = batch_slice(tiny, first, tiny.count - first);
        Trial trial = try_cases(inquiry, rest, 2 * shrinker->run_ms);
        const bool found = trial.result.verdict == verdict;
        if (found) first += first_failing_case(inquiry, rest, &trial);
        trial_free(&trial);
        if (!found || replace_cases(shrinker, batch_copy(batch_slice(tiny, first++, 1)))) break;
    }
    batch_free(&tiny);
}

bool shrink(Inquiry *inquiry)
{
    const Result *const result = &inquiry->failure.result;
    /* A candidate on which the program hangs must not use up the whole budget. */
    Shrinker shrinker = {
        .inquiry = inquiry,
        .budget = budget_share(inquiry->budget, SHRINKING_PERCENT),
        .by_words = has_a_line_a_case(inquiry, &inquiry->failure, inquiry->cases.count),
        .run_ms = quick_ms(inquiry) + (ran_out(result->verdict) ? 0 : 4 * result->cpu_ms)};
    shrinker.way = way_of_failing(inquiry, &inquiry->failure, shrinker.by_words);
    drop_cases(&shrinker);
    if (inquiry->cases.count == 1 && !ran_out(result->verdict)) try_tiny_cases(&shrinker);
    do {
        shrinker.successes = 0;
        for (shrinker.index = inquiry->cases.count; shrinker.index-- > 0;)
            simplify(&(Offer){inquiry->shape, &inquiry->cases.items[shrinker.index], keeps,
                              &shrinker, &shrinker.out_of_time});
        drop_cases(&shrinker);
    } while (shrinker.successes && !shrinker.out_of_time);
    text_free(&shrinker.way);
    return !shrinker.out_of_time;
}

void seek_smaller_input(Inquiry *inquiry)
{
    enum { MOST_SEEDS = 200 };
    const Budget budget = budget_share(inquiry->budget, 2 * SHRINKING_PERCENT);
    for (size_t seed = 1; seed <= MOST_SEEDS && budget_left_ms(budget); seed++) {
        Trial trial = generated_trial(inquiry, seed);
        if (trial.input.size < inquiry->failure.input.size)
            finish_trial(inquiry, &trial, limit_ms(inquiry));
        const bool fails = has_failed(&trial);
        trial_free(fails ? &inquiry->failure : &trial);
        if (fails) inquiry->failure = trial;
    }
    text_add(&inquiry->diagnosis.input, span_of(&inquiry->failure.input));
}
