/* Edits of declarations. Most of them cannot be switched, and cost a build each. */
#include "edits.h"

enum { SMALLEST_SIZE = 5 };

/* NULL unless the text is a number that may be a size. */
static const char *enlarged(Span text, bool is_only_size)
{
    long long size;
    if (!parse_number(text, &size) || size < SMALLEST_SIZE || size > 100000) return NULL;
    return format("%lld", is_only_size || size > 200 ? size * 20 + 20000 : size * 2 + 110);
}

static void enlarge(Edits *edits, Range subject, size_t at, const char *text, Edit *all)
{
    const Token *const tokens = edits->code->tokens.items;
    Edit *const last = edits->count ? &edits->items[edits->count - 1] : NULL;
    if (last && last->kind == SIZE && tokens[last->at].line == tokens[at].line)
        add_splice(last, (Range){at, at + 1}, text);
    else
        add_edit(edits, SIZE, (Range){at, at + 1}, text)->subject = subject;
    if (!all->count) *all = (Edit){.kind = SIZE, .subject = subject, .at = at};
    add_splice(all, (Range){at, at + 1}, text);
}

/* The sizes on each line, and then all of them. */
static void enlarge_sizes(Edits *edits)
{
    const Outline *const code = edits->code;
    Edit all = {0};
    for (size_t at = 1; at < code->tokens.count; at++) {
        Span rest = code->tokens.items[at].text;
        const Variable *const variable = variable_at(code, at);
        if (span_is(next_word(&rest), "#define")) {
            const char *const name = string_of(next_word(&rest));
            const char *const size = enlarged(next_word(&rest), false);
            if (size)
                enlarge(edits, (Range){at, at + 1}, at, format("\n#define %s %s\n", name, size),
                        &all);
        }
        if (!variable || variable->at != at) continue;
        const Range whole = {at, is_among(code, at + 1, "=") ? at + 3 : operand_end(code, at)};
        for (size_t i = at + 2; i < whole.end && !code->sites[i].kind; i++) {
            const char *const size =
                enlarged(code->tokens.items[i].text, variable->dimensions == 1);
            if (size) enlarge(edits, whole, i, size, &all);
        }
    }
    if (all.count) *add_edit(edits, SIZE, all.subject, "") = all;
}

/* Makes a local variable the global one that it hides. */
static void unhide(Edits *edits, const Variable *local)
{
    const Outline *const code = edits->code;
    const Statement *const function = enclosing(code, local->at, FUNCTION);
    const Statement *const declaration = enclosing(code, local->at, DECLARATION);
    const Range name = {local->at, local->at + 1};
    if (!function || !holds(function->body, local->at)) return;
    if (code->syntax == PYTHON_SYNTAX) {
        const Variable *const outer = variable_named(code, local->name, function->whole.first - 1);
        const bool is_global = !outer || outer->scope.first == 1;
        Edit *const edit =
            add_insertion(edits, SCOPE, function->body.first,
                          format("%s %s", is_global ? "global" : "nonlocal", local->name), name);
        edit->family = "global";
        return;
    }
    if (!declaration || !variable_named(code, local->name, declaration->whole.first) ||
        (!local->value.first && is_among(code, local->at + 1, "[ (")))
        return;
    /* The declaration gets another name, and the value goes to the hidden variable. */
    Edit *const edit = add_edit(edits, SCOPE, name, format("unused_%s", local->name));
    edit->subject = name;
    edit->family = "hidden";
    if (local->value.first)
        edit->splices[0] = (Splice){{local->at, local->value.first},
                                    format("unused_%s = %s =", local->name, local->name),
                                    0};
}

/* A recursive function stores in global variables in a loop, and a call in that loop overwrites
 * them. This declares them again, in the function. */
static void give_each_call_its_own(Edits *edits, const Statement *loop)
{
    const Outline *const code = edits->code;
    const Statement *const function = enclosing(code, loop->whole.first, FUNCTION);
    const size_t call = function ? mention(code, loop->body, name_of(code, function)) : 0;
    Strings declarations = {0};
    size_t first = 0;
    for (size_t at = loop->whole.first; at < call; at++) {
        const Variable *const variable = variable_at(code, at);
        if (!variable || !is_integer(variable) || holds(function->whole, variable->at) ||
            !is_among(code, at + 1, "=") || is_among(code, at - 1, ". ->") ||
            mention(code, function->body, variable->name) != at)
            continue;
        strings_add(&declarations, format("%s = 0", variable->name));
        if (!first) first = at;
    }
    if (!first) return;
    Edit *const edit = add_insertion(edits, SHARED_BY_CALLS, function->body.first,
                                     format("int %s", strings_join(declarations, ", ")),
                                     (Range){first, first + 1});
    edit->also_at = variable_at(code, first)->at;
    edit->is_suspect = true;
}

/* A local variable whose first use is not to store in it. */
static void give_value(Edits *edits, const Variable *variable)
{
    const Outline *const code = edits->code;
    const Range name = {variable->at, variable->at + 1};
    const size_t use = mention(code, (Range){name.end, variable->scope.end}, variable->name);
    if (!use || is_among(code, use - 1, "& >>")) return;
    Edit *const edit = add_edit(edits, NO_VALUE, name, format("%s = 0", variable->name));
    edit->subject = name;
    edit->is_suspect = !is_among(code, use + 1, "=");
    edit->family = "no value";
}

/* A container that is a parameter, or the variable of a range for, and is not a reference. */
static void share(Edits *edits, const Variable *variable)
{
    const Outline *const code = edits->code;
    const size_t at = variable->at;
    const bool is_parameter = !variable->value.first &&
                              is_among(code, seek(code, (Range){at, code->tokens.count}, ";"), ")");
    if (is_parameter && (variable->container || equal(variable->type, "auto")) &&
        !is_among(code, at - 1, "& *")) {
        Edit *const edit =
            add_edit(edits, COPY, (Range){at, at + 1}, format("&%s", variable->name));
        edit->subject = (Range){at, at + 1};
        edit->family = "reference";
    }
}

void propose_declarations(Edits *edits)
{
    const Outline *const code = edits->code;
    for (size_t i = 0; i < code->variable_count; i++) {
        const Variable *const variable = &code->variables[i];
        unhide(edits, variable);
        if (code->syntax == CPP_SYNTAX) share(edits, variable);
        if (is_c(code) && code->sites[variable->at].kind == UNSET_SITE) give_value(edits, variable);
    }
    for (size_t i = 0; i < code->statement_count && code->syntax != PYTHON_SYNTAX; i++)
        if (code->statements[i].kind == LOOP) give_each_call_its_own(edits, &code->statements[i]);
    if (is_c(code)) enlarge_sizes(edits);
}
