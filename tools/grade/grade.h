/* Grading a class: from its Submissions to Students, from each one's work to Marks, and the
 * reports. What the judge is not sure of becomes a question in decisions.csv, which the teacher
 * answers. Names and reasons are raw bytes here; each view escapes them. */
#ifndef GRADE_H
#define GRADE_H

#include "../diagnose/diagnose.h"
#include "intake.h"

/* What the teacher can do about a missing mark. */
typedef enum { ASK_NOTHING, ASK_WHOSE, ASK_FILE, ASK_SCORE, ASK_FOR_ROW } Ask;

/* One student's result for one problem. */
typedef struct {
    const char *reason; /* why there is no mark; NULL if there is one */
    const char *told;   /* the same for the student, where the reason is not for them; or NULL */
    Ask ask;
    double score;
    bool by_teacher, is_teachers_file;
    const char *comment; /* the teacher's, or NULL */
    size_t row;          /* of decisions.csv, from 1, where the teacher is asked; or 0 */

    const char *file; /* the program that was judged; if it is NULL, so is all the rest */
    Outcome outcome;
    const char *note;  /* a line for the teacher */
    const char *cause; /* what diagnosis is sure of, or NULL */
    /* The same for programs that differ only in comments, spacing and names. */
    const char *fingerprint;

    /* The rest is for the feedback, and stays in the worker. */
    const char *compiler_messages;
    Diagnosis diagnosis;
    Strings files; /* the names of those that were built */
} Mark;

/* What the teacher has decided for one student and problem. Each string may be NULL. */
typedef struct {
    const char *file, *score, *comment;
    const char *trouble; /* why one of their answers cannot be used */
} Ruling;

/* A row of the reports: a student, or else work whose student is not known. */
typedef struct {
    const char *label;     /* the column `student` */
    const char *key;       /* unique in the class, whoever else is in it */
    const char *stem;      /* what the feedback is named after */
    const char *id, *name; /* from the roster or the course site; "" if they are not known */
    const Person *person;  /* NULL without a roster */
    const char *doubt;     /* why the work is nobody's yet; NULL for a student */
    bool is_asked_already; /* that doubt is about a row of decisions.csv */
    bool late, has_namesake;
    bool has_given_work;            /* the teacher has said that some work is theirs */
    const Submission **submissions; /* none for an absentee */
    size_t count;
    const char *feedback; /* its name, without an extension; NULL for nobody's work */
    Ruling *rulings;      /* these two have one a problem */
    Mark *marks;
} Student;

typedef struct {
    Student *items;
    size_t count;
} Class;

/* grade.c: the whole command. It returns the exit status. */
int grade_class(const Assignment *assignment);
bool is_assigned(const Assignment *assignment, const char *name);

/* decisions.c */

typedef enum {
    WORK_CELL,
    PROBLEM_CELL,
    QUESTION_CELL,
    STUDENT_CELL,
    FILE_CELL,
    SCORE_CELL,
    COMMENT_CELL,
    DECISION_CELLS
} DecisionCell;

/* A row in which the teacher has typed something. */
typedef struct {
    const char *cells[DECISION_CELLS];
    size_t row;                   /* in the table */
    const Submission *submission; /* the work that it names, or NULL */
    const char *version;          /* of the work that it is about; NULL until that is known */
    const char *trouble;          /* why it is not used, or NULL */
} Decision;

typedef struct {
    const char *path, *stamp;
    Table table; /* without our unanswered questions */
    size_t columns[DECISION_CELLS];
    Decision *items;
    size_t count;
    Strings asked; /* the questions of this run */
} Decisions;

Decisions read_decisions(const Assignment *assignment);
/* Sets the decision's trouble if its work has another signature than when it was made. `before` is
 * the signature at the last run, or NULL. */
void check_version(Decision *decision, const char *signature, const char *before);
/* Adds a row for each doubt, and sets each mark's row. */
void ask_questions(Decisions *decisions, const Assignment *assignment, Class class);
void write_decisions(const Decisions *decisions, const Assignment *assignment);
/* What to type, and where. */
const char *advice_for(const Mark *mark);
Strings unused_answers(const Decisions *decisions);
/* "decisions.csv, row 3: ..." */
const char *trouble_with(const Decision *decision);

/* class.c */

/* A student for each line of the roster, then the work that is nobody's yet. */
Class form_class(Submissions all, const Roster *roster, Decisions *decisions);
/* All of a student's files. */
Work work_of(const Student *student);
/* A checksum of all their code. */
const char *signature_of(const Student *student);

/* called.c: what a teacher's cell names. Each is NULL unless that is just one, and then the first
 * two set *trouble. */

Student *student_called(Class class, const char *cell, const char **trouble);
const Submission *submission_called(Submissions all, const char *cell, const char **trouble);
/* By its whole name or the end of it. */
WorkFile *file_called(Work work, const char *cell);

/* rulings.c: gives each student the decisions that are about them. `signatures` are those of the
 * last run, one a student. */
void apply_decisions(Decisions *decisions, const Assignment *assignment, Class class,
                     Strings signatures);
/* Gives the marks their scores: the teacher's, or else those of the tests. */
void score_marks(const Assignment *assignment, const Student *student);

/* choose.c */

/* One of a student's programs, and what is known of it so far. */
typedef struct {
    WorkFile *file;
    Naming naming;
    const Program *program;
    bool passes_sample;
    Outcome outcome;
    size_t score;
} Candidate;

typedef struct {
    const Assignment *assignment;
    Problem *problem;
    Work *work;
    Strings *depends;   /* it gets those of each build */
    const char *reason; /* why no program was chosen */
} Choice;

/* One that has been judged, or NULL. */
const Candidate *choose_program(Choice *choice);
/* Builds it and runs every test, unless that has been done. */
const Candidate *judge_candidate(Choice *choice, Candidate *candidate);

/* doubt.c: why a judged candidate may not deserve its failure; or NULL. */
const char *doubt_about(const Choice *choice, const Candidate *candidate);

/* fingerprint.c */
const char *source_fingerprint(const Source *source);

/* mark.c */

/* One mark a problem, with no score yet. `depends` gets what the builds depend on. */
Mark *mark_work(const Assignment *assignment, const Student *student, Strings *depends);
Mark *no_marks(const Assignment *assignment, Ask ask, const char *reason, const char *told);
/* False unless every problem has a mark. */
bool total_of(const Assignment *assignment, const Student *student, double *total);
/* The reason or the note, and whether the mark is the teacher's. */
const char *note_of(const Mark *mark);
void pack_marks(Text *packed, const Assignment *assignment, const Mark *marks, bool with_feedback);
Mark *unpack_marks(Span *packed, const Assignment *assignment, bool with_feedback);

/* store.c: results in OUT/.gridjudge/results/, each named for all that decides it. */

/* After problem_prepare. */
const char *conditions_of(const Assignment *assignment);
const char *result_key(const char *conditions, const Assignment *assignment,
                       const Student *student);
/* NULL unless it is there, whole and still true. `used` gets the names of its files. */
Mark *find_result(const Assignment *assignment, const char *key, Strings *used);
void store_result(const Assignment *assignment, const char *key, const Mark *marks,
                  Strings depends);
void drop_other_results(const Assignment *assignment, Strings used);

/* out.c */

typedef struct {
    Ledger ledger;
    Table earlier;      /* grades.csv as the last run wrote it */
    Strings signatures; /* of each student's work at the last run; NULL where it is not known */
} Out;

/* The path of one of the judge's own files in OUT. */
const char *own_path(const Assignment *assignment, const char *name);
/* Names the feedback, and faults if OUT serves another class or has files in the way. */
Out open_out(const Assignment *assignment, Class class, bool has_upload);
void publish(const Assignment *assignment, Out *out, Class class, const Delivery *files,
             size_t count);
/* A line for each mark that differs from the last run's. */
Strings changed_marks(const Assignment *assignment, const Out *out, Class class);
const char *feedback_name(const Student *student, const char *extension);

/* The views: csv.c, upload.c, page.c with charts.c, and feedback.c. */

void add_csv(Text *csv, const Assignment *assignment, Class class);
/* For a roster from Moodle or Canvas. It returns a note for the teacher, or NULL. */
const char *add_upload(Text *csv, const Assignment *assignment, const Roster *roster, Class class);
void add_page(Text *page, const Assignment *assignment, Class class, const Decisions *decisions);
void add_doubts(Text *page, const Assignment *assignment, Class class, const Decisions *decisions);
void add_overview(Text *page, const Assignment *assignment, Class class, size_t problem);
void add_feedback_text(Text *text, const Assignment *assignment, const Student *student);
void add_feedback_page(Text *page, const Assignment *assignment, const Student *student);

/* html.c */

/* One line of anyone's bytes, as text for an element or an attribute. */
const char *html(const char *bytes);
/* Begins a page; `style` names a further style sheet of this folder. */
void add_page_head(Text *page, const char *title, const char *style);
void add_student_link(Text *page, const Student *student);
void add_verdict_badge(Text *page, Verdict verdict);
const char *problem_list(const Assignment *assignment);

#endif
