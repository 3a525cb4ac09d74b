/* The body of index.html: what to go over, then students against tests. */
#include "report.h"

#include <stdlib.h>

typedef struct {
    Span label;
    size_t count;
} Tally;

typedef struct {
    Tally *items;
    size_t size;
} Tallies;

/* Keeps the commonest first. */
static void count_one(Tallies *tallies, Span label)
{
    size_t at = 0;
    while (at < tallies->size && !span_equal(tallies->items[at].label, label)) at++;
    if (at == tallies->size) {
        tallies->items = resize(tallies->items, ++tallies->size, sizeof(Tally));
        tallies->items[at] = (Tally){label, 0};
    }
    const Tally raised = {label, tallies->items[at].count + 1};
    for (; at > 0 && tallies->items[at - 1].count < raised.count; at--)
        tallies->items[at] = tallies->items[at - 1];
    tallies->items[at] = raised;
}

static void add_element(Text *page, const char *opening, Span content, const char *closing)
{
    text_add(page, span(opening));
    text_html(page, content);
    text_add(page, span(closing));
}

/* Frees the tallies. */
static void add_chart(Text *page, const char *title, Tallies *tallies, size_t students)
{
    enum { SHOWN = 8 };
    text_printf(page, "<section><h2>%s</h2>%s<table>\n", title,
                tallies->size ? "" : "<p>None.</p>");
    for (size_t i = 0; i < tallies->size && i < SHOWN; i++) {
        const size_t count = tallies->items[i].count;
        text_printf(page, "<tr><td>%zu<td><meter max=%zu value=%zu></meter>", count, students,
                    count);
        add_element(page, "<td class=words>", tallies->items[i].label, "\n");
    }
    text_add(page, span("</table></section>\n"));
    free(tallies->items);
}

static void add_charts(const Class *class, Text *page)
{
    Tallies verdicts = {0}, tests = {0}, mistakes = {0};
    for (const Student *student = class->students; student < class->students + class->size;
         student++) {
        count_one(&verdicts, student->verdict.size ? student->verdict : span("not judged"));
        if (student->mistake.size) count_one(&mistakes, student->mistake);
        for (size_t i = 0; i < student->record_count; i++)
            if (!span_equal(student->records[i].verdict, span("AC")))
                count_one(&tests, student->records[i].name);
    }
    text_add(page, span("<div>\n"));
    add_chart(page, "Commonest known mistakes", &mistakes, class->size);
    add_chart(page, "Tests that failed most", &tests, class->size);
    add_chart(page, "Verdicts", &verdicts, class->size);
    text_add(page, span("</div>\n"));
}

static void add_verdict(Text *page, Span verdict, Span cause)
{
    add_element(page, "<td class=\"", verdict, "\"");
    if (cause.size) add_element(page, " title=\"", cause, "\"");
    add_element(page, ">", verdict, "");
}

static void add_row(const Class *class, const Student *student, Text *page)
{
    text_add(page, span("<tr><td class=words><a href=\"feedback/"));
    for (size_t at = 0; at < student->file_name.size; at++)
        text_printf(page, "%%%02X", (unsigned char)student->file_name.bytes[at]);
    add_element(page, ".txt\">", span_of(&student->name), "</a>");
    add_verdict(page, student->verdict, span(""));
    text_add(page, span("<td>"));
    if (student->verdict.size) text_printf(page, "%zu", score_of(class, student));
    for (size_t i = 0; i < student->record_count; i++)
        add_verdict(page, student->records[i].verdict, student->records[i].cause);
    if (!student->record_count) text_printf(page, "<td colspan=%zu>", class->test_count);
    add_element(page, "<td class=words>", student->note, "\n");
}

void add_page(const Class *class, Text *page)
{
    const Student *ran = class->students; /* has the names of the tests, if anyone does */
    while (!ran->record_count && ran + 1 < class->students + class->size) ran++;
    add_element(page, "<title>", span(class->problem), ": grades</title>\n");
    add_element(page, "<h1>", span(class->problem), "");
    text_printf(page, ": %zu student%s</h1>\n", class->size, plural((long)class->size));
    add_charts(class, page);
    text_add(page,
             span("<h2>Students against tests</h2>\n<table>\n<tr><th>Student<th>Verdict<th>Score"));
    for (size_t i = 0; i < class->test_count; i++)
        add_element(page, "<th><span>", ran->record_count ? ran->records[i].name : span(""),
                    "</span>");
    text_add(page, span("<th class=words>Note\n"));
    for (size_t i = 0; i < class->size; i++) add_row(class, &class->students[i], page);
    text_add(page, span("</table>\n</html>\n"));
}
