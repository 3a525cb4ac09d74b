/* A class's results, and the views of them. Every Text here is already escaped to valid UTF-8. */
#ifndef REPORT_H
#define REPORT_H

#include "../common/text.h"

typedef struct {
    Span verdict, name, cause;
    long cpu_ms, peak_kb;
} Record;

typedef struct {
    Text name, file_name; /* both unique in the class; the second is that of the feedback */
    Text results, feedback;
    Span verdict, mistake, note; /* no verdict if the judge was at fault */
    Record *records;             /* one a test, or none if nothing ran */
    size_t record_count, passed;
    long cpu_ms, peak_kb; /* the largest */
} Student;

typedef struct {
    const char *problem;
    size_t test_count, size;
    Student *students;
} Class;

/* class.c: the roster holds, each ending in a NUL, a file or folder/ name and its result folder. */
Class class_load(const char *problem, size_t test_count, const char *roster_path);
void class_free(Class *class);
/* The percentage of tests passed, rounded down. */
size_t score_of(const Class *class, const Student *student);

void add_csv(const Class *class, Text *csv);
void add_page(const Class *class, Text *page);

#endif
