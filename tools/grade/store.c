/* Stored results. Each is a sealed file, named by a checksum of all that decides it. The system's
 * headers that its builds used are long lists, which the whole class shares, so they lie apart. */
#include "grade.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STORED_BYTES = 1 << 30 };

static const char *stored_path(const Assignment *assignment, const char *name)
{
    return own_path(assignment, format("results/%s", name));
}

/* Frees the text. */
static const char *digest_and_free(Text *text)
{
    const char *const digest = digest_of(span_of(text));
    text_free(text);
    return digest;
}

static void add_file_digest(Text *conditions, const char *path)
{
    Text bytes = path && is_file(path) ? text_read(path, MOST_STORED_BYTES) : (Text){0};
    pack_string(conditions, digest_and_free(&bytes));
}

static void add_problem_conditions(Text *conditions, const Problem *problem)
{
    const Tolerance tolerance = problem->tolerance;
    text_printf(conditions, "%s %ld %ld %a %a %d %d %d %s\n", problem->name,
                problem->limits.time_ms, problem->limits.memory_mb, tolerance.absolute,
                tolerance.relative, tolerance.any_case, tolerance.any_spacing,
                (int)problem->checker_style, strings_join(problem->checker_flags, " "));
    for (const Test *test = problem->tests.items;
         test < problem->tests.items + problem->tests.count; test++) {
        Text input = test_input(test);
        text_printf(conditions, "%s %s ", test->name, digest_and_free(&input));
        Text answer = test_answer(test);
        pack_string(conditions, digest_and_free(&answer));
    }
    if (problem->checker) pack_string(conditions, source_key(&problem->built_checker->source));
    /* The shape, the knowledge, the hints and the solutions decide the diagnosis. */
    const Strings own = list_files(problem->folder), others = other_solutions(problem);
    for (size_t i = 0; i < own.count; i++)
        if (!equal(extension_of(own.items[i]), "md") && !starts_with(own.items[i], "points"))
            add_file_digest(conditions, format("%s/%s", problem->folder, own.items[i]));
    for (size_t i = 0; i < others.count; i++) add_file_digest(conditions, others.items[i]);
    add_file_digest(conditions, problem->reference);
}

const char *conditions_of(const Assignment *assignment)
{
    Text conditions = {0};
    text_printf(&conditions, "%s %ld %lld %s\n", messages_language(), assignment->diagnosis_ms,
                most_stack_bytes(), strings_join(problem_names(), " "));
    pack_string(&conditions, assignment->encoding);
    pack_strings(&conditions, assignment->loose_headers);
    add_file_digest(&conditions, getenv("GRIDJUDGE_PROGRAM"));
    add_file_digest(&conditions, product_path(format("tools/messages/%s.po", messages_language())));
    for (size_t i = 0; i < assignment->count; i++)
        add_problem_conditions(&conditions, assignment->problems[i]);
    return digest_and_free(&conditions);
}

const char *result_key(const char *conditions, const Assignment *assignment, const Student *student)
{
    const Work work = work_of(student);
    Text all = {0};
    pack_strings(&all, strings_of(conditions, student->key, signature_of(student), NULL));
    pack_number(&all, student->person != NULL);
    pack_number(&all, assignment->is_one_work && programs_in(&work).count > 1);
    for (size_t i = 0; i < assignment->count; i++) pack_string(&all, student->rulings[i].file);
    for (size_t i = 0; i < work.count; i++) {
        const WorkFile *const file = work.items[i];
        if (!file->language) continue;
        pack_strings(&all, strings_of(file->name, file->plain, NULL));
        pack_number(&all, file->attempt);
        pack_string(&all, strings_join(file->language->build, " "));
        if (!file->is_header && has_toolchain(file->language))
            pack_string(&all, toolchain_of(file->language)->identity);
    }
    return digest_and_free(&all);
}

static bool headers_are_unchanged(const Assignment *assignment, const char *name)
{
    static Strings unchanged;
    if (strings_have(unchanged, name)) return true;
    Text stamps = read_stored_file(stored_path(assignment, name));
    const bool holds =
        equal(digest_of(span_of(&stamps)), name) && stamps_hold(string_of(span_of(&stamps)));
    text_free(&stamps);
    if (holds) strings_add(&unchanged, name);
    return holds;
}

Mark *find_result(const Assignment *assignment, const char *key, Strings *used)
{
    Text stored = read_stored_file(stored_path(assignment, key));
    Span packed = span_of(&stored);
    bool holds = unseal(&packed) && span_is(unpack_span(&packed), key);
    *used = holds ? unpack_strings(&packed) : (Strings){0};
    for (size_t i = 0; holds && i < used->count; i++)
        holds = headers_are_unchanged(assignment, used->items[i]);
    Mark *const marks = holds ? unpack_marks(&packed, assignment, true) : NULL;
    strings_add(used, key);
    text_free(&stored);
    return marks;
}

void store_result(const Assignment *assignment, const char *key, const Mark *marks, Strings depends)
{
    Strings names = {0};
    make_folders(stored_path(assignment, ""));
    for (size_t i = 0; i < depends.count; i++) {
        strings_add(&names, digest_of(span(depends.items[i])));
        write_file(stored_path(assignment, names.items[i]), span(depends.items[i]));
    }
    Text packed = {0};
    pack_string(&packed, key);
    pack_strings(&packed, names);
    pack_marks(&packed, assignment, marks, true);
    seal(&packed);
    write_file(stored_path(assignment, key), span_of(&packed));
    text_free(&packed);
}

/* Only what has a checksum for its name is ours. Version 1 kept folders so named one level up. */
static void drop_from(const char *folder, Strings used)
{
    enum { SHORTEST_KEY = 24 };
    const Strings names = is_folder(folder) ? list_folder(folder) : (Strings){0};
    strings_sort(&used);
    for (size_t i = 0, next = 0; i < names.count; i++) {
        const char *const name = names.items[i];
        while (next < used.count && natural_order(used.items[next], name) < 0) next++;
        if (next < used.count && equal(used.items[next], name)) continue;
        const size_t digits = strspn(name, "0123456789abcdef");
        if (digits >= SHORTEST_KEY && !name[digits]) remove_tree(format("%s/%s", folder, name));
    }
}

void drop_other_results(const Assignment *assignment, Strings used)
{
    drop_from(stored_path(assignment, ""), used);
    drop_from(format("%s/.gridjudge", assignment->out), (Strings){0});
}
