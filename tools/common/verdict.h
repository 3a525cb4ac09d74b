/* Verdicts, and the comparison of an output with the expected one. */
#ifndef VERDICT_H
#define VERDICT_H

#include "text.h"

typedef enum { AC, WA, PE, TLE, MLE, OLE, RE } Verdict;

const char *verdict_code(Verdict verdict);
/* WA or PE: the program ended well, so its output is whole. */
bool is_mismatch(Verdict verdict);

/* The number, from 1, of the first line that differs, or 0 if none does. Both texts have LF line
 * ends; trailing blanks and trailing blank lines never count. */
size_t first_difference(Span expected, Span output);
/* AC, PE for the right words in the wrong layout, or WA. */
Verdict compare(Span expected, Span output);
/* Takes the next word off the front of rest; empty if there is none. */
Span next_word(Span *rest);
/* Line `number` of a text, counted from 1; empty past the end. */
Span line_at(Span text, size_t number);
/* Adds a line in quotes, or "nothing" for an empty one. */
void text_answer(Text *text, Span line);
/* The key, in tools/hints, of a fault in how the answers are printed; or NULL. */
const char *habit_of(Verdict verdict, Span expected, Span output);

#endif
