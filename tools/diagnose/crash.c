/* Where a program stops, and why: from a Java or Python traceback, or from the sanitizers. */
#include "inquiry.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_REPORT = 140, SANITIZED_SLOWDOWN = 5, SANITIZED_MB = 256 };

/* The first row whose sign is in the tool's report gives the hint. */
typedef struct {
    const char *sign, *topic, *advice;
} CrashKind;

static const char BELOW_ZERO[] = N_("An index falls below 0");
static const char CHECK_FIRST[] =
    N_("Check that a neighbour is inside the grid before reading or writing it.");
static const char OUTSIDE[] = N_("An index is outside its array");
static const char CHECK_SIZE[] =
    N_("Check the bounds of the index, and the size that the array really has.");
static const char PAST_THE_END[] = N_("The program reads past the end of the input");
static const char CHECK_READS[] =
    N_("Compare what it reads with the input format, and check where it stops.");
static const char WRONG_TEXT[] = N_("The text that is read is not what the program expects");
static const char TOO_DEEP[] = N_("The recursion is too deep");
static const char CHECK_DEPTH[] =
    N_("Check that every path of calls ends, and how long it can be.");
static const char NO_VALUE[] = N_("A variable is used before it has a value");
static const char EMPTY[] = N_("An element is taken from an empty container");

static const CrashKind CRASH_KINDS[] = {
    {"ndex -", BELOW_ZERO, CHECK_FIRST},
    {"out of range: -", BELOW_ZERO, CHECK_FIRST},
    {"out of bounds for length 0", N_("An index is used on something empty"),
     N_("Check what was read or stored in it.")},
    {"ndex ", OUTSIDE, CHECK_SIZE},
    {"buffer-", OUTSIDE, CHECK_SIZE},
    {"insufficient space", OUTSIDE, CHECK_SIZE},
    {"size()", OUTSIDE, CHECK_SIZE},
    {"empty", EMPTY, ""},
    {"EmptyStack", EMPTY, ""},
    {"EOFError", PAST_THE_END, CHECK_READS},
    {"InputMismatch", WRONG_TEXT, CHECK_READS},
    {"NumberFormat", WRONG_TEXT, CHECK_READS},
    {"invalid literal", WRONG_TEXT, CHECK_READS},
    {"values to unpack", N_("The number of values differs from the number of names"), ""},
    {"NoSuchElement", N_("Nothing is left to take"),
     N_("The input has ended, or a collection is empty.")},
    {"RecursionError", TOO_DEEP,
     N_("Python allows about 1000 nested calls unless sys.setrecursionlimit raises that.")},
    {"StackOverflow", TOO_DEEP, CHECK_DEPTH},
    {"stack-overflow", N_("The stack is full"),
     N_("Look for recursion that never ends, or a very large local array.")},
    {"UnboundLocalError", NO_VALUE,
     N_("A name that a function assigns to is local to it, unless it is declared global.")},
    {"NameError", NO_VALUE, N_("Check its spelling, and that every path gives it a value.")},
    {"'str' object does not support item", N_("A string cannot be changed"),
     N_("Use a list of characters instead.")},
    {"TypeError", N_("A value has the wrong type"), ""},
    {"KeyError", N_("A key is missing"), ""},
    {"FileNotFound", N_("The program opens a file"),
     N_("The judge uses standard input and output.")},
    {"NullPointer", N_("A null reference is used"), ""},
    {"null pointer", N_("A null pointer is used"), ""},
    {"by zero", N_("A number is divided by zero"), ""},
    {"integer overflow", N_("A number is too large for its type"), ""},
    {"without returning", N_("A function ends without returning a value"),
     N_("In C++ the program may then do anything.")},
    {"use-after", N_("Memory is used after it is freed"), ""},
    {"SEGV", N_("A bad address is used"),
     N_("Check the indices and pointers, and each & in scanf.")},
    {"", N_("The program stops with an error"), ""},
};

bool place_in(const Program *program, Span text, const char *separator, Place *place)
{
    for (size_t i = 0; i < program->source.count; i++) {
        const SourceFile *const file = &program->source.files[i];
        const char *const names[] = {base_name(file->copy), file->name};
        for (size_t j = 0; j < COUNT(names); j++) {
            const char *const name = format("%s%s", names[j], separator);
            const Span after = span_after(text, name);
            if (!after.bytes) continue;
            const char *const first = after.bytes - strlen(name);
            *place = (Place){i, strtoul(after.bytes, NULL, 10)};
            if (place->line && (first == text.bytes || strchr("/(\" ", first[-1]))) return true;
        }
    }
    return false;
}

const char *place_name(const Program *program, Place place)
{
    const char *const name = escaped(program->source.files[place.file].name);
    return place.line ? format("%s:%zu", name, place.line) : name;
}

static bool report_crash(Inquiry *inquiry, Place place, const char *pattern, Span report,
                         const char *sign)
{
    const CrashKind *kind = CRASH_KINDS;
    while (!(sign ? equal(sign, kind->sign) : !*kind->sign || span_contains(report, kind->sign)))
        kind++;
    const char *const advice =
        kind->advice == CHECK_FIRST && !has_grid(inquiry) ? CHECK_SIZE : kind->advice;
    Text shown = {0};
    if (report.bytes[report.size - 1] == '.') report.size--;
    text_escape(&shown, report, LONGEST_REPORT);
    const char *const seen =
        format(pattern, place_name(inquiry->program, place), text_string(&shown));
    add_finding_at(inquiry, place.file, place.line, translate(kind->topic),
                   *advice ? format(_("%s %s"), seen, translate(advice)) : seen);
    text_free(&shown);
    return true;
}

bool read_traceback(Inquiry *inquiry)
{
    const Program *const program = inquiry->program;
    const Syntax syntax =
        program->source.language ? program->source.language->syntax : OTHER_SYNTAX;
    Span rest = span_of(&inquiry->failure.result.errors), report = {0}, line;
    Place place = {0}, frame;
    if (syntax == JAVA_SYNTAX && (rest = span_after(rest, "Exception in thread \"")).bytes) {
        /* The innermost call comes first, and the first cause last. */
        for (bool wanted = false; next_line(&rest, &line);) {
            if (!report.size || span_take(&line, "Caused by: ")) {
                report = report.size ? line : span_after(line, "\" ");
                wanted = true;
            } else if (wanted && !span_contains(line, "java.base/") &&
                       place_in(program, line, ":", &frame)) {
                place = frame;
                wanted = false;
            }
        }
        if (!span_take(&report, "java.lang.")) span_take(&report, "java.util.");
    } else if (syntax == PYTHON_SYNTAX &&
               (rest = span_after(rest, "Traceback (most recent")).bytes) {
        for (bool wanted = false; next_line(&rest, &line);) {
            if (span_take(&line, "  File ")) {
                if (place_in(program, line, "\", line ", &frame)) place = frame;
                wanted = true;
            } else if (wanted && line.size && *line.bytes != ' ') {
                /* Python's guess at a misspelling is often wrong. */
                const Span guess = span_after(line, ". Did you mean");
                report = (Span){line.bytes, guess.bytes
                                                ? line.size - guess.size - strlen(". Did you mean")
                                                : line.size};
                wanted = false;
            }
        }
    }
    return place.line && report.size &&
           report_crash(inquiry, place, _("It stops at %s: %s."), report, NULL);
}

static bool read_sanitizers(Inquiry *inquiry, Span errors)
{
    Span rest = errors, line, report = {0};
    Place place;
    const char *sign = NULL;
    while (next_line(&rest, &line)) {
        Span address = span_after(line, "ERROR: AddressSanitizer: ");
        const Span undefined = span_after(line, "runtime error: "),
                   assertion = span_after(line, "Assertion ");
        if (!report.size)
            report = undefined.bytes   ? undefined
                     : assertion.bytes ? assertion
                                       : next_word(&address);
        if (!report.size || !place_in(inquiry->program, line, ":", &place)) continue;
        const Span distance = span_after(rest, " is located ");
        if (span_contains(report, "buffer-") && distance.bytes &&
            strtol(distance.bytes, NULL, 10) <= 8 &&
            (span_contains(line_at(distance, 1), "to the left of") ||
             span_contains(line_at(distance, 1), "before")))
            sign = CRASH_KINDS[0].sign;
        return report_crash(inquiry, place,
                            _("With runtime checks on, the program stops at %s: %s."), report,
                            sign);
    }
    return false;
}

bool run_sanitizers(Inquiry *inquiry)
{
    const Source source = inquiry->program->source;
    const Limits limits = inquiry->problem->limits;
    if (!has_c_tools(inquiry)) return false;
    /* Shifts and unaligned reads are often undefined in programs that work. */
    Variant variant = {.role = SANITIZED,
                       .temporary = true,
                       .flags =
                           strings_of("-O0", "-g1", "-fsanitize=address,undefined",
                                      "-fno-sanitize=shift,alignment,vla-bound",
                                      "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", NULL)};
    /* Or a plain `inline` function would not link at -O0. */
    if (source.language->syntax == C_SYNTAX) strings_add(&variant.flags, "-fgnu89-inline");
    const Program *const program = program_build(
        source, (Limits){limits.time_ms * SANITIZED_SLOWDOWN, limits.memory_mb + SANITIZED_MB},
        variant);
    if (program->built != AC) return false;
    Launch launch = program->launch;
    launch.errors = ERRORS_KEPT;
    Result result = run(&launch, span_of(&inquiry->failure.input));
    const bool found = read_sanitizers(inquiry, span_of(&result.errors));
    result_free(&result);
    return found;
}
