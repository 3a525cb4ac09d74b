/* Ctrl-C and its kin, and the clock. */
#include "internal.h"

#include <sys/select.h>
#include <time.h>

static const int WATCHED[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t stop_signal;

static void notice(int number)
{
    if (number != SIGCHLD) stop_signal = number;
}

static void route_signals(void (*handler)(int), int how)
{
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = handler;
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT(WATCHED); i++) sigaddset(&set, WATCHED[i]);
    for (size_t i = 0; i < COUNT(WATCHED); i++) sigaction(WATCHED[i], &action, NULL);
    sigprocmask(how, &set, NULL);
}

void hold_signals(void)
{
    route_signals(notice, SIG_BLOCK);
}

void wait_for_signal(long ms)
{
    const struct timespec pause = {ms / 1000, ms % 1000 * 1000000};
    sigset_t none;
    sigemptyset(&none);
    pselect(0, NULL, NULL, NULL, &pause, &none);
}

bool stop_requested(void)
{
    return stop_signal != 0;
}

void release_signals(void)
{
    route_signals(SIG_DFL, SIG_UNBLOCK);
    if (stop_signal) _exit(128 + stop_signal);
}

void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

long now_ms(void)
{
    static time_t epoch;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!epoch) epoch = now.tv_sec;
    return (long)(now.tv_sec - epoch) * 1000 + now.tv_nsec / 1000000;
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}
