/* Says in a sentence what the compiler's first error, or a warning that means a bug, is about. */
#include "inquiry.h"

#include <stdlib.h>

/* It fits a message that has one of its signs and, unless that is NULL, one of its `names`, which
 * may be in the line of source too. A | stands between the choices. */
typedef struct {
    const char *signs, *names, *topic, *text; /* the text takes the place */
} Complaint;

static const char UNKNOWN[] = "not declared|not been declared|undeclared|undefined reference|does "
                              "not name a type|unknown type name|no member "
                              "named|not a member|implicit declaration";

static const char LIBRARY_NAME[] = N_("A name of the library is not known");
static const char LACKS_INCLUDE[] =
    N_("At %s: its #include is missing, or in C++ `using namespace std;`.");

static const Complaint COMPILE_ERRORS[] = {
    {"No such file|file not found", "iostream.h|fstream.h|iomanip.h",
     N_("A header has its old name"),
     N_("At %s: standard C++ headers have no .h, and their names are in namespace std.")},
    {"No such file|file not found", NULL, N_("A header is not found"),
     N_("At %s: check its spelling, and that a C++ program is in a .cpp file.")},
    {UNKNOWN, "'gets'", N_("gets no longer exists"),
     N_("At %s: read with scanf, fgets or getline.")},
    {"is ambiguous|redeclared as different kind|different kind of symbol", NULL,
     N_("A name is also used by the library"),
     N_("At %s: the standard library has names such as end, next, size, data, time and y1. Rename "
        "yours.")},
    {"must return 'int'", NULL, N_("main does not return int"),
     N_("At %s: C++ does not allow void main.")},
    {"undefined reference", ")'", N_("A function is declared but not defined"),
     N_("At %s: compare its name and the types of its parameters with those of its definition.")},
    {"relocation truncated", NULL, N_("The arrays are too large"),
     N_("The global arrays of %s take more than 2 GB.")},
    {UNKNOWN, "'main'", N_("There is no main function"), N_("Check its spelling in %s.")},
    {UNKNOWN,
     "'cin'|'cout'|'endl'|'string'|'vector'|'queue'|'stack'|'pair'|'memset'|'abs'|'sort'|'printf'|'"
     "scanf'|'bool'|'true'|'false'|'INT_MAX'",
     LIBRARY_NAME, LACKS_INCLUDE},
    {"use 'struct' keyword|must use 'struct' tag", NULL, N_("A struct type lacks its keyword"),
     N_("At %s: in C the word struct is part of the type's name.")},
    {"';' expected|expected ';'|expected ',' or ';'|expected initializer before|or ';' "
     "before|'asm' or '__attribute__' before",
     NULL, N_("A semicolon seems to be missing"),
     N_("Look at %s, and at the end of the line before it.")},
    {"at end of input|reached end of file|expected '}'|was never closed|unmatched|does not match "
     "opening|class, interface, enum|function-definition is not allowed|definition is not allowed "
     "here",
     NULL, N_("The brackets do not match"),
     N_("The compiler notices it at %s; the cause may be earlier.")},
    {"missing terminating|unclosed|unterminated|EOL while", NULL,
     N_("A quote or a comment is not closed"), N_("Look at %s.")},
    {"without a previous 'if'|'else' without 'if'", NULL, N_("An else has no if"),
     N_("Before %s, look for missing braces or a semicolon after the condition.")},
    {"lvalue required|not assignable|Maybe you meant '=='|int cannot be converted to boolean", NULL,
     N_("An assignment or a number is not allowed here"), N_("At %s: = assigns, and == compares.")},
    {"between pointer and integer|char and String|bad operand types for binary operator '=='", NULL,
     N_("Values of different types are compared"),
     N_("At %s: note that 'x' is a character, and \"x\" is a string.")},
    {"IndentationError|TabError", NULL, N_("The indentation is wrong"),
     N_("At %s: the lines of a block must line up, with spaces only or tabs only.")},
    {"expected ':'", NULL, N_("A colon is missing"),
     N_("At %s: a line that begins a block ends with one.")},
    {"Missing parentheses in call", NULL, N_("This is Python 2"),
     N_("At %s: in Python 3, print is a function.")},
    {"cannot find symbol", "length()|.length", N_("A name is not known"),
     N_("At %s: check each name. An array has length, a String has length(), and a list has "
        "size().")},
    {"cannot find symbol", NULL, N_("A name is not known"),
     N_("At %s: check its spelling, its import, and the block in which it is declared.")},
    {UNKNOWN, NULL, N_("A name is not known"),
     N_("At %s: check its spelling, and that it is declared earlier, in a block that is still "
        "open.")},
    {"redeclaration of|redefinition of|already defined|conflicting declaration|conflicting types",
     NULL, N_("A name is declared twice"), N_("The second time is at %s.")},
    {"from a static context", NULL, N_("A static method uses something that is not static"),
     N_("At %s: what main uses without an object must be static too.")},
    {"might not have been initialized", NULL, N_("A variable may have no value"),
     N_("At %s: Java requires a value on every path to this line.")},
    {"missing return statement", NULL, N_("A method may end without a value"),
     N_("Every path to %s needs a return.")},
    {"unreported exception", NULL, N_("An exception is not declared"),
     N_("At %s: the method must catch it, or name it after `throws`.")},
    {"no match for 'operator<'|no match for 'operator>'|binary expression ('const ", NULL,
     N_("Two values cannot be compared"),
     N_("At %s: their type lacks that operator. A struct needs an operator< of its own for "
        "priority_queue, set, map and sort.")},
    {"hash function must be|deleted function 'std::unordered_|default constructor of "
     "'std::unordered_|default constructor of 'unordered_",
     NULL, N_("A key has no hash function"),
     N_("At %s: unordered_map and unordered_set cannot hash a pair or a struct. Use map or set.")},
    {"void value not ignored|conversion from 'void'|of type 'void'", NULL,
     N_("A call gives no value"),
     N_("At %s: the function returns void. For example, pop only removes; front or top reads.")},
    {"forget the '()'|cannot resolve overloaded function|unresolved overloaded function type|use "
     "of non-static member function|must "
     "be called",
     NULL, N_("A function is named but not called"), N_("At %s: a call needs ( ) after the name.")},
    {"too few arguments|too many arguments|cannot be applied to|no matching function|no suitable",
     NULL, N_("A call does not fit its function"),
     N_("At %s: compare the number and the types of the arguments with the declaration.")},
    {"incompatible types|cannot convert|invalid conversion|array required|invalid types|no match "
     "for 'operator|no match for call|invalid operands|subscripted value|bad operand",
     NULL, N_("A value has the wrong type"),
     N_("At %s: compare the type of each value with what is done to it.")},
    {"variably modified|array bound is not|variable length array|not an integral constant|not an "
     "integer constant",
     NULL, N_("An array's size is not a constant"),
     N_("At %s: a global array needs a size that the compiler knows.")},
    {"SyntaxError|expected|illegal start|not a statement", NULL, N_("The syntax is wrong"),
     N_("The compiler cannot understand %s: look there and just before it.")},
};

/* Only what a right program hardly ever has. */
static const char MIXED_NUMBERS[] =
    N_("The compiler warns of it at %s: %%d is for an int, %%f for a float and %%lf for a double.");

static const char MIXED_QUOTES[] =
    N_("The compiler warns of it at %s: 'x' is one character, and \"x\" is the address of a "
       "string.");

static const Complaint WARNINGS[] = {
    {" *', but argument| *' but the argument", "has type 'int'|has type 'double'|has type 'float'",
     N_("A value is given where an address is needed"),
     N_("The compiler warns of it at %s: scanf needs & before a variable, and %%s needs a "
        "string.")},
    {"expects a matching|more '%' conversions|too many arguments for format|not used by format",
     NULL, N_("A format does not fit its arguments"),
     N_("The compiler warns that their numbers differ at %s.")},
    {"'%d' expects argument of type 'int *'|specifies type 'int *'",
     "'char *'|'char*'|'bool*'|'bool *'|'_Bool *'|'short",
     N_("A format does not fit its arguments"),
     N_("The compiler warns that %%d stores a whole int in something smaller at %s.")},
    {"expects argument of type 'int|specifies type 'int", "'float *'|'double *'|type 'double'",
     N_("A format does not fit its arguments"), MIXED_NUMBERS},
    {"of type 'float *'|of type 'double|specifies type 'float *'|specifies type 'double", NULL,
     N_("A format does not fit its arguments"), MIXED_NUMBERS},
    {"makes pointer from integer|integer to pointer conversion", NULL,
     N_("A value is given where an address is needed"), N_("The compiler warns of it at %s.")},
    {"makes integer from pointer|pointer to integer conversion", "\"",
     N_("A string is used as a character"), MIXED_QUOTES},
    {"-Wmemset-elt-size|-Wsizeof-pointer-memaccess|-Wmemset-transposed-args|-Wsizeof-array-"
     "argument",
     NULL, N_("A size in bytes is wrong"),
     N_("The compiler warns that the size at %s is not that of the whole array.")},
    {"-Wempty-body", NULL, N_("A semicolon ends a statement too early"),
     N_("The compiler warns that the condition at %s controls nothing.")},
    {"mathematical meaning", NULL, N_("Comparisons are chained"),
     N_("The compiler warns that a < b < c at %s does not mean what it does in mathematics.")},
    {"-Wmultichar|comparison with string literal|-Wstring-compare|between pointer and integer",
     NULL, N_("Check the quotes in a comparison"), MIXED_QUOTES},
    {"is used uninitialized|is uninitialized when used", NULL,
     N_("A variable has no initial value"),
     N_("The compiler warns that one is read at %s before anything is stored in it.")},
    {"-Waggressive-loop-optimizations", NULL, N_("A loop runs past the end of an array"),
     N_("The compiler warns of it at %s.")},
};

static bool has_one_of(Span text, const char *choices)
{
    Span rest = span(choices), choice;
    while (span_split(&rest, '|', &choice))
        if (span_contains(text, string_of(choice))) return true;
    return false;
}

static Span source_line(const Program *program, Place place)
{
    return line_at(span_of(&program->source.files[place.file].code), place.line);
}

static bool complain(Inquiry *inquiry, const Complaint *rows, size_t count, Span message,
                     Place place)
{
    const Program *const program = inquiry->program;
    for (const Complaint *row = rows; row < rows + count; row++) {
        if (!has_one_of(message, row->signs) ||
            (row->names && !has_one_of(message, row->names) &&
             (*row->names == '\'' || !has_one_of(source_line(program, place), row->names))))
            continue;
        const char *const text = format(translate(row->text), place_name(program, place));
        return add_finding_at(inquiry, place, translate(row->topic), text);
    }
    return false;
}

/* With the plain quotes that the tables use. */
static Text plain_messages(const Program *program)
{
    Text messages = {0};
    text_add(&messages, span_of(&program->messages));
    text_replace(&messages, "\xe2\x80\x98", "'");
    text_replace(&messages, "\xe2\x80\x99", "'");
    text_replace(&messages, "`", "'");
    return messages;
}

/* Full-width punctuation, a typographic quote or a wide space, outside quotes and comments. */
static bool has_wide_punctuation(const Program *program, Place place)
{
    static const char WIDE[] =
        "\xef\xbc|\xef\xbd|\xe3\x80|\xe2\x80|\xc2\xa0|\xa3\xbb|\xa3\xac|\xa3\xa8|\xa3\xa9|\xa1\xa1";
    const Tokens tokens = tokenize(span_of(&program->source.files[place.file].code),
                                   program->source.language->syntax);
    bool found = false;
    for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++)
        found |= token->line == place.line && token->kind != QUOTED_TOKEN &&
                 has_one_of(token->text, WIDE);
    free(tokens.items);
    return found;
}

/* The linker names no line, so this is the first that has the name which it misses. */
static Place first_use(const Program *program, Span message)
{
    Span rest = span_after(message, "reference to '"), name;
    span_split(&rest, span_contains(rest, "(") ? '(' : '\'', &name);
    const Tokens tokens =
        tokenize(span_of(&program->source.files[0].code), program->source.language->syntax);
    Place place = {0, 0};
    for (size_t at = 0; at < tokens.count && !place.line; at++)
        if (span_equal(tokens.items[at].text, name)) place.line = tokens.items[at].line;
    free(tokens.items);
    return place;
}

static bool needs_other_standard(Inquiry *inquiry, Span message, Span notes)
{
    /* Since C++20, parentheses can fill a struct that has no constructor. */
    const bool may_fill_struct = span_contains(message, "new initializer") ||
                                 span_contains(notes, "candidate expects 0 arguments");
    if (!may_fill_struct && !has_one_of(message, UNKNOWN) &&
        !has_one_of(message, "c++2|C++2|has no member"))
        return false;
    const char *const setting = other_standard(inquiry->program, inquiry->problem->limits);
    return setting &&
           add_finding(inquiry, _("The program is written for another standard of the language"),
                       format(_("It compiles if you put %s before the judge's command."), setting));
}

/* What the compiler adds to an error, up to the next one. */
static Span notes_in(Span rest)
{
    const Span next = span_after(rest, "error: ");
    return (Span){rest.bytes, rest.size - next.size};
}

static bool explain_message(Inquiry *inquiry, Span message, Span notes, Place place)
{
    const char *const name = place_name(inquiry->program, place), *topic;
    if (place.line && has_wide_punctuation(inquiry->program, place))
        return add_finding_at(
            inquiry, place, _("A character is not ASCII"),
            format(_("At %s there is full-width punctuation or a wide space. Type "
                     "it again with the input method off."),
                   name));
    const char *const advice = visual_studio_advice(message, &topic);
    if (advice) return add_finding_at(inquiry, place, topic, format(advice, name));
    if (span_contains(notes, "is defined in header"))
        return add_finding_at(inquiry, place, translate(LIBRARY_NAME),
                              format(translate(LACKS_INCLUDE), name));
    return needs_other_standard(inquiry, message, notes) ||
           complain(inquiry, COMPILE_ERRORS, COUNT(COMPILE_ERRORS), message, place);
}

bool explain_compile_error(Inquiry *inquiry)
{
    const Program *const program = inquiry->program;
    if (!program->source.language || program->source.objection) return false;
    const bool python = program->source.language->syntax == PYTHON_SYNTAX;
    Text messages = plain_messages(program);
    Span rest = span_of(&messages), line;
    Place place = {0, 0}, named;
    bool found = false;
    /* The place may come before the error: in a traceback, or in what led into a template. */
    while (next_line(&rest, &line)) {
        if (span_contains(line, "In file included from")) continue;
        if (place_in(program, line, python ? "\", line " : ":", &named)) place = named;
        if (span_contains(line, "undefined reference")) place = first_use(program, line);
        if (!has_one_of(line,
                        python ? "Error: " : "error: |undefined reference|relocation truncated"))
            continue;
        found = explain_message(inquiry, line, notes_in(rest), place);
        break;
    }
    text_free(&messages);
    return found;
}

bool explain_warnings(Inquiry *inquiry)
{
    const Source source = inquiry->program->source;
    if (!is_c_or_cpp(source.language)) return false;
    const Variant variant = {.flags = strings_of("-Wall", "-Wempty-body", NULL),
                             .warnings = true,
                             .budget = inquiry->budget,
                             .temporary = true};
    const Program *const program = program_build(source, inquiry->problem->limits, variant);
    Text messages = plain_messages(program);
    Span rest = span_of(&messages), line;
    Place place;
    bool found = false;
    while (!found && next_line(&rest, &line))
        found = span_contains(line, "warning: ") && place_in(program, line, ":", &place) &&
                complain(inquiry, WARNINGS, COUNT(WARNINGS), line, place);
    while (found && next_line(&rest, &line) && !span_contains(line, "warning: "))
        if (span_contains(line, "declared here") && place_in(program, line, ":", &place))
            quote_line(inquiry, place);
    text_free(&messages);
    return found;
}
