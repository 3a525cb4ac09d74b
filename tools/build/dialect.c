/* Tells a program that is broken from one that is written for another compiler: for another
 * standard of the language, or for Visual Studio. For that one it compiles a copy with stand-ins
 * for what only Visual Studio has. The copy is never run. */
#include "build.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *words, *stand_in;
} VISUAL_STUDIO[] = {
    {"__int64", "long long"},
    {"__int32 __int16 errno_t", "int"},
    {"__int8 _TCHAR TCHAR", "char"},
    {"_tmain wmain", "main"},
    {"__cdecl __stdcall __fastcall __forceinline", ""},
    {"_countof", "sizeof"},
    {"_I64_MAX", "0"},
};
static const char VISUAL_STUDIO_HEADERS[] =
    "stdafx.h pch.h framework.h targetver.h tchar.h SDKDDKVer.h Windows.h "
    "io.h process.h direct.h crtdbg.h intrin.h";
static const char VISUAL_STUDIO_FUNCTIONS[] =
    "gets itoa ltoa strrev strupr strlwr stricmp strcmpi Sleep GetTickCount __max __min";

/* Windows ignores the letter case of a header's name, as in <Stdio.h>. */
static const char *small_include(Span directive, Span *header)
{
    *header = included_name(directive, '<');
    const char *const small = in_small_letters(string_of(*header));
    return span_is(*header, small) ? NULL : format("#include <%s>", small);
}

static Span header_in(Span directive)
{
    for (Span rest = span(VISUAL_STUDIO_HEADERS), header; (header = next_word(&rest)).size;)
        for (size_t at = 1; at + header.size < directive.size; at++)
            if (strchr("<\"", directive.bytes[at - 1]) &&
                equal_in_any_case((Span){directive.bytes + at, header.size}, header))
                return header;
    return span("");
}

/* scanf_s, _getch and the like. */
static bool is_microsoft_call(Tokens tokens, size_t at)
{
    const Span word = tokens.items[at].text;
    if (tokens.items[at].kind != WORD_TOKEN || !token_is(tokens, at + 1, "(")) return false;
    const char *const name = string_of(word);
    return (ends_with(name, "_s") || (*name == '_' && islower((unsigned char)name[1])) ||
            span_is_one_of(word, VISUAL_STUDIO_FUNCTIONS)) &&
           !token_is(tokens, at - 1, "int");
}

/* NULL if the token can stay; else *word gets its name. */
static const char *stand_in_for(const Program *program, Tokens tokens, size_t at, Span *word)
{
    const bool is_c = program->source.language->syntax == C_SYNTAX;
    *word = tokens.items[at].text;
    if (tokens.items[at].kind == DIRECTIVE_TOKEN) {
        *word = header_in(*word);
        if (!word->size) return small_include(tokens.items[at].text, word);
        return is_c ? "#include <stdio.h>" : "#include <bits/stdc++.h>";
    }
    if (!is_c && span_is(*word, "void") && token_is(tokens, at + 1, "main")) {
        *word = span("void main");
        return "int";
    }
    for (size_t i = 0; i < COUNT(VISUAL_STUDIO); i++)
        if (span_is_one_of(*word, VISUAL_STUDIO[i].words)) return VISUAL_STUDIO[i].stand_in;
    if (!is_microsoft_call(tokens, at)) return NULL;
    return is_c ? "((int (*)())0)" : "((int (*)(...))0)";
}

static Text with_stand_ins(const Program *program, Span code, Strings *words)
{
    const Tokens tokens = tokenize(code, program->source.language->syntax);
    Text changed = {0};
    const char *copied = code.bytes;
    for (size_t at = 0; at < tokens.count; at++) {
        const Span text = tokens.items[at].text;
        Span word;
        const char *const stand_in = stand_in_for(program, tokens, at, &word);
        if (!stand_in) continue;
        text_add(&changed, (Span){copied, (size_t)(text.bytes - copied)});
        text_add(&changed, span(stand_in));
        copied = text.bytes + text.size;
        if (words->count < 3) strings_add_once(words, string_of(word));
    }
    text_add(&changed, (Span){copied, code.size - (size_t)(copied - code.bytes)});
    free(tokens.items);
    return changed;
}

static const char *visual_studio_words(const Program *program, Limits limits)
{
    Source copy = program->source;
    if (!is_c_or_cpp(copy.language)) return NULL;
    Strings words = {0};
    copy.files = allocate(copy.count, sizeof *copy.files);
    for (size_t i = 0; i < copy.count; i++) {
        copy.files[i] = program->source.files[i];
        copy.files[i].code = with_stand_ins(program, span_of(&copy.files[i].code), &words);
    }
    /* The first is for macros. The last two let `void main` keep its bare `return;`, with gcc and
     * with clang. */
    const Variant variant = {
        .flags = strings_of("-D__int64=long long", "-fpermissive", "-Wno-return-type", NULL),
        .temporary = true};
    const bool builds = words.count && program_build(copy, limits, variant)->built == AC;
    free(copy.files);
    return builds ? short_list(words) : NULL;
}

const char *visual_studio_advice(Span message, const char **topic)
{
    const Strings named = regex_groups("'([A-Za-z0-9_]+)'|([A-Za-z]+\\.h)'?(: No such| file not)",
                                       string_of(message));
    if (!named.count) return NULL;
    const char *const word = *named.items[1] ? named.items[1] : named.items[2];
    *topic = format(_("%s exists only in Visual Studio"), word);
    if (is_one_of(word, VISUAL_STUDIO_HEADERS))
        return _("At %s: the program does not need that header.");
    if (ends_with(word, "_s") &&
        (span_contains(message, "decl") || span_contains(message, "undefined")))
        return _("At %s: standard functions, such as scanf, have no _s and take no buffer size.");
    for (size_t i = 0; i < COUNT(VISUAL_STUDIO); i++)
        if (is_one_of(word, VISUAL_STUDIO[i].words))
            return _("At %s: write standard C or C++, such as long long for __int64.");
    return NULL;
}

const char *other_dialect(const Program *program, Limits limits)
{
    const char *const file = program->source.files[0].name;
    const char *const standard = other_standard(program, limits);
    if (standard)
        return format(_("%s needs another standard, and compiles with %s: if your class uses that, "
                        "grade again with it"),
                      file, standard);
    const char *const words = visual_studio_words(program, limits);
    return words ? format(_("%s compiles only in Visual Studio, because of %s"), file, words)
                 : NULL;
}
