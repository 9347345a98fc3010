#include "support/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 30000 }; /* milliseconds */

static void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

void resize_pty(const struct pty *pty, int height, int width)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    require(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "resize");
}

static void become_program(const char *terminal, const char *const *arguments)
{
    static char *words[16];
    for (int word = 0; word < 15 && arguments[word]; word++)
        words[word] = strdup(arguments[word]);
    setsid();
    const int slave = open(terminal, O_RDWR);
    require(slave >= 0 && dup2(slave, STDIN_FILENO) >= 0 && dup2(slave, STDOUT_FILENO) >= 0,
            terminal);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    require(words[0] && execv(words[0], words) == 0, "exec");
}

void start_on_pty(struct pty *pty, const char *const *arguments, int height, int width)
{
    *pty = (struct pty){.master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    require(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0, "pty");
    require(fcntl(pty->master, F_SETFL, O_NONBLOCK) == 0, "pty");
    resize_pty(pty, height, width);
    fflush(stdout);
    pty->child = fork();
    require(pty->child >= 0, "fork");
    if (pty->child == 0)
        become_program(ptsname(pty->master), arguments);
}

/* If the program is behind with its input, it may be waiting for its output to be read. */
void send_to_pty(struct pty *pty, const char *text)
{
    for (int stalls = 0; *text && !pty->ended;) {
        const ssize_t length = write(pty->master, text, strlen(text));
        if (length > 0)
            text += length;
        else if (errno == EAGAIN && stalls < PATIENCE)
            stalls += read_pty(pty, 1) == 0;
        else
            pty->ended = pty->stuck = true;
    }
}

size_t read_pty(struct pty *pty, int milliseconds)
{
    size_t total = 0;
    struct pollfd output = {.fd = pty->master, .events = POLLIN};
    while (!pty->ended && poll(&output, 1, total ? 0 : milliseconds) > 0) {
        pty->length = pty->length > sizeof pty->screen / 2 ? 0 : pty->length;
        const ssize_t length = read(pty->master, pty->screen + pty->length, sizeof pty->screen / 4);
        if (length < 0 && errno == EAGAIN)
            break;
        pty->ended = length <= 0;
        total += pty->ended ? 0 : length;
        pty->length += pty->ended ? 0 : length;
        pty->screen[pty->length] = '\0';
    }
    return total;
}

int finish_pty(struct pty *pty)
{
    int status = 0;
    while (read_pty(pty, PATIENCE) > 0)
        continue;
    if (!pty->ended || pty->stuck)
        kill(pty->child, SIGKILL);
    waitpid(pty->child, &status, 0);
    close(pty->master);
    return status;
}
