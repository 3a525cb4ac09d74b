/* Whose each submission is. Work is credited only on a key that identifies one person, with nothing
 * in its names that points to another:
 *
 *   - the course site's id, where the roster has that site's column;
 *   - a whole student number, user name or name;
 *   - a short number, alone or beside that person's name.
 *
 * Two submissions that disagree are never credited to one person. All else is a question. */
#include "intake.h"

#include <ctype.h>
#include <string.h>

enum { LEAST_PEOPLE = 3 }; /* who must do a thing before it is the way of the class */

typedef enum { UNSUPPORTED, SEAT_ALONE, ONE_KEY, NUMBER_AND_NAME, SITE_ID } Strength;

typedef struct {
    const Submission *submission;
    Clues clues;
    const Person *seat; /* whose short number is all that its name has */
    Owner owner;
    Strength strength;
    const char *rest; /* what else it says of who they are, which another claim must say too */
} Claim;

static bool has_clue(Clues clues, ClueKind kind, const Person *person)
{
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++)
        if (clue->kind == kind && clue->person == person) return true;
    return false;
}

static bool is_number(const char *word)
{
    return isdigit((unsigned char)*word);
}

/* The words that say nothing of who someone is. A teacher may ask everyone to put some in, so those
 * of a quarter of the class are among them. */
static Strings usual_words(const Claim *claims, size_t count, size_t people)
{
    Strings usual = words_of(span("hw homework lab assignment main final 作业 实验")), words = {0};
    strings_add_all(&usual, problem_names());
    const Person *previous = NULL;
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        const Person *named = NULL;
        Strings own = {0};
        for (size_t i = 0; i < claim->clues.count; i++) {
            const Clue clue = claim->clues.items[i];
            if (is_whole_key(clue)) named = clue.person;
            if (!clue.person) strings_add_once(&own, clue.letters);
        }
        if (named && named != previous) strings_add_all(&words, own);
        previous = named;
    }
    strings_sort(&words);
    for (size_t first = 0, end = 0; first < words.count; first = end) {
        while (end < words.count && equal(words.items[end], words.items[first])) end++;
        if (end - first >= LEAST_PEOPLE && 4 * (end - first) >= (count < people ? count : people))
            strings_add(&usual, words.items[first]);
    }
    return usual;
}

static bool lies_in_word(Clue clue, Clues all, Strings words)
{
    for (const Clue *word = all.items; word < all.items + all.count; word++)
        if (!word->person && word->begin <= clue.begin && clue.end <= word->end &&
            strings_have(words, word->letters))
            return true;
    return false;
}

/* A single letter says nothing either, unless it may be an initial of the name beside it. */
static Clues without_words(Clues clues, Strings usual)
{
    Clues kept = {0};
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++) {
        const bool is_letter = !clue->letters[1] && clue->kind != TOUCHING_WORD;
        if (is_whole_key(*clue) || !(is_letter || lies_in_word(*clue, clues, usual)))
            APPEND(kept.items, kept.count, *clue);
    }
    return kept;
}

/* The person whose short number is all that there is, but for these words; or NULL. */
static const Person *seat_alone(Clues clues, Strings allowed)
{
    size_t words = 0;
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++)
        words += !clue->person && !strings_have(allowed, clue->letters);
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++)
        if (clue->kind == SHORT_NUMBER && clue->end - clue->begin == words) return clue->person;
    return NULL;
}

/* Where most of a class adds the problem's name, as in 07_maze, the number is still alone. */
static void find_seats(Claim *claims, size_t count)
{
    const Strings problems = problem_names();
    size_t with_problem = 0;
    for (size_t i = 0; i < count; i++) {
        claims[i].seat = seat_alone(claims[i].clues, (Strings){0});
        with_problem += !claims[i].seat && seat_alone(claims[i].clues, problems);
    }
    if (with_problem < LEAST_PEOPLE || 2 * with_problem <= count) return;
    for (size_t i = 0; i < count; i++) claims[i].seat = seat_alone(claims[i].clues, problems);
}

/* Whether some place has another's key or a part of their name, and not this person's as well. */
static bool points_elsewhere(Clues clues, const Person *person)
{
    for (const Clue *place = clues.items; place < clues.items + clues.count; place++) {
        bool fits = !is_whole_key(*place) && place->kind != PART_OF_NAME;
        for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++)
            fits |=
                clue->person == person && clue->begin == place->begin && clue->end == place->end;
        if (!fits) return true;
    }
    return false;
}

/* A date is a student number too if it differs from this person's only in what would be its day. */
static bool is_like_number_of(const Person *person, const char *digits)
{
    const size_t size = strlen(person->number);
    if (size < LEAST_NUMBER_DIGITS || strlen(digits) > size + 1) return false;
    return is_long_number(digits) ||
           (strlen(digits) == size && strncmp(digits, person->number, size - 2) == 0);
}

/* Whether the words around a name may make it someone's who is not on the roster: a longer name, or
 * a namesake with another number. */
static bool may_be_stranger(const Claim *claim, const Person *person)
{
    for (size_t i = 0; i < claim->clues.count; i++) {
        const Clue word = claim->clues.items[i];
        if (word.person) continue;
        if (claim->submission->site.site == BLACKBOARD) return true; /* it gives just the user */
        if (!is_number(word.letters) &&
            (word.kind == TOUCHING_WORD || claim->submission->site.site))
            return true;
        if (is_like_number_of(person, without_extension(word.letters))) return true;
    }
    return false;
}

static Strength strength_for(const Claim *claim, const Roster *roster, const Person *person)
{
    const Clues clues = claim->clues;
    const SiteName site = claim->submission->site;
    const bool named = has_clue(clues, WHOLE_NAME, person);
    if (site.site != NO_COURSE_SITE && site.site == roster->site) {
        if (!equal(person->site_id, site.id)) return UNSUPPORTED;
        /* Moodle gives a group a number that a participant may have too, so there the name must
         * agree. With blind marking, it is the word before the worksheet's numbers. */
        const bool may_differ =
            site.site != MOODLE ||
            starts_with(cell_text(roster->table.rows[person->row], 0), site.who);
        return named || (may_differ && !points_elsewhere(clues, person)) ? SITE_ID : UNSUPPORTED;
    }
    if (points_elsewhere(clues, person)) return UNSUPPORTED;
    if (has_clue(clues, LONG_NUMBER, person)) return named ? NUMBER_AND_NAME : ONE_KEY;
    if (!named) return claim->seat == person ? SEAT_ALONE : UNSUPPORTED;
    if (may_be_stranger(claim, person)) return UNSUPPORTED;
    return has_clue(clues, SHORT_NUMBER, person) ? NUMBER_AND_NAME : ONE_KEY;
}

/* The whole names and student numbers in the names of its files. */
static Clues keys_inside(Clues keys, Work work, Strings usual)
{
    Strings names = {0};
    for (size_t i = 0; i < work.count; i++)
        if (work.items[i]->language) strings_add(&names, without_extension(work.items[i]->name));
    const Clues all = find_clues(keys, strings_join(names, " / "));
    Clues kept = {0};
    for (const Clue *clue = all.items; clue < all.items + all.count; clue++)
        if (is_whole_key(*clue) && !strings_have(usual, clue->letters))
            APPEND(kept.items, kept.count, *clue);
    return kept;
}

static void add_candidates(Owner *owner, Clues clues, bool only_by_whole_key)
{
    for (const Clue *clue = clues.items; clue < clues.items + clues.count; clue++)
        if (clue->person && (is_whole_key(*clue) || !only_by_whole_key))
            strings_add_once(&owner->candidates, person_title(clue->person));
}

static const char *rest_of(const Claim *claim)
{
    if (claim->submission->site.site != NO_COURSE_SITE) return claim->submission->key;
    if (claim->strength == SEAT_ALONE) return "#";
    if (has_clue(claim->clues, WHOLE_NAME, claim->owner.person)) return "";
    const char *words = "";
    for (const Clue *clue = claim->clues.items; clue < claim->clues.items + claim->clues.count;
         clue++)
        if (!clue->person && !is_number(clue->letters)) words = join_two(words, " ", clue->letters);
    return words;
}

static void settle_claim(Claim *claim, const Roster *roster, Clues inside)
{
    const CourseSite site = claim->submission->site.site;
    Owner *const owner = &claim->owner;
    add_candidates(owner, claim->clues, true);
    /* A site may spell a name otherwise than the roster does. Then a file's number counts. */
    if (site != NO_COURSE_SITE && site != roster->site && !owner->candidates.count &&
        inside.count && has_clue(inside, LONG_NUMBER, inside.items->person) &&
        !points_elsewhere(claim->clues, inside.items->person))
        claim->clues = inside;
    add_candidates(owner, inside, true);
    for (const Person *person = roster->items; person < roster->items + roster->count; person++) {
        const Strength strength = strength_for(claim, roster, person);
        if (strength == claim->strength) owner->person = NULL;
        if (strength <= claim->strength) continue;
        owner->person = person;
        claim->strength = strength;
    }
    if (points_elsewhere(inside, owner->person)) owner->person = NULL;
    owner->doubt = owner->candidates.count ? _("Its names do not surely point to one student")
                                           : _("It has no whole name or number of the roster");
    if (!owner->candidates.count) add_candidates(owner, claim->clues, false);
    claim->rest = rest_of(claim);
}

/* Where most of a class writes number and name, other words beside a number may be the name of
 * someone who has mistyped it. */
static void doubt_other_names(Claim *claims, size_t count)
{
    size_t with_name = 0;
    for (size_t i = 0; i < count; i++) with_name += claims[i].strength == NUMBER_AND_NAME;
    if (with_name < LEAST_PEOPLE || 2 * with_name <= count) return;
    for (Claim *claim = claims; claim < claims + count; claim++)
        if (claim->strength == ONE_KEY && *claim->rest && !claim->submission->site.site &&
            !has_clue(claim->clues, PART_OF_NAME, claim->owner.person))
            claim->owner.person = NULL;
}

static bool has_code(const Claim *claim)
{
    return claim->submission->work.trouble || programs_in(&claim->submission->work).count;
}

/* As when someone has mistyped their number. The stronger claim stands. */
static Owner owner_among_rivals(const Claim *claims, size_t count, const Claim *claim)
{
    Owner owner = claim->owner;
    for (const Claim *other = claims; owner.person && other < claims + count; other++) {
        if (other->owner.person != owner.person || other->strength < claim->strength ||
            equal(other->rest, claim->rest) || !has_code(claim) || !has_code(other))
            continue;
        strings_add_once(&owner.candidates, person_title(owner.person));
        owner.person = NULL;
        owner.doubt = format(_("%s points to the same student"), other->submission->name);
    }
    return owner;
}

Owner *find_owners(Submissions all, const Roster *roster)
{
    const Clues keys = roster_keys(roster);
    Claim *const claims = allocate(all.count, sizeof *claims);
    Owner *const owners = allocate(all.count, sizeof *owners);
    for (size_t i = 0; i < all.count; i++) {
        const Submission *const one = claims[i].submission = &all.items[i];
        const char *const name = one->site.site ? one->site.who : stem_of(one->items);
        claims[i].clues = find_clues(keys, without_copy_numbers(name));
    }
    find_seats(claims, all.count);
    const Strings usual = usual_words(claims, all.count, roster->count);
    for (size_t i = 0; i < all.count; i++) {
        claims[i].clues = without_words(claims[i].clues, usual);
        settle_claim(&claims[i], roster, keys_inside(keys, all.items[i].work, usual));
    }
    doubt_other_names(claims, all.count);
    for (size_t i = 0; i < all.count; i++)
        owners[i] = owner_among_rivals(claims, all.count, &claims[i]);
    return owners;
}
