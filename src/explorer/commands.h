/* The one table of commands. It feeds the keys, the piped mode, the key bar and the help. */
#ifndef EXPLORER_COMMANDS_H
#define EXPLORER_COMMANDS_H

#include "explorer/presses.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct explorer;

enum view { VIEW_SOLUTIONS, VIEW_SEARCH, VIEW_SYMMETRY, VIEW_GALLERY, VIEW_PLACE, VIEW_COUNT };

const char *view_name(enum view view);

/* Where a key can be pressed: in a view, or in one of Solutions' two ways to show a large board. */
enum context {
    IN_SOLUTIONS = 1 << VIEW_SOLUTIONS,
    IN_SEARCH = 1 << VIEW_SEARCH,
    IN_SYMMETRY = 1 << VIEW_SYMMETRY,
    IN_GALLERY = 1 << VIEW_GALLERY,
    IN_PLACE = 1 << VIEW_PLACE,
    IN_OVERVIEW = 1 << VIEW_COUNT,
    IN_CLOSE_UP = IN_OVERVIEW << 1,
    EVERYWHERE = (IN_CLOSE_UP << 1) - 1
};

enum context context_of(const struct explorer *explorer, enum view view);

enum prompt { PROMPT_NONE, PROMPT_SIZE, PROMPT_NUMBER, PROMPT_FILE, PROMPT_OVERWRITE, PROMPT_QUIT };

/* When a command runs, if a search is under way. */
enum timing {
    IN_TURN,      /* after the commands before it */
    AFTER_SEARCH, /* and after the search too, whose result it needs */
    MOVE,         /* likewise, but an interruption drops it */
    INTERRUPTS,   /* drops the waiting moves, and hurries the other commands */
    AT_ONCE,      /* before the commands that are waiting */
    CANCELS       /* interrupts, at once */
};

struct request;

struct command {
    int keys[3];
    unsigned contexts;
    void (*run)(struct explorer *explorer, const struct request *request);
    int argument;
    enum timing timing;
    enum prompt prompt;
    const char *help;
    const char *bar; /* its word in the key bar, which shows it in `bar_contexts` */
    unsigned bar_contexts;
};

/* A command that has been typed in full. */
struct request {
    const struct command *command;
    uint64_t number;
    int row, column;
    char *text;
    bool overwrite;
    bool hurried; /* it stops a search rather than wait for it */
};

extern const struct command commands[];
extern const size_t command_count;

/* Null if the key does nothing in any of these contexts. */
const struct command *find_command(int press, unsigned contexts);

/* What the mouse can do. The first takes a view, the second a slot, and the others a square. */
enum click { CLICK_VIEW, CLICK_SLOT, CLICK_PIN, CLICK_BLOCK, CLICK_LOOK, CLICK_COUNT };
extern const struct command click_commands[CLICK_COUNT];

/* The view that is shown once the request has run. */
enum view view_after(const struct request *request, enum view view);

#endif
