/* Gives each submission to its students: the one whom its names identify, and those whom the
 * teacher has named. Without a roster, each submission is a student until the teacher says
 * otherwise. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

static Student enrolled_student(const Person *person)
{
    const char *const stem = join_two(person_id(person), "_", person->name);
    return (Student){.label = *person->name ? person->name : person_id(person),
                     .key = format("/%s/%zu", stem, *person_id(person) ? 0 : person->row),
                     .stem = stem,
                     .id = person_id(person),
                     .name = person->name,
                     .person = person};
}

static Student student_of_work(const Submission *submission)
{
    return (Student){.label = submission->label,
                     .key = submission->key,
                     .stem = submission->stem,
                     .id = submission->site.id,
                     .name = submission->site.who};
}

static void give_work(Student *student, const Submission *submission)
{
    for (size_t i = 0; i < student->count; i++)
        if (student->submissions[i] == submission) return;
    APPEND(student->submissions, student->count, submission);
    student->late |= submission->site.late;
}

typedef struct {
    Student *student;    /* whom its names identify, or NULL */
    bool is_decided;     /* the teacher has said whose it is, or that it is nobody's */
    const char *trouble; /* with what the teacher has said, or NULL */
} Placing;

/* An answer to the question of whose it is stands, even if the judge would now find someone else.
 * Any other row with a work and a student adds an author, and - takes away the one who was found.
 */
static void place_by_decision(Class class, Submissions all, Placing *placings, Decision *decision)
{
    const char *const *const cells = decision->cells;
    if (!*cells[WORK_CELL]) return;
    decision->submission = submission_called(all, cells[WORK_CELL], &decision->trouble);
    if (!decision->submission || !*cells[STUDENT_CELL]) return;
    Placing *const placing = &placings[decision->submission - all.items];
    const bool is_nobodys = equal(cells[STUDENT_CELL], "-");
    Student *const student =
        is_nobodys ? NULL : student_called(class, cells[STUDENT_CELL], &decision->trouble);
    const bool is_answer = !*cells[PROBLEM_CELL] && strchr(cells[QUESTION_CELL], ' ');
    if (student && student == placing->student && !is_answer) return;
    if (!decision->trouble) check_version(decision, decision->submission->signature, NULL);
    if (decision->trouble) {
        placing->trouble = trouble_with(decision);
        return;
    }
    placing->is_decided = true;
    if (is_nobodys || is_answer) placing->student = NULL;
    if (!student) return;
    give_work(student, decision->submission);
    student->has_given_work = true;
}

static const char *question_of(Owner owner)
{
    if (!owner.candidates.count) return format(_("Whose work is this? %s"), owner.doubt);
    return format(_("Whose work is this? %s; it may be by %s"), owner.doubt,
                  short_list(owner.candidates));
}

/* The row and the feedback keep the name that the student gave the work. */
static void credit(Student *student, const Submission *submission)
{
    if (student->person && !student->count) {
        student->label = submission->label;
        student->stem = submission->stem;
        student->key = submission->key;
    }
    if (!*student->id) student->id = submission->site.id;
    if (!*student->name) student->name = submission->site.who;
    give_work(student, submission);
}

static void find_namesakes(Class class)
{
    for (Student *one = class.items; one < class.items + class.count; one++)
        for (Student *other = class.items; *one->name && other < one; other++)
            if (equal(one->name, other->name)) one->has_namesake = other->has_namesake = true;
}

Class form_class(Submissions all, const Roster *roster, Decisions *decisions)
{
    Class class = {allocate(roster->count + all.count, sizeof(Student)), 0};
    Placing *const placings = allocate(all.count, sizeof *placings);
    const Owner *const owners = roster->count ? find_owners(all, roster) : NULL;
    for (size_t i = 0; i < roster->count; i++)
        class.items[class.count++] = enrolled_student(&roster->items[i]);
    for (size_t i = 0; i < all.count; i++) {
        if (!owners) class.items[class.count++] = student_of_work(&all.items[i]);
        if (!owners) placings[i].student = &class.items[i];
        if (owners && owners[i].person)
            placings[i].student = &class.items[owners[i].person - roster->items];
    }
    for (size_t i = 0; i < decisions->count; i++)
        place_by_decision(class, all, placings, &decisions->items[i]);
    for (size_t i = 0; i < all.count; i++) {
        if (placings[i].student) {
            credit(placings[i].student, &all.items[i]);
        } else if (owners && !placings[i].is_decided) {
            Student unknown = student_of_work(&all.items[i]);
            unknown.id = unknown.name = "";
            unknown.doubt = placings[i].trouble ? placings[i].trouble : question_of(owners[i]);
            unknown.is_asked_already = placings[i].trouble != NULL;
            give_work(&unknown, &all.items[i]);
            class.items[class.count++] = unknown;
        }
    }
    size_t kept = 0; /* without a roster, a student whose work was taken away is no student */
    for (size_t i = 0; i < class.count; i++)
        if (class.items[i].person || class.items[i].count) class.items[kept++] = class.items[i];
    class.count = kept;
    find_namesakes(class);
    free(placings);
    return class;
}

Work work_of(const Student *student)
{
    Work all = {0};
    for (size_t i = 0; i < student->count; i++) {
        const Submission *const submission = student->submissions[i];
        const char *const folder = student->count > 1 ? submission->folder : "";
        if (submission->work.trouble) all.trouble = submission->work.trouble;
        if (submission->work.link) all.link = submission->work.link;
        for (size_t k = 0; k < submission->work.count; k++) {
            const WorkFile *const own = submission->work.items[k];
            WorkFile *const file = work_file(own->path, join_two(folder, "/", own->name));
            file->attempt = own->attempt;
            file->plain = join_two(folder, "/", own->plain);
            APPEND(all.items, all.count, file);
        }
    }
    return all;
}

const char *signature_of(const Student *student)
{
    const char *signature = "";
    for (size_t i = 0; i < student->count; i++)
        signature = join_two(signature, " ", student->submissions[i]->signature);
    return signature;
}
