/* Grades a class in parallel. A worker takes one student at a time: it unpacks their work, finds or
 * makes the result, drafts the feedback, and replies with the marks alone. */
#include "grade.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Assignment assignment; /* its jobs are those of one student */
    Class class;
    const char *conditions;
    Delivery *reports;
    size_t report_count;
    Strings used; /* stored results */
    size_t judged, faults;
    bool has_foreign_names;
} Grading;

typedef struct {
    const Assignment *assignment;
    Candidates candidates;
    const char *key;
} StudentWork;

static void judge_and_store(size_t index, void *context, Text *reply)
{
    const StudentWork *const judging = context;
    Strings depends = {0};
    const Mark *const marks = mark_programs(judging->assignment, judging->candidates, &depends);
    store_result(judging->assignment, judging->key, marks, depends);
    (void)index, (void)reply;
}

static const char *why_no_program(const Student *student, const Work *work)
{
    if (!student->count) return _("nothing was handed in");
    if (work->trouble) return work->trouble;
    if (work->link) return format(_("%s is a link, and links are not followed"), work->link);
    if (work->count == 1 && !work->items[0]->language && !is_archive(work->items[0]->name))
        return format(_("%s is not a source file in a known language"), work->items[0]->name);
    return _("there is no source file in a known language");
}

static void draft_feedback(Text *reply, const Assignment *assignment, const Student *student,
                           Candidates candidates)
{
    Text text = {0}, page = {0};
    add_feedback_text(&text, assignment, student);
    add_feedback_page(&page, assignment, student, candidates);
    pack_string(reply, delivery_of("", span_of(&text)).draft);
    pack_string(reply, delivery_of("", span_of(&page)).draft);
    text_free(&text);
    text_free(&page);
}

static void grade_student(size_t index, void *context, Text *reply)
{
    const Grading *const grading = context;
    const Assignment *const assignment = &grading->assignment;
    Student student = grading->class.items[index];
    const char *const folder = temporary_path();
    Work work = open_work(assignment, &student, folder);
    StudentWork judging = {assignment, find_candidates(&work), NULL};
    remove_tree(folder);
    Strings used = {0};
    bool judged = false;
    if (work.trouble || !judging.candidates.count) {
        student.marks = no_marks(assignment, why_no_program(&student, &work));
    } else {
        judging.key = result_key(grading->conditions, &student, judging.candidates);
        judged = !(student.marks = find_result(assignment, judging.key, &used));
        /* In a process of its own, which takes its memory with it. */
        if (judged) in_parallel((Pool){.count = 1, .task = judge_and_store, .context = &judging});
        if (judged && !(student.marks = find_result(assignment, judging.key, &used)))
            fault(_("the compiler's files changed during grading: run grade again"));
    }
    pack_number(reply, judged);
    pack_strings(reply, used);
    pack_marks(reply, assignment, student.marks, false);
    draft_feedback(reply, assignment, &student, judging.candidates);
    for (size_t i = 0; i < judging.candidates.count; i++)
        for (size_t k = 0; k < judging.candidates.items[i].source.count; k++)
            text_free(&judging.candidates.items[i].source.files[k].code);
}

static void print_progress(const Grading *grading, size_t index)
{
    const Student *const student = &grading->class.items[index];
    Text line = {0};
    text_printf(&line, "[%zu/%zu] ", index + 1, grading->class.count);
    for (const Mark *mark = student->marks; mark < student->marks + grading->assignment.count;
         mark++)
        text_pad(&line, mark->reason ? "?" : verdict_code(mark->outcome.verdict), 4);
    print("%s%s\n", text_string(&line), escaped(student->label));
    text_free(&line);
}

/* Takes the two drafts of a student's feedback, once the marks are known. */
static void finish_student(Grading *grading, size_t index, Span drafts)
{
    const Student *const student = &grading->class.items[index];
    APPEND(grading->reports, grading->report_count,
           ((Delivery){feedback_name(student, "txt"), unpack_string(&drafts)}));
    APPEND(grading->reports, grading->report_count,
           ((Delivery){feedback_name(student, "html"), unpack_string(&drafts)}));
    grading->has_foreign_names |= !span_is_utf8(span(student->label));
    for (size_t i = 0; i < grading->assignment.count; i++)
        grading->has_foreign_names |=
            student->marks[i].file && !span_is_utf8(span(student->marks[i].file));
    print_progress(grading, index);
}

static bool collect_student(size_t index, void *context, Span reply)
{
    Grading *const grading = context;
    grading->judged += (size_t)unpack_number(&reply);
    strings_add_all(&grading->used, unpack_strings(&reply));
    grading->class.items[index].marks = unpack_marks(&reply, &grading->assignment, false);
    finish_student(grading, index, reply);
    return true;
}

/* The fault may name the teacher's files, so the student is not told what it was. */
static void leave_unmarked(size_t index, void *context, const char *fault_message)
{
    Grading *const grading = context;
    const Assignment *const assignment = &grading->assignment;
    Student *const student = &grading->class.items[index];
    Text drafts = {0};
    student->marks = no_marks(assignment, _("the judge had an error and could not test this work"));
    draft_feedback(&drafts, assignment, student, (Candidates){0});
    student->marks = no_marks(assignment, format(_("Not judged: %s"), fault_message));
    fprintf(stderr, "%s\n", escaped(student->marks->reason));
    grading->faults++;
    finish_student(grading, index, span_of(&drafts));
    text_free(&drafts);
}

static void add_report(Grading *grading, const char *name,
                       void (*view)(Text *, const Assignment *, Class))
{
    Text text = {0};
    view(&text, &grading->assignment, grading->class);
    APPEND(grading->reports, grading->report_count, delivery_of(name, span_of(&text)));
    text_free(&text);
}

static void print_summary(const Grading *grading)
{
    const Class class = grading->class;
    size_t unmarked = 0, unmatched = 0, total;
    for (size_t i = 0; i < class.count; i++) {
        unmarked += !total_of(&grading->assignment, &class.items[i], &total);
        unmatched += class.items[i].remark != NULL;
    }
    if (grading->has_foreign_names)
        fprintf(stderr, "%s\n",
                _("Some names are not UTF-8: give their encoding, such as --encoding gbk"));
    Strings parts = strings_of(format(n_("Graded %zu student (%zu judged now)",
                                         "Graded %zu students (%zu judged now)", class.count),
                                      class.count, grading->judged),
                               NULL);
    if (unmarked)
        strings_add(&parts, format(n_("%zu has no mark", "%zu have no mark", unmarked), unmarked));
    if (unmatched)
        strings_add(&parts, format(n_("%zu does not match the roster",
                                      "%zu do not match the roster", unmatched),
                                   unmatched));
    print(_("%s: see %s/index.html\n"), strings_join(parts, _("; ")),
          escaped(grading->assignment.out));
}

static void find_namesakes(Class class)
{
    for (Student *one = class.items; one < class.items + class.count; one++)
        for (Student *other = class.items; *one->name && other < one; other++)
            if (equal(one->name, other->name)) one->has_namesake = other->has_namesake = true;
}

int grade_class(const Assignment *assignment)
{
    const Roster roster =
        assignment->roster ? read_roster(assignment->roster, assignment->encoding) : (Roster){0};
    Grading grading = {.assignment = *assignment,
                       .class = match_roster(find_students(assignment), roster)};
    find_namesakes(grading.class);
    Out out = open_out(assignment, grading.class);
    for (size_t i = 0; i < assignment->count; i++) {
        problem_prepare(assignment->problems[i]);
        if (assignment->encoding)
            grading.assignment.answers_need_utf8 |=
                answers_need_utf8(assignment->problems[i]->tests);
    }
    grading.conditions = conditions_of(assignment);

    const long jobs = assignment->jobs ? assignment->jobs : processor_count(),
               students = (long)grading.class.count;
    grading.assignment.jobs = (jobs + students - 1) / students;
    in_parallel((Pool){.count = grading.class.count,
                       .jobs = jobs,
                       .task = grade_student,
                       .collect = collect_student,
                       .recover = leave_unmarked,
                       .context = &grading});

    add_report(&grading, "index.html", add_page);
    add_report(&grading, "grades.csv", add_csv);
    publish(assignment, &out, grading.reports, grading.report_count);
    if (!grading.faults) drop_other_results(assignment, grading.used);
    print_summary(&grading);
    if (grading.faults)
        fault(_("some submissions were not judged, and have no score; the reasons are above"));
    return EXIT_ACCEPTED;
}
