#ifndef BASE_SIGNALS_H
#define BASE_SIGNALS_H

#include <signal.h>

/* Handles the signals that ask a program to end. One that is ignored, as under nohup, stays so. */
void catch_ending_signals(void (*handler)(int));

/* The same signals, as a set. */
sigset_t ending_signals(void);

#endif
