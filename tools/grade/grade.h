/* Grading a class: from the download to Students, from each one's work to Marks, and the reports.
 * Names and reasons are raw bytes here; each view escapes them. */
#ifndef GRADE_H
#define GRADE_H

#include "../diagnose/diagnose.h"
#include "../judge/archive.h"

typedef struct {
    Problem **problems;
    size_t count;
    const char *homework; /* the folder or archive */
    const char *out;
    const char *roster, *encoding; /* NULL if they were not given */
    long jobs, diagnosis_ms;
    bool answers_need_utf8; /* grade_class finds out, if there is an encoding */
} Assignment;

/* One file or folder of the homework. */
typedef struct {
    const char *path;
    const char *name;    /* what the student called it; "" for a folder that the site made */
    const char *trouble; /* why it was not unpacked, or NULL */
    long long upload;    /* Canvas's number for the file, or 0 */
    const char *folder;  /* where the homework has a folder a problem, that folder; or NULL */
} HandIn;

/* One student's result for one problem. */
typedef struct {
    const char *reason; /* why there is no mark; NULL if there is one */
    const char *file;   /* the program that was judged, or NULL */
    Outcome outcome;
    const char *error; /* the compiler's first, or NULL */
    Strings topics;    /* of what diagnosis found */
    /* The same for programs that differ only in comments, spacing and names. */
    const char *fingerprint;
    /* The rest is for the feedback, and stays in the worker. */
    const char *compiler_messages;
    Diagnosis diagnosis;
} Mark;

typedef struct {
    const char *label;     /* the column `student` */
    const char *key;       /* unique in the class, whoever else is in it */
    const char *stem;      /* the same without a file's extension */
    const char *id, *name; /* from the course site or the roster; "" if they are not known */
    const char *remark;    /* what the teacher should know about who this is, or NULL */
    bool late, has_namesake;
    HandIn *items; /* none for an absentee */
    size_t count;
    const char *feedback; /* the name of the feedback, without an extension */
    Mark *marks;          /* one a problem */
} Student;

typedef struct {
    Student *items;
    size_t count;
} Class;

/* grade.c: the whole command. It returns the exit status. */
int grade_class(const Assignment *assignment);

/* intake.c */
Class find_students(const Assignment *assignment);
/* Everything that a student handed in, with its archives unpacked in a new folder. */
Work open_work(const Assignment *assignment, const Student *student, const char *folder);

/* download.c */

typedef struct {
    HandIn *items; /* their names are as the homework has them */
    size_t count;
} HandIns;

HandIns open_homework(const Assignment *assignment);

/* names.c */

/* What Moodle or Canvas has put in a name. */
typedef struct {
    const char *name; /* NULL if it is not such a name */
    const char *number, *file;
    long long upload;
    bool late, is_canvas;
} SiteName;

SiteName read_site_name(const char *name);
/* Where a name has a problem's name as a word, in any letter case; `bytes` is NULL if nowhere. */
Span find_problem_name(const char *name, const char *problem);
/* Whether these are the names that one person gives to files, such as main.c and src. */
bool are_file_names(Strings names);
/* Whether the paths have the numbers, or a course site's names, of different students. */
bool are_several_students(Strings names);
/* The first run of five digits or more, or "". */
const char *student_number_in(const char *name);
/* The bytes, converted if they are not UTF-8; NULL if that cannot be done. */
const char *as_utf8(Span bytes, const char *encoding);
/* A name, converted if it can be. */
const char *decoded_name(const char *name, const char *encoding);

/* roster.c */

typedef struct {
    const char *id, *name;
} Enrolled;

typedef struct {
    Enrolled *items;
    size_t count;
} Roster;

Roster read_roster(const char *path, const char *encoding);

/* match.c: a student for each line of the roster, then those whose work matches nobody. */
Class match_roster(Class found, Roster roster);

/* builds.c */

/* One student's programs, while they are being judged. */
typedef struct {
    const Assignment *assignment;
    Candidates candidates;
    Strings depends; /* of every build */
    Program **built; /* these two have a place for each candidate and problem */
    Verdict *samples;
} Builds;

Builds start_builds(const Assignment *assignment, Candidates candidates);
const Program *build_candidate(Builds *builds, const Candidate *candidate, size_t problem);
bool passes_sample(Builds *builds, const Candidate *candidate, size_t problem);
/* Whether what it prints for the first test looks like an answer, right or wrong. */
bool looks_like_answer(Builds *builds, const Candidate *candidate, size_t problem);
bool is_assigned(const Assignment *assignment, const char *name);
/* The name of another problem whose sample it passes, or NULL. */
const char *other_problem_of(Builds *builds, const Candidate *candidate, size_t problem);

/* choose.c */

typedef struct {
    const Candidate *candidate; /* NULL if there is a reason instead */
    const char *reason;
    bool is_guess; /* neither its name nor the sample shows that it is the one */
} Choice;

Choice choose_program(Builds *builds, size_t problem);
/* For a chosen program that fails: a reason, if the student may have meant another; or NULL. */
const char *doubt_about_choice(Builds *builds, const Candidate *chosen, size_t problem);

/* dialect.c: what only Visual Studio has, if that alone keeps a program from compiling; or NULL. */
const char *visual_studio_words(const Program *program, Limits limits);

/* fingerprint.c */
const char *source_fingerprint(const Source *source);

/* mark.c */

/* One mark a problem. `depends` gets what the builds depend on. */
Mark *mark_programs(const Assignment *assignment, Candidates candidates, Strings *depends);
Mark *no_marks(const Assignment *assignment, const char *reason);
/* The percentage of tests passed, rounded down. */
size_t score_of(const Mark *mark);
/* False unless every problem has a mark. */
bool total_of(const Assignment *assignment, const Student *student, size_t *total);
const char *note_of(const Mark *mark);
void pack_marks(Text *packed, const Assignment *assignment, const Mark *marks, bool with_feedback);
Mark *unpack_marks(Span *packed, const Assignment *assignment, bool with_feedback);

/* store.c: results in OUT/.gridjudge/results/, each named for all that decides it. */

/* After problem_prepare. */
const char *conditions_of(const Assignment *assignment);
const char *result_key(const char *conditions, const Student *student, Candidates candidates);
/* NULL unless it is there, whole and still true. `used` gets the names of its files. */
Mark *find_result(const Assignment *assignment, const char *key, Strings *used);
void store_result(const Assignment *assignment, const char *key, const Mark *marks,
                  Strings depends);
void drop_other_results(const Assignment *assignment, Strings used);

/* out.c */

typedef struct {
    Ledger ledger;
    Text class_list; /* what a later run needs to know this class again */
} Out;

/* Names the feedback, and faults if OUT serves another class or has files in the way. */
Out open_out(const Assignment *assignment, Class class);
void publish(const Assignment *assignment, Out *out, const Delivery *files, size_t count);
const char *feedback_name(const Student *student, const char *extension);

/* The views: csv.c, page.c with charts.c, and feedback.c. */

void add_csv(Text *csv, const Assignment *assignment, Class class);
void add_page(Text *page, const Assignment *assignment, Class class);
void add_doubts(Text *page, const Assignment *assignment, Class class);
void add_overview(Text *page, const Assignment *assignment, Class class, size_t problem);
void add_feedback_text(Text *text, const Assignment *assignment, const Student *student);
void add_feedback_page(Text *page, const Assignment *assignment, const Student *student,
                       Candidates candidates);

/* html.c */

/* One line of anyone's bytes, as text for an element or an attribute. */
const char *html(const char *bytes);
/* Begins a page; `style` names a further style sheet of this folder. */
void add_page_head(Text *page, const char *title, const char *style);
void add_student_link(Text *page, const Student *student);
void add_verdict_badge(Text *page, Verdict verdict);
const char *problem_list(const Assignment *assignment);

#endif
