/* From a class's homework to its students: whose each piece of work is, or else a question.
 * Names and reasons are raw bytes here; each view escapes them. */
#ifndef INTAKE_H
#define INTAKE_H

#include "../judge/judge.h"
#include "../source/archive.h"
#include "table.h"

typedef struct {
    Problem **problems;
    size_t count;
    const char *homework; /* the folder or archive */
    const char *out;
    const char *roster, *encoding; /* NULL if they were not given */
    long jobs, diagnosis_ms;
    Strings loose_headers; /* those at the top of the homework that go with no program */
    bool is_one_work;      /* the homework has only one submission */
} Assignment;

typedef enum { NO_COURSE_SITE, MOODLE, CANVAS, BLACKBOARD } CourseSite;

/* roster.c */

/* Each string is "" if the roster does not give it. */
typedef struct {
    const char *number, *name, *user;
    const char *site_id; /* Moodle's participant number, or Canvas's ID */
    size_t row;          /* in the table */
} Person;

typedef struct {
    Person *items;
    size_t count;
    CourseSite site; /* if it is Moodle's grading worksheet or Canvas's gradebook */
    Table table;
} Roster;

Roster read_roster(const char *path, const char *encoding);
/* The row that Canvas puts under its headings. */
bool is_points_row(Strings row);
/* The number; or else the site's id, or the user name. */
const char *person_id(const Person *person);
/* "2026001 Ann Lee". */
const char *person_title(const Person *person);

/* clues.c: where a text names people of the roster. */

typedef enum {
    WHOLE_NAME,   /* in either order, or a user name */
    LONG_NUMBER,  /* a student number */
    SHORT_NUMBER, /* a seat number, which may as well be the number of an exercise */
    PART_OF_NAME,
    OTHER_WORD,   /* any that is not in one of the first two kinds; a number ends in a dot */
    TOUCHING_WORD /* the same, where it may be a further part of the name beside it */
} ClueKind;

typedef struct {
    ClueKind kind;
    const Person *person; /* NULL for the last two kinds */
    size_t begin, end; /* among the text's words; namesakes have a clue each, in the same place */
    const char *letters;
} Clue;

typedef struct {
    Clue *items;
    size_t count;
} Clues;

/* Every way to name each person. */
Clues roster_keys(const Roster *roster);
Clues find_clues(Clues keys, const char *text);
/* A whole name or a long number. */
bool is_whole_key(Clue clue);

/* download.c and sites.c */

/* What a course site has put in a name. */
typedef struct {
    CourseSite site;
    const char *who, *id; /* the student's name and number on that site; either may be "" */
    const char *file;     /* what the student called it; "" for a folder that the site made */
    long long upload;     /* a later upload has a higher one */
    bool late;
} SiteName;

/* One file or folder at the top of the homework. */
typedef struct {
    const char *path, *name;
    const char *folder;  /* where the homework has a folder a problem, that folder; or NULL */
    const char *trouble; /* why it was not unpacked, or NULL */
    SiteName site;
} HandIn;

typedef struct {
    HandIn *items;
    size_t count;
} HandIns;

HandIns open_homework(const Assignment *assignment, Clues keys);
/* What one name looks like. */
SiteName read_site_name(const char *name);
/* Sets what each name is, given all the others and the roster. */
void read_site_names(HandIns all, const Roster *roster);

/* names.c */

enum { LEAST_NUMBER_DIGITS = 5 };

/* What a file's name says of a problem, from the worst to the best. */
typedef enum { NAMES_ANOTHER, NAMES_NONE, NAMES_IT, IS_ITS_NAME } Naming;

/* Where a name has a problem's name as a word, in any letter case; `bytes` is NULL if nowhere. */
Span find_problem_name(const char *name, const char *problem);
/* From the file's own name, or else from the nearest folder or archive that names a known problem.
 */
Naming naming_of(const char *path, const char *problem, Strings known);
/* The 2 of "ann (2).zip", and of maze-2.c; or 0. */
int copy_number(const char *name);
int version_number(const char *name);
/* Without each " (2)" that a browser has added. The same for a file's last "-2" or "_v2". */
const char *without_copy_numbers(const char *name);
const char *without_version(const char *name);
/* Whether these digits may be a student's number: at least five, and not a date. */
bool is_long_number(const char *digits);
/* Whether the names have different such numbers, or a course site's names of different people. */
bool are_several_students(Strings names);

/* submissions.c */

/* The hand-ins whose names differ only in what a site adds, an extension, a problem's name or the
 * number of a copy. */
typedef struct {
    const char *name;        /* of the first, as decisions.csv has it in the column `work` */
    const char *label, *key; /* what to call its student; and the same, unique in the class */
    const char *stem;        /* the key without a file's extension */
    Strings names;           /* all that a teacher may call it in a cell */
    SiteName site;           /* of the first; late if any is */
    HandIn *items;
    size_t count;
    /* unpack.c fills in the rest. */
    Work work;
    const char *folder;    /* what the names in the work are relative to, or "" */
    const char *signature; /* a checksum of its code */
    bool has_archive;
    bool has_fault; /* work.trouble is a fault of the judge */
} Submission;

typedef struct {
    Submission *items;
    size_t count;
} Submissions;

Submissions find_submissions(const Assignment *assignment, const Roster *roster);
/* Its name without an extension. */
const char *stem_of(const HandIn *item);
/* As maze.c and Maze.txt are. */
bool is_named_for_problem(const char *path);
/* A header or a report cannot. */
bool may_hold_program(const char *path);

/* unpack.c: lists each one's files, in parallel. Its archives are unpacked, and its code is kept
 * until the judge ends. Of the versions of a file only the latest is listed, unless they are
 * programs and only their names tell their order. */
void unpack_submissions(const Assignment *assignment, Submissions all);

/* whose.c */

typedef struct {
    const Person *person; /* or NULL */
    const char *doubt;    /* why there is none */
    Strings candidates;   /* titles */
} Owner;

/* One for each submission. */
Owner *find_owners(Submissions all, const Roster *roster);

#endif
