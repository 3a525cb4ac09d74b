/* Tests from a shape alone: a few families of cases, each aimed at a kind of mistake. */
#include "generation.h"

enum {
    CASES_FOR_A_PICK = 30,   /* where an input holds many cases */
    ITEMS_IN_FAMILY = 40000, /* cells and numbers, unless one case has more */
    ITEMS_TRIED = 4000000,
    PLENTY = 60, /* so many cases have a spread of answers without being chosen for it */
    MOST_ROUNDS = 6
};

typedef enum {
    ALL_SHAPES,
    WITH_GRID,
    WITH_TWO_SIZES,
    WITH_MANY_CASES,
    WITH_COUNT,
    WITH_ONLY_NUMBERS
} Audience;

typedef struct {
    const char *name;
    Audience audience;
    Style style;
    size_t picks; /* its tests, where an input holds one case */
} Family;

static const Family FAMILIES[] = {
    {"10-smallest", ALL_SHAPES, {0, SMALLEST, ANY_DENSITY}, 3},
    {"11-tiny", ALL_SHAPES, {3, ANY_SIZE, ANY_DENSITY}, 5},
    {"12-small", ALL_SHAPES, {6, ANY_SIZE, ANY_DENSITY}, 12},
    {"13-one-row", WITH_GRID, {7, ONE_ROW, ANY_DENSITY}, 2},
    {"14-one-column", WITH_GRID, {7, ONE_COLUMN, ANY_DENSITY}, 2},
    {"15-medium", ALL_SHAPES, {15, ANY_SIZE, ANY_DENSITY}, 6},
    {"16-most-cases", WITH_COUNT, {2, ANY_SIZE, ANY_DENSITY}, 1},
    {"17-long-row", WITH_GRID, {0, ONE_ROW, ANY_DENSITY}, 1},
    {"18-long-column", WITH_GRID, {0, ONE_COLUMN, ANY_DENSITY}, 1},
    {"17-first-size-least", WITH_TWO_SIZES, {0, ONE_ROW, ANY_DENSITY}, 1},
    {"18-last-size-least", WITH_TWO_SIZES, {0, ONE_COLUMN, ANY_DENSITY}, 1},
    {"19-large", ALL_SHAPES, {0, ANY_SIZE, ANY_DENSITY}, 3},
    {"20-sparse", WITH_GRID, {0, LARGEST, 2}, 1},
    {"21-dense", WITH_GRID, {0, LARGEST, 90}, 1},
    {"22-winding", WITH_GRID, {0, LARGEST, WINDING}, 1},
    {"23-largest", ALL_SHAPES, {0, LARGEST, ANY_DENSITY}, 4},
    {"24-large-then-small", WITH_MANY_CASES, {0, LARGEST, ANY_DENSITY}, 1},
    {"25-upper-limits", WITH_ONLY_NUMBERS, {0, UPPER_LIMITS, ANY_DENSITY}, 2},
};

static bool suits(const Shape *shape, Audience audience)
{
    bool has_grid = false;
    int blocks = 0;
    for (int i = 0; i < shape->part_count; i++) {
        has_grid |= shape->parts[i].kind == GRID;
        blocks += shape->parts[i].kind == LIST ? 1 : shape->parts[i].kind == REPEAT ? 2 : 0;
    }
    switch (audience) {
    case WITH_GRID: return has_grid;
    case WITH_TWO_SIZES: return !has_grid && blocks > 1;
    case WITH_MANY_CASES: return shape->most_cases > 1;
    case WITH_COUNT: return shape->framing == COUNTED && shape->most_cases > 1;
    case WITH_ONLY_NUMBERS: return !has_grid && !blocks;
    default: return true;
    }
}

static size_t at_most(size_t count, size_t most)
{
    return count < most ? count : most;
}

static Instance styled_case(const Shape *shape, Random *random, Style style)
{
    if (!shape->knowledge.generate) return generate_styled(shape, random, style);
    return generate_instance(shape, random,
                             style.size                 ? (int)style.size
                             : style.extent == SMALLEST ? 2
                                                        : 100);
}

/* Draws `count` cases, and keeps those that are not among `seen`. */
static Batch draw_cases(const Shape *shape, Style style, Random *random, size_t count,
                        Strings *seen)
{
    Batch batch = {0};
    for (size_t i = 0; i < count; i++) {
        Instance instance = styled_case(shape, random, style);
        Text text = {0};
        write_instance(shape, &instance, &text);
        const char *const digest = digest_of(span_of(&text));
        text_free(&text);
        if (strings_have(*seen, digest)) {
            instance_free(&instance);
            continue;
        }
        strings_add(seen, digest);
        batch_add(&batch, instance);
    }
    return batch;
}

/* Runs `tries` cases, and more if the validator rejects most, for the `wanted` best. */
static Batch chosen_cases(Generation *generation, const Family *family, Random *random,
                          size_t tries, size_t wanted)
{
    Batch valid = {0};
    Strings answers = {0}, seen = {0};
    for (int round = 0; round < MOST_ROUNDS && 2 * valid.count < tries && !generation->complaint;
         round++) {
        Batch batch = draw_cases(generation->shape, family->style, random, tries, &seen);
        run_each_case(generation, &batch, family->name, &answers);
        for (size_t i = 0; i < batch.count; i++) batch_add(&valid, instance_copy(&batch.items[i]));
        batch_free(&batch);
    }
    keep_spread(&valid, answers, wanted);
    return valid;
}

/* The small cases meet whatever the large one has left in a program's arrays. */
static Batch large_then_small(Generation *generation, const Family *family, Random *random,
                              size_t count)
{
    static const Number SIZES[] = {2, 6, 3, 15, 6};
    Batch batch = chosen_cases(generation, family, random, 6, 1);
    while (batch.count < count) {
        const Style style = {SIZES[batch.count % COUNT(SIZES)], ANY_SIZE, ANY_DENSITY};
        batch_add(&batch, styled_case(generation->shape, random, style));
    }
    return batch;
}

/* The cases repeat, so that the validator has few to sift. */
static Batch most_cases(Generation *generation, const Family *family, Random *random, size_t count)
{
    Batch batch =
        draw_cases(generation->shape, family->style, random, at_most(count, PLENTY), &(Strings){0});
    keep_valid_cases(generation->problem, &batch);
    for (size_t i = 0; batch.count && batch.count < count; i++)
        batch_add(&batch, instance_copy(&batch.items[i]));
    return batch;
}

static Batch family_cases(Generation *generation, const Family *family)
{
    const Shape *const shape = generation->shape;
    Random random = {(unsigned long long)(family - FAMILIES) + 1};
    Style greatest = family->style;
    if (greatest.extent == ANY_SIZE) greatest.extent = LARGEST;
    Instance example = styled_case(shape, &random, greatest);
    const size_t items = instance_size(shape, &example) + 1, room = ITEMS_IN_FAMILY / items;
    instance_free(&example);

    const size_t many = at_most(shape->most_cases, CASES_FOR_A_PICK);
    if (family->audience == WITH_MANY_CASES)
        return large_then_small(generation, family, &random, many);
    if (family->audience == WITH_COUNT)
        return most_cases(generation, family, &random, at_most(shape->most_cases, 8 * room + 1));
    /* Even the largest cases are several, since one cannot show both extremes. */
    const size_t fewest = at_most(family->picks, 2 + 3 * ITEMS_IN_FAMILY / items);
    const size_t wanted = room < fewest ? fewest : at_most(family->picks * many, room);
    Strings seen = {0};
    if (wanted >= PLENTY) return draw_cases(shape, family->style, &random, wanted, &seen);
    const bool starts_slowly = generation->reference->source.language->time_factor > 1;
    const size_t tries =
        at_most((family->picks + 2) * (starts_slowly ? 3 : 12), ITEMS_TRIED / items);
    return chosen_cases(generation, family, &random, wanted + tries, wanted);
}

static Text input_of(const Shape *shape, Batch batch, size_t count)
{
    Text input = {0};
    write_input(shape, batch_slice(batch, 0, count), &input);
    return input;
}

/* How many of the cases the test has now, if it came from halving them; else 0. */
static size_t present_count(const Generation *generation, Batch batch, const char *test)
{
    for (size_t count = batch.count; count > 0; count /= 2) {
        Text input = input_of(generation->shape, batch, count);
        const bool same = has_in_library(
            generation->problem, test_file(generation->problem, test, "in"), span_of(&input));
        text_free(&input);
        if (same) return count;
    }
    return 0;
}

/* Halves the cases until the problem's programs have time to spare. A test that is there already
 * stays as long as they pass it, so that it does not change with the speed of the machine. */
static void add_fitted_test(Generation *generation, Batch batch, const char *test)
{
    const size_t present = present_count(generation, batch, test);
    for (size_t count = present ? present : batch.count;; count /= 2) {
        const Batch cases = batch_slice(batch, 0, count);
        Text input = input_of(generation->shape, batch, count);
        Answer answer = agreed_answer(generation, cases, span_of(&input), test);
        const bool fits = count == 1 || !(answer.too_much || (answer.hurried && count != present));
        if (fits && answer.complaint && count > 1) { /* one case is easier to study than many */
            Batch suspects = batch_copy(cases);
            run_each_case(generation, &suspects, test, &(Strings){0});
            batch_free(&suspects);
        }
        if (fits && !generation->complaint)
            add_test(generation, test, span_of(&input), answer);
        else
            text_free(&answer.text);
        text_free(&input);
        if (fits) return;
    }
}

/* The reason shows a validator that is itself at fault. */
static void note_missing_test(Generation *generation, const Family *family)
{
    Instance example = styled_case(generation->shape, &(Random){1}, family->style);
    Text input = input_of(generation->shape, (Batch){&example, 1}, 1);
    const char *const reason = validator_complaint(generation->problem, span_of(&input));
    const char *const note = format(
        _("there is no test %s: the validator rejects every case that was tried"), family->name);
    strings_add(&generation->notes, reason ? format("%s (%s)", note, reason) : note);
    text_free(&input);
    instance_free(&example);
}

static void add_family(Generation *generation, const Family *family)
{
    Batch batch = family_cases(generation, family);
    const size_t each = at_most(generation->shape->most_cases, batch.count);
    const size_t before = generation->count;
    for (size_t first = 0, number = 1; first < batch.count && !generation->complaint;
         first += each, number++) {
        Batch cases = batch_copy(batch_slice(batch, first, at_most(each, batch.count - first)));
        keep_valid_cases(generation->problem, &cases);
        const char *const test =
            each < batch.count ? format("%s-%zu", family->name, number) : family->name;
        if (cases.count) add_fitted_test(generation, cases, test);
        batch_free(&cases);
    }
    if (generation->count == before && !generation->complaint)
        note_missing_test(generation, family);
    batch_free(&batch);
}

void add_shaped_tests(Generation *generation)
{
    for (size_t i = 0; i < COUNT(FAMILIES) && !generation->complaint; i++)
        if (suits(generation->shape, FAMILIES[i].audience)) add_family(generation, &FAMILIES[i]);
}
