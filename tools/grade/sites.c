/* The names in a course site's download. */
#include "intake.h"

#include <stdlib.h>
#include <string.h>

/* The numbers say which group of the pattern is which; 0 is none.
 * Moodle: mod/assign/classes/downloader.php. Its id may be a group's, and the default group has
 * none. Canvas: lib/content_zipper.rb. Blackboard: `who` is the assignment, then the user name. */
static const struct {
    CourseSite site;
    const char *pattern;
    size_t who, id, upload, file, late;
} SITE_PATTERNS[] = {
    {MOODLE, "^(.+)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$", 1, 2, 0, 3, 0},
    {MOODLE, "^(.+)_assignsubmission_[a-z]+_?(.*)$", 1, 0, 0, 2, 0},
    {BLACKBOARD, "^(.+)_attempt_([0-9]{4}(-[0-9]{2}){5})_?(.*)$", 1, 0, 2, 4, 0},
    {CANVAS, "^(LATE_)?(anon_[A-Za-z0-9]{5})_([1-9][0-9]*)_(.+)$", 0, 2, 3, 4, 1},
    {CANVAS, "^([^_A-Z .]+)_(LATE_|late_)?([1-9][0-9]*)_([1-9][0-9]*)_(.+)$", 1, 3, 4, 5, 2},
    {CANVAS, "^([^_A-Z .]+)_(LATE_|late_)?([1-9][0-9]*)_(text\\.html|link\\.html)$", 1, 3, 0, 4, 2},
};

SiteName read_site_name(const char *name)
{
    for (size_t i = 0; i < COUNT(SITE_PATTERNS); i++) {
        const Strings groups = regex_groups(SITE_PATTERNS[i].pattern, name);
        if (!groups.count) continue;
        groups.items[0] = "";
        Text upload = {0};
        text_add(&upload, span(groups.items[SITE_PATTERNS[i].upload]));
        text_replace(&upload, "-", "");
        return (SiteName){SITE_PATTERNS[i].site,
                          groups.items[SITE_PATTERNS[i].who],
                          groups.items[SITE_PATTERNS[i].id],
                          groups.items[SITE_PATTERNS[i].file],
                          strtoll(text_string(&upload), NULL, 10),
                          *groups.items[SITE_PATTERNS[i].late] != '\0'};
    }
    return (SiteName){NO_COURSE_SITE, "", "", name, 0, false};
}

/* Students' own names can look like Canvas's: hw_3_2026001_maze.c, or li_2026_10_15.c. In a real
 * download several people have names, no id has two names, and no two uploads have one number. */
static bool is_canvas_download(const SiteName *names, size_t count)
{
    size_t fitting = 0;
    bool several_people = false;
    for (const SiteName *one = names; one < names + count; one++) {
        if (one->site != CANVAS) continue;
        fitting++;
        for (const SiteName *other = names; other < one; other++) {
            if (other->site != CANVAS) continue;
            const bool same_id = equal(one->id, other->id), same_name = equal(one->who, other->who);
            if (same_id && (!same_name || equal(one->file, other->file))) return false;
            if (one->upload && one->upload == other->upload) return false;
            several_people |= !same_name || (!same_id && !*one->who);
        }
    }
    return several_people && 2 * fitting > count;
}

/* The roster knows better: where Canvas has an upload's number, this is a student's. */
static bool is_canvas_name(SiteName name, const Roster *roster, bool in_canvas_download)
{
    bool is_listed = false;
    for (const Person *person = roster->items; person < roster->items + roster->count; person++) {
        if (strlen(person->number) >= LEAST_NUMBER_DIGITS &&
            strtoll(person->number, NULL, 10) == name.upload)
            return false;
        is_listed |= roster->site == CANVAS && equal(person->site_id, name.id);
    }
    return is_listed || in_canvas_download;
}

/* The assignment's name is what all of Blackboard's names begin with. */
static void drop_assignment_name(SiteName *names, size_t count)
{
    Span common = {NULL, 0};
    for (const SiteName *name = names; name < names + count; name++) {
        if (name->site != BLACKBOARD) continue;
        if (!common.bytes) common = span(name->who);
        while (common.size && (common.bytes[common.size - 1] != '_' ||
                               strncmp(name->who, common.bytes, common.size) != 0))
            common.size--;
    }
    for (SiteName *name = names; name < names + count; name++)
        if (name->site == BLACKBOARD) name->who += common.size;
}

void read_site_names(HandIns all, const Roster *roster)
{
    SiteName *const names = allocate(all.count, sizeof *names);
    for (size_t i = 0; i < all.count; i++) names[i] = read_site_name(all.items[i].name);
    const bool from_canvas = is_canvas_download(names, all.count);
    for (size_t i = 0; i < all.count; i++)
        if (names[i].site == CANVAS && !is_canvas_name(names[i], roster, from_canvas))
            names[i] = (SiteName){NO_COURSE_SITE, "", "", all.items[i].name, 0, false};
    drop_assignment_name(names, all.count);
    for (size_t i = 0; i < all.count; i++) all.items[i].site = names[i];
    free(names);
}
