/* The one operation behind judging, compiling, stress, shrinking and grading: run this program on
 * this input, limited and confined, and give a result record.
 *
 * This folder is the only code that goes beyond ISO C, and this header is all the rest sees. */
#ifndef RUN_H
#define RUN_H

#include "../common/verdict.h"

typedef enum {
    PLAIN,     /* a submission */
    SANITIZED, /* one built with AddressSanitizer, which reserves terabytes and reads /proc/self */
    COMPILER   /* runs in `home`, and what it writes there is kept */
} Role;

typedef enum {
    ERRORS_DROPPED,
    ERRORS_KEPT,
    ERRORS_AS_OUTPUT /* and standard output is dropped */
} Errors;

typedef struct {
    const char *work; /* the judge's temporary folder */
    Role role;
    long time_ms, memory_mb;
    const char *home;      /* the folder with the program's own files */
    const char *toolchain; /* a compiler or interpreter whose installation it may read, or "" */
    char *const *command;
    Errors errors;
    size_t output_limit;
} Program;

typedef struct {
    Verdict verdict; /* AC from `run` means only that the program ended well */
    long cpu_ms, peak_kb;
    Text cause; /* one line, for any other verdict */
    Text output, errors;
} Result;

enum { OUTPUT_ALLOWANCE = 8 << 20 };

/* From the arguments WORK ROLE TIME_MS MEMORY_MB HOME TOOLCHAIN COMMAND... */
Program program_from(char *const *arguments);
Result run(const Program *program, Span input);
/* Runs, then compares the output. */
Result judge(const Program *program, Span input, Span expected);
void result_free(Result *result);

/* Adds a list of the protections that this system lacks, given the folders to be kept secret. */
void list_confinement_gaps(Text *gaps, char *const *secrets);
void refuse_if_exposed(const Program *program, const char *secret);

/* Calls task(0..count-1) in `jobs` processes (0: one a processor), and prints what each adds to
 * its text, which is short, in order. Once a task returns false, no more are handed out. */
typedef bool Task(size_t index, const void *context, Text *printed);
void in_parallel(size_t count, long jobs, Task *task, const void *context);
long processor_count(void);

long now_ms(void);
bool errors_go_to_terminal(void);

#endif
