/* Shrinks a failing input. The one in hand is replaced only by a valid one that has just been run
 * and seen to fail in the same way. */
#include "tutor.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    Program program;
    Cases *cases;
    Trial *trial;
    size_t index; /* of the case being simplified */
    size_t successes;
    long deadline_ms;
    bool out_of_time;
} Shrinker;

static size_t size_in_bytes(const Cases *cases)
{
    Text input = {0};
    cases_write(cases, &input);
    const size_t size = input.size;
    text_free(&input);
    return size;
}

/* Adds a line with each number reduced to "#". */
static void add_shape(Text *shape, Span line)
{
    for (size_t at = 0; at < line.size; at++) {
        const bool numeric = isdigit((unsigned char)line.bytes[at]) || line.bytes[at] == '-';
        if (!numeric)
            text_put(shape, line.bytes[at]);
        else if (shape->bytes[shape->size - 1] != '#')
            text_put(shape, '#');
    }
    text_put(shape, '\n');
}

/* The verdict, and the cause of a crash or the kinds of answer expected and given. */
static Text way_of_failing(const Trial *trial)
{
    Text way = {0};
    text_printf(&way, "%s %s\n", verdict_code(trial->result.verdict),
                trial->result.verdict == RE ? trial->result.cause.bytes : "");
    if (trial->result.verdict == WA) {
        add_shape(&way, line_at(span_of(&trial->expected), trial->line));
        add_shape(&way, line_at(span_of(&trial->result.output), trial->line));
    }
    return way;
}

static bool fail_alike(const Trial *a, const Trial *b)
{
    Text first = way_of_failing(a), second = way_of_failing(b);
    const bool alike = span_equal(span_of(&first), span_of(&second));
    text_free(&first);
    text_free(&second);
    return alike;
}

static bool time_is_up(Shrinker *shrinker)
{
    return shrinker->out_of_time |= now_ms() > shrinker->deadline_ms;
}

/* Tries a candidate, and keeps its trial if it fails alike. */
static bool still_fails(Shrinker *shrinker, const Cases *candidate)
{
    if (time_is_up(shrinker)) return false;
    Trial trial = try_cases(&shrinker->program, candidate);
    const bool alike = fail_alike(&trial, shrinker->trial);
    trial_free(alike ? shrinker->trial : &trial);
    if (!alike) return false;
    *shrinker->trial = trial;
    shrinker->successes++;
    Text line = {0};
    text_printf(&line, "shrinking: %zu bytes", size_in_bytes(candidate));
    show_progress(line.bytes);
    text_free(&line);
    return true;
}

/* Takes the candidate over. */
static bool replace_cases(Shrinker *shrinker, Cases candidate)
{
    const bool better = still_fails(shrinker, &candidate);
    cases_free(better ? shrinker->cases : &candidate);
    if (better) *shrinker->cases = candidate;
    return better;
}

static void drop_cases(Shrinker *shrinker)
{
    const Cases *const cases = shrinker->cases;
    for (size_t length = cases->count / 2; length > 0; length /= 2) {
        for (size_t first = 0;
             length < cases->count && first + length <= cases->count && !shrinker->out_of_time;) {
            Cases fewer = {0};
            for (size_t i = 0; i < cases->count; i++)
                if (i < first || i >= first + length)
                    cases_add(&fewer, case_copy(&cases->items[i]));
            if (!replace_cases(shrinker, fewer)) first += length;
        }
    }
}

static bool keeps(void *context, Case candidate)
{
    Shrinker *const shrinker = context;
    Case *const slot = &shrinker->cases->items[shrinker->index];
    Case before = *slot;
    *slot = candidate;
    const bool better =
        !time_is_up(shrinker) && !problem.check(slot) && still_fails(shrinker, shrinker->cases);
    if (!better) *slot = before;
    case_free(better ? &before : &candidate);
    return better;
}

static int by_size(const void *a, const void *b)
{
    const size_t first = ((const Case *)a)->line, second = ((const Case *)b)->line;
    return (first > second) - (first < second);
}

/* Small cuts can stall far from the smallest failure, and each costs a start of the program. One
 * start on many tiny cases, smallest first, often lands on it at once. */
static void try_tiny_cases(Shrinker *shrinker)
{
    enum { TRIES = 1500, MOST_SIZE = 4, SUSPECTS = 4 };
    const size_t to_beat = size_in_bytes(shrinker->cases);
    Random random = {1};
    Cases tiny = {0};
    for (int i = 0; i < TRIES; i++) {
        Case test = problem.generate(&random, 2 + i % (MOST_SIZE - 1));
        const size_t size = size_in_bytes(&(Cases){&test, 1, 0});
        test.line = size * TRIES + (size_t)i;
        if (size < to_beat)
            cases_add(&tiny, test);
        else
            case_free(&test);
    }
    if (tiny.count) qsort(tiny.items, tiny.count, sizeof(Case), by_size);
    for (size_t first = 0, suspect = 0;
         suspect < SUSPECTS && first < tiny.count && !time_is_up(shrinker); suspect++) {
        const Cases rest = some_of(&tiny, first, tiny.count - first);
        Trial trial = try_cases(&shrinker->program, &rest);
        const bool found = trial.result.verdict == shrinker->trial->result.verdict;
        if (found) first += first_failing_case(&shrinker->program, &rest, &trial);
        trial_free(&trial);
        if (!found) break;
        Cases alone = {0};
        cases_add(&alone, case_copy(&tiny.items[first++]));
        if (replace_cases(shrinker, alone)) break;
    }
    cases_free(&tiny);
}

bool shrink(const Program *program, long patience_ms, Cases *cases, Trial *trial)
{
    Shrinker shrinker = {*program, cases, trial, 0, 0, now_ms() + patience_ms, false};
    /* A candidate on which the program hangs must not use up the whole budget. */
    const long enough_ms = patience_ms / 10 + 4 * trial->result.cpu_ms;
    if (enough_ms < program->time_ms) shrinker.program.time_ms = enough_ms;
    show_progress("shrinking");
    drop_cases(&shrinker);
    if (cases->count == 1) try_tiny_cases(&shrinker);
    do {
        shrinker.successes = 0;
        for (shrinker.index = cases->count; shrinker.index-- > 0;)
            simplify(
                &(Offer){&cases->items[shrinker.index], keeps, &shrinker, &shrinker.out_of_time});
        drop_cases(&shrinker);
    } while (shrinker.successes && !shrinker.out_of_time);
    show_progress("");
    return !shrinker.out_of_time;
}
