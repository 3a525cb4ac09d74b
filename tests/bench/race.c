/* race ROUNDS COMMAND...: runs the shell commands in turn, round after round, and prints the median
 * wall time of each in milliseconds. Exit status 1 is allowed: a judge may reject a program. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

enum { MOST_ROUNDS = 99, MOST_COMMANDS = 4 };

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **arguments)
{
    static double times[MOST_COMMANDS][MOST_ROUNDS];
    const int rounds = count > 1 ? atoi(arguments[1]) : 0, commands = count - 2;
    if (rounds < 1 || rounds > MOST_ROUNDS || commands > MOST_COMMANDS) return 2;
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < commands; i++) {
            const double began = now_ms();
            const int status = system(arguments[2 + i]);
            times[i][round] = now_ms() - began;
            if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) return 2;
        }
    for (int i = 0; i < commands; i++) {
        qsort(times[i], (size_t)rounds, sizeof(double), ascending);
        printf("%.1f%c", times[i][rounds / 2], i + 1 < commands ? ' ' : '\n');
    }
    return 0;
}
