/* Reads the command line, and runs one command. launch.sh says in the environment where we are. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>

static const char VERSION[] = "3.0.0";

static const char *const OPTION_NAMES[OPTION_COUNT] = {
    "--tests",        "--input",  "--checker", "--tolerance", "--save",    "--time-limit",
    "--memory-limit", "--jobs",   "--seconds", "--seed",      "--against", "--shape",
    "--generator",    "--search", "--case",    "--html",      "--out",     "--roster",
    "--encoding",     "--format", "--from",    "--lang",      "--trust"};

#define LIMITS " --time-limit --memory-limit --jobs --checker --tolerance --seconds"

typedef struct {
    const char *name;
    int (*run)(const Request *request);
    size_t least, most; /* operands */
    const char *options;
} Command;

/* The first is the one that needs no name. */
static const Command COMMANDS[] = {
    {"judge", command_judge, 0, 2, "--tests --input --save --against --shape" LIMITS},
    {"list", command_list, 0, 0, ""},
    {"explain", command_explain, 1, 2, ""},
    {"stress", command_stress, 1, 2, "--seed --save --against --shape --generator" LIMITS},
    {"show", command_show, 1, 3, "--search --case --html"},
    {"grade", command_grade, 2, 2, "--out --tests --roster --encoding --trust" LIMITS},
    {"new", command_new, 1, 1, "--from"},
    {"generate", command_generate, 0, 1, "--jobs"},
    {"verify", command_verify, 0, 1, "--jobs"},
    {"export", command_export, 1, 1, "--format --out --tests"},
};

static const Command *command_called(const char *word)
{
    for (size_t i = 1; i < COUNT(COMMANDS); i++)
        if (equal(word, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

bool is_command_name(const char *word)
{
    return equal(word, "help") || command_called(word);
}

/* --lang, or else the locale. It comes first, since any later message may need it. */
static void choose_language(char *const *arguments)
{
    static const char *const VARIABLES[] = {"LANG", "LC_MESSAGES", "LC_ALL"};
    const char *code = "en";
    for (size_t i = 0; i < COUNT(VARIABLES); i++) {
        const char *const locale = getenv(VARIABLES[i]);
        if (locale && *locale) code = starts_with(locale, "zh") ? "zh" : "en";
    }
    for (; *arguments && !equal(*arguments, "--"); arguments++) {
        if (starts_with(*arguments, "--lang=")) code = *arguments + strlen("--lang=");
        if (equal(*arguments, "--lang") && arguments[1]) code = arguments[1];
    }
    if (equal(code, "en")) return;
    if (!equal(code, "zh")) fault("--lang takes en or zh, not '%s'", code);
    Text catalogue = text_load(product_path("tools/messages/zh.po"));
    messages_load(code, text_string(&catalogue));
    text_free(&catalogue);
}

/* Takes one option, and returns how many more arguments that used. */
static int take_option(Request *request, char *const *arguments)
{
    const Span name = {*arguments, strcspn(*arguments, "=")};
    const char *const joined = name.bytes[name.size] ? name.bytes + name.size + 1 : NULL;
    size_t option = 0;
    while (option < OPTION_COUNT && !span_is(name, OPTION_NAMES[option])) option++;
    if (option == OPTION_COUNT || (option == TRUST_OPTION && joined))
        fault(_("unknown option %s; see %s --help"), *arguments, command_name());
    const char *value = joined ? joined : arguments[1];
    if (option == TRUST_OPTION) value = "yes";
    if (!value || !*value) fault(_("%s needs a value"), OPTION_NAMES[option]);
    request->option[option] = value;
    return option != TRUST_OPTION && !joined;
}

static Request read_request(char *const *arguments)
{
    Request request = {.operands = {0}};
    for (bool options_ended = false; *arguments; arguments++) {
        const char *const word = *arguments;
        if (options_ended || *word != '-' || !word[1]) {
            strings_add(&request.operands, word);
        } else if (equal(word, "--help") || equal(word, "-h")) {
            return (Request){.operands = strings_of("help", NULL)};
        } else if (equal(word, "--version")) {
            print("gridjudge %s\n", VERSION);
            exit(EXIT_ACCEPTED);
        } else if (!(options_ended = equal(word, "--"))) {
            arguments += take_option(&request, arguments);
        }
    }
    return request;
}

int main(int count, char **arguments)
{
    const char *const root = getenv("GRIDJUDGE_ROOT");
    if (count < 1 || !root) fault("start the judge with judge.sh");
    guard_start();
    set_product_root(root);
    choose_language(arguments + 1);
    Request request = read_request(arguments + 1);
    const char *const first = request.operands.count ? request.operands.items[0] : "";
    if (equal(first, "help")) return command_help();
    const Command *const command = command_called(first) ? command_called(first) : COMMANDS;
    if (command != COMMANDS)
        request.operands = (Strings){request.operands.items + 1, request.operands.count - 1};
    if (request.operands.count < command->least || request.operands.count > command->most)
        fault(_("wrong number of arguments for %s; see %s --help"), command->name, command_name());
    for (size_t option = 0; option < OPTION_COUNT; option++)
        if (request.option[option] && option != LANG_OPTION &&
            !is_one_of(OPTION_NAMES[option], command->options))
            fault(_("%s cannot be used with %s; see %s --help"), OPTION_NAMES[option],
                  command->name, command_name());
    return command->run(&request);
}
