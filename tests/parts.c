/* Shows what the judge's pure parts make of their arguments, for the tables of parts.bats. */
#include "../tools/grade/intake.h"

#include <stdio.h>

/* Each token after the first letter of its kind, and then the line of the last. */
static void show_tokens(const char *language, const char *code)
{
    Syntax syntax = C_SYNTAX;
    if (equal(language, "C++")) syntax = CPP_SYNTAX;
    if (equal(language, "Java")) syntax = JAVA_SYNTAX;
    if (equal(language, "Python")) syntax = PYTHON_SYNTAX;
    static const char KINDS[] = {[WORD_TOKEN] = 'w',
                                 [NUMBER_TOKEN] = 'n',
                                 [QUOTED_TOKEN] = 'q',
                                 [DIRECTIVE_TOKEN] = 'd',
                                 [SYMBOL_TOKEN] = 's'};
    const Tokens tokens = tokenize(span(code), syntax);
    for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++)
        printf("%c:%s ", KINDS[token->kind], escaped(string_of(token->text)));
    printf("@%zu\n", tokens.count ? tokens.items[tokens.count - 1].line : 0);
}

static void show_site(const char *name)
{
    static const char *const SITES[] = {[NO_COURSE_SITE] = "none",
                                        [MOODLE] = "Moodle",
                                        [CANVAS] = "Canvas",
                                        [BLACKBOARD] = "Blackboard"};
    const SiteName site = read_site_name(name);
    printf("%s,%s,%s,%s%s\n", SITES[site.site], site.who, site.id, site.file,
           site.late ? ",late" : "");
}

static void show_name(const char *name)
{
    printf("%s%s%s\n", without_copy_numbers(name),
           find_problem_name(name, "maze").bytes ? ",maze" : "",
           is_long_number(name) ? ",student" : "");
}

/* "ok", or why the input does not have the shape. A mistake in the shape is a fault. */
static void show_fit(const char *shape, const char *input)
{
    const char *const complaint =
        input_complaint(shape_make("shape", shape, NULL, NULL), span(input));
    puts(complaint ? complaint : "ok");
}

int main(int count, char **words)
{
    if (count == 4 && equal(words[1], "tokens"))
        show_tokens(words[2], words[3]);
    else if (count == 3 && equal(words[1], "site"))
        show_site(words[2]);
    else if (count == 3 && equal(words[1], "name"))
        show_name(words[2]);
    else if (count == 4 && equal(words[1], "shape"))
        show_fit(words[2], words[3]);
    else
        return EXIT_FAULT;
    return EXIT_ACCEPTED;
}
