/* Runs batches of generated cases, small first, until one fails or time is up. */
#include "tutor.h"

#include <stdio.h>

/* After one pass through them all, the sizes start again. */
static const int SIZES[] = {2, 3, 3, 4, 4, 5, 5, 6, 4, 8, 5, 12, 6, 20, 5, 50, 100};

enum { FIRST_BATCH = 200, MOST_CASES = 4000, MOST_CELLS = 100000 };

static Cases make_batch(Random *random, int size, size_t most)
{
    Cases batch = {0};
    for (int cells = 0; batch.count < most && cells < MOST_CELLS;) {
        const Case test = problem.generate(random, size);
        cells += test.rows * test.cols + test.count;
        cases_add(&batch, test);
    }
    return batch;
}

/* A batch may be too much for a right program; only one case alone shows it to be slow. */
static Trial try_batch(const Program *program, Cases *batch, size_t *limit)
{
    Trial trial = try_cases(program, batch);
    while (ran_out(&trial) && batch->count > 1) {
        show_progress("a batch ran past the limits: looking for the case");
        const size_t half = batch->count / 2;
        *limit = half;
        trial_free(&trial);
        *batch = some_of(batch, 0, half + batch->count % 2);
        trial = try_cases(program, batch);
        if (trial.result.verdict != AC) continue;
        trial_free(&trial);
        *batch = some_of(batch, batch->count, half);
        trial = try_cases(program, batch);
    }
    return trial;
}

int stress(const Program *program, long seed, long duration_ms, long patience_ms)
{
    Random random = {(unsigned long long)seed};
    const long began_ms = now_ms();
    size_t checked = 0, limit = MOST_CASES;
    Verdict verdict = AC;
    const char *habit = NULL;
    Text line = {0};
    for (size_t round = 0; verdict == AC && now_ms() - began_ms < duration_ms; round++) {
        const size_t most = checked + FIRST_BATCH < limit ? checked + FIRST_BATCH : limit;
        Cases whole = make_batch(&random, SIZES[round % COUNT(SIZES)], most), batch = whole;
        Trial trial = try_batch(program, &batch, &limit);
        verdict = trial.result.verdict;
        const size_t right =
            verdict == AC ? batch.count : first_failing_case(program, &batch, &trial);
        checked += right;
        line.size = 0;
        text_printf(&line, "%zu cases right", checked);
        show_progress(verdict == AC ? line.bytes : "");
        habit = habit_of(verdict, span_of(&trial.expected), span_of(&trial.result.output));
        if (verdict != AC) report_failure(program, patience_ms, &batch, right);
        trial_free(&trial);
        cases_free(&whole);
    }
    show_progress("");
    Text path = {0};
    line.size = 0;
    text_printf(&line, "%s %zu %s\n", verdict_code(verdict), checked, habit ? habit : "-");
    text_printf(&path, "%s/outcome", program->work);
    text_save(path.bytes, span_of(&line));
    text_free(&path);
    text_free(&line);
    return verdict == AC ? EXIT_ACCEPTED : EXIT_REJECTED;
}
