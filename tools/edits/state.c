/* Edits that add what a search forgets: to reset for each case, to mark, to unmark and to check. */
#include "edits.h"

enum { MOST_VALUES = 4, MOST_LATER = 6 };

static bool is_constant(const Outline *code, size_t at)
{
    const TokenKind kind = code->tokens.items[at].kind;
    return kind == NUMBER_TOKEN || kind == QUOTED_TOKEN ||
           is_among(code, at, "true false True False");
}

static bool is_flag(const Variable *variable)
{
    return is_one_of(variable->type, "bool boolean");
}

/* What the elements of an array are set to or compared with, and what they usually are. */
static Strings values_of(const Outline *code, const Variable *array)
{
    Strings values = {0}, usual = strings_of("1", "0", NULL);
    for (size_t at = array->scope.first; at < array->scope.end; at++) {
        const size_t end = is_among(code, at, array->name) ? operand_end(code, at) : at;
        const Range value = {end + 1, end + 2 + is_among(code, end + 1, "-")};
        if (end > at + 1 && is_among(code, end - 1, "]") && is_among(code, end, "= == !=") &&
            is_constant(code, value.end - 1) && at != array->at)
            add_unless_had(&values, code_of(code, value), MOST_VALUES);
    }
    if (values.count && (*values.items[0] == '\'' || *values.items[0] == '"'))
        usual = *values.items[0] == '"' && code->syntax == JAVA_SYNTAX ? values
                                                                       : strings_of("'.'", NULL);
    else if (is_flag(array))
        usual = strings_of("true", "false", NULL);
    else if (!is_integer(array))
        usual = values;
    for (size_t i = 0; i < usual.count; i++)
        add_unless_had(&values, usual.items[i], MOST_VALUES + 1);
    return values;
}

static bool may_be_negative(const Outline *code, const Variable *array)
{
    for (size_t at = array->scope.first; at < array->scope.end; at++) {
        const size_t end = is_among(code, at, array->name) ? operand_end(code, at) : 0;
        if (end && is_among(code, end + 1, is_among(code, end, "< >=") ? "0" : "-")) return true;
    }
    return false;
}

static void reset_to(Edits *edits, const Statement *loop, const Variable *variable,
                     const char *text)
{
    Edit *const edit = add_insertion(edits, RESET, loop->body.first, text,
                                     (Range){variable->at, variable->at + 1});
    edit->at = loop->whole.first;
    edit->also_at = variable->at;
    if (!variable->dimensions) edit->family = format("reset %zu", loop->whole.first);
}

static void reset_variable(Edits *edits, const Statement *loop, const Variable *variable)
{
    const Outline *const code = edits->code;
    const char *const name = variable->name, *const value = code_of(code, variable->value);
    const bool is_plain = !variable->dimensions && !variable->container;
    if (code->syntax == CPP_SYNTAX && variable->container) {
        if (!is_among(code, variable->at + 1, "["))
            reset_to(edits, loop, variable, format("%s = decltype(%s)(%s)", name, name, value));
    } else if (!is_plain && is_c(code)) {
        if (variable->value.end > variable->value.first + 5) return; /* a table */
        for (int fill = 0; fill >= -(int)may_be_negative(code, variable); fill--)
            reset_to(edits, loop, variable,
                     format("__builtin_memset(%s, %d, sizeof %s)", name, fill, name));
    } else if (*value && *value != '{') {
        if (!mention(code, variable->value, "Scanner BufferedReader stdin"))
            reset_to(edits, loop, variable, format("%s = %s", name, value));
    } else if (is_plain && code->syntax != PYTHON_SYNTAX) {
        if (is_flag(variable)) reset_to(edits, loop, variable, format("%s = false", name));
        for (int start = 0; start >= -1 && is_integer(variable); start--)
            reset_to(edits, loop, variable, format("%s = %d", name, start));
    }
}

static void add_resets(Edits *edits, const Statement *loop)
{
    const Outline *const code = edits->code;
    const Statement *const function = enclosing(code, loop->whole.first, FUNCTION);
    const Statement *outer = loop->parent;
    while (outer && outer->kind != LOOP) outer = outer->parent;
    const bool reads_cases =
        !outer && !is_recursive(code, function) &&
        (is_among(code, loop->whole.first, "while do") || mention(code, loop->body, "for"));
    for (size_t i = 0; i < code->variable_count; i++) {
        const Variable *const variable = &code->variables[i];
        const size_t use = mention(code, loop->body, variable->name);
        const bool is_local = function && holds(function->whole, variable->at);
        if (variable_named(code, variable->name, loop->whole.first) != variable ||
            holds(loop->whole, variable->at) || (is_local && !use) || variable->constant)
            continue;
        if (reads_cases || (use && variable->value.first && !variable->dimensions))
            reset_variable(edits, loop, variable);
    }
}

/* Takes back, at each later place in its block, what a statement of a recursive function did. Its
 * neighbours may have to be taken back too. */
static void add_undoing(Edits *edits, const Statement *action)
{
    const Outline *const code = edits->code;
    const Range whole = {action->whole.first, action->whole.end - 1};
    Range target = {whole.first, operand_end(code, whole.first)};
    while (is_among(code, target.end, "=") &&
           is_among(code, operand_end(code, target.end + 1), "="))
        target.end = operand_end(code, target.end + 1); /* as in a[i] = b[j] = 1 */
    const Variable *const variable = variable_at(code, whole.first);
    Strings undoings = {0};
    if (!variable) return;
    if (is_among(code, target.end, "=") && is_among(code, target.end - 1, "]")) {
        const Strings values = values_of(code, variable);
        const char *const stored = code_of(code, (Range){target.end + 1, whole.end});
        for (size_t i = 0; i < values.count; i++)
            if (!equal(values.items[i], stored))
                strings_add(&undoings, format("%s = %s", code_of(code, target), values.items[i]));
    } else if (is_among(code, target.end, "++ +=")) {
        strings_add(&undoings, format("%s -= 1", code_of(code, target)));
    } else if (is_among(code, whole.first + 2, "add insert")) {
        strings_add(&undoings, format("%s.%s%s", variable->name,
                                      code->syntax == CPP_SYNTAX ? "erase" : "remove",
                                      code_of(code, (Range){whole.first + 3, whole.end})));
    } else if (is_among(code, whole.first + 2, "append")) {
        strings_add(&undoings, format("%s.pop()", variable->name));
    }
    const Statement *later = statement_at(code, action->whole.end);
    for (int n = 0; n < MOST_LATER && later;
         n++, later = statement_at(code, gap_after(code, later)))
        for (size_t i = 0; i < undoings.count; i++)
            add_insertion(edits, UNDO, gap_after(code, later), undoings.items[i], whole)->family =
                format("undo %zu %zu", later->whole.first, i);
}

/* A mark is made before a recursive call, and is undone after one. */
static void vary_backtracking(Edits *edits, const Statement *action, const Statement *function)
{
    const Outline *const code = edits->code;
    const Range whole = action->whole, before = {function->body.first, whole.first};
    const size_t target_end = operand_end(code, whole.first);
    const Range after = {whole.end, function->body.end};
    const char *const name = name_of(code, function);
    const bool follows_call = mention(code, before, name);
    if (!follows_call || mention(code, after, name)) add_undoing(edits, action);
    if (follows_call && is_among(code, target_end - 1, "]") && is_among(code, target_end, "="))
        add_edit(edits, KEEP_MARK, whole, code->syntax == PYTHON_SYNTAX ? "pass" NEWLINE : ";");
}

/* Marks a cell in a gap, in each grid; or, given a branch, has its condition check the cell. */
static void use_cell(Edits *edits, CellOperands cell, size_t gap, const Statement *branch)
{
    const Outline *const code = edits->code;
    const bool python = code->syntax == PYTHON_SYNTAX,
               skips = branch && ends_with_jump(code, branch);
    const char *const row = code_of(code, cell.row), *const column = code_of(code, cell.column);
    const char *joint = skips ? "||" : "&&";
    if (python) joint = skips ? "or" : "and";
    const Range subject = range_of_cell(code, cell);
    for (size_t i = 0; i < code->variable_count; i++) {
        const Variable *const grid = &code->variables[i];
        Strings marks = {0}, checks = {0};
        if (variable_named(code, grid->name, cell.row.first) != grid || grid->constant ||
            (!python && grid->at > gap))
            continue;
        const Strings values = grid->dimensions == 2 ? values_of(code, grid) : (Strings){0};
        for (size_t j = 0; j < values.count; j++) {
            const char *const element = format("%s[%s][%s]", grid->name, row, column);
            strings_add(&marks, format("%s = %s", element, values.items[j]));
            strings_add(&checks, format("%s != %s", element, values.items[j]));
            strings_add(&checks, format("%s == %s", element, values.items[j]));
        }
        if (python && mention(code, grid->value, "set {")) {
            strings_add(&marks, format("%s.add((%s, %s))", grid->name, row, column));
            strings_add(&checks,
                        format("(%s, %s) %sin %s", row, column, skips ? "" : "not ", grid->name));
        }
        for (size_t j = 0; j < marks.count && !branch; j++)
            add_insertion(edits, MARK, gap, marks.items[j], subject);
        for (size_t j = 0; j < checks.count && branch; j++)
            add_edit(edits, NO_CHECK, branch->test,
                     format("(%s) %s %s", code_of(code, branch->test), joint, checks.items[j]));
    }
}

static void add_marks(Edits *edits, const Statement *statement)
{
    const Outline *const code = edits->code;
    const Range whole = statement->whole, head = statement->body.end ? statement->test : whole;
    const Statement *const next = statement_at(code, whole.end);
    CellOperands cell;
    for (size_t at = head.first; at < head.end; at++) {
        if (!cell_at(code, at, &cell) || mention(code, head, "scanf printf print memset new range"))
            continue;
        const bool is_index = is_among(code, cell.row.end, "]");
        if (!is_index && !statement->continues &&
            means_the_same(code, (Range){at, cell.column.end}, whole.first))
            use_cell(edits, cell, whole.first, NULL);
        if (!is_index || statement->kind != BRANCH) continue;
        use_cell(edits, cell,
                 ends_with_jump(code, statement) ? gap_after(code, statement)
                                                 : statement->body.first,
                 NULL);
        use_cell(edits, cell, at, statement);
    }
    /* A queue that is an array takes the row and the column in two statements. */
    if (statement->kind == ACTION && next && next->kind == ACTION && mention(code, whole, "[") &&
        is_among(code, whole.end - 3, "=") && is_among(code, next->whole.end - 3, "=") &&
        variable_at(code, whole.end - 2) && variable_at(code, next->whole.end - 2)) {
        cell = (CellOperands){{whole.end - 2, whole.end - 1},
                              {next->whole.end - 2, next->whole.end - 1}};
        if (is_integer(variable_at(code, cell.row.first))) use_cell(edits, cell, whole.first, NULL);
    }
}

void propose_state(Edits *edits)
{
    const Outline *const code = edits->code;
    for (size_t i = 0; i < code->statement_count; i++) {
        const Statement *const statement = &code->statements[i];
        if (statement->kind == LOOP) add_resets(edits, statement);
        const Statement *const function = enclosing(code, statement->whole.first, FUNCTION);
        if (statement->kind == ACTION && is_recursive(code, function))
            vary_backtracking(edits, statement, function);
        if (statement->kind == ACTION || statement->kind == DECLARATION ||
            statement->kind == BRANCH)
            add_marks(edits, statement);
    }
}
