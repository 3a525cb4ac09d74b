/* Chooses a few cases from many. Random cases mostly have the same dull answer, such as NO or 0,
 * so the choice goes by their answers. */
#include "generation.h"

#include <stdlib.h>
#include <string.h>

enum { COMPARED_BYTES = 200 };

typedef struct {
    Generation *generation;
    const char *test;
    Batch cases, valid;
    Strings *answers;
} Sifting;

static void run_alone(size_t index, void *context, Text *reply)
{
    const Sifting *const sifting = context;
    const Batch alone = batch_slice(sifting->cases, index, 1);
    Text input = {0};
    Answer answer = {0};
    write_input(sifting->generation->shape, alone, &input);
    const bool valid = !validator_complaint(sifting->generation->problem, span_of(&input));
    if (valid) answer = agreed_answer(sifting->generation, alone, span_of(&input), sifting->test);
    pack_string(reply, answer.complaint);
    pack_string(reply, valid ? format("%.*s", COMPARED_BYTES, text_string(&answer.text)) : NULL);
    text_free(&answer.text);
    text_free(&input);
}

static bool collect_case(size_t index, void *context, Span reply)
{
    Sifting *const sifting = context;
    Generation *const generation = sifting->generation;
    generation->complaint = unpack_string(&reply);
    const char *const answer = unpack_string(&reply);
    if (generation->complaint)
        write_input(generation->shape, batch_slice(sifting->cases, index, 1), &generation->culprit);
    if (answer) {
        batch_add(&sifting->valid, instance_copy(&sifting->cases.items[index]));
        strings_add(sifting->answers, answer);
    }
    return !generation->complaint;
}

void run_each_case(Generation *generation, Batch *batch, const char *test, Strings *answers)
{
    Sifting sifting = {generation, test, *batch, {0}, answers};
    in_parallel((Pool){.count = batch->count,
                       .jobs = generation->jobs,
                       .task = run_alone,
                       .collect = collect_case,
                       .context = &sifting});
    batch_free(batch);
    *batch = sifting.valid;
}

typedef struct {
    const char *answer;
    size_t index;
    size_t round; /* how many earlier cases have the same answer */
} RankedCase;

static int by_round_and_answer(const void *first, const void *second)
{
    const RankedCase *const a = first, *const b = second;
    if (a->round != b->round) return a->round < b->round ? -1 : 1;
    /* A word such as "impossible" says less than a great number, so it goes first. */
    const bool a_counts = strpbrk(a->answer, "0123456789"),
               b_counts = strpbrk(b->answer, "0123456789");
    return a_counts != b_counts ? a_counts - b_counts : natural_order(a->answer, b->answer);
}

/* Every answer is taken once before any is taken again. If a round has too many, those taken are
 * evenly spaced from the greatest to the least. */
void keep_spread(Batch *batch, Strings answers, size_t wanted)
{
    RankedCase *const ranked = allocate(batch->count + 1, sizeof *ranked);
    for (size_t i = 0; i < batch->count; i++) {
        ranked[i] = (RankedCase){answers.items[i], i, 0};
        for (size_t earlier = 0; earlier < i; earlier++)
            ranked[i].round += equal(answers.items[earlier], answers.items[i]);
    }
    qsort(ranked, batch->count, sizeof *ranked, by_round_and_answer);
    Batch kept = {0};
    for (size_t first = 0, end = 0; first < batch->count && kept.count < wanted; first = end) {
        while (end < batch->count && ranked[end].round == ranked[first].round) end++;
        const size_t size = end - first, room = wanted - kept.count,
                     taken = size < room ? size : room;
        for (size_t i = 0; i < taken; i++) {
            const RankedCase *const one = &ranked[end - 1 - (i ? i * (size - 1) / (taken - 1) : 0)];
            batch_add(&kept, instance_copy(&batch->items[one->index]));
        }
    }
    free(ranked);
    batch_free(batch);
    *batch = kept;
}
