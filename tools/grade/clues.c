/* Finds the names and numbers of the roster in a text, however it is spaced and capitalised. */
#include "intake.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef enum { NO_SCRIPT, NUMERALS, ALPHABET, CHINESE } Script;

/* How far apart two words are. A name may have a space or a hyphen in it, and file names put an
 * underscore or a dot for those. */
typedef enum { SAME_WORD, NO_GAP, SPACE_GAP, UNDERSCORE_GAP, WIDE_GAP } Gap;

/* A place where a clue may begin: a word, or any Chinese character. */
typedef struct {
    size_t at;    /* in the letters */
    size_t zeros; /* that were written before it */
    Gap gap;      /* before it */
    Script script;
} Piece;

typedef struct {
    Text letters;  /* small and joined; a number has no zeros before it, and a dot after it */
    Piece *pieces; /* and one more, for the end */
    size_t count;
} Spelling;

/* Of the UTF-8 character that begins here. Wide spaces and punctuation have none. */
static Script script_at(const unsigned char *at)
{
    if (*at == 0xC2 || *at == 0xE2 || *at == 0xEF || (*at == 0xE3 && at[1] == 0x80))
        return NO_SCRIPT;
    if (*at >= 0xE3) return CHINESE;
    if (*at >= 0x80 || isalpha(*at)) return ALPHABET;
    return isdigit(*at) ? NUMERALS : NO_SCRIPT;
}

static Gap widened(Gap gap, unsigned char byte)
{
    if (gap == NO_GAP && strchr(" -'", byte)) return SPACE_GAP;
    if (gap == NO_GAP && strchr("_.", byte)) return UNDERSCORE_GAP;
    return WIDE_GAP;
}

/* Adds one character, and returns its size. Accents are dropped, since macOS writes them apart from
 * their letters (CC xx) and others do not (C3 xx to C5 xx). */
static size_t add_letter(Text *letters, const unsigned char *at)
{
    static const char UNACCENTED[][65] = {
        "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnoooooxouuuuyty",
        "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll",
        "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"};
    size_t size = 1;
    while ((at[size] & 0xC0) == 0x80) size++;
    if (*at >= 0xC3 && *at <= 0xC5 && size == 2)
        text_put(letters, UNACCENTED[*at - 0xC3][at[1] & 0x3F]);
    else if (size == 1)
        text_put(letters, (char)tolower(*at));
    else if (*at != 0xCC)
        text_add(letters, (Span){(const char *)at, size});
    return size;
}

static Spelling spell(const char *text)
{
    Spelling spelling = {{0}, NULL, 0};
    Script before = NO_SCRIPT;
    Gap gap = WIDE_GAP;
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        const Script script = script_at(at);
        if (script == NO_SCRIPT) {
            gap = widened(gap, *at);
            do at++;
            while ((*at & 0xC0) == 0x80);
            continue;
        }
        const bool is_hump = gap == NO_GAP && isupper(*at) && islower(at[-1]); /* as in AnnLee */
        const bool same_word = gap == NO_GAP && script == before && !is_hump;
        size_t zeros = 0;
        while (!same_word && at[zeros] == '0' && isdigit(at[zeros + 1])) zeros++;
        if (!same_word || script == CHINESE)
            APPEND(spelling.pieces, spelling.count,
                   ((Piece){spelling.letters.size, zeros, same_word ? SAME_WORD : gap, script}));
        at += zeros;
        at += add_letter(&spelling.letters, at);
        if (script == NUMERALS && !isdigit(*at)) text_put(&spelling.letters, '.');
        before = script;
        gap = NO_GAP;
    }
    APPEND(spelling.pieces, spelling.count,
           ((Piece){spelling.letters.size, 0, WIDE_GAP, NO_SCRIPT}));
    spelling.count--;
    return spelling;
}

/* Of the pieces from `begin` up to `end`. */
static const char *letters_of(const Spelling *spelling, size_t begin, size_t end)
{
    const size_t first = spelling->pieces[begin].at;
    return string_of(
        (Span){text_string(&spelling->letters) + first, spelling->pieces[end].at - first});
}

/* The same with the words from `cut` on put first, as with a family name. */
static const char *turned(const Spelling *spelling, size_t begin, size_t cut, size_t end)
{
    return format("%s%s", letters_of(spelling, cut, end), letters_of(spelling, begin, cut));
}

static void add_key(Clues *keys, ClueKind kind, const Person *person, const char *letters)
{
    if (*letters) APPEND(keys->items, keys->count, ((Clue){kind, person, 0, 0, letters}));
}

static int by_letters(const void *a, const void *b)
{
    return strcmp(((const Clue *)a)->letters, ((const Clue *)b)->letters);
}

/* The name, turned at each of its words; and its parts. */
static void add_name_keys(Clues *keys, const Person *person, const char *text)
{
    const Spelling name = spell(text);
    for (size_t cut = 0, end = 1; end <= name.count; end++) {
        if (name.pieces[end].gap == SAME_WORD) continue;
        add_key(keys, WHOLE_NAME, person, turned(&name, 0, cut, name.count));
        if (end - cut < name.count && name.pieces[cut].script == ALPHABET)
            add_key(keys, PART_OF_NAME, person, letters_of(&name, cut, end));
        cut = end;
    }
    /* A Chinese name of three characters ends with a given name of two. */
    if (name.count == 3 && name.pieces[0].script == CHINESE)
        add_key(keys, PART_OF_NAME, person, letters_of(&name, 1, 3));
}

/* "Smith, John M." gives "Smith, John". One word alone is no name, so that gives "". */
static const char *without_initials(const char *name)
{
    const Strings words = words_of(span(name));
    Strings kept = {0};
    for (size_t i = 0; i < words.count; i++)
        if (strlen(without_extension(words.items[i])) > 1) strings_add(&kept, words.items[i]);
    return kept.count > 1 && kept.count < words.count ? strings_join(kept, " ") : "";
}

static void add_id_key(Clues *keys, const Person *person, const char *id, bool is_user_name)
{
    const Spelling spelling = spell(id);
    ClueKind kind = strlen(id) >= LEAST_NUMBER_DIGITS ? LONG_NUMBER : SHORT_NUMBER;
    const bool is_short_user = is_user_name && kind == SHORT_NUMBER && strlen(id) > 2;
    if (!strpbrk(id, "0123456789") || (is_short_user && isalpha((unsigned char)*id)))
        kind = WHOLE_NAME;
    add_key(keys, kind, person, text_string(&spelling.letters));
}

Clues roster_keys(const Roster *roster)
{
    Clues keys = {0};
    for (const Person *person = roster->items; person < roster->items + roster->count; person++) {
        add_name_keys(&keys, person, person->name);
        add_name_keys(&keys, person, without_initials(person->name));
        add_id_key(&keys, person, person->number, false);
        add_id_key(&keys, person, person->user, true);
    }
    if (keys.count) qsort(keys.items, keys.count, sizeof(Clue), by_letters);
    return keys;
}

static void look_up(Clues keys, const char *letters, size_t begin, size_t end, Clues *found)
{
    const Clue wanted = {.letters = letters};
    const Clue *key = bsearch(&wanted, keys.items, keys.count, sizeof wanted, by_letters);
    while (key && key > keys.items && equal(key[-1].letters, letters)) key--;
    for (; key && key < keys.items + keys.count && equal(key->letters, letters); key++)
        APPEND(found->items, found->count, ((Clue){key->kind, key->person, begin, end, letters}));
}

bool is_whole_key(Clue clue)
{
    return clue.kind == WHOLE_NAME || clue.kind == LONG_NUMBER;
}

/* The "Li" of "Li Wei" is no clue of its own. */
static bool lies_inside_key(Clue clue, Clues all)
{
    for (const Clue *outer = all.items; outer < all.items + all.count; outer++)
        if (is_whole_key(*outer) && outer->begin <= clue.begin && clue.end <= outer->end &&
            (outer->end - outer->begin > clue.end - clue.begin || !is_whole_key(clue)))
            return true;
    return false;
}

/* Whether a word is as near to a name as the name's own words are to each other. */
static bool touches(const Piece *pieces, Clue word, Clue name)
{
    const Script script = pieces[word.begin].script;
    if (name.kind != WHOLE_NAME || script != pieces[name.begin].script) return false;
    if (word.end != name.begin && word.begin != name.end) return false;
    const Gap gap = pieces[word.end == name.begin ? word.end : word.begin].gap;
    if (script == CHINESE) return gap == SAME_WORD;
    Gap inner = name.end - name.begin == 1 ? UNDERSCORE_GAP : SPACE_GAP;
    for (size_t at = name.begin + 1; at < name.end; at++)
        if (pieces[at].gap == UNDERSCORE_GAP) inner = UNDERSCORE_GAP;
    return gap <= inner;
}

static void add_other_words(const Spelling *spelling, Clues found, Clues *all)
{
    for (size_t at = 0; at < spelling->count;) {
        Clue word = {OTHER_WORD, NULL, at, at, ""};
        while (!lies_inside_key((Clue){OTHER_WORD, NULL, at, at + 1, ""}, found) &&
               (at == word.begin || spelling->pieces[at].gap == SAME_WORD))
            word.end = ++at;
        word.letters = letters_of(spelling, word.begin, word.end);
        for (size_t i = 0; i < found.count; i++)
            if (touches(spelling->pieces, word, found.items[i])) word.kind = TOUCHING_WORD;
        if (word.end == word.begin)
            at++;
        else
            APPEND(all->items, all->count, word);
    }
}

/* The 2 of lab2 is short, even if the roster writes that number as 00002. */
static bool is_written_short(const Spelling *spelling, Clue number)
{
    const size_t digits = strlen(number.letters) - 1 + spelling->pieces[number.begin].zeros;
    return number.end - number.begin == 1 && digits < LEAST_NUMBER_DIGITS;
}

/* The text ann_2 may mean the user ann as well as the user ann2. */
static bool is_joined_to_number(const Spelling *spelling, Clue key, Clues all)
{
    const Piece next = spelling->pieces[key.end];
    return is_whole_key(key) && next.script == NUMERALS && next.gap != NO_GAP &&
           lies_inside_key((Clue){OTHER_WORD, NULL, key.begin, key.end + 1, ""}, all);
}

Clues find_clues(Clues keys, const char *text)
{
    enum { MOST_PIECES_A_KEY = 16 };
    const Spelling spelling = spell(text);
    Clues all = {0}, kept = {0};
    for (size_t begin = 0; begin < spelling.count; begin++) {
        for (size_t end = begin + 1; end <= spelling.count && end <= begin + MOST_PIECES_A_KEY;
             end++) {
            look_up(keys, letters_of(&spelling, begin, end), begin, end, &all);
            /* A Chinese name has no space to turn it at, so the text's own space serves. */
            for (size_t cut = begin + 1; cut < end; cut++)
                if (spelling.pieces[cut].gap == SPACE_GAP &&
                    spelling.pieces[cut].script == CHINESE &&
                    spelling.pieces[begin].gap != SAME_WORD &&
                    spelling.pieces[end].gap != SAME_WORD)
                    look_up(keys, turned(&spelling, begin, cut, end), begin, end, &all);
        }
    }
    for (Clue *clue = all.items; clue < all.items + all.count; clue++)
        if (clue->kind == LONG_NUMBER && is_written_short(&spelling, *clue))
            clue->kind = SHORT_NUMBER;
    for (const Clue *clue = all.items; clue < all.items + all.count; clue++)
        if (!lies_inside_key(*clue, all) || is_joined_to_number(&spelling, *clue, all))
            APPEND(kept.items, kept.count, *clue);
    add_other_words(&spelling, all, &kept);
    return kept;
}
