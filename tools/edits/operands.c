/* Edits of one operand: another constant or name, one more or one less, or another cell. */
#include "edits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIBLINGS = 3, MOST_CELLS = 4, MOST_CHARACTERS = 6 };

static Edit *replace_token(Edits *edits, EditKind kind, size_t at, const char *text)
{
    return add_edit(edits, kind, (Range){at, at + 1}, text);
}

void add_unless_had(Strings *strings, const char *string, size_t most)
{
    if (strings->count < most) strings_add_once(strings, string);
}

static void vary_number(Edits *edits, size_t at)
{
    const Outline *const code = edits->code;
    long long value;
    if (!parse_number(code->tokens.items[at].text, &value) || value > 1000000000) return;
    const bool negative = is_among(code, at - 1, "-") && is_among(code, at - 2, "= , ( { [ == !=");
    for (int step = -1; step <= 1 && value < 1000; step += 2) {
        const char *const text = format(value ? "%lld" : "(%lld)", value + step);
        replace_token(edits, CONSTANT, at, text)->family = format("%lld %d", value, step);
    }
    if (value >= 5 || (value == 0 && is_among(code, at - 1, "="))) {
        const long long larger = value == 0 || value > 200 ? 1000000 : value * 5 + 100;
        if (value < larger)
            replace_token(edits, CONSTANT, at, format("%lld", larger))->family = word_at(code, at);
    }
    if (value <= 1 && !negative && is_among(code, at - 1, "== !=") && is_among(code, at - 2, "] )"))
        replace_token(edits, CONVERSION, at, format("'%lld'", value))->family = "digit";
}

/* A number that happens to be the sample's, where a variable is meant. */
static void generalise_number(Edits *edits, size_t at)
{
    enum { MOST_NAMES = 4 };
    const Outline *const code = edits->code;
    const SiteKind site = code->sites[at].kind;
    const bool is_small = is_among(code, at, "0 1");
    if (site == STATIC_SITE || (is_small && site != STEP_SITE && site != TEST_SITE)) return;
    if (is_small && !enclosing(code, at, LOOP)) return;
    for (size_t i = 0, names = 0; i < code->variable_count && names < MOST_NAMES; i++) {
        const Variable *const variable = &code->variables[i];
        if (variable_named(code, variable->name, at) != variable || !is_integer(variable) ||
            variable->dimensions || variable->container || variable->at > at ||
            mention(code, code->sites[at].range, variable->name))
            continue;
        replace_token(edits, CONSTANT, at, variable->name)->family =
            format("%s is %s", word_at(code, at), variable->name);
        if (!is_small) replace_token(edits, CONSTANT, at, format("(%s + 1)", variable->name));
        names++;
    }
}

/* scanf("%d,%d") stops at the comma that the input does not have. */
static void keep_only_conversions(Edits *edits, size_t at)
{
    Text bare = {0};
    Strings found;
    const char *rest = word_at(edits->code, at);
    for (; (found = regex_groups("^[^%]*(%[*0-9]*[lh]*[a-z])", rest)).count;
         rest += strlen(found.items[0]))
        text_add(&bare, span(found.items[1]));
    replace_token(edits, READING, at, format("\"%s\"", text_string(&bare)));
}

static bool is_character(const Outline *code, size_t at)
{
    const Token token = code->tokens.items[at];
    return token.kind == QUOTED_TOKEN && token.text.size == 3 && token.text.bytes[1] != ' ' &&
           (token.text.bytes[0] == '\'' || code->syntax == PYTHON_SYNTAX);
}

static Strings characters_of(const Outline *code)
{
    Strings characters = {0};
    for (size_t at = 1; at < code->tokens.count; at++)
        if (is_character(code, at) && word_at(code, at)[1] != '\'')
            add_unless_had(&characters, format("'%c'", word_at(code, at)[1]), MOST_CHARACTERS);
    return characters;
}

static void vary_character(Edits *edits, size_t at, Strings characters)
{
    const Outline *const code = edits->code;
    const char own = word_at(code, at)[1];
    if (isdigit((unsigned char)own))
        replace_token(edits, CONVERSION, at, format("%c", own))->family = "number";
    if (is_among(code, at - 1, "=")) replace_token(edits, CONSTANT, at, "'?'")->family = "own mark";
    for (size_t i = 0; i < characters.count; i++) {
        const char *const other = characters.items[i];
        if (other[1] == own) continue;
        replace_token(edits, CONSTANT, at, other)->family = format("%c%s", own, other);
        if (is_among(code, at - 1, "== !="))
            add_edit(edits, COMPARISON, (Range){at - 1, at + 1},
                     format("%s %s", is_among(code, at - 1, "==") ? "!=" : "==", other))
                ->family = format("%c!%s", own, other);
    }
}

/* In Java, x + ' ' + y is a sum. */
static void join_as_text(Edits *edits, size_t at)
{
    const Outline *const code = edits->code;
    if (code->syntax == JAVA_SYNTAX && *word_at(code, at) == '\'' && is_among(code, at - 1, "+"))
        replace_token(edits, CONVERSION, at, format("\"\" + %s", word_at(code, at)));
}

static void vary_scan_format(Edits *edits, size_t at)
{
    const char *const text = word_at(edits->code, at), *const conversion = strstr(text, "%c");
    if (conversion)
        replace_token(edits, READING, at,
                      format("%.*s %s", (int)(conversion - text), text, conversion));
    keep_only_conversions(edits, at);
}

/* How easily one name is written for the other. */
static int affinity(const Outline *code, const char *a, const char *b)
{
    const size_t size = strlen(a);
    size_t differences = 0;
    for (size_t i = 0; i < size && size == strlen(b); i++) differences += a[i] != b[i];
    int score = ends_with(a, b) || ends_with(b, a) || (differences == 1 && size > 1) ? 3 : 0;
    if (size == 1 && differences && abs(a[0] - b[0]) <= 2) score += 2;
    if (size > 4 && (!strncmp(a, b, 3) || ends_with(b, a + size - 3))) score += 2;
    bool listed = false, near = false;
    for (size_t at = 1; at < code->tokens.count; at++) {
        if (!equal(word_at(code, at), a)) continue;
        for (size_t other = at > 4 ? at - 4 : 1; other <= at + 4; other++) {
            if (!equal(word_at(code, other), b)) continue;
            near = true;
            listed |= is_among(code, (at + other) / 2, ", ] [");
        }
    }
    return score + near + 2 * listed;
}

/* The variables that may have been meant at a token, the likeliest first. */
static Strings siblings_at(const Outline *code, size_t at)
{
    const Variable *const own = variable_at(code, at);
    const bool is_member = is_among(code, at - 1, ". ->");
    Strings names = {0};
    if (!own) return names;
    int *const scores = allocate(code->variable_count, sizeof *scores);
    for (size_t i = 0; i < code->variable_count; i++) {
        const Variable *const other = &code->variables[i];
        const bool visible =
            is_member ? other->scope.end == own->scope.end
                      : variable_named(code, other->name, at) == other && !holds(other->value, at);
        if (visible && other != own && equal(other->type, own->type) &&
            other->dimensions == own->dimensions && other->container == own->container)
            scores[i] = affinity(code, own->name, other->name) + (own->dimensions > 0);
    }
    while (names.count < MOST_SIBLINGS) {
        size_t best = 0;
        for (size_t i = 0; i < code->variable_count; i++)
            if (scores[i] > scores[best]) best = i;
        if (scores[best] == 0) break;
        scores[best] = 0;
        strings_add(&names, code->variables[best].name);
    }
    free(scores);
    return names;
}

static void vary_name(Edits *edits, size_t at)
{
    const Outline *const code = edits->code;
    const Strings siblings = siblings_at(code, at);
    const char *const own = word_at(code, at);
    for (size_t i = 0; i < siblings.count; i++) {
        const char *const name = siblings.items[i];
        Edit *const edit = replace_token(edits, NAME, at, name);
        /* Two names may be exchanged throughout, or x and y be written for nx and ny. */
        if (ends_with(name, own))
            edit->family = format("%.*s", (int)(strlen(name) - strlen(own)), name);
        else if (i == 0 && code->sites[at].kind != STEP_SITE && !is_among(code, at - 1, "["))
            edit->family =
                strcmp(name, own) < 0 ? format("%s %s", name, own) : format("%s %s", own, name);
    }
}

static void shift_by_one(Edits *edits, size_t at)
{
    const Outline *const code = edits->code;
    const Range operand = {at, operand_end(code, at)};
    const bool is_argument =
        is_among(code, at - 1, code->sites[at].kind == TEST_SITE ? "[" : "( , [");
    if (operand.end == at || is_among(code, operand.end, "= += -= *= /= |= &= ++ -- * %") ||
        !(is_argument || at == code->sites[at].range.first ||
          is_among(code, at - 1, "= == != < <= > >= << return ?")) ||
        (at == code->sites[at].range.first && code->sites[at].kind != VALUE_SITE) ||
        !is_count(code, operand))
        return;
    for (const char *sign = "+-"; *sign; sign++) {
        const char *const text = format("(%s %c 1)", code_of(code, operand), *sign);
        Edit *const edit = add_edit(edits, OFF_BY_ONE, operand, text);
        edit->subject = operand;
        if (!is_among(code, at - 1, "[") && code->sites[at].kind != TEST_SITE)
            edit->family = *sign == '+' ? "one more" : "one less";
    }
}

bool cell_at(const Outline *code, size_t at, CellOperands *cell)
{
    const Range rest = {at, code->tokens.count};
    const bool indexed =
        is_among(code, at - 1, "[") && is_among(code, seek(code, rest, "") + 1, "[");
    const SiteKind site = code->sites[at].kind;
    if (!site || site == UNSET_SITE || !is_among(code, at - 1, "( { , [")) return false;
    cell->row = (Range){at, seek(code, rest, ", ; = " NEWLINE)};
    if (!indexed && !is_among(code, cell->row.end, ",")) return false;
    cell->column.first = cell->row.end + (indexed ? 2 : 1);
    cell->column.end = seek(code, (Range){cell->column.first, rest.end}, ", ; = in " NEWLINE);
    const Range row = {at, operand_end(code, at)};
    const Range column = {cell->column.first, operand_end(code, cell->column.first)};
    return row.end > at && column.end > column.first && code->sites[column.first].kind == site &&
           is_count(code, row) && is_count(code, column);
}

Range range_of_cell(const Outline *code, CellOperands cell)
{
    if (is_among(code, cell.row.end, "]")) return (Range){cell.row.first - 2, cell.column.end + 1};
    const Range site = code->sites[cell.row.first].range;
    return is_among(code, cell.row.end, ";") ? site : (Range){cell.row.first, cell.column.end};
}

static void replace_cell(Edits *edits, EditKind kind, CellOperands cell, Range row, Range column)
{
    Edit *const edit = add_edit(edits, kind, cell.row, code_of(edits->code, row));
    add_splice(edit, cell.column, code_of(edits->code, column));
    edit->subject = range_of_cell(edits->code, cell);
}

/* Exchanges a row and a column, or takes those that are used nearest to them. */
static void vary_cell(Edits *edits, CellOperands cell)
{
    const Outline *const code = edits->code;
    const size_t at = cell.row.first;
    Strings tried = {0};
    replace_cell(edits, ORDER, cell, cell.column, cell.row);
    for (size_t i = 0; i < 2 * code->tokens.count && tried.count <= MOST_CELLS; i++) {
        const size_t there = i % 2 ? at + i / 2 : at - i / 2;
        CellOperands other;
        if (there >= code->tokens.count || !cell_at(code, there, &other) ||
            !means_the_same(code, (Range){there, other.column.end}, at))
            continue;
        const size_t count = tried.count;
        add_unless_had(
            &tried, format("%s,%s", code_of(code, other.row), code_of(code, other.column)), i + 1);
        if (count && tried.count > count) replace_cell(edits, CELL, cell, other.row, other.column);
    }
}

/* Exchanges the targets of `cin >> a >> b` or `scanf("", &a, &b)`, or the sizes in `new int[a][b]`.
 */
static void exchange_neighbours(Edits *edits, size_t at)
{
    const Outline *const code = edits->code;
    const Range first = {at, operand_end(code, at)};
    size_t next = first.end + 1;
    if (is_among(code, at - 1, "&") && is_among(code, first.end, ",") && is_among(code, next, "&"))
        next++;
    else if (is_among(code, at - 1, "<<") && is_among(code, first.end + 2, "<<"))
        next += 2;
    else if (!(is_among(code, at - 1, ">>") && is_among(code, first.end, ">>")) &&
             !(code->syntax == PYTHON_SYNTAX && is_among(code, first.end, ",") &&
               at == code->sites[at].range.first))
        return;
    const Range second = {next, operand_end(code, next)};
    if (first.end > at && second.end > next && second.end <= code->sites[at].range.end)
        replace_cell(edits, ORDER, (CellOperands){first, second}, second, first);
}

void propose_operands(Edits *edits)
{
    const Outline *const code = edits->code;
    Strings characters = characters_of(code);
    const Span input = edits->input;
    for (size_t i = 0; i < input.size; i++)
        if (isgraph((unsigned char)input.bytes[i]) && !strchr("'\\0123456789", input.bytes[i]))
            add_unless_had(&characters, format("'%c'", input.bytes[i]), MOST_CHARACTERS);
    for (size_t at = 1; at < code->tokens.count; at++) {
        const TokenKind kind = code->tokens.items[at].kind;
        CellOperands cell;
        if (!code->sites[at].kind || code->sites[at].kind == UNSET_SITE) continue;
        if (kind == NUMBER_TOKEN) vary_number(edits, at);
        if (kind == NUMBER_TOKEN) generalise_number(edits, at);
        if (is_character(code, at)) vary_character(edits, at, characters);
        if (kind == QUOTED_TOKEN && is_among(code, at - 2, "scanf")) vary_scan_format(edits, at);
        if (code->sites[at].kind == STATIC_SITE) continue;
        join_as_text(edits, at);
        vary_name(edits, at);
        shift_by_one(edits, at);
        exchange_neighbours(edits, at);
        if (cell_at(code, at, &cell) && cell.column.end <= code->sites[at].range.end)
            vary_cell(edits, cell);
    }
}
