#include "tui/terminal.h"

#include "base/signals.h"
#include "explorer/commands.h"
#include "tui/tui.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, DELETE = 0x7f, MOUSE_BUTTONS = 5, MAX_MOUSE_REPORTS = 8 };

static SCREEN *curses_screen;
static volatile sig_atomic_t ending_signal;

/* Reports that arrive together make one KEY_MOUSE, and getmouse() gives the newest first. */
static MEVENT mouse_stack[MAX_MOUSE_REPORTS];
static int mouse_reports;

bool has_screen(void)
{
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    const bool can_move = cursor_address != NULL;
    del_curterm(cur_term);
    return can_move;
}

static void note_signal(int signal_number)
{
    ending_signal = signal_number;
}

bool open_terminal(struct fault *fault)
{
    /* If exported, these two would freeze the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    /* Before curses starts, or it would install handlers of its own, which exit with status 1. */
    catch_ending_signals(note_signal);
    curses_screen = newterm(NULL, stdout, stdin);
    if (!curses_screen)
        return FAIL(fault, "cannot set up the terminal");
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1); /* or a held key would put off every frame */
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    /* Only presses are used, but after a report that was not asked for, getch() waits for more. */
    mmask_t wanted = 0;
    for (int button = 1; button <= MOUSE_BUTTONS; button++)
        wanted |=
            (mmask_t)NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    mousemask(wanted, NULL);
    mouseinterval(0);
    return true;
}

int close_terminal(void)
{
    endwin();
    delscreen(curses_screen);
    return ending_signal;
}

static struct terminal_input pressed(int press)
{
    return (struct terminal_input){.kind = INPUT_PRESS, .press = press};
}

static struct terminal_input read_mouse(void)
{
    while (mouse_reports < MAX_MOUSE_REPORTS && getmouse(&mouse_stack[mouse_reports]) == OK)
        mouse_reports++;
    if (mouse_reports == 0)
        return (struct terminal_input){.kind = INPUT_NONE};
    const MEVENT event = mouse_stack[--mouse_reports];
    if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return pressed(event.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN);
    const enum input_kind kind = event.bstate & BUTTON1_PRESSED   ? INPUT_CLICK
                                 : event.bstate & BUTTON3_PRESSED ? INPUT_RIGHT_CLICK
                                                                  : INPUT_NONE;
    return (struct terminal_input){.kind = kind, .y = event.y, .x = event.x};
}

static struct terminal_input translate(int key)
{
    switch (key) {
    case ERR: return (struct terminal_input){.kind = INPUT_NONE};
    case KEY_RESIZE: return (struct terminal_input){.kind = INPUT_RESIZE};
    case KEY_MOUSE: return read_mouse();
    case KEY_LEFT: return pressed(PRESS_LEFT);
    case KEY_RIGHT: return pressed(PRESS_RIGHT);
    case KEY_UP: return pressed(PRESS_UP);
    case KEY_DOWN: return pressed(PRESS_DOWN);
    case KEY_PPAGE: return pressed(PRESS_PAGE_UP);
    case KEY_NPAGE: return pressed(PRESS_PAGE_DOWN);
    case KEY_BTAB: return pressed(PRESS_BACK_TAB);
    case KEY_ENTER:
    case '\r': return pressed(PRESS_ENTER);
    case KEY_BACKSPACE:
    case DELETE:
    case '\b': return pressed(PRESS_BACKSPACE);
    default: return pressed(key <= UINT8_MAX ? key : PRESS_OTHER);
    }
}

static bool wait_for_input(double seconds, const sigset_t *mask)
{
    const time_t whole = (time_t)seconds;
    const struct timespec limit = {whole, (long)((seconds - (double)whole) * 1e9)};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    return pselect(STDIN_FILENO + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &limit, mask) > 0;
}

/* After a hang-up the terminal is always ready, and never has a key. */
static bool has_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL));
}

struct terminal_input read_terminal(double seconds)
{
    if (mouse_reports > 0)
        return read_mouse();

    /* Signals are held from the look for input until the wait, so that none slips in between. */
    sigset_t held = ending_signals();
    sigset_t usual;
    sigaddset(&held, SIGWINCH);
    pthread_sigmask(SIG_BLOCK, &held, &usual);
    int key = getch();
    bool ready = false;
    if (key == ERR && !ending_signal) {
        ready = wait_for_input(seconds, &usual);
        key = getch();
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);

    if (key == ERR && ready && has_hung_up() && !ending_signal)
        ending_signal = SIGHUP;
    return ending_signal ? (struct terminal_input){.kind = INPUT_END} : translate(key);
}
