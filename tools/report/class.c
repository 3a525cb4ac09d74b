/* Reads the results that grade stored, and names the students. */
#include "report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static Text read_part(const char *folder, const char *part)
{
    Text path = {0};
    text_printf(&path, "%s/%s", folder, part);
    const Text text = text_read(path.bytes, (size_t)-1);
    text_free(&path);
    return text;
}

static Span next_field(Span *line)
{
    Span field;
    span_split(line, '\t', &field);
    return field;
}

static void load_results(Student *student, const char *folder)
{
    student->results = read_part(folder, "records");
    student->feedback = read_part(folder, "feedback");
    Span rest = span_of(&student->results), line;
    span_split(&rest, '\n', &line);
    student->verdict = next_field(&line);
    student->mistake = next_field(&line);
    student->note = next_field(&line);
    if (span_equal(student->verdict, span("?"))) student->verdict.size = 0;
    student->records = resize(NULL, count_lines(rest), sizeof(Record));
    while (span_split(&rest, '\n', &line)) {
        Record *const record = &student->records[student->record_count++];
        record->verdict = next_field(&line);
        record->cpu_ms = strtol(next_field(&line).bytes, NULL, 10);
        record->peak_kb = strtol(next_field(&line).bytes, NULL, 10);
        record->name = next_field(&line);
        record->cause = next_field(&line);
        student->passed += span_equal(record->verdict, span("AC"));
        if (record->cpu_ms > student->cpu_ms) student->cpu_ms = record->cpu_ms;
        if (record->peak_kb > student->peak_kb) student->peak_kb = record->peak_kb;
    }
    if (!student->note.size) student->note = student->mistake;
}

/* An entry without the slash of a folder, or the extension of a file. */
static Span stem_of(const char *entry)
{
    const char *end = strchr(entry, '/');
    if (!end) end = strrchr(entry, '.');
    return end && end > entry ? (Span){entry, (size_t)(end - entry)} : span(entry);
}

static bool same_ignoring_case(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) a++, b++;
    return *a == *b;
}

/* A name that any file system takes, and that no earlier student has. */
static void name_feedback(Student *students, size_t index)
{
    enum { MOST_BYTES = 200 };
    Text *const name = &students[index].file_name;
    text_escape(name, span_of(&students[index].name), MOST_BYTES);
    for (char *at = name->bytes; *at; at++)
        if (strchr("\\/:*?\"<>|", *at) || (at == name->bytes && *at == '.')) *at = '_';
    for (size_t other = 0; other < index;) {
        const bool taken = same_ignoring_case(name->bytes, students[other].file_name.bytes);
        if (taken) text_printf(name, "-%zu", index + 1);
        other = taken ? 0 : other + 1;
    }
}

Class class_load(const char *problem, size_t test_count, const char *roster_path)
{
    Text roster = text_read(roster_path, (size_t)-1);
    const char **const words = resize(NULL, roster.size, sizeof *words);
    size_t count = 0;
    for (Span rest = span_of(&roster), word; span_split(&rest, '\0', &word);)
        words[count++] = word.bytes;
    const Class class = {problem, test_count, count / 2, resize(NULL, count / 2, sizeof(Student))};
    for (size_t i = 0; i < class.size; i++) {
        Span name = stem_of(words[2 * i]);
        for (size_t other = 0; other < class.size; other++)
            if (other != i && span_equal(stem_of(words[2 * i]), stem_of(words[2 * other])))
                name = span(words[2 * i]);
        class.students[i] = (Student){.passed = 0};
        text_escape(&class.students[i].name, name, name.size);
        name_feedback(class.students, i);
        load_results(&class.students[i], words[2 * i + 1]);
    }
    free(words);
    text_free(&roster);
    return class;
}

void class_free(Class *class)
{
    for (Student *student = class->students; student < class->students + class->size; student++) {
        text_free(&student->name);
        text_free(&student->file_name);
        text_free(&student->results);
        text_free(&student->feedback);
        free(student->records);
    }
    free(class->students);
}

size_t score_of(const Class *class, const Student *student)
{
    return 100 * student->passed / class->test_count;
}
