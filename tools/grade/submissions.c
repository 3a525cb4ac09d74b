/* Puts together the hand-ins whose names show that they are one person's. */
#include "intake.h"

#include <string.h>

const char *stem_of(const HandIn *item)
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

bool is_named_for_problem(const char *path)
{
    return problem_exists(in_small_letters(without_extension(base_name(path))));
}

bool may_hold_program(const char *path)
{
    return is_folder(path) || is_archive(path) || language_of(without_txt(path));
}

/* Whether it has a name that two people of the roster share, and no number to tell them apart. */
static bool fits_namesakes(Clues keys, const char *stem)
{
    const Clues clues = find_clues(keys, stem);
    bool is_shared = false;
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++) {
        if (clue->kind == LONG_NUMBER) return false;
        is_shared |= clue->kind == WHOLE_NAME && clue->person != clues.items->person;
    }
    return is_shared;
}

/* li(1).c goes with li.c, and with several problems li_maze.c goes with li_temple.c. */
static const char *common_stem(const Assignment *assignment, Clues keys, Strings stems,
                               const char *stem)
{
    const char *const original = without_copy_numbers(stem);
    if (keys.count && fits_namesakes(keys, original)) return stem;
    if (strings_have(stems, original)) stem = original;
    for (size_t i = 0; assignment->count > 1 && i < assignment->count; i++)
        stem = without_problem_name(stem, assignment->problems[i]->name);
    return stem;
}

/* li.c and li.py may be by two people called Li. */
static bool has_twin(HandIns all, Strings stems, size_t index)
{
    if (all.items[index].folder) return false;
    for (size_t i = 0; i < all.count; i++)
        if (i != index && *stems.items[i] == *stems.items[index] &&
            equal(stems.items[i], stems.items[index]) && may_hold_program(all.items[i].path) &&
            may_hold_program(all.items[index].path))
            return true;
    return false;
}

/* A folder's name ends in a slash, so that no spreadsheet takes it for a number. */
static const char *work_name(const HandIn *item)
{
    return format("%s%s", join_two(item->folder ? item->folder : "", "/", item->name),
                  file_info(item->path).kind == FOLDER ? "/" : "");
}

static void add_hand_in(Submissions *all, Submission newcomer, HandIn item)
{
    size_t at = 0;
    while (at < all->count && !equal(all->items[at].key, newcomer.key)) at++;
    if (at == all->count) APPEND(all->items, all->count, newcomer);
    Submission *const submission = &all->items[at];
    if (!submission->name) submission->name = work_name(&item);
    submission->site.late |= item.site.late;
    APPEND(submission->items, submission->count, item);
}

static Strings names_of(const Submission *submission)
{
    Strings names = strings_of(submission->label, submission->key, NULL);
    for (const HandIn *item = submission->items; item < submission->items + submission->count;
         item++)
        strings_add_all(&names, strings_of(item->name, stem_of(item), work_name(item), NULL));
    for (size_t i = 0; i < names.count; i++) names.items[i] = tidy_cell(escaped(names.items[i]));
    return names;
}

Submissions find_submissions(const Assignment *assignment, const Roster *roster)
{
    const Clues keys = roster_keys(roster);
    const HandIns all = open_homework(assignment, keys);
    read_site_names(all, roster);
    Strings stems = {0};
    for (size_t i = 0; i < all.count; i++) strings_add(&stems, stem_of(&all.items[i]));
    Submissions found = {0};
    for (size_t i = 0; i < all.count; i++) {
        const SiteName site = all.items[i].site;
        Submission newcomer = {.site = site};
        if (site.site == NO_COURSE_SITE) {
            newcomer.stem = common_stem(assignment, keys, stems, stems.items[i]);
            newcomer.key = has_twin(all, stems, i) ? all.items[i].name : newcomer.stem;
            newcomer.label = newcomer.stem;
        } else {
            newcomer.stem = newcomer.key = join_two(site.who, "_", site.id);
            newcomer.label = *site.who ? site.who : site.id;
        }
        add_hand_in(&found, newcomer, all.items[i]);
    }
    for (Submission *one = found.items; one < found.items + found.count; one++) {
        const char *const label = one->label;
        for (Submission *other = one + 1; other < found.items + found.count; other++) {
            if (!equal(label, other->label)) continue;
            one->label = one->key;
            other->label = other->key;
        }
        one->names = names_of(one);
    }
    return found;
}
