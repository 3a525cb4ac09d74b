/* Whether a program that does not compile is written for another standard of C or C++. */
#include "build.h"

/* The name that the first error does not know; or NULL. */
static const char *unknown_name(const Program *program)
{
    static const char *const PATTERNS[] = {
        "([A-Za-z0-9_]+)[^ ]* (was not declared|has not been|does not name a type|is not a member)",
        "member named [^A-Za-z_]*([A-Za-z0-9_]+)", "undeclared identifier '([A-Za-z0-9_]+)"};
    const char *const error = first_compiler_error(program);
    for (size_t i = 0; i < COUNT(PATTERNS); i++) {
        const Strings groups = regex_groups(PATTERNS[i], error);
        if (groups.count) return groups.items[1];
    }
    return NULL;
}

/* Compiling C++ by another standard takes seconds. Most unknown names are slips, which the text of
 * that standard's library, kept in the cache, does not have either. */
static bool library_lacks(Language *language, const char *flag, const char *name)
{
    const Source all = source_from(language, "all.cpp", span("#include <bits/stdc++.h>\n"));
    const Variant preprocess = {.flags = strings_of(flag, "-E", "-P", NULL)};
    const Program *const library = program_build(all, (Limits){0}, preprocess);
    if (library->built != AC) return false;
    Text text = text_read_whole(format("%s/main", library->home), MOST_FILE_MB);
    const bool lacks = !span_after_word(span_of(&text), name).bytes;
    text_free(&text);
    return lacks;
}

/* NULL if it does not compile by that standard either. */
static Program *by_standard(const Program *program, Limits limits, const char *standard)
{
    Language *const language = program->source.language;
    const char *const flag = format("-std=%s", standard);
    const char *const name = language->syntax == CPP_SYNTAX ? unknown_name(program) : NULL;
    if (name && library_lacks(language, flag, name)) return NULL;
    Program *const other =
        program_build(program->source, limits, (Variant){.flags = strings_of(flag, NULL)});
    return other->built == AC ? other : NULL;
}

/* The names 2x and 2b, for C23 and C++23, are known to older compilers too. */
Program *by_other_standard(const Program *program, Limits limits)
{
    const Language *const language = program->source.language;
    const Span messages = span_of(&program->messages);
    if (!is_c_or_cpp(language) || program->source.objection) return NULL;
    /* No standard finds a file that is not there. */
    if (span_contains(messages, "No such file")) return NULL;
    const bool is_c = language->syntax == C_SYNTAX;
    if (!is_c && span_contains(messages, "undefined reference")) return NULL;
    Strings standards = {0};
    /* The user's flags may have replaced the standard of the table. */
    if (language->toolchain->flags.count) strings_add(&standards, is_c ? "gnu11" : "gnu++17");
    strings_add_all(&standards, words_of(span(is_c ? "gnu2x" : "gnu++20 gnu++2b gnu++11")));
    Program *other = NULL;
    for (size_t i = 0; i < standards.count && !other; i++)
        other = by_standard(program, limits, standards.items[i]);
    return other;
}

const char *other_standard(const Program *program, Limits limits)
{
    const Program *const other = by_other_standard(program, limits);
    if (!other) return NULL;
    const Language *const language = program->source.language;
    return format("%s='%s %s'", language->syntax == C_SYNTAX ? "CC" : "CXX",
                  language->toolchain->name, other->variant.flags.items[0]);
}
