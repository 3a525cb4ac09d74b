/* Edits of whole statements: dropping and moving them, and adding jumps, steps and reads. */
#include "repair.h"

enum { LONGEST_RUN = 3 };

static const char *const READERS = "scanf cin nextInt parseInt input readline";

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

static const char *name_of(const Outline *code, const Statement *function)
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
        add_splice(edit, statement->whole, code->syntax == PYTHON_SYNTAX ? "pass\3" : ";");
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
    add_splice(&edit, (Range){gap, gap}, code_of(code, run));
    for (size_t at = run.first; at < run.end; at = statement_at(code, at)->whole.end)
        if (!statement_at(code, at) || !add_removal(code, &edit, statement_at(code, at))) return;
    if (code->syntax == PYTHON_SYNTAX || means_the_same(code, run, gap))
        *add_edit(edits, PLACE, run, "") = edit;
}

/* Past a neighbour, out of its block, or into a neighbour's block. */
static void move_statement(Edits *edits, const Statement *statement)
{
    const Outline *const code = edits->code;
    const Statement *const parent = statement->parent, *last = statement;
    const Statement *const before = statement_before(code, statement->whole.first);
    const Statement *const after = statement_at(code, statement->whole.end);
    const bool nested = parent && parent->kind != FUNCTION;
    if (before && !before->continues) move_run(edits, statement->whole, before->whole.first);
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
    if (is_among(code, call + 1, "=") && is_among(code, call + 2, name_of(code, function)))
        add_edit(edits, OPERATOR, (Range){call + 1, call + 2}, "|=");
    if (!is_among(code, call, name_of(code, function)) ||
        equal(return_of(code, function, true), "return"))
        return;
    const char *const test = code_of(code, (Range){call, action->whole.end - 1});
    add_edit(edits, JUMP, action->whole,
             format("if (%s) %s%s%s%s", test, code->open, return_of(code, function, true),
                    code->stop, code->close));
}

static void add_jumps(Edits *edits, const Statement *branch, const Statement *function)
{
    const Outline *const code = edits->code;
    const char *const failure = function ? return_of(code, function, false) : "continue";
    if (ends_with_jump(code, branch)) {
        /* Where the first part of the condition holds, the search may have to stop in any case. */
        for (size_t at = branch->test.first; at < branch->test.end; at = step_over(code, at))
            if (is_among(code, at, "&& and") && is_recursive(code, function))
                add_insertion(edits, NO_CHECK, gap_after(code, branch),
                              format("if (%s) %s%s%s%s",
                                     code_of(code, (Range){branch->test.first, at}), code->open,
                                     failure, code->stop, code->close),
                              branch->test);
        return;
    }
    if (function) add_insertion(edits, NO_JUMP, branch->body.end, failure, branch->test);
    if (!enclosing(code, branch->whole.first, LOOP)) return;
    add_insertion(edits, NO_JUMP, branch->body.end, "break", branch->test);
    add_insertion(edits, NO_JUMP, branch->body.end, "continue", branch->test);
}

/* For `if (value > best)`: keeps the value, or breaks ties by the two others that it stores. */
static void keep_record(Edits *edits, const Statement *branch)
{
    const Outline *const code = edits->code;
    const Range left = {branch->test.first, operand_end(code, branch->test.first)};
    const Range right = {left.end + 1, operand_end(code, left.end + 1)};
    if (!is_among(code, left.end, "< <= > >=") || right.end != right.first + 1 ||
        !variable_at(code, right.first))
        return;
    const char *const value = code_of(code, left), *const best = code_of(code, right);
    Strings kept = {0}, given = {0};
    add_insertion(edits, NO_UPDATE, branch->body.end, format("%s = %s", best, value), branch->test);
    for (size_t at = branch->body.first; at < branch->body.end; at++) {
        const Range operand = {at, operand_end(code, at)};
        if (operand.end == at || !is_among(code, at - 1, "= , ; { \1 \3")) continue;
        const char *const text = code_of(code, operand);
        const bool is_target =
            is_among(code, operand.end, "=") ||
            (code->syntax == PYTHON_SYNTAX &&
             is_among(code, seek(code, (Range){at, branch->body.end}, "= \3"), "="));
        if (is_count(code, operand) && !equal(text, best) && !equal(text, value))
            strings_add(is_target ? &kept : &given, text);
        at = operand.end - 1;
    }
    if (kept.count != 2 || given.count != 2) return;
    const char *const x = given.items[0], *const y = given.items[1],
                      order = *word_at(code, left.end);
    add_edit(edits, TIE, branch->test,
             code->syntax == PYTHON_SYNTAX
                 ? format("%s %c %s or %s == %s and (%s, %s) < (%s, %s)", value, order, best, value,
                          best, x, y, kept.items[0], kept.items[1])
                 : format("%s %c %s || %s == %s && (%s != %s ? %s < %s : %s < %s)", value, order,
                          best, value, best, x, kept.items[0], x, kept.items[0], y, kept.items[1]));
}

/* Changes what a loop's condition depends on. */
static void add_steps(Edits *edits, const Statement *loop)
{
    const Outline *const code = edits->code;
    const Statement *const first = statement_at(code, loop->body.first);
    for (size_t at = loop->test.first; at < loop->test.end && first; at++) {
        const Variable *const variable = variable_at(code, at);
        if (!variable || is_among(code, at - 1, ". ->")) continue;
        if (is_among(code, at + 2, "empty size") && code->syntax == CPP_SYNTAX &&
            is_one_of(variable->type, "queue stack"))
            add_insertion(edits, NO_STEP, loop->body.end, format("%s.pop()", variable->name),
                          loop->test);
        if (!is_integer(variable) || variable->dimensions || variable->container) continue;
        add_insertion(edits, NO_STEP, loop->body.end, format("%s += 1", variable->name),
                      loop->test);
        add_insertion(edits, NO_STEP, loop->body.end, format("%s -= 1", variable->name),
                      loop->test);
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

void propose_statements(Edits *edits)
{
    const Outline *const code = edits->code;
    for (size_t i = 0; i < code->statement_count && time_left_ms(); i++) {
        const Statement *const statement = &code->statements[i];
        const Range whole = statement->whole;
        const Statement *const function = enclosing(code, whole.first, FUNCTION);
        move_statement(edits, statement);
        if (statement->kind == ACTION) {
            Edit *const drop =
                add_edit(edits, EXTRA, whole, code->syntax == PYTHON_SYNTAX ? "pass\3" : ";");
            if (mention(code, whole, "-- ++ -= += freopen print printf")) drop->family = "drop";
            if (function) test_result(edits, statement, function);
        }
        if (statement->kind == BRANCH) add_jumps(edits, statement, function);
        if (statement->kind == BRANCH) keep_record(edits, statement);
        if (is_among(code, whole.first, "while") && !mention(code, statement->test, READERS))
            add_steps(edits, statement);
        if (statement->kind == LOOP) follow_read(edits, statement->test, statement->body.first);
        if (statement->kind == ACTION || statement->kind == DECLARATION)
            follow_read(edits, whole, whole.end);
        /* The line end after a row that is read one character at a time. */
        if (statement->kind == LOOP && statement->parent && statement->parent->kind == LOOP &&
            mention(code, statement->body, "scanf getchar"))
            add_insertion(edits, READING, whole.first, "getchar()", statement->body);
    }
}
