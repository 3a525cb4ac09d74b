/* What Java needs to be told: a public class wants a file of its own name, and the runtime wants
 * the name of the class that has main(). */
#include "judge.h"

#include <stdlib.h>

static const char UNNAMED[] = "Main"; /* for a file with no public class, or with no class at all */

static bool names_a_type(Tokens tokens, size_t at)
{
    const bool record =
        token_is(tokens, at - 1, "record") && token_is_one_of(tokens, at + 1, "( <");
    return token_is_word(tokens, at) &&
           (token_is_one_of(tokens, at - 1, "class interface enum") || record);
}

static bool has_modifier(Tokens tokens, size_t at, const char *modifier)
{
    while (token_is_word(tokens, --at))
        if (token_is(tokens, at, modifier)) return true;
    return false;
}

static bool is_main(Tokens tokens, size_t at)
{
    return token_is(tokens, at, "main") && token_is(tokens, at - 1, "void") &&
           token_is(tokens, at + 1, "(");
}

typedef struct {
    const char *public_type, *first_type, *entry;
    int entry_rank;
    bool bare_main; /* outside any class, as Java 25 allows */
} JavaOutline;

static JavaOutline outline_of(Span code)
{
    const Tokens tokens = tokenize(code, JAVA_SYNTAX);
    JavaOutline outline = {0};
    Strings scopes = {0}; /* for each open brace, the class that it is in */
    const char *package = "", *opening = NULL;
    for (size_t at = 0; at < tokens.count; at++) {
        const char *const inside = scopes.count ? scopes.items[scopes.count - 1] : NULL;
        if (token_is(tokens, at, "package")) {
            while (++at < tokens.count && !token_is(tokens, at, ";"))
                package = format("%s%s", package, string_of(tokens.items[at].text));
        } else if (names_a_type(tokens, at)) {
            const char *const name = string_of(tokens.items[at].text);
            opening = inside ? format("%s$%s", inside, name) : name;
            if (!inside && !outline.first_type) outline.first_type = name;
            if (!inside && !outline.public_type && has_modifier(tokens, at, "public"))
                outline.public_type = name;
        } else if (token_is(tokens, at, "{")) {
            strings_add(&scopes, opening ? opening : inside ? inside : UNNAMED);
            opening = NULL;
        } else if (token_is(tokens, at, "}") && scopes.count) {
            scopes.count--;
        } else if (is_main(tokens, at)) {
            const char *const owner = inside ? inside : UNNAMED;
            const bool classic =
                has_modifier(tokens, at, "static") && !token_is(tokens, at + 2, ")");
            const int rank =
                1 + 2 * classic + equal(owner, outline.public_type ? outline.public_type : UNNAMED);
            outline.bare_main |= !inside;
            if (rank <= outline.entry_rank) continue;
            outline.entry = format("%s%s%s", package, *package ? "." : "", owner);
            outline.entry_rank = rank;
        }
    }
    free(tokens.items);
    return outline;
}

const char *java_file_name(Span code)
{
    const JavaOutline outline = outline_of(code);
    const char *const name = outline.public_type ? outline.public_type : outline.first_type;
    return name && !outline.bare_main && span(name).size < 200 ? name : UNNAMED;
}

const char *java_entry(Span code)
{
    return outline_of(code).entry;
}
