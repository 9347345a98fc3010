/* The progress line, and the signals that must not leave it behind. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "queens.h"

struct progress {
    const char *doing;
    double began, next_line;
};

/* Once work has taken a second, the watch shows a line on standard error, if that is a terminal. */
struct queens_watch watch_progress(struct progress *progress, const char *doing);
bool show_progress(void *progress, double done);
void erase_progress(void);

/* From now on, a signal that would end the program makes show_progress() return false, and
 * main() ends by it after the clean-up. A second signal ends it at once. */
void defer_signals(void);
int deferred_signal(void);
void end_by_signal(int signal_number);

#endif
