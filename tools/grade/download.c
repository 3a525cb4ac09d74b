/* Opens the homework of a whole class, a folder or an archive, and lists what is at its top. */
#include "intake.h"

#include <stdlib.h>

enum { MOST_DOWNLOAD_GB = 8, MOST_DOWNLOAD_FILES = 200000, MOST_HAND_INS = 10000 };

typedef struct {
    const Assignment *assignment;
    Clues keys;   /* of the roster */
    HandIns lost; /* what could not be unpacked; that costs only its own student */
    HandIns found;
    bool was_packed;
} Download;

static void lose(Download *download, const char *folder, const char *name, const char *trouble)
{
    const HandIn item = {.path = format("%s/%s", folder, name), .trouble = trouble};
    APPEND(download->lost.items, download->lost.count, item);
}

/* Each of bsdtar's failures begins with the name of a member. */
static const char *failed_member(const Archive *archive, const char *failure)
{
    for (size_t i = 0; i < archive->count; i++) {
        const char *const name = archive->members[i].name;
        if (starts_with(relative_to(failure, "."), format("%s:", name)) && *name != '.')
            return name;
    }
    fault(_("cannot unpack %s: %s"), archive->path, failure);
}

static const char *unpack_download(Download *download, Archive archive)
{
    if (archive.trouble) fault(_("cannot unpack %s: %s"), archive.path, archive.trouble);
    const char *const folder = temporary_path();
    Strings left_out = {0};
    UnpackedSize whole = {0, 0};
    for (const Member *member = archive.members; member < archive.members + archive.count;
         member++) {
        const char *const trouble = add_unpacked_size(&(UnpackedSize){0, 0}, member);
        if (trouble || member->kind == LINK) lose(download, folder, member->name, trouble);
        if (trouble)
            strings_add(&left_out, member->name);
        else
            whole = (UnpackedSize){whole.bytes + member->bytes, whole.files + 1};
    }
    if (whole.bytes >> 30 >= MOST_DOWNLOAD_GB || whole.files > MOST_DOWNLOAD_FILES)
        fault(_("%s holds more than %d GB or %d files: unpack it yourself, and grade the folder"),
              download->assignment->homework, MOST_DOWNLOAD_GB, MOST_DOWNLOAD_FILES);
    const Strings failures = archive_unpack(&archive, folder, left_out, whole);
    for (size_t i = 0; i < failures.count; i++)
        lose(download, folder, failed_member(&archive, failures.items[i]),
             format(_("it cannot be unpacked: %s"), failures.items[i]));
    download->was_packed = true;
    return folder;
}

static bool is_teachers(const Assignment *assignment, const char *path)
{
    const char *const real = real_path(path);
    const char *const roster = assignment->roster ? real_path(assignment->roster) : NULL;
    const char *const out = real_path(assignment->out);
    return (real && roster && equal(real, roster)) || (real && out && equal(real, out)) ||
           is_file(format("%s/.gridjudge/written", path));
}

/* With the names of what was lost there. */
static Strings work_in(const Download *download, const char *folder)
{
    Strings all = list_folder(folder), names = {0};
    for (size_t i = 0; i < download->lost.count; i++) {
        const char *const path = download->lost.items[i].path;
        Span rest = span(relative_to(path, folder)), top;
        if (lies_in(path, folder) && span_split(&rest, '/', &top))
            strings_add_once(&all, string_of(top));
    }
    for (size_t i = 0; i < all.count; i++) {
        const char *const name = all.items[i];
        if (!is_leftover(name) && (*name != '.' || language_of(name)) &&
            !is_teachers(download->assignment, format("%s/%s", folder, name)))
            strings_add(&names, name);
    }
    return names;
}

static bool is_readable_folder(const char *path)
{
    return file_info(path).kind == FOLDER && is_readable(path);
}

/* Whether each name could be a person's, and none is a file's, such as main.c, src or maze. */
static bool may_be_people(Strings names)
{
    for (size_t i = 0; i < names.count; i++) {
        const char *const name = without_txt(without_copy_numbers(names.items[i]));
        const bool is_code = !*extension_of(name) || language_of(name);
        const char *const stem = in_small_letters(without_extension(name));
        if (is_code && (is_one_of(stem, "main src 1") || problem_exists(stem))) return false;
    }
    return names.count > 0;
}

/* Whether the folder has a folder a problem, and no other work. */
static bool is_sorted_by_problem(const Download *download, const char *folder)
{
    const Strings names = work_in(download, folder);
    bool found = false;
    for (size_t i = 0; i < names.count; i++) {
        const char *const name = names.items[i], *const path = format("%s/%s", folder, name);
        if (problem_exists(in_small_letters(name)) && is_readable_folder(path) &&
            may_be_people(work_in(download, path)))
            found = true;
        else if (may_hold_program(path))
            return false;
    }
    return found;
}

static bool name_several_people(Clues keys, Strings names)
{
    const Person *first = NULL;
    for (size_t i = 0; keys.count && i < names.count; i++) {
        const Clues clues = find_clues(keys, names.items[i]);
        if (!clues.count || !is_whole_key(clues.items[0])) continue;
        if (first && first != clues.items[0].person) return true;
        first = clues.items[0].person;
    }
    return false;
}

static bool holds_class(const Download *download, const char *folder)
{
    const Strings names = work_in(download, folder);
    for (size_t i = 0; i < names.count; i++)
        if (read_site_name(names.items[i]).site != NO_COURSE_SITE) return true;
    return are_several_students(names) || name_several_people(download->keys, names) ||
           is_sorted_by_problem(download, folder) ||
           (download->was_packed && names.count > 1 && may_be_people(names));
}

/* Packing or unpacking by hand often adds a folder around the class, and Chaoxing an archive. */
static const char *class_folder(Download *download, const char *folder)
{
    const Strings names = work_in(download, folder);
    if (names.count != 1 || holds_class(download, folder)) return folder;
    const char *inner = format("%s/%s", folder, names.items[0]);
    if (file_info(inner).kind == REGULAR_FILE && is_archive(inner)) {
        const Archive archive = archive_open(inner, download->assignment->encoding);
        Strings members = {0};
        for (size_t i = 0; i < archive.count; i++) strings_add(&members, archive.members[i].name);
        if (are_several_students(members)) inner = unpack_download(download, archive);
    }
    if (!is_readable_folder(inner)) return folder;
    inner = class_folder(download, inner);
    return holds_class(download, inner) ? inner : folder;
}

/* `problem` is the name of the folder if it is one problem's, and otherwise NULL. */
static void add_hand_ins(Download *download, const char *folder, const char *problem)
{
    const Assignment *const assignment = download->assignment;
    const Strings names = work_in(download, folder);
    const bool by_problem = !problem && is_sorted_by_problem(download, folder);
    if (names.count > MOST_HAND_INS)
        fault(_("the homework has more than %d submissions"), MOST_HAND_INS);
    for (size_t i = 0; i < names.count; i++) {
        HandIn item = {.path = format("%s/%s", folder, names.items[i]),
                       .name = decoded_name(names.items[i], assignment->encoding),
                       .folder = problem};
        if (download->was_packed && !span_is_utf8(span(item.name)))
            fault(_("the names in %s are not UTF-8: give their encoding, such as --encoding gbk"),
                  assignment->homework);
        for (size_t k = 0; k < download->lost.count && !item.trouble; k++)
            if (lies_in(download->lost.items[k].path, item.path))
                item.trouble = download->lost.items[k].trouble;
        if (by_problem && is_folder(item.path))
            add_hand_ins(download, item.path, names.items[i]);
        else
            APPEND(download->found.items, download->found.count, item);
    }
}

static int by_hand_in_name(const void *a, const void *b)
{
    const HandIn *const first = a, *const second = b;
    const int order = natural_order(first->name, second->name);
    return order ? order : natural_order(first->path, second->path);
}

HandIns open_homework(const Assignment *assignment, Clues keys)
{
    Download download = {.assignment = assignment, .keys = keys};
    const char *folder = assignment->homework;
    if (is_file(folder) && is_archive(folder))
        folder = unpack_download(&download, archive_open(folder, assignment->encoding));
    if (!is_folder(folder)) fault(_("%s is not a folder or an archive"), folder);
    add_hand_ins(&download, class_folder(&download, folder), NULL);
    if (!download.found.count) fault(_("%s holds no submissions"), assignment->homework);
    qsort(download.found.items, download.found.count, sizeof(HandIn), by_hand_in_name);
    return download.found;
}
