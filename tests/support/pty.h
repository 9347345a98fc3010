/* Runs the program on a pseudo-terminal of its own. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct pty {
    int master;
    pid_t child;
    bool ended, stuck;
    char screen[1 << 16]; /* the latest output, as a string */
    size_t length;
};

/* Exits on failure. The child's standard error is the caller's. */
void start_on_pty(struct pty *pty, const char *const *arguments, int height, int width);
void resize_pty(const struct pty *pty, int height, int width);
void send_to_pty(struct pty *pty, const char *text);

/* Reads what has come, after waiting at most so many milliseconds. Returns the number of bytes. */
size_t read_pty(struct pty *pty, int milliseconds);

/* Reads to the end, and returns the wait status. */
int finish_pty(struct pty *pty);

#endif
