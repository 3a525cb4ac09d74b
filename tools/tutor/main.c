/* All that needs a problem's knowledge. PROGRAM stands for the arguments that program_from takes.
 *
 *   tutor diagnose INPUT ANSWER PATIENCE_MS PROGRAM
 *   tutor stress SEED DURATION_MS PATIENCE_MS PROGRAM
 *   tutor fingerprint PROGRAM
 *   tutor explain INPUT
 *   tutor validate INPUT...       a line for each input that breaks the statement
 *   tutor solve INPUT
 *   tutor generate FOLDER         writes the recipes' inputs, and prints their names and ideas
 *   tutor board INPUT NUMBER COPY prints one case's grid for the replay, and writes it as an input
 */
#include "tutor.h"

#include <stdio.h>
#include <string.h>

static const char *name_of(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

/* Prints every answer, with or without its reason. */
static void answer_cases(const char *path, bool with_reasons)
{
    Text input = text_load(path), text = {0};
    Scanner scanner = scan_start(span_of(&input));
    size_t number = 0;
    for (Case test; case_read(&scanner, &test); case_free(&test)) {
        text.size = 0;
        if (with_reasons)
            text_printf(&text, "%sCase %zu, line %zu: ", number ? "\n" : "", number + 1, test.line);
        problem.solve(&test, &text);
        text_put(&text, '\n');
        if (with_reasons) problem.explain(&test, span(""), &text);
        fputs(text.bytes, stdout);
        number++;
    }
    if (scanner.error.size) fault("%s: %s", name_of(path), scanner.error.bytes);
    if (!number && with_reasons) fault("%s has no cases", name_of(path));
    text_free(&input);
    text_free(&text);
}

static int validate(char *const *paths)
{
    int status = EXIT_ACCEPTED;
    for (; *paths; paths++) {
        Text input = text_load(*paths), complaint = {0};
        cases_validate(span_of(&input), &complaint);
        if (complaint.size) {
            printf("%s: %s\n", *paths, complaint.bytes);
            status = EXIT_REJECTED;
        }
        text_free(&input);
        text_free(&complaint);
    }
    return status;
}

static void save_cases(const char *path, const Cases *cases)
{
    Text input = {0};
    cases_write(cases, &input);
    text_save(path, span_of(&input));
    text_free(&input);
}

static void generate(const char *folder)
{
    for (const Recipe *recipe = recipes; recipe->name; recipe++) {
        Random random = {0}; /* seeded by the name, so that recipes do not disturb each other */
        for (const char *at = recipe->name; *at; at++)
            random.state = random.state * 131 + (unsigned char)*at;
        Scanner scanner = scan_start(span(recipe->literal ? recipe->literal : ""));
        Cases cases = cases_read(&scanner);
        if (scanner.error.size) fault("the recipe %s: %s", recipe->name, scanner.error.bytes);
        if (recipe->make) recipe->make(&random, &cases);
        Text path = {0};
        text_printf(&path, "%s/%s.in", folder, recipe->name);
        save_cases(path.bytes, &cases);
        printf("%s\t%s\n", recipe->name, recipe->idea);
        text_free(&path);
        cases_free(&cases);
    }
}

static void print_board(const char *path, long number, const char *copy)
{
    Text input = text_load(path);
    Scanner scanner = scan_start(span_of(&input));
    Case test = {0};
    for (long seen = 0; seen < number; seen++) {
        case_free(&test);
        if (case_read(&scanner, &test)) continue;
        if (scanner.error.size) fault("%s: %s", name_of(path), scanner.error.bytes);
        fault("there is no case %ld: the input has %ld", number, seen);
    }
    if (!test.rows) fault("only a problem with a grid can be shown");
    if (problem.check(&test))
        fault("the textbook searches take what the statement promises: %s", problem.check(&test));
    save_cases(copy, &(Cases){&test, 1, 0});
    Text answer = {0};
    problem.solve(&test, &answer);
    Text written = {0};
    problem.write(&test, &written);
    const Span first = line_at(span_of(&written), 1);
    printf("%d\nCase %ld, which begins %.*s\n%s\n", problem.origin, number, (int)first.size,
           first.bytes, text_string(&answer));
    text_free(&written);
    for (int at = 0; at < test.rows * test.cols; at++)
        printf("%c%s", draw_symbol(&test, grid_cell(&test, at)), (at + 1) % test.cols ? "" : "\n");
    case_free(&test);
    text_free(&answer);
    text_free(&input);
}

int main(int count, char **arguments)
{
    (void)count;
    char *const *const operand = arguments + 2;
    if (is_command(arguments, "validate", 1)) return validate(operand);
    if (is_command(arguments, "stress", 4)) {
        const Program program = program_from(operand + 3);
        return stress(&program, number_from(operand[0]), number_from(operand[1]),
                      number_from(operand[2]));
    }
    if (is_command(arguments, "diagnose", 4)) {
        const Program program = program_from(operand + 3);
        diagnose(&program, operand[0], operand[1], number_from(operand[2]));
    } else if (is_command(arguments, "fingerprint", 1)) {
        const Program program = program_from(operand);
        print_fingerprint(&program);
    } else if (is_command(arguments, "explain", 1) || is_command(arguments, "solve", 1)) {
        answer_cases(operand[0], is_command(arguments, "explain", 1));
    } else if (is_command(arguments, "generate", 1)) {
        generate(operand[0]);
    } else if (is_command(arguments, "board", 3)) {
        print_board(operand[0], number_from(operand[1]), operand[2]);
    } else {
        fault("tutor: unknown command");
    }
    return EXIT_ACCEPTED;
}
