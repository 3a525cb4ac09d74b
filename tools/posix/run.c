/* One run: its streams and scratch folder, from before the start until after the end. */
#include "internal.h"

Program program_from(char *const *arguments)
{
    enum { WORK, ROLE, TIME_MS, MEMORY_MB, HOME, TOOLCHAIN, COMMAND };
    for (int i = 0; i <= COMMAND; i++)
        if (!arguments[i]) fault("the description of the program is incomplete");
    const bool compiles = strcmp(arguments[ROLE], "compiler") == 0;
    return (Program){.work = arguments[WORK],
                     .role = compiles                                    ? COMPILER
                             : strcmp(arguments[ROLE], "sanitized") == 0 ? SANITIZED
                                                                         : PLAIN,
                     .time_ms = number_from(arguments[TIME_MS]),
                     .memory_mb = number_from(arguments[MEMORY_MB]),
                     .home = arguments[HOME],
                     .toolchain = arguments[TOOLCHAIN],
                     .command = arguments + COMMAND,
                     .errors = ERRORS_DROPPED,
                     .output_limit = OUTPUT_ALLOWANCE};
}

static Text read_back(int file, size_t most)
{
    Text text = {0};
    char block[1 << 16];
    for (ssize_t size;
         text.size <= most && (size = pread(file, block, sizeof block, (off_t)text.size)) > 0;)
        text_add(&text, (Span){block, (size_t)size});
    text_unify_line_ends(&text);
    return text;
}

static int input_file(const char *work, Span input)
{
    const int file = nameless_file(work);
    for (size_t done = 0; done < input.size;) {
        const ssize_t size = pwrite(file, input.bytes + done, input.size - done, (off_t)done);
        if (size <= 0) fault("cannot write in %s: %s", work, strerror(errno));
        done += (size_t)size;
    }
    return file;
}

Result run(const Program *program, Span input)
{
    const char *const work = program->work;
    const int given = input_file(work, input), output = nameless_file(work);
    const int other =
        program->errors == ERRORS_KEPT ? nameless_file(work) : open("/dev/null", O_RDWR);
    const bool swapped = program->errors == ERRORS_AS_OUTPUT;
    const int streams[3] = {given, swapped ? other : output, swapped ? output : other};
    Text scratch = {0};
    int failures[2];
    if (program->role == COMPILER)
        text_printf(&scratch, "%s", program->home);
    else
        text_printf(&scratch, "%s/scratch.XXXXXX", work);
    if (other < 0 || pipe(failures) != 0 || (program->role != COMPILER && !mkdtemp(scratch.bytes)))
        fault("cannot prepare a run in %s: %s", work, strerror(errno));

    hold_signals();
    const pid_t leader = start(program, scratch.bytes, streams, failures[1]);
    if (leader < 0) fault("cannot start a process: %s", strerror(errno));
    close(failures[1]);
    Result result = watch_program(program, leader, scratch.bytes, output);
    if (program->role != COMPILER) remove_folder(AT_FDCWD, scratch.bytes);
    release_signals();

    char failure[512] = "";
    if (read(failures[0], failure, sizeof failure - 1) > 0) fault("%s", failure);
    result.output = read_back(output, program->output_limit);
    result.errors = read_back(other, (size_t)-1);
    close(failures[0]);
    for (int stream = 0; stream < 3; stream++) close(streams[stream]);
    text_free(&scratch);
    return result;
}

void result_free(Result *result)
{
    text_free(&result->cause);
    text_free(&result->output);
    text_free(&result->errors);
}
