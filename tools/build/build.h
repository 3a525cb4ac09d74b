/* From a Source to a Program that is ready to run. */
#ifndef BUILD_H
#define BUILD_H

#include "../source/work.h"

/* toolchain.c */

typedef struct Toolchain {
    const char *name;     /* the user's command, for messages */
    Strings command;      /* what builds: the real tool, unless its wrapper changes the result */
    Strings flags;        /* those in the user's CC or CXX */
    const char *tool;     /* the real compiler or interpreter */
    const char *identity; /* changes whenever the toolchain does */
    Strings readable;     /* its installation */
    bool is_gcc;
} Toolchain;

/* Asks the user's tool where it lives, once a process. It faults if there is none. */
const Toolchain *toolchain_of(Language *language);
/* Whether toolchain_of would find one, so that it can be asked before workers are started. */
bool has_toolchain(const Language *language);
/* Names a folder that no program may read. A toolchain that would expose it is a fault. */
void keep_secret(const char *folder);

/* build.c */

typedef struct {
    Strings flags; /* for C and C++, such as -DTRACE; they follow the usual ones */
    Role role;
    bool warnings;  /* the compiler may give them; usually it is told not to */
    Budget budget;  /* for the compiler, and for each run of the program */
    bool temporary; /* it is not worth a place in the cache: it lasts until the judge ends */
} Variant;

typedef struct Program {
    Source source;
    /* AC if it was built; CE; or NOT_RUN if its budget was spent first. */
    Verdict built;
    Text messages;       /* the compiler's, unescaped, under the user's own file names */
    const char *home;    /* the build folder */
    const char *depends; /* the system's headers that it was built from; see stamps_hold */
    Variant variant;
    bool cached;
    bool uses_threads; /* whose crash may not show in its exit status */
    Launch launch;     /* ready to run, with the limits of its language */
} Program;

/* `limits` are the problem's own. (Variant){0} is the build that is judged. */
Program *program_build(Source source, Limits limits, Variant variant);
/* A program as a user names it: a file with those beside it that it needs, or a folder. */
Program *program_open(const char *path, Limits limits, Variant variant);
/* A program of the problem's own, which may follow any standard of C or C++. */
Program *program_of_problem(const char *path, Limits limits);
/* The same, where not compiling is a fault. */
Program *program_require(const char *path, Limits limits);
/* A failure counts against a program only if its toolchain can build and run the smallest one. */
void check_toolchain(Language *language);
/* A checksum of all that decides the build, but for `depends`. It builds nothing. */
const char *source_key(const Source *source);
/* A program that has failed is not to blame if its build was damaged meanwhile: that faults. */
void require_whole(const Program *program);
/* The first of the compiler's messages that is an error, escaped. */
const char *first_compiler_error(const Program *program);
/* Puts the user's own file names in the place of the copies', in a tool's messages. */
void name_sources(const Program *program, Text *messages);

/* command.c */

/* The commands that build these files, and that start a built program, as the table has them. */
Strings build_command(Language *language, Strings flags, Strings files);
Strings run_command(const Program *program, Strings flags);
/* Runs a compiler in a folder, confined. */
Result run_compiler(Strings command, Strings readable, const char *folder, Budget budget);
/* The absolute paths in the compiler's *.d files in a folder, which it removes. */
Strings take_dependencies(const char *folder);

/* prepared.c */

/* For C++, the flags that bring in a precompiled header, if one is of use to this source. It adds
 * what must be readable for that, and the files that the header came from. */
Strings precompiled_header_flags(const Source *source, bool may_build, Strings *readable,
                                 Strings *depends);
/* For Java, the flags that make the JVM start faster, each after the prefix. It adds what must be
 * readable for that. */
Strings class_archive_flags(Language *language, const char *prefix, Strings *readable);

/* standards.c, for a program that does not compile */

/* The same program, built by the first of a few other standards that takes it; or NULL. */
Program *by_other_standard(const Program *program, Limits limits);
/* The setting for that build, such as CXX='g++ -std=gnu++11'; or NULL. */
const char *other_standard(const Program *program, Limits limits);

/* dialect.c */

/* Why another compiler would take a program that ours does not; or NULL. */
const char *other_dialect(const Program *program, Limits limits);
/* The advice for a compiler's message about a word that only Visual Studio has; or NULL. */
const char *visual_studio_advice(Span message, const char **topic);

/* companions.c */

/* Builds the program whose main() is in this file, with the other files that it needs. */
Program *program_from(Work *work, WorkFile *first, Limits limits, Variant variant);
bool uses_file(const Program *program, const WorkFile *file);

#endif
