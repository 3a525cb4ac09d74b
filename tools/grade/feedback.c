/* What one student gets back, as text and as a page. It has nothing about anyone else. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

static const char *feedback_title(const Assignment *assignment, const Student *student)
{
    return format(_("Feedback for %s on %s"), escaped(student->label), problem_list(assignment));
}

static const char *score_line(const Mark *mark)
{
    return mark->reason ? format(_("No mark yet: %s"), escaped(mark->reason))
                        : format(_("Score: %zu of 100"), score_of(mark));
}

static const char *file_line(const Mark *mark)
{
    return format(_("Judged: %s"), escaped(mark->file));
}

/* A compiler's messages name its own headers, which may lie in the teacher's folders. */
static void hide_teachers_paths(Text *text)
{
    const char *const folders[] = {cache_folder(), product_path("tools"), getenv("TMPDIR"),
                                   getenv("HOME")};
    for (size_t i = 0; i < COUNT(folders); i++)
        if (folders[i] && strlen(folders[i]) > 1 && strstr(text_string(text), folders[i]))
            text_replace(text, format("%s/", folders[i]), ".../");
}

void add_feedback_text(Text *text, const Assignment *assignment, const Student *student)
{
    /* Without the byte-order mark, a browser or an editor has to guess the encoding. */
    text_printf(text, "\xEF\xBB\xBF%s\n", feedback_title(assignment, student));
    for (size_t i = 0; i < assignment->count; i++) {
        const Problem *const problem = assignment->problems[i];
        const Mark *const mark = &student->marks[i];
        if (assignment->count > 1) text_printf(text, "\n== %s ==\n", problem->name);
        text_printf(text, "%s\n", score_line(mark));
        if (mark->reason) continue;
        text_printf(text, "%s\n\n%s", file_line(mark),
                    mark->compiler_messages ? mark->compiler_messages : "");
        const RowStyle style = row_style(problem->tests, false);
        for (size_t k = 0; mark->outcome.records && k < mark->outcome.count; k++)
            add_record(text, &problem->tests.items[k], &mark->outcome.records[k], style);
        if (mark->diagnosis.description.size)
            text_printf(text, "\n%s", mark->diagnosis.description.bytes);
        add_findings(text, &mark->diagnosis);
        text_put(text, '\n');
        add_last_line(text, problem, &mark->outcome, false);
    }
    hide_teachers_paths(text);
}

static void add_preformatted(Text *page, const char *title, Span lines)
{
    while (span_take(&lines, "\n")) continue;
    if (!lines.size) return;
    text_printf(page, "<h3>%s</h3>\n<pre>", html(title));
    text_html(page, lines);
    text_add(page, span("</pre>\n"));
}

static void add_hint_boxes(Text *page, const Diagnosis *diagnosis, size_t problem)
{
    for (size_t i = 0; i < diagnosis->count; i++) {
        const Finding *const finding = &diagnosis->findings[i];
        text_printf(page, "<div class=hint><h3>%s</h3><p>",
                    html(format(_("Hint: %s"), finding->topic)));
        text_html(page, span(finding->text));
        if (finding->file && finding->line)
            text_printf(page, "<p><a href=\"#hint-%zu-%zu\">%s</a><pre>%s</pre>", problem, i,
                        html(format(_("%s, line %zu"), finding->file, finding->line)),
                        html(finding->code ? finding->code : ""));
        text_add(page, span("</div>\n"));
    }
}

static void add_test_table(Text *page, const Problem *problem, const Outcome *outcome)
{
    if (!outcome->records) return;
    text_printf(page, "<h3>%s</h3>\n<table>\n", html(_("Tests")));
    for (size_t i = 0; i < outcome->count; i++) {
        const Record *const record = &outcome->records[i];
        text_printf(page, "<tr><td>%s<td>", html(problem->tests.items[i].name));
        add_verdict_badge(page, record->verdict);
        text_printf(page, "<td class=time>%ld ms<td>%s\n", record->cpu_ms, html(record->cause));
    }
    text_add(page, span("</table>\n"));
}

static void add_listing(Text *page, const SourceFile *file, const char *encoding,
                        const Diagnosis *diagnosis, size_t problem)
{
    enum { MOST_LINES = 5000 };
    const char *const name = escaped(file->name);
    const char *const decoded = encoding ? as_utf8(span_of(&file->code), encoding) : NULL;
    text_printf(page, "<h3>%s</h3>\n<ol class=source>\n", html(name));
    Span rest = decoded ? span(decoded) : span_of(&file->code), line;
    Text shown = {0};
    for (size_t number = 1; number <= MOST_LINES && next_line(&rest, &line); number++) {
        text_add(page, span("<li>"));
        for (size_t i = 0; i < diagnosis->count; i++) {
            const Finding *const finding = &diagnosis->findings[i];
            if (finding->file && finding->line == number && equal(escaped(finding->file), name))
                text_printf(page, "<mark id=hint-%zu-%zu></mark>", problem, i);
        }
        shown.size = 0;
        for (Span piece; span_split(&line, '\t', &piece);) {
            text_escape(&shown, piece, piece.size);
            if (line.size) text_put(&shown, '\t');
        }
        text_html(page, span_of(&shown));
        text_add(page, span("</li>\n"));
    }
    text_printf(page, "</ol>%s\n", rest.size ? "<p>...</p>" : "");
    text_free(&shown);
}

void add_feedback_page(Text *page, const Assignment *assignment, const Student *student,
                       Candidates candidates)
{
    add_page_head(page, feedback_title(assignment, student), "feedback.css");
    for (size_t i = 0; i < assignment->count; i++) {
        const Mark *const mark = &student->marks[i];
        if (assignment->count > 1)
            text_printf(page, "<h2>%s</h2>\n", html(assignment->problems[i]->name));
        text_printf(page, "<p class=score>%s</p>\n", html(score_line(mark)));
        if (mark->reason) continue;
        text_add(page, span("<p>"));
        add_verdict_badge(page, mark->outcome.verdict);
        text_printf(page, " %s<br>%s</p>\n", html(verdict_meaning(mark->outcome.verdict)),
                    html(file_line(mark)));
        add_hint_boxes(page, &mark->diagnosis, i);
        add_preformatted(page, _("The compiler's messages"),
                         span(mark->compiler_messages ? mark->compiler_messages : ""));
        add_preformatted(page, _("Where it fails"), span_of(&mark->diagnosis.description));
        add_test_table(page, assignment->problems[i], &mark->outcome);
        for (const Candidate *candidate = candidates.items;
             candidate < candidates.items + candidates.count; candidate++) {
            if (!equal(candidate->file->name, mark->file)) continue;
            for (size_t k = 0; k < candidate->source.count; k++)
                add_listing(page, &candidate->source.files[k], assignment->encoding,
                            &mark->diagnosis, i);
        }
    }
    text_add(page, span("</html>\n"));
    hide_teachers_paths(page);
}
