/* Sums up a program's answers to a fixed set of probe cases. Two programs with the same sum make
 * the same mistake, as far as thousands of cases can tell. */
#include "tutor.h"

#include <stdio.h>

enum { PROBES = 2000, MOST_SIZE = 5 };

void print_fingerprint(const Program *program)
{
    Random random = {3};
    Cases probes = {0};
    for (int i = 0; probes.count < PROBES; i++) {
        Case test = problem.generate(&random, MOST_SIZE - i % 3);
        if (problem.has_shortcut && problem.has_shortcut(&test))
            case_free(&test);
        else
            cases_add(&probes, test);
    }
    Trial trial = try_cases(program, &probes);
    const Verdict verdict = trial.result.verdict;

    unsigned long long sum = 14695981039346656037ULL; /* FNV-1a */
    Span rest = span_of(&trial.result.output), line;
    const Span first = line_at(rest, 1);
    bool varied = false;
    for (int i = 0; i < PROBES && next_line(&rest, &line); i++) {
        varied |= !span_equal(line, first);
        for (size_t at = 0; at <= line.size; at++)
            sum =
                (sum ^ (at < line.size ? (unsigned char)line.bytes[at] : '\n')) * 1099511628211ULL;
    }
    /* One answer to everything, or a crash, could come from any mistake. */
    if (verdict == AC)
        puts("right");
    else if (verdict == WA && varied)
        printf("WA:%010llx\n", sum >> 24);
    else
        puts("none");
    trial_free(&trial);
    cases_free(&probes);
}
