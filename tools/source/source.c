/* Reads a submission into memory. The compiler gets a copy of that, and may read nothing else. */
#include "source.h"
#include "summary.h"

#include <stdlib.h>
#include <string.h>

/* In GBK the second byte of a character may be a backslash. At the end of a // comment it would
 * swallow the next line, and before a u Java would take it for a broken escape. javac refuses
 * bytes that are not UTF-8 even in a comment, so for Java those are blanked too. */
static void disarm_gbk(Text *code, Syntax syntax)
{
    for (Span rest = span_of(code), line; next_line(&rest, &line);) {
        if (span_is_utf8(line)) continue;
        char *const bytes = code->bytes + (line.bytes - code->bytes);
        for (size_t at = 0; at < line.size; at++) {
            if ((unsigned char)bytes[at] < 0x80) continue;
            const bool splices = at + 2 == line.size && span_contains(line, "//");
            if (bytes[at + 1] == '\\' &&
                (splices || (syntax == JAVA_SYNTAX && bytes[at + 2] == 'u')))
                bytes[at + 1] = ' ';
            if (syntax == JAVA_SYNTAX) bytes[at] = '?';
        }
    }
}

/* Python's coding line. Many files claim UTF-8 there, and are not. */
static bool declares_encoding(Span code)
{
    for (size_t number = 1; number <= 2; number++) {
        const Span name = span_after(line_at(code, number), "coding");
        if (name.size) return !span_contains(name, "utf") && !span_contains(name, "UTF");
    }
    return false;
}

/* The first line with quoted text that passes a test, in a macro too; or 0. */
static size_t quoted_line(Span code, Syntax syntax, bool (*passes)(Span text))
{
    const Tokens tokens = tokenize(code, syntax);
    size_t line = 0;
    for (const Token *token = tokens.items; token < tokens.items + tokens.count && !line; token++) {
        Span rest = token->text;
        const bool is_macro =
            token->kind == DIRECTIVE_TOKEN && (rest = span_after(rest, "define")).size;
        if (is_macro ? quoted_line(rest, OTHER_SYNTAX, passes) > 0
                     : token->kind == QUOTED_TOKEN && passes(rest))
            line = token->line;
    }
    free(tokens.items);
    return line;
}

static bool is_not_ascii(Span text)
{
    return !span_is_ascii(text);
}

/* GBK often passes for characters of two bytes, and hardly ever for longer ones, such as Chinese.
 */
static bool is_surely_utf8(Span text)
{
    size_t at = 0;
    while (at < text.size && (unsigned char)text.bytes[at] < 0xE0) at++;
    return at < text.size && span_is_utf8(text);
}

bool is_foreign_code(Span code, Syntax syntax)
{
    return !span_is_utf8(code) && !(syntax == PYTHON_SYNTAX && declares_encoding(code)) &&
           !quoted_line(code, syntax, is_surely_utf8);
}

static const char *objection_to(Text *code, bool may_be_empty)
{
    if (code->size > MOST_SOURCE_BYTES) return _("the file is larger than 1 MB");
    if (!text_tidy(code)) return _("the file is UTF-16 or not text: save the code as UTF-8");
    return may_be_empty || span_trim(span_of(code)).size ? NULL : _("the file is empty");
}

/* Of several classes with a main(), the one that the file is named after. */
static void choose_entry(Source *source, const Summary *summary, const char *name)
{
    const Strings mains = summary->mains;
    if (!mains.count) return;
    const char *const stem = string_of((Span){base_name(name), strcspn(base_name(name), ".(-")});
    const char *const preferred[] = {summary->is_public ? summary->file_name : "", stem, "Main"};
    const char *entry = mains.count == 1 ? mains.items[0] : NULL;
    for (size_t i = 0; i < COUNT(preferred) && !entry; i++)
        if (strings_have(mains, preferred[i])) entry = preferred[i];
    if (!entry) {
        entry = mains.items[0];
        source->doubt = format(_("several classes have a main method (%s), and the first was run"),
                               short_list(mains));
    }
    source->entry = join_two(summary->package, ".", entry);
}

/* Takes the code over. */
static void add_source_file(Source *source, const char *name, const char *copy, Text code)
{
    const Syntax syntax = source->language->syntax;
    const char *const objection = objection_to(&code, source->count > 0);
    if (objection && !source->count) source->objection = objection;
    if (objection && source->count) source->doubt = format(_("%s: %s"), name, objection);
    const size_t foreign_line = !objection && is_foreign_code(span_of(&code), syntax)
                                    ? quoted_line(span_of(&code), syntax, is_not_ascii)
                                    : 0;
    if (!objection && syntax != PYTHON_SYNTAX) disarm_gbk(&code, syntax);
    if (!objection && syntax == JAVA_SYNTAX) {
        const Summary summary = summarise(span_of(&code), syntax);
        copy = relative_to(format("%s/%s.java", folder_of(copy), summary.file_name), ".");
        if (!source->count) choose_entry(source, &summary, name);
    }
    APPEND(source->files, source->count,
           ((SourceFile){name, copy, code, foreign_line, true, NULL}));
}

Source source_from(Language *language, const char *name, Span code)
{
    Source source = {.language = language};
    Text copy = {0};
    text_add(&copy, code);
    add_source_file(&source, name, format("main.%s", language->extensions.items[0]), copy);
    return source;
}

static Text read_code(const char *path)
{
    if (!is_file(path) || !is_readable(path)) fault(_("cannot read the program %s"), path);
    return text_read(equal(path, "-") ? "./-" : path, MOST_SOURCE_BYTES);
}

Source source_read(Language *language, const char *path, const char *name)
{
    Text code = read_code(path);
    const Source source = source_from(language, name, span_of(&code));
    text_free(&code);
    return source;
}

void source_add(Source *source, const char *path, const char *name, const char *copy)
{
    add_source_file(source, name, copy, read_code(path));
}

bool has_void_main(const Source *source)
{
    if (!is_c_or_cpp(source->language)) return false;
    const Tokens tokens = tokenize(span_of(&source->files[0].code), source->language->syntax);
    size_t at = 0;
    while (at < tokens.count && !(token_is(tokens, at, "void") && token_is(tokens, at + 1, "main")))
        at++;
    free(tokens.items);
    return at < tokens.count;
}

bool has_auto_without_type(const Source *source)
{
    bool found = false;
    for (size_t i = 0; source->language->syntax == C_SYNTAX && i < source->count; i++) {
        if (!span_contains(span_of(&source->files[i].code), "auto")) continue;
        const Tokens tokens = tokenize(span_of(&source->files[i].code), C_SYNTAX);
        for (size_t at = 0; at < tokens.count; at++)
            found |= token_is(tokens, at, "auto") && token_is(tokens, at + 2, "=");
        free(tokens.items);
    }
    return found;
}

/* The file that a patch names, which may be another patch, with the patch applied. */
static Source patched_source(const char *path, int depth)
{
    enum { MOST_DEPTH = 8 };
    Text patch = read_code(path), said = {0};
    text_tidy(&patch);
    Span named = span_after(span(format("\n%s", text_string(&patch))), "\n--- ");
    const char *const base =
        format("%s/%s", folder_of(path), named.bytes ? string_of(next_word(&named)) : "");
    const bool is_chained = ends_with(base, ".patch") && depth < MOST_DEPTH;
    if (!is_file(base) || !(is_chained || language_of(base)))
        fault(_("%s does not name a solution to patch"), path);
    const Source original = is_chained ? patched_source(base, depth + 1)
                                       : source_read(language_of(base), base, base_name(base));
    const char *const tool = need_command("patch", base_name(path), "patch");
    const char *const copy = temporary_path();
    write_new_file(copy, span_of(&original.files[0].code), copy);
    if (!run_utility(strings_of(tool, "-f", copy, NULL), span_of(&patch), &said, &said))
        fault(_("%s no longer applies to %s"), path, base);
    Source source = source_read(original.language, copy, original.files[0].name);
    source.files[0].name =
        format("%s.%s", without_extension(base_name(path)), extension_of(original.files[0].name));
    text_free(&patch);
    text_free(&said);
    return source;
}

Source source_open(const char *path)
{
    if (!is_file(path) || !is_readable(path)) fault(_("cannot read the program %s"), path);
    if (ends_with(path, ".patch")) return patched_source(path, 0);
    if (language_of(path)) return source_read(language_of(path), path, base_name(path));
    if (!is_executable(path))
        fault(_("%s is neither an executable nor a source file that tools/languages/table knows"),
              path);
    return (Source){.executable = absolute_path(path)};
}

bool any_file_has(const Source *source, const char *words)
{
    for (size_t i = 0; i < source->count; i++)
        if (span_contains(span_of(&source->files[i].code), words)) return true;
    return false;
}
