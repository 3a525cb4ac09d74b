/* Lists the files of each submission. A worker unpacks its archives, and keeps only the code. */
#include "intake.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_ARCHIVES = 4, MOST_ARCHIVES = 50 };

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
    /* bsdtar speaks only English. */
    if ((failures.count || archive.trouble) && !equal(messages_language(), "en"))
        trouble = _("it is damaged or encrypted, or has a path that leads out of it");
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

/* A file, with what it shares with its other versions. */
typedef struct {
    WorkFile *file;
    const char *original;
    long long upload;
} Version;

/* "-2" may number an exercise, so it is a version only after the name of a problem. Canvas adds it
 * to any name that the student has used before. */
static Version version_of(WorkFile *file, SiteName site)
{
    const char *const name = without_copy_numbers(file->plain);
    const char *const first = without_version(name);
    const bool is_version = is_named_for_problem(first);
    file->plain = is_version || (site.site == CANVAS && !strchr(name, '/')) ? first : name;
    file->attempt = copy_number(file->name) + (is_version ? version_number(name) : 0);
    if (site.site == BLACKBOARD) file->attempt += 100 * site.upload; /* it times each attempt */
    return (Version){file, in_small_letters(is_version ? first : name), site.upload};
}

/* A site knows which upload is later. A name only suggests it, so each such program is judged. */
static bool is_replaced(Version one, const Version *all, size_t count)
{
    for (const Version *other = all; other < all + count; other++) {
        if (!equal(other->original, one.original) || other->upload < one.upload) continue;
        if (other->upload > one.upload) return true;
        if (other->file->attempt > one.file->attempt && !summary_of(one.file)->is_program)
            return true;
    }
    return false;
}

typedef struct {
    const Assignment *assignment;
    Submissions all;
    bool answers_need_utf8; /* known only if there is an encoding */
} Inventory;

/* Keeps a copy that outlasts the archive. It is in UTF-8 where that matters: the program's text has
 * to equal the answers, or it is Java, whose other bytes would be blanked. */
static void keep_code(const Inventory *inventory, WorkFile *file, bool is_unpacked, Text *digests)
{
    const Syntax syntax = file->language->syntax;
    const char *const encoding = inventory->assignment->encoding;
    Text bytes = text_read(file->path, MOST_SOURCE_BYTES);
    const Span code = span_of(&bytes);
    pack_string(digests, digest_of(code));
    const bool matters = encoding && (syntax == JAVA_SYNTAX || inventory->answers_need_utf8) &&
                         strlen(code.bytes) == code.size && is_foreign_code(code, syntax);
    const char *const decoded = matters ? as_utf8(code, encoding) : NULL;
    if (decoded || is_unpacked) file->path = delivery_of("", decoded ? span(decoded) : code).draft;
    text_free(&bytes);
}

/* A folder or an archive that is just the student's name says nothing about its files. */
static bool is_whole(const Submission *submission)
{
    const HandIn *const item = submission->items;
    return submission->count == 1 && !item->folder && item->site.site == NO_COURSE_SITE &&
           equal(stem_of(item), submission->stem) &&
           (is_archive(item->name) || is_folder(item->path));
}

static void unpack_one(size_t index, void *context, Text *reply)
{
    const Inventory *const inventory = context;
    const Submission *const submission = &inventory->all.items[index];
    Unpacking unpacking = {.encoding = inventory->assignment->encoding, .folder = temporary_path()};
    Work *const work = &unpacking.work;
    Version *versions = NULL;
    size_t count = 0;
    for (size_t i = 0; i < submission->count && !work->trouble; i++) {
        const HandIn item = submission->items[i];
        const char *const name = join_two(item.folder ? item.folder : "", "/", item.site.file);
        work->trouble = item.trouble;
        if (!item.trouble) add_unpacked(&unpacking, item.path, is_whole(submission) ? "" : name, 0);
        while (count < work->count)
            APPEND(versions, count, version_of(work->items[count], item.site));
    }
    Text digests = {0};
    pack_string(reply, work->trouble);
    pack_string(reply, work->link);
    pack_number(reply, unpacking.archives > 0);
    for (size_t i = 0; i < count && !work->trouble; i++) {
        WorkFile *const file = versions[i].file;
        if (file->language)
            keep_code(inventory, file, lies_in(file->path, unpacking.folder), &digests);
        if (file->language && is_replaced(versions[i], versions, count)) continue;
        /* Of other files, a few are enough to show what was handed in. */
        if (!file->language && i > 1 && !is_named_for_problem(file->name)) continue;
        pack_string(reply, decoded_name(file->name, unpacking.encoding));
        pack_string(reply, file->plain);
        pack_string(reply, file->path);
        pack_number(reply, file->attempt);
    }
    pack_string(reply, NULL);
    pack_string(reply, digest_of(span_of(&digests)));
    remove_tree(unpacking.folder);
    free(versions);
}

static bool collect_files(size_t index, void *context, Span reply)
{
    Submission *const submission = &((Inventory *)context)->all.items[index];
    Work *const work = &submission->work;
    submission->folder = is_whole(submission) ? submission->items->name : "";
    work->trouble = unpack_string(&reply);
    work->link = unpack_string(&reply);
    submission->has_archive = unpack_number(&reply);
    for (const char *name; (name = unpack_string(&reply));) {
        WorkFile *const file = work_file(NULL, name);
        file->plain = unpack_string(&reply);
        file->path = unpack_string(&reply);
        file->attempt = unpack_number(&reply);
        APPEND(work->items, work->count, file);
    }
    submission->signature = unpack_string(&reply);
    return true;
}

static void note_fault(size_t index, void *context, const char *fault_message)
{
    Submission *const submission = &((Inventory *)context)->all.items[index];
    submission->work.trouble = fault_message;
    submission->has_fault = true;
    submission->folder = submission->signature = "";
}

void unpack_submissions(const Assignment *assignment, Submissions all)
{
    Inventory inventory = {assignment, all, false};
    for (size_t i = 0; assignment->encoding && i < assignment->count; i++)
        inventory.answers_need_utf8 |= answers_need_utf8(assignment->problems[i]->tests);
    in_parallel((Pool){.count = all.count,
                       .jobs = assignment->jobs,
                       .task = unpack_one,
                       .collect = collect_files,
                       .recover = note_fault,
                       .context = &inventory});
}
