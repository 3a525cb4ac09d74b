/* Temple of the Bone: is there a walk of exactly T moves from S to D that repeats no cell?
 *
 * Idea: a set of cells is one 64-bit word, so each of four prunings looks at the whole board in a
 * few instructions, and backtracking settles nearly every board at once. The rare board that
 * outlasts MAX_TRIES goes to a dynamic program, which has no bad case.
 * Cost: microseconds as a rule; at worst MAX_TRIES tries, then 64 cells x 4572 frontiers. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef unsigned long long Board; /* a set of cells: bit 8 * row + column */
enum { MAX_SIDE = 8, MAX_TRIES = 500 };
static const Board BLACK = 0xAA55AA55AA55AA55ULL, LEFT_EDGE = 0x0101010101010101ULL;

/* The cells with a neighbour in the set. */
static Board beside(Board cells)
{
    return (cells << 1 & ~LEFT_EDGE) | (cells & ~LEFT_EDGE) >> 1 | cells << 8 | cells >> 8;
}

/* The cells with two or more neighbours in the set. */
static Board beside_two(Board cells)
{
    const Board east = cells << 1 & ~LEFT_EDGE, west = (cells & ~LEFT_EDGE) >> 1;
    const Board south = cells << 8, north = cells >> 8;
    return (east & west) | (south & north) | ((east | west) & (south | north));
}

static int count(Board cells)
{
    cells -= cells >> 1 & 0x5555555555555555ULL;
    cells = (cells & 0x3333333333333333ULL) + (cells >> 2 & 0x3333333333333333ULL);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * LEFT_EDGE >> 56);
}

/* Parity pruning. Colour the board as for chess: every move changes colour, so a walk ends on the
 * colour it began on exactly when its length is even. */
static bool parity_fits(Board start, Board door, int seconds)
{
    return (!(start & BLACK) == !(door & BLACK)) == (seconds % 2 == 0);
}

/* The seconds - 1 cells on the way alternate in colour, so each colour must supply its half. */
static bool colours_suffice(Board floor, Board from, int seconds)
{
    const Board own = from & BLACK ? BLACK : ~BLACK;
    return count(floor & ~own) >= seconds / 2 && count(floor & own) >= (seconds - 1) / 2;
}

/* A cell on the way is entered from one neighbour and left by another, so it needs two. */
static Board without_dead_ends(Board floor, Board ends)
{
    while (floor & ~beside_two(floor | ends)) floor &= beside_two(floor | ends);
    return floor;
}

/* A cell on the way is joined to the door by the rest of the walk, which is under seconds long. */
static Board within_reach(Board floor, Board door, int seconds)
{
    Board reached = door;
    while (--seconds > 0 && beside(reached) & floor & ~reached) reached |= beside(reached) & floor;
    return reached & floor;
}

/* Backtracking. It gives up, and answers false, once *tries_left is negative. */
static bool search(Board floor, Board from, Board to, int seconds, int *tries_left)
{
    if (seconds == 1) return (beside(from) & to) != 0;
    if (--*tries_left < 0) return false;
    floor = within_reach(without_dead_ends(floor, from | to), to, seconds);
    if (!colours_suffice(floor, from, seconds)) return false;
    for (Board moves = beside(from) & floor; moves;) {
        const Board cramped = moves & ~beside_two(floor); /* fewest exits first */
        const Board choice = cramped ? cramped : moves, move = choice & ~(choice - 1);
        if (search(floor ^ move, move, to, seconds - 1, tries_left)) return true;
        moves ^= move;
    }
    return false;
}

/* The dynamic program lays the walk cell by cell, in reading order. What can follow depends only on
 * the frontier: the slots where pieces of the walk leave the cells done so far. Slots 1 to 8 lead
 * down a column and slot RIGHT to the next cell. Pieces never cross: 4572 frontiers at most. */
typedef unsigned long long Frontier; /* 4 bits a slot: where its piece ends, or 0 for no piece */
typedef unsigned long long Lengths;  /* bit n: possible with n moves */
enum { RIGHT = 9, TIP = 10 /* the end of a piece that comes from S or D */, BUCKETS = 1 << 13 };

typedef struct {
    Frontier frontier[BUCKETS];
    Lengths lengths[BUCKETS]; /* 0 in a free bucket */
    int used[BUCKETS], size;
} Table;

static void record(Table *table, Frontier frontier, Lengths lengths)
{
    int at = (int)(frontier * 0x9E3779B97F4A7C15ULL >> 51);
    while (table->lengths[at] && table->frontier[at] != frontier) at = (at + 1) % BUCKETS;
    if (!table->lengths[at]) table->used[table->size++] = at;
    table->frontier[at] = frontier;
    table->lengths[at] |= lengths;
}

/* Makes two slots the ends of one piece. */
static Frontier join(Frontier frontier, Frontier one, Frontier other)
{
    frontier &= ~(15ULL << 4 * one | 15ULL << 4 * other);
    return (frontier | other << 4 * one | one << 4 * other) & ~(15ULL << 4 * TIP);
}

/* The lengths of all walks between the two tips. A cell that no piece enters is skipped or starts
 * one; one piece goes on, down or right; two are joined, unless that closes a loop. */
static Lengths all_lengths(Board floor, Board tips)
{
    static Table tables[2]; /* empty between calls */
    Lengths found = 0;
    record(&tables[0], 0, 1);
    for (unsigned cell = 0; cell < 64; cell++) {
        Table *const before = &tables[cell % 2], *const after = &tables[1 - cell % 2];
        const Board open = (floor | tips) >> cell;
        const unsigned down = cell % 8 + 1;
        const bool can_down = open >> 8 & 1, can_right = down < 8 && open >> 1 & 1;
        while (before->size) {
            const int at = before->used[--before->size];
            const Frontier frontier = before->frontier[at];
            const Lengths lengths = before->lengths[at];
            before->lengths[at] = 0;
            const Frontier above = frontier >> 4 * down & 15, left = frontier >> 4 * RIGHT & 15;
            const Frontier rest = frontier ^ above << 4 * down ^ left << 4 * RIGHT;
            const Frontier tip = (tips >> cell & 1) * TIP; /* S or D counts as a piece entering */
            const Frontier one = above ? above : left ? left : tip, other = tip ? tip : left;
            const int pieces = (above != 0) + (left != 0) + (tip != 0);
            if (pieces == 0 && cell < 63) record(after, rest, lengths);
            if (pieces == 0 && open & 1 && can_down && can_right)
                record(after, join(rest, down, RIGHT), lengths << 2);
            if (pieces == 1 && can_down) record(after, join(rest, one, down), lengths << 1);
            if (pieces == 1 && can_right) record(after, join(rest, one, RIGHT), lengths << 1);
            if (pieces != 2 || one == RIGHT) continue;
            if (one != other) record(after, join(rest, one, other), lengths);
            if (one == other && !rest) found |= lengths; /* S meets D, and no piece is left over */
        }
    }
    return found;
}

/* floor holds just the '.' cells; start and door are single cells; seconds >= 0. */
static bool can_escape(Board floor, Board start, Board door, int seconds)
{
    int tries_left = MAX_TRIES;
    if (seconds == 0 || seconds > count(floor) + 1) return false; /* each move takes a cell */
    if (!parity_fits(start, door, seconds)) return false;
    if (search(floor, start, door, seconds, &tries_left)) return true;
    return tries_left < 0 && all_lengths(floor, start | door) >> seconds & 1;
}

/* Input. It is read no further than the line in hand, so a terminal is answered at once. */
static int next; /* the first byte not yet used, or EOF */
static unsigned long line = 1;

static void refuse(const char *expected)
{
    if (next == 0 || next > 127) expected = "plain ASCII text";
    fflush(stdout);
    fprintf(stderr, "line %lu: expected %s\n", line, expected);
    exit(1);
}

static inline int skip_spaces(void)
{
    while (next == ' ' || next == '\t') next = getchar();
    return next;
}

static inline bool find_line(void)
{
    for (; skip_spaces() == '\n' || next == '\r'; line++) {
        const bool after_cr = next == '\r';
        if ((next = getchar()) == '\n' && after_cr) next = getchar();
    }
    return next != EOF;
}

static void end_line(const char *expected)
{
    if (skip_spaces() != '\n' && next != '\r' && next != EOF) refuse(expected);
}

static inline int read_number(int least, int most, const char *expected)
{
    long long value = 0;
    if (skip_spaces() < '0' || next > '9') refuse(expected);
    for (; value <= most && next >= '0' && next <= '9'; next = getchar())
        value = 10 * value + next - '0';
    if (value < least || value > most) refuse(expected);
    return (int)value;
}

static void open_input(void)
{
    next = getchar(); /* and then skip a byte-order mark */
    if (next == 0xEF && getchar() == 0xBB && getchar() == 0xBF) next = getchar();
}

static bool solve_case(int rows, int cols, int seconds)
{
    Board floor = 0, start = 0, door = 0;
    for (int row = 0; row < rows; row++) {
        find_line();
        for (int at = 8 * row; at < 8 * row + cols; at++, next = getchar()) {
            const int letter = skip_spaces() & ~('a' - 'A'); /* as a capital */
            const int known = (next == '.') + (letter == 'X') + (letter == 'S') + (letter == 'D');
            if (!known) refuse("a full row of S, D, X and .");
            floor |= (Board)(next == '.') << at;
            start |= (Board)(letter == 'S') << at;
            door |= (Board)(letter == 'D') << at;
        }
        end_line("the end of the row");
        if (start & (start - 1) || door & (door - 1)) refuse("only one S and one D");
    }
    if (!start || !door) refuse("an S and a D on the board");
    return can_escape(floor, start, door, seconds);
}

int main(void)
{
    for (open_input(); find_line();) {
        const char *const sizes = "rows and columns from 1 to 8, or 0 0 0";
        const int rows = read_number(0, MAX_SIDE, sizes);
        const int cols = read_number(rows > 0, rows ? MAX_SIDE : 0, sizes);
        const int seconds =
            read_number(0, rows ? INT_MAX : 0, rows ? "T from 0 to 2147483647" : sizes);
        end_line("the end of the line");
        if (!rows) break;
        puts(solve_case(rows, cols, seconds) ? "YES" : "NO");
    }
    return 0;
}
