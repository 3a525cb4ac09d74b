/* Finds the functions, statements and sites. What it does not understand is left as it is.
 * blocks.c has put brackets around every condition and every body, so one grammar serves all four
 * languages:
 *
 *   file      = {member}                          in Python, a block
 *   member    = directive | declaration ";" | head "(" parameters ")" body | class "{" file "}"
 *   body      = open block close
 *   block     = {statement}
 *   statement = directive | label ":" | keyword ["(" test ")"] body | "def" head body
 *             | declaration stop | action stop
 */
#include "edits.h"

static void read_block(Outline *code, Range block, const Statement *parent);

static Range inside(const Outline *code, size_t bracket)
{
    return (Range){bracket + 1, code->partner[bracket]};
}

static Statement *add_statement(Outline *code, StatementKind kind, Range whole,
                                const Statement *parent)
{
    Statement *const statement = &code->statements[code->statement_count++];
    *statement = (Statement){.kind = kind, .whole = whole, .parent = parent};
    return statement;
}

/* The block of a lambda or of a local class, or 0. */
static size_t inner_block(const Outline *code, Range range)
{
    for (size_t at = range.first; at < range.end; at++)
        if (is_among(code, at, "{") && mention(code, inside(code, at), ";")) return at;
    return 0;
}

static void read_for(Outline *code, Statement *loop, Range header)
{
    const size_t first = seek(code, header, ";");
    const size_t second = seek(code, (Range){first + 1, header.end}, ";");
    const Range start = {header.first, first == header.end ? seek(code, header, ":") : first};
    if (!read_declaration(code, start, loop->whole, first < header.end) && first < header.end)
        add_site(code, STEP_SITE, start);
    if (first == header.end) return;
    loop->test = (Range){first + 1, second};
    add_site(code, STEP_SITE, (Range){second + 1, header.end});
}

static void read_parameters(Outline *code, Range list, Range scope)
{
    for (size_t at = list.first, end; at < list.end; at = end + 1) {
        end = seek(code, (Range){at, list.end}, ",");
        const size_t name_end = seek(code, (Range){at, end}, "=");
        read_declaration(code, (Range){at, name_end}, scope, false);
    }
}

static void read_function(Outline *code, Range whole, size_t brace, const Statement *parent)
{
    Statement *const function = add_statement(code, FUNCTION, whole, parent);
    const size_t list = seek(code, (Range){whole.first, brace}, "(");
    function->body = inside(code, brace);
    if (list < brace && code->syntax != PYTHON_SYNTAX)
        read_parameters(code, inside(code, list), whole);
    read_block(code, function->body, function);
}

static void read_compound(Outline *code, Range whole, size_t brace, const Statement *parent)
{
    const size_t at = whole.first;
    StatementKind kind = OTHER_STATEMENT;
    if (is_among(code, at, "if elif")) kind = BRANCH;
    if (is_among(code, at, "for while do")) kind = LOOP;
    Statement *const statement = add_statement(code, kind, whole, parent);
    statement->continues = is_among(code, at, "else elif catch except finally");
    statement->body = inside(code, brace);
    if (is_among(code, at, "if elif while")) statement->test = inside(code, at + 1);
    if (is_among(code, at, "for") && code->syntax == PYTHON_SYNTAX)
        add_site(code, VALUE_SITE, (Range){seek(code, whole, "in") + 1, brace});
    else if (is_among(code, at, "for"))
        read_for(code, statement, inside(code, at + 1));
    const size_t semicolon = seek(code, statement->test, ";"); /* as in if (int n = f(); n > 0) */
    if (semicolon < statement->test.end) {
        read_declaration(code, (Range){statement->test.first, semicolon}, whole, true);
        statement->test.first = semicolon + 1;
    }
    if (read_declaration(code, statement->test, whole, false)) statement->test = (Range){0, 0};
    add_site(code, TEST_SITE, statement->test);
    read_block(code, statement->body, statement);
}

static void read_simple(Outline *code, Range whole, Range block, const Statement *parent)
{
    Statement *const statement = add_statement(code, OTHER_STATEMENT, whole, parent);
    const size_t brace = inner_block(code, whole);
    const char *const untouchable = "case default goto typedef using struct class enum super "
                                    "import from global nonlocal @";
    const char *const types = "auto const static decltype int char long bool unsigned void";
    if (brace) {
        const size_t capture = mention(code, (Range){whole.first, brace}, "[");
        if (code->syntax == CPP_SYNTAX && capture)
            read_function(code, (Range){capture, step_over(code, brace)}, brace, statement);
    } else if (is_among(code, whole.first, "while")) { /* it ends a do */
        statement->continues = true;
        add_site(code, TEST_SITE, inside(code, whole.first + 1));
    } else if (read_declaration(code, (Range){whole.first, whole.end - 1},
                                (Range){whole.first, block.end + 1}, true)) {
        statement->kind = DECLARATION;
    } else if (!is_among(code, whole.first, untouchable) &&
               !(is_c(code) && is_among(code, whole.first, types)) &&
               is_among(code, whole.end - 1, code->stop) &&
               !(is_among(code, whole.first, "this") && is_among(code, whole.first + 1, "("))) {
        statement->kind = ACTION;
        add_site(code, ACTION_SITE, whole);
    }
}

/* Whether a brace begins the block of the statement that begins at `first`. */
static bool opens_body(const Outline *code, size_t first, size_t brace)
{
    return is_among(code, brace, code->open) &&
           (code->syntax == PYTHON_SYNTAX || brace == first ||
            (is_among(code, brace - 1, ") else do try finally") &&
             seek(code, (Range){first, brace}, "= return") == brace));
}

static void read_block(Outline *code, Range block, const Statement *parent)
{
    for (Range rest = block; rest.first < block.end;) {
        const size_t at = rest.first, brace = seek(code, rest, "; { " INDENT " " NEWLINE);
        const bool is_label = code->syntax != PYTHON_SYNTAX &&
                              (is_among(code, at, "case default") || is_among(code, at + 1, ":"));
        Range whole = {at, step_over(code, brace)};
        if (code->tokens.items[at].kind == DIRECTIVE_TOKEN) {
            whole.end = at + 1;
        } else if (is_label) {
            whole.end = seek(code, rest, ": ->") + 1;
        } else if (!opens_body(code, at, brace)) {
            whole.end = seek(code, rest, code->stop);
            whole.end += whole.end < block.end;
            read_simple(code, whole, block, parent);
        } else if (is_among(code, at, "def") && code->syntax == PYTHON_SYNTAX) {
            read_function(code, whole, brace, parent);
        } else {
            read_compound(code, whole, brace, parent);
        }
        rest.first = whole.end > at ? whole.end : at + 1;
    }
}

/* What a file or a class holds, in C, C++ or Java. */
static void read_members(Outline *code, Range scope)
{
    for (Range rest = scope; rest.first < scope.end;) {
        const size_t at = rest.first, stop = seek(code, rest, "; {");
        const Range head = {at, stop};
        const size_t list = seek(code, head, "("), equals = seek(code, head, "=");
        rest.first = step_over(code, stop);
        if (code->tokens.items[at].kind == DIRECTIVE_TOKEN || is_among(code, at + 1, ":")) {
            rest.first = at + (is_among(code, at + 1, ":") ? 2 : 1);
        } else if (!is_among(code, stop, "{") || equals < list) {
            rest.first = seek(code, (Range){at, scope.end}, ";") + 1;
            const Range declaration = {at, rest.first - 1};
            if (!inner_block(code, declaration)) read_declaration(code, declaration, scope, false);
        } else if (code->syntax == JAVA_SYNTAX && is_among(code, list - 2, "record")) {
            read_parameters(code, inside(code, list), (Range){at, rest.first});
            read_members(code, inside(code, stop));
        } else if (list < stop) {
            if (!mention(code, head, "constexpr")) /* a step cannot be counted there */
                read_function(code, (Range){at, rest.first}, stop, NULL);
        } else if (mention(code, head, "struct class namespace")) {
            read_members(code, inside(code, stop));
            /* In `struct cell {...} queue[100];` the brace stands for the type. */
            if (code->syntax != JAVA_SYNTAX && !mention(code, head, "namespace typedef"))
                rest.first = stop + 1 < code->partner[stop] ? code->partner[stop] : rest.first;
            if (is_among(code, rest.first, "}") && rest.first < scope.end) {
                const size_t end = seek(code, (Range){rest.first + 1, scope.end}, ";");
                read_declaration(code, (Range){rest.first, end}, scope, false);
                rest.first = end + 1;
            }
        }
    }
}

/* Pairs the < and > of templates, so that they are not taken for comparisons. */
static void match_angles(Outline *code)
{
    const char *const templates =
        "vector queue deque stack pair map set array tuple list function priority_queue greater "
        "unordered_map unordered_set bitset static_cast numeric_limits template max min";
    for (size_t at = code->tokens.count; at-- > 1;) {
        const char initial = word_at(code, at - 1)[0];
        const bool is_class = code->syntax == JAVA_SYNTAX
                                  ? initial >= 'A' && initial <= 'Z'
                                  : is_among(code, at - 2, "; { } :: const");
        const bool has_type = is_among(code, at + 1, "int long") || is_among(code, at + 2, ">");
        if (!is_among(code, at, "<") ||
            !(is_class || has_type || is_among(code, at - 1, templates)))
            continue;
        size_t end;
        for (end = at + 1; end < code->tokens.count; end = step_over(code, end)) {
            if (is_among(code, end, "<") && is_among(code, code->partner[end], ">> >>>"))
                end = code->partner[end];
            if (is_among(code, end, "> >> >>> ; ) ] } && ||")) break;
        }
        if (!is_among(code, end, "> >> >>>")) continue;
        code->partner[at] = end;
        code->partner[end] = at;
    }
}

bool read_outline(Outline *code, const Source *source)
{
    if (!source->language || source->language->syntax == OTHER_SYNTAX) return false;
    *code = (Outline){.syntax = source->language->syntax};
    if (!read_blocks(code, span_of(&source->files[0].code))) return false;
    const Range all = {1, code->tokens.count};
    code->sites = allocate(all.end + 1, sizeof *code->sites);
    code->statements = allocate(all.end, sizeof *code->statements);
    if (code->syntax == CPP_SYNTAX || code->syntax == JAVA_SYNTAX) match_angles(code);
    if (code->syntax == PYTHON_SYNTAX) {
        read_block(code, all, NULL);
        find_python_variables(code);
    } else {
        read_members(code, all);
    }
    return true;
}

const Statement *enclosing(const Outline *code, size_t at, StatementKind kind)
{
    for (size_t i = code->statement_count; i-- > 0;)
        if (code->statements[i].kind == kind && holds(code->statements[i].whole, at))
            return &code->statements[i];
    return NULL;
}
