/* Finds what separates the cases that a program fails from the others.
 *
 * Each candidate is a statement that is true of every failing case. The best is the one that is
 * true of the fewest other cases, and it is reported only if chance could hardly have produced it.
 */
#include "evidence.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Survey *survey;
    const Shape *shape;
    Case *kit;     /* each case as the kit has it */
    Number *value; /* for each case, the measure in hand */
    Pattern best;
    bool by_answer;
} PatternSearch;

enum { SMALL_COUNT = 3 };

bool has_trait(const Shape *shape, const Instance *instance, const struct Trait *trait)
{
    Case test = case_of(shape, instance);
    const bool holds = trait->holds(&test);
    case_free(&test);
    return holds;
}

/* The least and the most of the measure, over the failing cases. */
static void failing_range(const PatternSearch *search, Number *least, Number *most)
{
    *least = LLONG_MAX, *most = LLONG_MIN;
    for (size_t i = 0; i < search->survey->cases.count; i++) {
        if (!is_failure(search->survey->seen[i].verdict)) continue;
        if (search->value[i] < *least) *least = search->value[i];
        if (search->value[i] > *most) *most = search->value[i];
    }
}

/* An earlier candidate is plainer, so a later one has to be clearly tighter. */
static void consider(PatternSearch *search, Number least, Number most, const char *cases)
{
    size_t count = 0;
    for (size_t i = 0; i < search->survey->cases.count; i++)
        count += search->survey->seen[i].verdict != NOT_RUN && search->value[i] >= least &&
                 search->value[i] <= most;
    if (10 * count < 8 * search->best.count)
        search->best = (Pattern){cases, count, search->by_answer,
                                 most == LLONG_MAX &&
                                     (least <= SMALL_COUNT || 2 * search->survey->failed < count)};
}

/* For a measure that is 1 or 0. */
static void consider_truth(PatternSearch *search, const char *cases)
{
    Number least, most;
    failing_range(search, &least, &most);
    if (least == 1) consider(search, 1, 1, cases);
}

static void consider_amount(PatternSearch *search, const char *name)
{
    Number least, most;
    failing_range(search, &least, &most);
    if (least == LLONG_MIN) return;
    if (least == most) consider(search, least, most, format(_("%s is %lld"), name, least));
    consider(search, least, LLONG_MAX, format(_("%s is %lld or more"), name, least));
    consider(search, LLONG_MIN + 1, most, format(_("%s is %lld or less"), name, most));
}

/* Sets the measure of each case i. */
#define MEASURE(search, expression)                                                                \
    for (size_t i = 0; i < (search)->survey->cases.count; i++) (search)->value[i] = (expression)

static Number count_cells(const Case *test, char kind)
{
    Number count = 0;
    for (int at = 0; at < test->rows * test->cols; at++) count += test->cells[at] == kind;
    return count;
}

static void consider_marks(PatternSearch *search)
{
    const Case *const kit = search->kit;
    const char *const marks = search->shape->knowledge.marks;
    if (search->shape->kit.mark_count == 2) {
        MEASURE(search, grid_same(kit[i].marks[0], kit[i].marks[1]));
        consider_truth(search, format(_("%c and %c are the same cell"), marks[0], marks[1]));
        MEASURE(search, abs(kit[i].marks[0].row - kit[i].marks[1].row) +
                                abs(kit[i].marks[0].col - kit[i].marks[1].col) ==
                            1);
        consider_truth(search, format(_("%c and %c are neighbours"), marks[0], marks[1]));
    }
    for (size_t mark = 0; mark < search->shape->kit.mark_count; mark++) {
        MEASURE(search, kit[i].marks[mark].row == 0 || kit[i].marks[mark].col == 0);
        consider_truth(search, format(_("%c is in the first row or column"), marks[mark]));
        MEASURE(search, kit[i].marks[mark].row == kit[i].rows - 1 ||
                            kit[i].marks[mark].col == kit[i].cols - 1);
        consider_truth(search, format(_("%c is in the last row or column"), marks[mark]));
    }
}

static void consider_grid(PatternSearch *search)
{
    const Case *const kit = search->kit;
    MEASURE(search, kit[i].cols > kit[i].rows);
    consider_truth(search, _("the grid has more columns than rows"));
    MEASURE(search, kit[i].rows > kit[i].cols);
    consider_truth(search, _("the grid has more rows than columns"));
    MEASURE(search, kit[i].rows != kit[i].cols);
    consider_truth(search, _("the grid is not square"));
    consider_marks(search);
    MEASURE(search, kit[i].rows > kit[i].cols ? kit[i].rows : kit[i].cols);
    consider_amount(search, _("the longer side of the grid"));
    MEASURE(search, kit[i].rows);
    consider_amount(search, _("the number of rows"));
    MEASURE(search, kit[i].cols);
    consider_amount(search, _("the number of columns"));
    for (const char *kind = search->shape->parts[search->shape->kit.grid].cells; *kind; kind++) {
        MEASURE(search, count_cells(&kit[i], *kind));
        consider_amount(search, format(_("the number of %c cells"), *kind));
    }
}

typedef enum { SMALLEST_ITEM, LARGEST_ITEM, REPEATED_ITEM } ListMeasure;

static Number measure_list(const Block *block, ListMeasure measure)
{
    enum { COMPARED = 200 };
    const size_t count = block->rows * block->cols, width = block->rows > 1 ? block->cols : 1;
    Number least = count ? LLONG_MAX : 0, most = count ? LLONG_MIN : 0, repeated = 0;
    for (size_t at = 0; at < count; at++) {
        if (block->numbers[at] < least) least = block->numbers[at];
        if (block->numbers[at] > most) most = block->numbers[at];
        for (size_t other = 0; at % width == 0 && other < at && other < COMPARED; other += width)
            repeated |=
                memcmp(block->numbers + at, block->numbers + other, width * sizeof(Number)) == 0;
    }
    return measure == SMALLEST_ITEM ? least : measure == LARGEST_ITEM ? most : repeated;
}

static void consider_numbers(PatternSearch *search, int index)
{
    const Part *const part = &search->shape->parts[index];
    const Instance *const cases = search->survey->cases.items;
    if (part->kind == LIST || part->kind == REPEAT) {
        MEASURE(search, measure_list(&cases[i].block[index], REPEATED_ITEM));
        consider_truth(search, _("an item of the list occurs twice"));
        MEASURE(search, measure_list(&cases[i].block[index], SMALLEST_ITEM));
        consider_amount(search, _("the smallest number of the list"));
        MEASURE(search, measure_list(&cases[i].block[index], LARGEST_ITEM));
        consider_amount(search, _("the largest number of the list"));
    }
    for (int field = part->first; part->kind == NUMBERS && field < part->first + part->count;
         field++) {
        if (search->shape->kit.left_out[field]) continue;
        const char *const name = search->shape->fields[field].name;
        MEASURE(search, cases[i].value[field]);
        consider_amount(search, name);
        MEASURE(search, cases[i].value[field] % 2 == 0);
        consider_truth(search, format(_("%s is even"), name));
        MEASURE(search, cases[i].value[field] % 2 != 0);
        consider_truth(search, format(_("%s is odd"), name));
        for (int other = part->first; other < field; other++) {
            MEASURE(search, cases[i].value[field] == cases[i].value[other]);
            consider_truth(search,
                           format(_("%s equals %s"), search->shape->fields[other].name, name));
        }
    }
}

static void consider_right_answer(PatternSearch *search)
{
    const Observation *const seen = search->survey->seen;
    size_t first = 0;
    while (!is_failure(seen[first].verdict)) first++;
    MEASURE(search, equal(seen[i].wanted, seen[first].wanted));
    consider_truth(search, format(_("the right answer is %s"), quoted(span(seen[first].wanted))));
    long long number;
    MEASURE(search, parse_number(span(seen[i].wanted), &number) ? number : LLONG_MIN);
    consider_amount(search, _("the right answer"));
}

Pattern find_pattern(const Inquiry *inquiry, const Survey *survey)
{
    const Shape *const shape = inquiry->shape;
    const size_t count = survey->cases.count;
    if (!survey->failed) return (Pattern){0};
    PatternSearch search = {survey,
                            shape,
                            allocate(count, sizeof(Case)),
                            allocate(count, sizeof(Number)),
                            {.count = survey->run},
                            false};
    for (size_t i = 0; i < count; i++) search.kit[i] = case_of(shape, &survey->cases.items[i]);
    for (const struct Trait *trait = shape->knowledge.traits; trait && trait->cases; trait++) {
        MEASURE(&search, trait->holds(&search.kit[i]));
        consider_truth(&search, translate(trait->cases));
    }
    if (has_grid(inquiry) && *shape->knowledge.cells) consider_grid(&search);
    search.by_answer = true;
    consider_right_answer(&search);
    search.by_answer = false;
    for (int part = 0; part < shape->part_count; part++) consider_numbers(&search, part);
    for (size_t i = 0; i < count; i++) case_free(&search.kit[i]);
    free(search.kit), free(search.value);
    /* That of all the failures falling among so few cases; there are some dozens of candidates. */
    double chance = 1;
    for (size_t i = 0; i < survey->failed; i++)
        chance *= (double)(search.best.count - i) / (double)(survey->run - i);
    return chance < 1e-4 ? search.best : (Pattern){0};
}
