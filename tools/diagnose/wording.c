/* Says what an edit has shown. It quotes the student's own code, and never the edit. */
#include "inquiry.h"

#include <stdlib.h>

enum { LONGEST_QUOTE = 48 };

/* Each sentence takes the code and then the place. */
typedef struct {
    const char *topic, *change;
} Words;

static const Words WORDS[] = {
    [LATE_MARK] = {N_("A cell is marked only when it leaves the queue"),
                   N_("Until `%s` at %s, the same cell can join the queue again and again. The "
                      "judge prevented that.")},
    [DIRECTIONS] =
        {N_("The table of directions is wrong"),
         N_("The judge changed the table with `%s` at %s, so that it has each direction once.")},
    [QUEUE_SIZE] = {N_("The queue is too small"), N_("The judge made `%s` at %s hold more.")},
    [BOUNDS] = {N_("A move is not checked against the edge of the grid"),
                N_("The judge checked all four edges before `%s` at %s.")},
    [ASSIGNMENT] = {N_("= is written for =="),
                    N_("The condition `%s` at %s stores a value. The judge made it compare.")},
    [STREAMS] = {N_("Two ways to read or print are mixed"),
                 N_("After `%s` at %s, cin and cout are out of step with scanf and printf. The "
                    "judge kept them in step.")},
    [NO_ELSE] = {N_("An else is missing"),
                 N_("The judge tested `%s` at %s only if the condition before it is false.")},
    [SHARED_ROWS] = {N_("Several names share one list"),
                     N_("The judge made copies of the list in `%s` at %s.")},
    [SCOPE] = {N_("A local variable hides another"),
               N_("The judge made `%s` at %s mean the variable outside the function.")},
    [SHARED_BY_CALLS] =
        {N_("All the calls of a recursion share one variable"),
         N_("A deeper call overwrites `%s` at %s. The judge gave each call its own.")},
    [NO_RESULT] = {N_("A function ends without returning a value"),
                   N_("The judge added a return at the end of `%s` at %s.")},
    [COPY] = {N_("A copy is made of what should be shared"),
              N_("The judge let `%s` at %s refer to the original.")},
    [EMPTY_BODY] = {N_("A semicolon ends a statement too early"),
                    N_("The judge joined `%s` at %s to the block after it.")},
    [READING] =
        {N_("Check how the input is read"),
         N_("The judge changed how `%s` at %s treats spaces, line ends or the end of the input.")},
    [CONVERSION] = {N_("Check the type of a value"),
                    N_("The judge changed the type (text, number or list) in `%s` at %s.")},
    [NO_VALUE] = {N_("A variable has no initial value"),
                  N_("The judge gave an initial value to `%s` at %s.")},
    [COMPARISON] = {N_("Check a comparison"), N_("The judge changed the comparison `%s` at %s.")},
    [CALL] = {N_("Check a call"), N_("The judge changed what is called in `%s` at %s.")},
    [RESET] = {N_("An old value is kept"), N_("The judge reset `%s` for the loop at %s.")},
    [KEEP_MARK] =
        {N_("A mark is undone where it should stay"),
         N_("After `%s` at %s, the search can enter that cell again. The judge removed it.")},
    [UNDO] = {N_("A mark is not undone when the search goes back"),
              N_("The judge undid `%s` at %s when the search goes back.")},
    [MARK] = {N_("A cell is not marked as visited"),
              N_("The judge marked the cell of `%s` at %s.")},
    [OPERATOR] = {N_("Check an operator"), N_("The judge changed an operator in `%s` at %s.")},
    [ORIGIN] = {N_("Check whether rows and columns count from 0 or 1"),
                N_("The judge changed the numbers that `%s` reads at %s by one.")},
    [CELL] = {N_("Check which cell is meant"),
              N_("The judge used another row or column for `%s` at %s.")},
    [ORDER] = {N_("Check the order of two values"),
               N_("The judge exchanged two values in `%s` at %s.")},
    [CONSTANT] = {N_("Check a constant"), N_("The judge changed a constant in `%s` at %s.")},
    [NAME] = {N_("Check which variable is meant"),
              N_("The judge used another variable in `%s` at %s.")},
    [JUMP] = {N_("Check what runs next"), N_("The judge changed what runs after `%s` at %s.")},
    [NO_JUMP] = {N_("The program goes on where it should stop"),
                 N_("The judge made it stop, or skip the rest, when `%s` at %s is true.")},
    [NO_STEP] = {N_("Check how a loop moves on"),
                 N_("The judge added a step to the loop, for `%s` at %s.")},
    [PLACE] = {N_("Check where a statement is placed"),
               N_("The judge moved `%s` at %s to another place or block.")},
    [OFF_BY_ONE] = {N_("A value is off by one"),
                    N_("The judge changed the value of `%s` at %s by one.")},
    [NO_CHECK] = {N_("A check is missing"), N_("The judge added a check to `%s` at %s.")},
    [CONDITION] = {N_("Check a condition"), N_("The judge changed the condition `%s` at %s.")},
    [EXTRA] = {N_("Check what a statement does"), N_("The judge removed `%s` at %s.")},
    [SIZE] = {N_("Check a size or a limit"), N_("The judge made `%s` at %s larger.")},
};

static Words words_for(const Inquiry *inquiry, EditKind kind)
{
    if (kind == RESET && inquiry->state_survives)
        return (Words){N_("Something is left over from an earlier case"), WORDS[RESET].change};
    /* Only a problem that has a grid has rows, columns and cells. */
    if (has_grid(inquiry)) return WORDS[kind];
    if (kind == LATE_MARK)
        return (Words){N_("A state is marked only when it leaves the queue"),
                       N_("Until `%s` at %s, the same state can join the queue again and again. "
                          "The judge prevented that.")};
    if (kind == MARK)
        return (Words){N_("A state is not marked as visited"),
                       N_("The judge marked the state of `%s` at %s.")};
    if (kind == KEEP_MARK) return WORDS[EXTRA];
    if (kind == ORIGIN) return (Words){WORDS[OFF_BY_ONE].topic, WORDS[ORIGIN].change};
    return WORDS[kind == CELL ? NAME : kind];
}

bool is_named_mistake(const Inquiry *inquiry, EditKind kind)
{
    switch (kind) {
    case SHARED_ROWS:
    case SCOPE:
    case NO_RESULT:
    case ASSIGNMENT:
    case NO_ELSE:
    case STREAMS:
    case BOUNDS: return true;
    case KEEP_MARK:
    case UNDO:
    case MARK: return has_grid(inquiry);
    case RESET: return inquiry->state_survives;
    default: return false;
    }
}

/* The source's own text of the subject, as far as its first line and its first block. */
static const char *quote_of(const Outline *code, Range subject)
{
    Text shown = {0};
    subject.first += is_among(code, subject.first, DEDENT);
    const bool is_header = is_among(code, subject.first, "if elif while for");
    const size_t end = mention(code, subject, is_header ? code->open : code->stop);
    if (end > subject.first) subject.end = end;
    if (code->syntax == PYTHON_SYNTAX && is_among(code, subject.first, "if elif while"))
        subject = (Range){subject.first + 2, subject.end - 1};
    text_escape(&shown, span_trim(span(code_of(code, subject))), LONGEST_QUOTE);
    return text_string(&shown);
}

static const char *proof_of(const Inquiry *inquiry)
{
    if (inquiry->problem->tests.count) return _("The program then passes every test.");
    return _("The program is then right on this input and on the other small ones tried.");
}

static bool report_edit(Inquiry *inquiry, const Edit *edit)
{
    const Place place = place_of_token(inquiry, edit->at);
    const Words words = words_for(inquiry, edit->kind);
    const char *text = format(translate(words.change), quote_of(inquiry->edits.code, edit->subject),
                              place_name(inquiry->program, place));
    if (edit->count > 1 && edit->kind != NO_ELSE && (edit->family || edit->kind == SIZE))
        text = format(_("%s %s"), text, _("It did the same in other places."));
    add_finding_at(inquiry, place, translate(words.topic),
                   format(_("%s %s"), text, proof_of(inquiry)));
    if (edit->also_at) quote_line(inquiry, place_of_token(inquiry, edit->also_at));
    for (size_t i = 1; edit->family && i < edit->count; i++)
        if (edit->splices[i].range.first < edit->splices[i].range.end)
            quote_line(inquiry, place_of_token(inquiry, edit->splices[i].range.first));
    return true;
}

bool report_fixes(Inquiry *inquiry, Fixes fixes)
{
    if (fixes.count == 1) return report_edit(inquiry, fixes.items[0]);
    if (fixes.count > MOST_QUOTES) return false;
    Strings lines = {0};
    const char *topic = words_for(inquiry, fixes.items[0]->kind).topic;
    for (size_t i = 0; i < fixes.count; i++) {
        strings_add(&lines, format("%zu", place_of_token(inquiry, fixes.items[i]->at).line));
        if (fixes.items[i]->kind != fixes.items[0]->kind)
            topic = N_("These lines do not fit together");
    }
    strings_sort(&lines);
    add_finding(inquiry, translate(topic),
                format(_("One small change to any of the lines %s of %s mends the inputs that were "
                         "tried. The judge "
                         "cannot tell which of them is not as you meant it."),
                       strings_join(lines, _(", ")), place_name(inquiry->program, (Place){0, 0})));
    for (size_t i = 0; i < lines.count; i++)
        quote_line(inquiry, (Place){0, strtoul(lines.items[i], NULL, 10)});
    return true;
}
