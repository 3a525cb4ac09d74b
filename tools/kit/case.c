/* Cases, and whole inputs made of them. */
#include "../common/verdict.h"
#include "kit.h"

#include <stdlib.h>
#include <string.h>

void case_add_number(Case *test, int number)
{
    const bool full = (test->count & (test->count - 1)) == 0; /* room doubles at powers of two */
    if (full) test->numbers = resize(test->numbers, 2 * (size_t)test->count + 1, sizeof(int));
    test->numbers[test->count++] = number;
}

Case case_copy(const Case *test)
{
    const size_t area = (size_t)test->rows * (size_t)test->cols;
    Case copy = *test;
    copy.cells = area ? memcpy(resize(NULL, area, 1), test->cells, area) : NULL;
    copy.numbers = NULL;
    copy.count = 0;
    for (int i = 0; i < test->count; i++) case_add_number(&copy, test->numbers[i]);
    return copy;
}

void case_free(Case *test)
{
    free(test->cells);
    free(test->numbers);
    *test = (Case){0};
}

void cases_add(Cases *cases, Case test)
{
    if (cases->count == cases->capacity) {
        cases->capacity = 2 * cases->capacity + 4;
        cases->items = resize(cases->items, cases->capacity, sizeof test);
    }
    cases->items[cases->count++] = test;
}

void cases_free(Cases *cases)
{
    for (size_t i = 0; i < cases->count; i++) case_free(&cases->items[i]);
    free(cases->items);
    *cases = (Cases){0};
}

bool case_read(Scanner *scanner, Case *test)
{
    *test = (Case){.line = scanner->line};
    if (scanner->rest.size && problem.read(scanner, test) && !scanner->error.size) return true;
    case_free(test);
    return false;
}

Cases cases_read(Scanner *scanner)
{
    Cases cases = {0};
    for (Case test; case_read(scanner, &test);) cases_add(&cases, test);
    return cases;
}

void cases_write(const Cases *cases, Text *input)
{
    for (size_t i = 0; i < cases->count; i++) problem.write(&cases->items[i], input);
    text_printf(input, "%s\n", problem.sentinel);
}

void cases_solve(const Cases *cases, Text *answers)
{
    for (size_t i = 0; i < cases->count; i++) {
        problem.solve(&cases->items[i], answers);
        text_put(answers, '\n');
    }
}

void cases_validate(Span input, Text *complaint)
{
    Scanner scanner = scan_start(input);
    Cases cases = cases_read(&scanner);
    text_add(complaint, span_of(&scanner.error));
    for (size_t i = 0; i < cases.count && !complaint->size; i++) {
        const char *const broken = problem.check(&cases.items[i]);
        if (broken)
            text_printf(complaint, "line %zu: the statement promises %s", cases.items[i].line,
                        broken);
    }
    Text clean = {0};
    cases_write(&cases, &clean);
    const size_t line = first_difference(span_of(&clean), input);
    if (line && !complaint->size) {
        text_printf(complaint, "line %zu: the statement's layout has ", line);
        text_answer(complaint, line_at(span_of(&clean), line));
        text_add(complaint, span(" here"));
    }
    text_free(&clean);
    text_free(&scanner.error);
    cases_free(&cases);
}
