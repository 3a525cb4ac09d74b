/* Recognises known mistakes by their answers to the probe cases.
 *
 * A line of problems/NAME/hints has keys, the mistake and the advice, between tabs. A key WA:X is a
 * checksum of all the answers, and there is one for each order of neighbours. The key like:X has a
 * character for each of the first probes: '.' if the mistake is right there, a letter that stands
 * for its wrong answer if that is always the same, and else a digit for how often it is wrong.
 * It is empty for a mistake that shows only after an earlier case. */
#include "evidence.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Two mistakes disturb each other, so each is allowed to match less well. */
enum { ENOUGH_EVIDENCE = 8, ALONE_PERCENT = 90, PAIRED_PERCENT = 80 };

typedef struct {
    Span keys, profile;
    const char *name, *advice;
} Mistake;

static unsigned long long mixed_in(unsigned long long sum, const char *line)
{
    do sum = (sum ^ (*line ? (unsigned char)*line : '\n')) * 1099511628211ULL; /* FNV-1a */
    while (*line++);
    return sum;
}

static const unsigned long long EMPTY_SUM = 14695981039346656037ULL;

/* NULL for a crash or one answer to everything, which could come from any mistake. */
const char *fingerprint_of(const Survey *probes)
{
    unsigned long long sum = EMPTY_SUM;
    bool varied = false;
    for (size_t i = 0; i < probes->cases.count; i++) {
        if (probes->seen[i].verdict > PE && probes->seen[i].verdict != NOT_RUN) return NULL;
        varied |= !equal(probes->seen[i].got, probes->seen[0].got);
        sum = mixed_in(sum, probes->seen[i].got);
    }
    return varied && probes->failed ? format("WA:%010llx", sum >> 24) : NULL;
}

char letter_of(const Observation *seen)
{
    if (!is_failure(seen->verdict)) return '.';
    return (char)('a' + (mixed_in(EMPTY_SUM, seen->got) >> 24) % 26);
}

/* How a program compares with a mistake, on the probes where another mistake plays no part. */
typedef struct {
    size_t sure, shared; /* probes that the mistake always fails; of those, with the same answer */
    size_t unexplained;  /* probes that only the program fails */
    size_t failed;
    double likely, actual; /* failures where the order of neighbours decides */
} Overlap;

static Overlap overlap_with(const Survey *probes, Span profile, Span other)
{
    Overlap overlap = {0};
    for (size_t i = 0; i < profile.size && i < probes->cases.count; i++) {
        if (probes->seen[i].verdict == NOT_RUN || (i < other.size && other.bytes[i] != '.'))
            continue;
        const char known = profile.bytes[i], own = letter_of(&probes->seen[i]);
        overlap.sure += islower((unsigned char)known) != 0;
        overlap.shared += own != '.' && own == known;
        overlap.unexplained += own != '.' && known == '.';
        overlap.failed += own != '.';
        if (isdigit((unsigned char)known))
            overlap.likely += (known - '0' + 0.5) / 10, overlap.actual += own != '.';
    }
    return overlap;
}

static bool is_close(Overlap overlap, size_t percent)
{
    return overlap.shared >= ENOUGH_EVIDENCE && 100 * overlap.shared >= percent * overlap.sure &&
           100 * overlap.unexplained <= (100 - percent) * overlap.failed &&
           overlap.actual <= 1.5 * overlap.likely + 5 && overlap.actual >= 0.6 * overlap.likely - 5;
}

static void report_similar(Inquiry *inquiry, const Mistake *mistake, Overlap overlap)
{
    add_finding(inquiry, mistake->name,
                format(_("%s\n(The program gives the same wrong answer as this known mistake on "
                         "%zu of the %zu small cases that show it.)"),
                       mistake->advice, overlap.shared, overlap.sure));
}

/* One mistake in another form; or else two, each of which shows where the other does not. */
static bool match_by_profile(Inquiry *inquiry, const Survey *probes, const Mistake *known,
                             size_t count)
{
    const Mistake *best = NULL;
    Overlap best_overlap = {0};
    for (const Mistake *one = known; one < known + count; one++) {
        const Overlap overlap = overlap_with(probes, one->profile, span(""));
        if (is_close(overlap, ALONE_PERCENT) && overlap.shared > best_overlap.shared)
            best = one, best_overlap = overlap;
    }
    if (best) report_similar(inquiry, best, best_overlap);
    for (const Mistake *one = known; one < known + count && !best; one++)
        for (const Mistake *other = known; other < one && !best; other++) {
            const Overlap first = overlap_with(probes, one->profile, other->profile),
                          second = overlap_with(probes, other->profile, one->profile);
            if (equal(one->name, other->name) || !is_close(first, PAIRED_PERCENT) ||
                !is_close(second, PAIRED_PERCENT))
                continue;
            report_similar(inquiry, best = one, first);
            report_similar(inquiry, other, second);
        }
    return best != NULL;
}

static Mistake mistake_from(Span line)
{
    Mistake mistake = {.profile = span("")};
    Span name;
    span_split(&line, '\t', &mistake.keys);
    span_split(&line, '\t', &name);
    mistake.name = translate(escaped(string_of(name)));
    mistake.advice = translate(escaped(string_of(line)));
    if (span_contains(mistake.keys, "like:")) mistake.profile = span_after(mistake.keys, "like:");
    return mistake;
}

MistakeMatch match_known_mistakes(Inquiry *inquiry, const Survey *probes)
{
    const char *const path =
        inquiry->problem->folder ? format("%s/hints", inquiry->problem->folder) : "";
    const char *const fingerprint = fingerprint_of(probes);
    if (!fingerprint || !is_file(path)) return UNKNOWN_MISTAKE;
    Text table = text_load(path);
    Mistake *known = NULL;
    size_t count = 0;
    MistakeMatch match = UNKNOWN_MISTAKE;
    for (Span rest = span_of(&table), line; !match && next_line(&rest, &line);) {
        if (!starts_with(line.bytes, "WA:")) continue;
        const Mistake mistake = mistake_from(line);
        APPEND(known, count, mistake);
        if (!span_contains(mistake.keys, fingerprint)) continue;
        add_finding(inquiry, mistake.name,
                    format(_("%s\n(The program gives exactly the answers of this known mistake on "
                             "%zu small cases.)"),
                           mistake.advice, probes->run));
        match = SAME_MISTAKE;
    }
    if (!match && known && match_by_profile(inquiry, probes, known, count)) match = SIMILAR_MISTAKE;
    free(known);
    text_free(&table);
    return match;
}
