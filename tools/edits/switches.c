/* Writes the program with one edit, or with all of them behind switches.
 * The driver supplies gj_on, which holds for each slot the edit that is on, and gj_step, which
 * counts a step at a slot and returns the same. */
#include "edits.h"

#include <string.h>

size_t slot_of(const Outline *code, Range range)
{
    return range.first == range.end ? 2 * range.first
                                    : 2 * code->sites[range.first].range.first + 1;
}

static void count_python_step(Text *text, const Outline *code, size_t at)
{
    const Site here = code->sites[at], next = code->sites[at + 1];
    if (here.kind == ACTION_SITE && here.range.first == at &&
        code->tokens.items[at].kind != QUOTED_TOKEN)
        text_printf(text, "gj_step(%zu)" NEWLINE, 2 * at + 1);
    if (next.kind == TEST_SITE && next.range.first == at + 1)
        text_printf(text, " gj_step(%zu) or ", 2 * at + 3);
}

static void add_edited(Text *text, const Outline *code, Range range, const Edit *edit,
                       bool with_gaps, bool counting)
{
    for (size_t at = range.first, next; at < range.end || (with_gaps && at == range.end);
         at = next) {
        const Splice *replacing = NULL;
        for (const Splice *splice = edit->splices; splice < edit->splices + edit->count; splice++) {
            if (splice->range.first != at) continue;
            if (splice->range.end > at) replacing = splice;
            if (splice->range.end == at && with_gaps) text_printf(text, " %s ", splice->text);
        }
        next = replacing ? replacing->range.end : at + 1;
        if (counting && at < range.end) count_python_step(text, code, at);
        if (replacing) text_printf(text, " %s ", replacing->text);
        if (!replacing && at < range.end) add_token(text, code, at);
    }
}

/* Turns what stands for braces and semicolons into Python's lines. */
static Text indented(Text flat)
{
    Text lines = {0};
    int depth = 0;
    bool at_start = true;
    for (size_t i = 0; i < flat.size; i++) {
        const char byte = flat.bytes[i];
        if (byte && strchr(INDENT DEDENT NEWLINE, byte)) {
            if (byte != *DEDENT) text_add(&lines, span(byte == *INDENT ? ":\n" : "\n"));
            depth += (byte == *INDENT) - (byte == *DEDENT);
            at_start = true;
        } else if (!at_start || byte != ' ') {
            if (at_start) text_printf(&lines, "%*s", depth, "");
            text_put(&lines, byte);
            at_start = false;
        }
    }
    text_free(&flat);
    return lines;
}

Text edited_source(const Outline *code, const Edit *edit, bool counting)
{
    Text text = {0};
    add_edited(&text, code, (Range){1, code->tokens.count}, edit, true, counting);
    return code->syntax == PYTHON_SYNTAX ? indented(text) : text;
}

/* A line for each edit of a slot, as a branch of an `if`, or of a `?` if `before` is one. */
static void add_choices(Text *text, const Edits *edits, Range range, const char *before,
                        const char *after)
{
    const Outline *const code = edits->code;
    const size_t slot = slot_of(code, range), size = text->size;
    for (const Edit *edit = edits->items; edit < edits->items + edits->count; edit++) {
        size_t i = 0;
        while (i < edit->count && slot_of(code, edit->splices[i].range) != slot) i++;
        if (i == edit->count || !is_switchable(code, edit)) continue;
        text_printf(text, "\n\t%s(gj_on[%zu] == %zu)%s", *before == '?' ? "" : "if ", slot,
                    edit->splices[i].id, before);
        add_edited(text, code, range, edit, range.first == range.end, false);
        text_add(text, span(after));
    }
    if (text->size > size) text_put(text, '\n');
}

/* The variable of a STATIC_SITE or an UNSET_SITE. */
static const Variable *owner_of(const Outline *code, Site site)
{
    const Variable *variable = code->variables;
    while (variable->at != site.range.first && variable->value.first != site.range.first)
        variable++;
    return variable;
}

static const char *zero_of(const Variable *variable)
{
    const char initial = variable->type[0];
    if (variable->dimensions || (initial >= 'A' && initial <= 'Z')) return "null";
    return equal(variable->type, "boolean") ? "false" : "0";
}

/* Java must not find that a statement always jumps, or that a variable may have no value. */
static void add_site_code(Text *text, Text *statics, const Edits *edits, Site site)
{
    const Outline *const code = edits->code;
    const char *const original = code_of(code, site.range);
    const size_t slot = slot_of(code, site.range);
    const bool java = code->syntax == JAVA_SYNTAX;
    if (site.kind == ACTION_SITE) {
        text_printf(text, " if (gj_step(%zu) == 0) {%s} else", slot, original);
        add_choices(text, edits, site.range, "{", "} else");
        text_printf(text, " if (0 < 1) {%s} else {}", original);
    } else if (site.kind == UNSET_SITE) {
        text_printf(text, " %s = %s", original, java ? zero_of(owner_of(code, site)) : "0");
    } else if (site.kind == STATIC_SITE) {
        const char *const name = owner_of(code, site)->name;
        add_choices(statics, edits, site.range, format("{__typeof__(%s) gj_new =", name),
                    format("; __builtin_memcpy(&%s, &gj_new, sizeof gj_new);}", name));
        text_printf(text, " %s", original);
    } else if (site.kind == STEP_SITE && java) {
        /* A statement cannot stand here, but a call can take any values. */
        text_printf(text, " gj_use(gj_on[%zu] == 0 ? gj_use(%s) :", slot, original);
        add_choices(text, edits, site.range, "? gj_use(", ") :");
        text_printf(text, "gj_use(%s))", original);
    } else if (site.kind == TEST_SITE && !java) {
        /* The call hides each choice from g++, which takes seconds to simplify a chain of them. */
        text_printf(text, " (gj_step(%zu) == 0 ? !!(%s) :", slot, original);
        add_choices(text, edits, site.range, "? gj_same(!!(", ")) :");
        text_printf(text, "!!(%s))", original);
    } else {
        const char *const cast = site.kind == STEP_SITE ? "(void)" : "";
        text_printf(text, " (gj_step(%zu) == 0 ? %s(%s) :", slot, cast, original);
        add_choices(text, edits, site.range, format("? %s(", cast), ") :");
        text_printf(text, "%s(%s))", cast, original);
    }
}

static bool returns_value(const Outline *code, const Statement *function)
{
    const size_t name = function ? seek(code, function->whole, "(") - 1 : 0;
    return code->syntax == JAVA_SYNTAX && function && mention(code, function->body, "return") &&
           name > function->whole.first && !is_among(code, name - 1, "void public private");
}

Text switched_source(const Edits *edits)
{
    const Outline *const code = edits->code;
    const bool java = code->syntax == JAVA_SYNTAX;
    Text text = {0}, statics = {0};
    size_t at = 1;
    /* A precompiled header must come first, and so must a package. */
    if (starts_with(word_at(code, at), "#include")) text_printf(&text, "%s\n", word_at(code, at++));
    for (const size_t end = seek(code, (Range){1, code->tokens.count}, ";");
         java && is_among(code, 1, "package") && at <= end; at++)
        add_token(&text, code, at);
    text_add(&text, span(java ? "import static gridjudge.Switches.*;\n"
                              : "extern int gj_on[]; int gj_step(int); void gj_serve(void);"
                                "static int gj_same(int value) { return value; }\n"));
    while (at < code->tokens.count) {
        const Site site = code->sites[at];
        const Statement *const function = enclosing(code, at, FUNCTION);
        if (function && at == function->body.first && returns_value(code, function))
            text_add(&text, span(" if (0 < 1) {"));
        if (function) add_choices(&text, edits, (Range){at, at}, "{", "}");
        if (function && at == function->body.end && returns_value(code, function))
            text_add(&text, span("} throw new Error();"));
        if (site.kind)
            add_site_code(&text, &statics, edits, site);
        else
            add_token(&text, code, at);
        at = site.kind ? site.range.end : at + 1;
    }
    if (java) text_replace(&text, "System.exit", "gj_exit");
    if (!java)
        text_printf(&text,
                    "\n__attribute__((constructor(101))) static void gj_start(void)"
                    "{gj_serve();%s}\n",
                    text_string(&statics));
    text_free(&statics);
    return text;
}
