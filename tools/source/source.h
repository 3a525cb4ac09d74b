/* A program as text: its language, and its files in memory. */
#ifndef SOURCE_H
#define SOURCE_H

#include "../store/store.h"
#include "tokens.h"

/* language.c: the rows of tools/languages/table. */

typedef struct {
    const char *name, *package, *smallest;
    Strings extensions, tools, question, build, run;
    long time_factor, extra_mb;
    Syntax syntax;
    struct Toolchain *toolchain; /* once build.h has found it */
} Language;

/* By the extension; NULL if no language has it. */
Language *language_of(const char *path);
/* False for NULL. */
bool is_c_or_cpp(const Language *language);
/* Whether each run has to start a runtime first, as Java and Python do. False for NULL. */
bool starts_slowly(const Language *language);

/* source.c */

typedef struct {
    const char *name; /* what the user calls it; never a path of the teacher's */
    const char *copy; /* its path in the build folder: main.EXT for the first, unless it is Java */
    Text code;
    size_t foreign_line;     /* if is_foreign_code, the first with quoted text beyond ASCII; or 0 */
    bool is_compiled;        /* else it only lies beside the others, for an #include or an import */
    struct WorkFile *origin; /* if it was found among other files */
} SourceFile;

typedef struct {
    Language *language; /* NULL for an executable */
    const char *executable;
    SourceFile *files; /* the first has main(); the others are headers, modules and more code */
    size_t count;
    const char *entry;     /* Java's class with main(), or NULL */
    const char *objection; /* why it cannot be compiled, such as "the file is empty"; or NULL */
    const char *doubt;     /* why a failure may not be the program's fault; or NULL */
    bool has_rival;        /* the doubt is which of two files it needs */
} Source;

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* One source file alone, a known mistake's .patch, or an executable. */
Source source_open(const char *path);
/* One file of a language, whatever its name; the same for a file in memory. */
Source source_read(Language *language, const char *path, const char *name);
Source source_from(Language *language, const char *name, Span code);
/* Whether code is in an encoding that is neither UTF-8 nor declared. If its quoted text is UTF-8,
 * the rest does not matter. */
bool is_foreign_code(Span code, Syntax syntax);
/* C that Visual Studio accepts, and whose exit status is left to chance anywhere else. */
bool has_void_main(const Source *source);
/* In C, as in `auto half = n / 2.0;`. */
bool has_auto_without_type(const Source *source);
/* Adds a further file. */
void source_add(Source *source, const char *path, const char *name, const char *copy);
bool any_file_has(const Source *source, const char *words);

#endif
