/* Finds a table of directions, and mends it if it is nearly a usual one.
 *
 *   table = pair pair pair+      the pairs are a few tokens apart at most
 *         | list list            of one length: the rows, and then the columns
 *   pair  = a list of two numbers
 *   list  = ("(" | "[" | "{") step {"," step} [","] (")" | "]" | "}")
 *   step  = ["-" | "+"] ("0" | "1" | "2")
 */
#include "edits.h"

#include <stdlib.h>

enum { MOST_STEPS = 9, NEAR_TOKENS = 14, SIDE = 5, REACH = 2 };

typedef struct {
    Range place[MOST_STEPS];
    int value[MOST_STEPS];
    size_t count, end;
} StepList;

typedef struct {
    StepList rows, columns;
    size_t end; /* of the last pair; 0 if it is two lists */
} StepTable;

/* The count is 0 unless such a list begins here. */
static StepList list_at(const Outline *code, size_t open)
{
    StepList list = {.end = step_over(code, open)};
    if (!is_among(code, open, "( [ {")) return (StepList){.count = 0};
    for (size_t at = open + 1; at + 1 < list.end; list.count++) {
        const size_t digit = at + is_among(code, at, "- +");
        if (list.count == MOST_STEPS || !is_among(code, digit, "0 1 2") ||
            !is_among(code, digit + 1, ", ) ] }"))
            return (StepList){.count = 0};
        list.place[list.count] = (Range){at, digit + 1};
        list.value[list.count] = (*word_at(code, digit) - '0') * (is_among(code, at, "-") ? -1 : 1);
        at = digit + 2;
    }
    return list;
}

static StepList next_list(const Outline *code, size_t from, size_t count)
{
    for (size_t at = from; at < from + NEAR_TOKENS && at < code->tokens.count; at++)
        if (list_at(code, at).count == count) return list_at(code, at);
    return (StepList){.count = 0};
}

static void add_entry(StepList *list, const StepList *pair, size_t which)
{
    list->place[list->count] = pair->place[which];
    list->value[list->count++] = pair->value[which];
}

/* rows.count is 0 if there is none. */
static StepTable find_table(const Outline *code)
{
    for (size_t at = 1; at < code->tokens.count; at++) {
        StepList list = list_at(code, at);
        StepTable table = {.end = 0};
        if (list.count > 2) table = (StepTable){list, next_list(code, list.end, list.count), 0};
        for (; list.count == 2 && table.rows.count < MOST_STEPS;
             list = next_list(code, list.end, 2)) {
            add_entry(&table.rows, &list, 0);
            add_entry(&table.columns, &list, 1);
            table.end = list.end;
        }
        if (table.columns.count > 2) return table;
    }
    return (StepTable){.end = 0};
}

static unsigned long bit_of(int row, int column)
{
    return 1UL << ((row + REACH) * SIDE + column + REACH);
}

static unsigned long steps_of(const StepTable *table)
{
    unsigned long steps = 0;
    for (size_t i = 0; i < table->rows.count; i++)
        steps |= bit_of(table->rows.value[i], table->columns.value[i]);
    return steps & ~bit_of(0, 0);
}

unsigned long steps_in_table(const Outline *code, size_t *at)
{
    const StepTable table = find_table(code);
    *at = table.rows.place[0].first;
    return steps_of(&table);
}

/* The four sides, a king's moves or a knight's, as the table's size and numbers suggest. */
static unsigned long usual_steps(const StepTable *table)
{
    size_t twos = 0;
    for (size_t i = 0; i < table->rows.count; i++)
        twos += abs(table->rows.value[i] * table->columns.value[i]) == 2;
    unsigned long steps = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const int row = cell / SIDE - REACH, column = cell % SIDE - REACH;
        const int square = row * row + column * column;
        if (twos > 3 ? square == 5 : square == 1 || (square == 2 && table->rows.count > 5))
            steps |= bit_of(row, column);
    }
    return steps;
}

/* Takes a step out of the set. */
static void take_step(unsigned long *steps, int *row, int *column)
{
    int cell = 0;
    while (!(*steps >> cell & 1)) cell++;
    *steps &= ~(1UL << cell);
    *row = cell / SIDE - REACH;
    *column = cell % SIDE - REACH;
}

void propose_directions(Edits *edits)
{
    const Outline *const code = edits->code;
    const StepTable table = find_table(code);
    const size_t count = table.rows.count;
    unsigned long unmet = usual_steps(&table), missing = unmet & ~steps_of(&table);
    if (!count || !missing) return;
    const size_t first = table.rows.place[0].first;
    Edit edit = {.kind = DIRECTIONS, .at = first, .is_suspect = true};
    bool changes_rows = table.end > 0;
    int row, column;
    /* A table that counts from 1 begins with a step that is never used. */
    for (size_t i = count == 5 || count == 9; i < count && missing; i++) {
        const unsigned long bit = bit_of(table.rows.value[i], table.columns.value[i]);
        if (!(unmet & bit)) {
            take_step(&missing, &row, &column);
            changes_rows |= row != table.rows.value[i];
            if (!edit.count && table.end) edit.at = table.rows.place[i].first;
            add_splice(&edit, table.rows.place[i], format("%d", row));
            add_splice(&edit, table.columns.place[i], format("%d", column));
        }
        unmet &= ~bit;
    }
    Text more = {0};
    while (missing && table.end) {
        take_step(&missing, &row, &column);
        text_printf(&more, ", %s%d, %d%s", word_at(code, first - 1), row, column,
                    word_at(code, table.end - 1));
    }
    if (more.size) add_splice(&edit, (Range){table.end, table.end}, more.bytes);
    const size_t second = table.columns.place[0].first;
    if (!table.end) edit.also_at = changes_rows ? second : first;
    if (!changes_rows) edit.at = second;
    const size_t open = (changes_rows ? first : second) - 1;
    edit.subject = (Range){open, code->partner[open] + 1};
    if (edit.count) APPEND(edits->items, edits->count, edit);
}
