/* Grades a class in parallel. A worker takes one student at a time: it finds or makes the result,
 * drafts the feedback, and replies with the marks alone. */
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
    bool has_unclaimed_work, has_foreign_names;
} Grading;

typedef struct {
    const Assignment *assignment;
    const Student *student;
    const char *key;
} StudentWork;

bool is_assigned(const Assignment *assignment, const char *name)
{
    for (size_t i = 0; i < assignment->count; i++)
        if (equal(assignment->problems[i]->name, name)) return true;
    return false;
}

static void judge_and_store(size_t index, void *context, Text *reply)
{
    const StudentWork *const judging = context;
    Strings depends = {0};
    const Mark *const marks = mark_work(judging->assignment, judging->student, &depends);
    store_result(judging->assignment, judging->key, marks, depends);
    (void)index, (void)reply;
}

/* NULL if it has a source file. */
static const char *why_no_program(Work work)
{
    if (work.trouble) return work.trouble;
    for (size_t i = 0; i < work.count; i++)
        if (work.items[i]->language && !work.items[i]->is_header) return NULL;
    if (work.link) return format(_("%s is a link, and links are not followed"), work.link);
    if (work.count == 1 && !work.items[0]->language && !is_archive(work.items[0]->name))
        return format(_("%s is not a source file in a known language"), work.items[0]->name);
    return _("there is no source file in a known language");
}

/* NULL if there is something to judge. */
static Mark *marks_without_judging(const Grading *grading, const Student *student)
{
    const Assignment *const assignment = &grading->assignment;
    if (student->doubt)
        return no_marks(assignment, student->is_asked_already ? ASK_NOTHING : ASK_WHOSE,
                        student->doubt, NULL);
    if (!student->count && grading->has_unclaimed_work)
        return no_marks(assignment, ASK_FOR_ROW, _("no work is known to be this student's"),
                        _("some work could not be matched to a student, and the teacher is "
                          "checking whether it is yours"));
    if (!student->count) return no_marks(assignment, ASK_FOR_ROW, _("nothing was handed in"), NULL);
    for (size_t i = 0; i < student->count; i++)
        if (student->submissions[i]->has_fault) fault("%s", student->submissions[i]->work.trouble);
    const char *const reason = why_no_program(work_of(student));
    return reason ? no_marks(assignment, ASK_SCORE, reason, NULL) : NULL;
}

static void draft_feedback(Text *reply, const Assignment *assignment, const Student *student)
{
    if (!student->feedback) return;
    Text text = {0}, page = {0};
    add_feedback_text(&text, assignment, student);
    add_feedback_page(&page, assignment, student);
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
    Strings used = {0};
    bool judged = false;
    student.marks = marks_without_judging(grading, &student);
    if (!student.marks) {
        StudentWork judging = {assignment, &student,
                               result_key(grading->conditions, assignment, &student)};
        student.marks = find_result(assignment, judging.key, &used);
        judged = !student.marks;
        if (judged) { /* in a process of its own, which takes its memory with it */
            in_parallel((Pool){.count = 1, .task = judge_and_store, .context = &judging});
            student.marks = find_result(assignment, judging.key, &used);
        }
        if (!student.marks)
            fault(_("the compiler's files changed during grading: run grade again"));
    }
    pack_number(reply, judged);
    pack_strings(reply, used);
    pack_marks(reply, assignment, student.marks, false);
    score_marks(assignment, &student);
    draft_feedback(reply, assignment, &student);
}

static void print_progress(const Grading *grading, size_t index)
{
    const Student *const student = &grading->class.items[index];
    Text line = {0};
    text_printf(&line, "[%zu/%zu] ", index + 1, grading->class.count);
    for (const Mark *mark = student->marks; mark < student->marks + grading->assignment.count;
         mark++) {
        const char *result = mark->reason ? "?" : verdict_code(mark->outcome.verdict);
        if (mark->by_teacher) result = format("%g", mark->score);
        text_pad(&line, result, 4);
    }
    print("%s%s\n", text_string(&line), escaped(student->label));
    text_free(&line);
}

/* Takes the two drafts of a student's feedback, once the marks are known. */
static void finish_student(Grading *grading, size_t index, Span drafts)
{
    const Student *const student = &grading->class.items[index];
    score_marks(&grading->assignment, student);
    if (student->feedback) {
        APPEND(grading->reports, grading->report_count,
               ((Delivery){feedback_name(student, "txt"), unpack_string(&drafts)}));
        APPEND(grading->reports, grading->report_count,
               ((Delivery){feedback_name(student, "html"), unpack_string(&drafts)}));
    }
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
    student->marks = no_marks(assignment, ASK_SCORE, format(_("Not judged: %s"), fault_message),
                              _("the judge had an error and could not test this work"));
    fprintf(stderr, "%s\n", escaped(student->marks->reason));
    grading->faults++;
    Text drafts = {0};
    score_marks(assignment, student);
    draft_feedback(&drafts, assignment, student);
    finish_student(grading, index, span_of(&drafts));
    text_free(&drafts);
}

static void judge_everyone(Grading *grading)
{
    Assignment *const assignment = &grading->assignment;
    const long jobs = assignment->jobs ? assignment->jobs : processor_count();
    const long students = (long)grading->class.count;
    for (size_t i = 0; i < grading->class.count; i++)
        grading->has_unclaimed_work |= grading->class.items[i].doubt != NULL;
    for (size_t i = 0; i < assignment->count; i++) problem_prepare(assignment->problems[i]);
    grading->conditions = conditions_of(assignment);
    assignment->jobs = students ? (jobs + students - 1) / students : 1;
    in_parallel((Pool){.count = grading->class.count,
                       .jobs = jobs,
                       .task = grade_student,
                       .collect = collect_student,
                       .recover = leave_unmarked,
                       .context = grading});
}

static void add_report(Grading *grading, const char *name, Text *text)
{
    APPEND(grading->reports, grading->report_count, delivery_of(name, span_of(text)));
    text_free(text);
}

static void print_list(const char *title, Strings lines)
{
    if (lines.count) print("%s\n", title);
    for (size_t i = 0; i < lines.count; i++) print("  %s\n", escaped(lines.items[i]));
}

static void print_summary(const Grading *grading, const Decisions *decisions)
{
    const Class class = grading->class;
    size_t students = 0, unmarked = 0;
    for (size_t i = 0; i < class.count; i++) {
        double total;
        if (class.items[i].doubt) continue;
        students++;
        unmarked += !total_of(&grading->assignment, &class.items[i], &total);
    }
    if (grading->has_foreign_names)
        fprintf(stderr, "%s\n",
                _("Some names are not UTF-8: give their encoding, such as --encoding gbk"));
    print_list(_("These answers were not used:"), unused_answers(decisions));
    const size_t questions = decisions->asked.count;
    if (questions)
        print(n_("%zu question for you is in %s\n", "%zu questions for you are in %s\n", questions),
              questions, escaped(decisions->path));
    const char *summary = format(
        n_("Graded %zu student (%zu judged now)", "Graded %zu students (%zu judged now)", students),
        students, grading->judged);
    if (unmarked)
        summary = join_two(summary, _("; "),
                           format(n_("%zu has no mark", "%zu have no mark", unmarked), unmarked));
    print(_("%s: see %s/index.html\n"), summary, escaped(grading->assignment.out));
}

static Strings loose_headers(Submissions all)
{
    Strings names = {0};
    for (const Submission *one = all.items; one < all.items + all.count; one++)
        if (one->work.count == 1 && one->work.items[0]->is_header)
            strings_add(&names, one->work.items[0]->name);
    return names;
}

int grade_class(const Assignment *assignment)
{
    const Roster roster =
        assignment->roster ? read_roster(assignment->roster, assignment->encoding) : (Roster){0};
    const Submissions submissions = find_submissions(assignment, &roster);
    make_folders(own_path(assignment, ""));
    lock_folder(own_path(assignment, "")); /* until the judge ends */
    Decisions decisions = read_decisions(assignment);
    unpack_submissions(assignment, submissions);
    Grading grading = {.assignment = *assignment,
                       .class = form_class(submissions, &roster, &decisions)};
    grading.assignment.loose_headers = loose_headers(submissions);
    grading.assignment.is_one_work = submissions.count == 1;
    const Class class = grading.class;
    Out out = open_out(assignment, class, roster.site != NO_COURSE_SITE);
    apply_decisions(&decisions, assignment, class, out.signatures);

    judge_everyone(&grading);

    Text text = {0};
    ask_questions(&decisions, assignment, class);
    add_page(&text, assignment, class, &decisions);
    add_report(&grading, "index.html", &text);
    add_csv(&text, assignment, class);
    add_report(&grading, "grades.csv", &text);
    const char *const upload_note =
        roster.site != NO_COURSE_SITE ? add_upload(&text, assignment, &roster, class) : NULL;
    if (roster.site != NO_COURSE_SITE) add_report(&grading, "upload.csv", &text);
    const Strings changes = changed_marks(assignment, &out, class);
    write_decisions(&decisions, assignment);
    publish(assignment, &out, class, grading.reports, grading.report_count);
    if (!grading.faults) drop_other_results(assignment, grading.used);

    print_list(_("Marks that have changed:"), changes);
    if (upload_note) print("%s\n", upload_note);
    print_summary(&grading, &decisions);
    if (grading.faults)
        fault(_("some submissions were not judged, and have no score; the reasons are above"));
    return EXIT_ACCEPTED;
}
