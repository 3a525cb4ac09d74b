/* The folder of reports. It serves one class, so that no marks are lost by grading another into it.
 * In .gridjudge/, `subject` has the problems and the homework's path, `class` the students, and
 * `written` is the ledger. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

/* A student of the run before. */
typedef struct {
    const char *key, *stem, *feedback;
    const char *signature; /* of the work; "" for an absentee, and NULL if it is not known */
} Earlier;

typedef struct {
    Earlier *items;
    size_t count;
} EarlierClass;

static const char *own_path(const Assignment *assignment, const char *name)
{
    return format("%s/.gridjudge/%s", assignment->out, name);
}

const char *feedback_name(const Student *student, const char *extension)
{
    return format("feedback/%s.%s", student->feedback, extension);
}

/* A name that any file system takes. */
static const char *portable_name(const char *stem)
{
    enum { MOST_BYTES = 200 };
    Text name = {0};
    text_escape(&name, span(stem), MOST_BYTES);
    for (size_t at = 0; at < name.size; at++)
        if (strchr("\\/:*?\"<>|", name.bytes[at]) || (at == 0 && name.bytes[at] == '.'))
            name.bytes[at] = '_';
    return text_string(&name);
}

/* The code that was handed in, and the sizes of archives. */
static const char *signature_of(const Student *student)
{
    enum { BYTES_READ = 1 << 16 };
    Work work = {0};
    Text all = {0};
    for (size_t i = 0; i < student->count; i++) work_add(&work, student->items[i].path, "");
    for (size_t i = 0; i < work.count; i++) {
        WorkFile *const file = work.items[i];
        if (is_archive(file->name)) pack_number(&all, file_info(file->path).bytes);
        Text code = file->language ? text_read(file->path, BYTES_READ) : (Text){0};
        if (file->language) pack_string(&all, digest_of(span_of(&code)));
        text_free(&code);
        free(file);
    }
    const char *const signature = student->count ? digest_of(span_of(&all)) : "";
    free(work.items);
    text_free(&all);
    return signature;
}

/* If there is no list, as in version 1, the names of the feedback stand in for it. */
static EarlierClass earlier_class(const Assignment *assignment, const Ledger *ledger)
{
    EarlierClass class = {0};
    Text stored = read_stored_file(own_path(assignment, "class"));
    Span packed = span_of(&stored);
    const bool listed = unseal(&packed);
    while (listed && packed.size) {
        const Strings row = unpack_strings(&packed);
        APPEND(class.items, class.count,
               ((Earlier){row.items[0], row.items[1], row.items[2], row.items[3]}));
    }
    text_free(&stored);
    const Strings names = listed ? (Strings){0} : ledger_names(ledger);
    for (size_t i = 0; i < names.count; i++) {
        const char *const name = names.items[i], *const stem = without_extension(base_name(name));
        if (ends_with(name, ".txt") && is_file(format("%s/%s", assignment->out, name)))
            APPEND(class.items, class.count, ((Earlier){"", stem, stem, NULL}));
    }
    return class;
}

/* Version 1 named feedback after each file or folder, even those of a course site. */
static bool was_called(const Student *student, const Earlier *earlier)
{
    if (earlier->signature)
        return *student->stem == *earlier->stem && equal(student->stem, earlier->stem);
    for (size_t i = 0; i < student->count; i++) {
        const char *const name = portable_name(base_name(student->items[i].path));
        if (equal(name, earlier->stem) || equal(without_extension(name), earlier->stem))
            return true;
    }
    return equal(portable_name(student->stem), earlier->stem);
}

/* In the same place, a class may lose students or gain some, but is not mostly replaced. In another
 * place it has lost nobody, and at least half of it has handed in what it did before. */
static bool is_same_class(EarlierClass earlier, Class class, Strings signatures, bool moved)
{
    size_t before = 0, present = 0, unchanged = 0, now = 0;
    for (size_t k = 0; k < class.count; k++) now += class.items[k].count > 0;
    for (const Earlier *student = earlier.items; student < earlier.items + earlier.count;
         student++) {
        if (student->signature && !*student->signature) continue;
        bool found = false, same = false;
        for (size_t k = 0; k < class.count && !same; k++) {
            if (!class.items[k].count || !was_called(&class.items[k], student)) continue;
            found = true;
            same = !student->signature || equal(student->signature, signatures.items[k]);
        }
        before++, present += found, unchanged += same;
    }
    return moved ? present == before && 2 * unchanged >= before
                 : 2 * present >= before || present >= now;
}

static void check_subject(const Assignment *assignment, EarlierClass earlier, Class class,
                          Strings signatures)
{
    const char *const path = own_path(assignment, "subject");
    const char *const homework = real_path(assignment->homework);
    Text subject = is_file(path) ? text_read(path, (size_t)-1) : (Text){0};
    Span rest = span_of(&subject), problems = span("");
    span_split(&rest, '\n', &problems);
    const char *const before = rest.size ? string_of((Span){rest.bytes, rest.size - 1}) : homework;
    const bool moved = !equal(before, homework);
    bool fits = !(moved && is_folder(before) && is_folder(homework)) &&
                is_same_class(earlier, class, signatures, moved);
    for (Span names = problems, name; span_split(&names, ',', &name);)
        fits &= is_assigned(assignment, string_of(name));
    if (!fits && earlier.count)
        fault(_("%s holds the marks for %s in %s, which would be lost: choose another --out"),
              assignment->out, string_of(problems), before);
    text_free(&subject);
}

static bool is_name_taken(Class class, const char *name)
{
    const Span wanted = span(name);
    for (size_t i = 0; i < class.count; i++) {
        const char *const other = class.items[i].feedback;
        if (other && (*other | ' ') == (*name | ' ') && equal_in_any_case(span(other), wanted))
            return true;
    }
    return false;
}

/* Those who had a name keep it, and a newcomer whose name is taken gets a checksum after it. */
static void name_feedback(Class class, EarlierClass earlier)
{
    for (Student *student = class.items; student < class.items + class.count; student++)
        for (size_t k = 0; k < earlier.count && !student->feedback; k++)
            if (equal(earlier.items[k].key, student->key))
                student->feedback = earlier.items[k].feedback;
    for (Student *student = class.items; student < class.items + class.count; student++) {
        if (student->feedback) continue;
        const char *name = portable_name(student->stem);
        while (is_name_taken(class, name))
            name = format("%s-%.6s", name, digest_of(span(student->key)));
        student->feedback = name;
    }
}

static const char *advice_for_out(void)
{
    return _("rename it, or choose another --out");
}

Out open_out(const Assignment *assignment, Class class)
{
    make_folders(own_path(assignment, ""));
    lock_folder(own_path(assignment, "")); /* until the judge ends */
    Out out = {ledger_open(assignment->out, own_path(assignment, "written")), {0}};
    const EarlierClass earlier = earlier_class(assignment, &out.ledger);
    Strings signatures = {0}, files = strings_of("grades.csv", "index.html", NULL);
    for (size_t i = 0; i < class.count; i++)
        strings_add(&signatures, signature_of(&class.items[i]));
    check_subject(assignment, earlier, class, signatures);
    name_feedback(class, earlier);
    for (size_t i = 0; i < class.count; i++) {
        const Student *const student = &class.items[i];
        pack_strings(&out.class_list, strings_of(student->key, student->stem, student->feedback,
                                                 signatures.items[i], NULL));
        strings_add(&files, feedback_name(student, "txt"));
        strings_add(&files, feedback_name(student, "html"));
    }
    seal(&out.class_list);
    ledger_protect(&out.ledger, files, advice_for_out());
    make_folders(format("%s/feedback", assignment->out));
    free(earlier.items);
    return out;
}

void publish(const Assignment *assignment, Out *out, const Delivery *files, size_t count)
{
    Strings current = {0}, all = ledger_names(&out->ledger);
    ledger_deliver(&out->ledger, files, count, advice_for_out());
    write_file(own_path(assignment, "class"), span_of(&out->class_list));
    write_file(own_path(assignment, "subject"),
               span(format("%s\n%s\n", problem_list(assignment), real_path(assignment->homework))));
    for (size_t i = 0; i < count; i++) strings_add(&current, files[i].name);
    for (size_t i = 0; i < all.count; i++)
        if (starts_with(all.items[i], "feedback/") &&
            !strchr(all.items[i] + strlen("feedback/"), '/') &&
            !strings_have(current, all.items[i]))
            ledger_withdraw(&out->ledger, all.items[i]);
}
