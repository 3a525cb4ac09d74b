/* report PROBLEM TEST_COUNT ROSTER FOLDER HEAD
 *
 * Writes grades.csv, index.html (which begins with the file HEAD) and feedback/ in FOLDER. */
#include "report.h"

/* Frees the text. */
static void save(const char *folder, const char *stem, const char *extension, Text *text)
{
    Text path = {0};
    text_printf(&path, "%s/%s.%s", folder, stem, extension);
    text_save(path.bytes, span_of(text));
    text_free(&path);
    text_free(text);
}

int main(int count, char **arguments)
{
    enum { PROBLEM = 1, TEST_COUNT, ROSTER, FOLDER, HEAD, ARGUMENTS };
    if (count != ARGUMENTS) fault("report: wrong number of arguments");
    Class class = class_load(arguments[PROBLEM], (size_t)number_from(arguments[TEST_COUNT]),
                             arguments[ROSTER]);
    Text text = text_load(arguments[HEAD]), feedback = {0};
    add_page(&class, &text);
    save(arguments[FOLDER], "index", "html", &text);
    add_csv(&class, &text);
    save(arguments[FOLDER], "grades", "csv", &text);
    text_printf(&feedback, "%s/feedback", arguments[FOLDER]);
    for (const Student *student = class.students; student < class.students + class.size;
         student++) {
        text_printf(&text, "Feedback for %s on %s\n", student->name.bytes, class.problem);
        if (student->verdict.size)
            text_printf(&text, "Score: %zu of 100\n", score_of(&class, student));
        text_printf(&text, "\n%s", text_string(&student->feedback));
        save(feedback.bytes, student->file_name.bytes, "txt", &text);
    }
    text_free(&feedback);
    class_free(&class);
    return EXIT_ACCEPTED;
}
