/* Work that every program of a language would repeat is done once, and kept in the cache. It is
 * made from no user's code, and a submission can only read it. */
#include "build.h"

#include <stdlib.h>

/* Fills a draft folder with what is called `name`, and returns whether that is worth keeping. */
typedef bool Preparation(Language *language, const char *name, const char *draft);

/* The cache's folder for what `prepare` makes; or NULL. It adds the files that this came from. */
static const char *find_or_prepare(Language *language, const char *name, Preparation *prepare,
                                   bool may_build, Strings *depends)
{
    enum { ROOM_MB = 400 };
    const char *const key = digest_of(span(format(
        "%s %s %s", name, toolchain_of(language)->identity, strings_join(language->build, " "))));
    const char *stamps;
    const char *folder = cache_find("header", key, &stamps);
    if (!folder && may_build && free_bytes(cache_folder()) >> 20 > ROOM_MB) {
        /* Other workers wait for it, since making it again would be slower for them too. */
        const int lock = lock_folder(product_path("tools/languages"));
        if (!cache_find("header", key, NULL)) {
            const char *const draft = cache_draft();
            if (prepare(language, name, draft))
                cache_store(draft, "header", key, take_dependencies(draft));
            else
                remove_tree(draft);
        }
        folder = cache_find("header", key, &stamps);
        unlock_folder(lock);
    }
    if (folder && depends) strings_add_all(depends, stamped_files(stamps));
    return folder;
}

static bool runs_well(Language *language, Strings command, const char *draft)
{
    Result result = run_compiler(command, toolchain_of(language)->readable, draft, (Budget){0});
    result_free(&result);
    return result.verdict == AC;
}

/* ---- C++ ----
 *
 * bits/stdc++.h, or else iostream, is three quarters of the time to compile a usual solution. The
 * precompiled one is offered only to a source that includes it with nothing but other headers of
 * the system before it. Their order does not matter, so it can be read first, as gcc requires. gcc
 * itself passes it over if the flags differ. */

/* The headers in <> that come before any other token. */
static Strings leading_headers(const SourceFile *file)
{
    const Tokens tokens = tokenize(span_of(&file->code), CPP_SYNTAX);
    Strings names = {0};
    for (size_t at = 0; at < tokens.count && included_name(tokens.items[at].text, '<').size; at++)
        strings_add(&names, string_of(included_name(tokens.items[at].text, '<')));
    free(tokens.items);
    return names;
}

static bool precompile_header(Language *language, const char *name, const char *draft)
{
    /* The usual command up to its files is all of it that affects compiling. */
    const Strings usual =
        build_command(language, strings_of("-w", NULL), strings_of("all.h", NULL));
    Strings command = {0};
    for (size_t i = 0; i < usual.count && !equal(usual.items[i], "all.h"); i++)
        strings_add(&command, usual.items[i]);
    strings_add_all(&command, strings_of("-MF", "all.d", "-x", "c++-header", "all.h", "-o",
                                         format("%s.gch", name), NULL));
    make_folders(format("%s/bits", draft));
    write_file(format("%s/all.h", draft), span(format("#include <%s>\n", name)));
    if (!runs_well(language, command, draft)) return false;
    /* For a second #include of it, and for when gcc passes the precompiled one over. */
    write_file(format("%s/%s", draft, name), span(format("#include_next <%s>\n", name)));
    return true;
}

Strings precompiled_header_flags(const Source *source, bool may_build, Strings *readable,
                                 Strings *depends)
{
    Language *const language = source->language;
    if (language->syntax != CPP_SYNTAX || !toolchain_of(language)->is_gcc || source->count > 1)
        return (Strings){0};
    const Strings headers = leading_headers(source->files);
    const char *const name = strings_have(headers, "bits/stdc++.h") ? "bits/stdc++.h" : "iostream";
    if (!headers.count || !strings_have(headers, name)) return (Strings){0};
    const char *const folder =
        find_or_prepare(language, name, precompile_header, may_build, depends);
    if (!folder) return (Strings){0};
    strings_add(readable, folder);
    if (equal(headers.items[0], name)) return strings_of("-isystem", folder, NULL);
    return strings_of("-isystem", folder, "-include", name, NULL);
}

/* ---- Java ----
 *
 * A third of javac's time goes to loading its own classes. Running Rehearsal.java from its source
 * loads those, and the library's usual ones, and the JVM archives them as it ends. A JDK older
 * than 13 cannot; its empty folder is kept, so that it is not asked again. */

static bool archive_classes(Language *language, const char *name, const char *draft)
{
    const Strings command =
        strings_of(format("%s/java", folder_of(toolchain_of(language)->tool)), "-XX:+UseSerialGC",
                   "-XX:-UsePerfData", "-Xmx512m", format("-XX:ArchiveClassesAtExit=%s", name),
                   product_path("tools/languages/Rehearsal.java"), NULL);
    if (!runs_well(language, command, draft)) remove_tree(format("%s/%s", draft, name));
    return true;
}

Strings class_archive_flags(Language *language, const char *prefix, Strings *readable)
{
    Strings flags = {0};
    if (language->syntax != JAVA_SYNTAX) return flags;
    const char *const folder =
        find_or_prepare(language, "classes.jsa", archive_classes, true, NULL);
    if (!folder || !is_file(format("%s/classes.jsa", folder))) return flags;
    strings_add(readable, folder);
    /* If the JVM cannot use the archive, it must not say so on the program's standard output. */
    flags = strings_of("-Xlog:disable", format("-XX:SharedArchiveFile=%s/classes.jsa", folder),
                       "-XX:+UnlockDiagnosticVMOptions", "-XX:+IgnoreUnrecognizedVMOptions",
                       "-XX:ArchiveRelocationMode=0", NULL);
    for (size_t i = 0; i < flags.count; i++)
        flags.items[i] = format("%s%s", prefix, flags.items[i]);
    return flags;
}
