/* The program's variables, known well enough that most edits compile. */
#include "edits.h"

#include <string.h>

static const char *const MODIFIERS = "static const constexpr public private protected register "
                                     "volatile extern struct std ::";

void add_site(Outline *code, SiteKind kind, Range range)
{
    for (size_t at = range.first; at < range.end; at++)
        if (code->tokens.items[at].kind == DIRECTIVE_TOKEN) return;
    for (size_t at = range.first; at < range.end; at++) code->sites[at] = (Site){kind, range};
}

bool is_integer(const Variable *variable)
{
    return !*variable->type || /* in Python, it may be */
           is_one_of(variable->type,
                     "int long short unsigned signed size_t ll LL auto Integer byte");
}

/* The first name that a declaration declares; 0 if the range is no declaration. */
static size_t declared_name(const Outline *code, Range range)
{
    if (code->syntax == PYTHON_SYNTAX ||
        is_among(code, range.first,
                 "return delete goto new throw using typedef import package "
                 "break continue yield assert"))
        return 0;
    size_t at = range.first + is_among(code, range.first, "}");
    while (at < range.end &&
           (token_is_word(code->tokens, at) ||
            (at > range.first && is_among(code, at, "* & :: .")) ||
            (is_among(code, at, "<") && code->partner[at]) ||
            (is_among(code, at, "[") && token_is_word(code->tokens, step_over(code, at)) &&
             is_among(code, at + 1, "]")) ||
            (is_among(code, at, "[") && is_among(code, at + 1, "]") &&
             is_among(code, at + 2, "[") && code->syntax == JAVA_SYNTAX)))
        at = step_over(code, at);
    while (at > range.first + 2 && is_among(code, at - 1, "]")) at -= 2;
    const bool named = at > range.first + 1 && token_is_word(code->tokens, at - 1);
    return named && !is_among(code, at - 2, ". ::") &&
                   (at == range.end || is_among(code, at, "= , [ ( {"))
               ? at - 1
               : 0;
}

/* The elements of a list in braces are switched one by one. */
static void add_value_sites(Outline *code, Range list)
{
    for (Range value = {list.first, 0}; value.first < list.end; value.first = value.end + 1) {
        value.end = seek(code, (Range){value.first, list.end}, ",");
        if (is_among(code, value.first, "{"))
            add_value_sites(code, (Range){value.first + 1, code->partner[value.first]});
        else
            add_site(code, VALUE_SITE, value);
    }
}

/* Such a constant may be the size of an array, and has to stay constant. */
static bool is_known_when_compiled(const Outline *code, Range value)
{
    for (size_t at = value.first; at < value.end; at++) {
        const Variable *const variable = variable_at(code, at);
        if (token_is_word(code->tokens, at) && !(variable && variable->constant)) return false;
    }
    return true;
}

static void add_variable_sites(Outline *code, const Variable *variable, Range type, Range whole,
                               bool local)
{
    const bool is_static = !local || mention(code, type, "static");
    const bool is_plain = !variable->dimensions && !variable->container;
    const bool is_text = variable->dimensions && code->syntax != JAVA_SYNTAX &&
                         code->tokens.items[variable->value.first].kind == QUOTED_TOKEN;
    if (is_text || mention(code, type, "constexpr") ||
        (is_plain && variable->constant &&
         (is_static || is_known_when_compiled(code, variable->value))))
        return;
    if (is_static && code->syntax == C_SYNTAX) {
        if (!local) add_site(code, STATIC_SITE, variable->value);
    } else if (variable->value.first) {
        add_value_sites(code, variable->value);
    } else if (!is_static &&
               (code->syntax == JAVA_SYNTAX ||
                (is_plain && (is_integer(variable) || equal(variable->type, "bool"))))) {
        add_site(code, UNSET_SITE, (Range){variable->at, whole.end});
    }
}

/* What the type alone says about a variable. */
static Variable read_type(const Outline *code, Range type)
{
    Variable variable = {.type = "?", .constant = mention(code, type, "const constexpr") != 0};
    for (size_t at = type.first; at < type.end; at++) {
        if (is_among(code, at, "vector string [")) variable.dimensions++;
        if (is_among(code, at, "< string")) variable.container = true;
        if (token_is_word(code->tokens, at) && !is_among(code, at, MODIFIERS) &&
            !is_among(code, at, "vector") && equal(variable.type, "?"))
            variable.type = is_among(code, at, "string") ? "char" : word_at(code, at);
    }
    return variable;
}

/* auto [row, column] = queue.front() */
static bool read_bindings(Outline *code, Range range, Range scope)
{
    const size_t open = seek(code, range, "[ =");
    if (!is_among(code, open, "[") ||
        !is_among(code, open - 1 - is_among(code, open - 1, "& &&"), "auto"))
        return false;
    for (size_t at = open + 1; at < code->partner[open]; at += 2) {
        const Variable variable = {
            .name = word_at(code, at), .type = "auto", .at = at, .scope = {at, scope.end}};
        APPEND(code->variables, code->variable_count, variable);
    }
    return true;
}

bool read_declaration(Outline *code, Range range, Range scope, bool local)
{
    if (code->syntax == CPP_SYNTAX && read_bindings(code, range, scope)) return true;
    Range type = {range.first, declared_name(code, range)};
    if (!type.end) return false;
    while (is_among(code, type.end - 1, "* &")) type.end--;
    for (Range one = {type.end, 0}; one.first < range.end; one.first = one.end + 1) {
        Variable variable = read_type(code, type);
        one.end = seek(code, (Range){one.first, range.end}, ",");
        for (variable.at = one.first; is_among(code, variable.at, "* &"); variable.at++)
            variable.dimensions += is_among(code, variable.at, "*");
        size_t at = variable.at + 1;
        for (; is_among(code, at, "["); at = step_over(code, at)) variable.dimensions++;
        if (is_among(code, at, "(") && (!local || code->syntax == C_SYNTAX)) continue;
        if (at < one.end && is_among(code, at, "= {"))
            variable.value = (Range){at + is_among(code, at, "="), one.end};
        if (at < one.end && is_among(code, at, "(")) variable.value = (Range){at + 1, one.end - 1};
        variable.name = word_at(code, variable.at);
        variable.scope =
            (Range){code->syntax == JAVA_SYNTAX && !local ? scope.first : variable.at, scope.end};
        add_variable_sites(code, &variable, type, one, local);
        APPEND(code->variables, code->variable_count, variable);
    }
    return true;
}

static void add_python_variables(Outline *code, Range targets, Range value)
{
    const Statement *const function = enclosing(code, targets.first, FUNCTION);
    const Range scope = function ? function->whole : (Range){1, code->tokens.count};
    for (size_t at = targets.first; at < targets.end; at++) {
        if (is_among(code, at, "[") && at > targets.first) at = code->partner[at];
        if (!token_is_word(code->tokens, at) || is_among(code, at + 1, "[ . (") ||
            is_among(code, at - 1, "."))
            continue;
        const Variable *const known = variable_named(code, word_at(code, at), at);
        if (known && known->scope.first == scope.first) continue;
        Variable variable = {word_at(code, at), "", at, scope, value, 0, false, false};
        for (size_t use = scope.first; use < scope.end; use++) {
            if (!is_among(code, use, variable.name)) continue;
            size_t depth = 0;
            for (size_t i = use + 1; is_among(code, i, "["); i = step_over(code, i)) depth++;
            if (depth > variable.dimensions) variable.dimensions = depth;
            variable.container |= is_among(code, use + 1, ".") || is_among(code, use - 1, "in");
        }
        APPEND(code->variables, code->variable_count, variable);
    }
}

void find_python_variables(Outline *code)
{
    const Range none = {0, 0};
    for (size_t i = 0; i < code->statement_count; i++) {
        const Range whole = code->statements[i].whole;
        const size_t equals = seek(code, whole, "="), list = seek(code, whole, "(");
        if (code->statements[i].kind == FUNCTION)
            add_python_variables(code, (Range){list + 1, code->partner[list]}, none);
        else if (is_among(code, whole.first, "for"))
            add_python_variables(code, (Range){whole.first + 1, seek(code, whole, "in")}, none);
        else if (code->statements[i].kind == ACTION && equals < whole.end)
            add_python_variables(code, (Range){whole.first, equals},
                                 equals == whole.first + 1 ? (Range){equals + 1, whole.end - 1}
                                                           : none);
    }
}

const Variable *variable_named(const Outline *code, const char *name, size_t at)
{
    const Variable *best = NULL;
    for (size_t i = 0; i < code->variable_count; i++) {
        const Variable *const variable = &code->variables[i];
        if (holds(variable->scope, at) && equal(variable->name, name) &&
            (!best || variable->scope.first > best->scope.first))
            best = variable;
    }
    return best;
}

const Variable *variable_at(const Outline *code, size_t at)
{
    if (!token_is_word(code->tokens, at) || is_among(code, at + 1, "(")) return NULL;
    if (!is_among(code, at - 1, ". ->")) return variable_named(code, word_at(code, at), at);
    for (size_t i = 0; i < code->variable_count && code->syntax != PYTHON_SYNTAX; i++) {
        const Variable *const member = &code->variables[i];
        if (is_among(code, at, member->name) && member->scope.end < code->tokens.count - 1 &&
            !enclosing(code, member->at, FUNCTION))
            return member;
    }
    return NULL;
}

size_t operand_end(const Outline *code, size_t at)
{
    const char *const keywords = "if else while for return new not and or in is sizeof lambda "
                                 "break continue int char long";
    if (at >= code->tokens.count || code->tokens.items[at].kind == SYMBOL_TOKEN ||
        is_among(code, at - 1, ". -> ::") ||
        (is_among(code, at, keywords) &&
         !(is_among(code, at, "int") && is_among(code, at + 1, "("))))
        return at;
    for (at++;; at = is_among(code, at, "[ (") ? step_over(code, at) : at + 2)
        if (!is_among(code, at, "[ ( . -> ::")) return at;
}

bool means_the_same(const Outline *code, Range range, size_t there)
{
    for (size_t at = range.first; at < range.end; at++) {
        const Variable *const variable =
            is_among(code, at - 1, ". ->") ? NULL : variable_at(code, at);
        if (variable && !holds(range, variable->at) &&
            (variable_named(code, variable->name, there) != variable ||
             holds(variable->value, there)))
            return false;
    }
    return true;
}

bool is_count(const Outline *code, Range operand)
{
    size_t last = operand.end - 1, indices = 0;
    if (is_among(code, last, ")"))
        return is_among(code, code->partner[last] - 1, "nextInt parseInt int len size length");
    for (; is_among(code, last, "]"); indices++) last = code->partner[last] - 1;
    const Variable *const variable = variable_at(code, last);
    if (!variable) return is_among(code, last, "first second length");
    return is_integer(variable) && variable->dimensions == indices &&
           (indices || !variable->container);
}
