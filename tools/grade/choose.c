/* Decides which of a student's programs answers a problem: by its name, or else by the sample. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

typedef enum { NOT_NAMED, NAME_WITHOUT_MAIN, FOLDER_NAME, IN_FILE_NAME, WHOLE_FILE_NAME } Strength;

typedef struct {
    const char *problem; /* NULL for NOT_NAMED */
    Strength strength;
} Naming;

/* A problem of the assignment comes before others, and maze-hard before maze. Two names say
 * nothing. */
static const char *problem_named_in(const Assignment *assignment, Strings known, const char *name)
{
    const char *best = NULL;
    for (int assigned = 1; assigned >= 0 && !best; assigned--) {
        for (size_t i = 0; i < known.count; i++) {
            const char *const problem = known.items[i];
            if (is_assigned(assignment, problem) != assigned ||
                !find_problem_name(name, problem).bytes)
                continue;
            if (best && !strstr(problem, best) && !strstr(best, problem)) return NULL;
            if (!best || strlen(problem) > strlen(best)) best = problem;
        }
    }
    return best;
}

/* The file's own name decides, or else that of the nearest folder or archive that has one. A name
 * such as test_maze.c decides nothing. */
static Naming naming_of(const Assignment *assignment, Strings known, const WorkFile *file)
{
    const char *const stem = without_extension(base_name(file->plain));
    Naming naming = {problem_named_in(assignment, known, stem), IN_FILE_NAME};
    if (naming.problem && strlen(naming.problem) == strlen(stem)) naming.strength = WHOLE_FILE_NAME;
    if (naming.strength == IN_FILE_NAME && find_problem_name(stem, "test").bytes)
        return (Naming){NULL, NOT_NAMED};
    if (naming.problem && !file->outline->is_program) naming.strength = NAME_WITHOUT_MAIN;
    for (const char *path = file->name;
         !naming.problem && file->outline->is_program && strchr(path, '/');) {
        path = folder_of(path);
        naming = (Naming){problem_named_in(assignment, known, base_name(path)), FOLDER_NAME};
    }
    return naming.problem ? naming : (Naming){NULL, NOT_NAMED};
}

static bool is_resubmission(const WorkFile *later, const WorkFile *earlier)
{
    return is_later(later, earlier) && equal_in_any_case(span(without_extension(later->plain)),
                                                         span(without_extension(earlier->plain)));
}

/* As ann/main.c and bob/main.c are, but not lab/main.c and lab.zip/main.c. */
static bool are_side_by_side(const WorkFile *a, const WorkFile *b)
{
    const char *const first = folder_of(a->name), *const second = folder_of(b->name);
    return strchr(a->name, '/') && strchr(b->name, '/') &&
           equal(folder_of(first), folder_of(second)) &&
           !equal(without_extension(first), without_extension(second));
}

static bool have_same_name(const WorkFile *a, const WorkFile *b)
{
    return equal(base_name(a->name), base_name(b->name));
}

static bool is_duplicate(const Candidate *a, const Candidate *b)
{
    return have_same_name(a->file, b->file) && !are_side_by_side(a->file, b->file) &&
           equal(source_key(&a->source), source_key(&b->source));
}

static const char *several_could_answer(Candidates candidates, const char *problem)
{
    return format(_("several programs could be the answer (%s): keep only one, or put %s in the "
                    "name of only one"),
                  candidate_names(candidates), problem);
}

/* Of the shortlist, leaves out earlier versions and duplicates, and chooses if one remains. */
static Choice choose_among(const Builds *builds, const bool *shortlist, const char *problem)
{
    const Candidate *const all = builds->candidates.items;
    Candidates left = {0};
    Choice choice = {0};
    for (size_t i = 0; i < builds->candidates.count; i++) {
        bool stays = shortlist[i];
        for (size_t k = 0; stays && k < builds->candidates.count; k++)
            stays = !shortlist[k] || !is_resubmission(all[k].file, all[i].file);
        for (size_t k = 0; stays && k < left.count; k++)
            stays = !is_duplicate(&left.items[k], &all[i]);
        if (!stays) continue;
        APPEND(left.items, left.count, all[i]);
        choice.candidate = &all[i];
    }
    if (left.count > 1) choice = (Choice){.reason = several_could_answer(left, problem)};
    free(left.items);
    return choice;
}

typedef struct {
    Builds *builds;
    size_t problem;
    const char *name;
    Naming *namings; /* these two have one a candidate */
    bool *shortlist;
    bool is_only_program; /* there is one problem, and one program whose name says nothing */
} Selection;

static size_t shortlist_by_name(Selection *selection, Strength strength)
{
    size_t listed = 0;
    for (size_t i = 0; i < selection->builds->candidates.count; i++)
        listed += selection->shortlist[i] = selection->namings[i].strength == strength &&
                                            equal(selection->namings[i].problem, selection->name);
    return listed;
}

/* Whether it is a program that no name gives to another problem of the assignment. */
static bool is_available(const Selection *selection, size_t index)
{
    const char *const named = selection->namings[index].problem;
    return selection->builds->candidates.items[index].file->outline->is_program &&
           (!is_assigned(selection->builds->assignment, named) || equal(named, selection->name));
}

/* Whether a program that fails the sample still competes with one that passes: as its later
 * version, or as what may be another student's attempt. lab-1 and lab-2 may be two exercises, but
 * lab and lab-2, or lab(1) and lab(2), are one. */
static bool still_competes(Selection *selection, const Candidate *fails, const Candidate *passes)
{
    const WorkFile *const a = fails->file, *const b = passes->file;
    const bool competes = is_resubmission(a, b)
                              ? !b->version || strchr(a->name, ')')
                              : have_same_name(a, b) && are_side_by_side(a, b) &&
                                    looks_like_answer(selection->builds, fails, selection->problem);
    return competes && !other_problem_of(selection->builds, fails, selection->problem);
}

static size_t shortlist_by_sample(Selection *selection, bool only_shortlist)
{
    Builds *const builds = selection->builds;
    const Candidate *const all = builds->candidates.items;
    const size_t count = builds->candidates.count;
    bool *const passed = allocate(count, sizeof *passed);
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        listed += passed[i] =
            (only_shortlist ? selection->shortlist[i] : is_available(selection, i)) &&
            passes_sample(builds, &all[i], selection->problem);
    for (size_t i = 0; listed && i < count; i++) {
        selection->shortlist[i] = passed[i];
        for (size_t k = 0; k < count && !selection->shortlist[i]; k++)
            selection->shortlist[i] = passed[k] && still_competes(selection, &all[i], &all[k]);
    }
    free(passed);
    return listed;
}

/* What is left: programs with no name and no sample, or else files that have no main(). */
static size_t shortlist_the_rest(Selection *selection)
{
    Builds *const builds = selection->builds;
    const Candidate *const all = builds->candidates.items;
    size_t listed = 0;
    for (size_t i = 0; i < builds->candidates.count; i++)
        listed += selection->shortlist[i] =
            !selection->namings[i].problem &&
            all[i].file->outline->is_program == all[0].file->outline->is_program &&
            (selection->is_only_program || !other_problem_of(builds, &all[i], selection->problem));
    return listed;
}

static Choice decide(Selection *selection)
{
    Builds *const builds = selection->builds;
    if (shortlist_by_name(selection, WHOLE_FILE_NAME) || shortlist_by_name(selection, IN_FILE_NAME))
        return choose_among(builds, selection->shortlist, selection->name);
    const size_t in_folder = shortlist_by_name(selection, FOLDER_NAME);
    if (in_folder > 1) shortlist_by_sample(selection, true);
    if (in_folder || (!selection->is_only_program && shortlist_by_sample(selection, false)) ||
        shortlist_by_name(selection, NAME_WITHOUT_MAIN))
        return choose_among(builds, selection->shortlist, selection->name);
    if (!shortlist_the_rest(selection))
        return (Choice){.reason = format(_("no program was found for %s; there is only %s"),
                                         selection->name, candidate_names(builds->candidates))};
    Choice choice = choose_among(builds, selection->shortlist, selection->name);
    choice.is_guess = builds->assignment->count > 1;
    return choice;
}

Choice choose_program(Builds *builds, size_t problem)
{
    const Candidates candidates = builds->candidates;
    const Strings known = problem_names();
    Selection selection = {builds,
                           problem,
                           builds->assignment->problems[problem]->name,
                           allocate(candidates.count, sizeof(Naming)),
                           allocate(candidates.count, sizeof(bool)),
                           false};
    for (size_t i = 0; i < candidates.count; i++)
        selection.namings[i] = naming_of(builds->assignment, known, candidates.items[i].file);
    selection.is_only_program =
        builds->assignment->count == 1 && candidates.count == 1 && !selection.namings[0].problem;
    const Choice choice = decide(&selection);
    free(selection.namings);
    free(selection.shortlist);
    return choice;
}

static size_t depth_of(const WorkFile *file)
{
    size_t depth = 0;
    for (const char *at = file->name; *at; at++) depth += *at == '/';
    return depth;
}

/* maze_final.c may be meant to replace maze.c, and main.c to replace old/maze.c. */
const char *doubt_about_choice(Builds *builds, const Candidate *chosen, size_t problem)
{
    const Candidates all = builds->candidates;
    const Strings known = problem_names();
    const char *const name = builds->assignment->problems[problem]->name;
    for (const Candidate *other = all.items; other < all.items + all.count; other++) {
        if (other == chosen || is_resubmission(chosen->file, other->file) ||
            is_duplicate(chosen, other))
            continue;
        const char *const named = naming_of(builds->assignment, known, other->file).problem;
        const bool lies_above = depth_of(other->file) < depth_of(chosen->file);
        if ((named ? equal(named, name) : lies_above) && passes_sample(builds, other, problem))
            return several_could_answer((Candidates){(Candidate[]){*chosen, *other}, 2}, name);
    }
    return NULL;
}
