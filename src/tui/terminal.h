/* Owns the terminal: its modes, its input, and the signals that must restore it. */
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include "base/fault.h"

enum input_kind {
    INPUT_NONE,
    INPUT_PRESS,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_RESIZE,
    INPUT_END
};

struct terminal_input {
    enum input_kind kind;
    int press;
    int y, x;
};

bool open_terminal(struct fault *fault);

/* Returns the signal that asked the program to end, or 0. */
int close_terminal(void);

/* Waits at most so many seconds, or for ever if that is negative. */
struct terminal_input read_terminal(double seconds);

#endif
