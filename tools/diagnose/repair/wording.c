/* Says what an edit has shown. It quotes the student's own code, and never the edit. */
#include "repair.h"

enum { LONGEST_QUOTE = 48 };

/* Each sentence takes the code and then the place. */
typedef struct {
    const char *topic, *change;
} Words;

static const Words WORDS[] = {
    [SHARED_ROWS] = {N_("Several names share one list"),
                     N_("The judge made copies of the list in `%s` at %s.")},
    [SCOPE] = {N_("A local variable hides another"),
               N_("The judge made `%s` at %s mean the variable outside the function.")},
    [SHARED_COUNTER] = {N_("Calls overwrite each other's variable"),
                        N_("The judge gave each call its own `%s` at %s.")},
    [COPY] = {N_("A copy is made of what should be shared"),
              N_("The judge let `%s` at %s refer to the original.")},
    [BRACKETS] = {N_("A macro is only replaced as text"),
                  N_("The judge put brackets in `%s` at %s.")},
    [EMPTY_BODY] = {N_("A semicolon ends a statement too early"),
                    N_("The judge joined `%s` at %s to the block after it.")},
    [READING] =
        {N_("Check how the input is read"),
         N_("The judge changed how `%s` at %s treats spaces, line ends or the end of the input.")},
    [CONVERSION] = {N_("Check the type of a value"),
                    N_("The judge changed the type (text, number or list) in `%s` at %s.")},
    [NO_VALUE] = {N_("A variable has no initial value"),
                  N_("The judge gave an initial value to `%s` at %s.")},
    [WORDING] = {N_("Check the text that is printed"),
                 N_("The judge changed the text in `%s` at %s.")},
    [COMPARISON] = {N_("Check a comparison"), N_("The judge changed the comparison `%s` at %s.")},
    [CALL] = {N_("Check a call"), N_("The judge changed what is called in `%s` at %s.")},
    [RESET] = {N_("An old value is kept"),
               N_("The judge reset `%s` in each round of the loop at %s.")},
    [RESTART] = {N_("An old value is kept"), N_("The judge reset `%s` before the loop at %s.")},
    [UNDO] = {N_("A step of the search is not undone"),
              N_("The judge undid `%s` at %s when the search goes back.")},
    [MARK] = {N_("A cell is not marked in time"), N_("The judge marked the cell of `%s` at %s.")},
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
    [TIE] = {N_("Check how ties are broken"),
             N_("The judge changed which of two equal values wins in `%s` at %s.")},
    [NO_UPDATE] = {N_("A stored value is not updated"),
                   N_("The judge kept the new value when `%s` at %s is true.")},
    [NO_STEP] = {N_("A loop makes no progress"),
                 N_("The judge made each round change what `%s` at %s tests.")},
    [PLACE] = {N_("Check where a statement is placed"),
               N_("The judge moved `%s` at %s to another place or block.")},
    [OFF_BY_ONE] = {N_("A value is off by one"),
                    N_("The judge changed the value of `%s` at %s by one.")},
    [NO_CHECK] = {N_("A check is missing"), N_("The judge added a check to `%s` at %s.")},
    [CONDITION] = {N_("Check a condition"), N_("The judge changed the condition `%s` at %s.")},
    [EXTRA] = {N_("Check what a statement does"), N_("The judge removed `%s` at %s.")},
    [SIZE] = {N_("Check a size or a limit"), N_("The judge made `%s` at %s larger.")},
    [TYPE] = {N_("A type is too small"), N_("The judge gave `%s` at %s a wider type.")},
};

/* Only a problem that has a grid has rows, columns and cells. */
static Words words_for(const Inquiry *inquiry, EditKind kind)
{
    if (has_grid(inquiry)) return WORDS[kind];
    if (kind == MARK)
        return (Words){N_("A state is not marked in time"),
                       N_("The judge marked the state of `%s` at %s.")};
    if (kind == ORIGIN) return (Words){WORDS[OFF_BY_ONE].topic, WORDS[ORIGIN].change};
    return WORDS[kind == CELL ? NAME : kind];
}

/* How far the edit goes: alone, and together with another. */
static const char *const PROOFS[][2] = {
    [PASSES_TESTS] = {N_("The program then passes every test."),
                      N_("With this change and one other, the program passes every test.")},
    [PASSES_EXTRA_INPUTS] =
        {N_("The program is then right on this input and on the other small ones tried."),
         N_("With this change and one other, the program is right on the small inputs tried.")},
    [FIXES_MOST] = {N_("That fixes this input and most wrong answers, and breaks no right one; "
                       "there is another mistake too.")},
};

/* The source's own text of the subject, as far as its first line and its first block. */
static const char *quote_of(const Outline *code, Range subject)
{
    Text shown = {0};
    subject.first += is_among(code, subject.first, "\2");
    const bool is_header = is_among(code, subject.first, "if elif while for");
    const size_t end = mention(code, subject, is_header ? code->open : code->stop);
    if (end > subject.first) subject.end = end;
    if (code->syntax == PYTHON_SYNTAX && is_among(code, subject.first, "if elif while"))
        subject = (Range){subject.first + 2, subject.end - 1};
    text_escape(&shown, span_trim(span(code_of(code, subject))), LONGEST_QUOTE);
    return text_string(&shown);
}

void report_edit(Inquiry *inquiry, const Outline *code, const Edit *edit, Claim claim)
{
    const size_t line = code->tokens.items[edit->at].line;
    size_t last = line;
    for (size_t i = 1; i < edit->count && (edit->family || edit->kind == SIZE); i++)
        if (edit->splices[i].range.first < edit->splices[i].range.end)
            last = code->tokens.items[edit->splices[i].range.first].line;
    const char *const place = place_name(inquiry->program, (Place){0, line});
    const Words words = words_for(inquiry, edit->kind);
    Text text = {0};
    text_printf(&text, translate(words.change), quote_of(code, edit->subject), place);
    if (last > line)
        text_printf(&text, _(" %s"),
                    format(_("It did the same in other places, up to line %zu."), last));
    else if (edit->count > 1 && edit->family)
        text_printf(&text, _(" %s"), _("It did the same for more of that line."));
    text_printf(&text, _(" %s"), translate(PROOFS[claim.proof][claim.paired]));
    if (claim.rivals.count)
        text_printf(&text, _(" %s"),
                    format(n_("A change at line %s also fixes this input.",
                              "Changes at lines %s also fix this input.", claim.rivals.count),
                           strings_join(claim.rivals, ", ")));
    add_finding_at(inquiry, 0, line, translate(words.topic), text_string(&text));
}
