/* Builds a problem's own C files into a library that the judge loads. They are the teacher's code,
 * and run unconfined. The kit is in the judge already, so only they are compiled. */
#include "judge.h"

typedef struct {
    Strings compiler, files;
    const char *draft;
} LibraryBuild;

#ifdef __APPLE__
static const char BINDING[] = "-Wl,-undefined,dynamic_lookup";
#else
static const char BINDING[] = "-Wl,-Bsymbolic"; /* its own names win over the judge's */
#endif

static void run_step(const LibraryBuild *build, Strings arguments)
{
    Strings command = {0};
    Text said = {0};
    strings_add_all(&command, build->compiler);
    strings_add_all(&command, arguments);
    if (run_utility(command, span(""), &said, &said)) return;
    text_replace(&said, "\n", "\n  ");
    fault(_("cannot build the C files of %s:\n  %.4000s"), folder_of(build->files.items[0]),
          text_string(&said));
}

static const char *object_file(const LibraryBuild *build, size_t index)
{
    return format("%s/%zu.o", build->draft, index);
}

static void compile_object(size_t index, void *context, Text *reply)
{
    const LibraryBuild *const build = context;
    (void)reply;
    run_step(build, strings_of("-MD", "-c", build->files.items[index], "-o",
                               object_file(build, index), NULL));
}

Strings knowledge_files(const Problem *problem)
{
    const Strings names = list_folder(problem->folder);
    Strings files = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", problem->folder, names.items[i]);
        if (is_part_of_knowledge(problem, path)) strings_add(&files, path);
    }
    return files;
}

const char *knowledge_library(const Problem *problem)
{
    const Toolchain *const toolchain = toolchain_of(language_of("knowledge.c"));
    LibraryBuild build = {.files = knowledge_files(problem)};
    strings_add_all(&build.compiler, toolchain->command);
    strings_add_all(&build.compiler, strings_of("-std=c99", "-O1", "-pipe", "-fPIC", "-I",
                                                product_path("tools/kit"), NULL));
    /* The stamps are taken first, in case a file is saved again while it compiles. */
    Text files = {0};
    for (size_t i = 0; i < build.files.count; i++)
        text_printf(&files, "%s %s\n", build.files.items[i], file_stamp(build.files.items[i]));
    const char *const key = digest_of(span(format(
        "%s %s %s", toolchain->identity, strings_join(build.compiler, " "), text_string(&files))));
    const char *folder = cache_find("knowledge", key, NULL);
    if (!folder) {
        build.draft = cache_draft();
        in_parallel((Pool){.count = build.files.count, .task = compile_object, .context = &build});
        Strings link =
            strings_of("-shared", BINDING, "-o", format("%s/library.so", build.draft), NULL);
        for (size_t i = 0; i < build.files.count; i++) strings_add(&link, object_file(&build, i));
        run_step(&build, link);
        folder = cache_store(build.draft, "knowledge", key, take_dependencies(build.draft));
    }
    return format("%s/library.so", folder);
}
