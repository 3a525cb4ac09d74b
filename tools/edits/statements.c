/* Edits of whole statements: dropping and moving them, and adding jumps, steps and reads. */
#include "edits.h"

enum { LONGEST_RUN = 3 };

const Statement *statement_at(const Outline *code, size_t at)
{
    for (size_t i = 0; i < code->statement_count; i++)
        if (code->statements[i].whole.first == at) return &code->statements[i];
    return NULL;
}

const Statement *statement_before(const Outline *code, size_t at)
{
    for (size_t i = 0; i < code->statement_count; i++)
        if (code->statements[i].whole.end == at) return &code->statements[i];
    return NULL;
}

size_t gap_after(const Outline *code, const Statement *statement)
{
    const Statement *const next = statement_at(code, statement->whole.end);
    return next && next->continues ? gap_after(code, next) : statement->whole.end;
}

bool ends_with_jump(const Outline *code, const Statement *statement)
{
    const Statement *const last = statement_before(code, statement->body.end);
    return last && is_among(code, last->whole.first, "return break continue");
}

const char *name_of(const Outline *code, const Statement *function)
{
    return word_at(code, seek(code, function->whole, "(") - 1);
}

bool is_recursive(const Outline *code, const Statement *function)
{
    return function && (function->parent || mention(code, function->body, name_of(code, function)));
}

/* How a function returns success or failure. */
static const char *return_of(const Outline *code, const Statement *function, bool success)
{
    const Range head = {function->whole.first, function->body.first};
    if (code->syntax == PYTHON_SYNTAX) return success ? "return True" : "return False";
    if (mention(code, head, "bool boolean")) return success ? "return true" : "return false";
    if (mention(code, head, "void") || !is_among(code, seek(code, head, "(") - 2, "int long"))
        return "return";
    return success ? "return 1" : "return 0";
}

/* A statement with a block is switched off by its condition. False if it has none. */
static bool add_removal(const Outline *code, Edit *edit, const Statement *statement)
{
    if (code->syntax == PYTHON_SYNTAX || statement->kind == ACTION)
        add_splice(edit, statement->whole, code->syntax == PYTHON_SYNTAX ? "pass" NEWLINE : ";");
    else if (statement->test.first < statement->test.end)
        add_splice(edit, statement->test, "1 < 0");
    else
        return false;
    return statement->kind != FUNCTION && statement->kind != OTHER_STATEMENT &&
           !statement->continues && gap_after(code, statement) == statement->whole.end;
}

static void move_run(Edits *edits, Range run, size_t gap)
{
    const Outline *const code = edits->code;
    const Statement *const loop = enclosing(code, gap, LOOP);
    if (mention(code, run, "break continue") && !(loop && loop->whole.first < gap)) return;
    /* A copy counts no steps, and only steps can stop a loop in Java. */
    if (code->syntax == JAVA_SYNTAX && mention(code, run, "for while")) return;
    Edit edit = {.kind = PLACE, .subject = run, .at = run.first};
    const Statement *const passed = statement_at(code, run.end);
    if (passed && gap > run.end) edit.also_at = run.end;
    add_splice(&edit, (Range){gap, gap}, code_of(code, run));
    for (size_t at = run.first; at < run.end; at = statement_at(code, at)->whole.end)
        if (!statement_at(code, at) || !add_removal(code, &edit, statement_at(code, at))) return;
    if (code->syntax == PYTHON_SYNTAX || means_the_same(code, run, gap))
        *add_edit(edits, PLACE, run, "") = edit;
}

/* Past the next statement, out of its block, or into a neighbour's block. */
static void move_statement(Edits *edits, const Statement *statement)
{
    const Outline *const code = edits->code;
    const Statement *const parent = statement->parent, *last = statement;
    const Statement *const before = statement_before(code, statement->whole.first);
    const Statement *const after = statement_at(code, statement->whole.end);
    const bool nested = parent && parent->kind != FUNCTION;
    if (after) move_run(edits, statement->whole, gap_after(code, after));
    if (after && after->body.end && after->kind != FUNCTION)
        move_run(edits, statement->whole, after->body.first);
    if (nested && !parent->continues) move_run(edits, statement->whole, parent->whole.first);
    for (int length = 1; length <= LONGEST_RUN && last; length++) {
        const Range run = {statement->whole.first, last->whole.end};
        if (before && before->body.end && before->kind != FUNCTION)
            move_run(edits, run, before->body.end);
        if (nested && (length == 1 || run.end == parent->body.end))
            move_run(edits, run, gap_after(code, parent));
        last = statement_at(code, run.end);
    }
}

/* The result of a recursive call is dropped, or returned before the other calls are made. */
static void test_result(Edits *edits, const Statement *action, const Statement *function)
{
    const Outline *const code = edits->code;
    const size_t call = action->whole.first + is_among(code, action->whole.first, "return");
    if (!is_among(code, call, name_of(code, function)) ||
        equal(return_of(code, function, true), "return"))
        return;
    const char *const test = code_of(code, (Range){call, action->whole.end - 1});
    if (call == action->whole.first)
        add_edit(edits, JUMP, action->whole, format("return %s%s", test, code->stop));
    add_edit(edits, JUMP, action->whole,
             format("if (%s) %s%s%s%s", test, code->open, return_of(code, function, true),
                    code->stop, code->close));
}

/* The hint also shows the first statement that is skipped. */
static void add_jump(Edits *edits, const Statement *branch, const char *jump)
{
    const Statement *const skipped = statement_at(edits->code, gap_after(edits->code, branch));
    Edit *const edit = add_insertion(edits, NO_JUMP, branch->body.end, jump, branch->test);
    if (skipped) edit->also_at = skipped->whole.first;
}

static void add_jumps(Edits *edits, const Statement *branch, const Statement *function)
{
    const Outline *const code = edits->code;
    if (ends_with_jump(code, branch)) return;
    if (function) add_jump(edits, branch, return_of(code, function, false));
    const Statement *const loop = enclosing(code, branch->whole.first, LOOP);
    if (!loop) return;
    /* After an element is taken out, the same place has to be looked at again. */
    if (is_among(code, loop->body.first - 3, "++") && variable_at(code, loop->body.first - 4))
        add_insertion(edits, NO_STEP, branch->body.end,
                      format("%s--", word_at(code, loop->body.first - 4)), branch->test)
            ->also_at = loop->whole.first;
    add_jump(edits, branch, "break");
    add_jump(edits, branch, "continue");
}

/* A `return` in a loop may be meant to leave only that round, or only the loop. */
static void soften_return(Edits *edits, const Statement *action)
{
    const Outline *const code = edits->code;
    if (!is_among(code, action->whole.first, "return") ||
        !enclosing(code, action->whole.first, LOOP))
        return;
    add_edit(edits, JUMP, action->whole, format("continue%s", code->stop))->subject = action->whole;
    add_edit(edits, JUMP, action->whole, format("break%s", code->stop))->subject = action->whole;
}

/* A function that reaches its end returns no value. Java does not compile one. */
static void add_last_return(Edits *edits, const Statement *function)
{
    const Outline *const code = edits->code;
    const Range head = {function->whole.first, function->body.first - 1};
    if (code->syntax == JAVA_SYNTAX || ends_with_jump(code, function) ||
        equal(name_of(code, function), "main") || equal(return_of(code, function, true), "return"))
        return;
    for (int value = -1; value <= 1; value++)
        add_insertion(edits, NO_RESULT, function->body.end, format("return %d", value), head);
}

/* Makes a branch the `else` of those before it. */
static void add_else(Edits *edits, const Statement *branch)
{
    const Outline *const code = edits->code;
    const Statement *const before = statement_before(code, branch->whole.first);
    if (!before || before->kind != BRANCH || code->syntax == PYTHON_SYNTAX) return;
    const char *const earlier = code_of(code, before->test);
    const Statement *const after = statement_at(code, branch->whole.end);
    Edit *const edit = add_edit(edits, NO_ELSE, branch->test,
                                format("!(%s) && (%s)", earlier, code_of(code, branch->test)));
    edit->subject = branch->test;
    edit->family = "else";
    if (!after || !after->continues) return;
    /* Its own `else` must then be skipped too. */
    for (const Statement *inner = statement_at(code, after->body.first);
         inner && inner->kind == ACTION; inner = statement_at(code, inner->whole.end))
        add_splice(edit, inner->whole,
                   format("if (!(%s)) {%s}", earlier, code_of(code, inner->whole)));
}

/* `for (...);` has an empty body, and the next statement was meant to be that. */
static void fill_empty_body(Edits *edits, const Statement *statement)
{
    const Outline *const code = edits->code;
    const Statement *const next = statement_at(code, statement->whole.end);
    if (!next || statement->body.end != statement->body.first + 1 ||
        !is_among(code, statement->body.first, ";"))
        return;
    const size_t end = gap_after(code, next);
    Edit *const edit =
        add_edit(edits, EMPTY_BODY, (Range){statement->body.first, statement->whole.end}, "");
    add_splice(edit, (Range){end, end}, "}");
    edit->subject = (Range){statement->whole.first, statement->body.first};
    edit->at = statement->body.first;
    edit->is_suspect = true;
    edit->family = "empty body";
}

/* A function of a whole number may lack its smallest case. */
static void add_base_case(Edits *edits, const Statement *function)
{
    const Outline *const code = edits->code;
    const Range head = {function->whole.first, function->body.first};
    const size_t close = seek(code, (Range){seek(code, head, "(") + 1, head.end}, ",");
    const Variable *const first = variable_at(code, close - 1);
    if (!first || !is_integer(first) || first->dimensions || code->syntax == PYTHON_SYNTAX) return;
    for (int i = 0; i < 4; i++) {
        Edit *const edit = add_insertion(
            edits, NO_CHECK, function->body.first,
            format("if (%s == %d) %s", first->name, i / 2, return_of(code, function, i % 2)),
            (Range){head.first, head.end - 1});
        edit->also_at = function->body.first;
    }
}

/* After a read: skips the line end, or counts the coordinates from the other number. */
static void follow_read(Edits *edits, Range read, size_t gap)
{
    const Outline *const code = edits->code;
    const Range all = {1, code->tokens.count};
    const size_t reader = mention(code, read, READERS), line_read = mention(code, all, "nextLine");
    Strings names = {0};
    if (!reader) return;
    if (is_among(code, reader, "scanf"))
        add_insertion(edits, READING, gap, "getchar()", read)->family = "skip";
    if (is_among(code, reader, "cin") && mention(code, all, "getline"))
        add_insertion(edits, READING, gap, "std::cin.ignore()", read);
    if (line_read && is_among(code, reader - 2, word_at(code, line_read - 2)))
        add_insertion(edits, READING, gap, format("%s.nextLine()", word_at(code, reader - 2)),
                      read);
    for (size_t at = read.first; at < read.end; at++) {
        const Variable *const variable = variable_at(code, at);
        const size_t end = operand_end(code, at);
        if (variable && end > at && !mention(code, (Range){at, end}, "[ (") &&
            variable_at(code, end - 1) && is_integer(variable_at(code, end - 1)) &&
            (is_among(code, at - 1, "& >>") || (at < reader && is_among(code, end, ", =")) ||
             is_among(code, end, "=")))
            strings_add(&names, code_of(code, (Range){at, end}));
    }
    for (size_t width = 2; width <= 4; width += 2)
        for (size_t first = 0; first + width <= names.count; first += 2)
            for (const char *sign = "+-"; *sign; sign++) {
                const char *const step = format(" %c= 1", *sign);
                const Strings some = {names.items + first, width};
                const char *const steps = strings_join(some, format("%s%s", step, code->stop));
                add_insertion(edits, ORIGIN, gap, format("%s%s", steps, step), read);
            }
}

/* The first return in a lambda gives it its type, so an added one would spoil the real ones. */
static bool can_add_return(const Outline *code, const Statement *function)
{
    if (!function) return false;
    const Range head = {function->whole.first, function->body.first};
    return !is_among(code, head.first, "[ auto") || mention(code, head, "->");
}

void propose_statements(Edits *edits)
{
    const Outline *const code = edits->code;
    for (size_t i = 0; i < code->statement_count; i++) {
        const Statement *const statement = &code->statements[i];
        const Range whole = statement->whole;
        const Statement *function = enclosing(code, whole.first, FUNCTION);
        if (!can_add_return(code, function)) function = NULL;
        move_statement(edits, statement);
        if (statement->kind == ACTION) {
            Edit *const drop =
                add_edit(edits, EXTRA, whole, code->syntax == PYTHON_SYNTAX ? "pass" NEWLINE : ";");
            if (mention(code, whole, "-- ++ -= += freopen print printf")) drop->family = "drop";
            if (function) test_result(edits, statement, function);
            soften_return(edits, statement);
        }
        if (statement->kind == BRANCH) add_jumps(edits, statement, function);
        if (statement->kind == BRANCH) add_else(edits, statement);
        if (statement->kind == BRANCH || statement->kind == LOOP) fill_empty_body(edits, statement);
        if (statement == function) add_base_case(edits, statement);
        if (statement == function) add_last_return(edits, statement);
        if (statement->kind == LOOP) follow_read(edits, statement->test, statement->body.first);
        if (statement->kind == ACTION || statement->kind == DECLARATION)
            follow_read(edits, whole, whole.end);
    }
}
