/* What the judge knows of this problem. It gives explain, stress, shrinking, generated tests and
 * checked inputs; without this file the problem is still judged, graded and exported.
 * tools/kit/kit.h describes every part. */
#include "kit.h"

enum { MOST_LENGTH = 100, MOST_VALUE = 1000, FAR_BEYOND = 1000 };

typedef struct {
    int first, last;
    long long sum;
} Stretch;

static bool read_list(Scanner *scanner, Case *list)
{
    const int length = scan_number(scanner, 0, MOST_LENGTH * FAR_BEYOND, "the length");
    scan_line_end(scanner);
    if (length == 0) return false;
    while (list->count < length)
        case_add_number(list, scan_number(scanner, -MOST_VALUE * FAR_BEYOND,
                                          MOST_VALUE * FAR_BEYOND, "a number"));
    scan_line_end(scanner);
    return true;
}

static void write_list(const Case *list, Text *text)
{
    text_printf(text, "%d\n", list->count);
    for (int i = 0; i < list->count; i++)
        text_printf(text, "%d%c", list->numbers[i], i + 1 < list->count ? ' ' : '\n');
}

static const char *check_list(const Case *list)
{
    if (list->count < 1 || list->count > MOST_LENGTH) return "a length from 1 to 100";
    for (int i = 0; i < list->count; i++)
        if (list->numbers[i] < -MOST_VALUE || list->numbers[i] > MOST_VALUE)
            return "numbers from -1000 to 1000";
    return NULL;
}

/* Tries every stretch: the plainest way is the best check on the solution. */
static Stretch best_stretch(const Case *list)
{
    Stretch best = {0, 0, list->numbers[0]};
    for (int first = 0; first < list->count; first++)
        for (Stretch each = {first, first, 0}; each.last < list->count; each.last++)
            if ((each.sum += list->numbers[each.last]) > best.sum) best = each;
    return best;
}

static void solve_list(const Case *list, Text *answer)
{
    text_printf(answer, "%lld", best_stretch(list).sum);
}

static Case generate_list(Random *random, int size)
{
    Case list = {0};
    for (int left = random_between(random, 1, size); left > 0; left--)
        case_add_number(&list, random_between(random, -10 * size, 10 * size));
    return list;
}

static void explain_list(const Case *list, Span given, Text *text)
{
    (void)given;
    const Stretch best = best_stretch(list);
    text_printf(text, "Numbers %d to %d add up to %lld, and no stretch adds up to more.\n",
                best.first + 1, best.last + 1, best.sum);
}

const Problem problem = {
    .sentinel = "0",
    .read = read_list,
    .write = write_list,
    .check = check_list,
    .solve = solve_list,
    .generate = generate_list,
    .explain = explain_list,
};

static void random_lists(Random *random, Cases *cases)
{
    for (int size = 2; size <= MOST_LENGTH; size += 7)
        cases_add(cases, generate_list(random, size));
}

const Recipe recipes[] = {
    {"02-generated", "one pass over the list is enough.", NULL, random_lists},
    {0},
};
