/* An export is built beside its place, and then renamed. */
#include "package.h"

#include <string.h>

void put_file(const char *folder, const char *name, Span bytes)
{
    const char *const path = format("%s/%s", folder, name);
    make_folders(folder_of(path));
    write_file(path, bytes);
}

void copy_file(const char *from, const char *folder, const char *name)
{
    Text bytes = text_read_whole(from, MOST_FILE_MB);
    put_file(folder, name, span_of(&bytes));
    text_free(&bytes);
}

Text strict_answer(Span answer)
{
    Text strict = {0};
    size_t blank_lines = 0;
    for (Span line; next_line(&answer, &line); blank_lines++) {
        if (line.size == 0) continue;
        for (; blank_lines > 0; blank_lines--) text_put(&strict, '\n');
        text_add(&strict, line);
    }
    if (strict.size) text_put(&strict, '\n');
    return strict;
}

void put_test(const Package *package, const Test *test, const char *name, const char *ending)
{
    Text input = input_for_programs(package->problem, test), answer = test_answer(test);
    Text strict = strict_answer(span_of(&answer));
    put_file(package->path, format("%s.in", name), span_of(&input));
    put_file(package->path, format("%s.%s", name, ending), span_of(&strict));
    text_free(&input);
    text_free(&answer);
    text_free(&strict);
}

const char *seconds_of(long ms)
{
    return format("%.10g", (double)ms / 1000);
}

bool is_illustration(const char *name)
{
    return is_one_of(extension_of(name), "png jpg jpeg svg pdf");
}

/* Returns the path of the zip, which has the folder's files at its root. */
static const char *zip_folder(const char *zip, const char *folder, const char *out)
{
    const char *const archive = format("%s.zip", absolute_path(folder));
    const Strings command = strings_of("/bin/sh", "-c", "cd \"$1\" && exec \"$2\" -qrDX \"$3\" .",
                                       "sh", absolute_path(folder), zip, archive, NULL);
    Text said = {0};
    if (!run_utility(command, span(""), &said, &said))
        fault(_("cannot write %s: %s"), out, string_of(line_at(span_trim(span_of(&said)), 1)));
    return archive;
}

static NO_RETURN void refuse_to_replace(const char *out)
{
    fault(_("%s exists; remove it or choose another --out"), out);
}

Strings export_problem(Problem *problem, const char *kind, const char *out)
{
    const bool icpc = equal(kind, "icpc"), luogu = equal(kind, "luogu");
    if (!icpc && !luogu && !equal(kind, "fps"))
        fault(_("export needs --format icpc, fps or luogu"));
    Package package = {.problem = problem,
                       .zipped = luogu || (icpc && equal(extension_of(out), "zip"))};
    const FileKind there = file_info(out).kind;
    if (there != MISSING &&
        !(icpc && !package.zipped && there == FOLDER && !list_folder(out).count))
        refuse_to_replace(out);
    const char *const zip = package.zipped ? need_command("zip", "export", "zip") : NULL;
    package.statements = read_statements(problem);

    make_folders(folder_of(out));
    const char *const draft = draft_path(folder_of(out));
    make_folders(draft);
    package.path = format("%s/package", draft);
    if (icpc)
        write_icpc(&package);
    else if (luogu)
        write_luogu(&package);
    else
        write_fps(&package);
    if (!move_into_place(zip ? zip_folder(zip, package.path, out) : package.path, out))
        refuse_to_replace(out);
    remove_tree(draft);

    const char *const name = base_name(out);
    if (icpc && !zip && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        strings_add(&package.notes,
                    _("Before importing, give the folder a name of small letters and digits only"));
    return package.notes;
}
