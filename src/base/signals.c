#include "base/signals.h"

#include "base/array.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

void catch_ending_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        struct sigaction before;
        if (sigaction(signals[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[index], &action, NULL);
    }
}

sigset_t ending_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t index = 0; index < COUNT_OF(signals); index++)
        sigaddset(&set, signals[index]);
    return set;
}
