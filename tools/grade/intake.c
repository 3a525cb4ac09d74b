/* Sorts what was handed in by student, and opens one student's part of it. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_ARCHIVES = 4, MOST_ARCHIVES = 50 };

/* A name may fit Canvas's form by chance: lab_1_2023001_li.c, or li_2024_10_15.c. Then the "user"
 * is the same for several people. */
static bool is_canvas_download(const SiteName *names, size_t count)
{
    Strings files = {0};
    const SiteName *first = NULL;
    bool one_user = true, long_uploads = true;
    for (const SiteName *name = names; name < names + count; name++) {
        if (!name->is_canvas) continue;
        if (!first) first = name;
        strings_add(&files, name->file);
        one_user &= equal(name->number, first->number);
        long_uploads &= name->upload == 0 || name->upload >= 100;
        if (equal(name->number, first->number) && !equal(name->name, first->name)) return false;
    }
    if (one_user && files.count > 1 && !are_file_names(files)) return false;
    return long_uploads || 2 * files.count > count;
}

static const char *stem_of(const HandIn *item)
{
    if (file_info(item->path).kind == FOLDER) return item->name;
    const char *const stem = without_extension(without_txt(item->name));
    return is_archive(item->name) && equal(extension_of(stem), "tar") ? without_extension(stem)
                                                                      : stem;
}

/* li_maze and maze-li give li. */
static const char *without_problem_name(const char *stem, const char *problem)
{
    static const char JOINTS[] = " _-.+";
    const Span word = find_problem_name(stem, problem);
    if (!word.bytes) return stem;
    size_t before = (size_t)(word.bytes - stem);
    const char *const after = word.bytes + word.size + strspn(word.bytes + word.size, JOINTS);
    while (!*after && before && strchr(JOINTS, stem[before - 1])) before--;
    return before || *after ? format("%.*s%s", (int)before, stem, after) : stem;
}

/* Whose a file is: li(1).c goes with li.c, and with several problems li_maze.c with li_temple.c. */
static const char *owner_of(const Assignment *assignment, Strings stems, const char *stem)
{
    Span original = span(stem);
    if (take_version(&original) && !strchr("-_", stem[original.size]) &&
        strings_have(stems, string_of(original)))
        stem = string_of(original);
    for (size_t i = 0; assignment->count > 1 && i < assignment->count; i++)
        stem = without_problem_name(stem, assignment->problems[i]->name);
    return stem;
}

static Student *student_with_key(Class *class, Student newcomer)
{
    for (size_t i = class->count; i-- > 0;)
        if (equal(class->items[i].key, newcomer.key)) return &class->items[i];
    APPEND(class->items, class->count, newcomer);
    return &class->items[class->count - 1];
}

static void add_from_site(Class *class, HandIn item, SiteName site)
{
    const char *const key = join_two(site.name, "_", site.number);
    const Student newcomer = {.label = *site.name ? site.name : key,
                              .key = key,
                              .stem = key,
                              .id = site.number,
                              .name = site.name};
    Student *const student = student_with_key(class, newcomer);
    student->late |= site.late;
    item.name = site.file;
    item.upload = site.upload;
    APPEND(student->items, student->count, item);
}

/* A label that is not unique is replaced by the key. */
static void separate_labels(Class class)
{
    Strings labels = {0};
    for (size_t i = 0; i < class.count; i++) strings_add(&labels, class.items[i].label);
    for (size_t i = 0; i < class.count; i++)
        for (size_t k = 0; k < i; k++)
            if (*labels.items[i] == *labels.items[k] && equal(labels.items[i], labels.items[k]))
                class.items[i].label = class.items[i].key,
                class.items[k].label = class.items[k].key;
}

Class find_students(const Assignment *assignment)
{
    const HandIns all = open_homework(assignment);
    SiteName *const sites = allocate(all.count, sizeof *sites);
    Strings stems = {0}, owners = {0}, shared = {0};
    for (size_t i = 0; i < all.count; i++) {
        sites[i] = read_site_name(all.items[i].name);
        strings_add(&stems, stem_of(&all.items[i]));
    }
    for (size_t i = 0; i < all.count; i++) {
        strings_add(&owners, owner_of(assignment, stems, stems.items[i]));
        if (all.items[i].folder || !equal(owners.items[i], stems.items[i]))
            strings_add(&shared, owners.items[i]);
    }
    const bool from_canvas = is_canvas_download(sites, all.count);
    Class class = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (sites[i].name && (from_canvas || !sites[i].is_canvas)) {
            add_from_site(&class, all.items[i], sites[i]);
            continue;
        }
        const char *const owner = owners.items[i];
        const char *const key = strings_have(shared, owner) ? owner : all.items[i].name;
        Student *const student = student_with_key(
            &class, (Student){.label = owner, .key = key, .stem = owner, .id = "", .name = ""});
        APPEND(student->items, student->count, all.items[i]);
    }
    free(sites);
    separate_labels(class);
    return class;
}

typedef struct {
    Work work;
    const char *encoding, *folder;
    UnpackedSize size;
    size_t archives;
} Unpacking;

static void add_unpacked(Unpacking *unpacking, const char *path, const char *name, int depth);

static const char *unpack_inside(Unpacking *unpacking, const char *path, const char *name,
                                 int depth)
{
    if (depth == MOST_NESTED_ARCHIVES)
        return format(_("archives are nested more than %d deep"), MOST_NESTED_ARCHIVES);
    if (++unpacking->archives > MOST_ARCHIVES)
        return format(_("there are more than %d archives"), MOST_ARCHIVES);
    const Archive archive = archive_open(path, unpacking->encoding);
    const char *trouble = archive.trouble;
    for (size_t i = 0; i < archive.count && !trouble; i++) {
        trouble = add_unpacked_size(&unpacking->size, &archive.members[i]);
        if (archive.members[i].kind == LINK) unpacking->work.link = archive.members[i].name;
    }
    const char *const folder = format("%s/%zu", unpacking->folder, unpacking->archives);
    const Strings failures =
        trouble ? (Strings){0} : archive_unpack(&archive, folder, (Strings){0}, unpacking->size);
    free(archive.members);
    if (failures.count) trouble = failures.items[0];
    if (trouble) return format(_("cannot unpack %s: %s"), *name ? name : base_name(path), trouble);
    add_unpacked(unpacking, folder, name, depth + 1);
    return unpacking->work.trouble;
}

static void add_unpacked(Unpacking *unpacking, const char *path, const char *name, int depth)
{
    Work *const work = &unpacking->work;
    const size_t first = work->count;
    work_add(work, path, name);
    for (size_t i = first, end = work->count; i < end && !work->trouble; i++) {
        const WorkFile *const file = work->items[i];
        const bool is_everything = !*name && file->path == path;
        if (is_archive(file->name))
            work->trouble =
                unpack_inside(unpacking, file->path, is_everything ? "" : file->name, depth);
    }
}

/* Gives the name in UTF-8, and the code too where that matters: its text has to equal the answers,
 * or it is Java, whose other bytes would be blanked. */
static void decode_file(const Assignment *assignment, WorkFile *file, const char *copy)
{
    enum { MOST_BYTES = 2 << 20 };
    const Syntax syntax = file->language->syntax;
    file->name = decoded_name(file->name, assignment->encoding);
    Text bytes = text_read(file->path, MOST_BYTES);
    const Span code = span_of(&bytes);
    const bool matters =
        (syntax == JAVA_SYNTAX || assignment->answers_need_utf8) && is_foreign_code(code, syntax);
    const char *const decoded =
        matters && strlen(code.bytes) == code.size ? as_utf8(code, assignment->encoding) : NULL;
    if (decoded) {
        make_folders(folder_of(copy));
        write_new_file(file->path = copy, span(decoded), copy);
    }
    text_free(&bytes);
}

Work open_work(const Assignment *assignment, const Student *student, const char *folder)
{
    Unpacking unpacking = {.encoding = assignment->encoding, .folder = folder};
    Work *const work = &unpacking.work;
    for (const HandIn *item = student->items;
         item < student->items + student->count && !work->trouble; item++) {
        /* A folder or an archive that is just the student's name says nothing about its files. */
        const bool is_whole = student->count == 1 && equal(stem_of(item), student->stem) &&
                              (is_archive(item->name) || is_folder(item->path));
        const size_t first = work->count;
        work->trouble = item->trouble;
        const char *name = is_whole ? "" : item->name;
        if (item->folder) name = join_two(item->folder, "/", item->name);
        if (!item->trouble) add_unpacked(&unpacking, item->path, name, 0);
        for (size_t i = first; i < work->count; i++) work->items[i]->upload = item->upload;
    }
    for (size_t i = 0; assignment->encoding && i < work->count; i++)
        if (work->items[i]->language)
            decode_file(assignment, work->items[i], format("%s/decoded-%zu", folder, i));
    return *work;
}
