/* Small edits of a program's first file, and a way to run hundreds of them in a moment.
 *
 * The source is read into an Outline, from which Edits are proposed. One build holds them all, each
 * behind a switch, and a driver runs many in one confined run: that is the Bench. It also counts
 * the steps of each run. */
#ifndef EDITS_H
#define EDITS_H

#include "../build/build.h"

/* The tokens that stand for Python's layout. They are bytes that no program has. */
#define INDENT "\1"
#define DEDENT "\2"
#define NEWLINE "\3"

#define READERS "scanf cin nextInt parseInt input readline"

/* The tokens from `first` up to, but without, `end`. */
typedef struct {
    size_t first, end;
} Range;

typedef enum { ACTION, DECLARATION, BRANCH, LOOP, FUNCTION, OTHER_STATEMENT } StatementKind;

/* An `else` with its block is a statement of its own, which `continues` the one before. */
typedef struct Statement {
    StatementKind kind;
    Range whole, test, body; /* the last two without their brackets; {0} if it has none */
    bool continues;
    const struct Statement *parent;
} Statement;

/* A place that can be switched at run time. */
typedef enum {
    NO_SITE,
    ACTION_SITE, /* a statement with no block */
    TEST_SITE,   /* a condition */
    STEP_SITE,   /* the first or the last part of a `for` */
    VALUE_SITE,  /* an initial value */
    STATIC_SITE, /* the same where C needs a constant */
    UNSET_SITE   /* the name of a local variable that is declared with no value */
} SiteKind;

typedef struct {
    SiteKind kind;
    Range range;
} Site;

typedef struct {
    const char *name, *type; /* the type of its elements; "" in Python */
    size_t at;               /* the token that declares it */
    Range scope, value;
    size_t dimensions;
    bool container; /* it has methods, such as clear */
    bool constant;
} Variable;

typedef struct {
    Syntax syntax;
    Tokens tokens;                   /* with brackets around every condition and every body */
    const char *open, *close, *stop; /* "{", "}" and ";", or what stands for them in Python */
    bool *spaced;          /* for each token, whether it stood apart from the one before */
    size_t *partner;       /* for each bracket the other one, and for the rest 0 */
    Site *sites;           /* for each token, the one that holds it */
    Statement *statements; /* in the order in which they begin */
    Variable *variables;
    size_t statement_count, variable_count;
} Outline;

/* blocks.c */

/* Fills in the tokens. False if the code is too long, or its brackets do not match. */
bool read_blocks(Outline *code, Span source);
/* Whether the token is one of these words, which have spaces between them. */
bool is_among(const Outline *code, size_t at, const char *words);
/* The next token, or the one after the partner of an opening bracket. */
size_t step_over(const Outline *code, size_t at);
/* The first of these words outside brackets; else the end of the range or of its brackets. */
size_t seek(const Outline *code, Range range, const char *words);
/* The first of them at any depth, or 0. */
size_t mention(const Outline *code, Range range, const char *words);
void add_token(Text *text, const Outline *code, size_t at);
const char *code_of(const Outline *code, Range range);
const char *word_at(const Outline *code, size_t at);
bool is_c(const Outline *code); /* or C++ */
bool holds(Range range, size_t at);

/* outline.c */

bool read_outline(Outline *code, const Source *source);
/* The innermost statement of this kind that holds a token; or NULL. */
const Statement *enclosing(const Outline *code, size_t at, StatementKind kind);

/* variables.c */

/* Notes the variables and the sites of a declaration. False if it is none. */
bool read_declaration(Outline *code, Range range, Range scope, bool local);
void find_python_variables(Outline *code);
void add_site(Outline *code, SiteKind kind, Range range);
/* What a name means at a token; or NULL. */
const Variable *variable_named(const Outline *code, const char *name, size_t at);
/* The same for the token itself, which may be a member's name. */
const Variable *variable_at(const Outline *code, size_t at);
/* Whether every name in the range means the same at another token. */
bool means_the_same(const Outline *code, Range range, size_t there);
bool is_integer(const Variable *variable);
/* Where a name with its indices, members and calls ends; `at` itself if none begins there. */
size_t operand_end(const Outline *code, size_t at);
/* Whether an operand seems to be a whole number. */
bool is_count(const Outline *code, Range operand);

/* edits.c */

/* Where several edits pass, they are preferred in this order. */
typedef enum {
    LATE_MARK,
    DIRECTIONS,
    QUEUE_SIZE,
    SHARED_ROWS,
    SCOPE,
    SHARED_BY_CALLS,
    EMPTY_BODY,
    ASSIGNMENT,
    STREAMS,
    NO_VALUE,
    NO_RESULT,
    RESET,
    KEEP_MARK,
    UNDO,
    MARK,
    BOUNDS,
    COPY,
    READING,
    CONVERSION,
    NO_ELSE,
    COMPARISON,
    CALL,
    ORDER,
    CELL,
    NAME,
    CONSTANT,
    OPERATOR,
    JUMP,
    ORIGIN,
    NO_JUMP,
    NO_STEP,
    PLACE,
    OFF_BY_ONE,
    NO_CHECK,
    CONDITION,
    EXTRA,
    SIZE,
    EDIT_KINDS
} EditKind;

/* An empty range is a gap between statements. */
typedef struct {
    Range range;
    const char *text;
    size_t id; /* the switch that turns it on */
} Splice;

enum { MOST_SPLICES = 16 };

typedef struct {
    EditKind kind;
    Range subject;   /* the code that the hint quotes */
    size_t at;       /* the token whose line the hint names */
    size_t also_at;  /* another such token, or 0 */
    bool is_suspect; /* the code looks wrong by itself, so the edit is worth a build of its own */
    const char *family; /* the same for edits that may be needed together; or NULL */
    Splice splices[MOST_SPLICES];
    size_t count;
} Edit;

typedef struct {
    const Outline *code;
    Span input, expected; /* of a failure */
    long long cells;      /* the most that the problem's grid may have; 0 if it has no grid */
    Edit *items;
    size_t count;
} Edits;

/* Adds them all, sorted by kind. */
void propose_edits(Edits *edits);
/* The result lasts until the next edit is added. */
Edit *add_edit(Edits *edits, EditKind kind, Range range, const char *text);
/* Puts a statement, given without its semicolon, in a gap. The hint is about the subject. */
Edit *add_insertion(Edits *edits, EditKind kind, size_t gap, const char *text, Range subject);
void add_splice(Edit *edit, Range range, const char *text);
bool is_switchable(const Outline *code, const Edit *edit);
/* The part of a condition, or the argument, that holds a token. */
Range clause_around(const Outline *code, size_t at);

/* rules.c, operands.c, statements.c, state.c and declarations.c */

void propose_rewrites(Edits *edits);
void propose_operands(Edits *edits);
void propose_statements(Edits *edits);
void propose_state(Edits *edits);
void propose_declarations(Edits *edits);

/* The one that begins at a token, or the one of a block that ends there; or NULL. */
const Statement *statement_at(const Outline *code, size_t at);
const Statement *statement_before(const Outline *code, size_t at);
/* The gap after a statement and what continues it. */
size_t gap_after(const Outline *code, const Statement *statement);
bool ends_with_jump(const Outline *code, const Statement *statement);
const char *name_of(const Outline *code, const Statement *function);
bool is_recursive(const Outline *code, const Statement *function);

/* Two expressions that the program uses as a row and a column. */
typedef struct {
    Range row, column;
} CellOperands;

/* Whether `[row][column]` or `row, column` begins at this token. */
bool cell_at(const Outline *code, size_t at, CellOperands *cell);
/* What a hint quotes of it. */
Range range_of_cell(const Outline *code, CellOperands cell);
void add_unless_had(Strings *strings, const char *string, size_t most);

/* searches.c: what kind of search a program is, and edits for the mistakes of one. */

/* Each statement is NULL if the program has no such thing. */
typedef struct {
    const Statement *queue;     /* a loop that takes the oldest of the states that it has stored */
    const Statement *stack;     /* a loop that takes the newest */
    const Statement *recursion; /* a function that calls itself */
    bool counts_moves;          /* the search adds 1 for each move */
    bool backtracks;            /* the recursion makes a mark, and undoes it */
} SearchMethod;

SearchMethod search_method_of(const Outline *code);
void propose_search_edits(Edits *edits);

/* directions.c */

/* A bit for each step in the program's first table of directions; 0 if it has none. */
unsigned long steps_in_table(const Outline *code, size_t *at);
void propose_directions(Edits *edits);

/* switches.c */

/* The program with one edit. In Python it can also count its steps. */
Text edited_source(const Outline *code, const Edit *edit, bool counting);
/* C, C++ or Java that holds every edit. A line that begins with a tab may be left out. */
Text switched_source(const Edits *edits);
/* The number of the switch for a splice's site or gap. */
size_t slot_of(const Outline *code, Range range);

/* bench.c */

typedef struct {
    const Outline *code;
    Launch launch;
    long jobs;
} Bench;

/* One run of the program: the first five go in, and the rest comes out. */
typedef struct {
    const Edit *edit; /* NULL for none */
    Span input;
    size_t most_output;
    long long most_steps;
    bool profiled;
    bool ended; /* by itself, and well */
    long long steps;
    Text output, profile;
} Attempt;

/* What a profile says about the site that begins at a token. */
typedef struct {
    size_t at;
    long long steps, samples;
} SiteCount;

bool next_count(Span *profile, SiteCount *count);
/* The program's source with other code in its first file. */
Source with_main_file(const Program *program, Text code);
/* NULL if it cannot be built. The budget is for its runs too. */
Bench *build_bench(const Program *program, const Edits *edits, Budget budget, long jobs);
/* The steps that take about half a second in this language. */
long long half_second_of_steps(const Bench *bench);
void run_attempts(const Bench *bench, Attempt *attempts, size_t count);

#endif
