/* Finds a language's tools by asking them. The command on the PATH may be a link, a shim or a
 * cache, and the real tool may be anywhere; a confined program has to be able to read all of that
 * tool, and the cache has to notice when it changes. */
#include "build.h"

#include <stdlib.h>
#include <string.h>

/* What a tool has said of itself. */
typedef struct {
    const char *tool;
    Strings files;   /* of its installation */
    Text steps;      /* the commands that a compiler would run */
    Strings options; /* all that gcc was given, or has chosen by itself */
    bool is_gcc;
} ToolAnswer;

static Strings secrets, exposed, exposed_by;

static void refuse_exposed_secrets(void)
{
    for (size_t i = 0; i < secrets.count; i++)
        for (size_t k = 0; k < exposed.count; k++)
            if (lies_in(secrets.items[i], exposed.items[k]))
                fault(_("%s is inside the installation of %s, which programs may read: move it"),
                      secrets.items[i], exposed_by.items[k]);
}

void keep_secret(const char *folder)
{
    const char *const real = real_path(folder);
    if (real) strings_add(&secrets, real);
    refuse_exposed_secrets();
}

/* The user's command for the tool: empty if there is none. */
static Strings users_command(const Language *language, const char **bad_variable)
{
    for (size_t i = 0; i < language->tools.count; i++) {
        const char *const word = language->tools.items[i];
        const char *const value = *word == '$' ? getenv(word + 1) : word;
        if (!value || !span_trim(span(value)).size) continue;
        Strings command = strchr(value, ' ') && !is_executable(value) ? words_of(span(value))
                                                                      : strings_of(value, NULL);
        if ((command.items[0] = find_command(command.items[0]))) return command;
        if (*word != '$') continue;
        *bad_variable = word + 1;
        break;
    }
    return (Strings){0};
}

bool has_toolchain(const Language *language)
{
    const char *bad_variable;
    return users_command(language, &bad_variable).count > 0;
}

/* A line of -###: a program, perhaps in quotes, and its arguments. */
static void note_step(ToolAnswer *answer, Span line)
{
    Span rest = span_trim(line), program;
    span_split(&rest, span_take(&rest, "\"") ? '"' : ' ', &program);
    strings_add(&answer->files, string_of(program));
    for (Span word; (word = next_word(&rest)).size;)
        if (!span_contains(word, "compilation-dir") && !span_contains(word, "diagnostics"))
            text_printf(&answer->steps, "%s ", string_of(word));
}

/* Each word stands between single quotes. */
static Strings quoted_words(Span line)
{
    Strings words = {0};
    Span gap, word;
    while (span_split(&line, '\'', &gap) && span_split(&line, '\'', &word))
        strings_add(&words, string_of(word));
    return words;
}

static void note_line(ToolAnswer *answer, Span line, const char *name)
{
    Span value;
    if (span_take(&line, "COLLECT_GCC=")) {
        answer->tool = find_command(string_of(line));
        answer->is_gcc = true;
    } else if (span_take(&line, "COLLECT_GCC_OPTIONS=")) {
        answer->options = quoted_words(line);
    } else if (span_take(&line, "InstalledDir: ")) {
        answer->tool = find_command(format("%s/%s", string_of(line), name));
    } else if ((value = span_after(line, " java.home = ")).bytes) {
        const char *const home = string_of(value);
        const char *const jdk = ends_with(home, "/jre") ? folder_of(home) : home;
        answer->tool = find_command(format("%s/bin/javac", jdk));
        strings_add_all(&answer->files, strings_of(format("%s/bin/java", jdk),
                                                   format("%s/lib/server/libjvm.so", home), NULL));
    } else if (starts_with(line.bytes, " /") || starts_with(line.bytes, " \"/")) {
        note_step(answer, line);
    } else if (*line.bytes == '/' && file_info(string_of(line)).kind != MISSING) {
        strings_add(&answer->files, string_of(line));
        if (!answer->tool) answer->tool = find_command(string_of(line));
    }
}

static ToolAnswer answer_from(Span said, Strings command)
{
    ToolAnswer answer = {0};
    for (Span line; next_line(&said, &line);)
        note_line(&answer, line, base_name(command.items[command.count - 1]));
    return answer;
}

/* What a command has said is kept in the cache, and holds while its files are unchanged. */
typedef struct {
    const char *path, *stamps;
} Note;

static Note note_for(Strings command, Strings files)
{
    const char *const key = digest_of(span(strings_join(command, " ")));
    Note note = {format("%s/.said-%.16s", cache_folder(), key), ""};
    for (size_t i = 0; i < files.count; i++) {
        const char *const real = real_path(files.items[i]);
        note.stamps = format("%s%s %s\n", note.stamps, real, file_stamp(real));
    }
    return note;
}

static bool recall(Note note, Span *said)
{
    const Text kept = read_stored_file(note.path);
    *said = span_of(&kept);
    return unseal(said) && span_take(said, note.stamps);
}

static void remember(Note note, Span said)
{
    Text whole = {0};
    text_add(&whole, span(note.stamps));
    text_add(&whole, said);
    seal(&whole);
    write_file(note.path, span_of(&whole));
}

/* A real tool says the same until it is changed. A wrapper may lead elsewhere at any time, and is
 * always asked. */
static ToolAnswer ask(const Language *language, Strings command)
{
    if (!language->question.count) return (ToolAnswer){0};
    Strings question = {0};
    strings_add_all(&question, command);
    strings_add_all(&question, language->question);
    const Note note = note_for(question, strings_of(command.items[0], NULL));
    Span kept;
    if (recall(note, &kept)) return answer_from(kept, command);
    Text said = {0};
    if (!run_utility(question, span(""), &said, &said))
        fault(_("%s does not start: install %s\n  %s"), strings_join(command, " "),
              language->package, string_of(line_at(span_of(&said), 1)));
    const ToolAnswer answer = answer_from(span_of(&said), command);
    if (answer.tool && equal(real_path(answer.tool), real_path(command.items[0])))
        remember(note, span_of(&said));
    return answer;
}

/* A wrapper may need the user's files and variables, which a confined build lacks. So the real tool
 * takes its place, with the options that the wrapper adds, if that runs the same steps. */
static Strings without_wrapper(Language *language, Strings command, ToolAnswer wrapped)
{
    if (!wrapped.tool || equal(strings_join(command, " "), wrapped.tool)) return command;
    Strings direct = strings_of(wrapped.tool, NULL);
    if (!wrapped.steps.size) return direct;
    const Strings usual = ask(language, direct).options;
    for (size_t i = 0; i < wrapped.options.count; i++)
        if (!strings_have(usual, wrapped.options.items[i]))
            strings_add(&direct, wrapped.options.items[i]);
    const Text steps = ask(language, direct).steps;
    return span_equal(span_of(&steps), span_of(&wrapped.steps)) ? direct : command;
}

static void expose(Toolchain *toolchain, const char *path)
{
    const char *const real = real_path(path);
    if (!real || is_public(real) || strings_have(toolchain->readable, real)) return;
    strings_add(&toolchain->readable, real);
    strings_add(&exposed, real);
    strings_add(&exposed_by, toolchain->tool);
}

/* The file lies under PREFIX/bin, PREFIX/lib or the like. Of PREFIX, which may be a home folder,
 * only the folders of software become readable. */
static void expose_installation(Toolchain *toolchain, const char *file)
{
    static const char SOFTWARE[] = "bin lib lib64 libexec include conf jre release pyvenv.cfg";
    const char *inside = file;
    expose(toolchain, file);
    while (inside[1] && !is_one_of(base_name(inside), "bin lib lib64 libexec"))
        inside = folder_of(inside);
    const char *const prefix = folder_of(inside);
    const Strings names = inside[1] && is_readable(prefix) ? list_folder(prefix) : (Strings){0};
    for (size_t i = 0; i < names.count; i++)
        if (is_one_of(names.items[i], SOFTWARE) || strstr(names.items[i], "-linux-"))
            expose(toolchain, format("%s/%s", prefix, names.items[i]));
}

/* A package manager such as Homebrew keeps a tool's libraries in sibling packages. */
static void expose_libraries(Toolchain *toolchain, Strings files)
{
    Strings command = strings_of("ldd", NULL);
    strings_add_all(&command, files);
    const Note note = note_for(command, files);
    Span rest;
    if (!recall(note, &rest)) {
        Text listing = {0};
        run_utility(command, span(""), &listing, &listing);
        rest = span_of(&listing);
        remember(note, rest);
    }
    for (Span line, path; next_line(&rest, &line);) {
        if (!span_take(&line, "\t")) continue;
        if (span_contains(line, "=> ")) line = span_after(line, "=> ");
        span_split(&line, '(', &path);
        if (*path.bytes == '/') expose(toolchain, string_of(span_trim(path)));
    }
}

static void survey_files(Toolchain *toolchain, Strings files, Text *identity)
{
    Strings elsewhere = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *const real = real_path(files.items[i]);
        if (!real) continue;
        text_printf(identity, "%s %s\n", real, file_stamp(real));
        if (is_public(real)) continue;
        expose_installation(toolchain, real);
        if (is_file(real)) strings_add(&elsewhere, real);
    }
    if (elsewhere.count) expose_libraries(toolchain, elsewhere);
}

/* Takes the flags off the end of the user's command. */
static Strings take_flags(Strings *command)
{
    Strings program = strings_of(command->items[0], NULL), flags = {0};
    for (size_t i = 1; i < command->count; i++)
        strings_add(flags.count || *command->items[i] == '-' ? &flags : &program,
                    command->items[i]);
    *command = program;
    return flags;
}

/* The shortest way for the user to type this command. */
static const char *as_typed(Strings command)
{
    const char *const whole = strings_join(command, " "), *const path = command.items[0];
    const char *const found = find_command(base_name(path));
    return found && equal(found, path) ? relative_to(whole, folder_of(path)) : whole;
}

const Toolchain *toolchain_of(Language *language)
{
    if (language->toolchain) return language->toolchain;
    const char *variable = NULL;
    Strings command = users_command(language, &variable);
    if (variable)
        fault(_("%s names '%s', which is not an installed compiler"), variable, getenv(variable));
    if (!command.count)
        fault(_("no %s compiler or interpreter was found: install %s"), language->name,
              language->package);
    const Strings flags = take_flags(&command);
    ToolAnswer answer = ask(language, command);
    Toolchain *const toolchain = allocate(1, sizeof *toolchain);
    *toolchain = (Toolchain){.name = as_typed(command),
                             .command = without_wrapper(language, command, answer),
                             .flags = flags,
                             .tool = answer.tool ? answer.tool : command.items[0],
                             .is_gcc = answer.is_gcc};
    for (size_t i = 0; i < toolchain->command.count; i++)
        if (find_command(toolchain->command.items[i]))
            expose(toolchain, find_command(toolchain->command.items[i]));
    strings_add(&answer.files, toolchain->tool);
    for (int i = 0; i < 2 && answer.steps.size; i++) {
        const char *const helper = find_command(i ? "ld" : "as");
        if (helper) strings_add(&answer.files, helper);
    }
    Text identity = {0};
    text_printf(&identity, "%s %s %s %s\n", strings_join(toolchain->command, " "),
                strings_join(flags, " "), file_stamp(toolchain->command.items[0]),
                text_string(&answer.steps));
    survey_files(toolchain, answer.files, &identity);
    toolchain->identity = identity.bytes;
    refuse_exposed_secrets();
    return language->toolchain = toolchain;
}
