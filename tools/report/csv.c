/* grades.csv, as Excel likes it: UTF-8 with a byte-order mark, and CRLF. */
#include "report.h"

#include <string.h>

/* A formula; or digits that a spreadsheet would rewrite, such as 007, 1e5, 3-4 or a long number. */
static bool would_be_interpreted(Span cell)
{
    enum { DIGITS_SHOWN = 11 };
    size_t digits = 0, numeric = 0, first = 0;
    while (first < cell.size && cell.bytes[first] == ' ') first++;
    if (first < cell.size && strchr("=+-@", cell.bytes[first])) return true;
    for (size_t at = 0; at < cell.size; at++) {
        digits += cell.bytes[at] >= '0' && cell.bytes[at] <= '9';
        numeric += strchr("0123456789.,:/-+eE%$() ", cell.bytes[at]) != NULL;
    }
    if (digits == 0 || numeric < cell.size) return false;
    return digits < cell.size || digits > DIGITS_SHOWN || (digits > 1 && cell.bytes[0] == '0');
}

static void add_cell(Text *csv, Span cell)
{
    text_add(csv, span(would_be_interpreted(cell) ? "\"'" : "\""));
    for (size_t at = 0; at < cell.size; at++) {
        if (cell.bytes[at] == '"') text_put(csv, '"');
        text_put(csv, cell.bytes[at]);
    }
    text_put(csv, '"');
}

void add_csv(const Class *class, Text *csv)
{
    text_add(csv, span("\xEF\xBB\xBFstudent,verdict,passed,score,time_ms,memory_kb,note\r\n"));
    for (const Student *student = class->students; student < class->students + class->size;
         student++) {
        add_cell(csv, span_of(&student->name));
        text_put(csv, ',');
        text_add(csv, student->verdict);
        if (student->verdict.size)
            text_printf(csv, ",%zu,%zu,%ld,%ld,", student->passed, score_of(class, student),
                        student->cpu_ms, student->peak_kb);
        else
            text_add(csv, span(",,,,,"));
        add_cell(csv, student->note);
        text_add(csv, span("\r\n"));
    }
}
