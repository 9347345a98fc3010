#include "explorer/explorer.h"

#include "base/array.h"
#include "explorer/export.h"

enum { PAN_SQUARES = 5 };

const char *view_name(enum view view)
{
    static const char *const names[VIEW_COUNT] = {"Solutions", "Search", "Symmetry", "Gallery",
                                                  "Place"};
    return names[view];
}

enum context context_of(const struct explorer *explorer, enum view view)
{
    if (view != VIEW_SOLUTIONS || explorer->board_fits)
        return 1 << view;
    return explorer->close_up ? IN_CLOSE_UP : IN_OVERVIEW;
}

/* Every command has the same signature, whether or not it needs its request. */
#define COMMAND(name)                           \
    static void name(struct explorer *explorer, \
                     __attribute__((unused)) const struct request *request)

COMMAND(run_size)
{
    change_size(explorer, (int)request->number);
}

COMMAND(run_unique)
{
    toggle_unique(explorer);
}

COMMAND(run_go_to)
{
    go_to_number(explorer, request->number);
}

COMMAND(run_last)
{
    go_to_last(explorer);
}

COMMAND(run_random)
{
    go_to_random(explorer);
}

COMMAND(run_count)
{
    ask_for_count(explorer);
}

COMMAND(run_export)
{
    export_view(explorer, request->text, request->overwrite);
}

COMMAND(run_view)
{
    explorer->view = view_after(request, explorer->view);
}

COMMAND(run_help)
{
    explorer->showing_help = true;
}

COMMAND(run_redraw)
{
    explorer->redraw_wanted = true;
}

COMMAND(run_play)
{
    toggle_play(explorer);
}

COMMAND(run_speed)
{
    change_speed(explorer, request->command->argument);
}

COMMAND(run_stride)
{
    change_stride(explorer);
}

COMMAND(run_algorithm)
{
    change_algorithm(explorer);
}

COMMAND(run_pin)
{
    toggle_pin(explorer);
}

COMMAND(run_block)
{
    toggle_block(explorer);
}

COMMAND(run_clear)
{
    clear_marks(explorer);
}

COMMAND(run_undo)
{
    undo(explorer);
}

COMMAND(run_focus_down)
{
    move_focus(explorer, request->command->argument, 0);
}

COMMAND(run_focus_right)
{
    move_focus(explorer, 0, request->command->argument);
}

COMMAND(run_walk)
{
    explorer->trace.playing = false;
    walk_solutions(explorer, request->command->argument,
                   explorer->view == VIEW_SEARCH ? WALK_TRACE : WALK_CURSOR);
}

COMMAND(run_step)
{
    explorer->trace.playing = false;
    step_trace(explorer, request->command->argument);
}

COMMAND(run_gallery_row)
{
    walk_solutions(explorer, request->command->argument * explorer->gallery.across, WALK_CURSOR);
}

COMMAND(run_gallery_page)
{
    walk_solutions(explorer, request->command->argument * gallery_slots(&explorer->gallery),
                   WALK_CURSOR);
}

COMMAND(run_open)
{
    explorer->view = VIEW_SOLUTIONS;
}

COMMAND(run_open_slot)
{
    explorer->view = VIEW_SOLUTIONS;
    if (request->row != explorer->gallery.selected)
        walk_solutions(explorer, request->row - explorer->gallery.selected, WALK_CURSOR);
}

/* A close-up opens at the bottom, where one solution differs from the next. */
COMMAND(run_zoom)
{
    const int last = explorer->problem.size - 1;
    explorer->close_up = request->command->argument;
    if (explorer->close_up && explorer->browser.has_solution)
        set_focus(explorer, last, explorer->browser.cursor.columns[last]);
}

COMMAND(run_click_square)
{
    set_focus(explorer, request->row, request->column);
    if (request->command == &click_commands[CLICK_PIN])
        toggle_pin(explorer);
    else if (request->command == &click_commands[CLICK_BLOCK])
        toggle_block(explorer);
    else
        explorer->close_up = true;
}

/* One press stops one thing: the most pressing. */
COMMAND(run_cancel)
{
    if (explorer->browser.move != MOVE_NONE || explorer->trace.playing) {
        if (explorer->browser.move != MOVE_NONE)
            say(explorer, TONE_NEWS, "Stopped the search");
        stop_move(explorer);
        task_cancel(&explorer->facts.solving);
        explorer->trace.playing = false;
    } else if (gallery_has_work(explorer)) {
        explorer->gallery.stopped = true;
        say(explorer, TONE_NEWS, "Stopped filling this page");
    } else if (cancel_facts(&explorer->facts) || explorer->heat.task.running) {
        explorer->facts.stopped = true;
        say(explorer, TONE_NEWS, "Stopped the work in the background; c starts it again");
    } else {
        explorer->close_up = false;
    }
}

COMMAND(run_quit)
{
    if (has_unsaved_position(explorer) && !explorer->scripted)
        open_prompt(&explorer->input, PROMPT_QUIT, "");
    else
        explorer->quit = true;
}

enum view view_after(const struct request *request, enum view view)
{
    const struct command *command = request->command;
    if (command == &click_commands[CLICK_VIEW])
        return request->row;
    if (command->run == run_view)
        return (view + VIEW_COUNT + command->argument) % VIEW_COUNT;
    return command->run == run_open || command->run == run_open_slot ? VIEW_SOLUTIONS : view;
}

enum { PLAIN_BAR = IN_SOLUTIONS | IN_SYMMETRY, BROWSING = PLAIN_BAR | IN_OVERVIEW | IN_CLOSE_UP };

/* The first match wins, so a view's own use of the arrows comes before the general one. The key bar
 * keeps this order, and drops from the middle when it is short of room. */
/* clang-format off */
const struct command commands[] = {
    /* keys                contexts     run               argument      timing        prompt         help                          key bar */
    {{'s', PRESS_DOWN},    IN_SEARCH,   run_step,         1,            MOVE,         PROMPT_NONE,   "one step forwards",          "step", IN_SEARCH},
    {{'S', PRESS_UP},      IN_SEARCH,   run_step,         -1,           MOVE,         PROMPT_NONE,   "one step back",              "back", IN_SEARCH},
    {{PRESS_SPACE},        IN_SEARCH,   run_play,         0,            IN_TURN,      PROMPT_NONE,   "play or pause",              "play", IN_SEARCH},
    {{'t'},                IN_SEARCH,   run_stride,       0,            IN_TURN,      PROMPT_NONE,   "by try, placement, solution", "stride", IN_SEARCH},
    {{'a'},                IN_SEARCH,   run_algorithm,    0,            IN_TURN,      PROMPT_NONE,   "naive or pruned",            "algorithm", IN_SEARCH},
    {{'+', '='},           IN_SEARCH,   run_speed,        1,            IN_TURN,      PROMPT_NONE,   "play faster",                "faster", IN_SEARCH},
    {{'-'},                IN_SEARCH,   run_speed,        -1,           IN_TURN,      PROMPT_NONE,   "play slower",                "slower", IN_SEARCH},

    {{PRESS_ENTER},        IN_GALLERY,  run_open,         0,            AFTER_SEARCH, PROMPT_NONE,   "open the board (or click)",  "open", IN_GALLERY},
    {{PRESS_DOWN},         IN_GALLERY,  run_gallery_row,  1,            MOVE,         PROMPT_NONE,   "the board below",            NULL, 0},
    {{PRESS_UP},           IN_GALLERY,  run_gallery_row,  -1,           MOVE,         PROMPT_NONE,   "the board above",            NULL, 0},
    {{PRESS_PAGE_DOWN, PRESS_SPACE}, IN_GALLERY, run_gallery_page, 1,   MOVE,         PROMPT_NONE,   "next page",                  "page", IN_GALLERY},
    {{PRESS_PAGE_UP},      IN_GALLERY,  run_gallery_page, -1,           MOVE,         PROMPT_NONE,   "previous page",              NULL, 0},

    {{'p', PRESS_ENTER, PRESS_SPACE}, IN_PLACE, run_pin,  0,            IN_TURN,      PROMPT_NONE,   "pin a queen (click)",        "pin", IN_PLACE},
    {{'x'},                IN_PLACE,    run_block,        0,            IN_TURN,      PROMPT_NONE,   "block (right click)",        "block", IN_PLACE},
    {{'C'},                IN_PLACE,    run_clear,        0,            IN_TURN,      PROMPT_NONE,   "clear pins and blocks",      "clear", IN_PLACE},
    {{PRESS_UP},           IN_PLACE,    run_focus_down,   -1,           IN_TURN,      PROMPT_NONE,   "cursor up",                  NULL, 0},
    {{PRESS_DOWN},         IN_PLACE,    run_focus_down,   1,            IN_TURN,      PROMPT_NONE,   "cursor down",                NULL, 0},
    {{PRESS_LEFT},         IN_PLACE,    run_focus_right,  -1,           IN_TURN,      PROMPT_NONE,   "cursor left",                NULL, 0},
    {{PRESS_RIGHT},        IN_PLACE,    run_focus_right,  1,            IN_TURN,      PROMPT_NONE,   "cursor right",               NULL, 0},

    {{'+', '='},           IN_OVERVIEW, run_zoom,         true,         IN_TURN,      PROMPT_NONE,   "look closer (or click)",     "closer", IN_OVERVIEW},
    {{'-'},                IN_CLOSE_UP, run_zoom,         false,        IN_TURN,      PROMPT_NONE,   "back to the overview",       "overview", IN_CLOSE_UP},
    {{PRESS_UP},           IN_CLOSE_UP, run_focus_down,   -PAN_SQUARES, IN_TURN,      PROMPT_NONE,   "look further up",            NULL, 0},
    {{PRESS_DOWN},         IN_CLOSE_UP, run_focus_down,   PAN_SQUARES,  IN_TURN,      PROMPT_NONE,   "look further down",          NULL, 0},
    {{PRESS_LEFT},         IN_CLOSE_UP, run_focus_right,  -PAN_SQUARES, IN_TURN,      PROMPT_NONE,   "look further left",          NULL, 0},
    {{PRESS_RIGHT},        IN_CLOSE_UP, run_focus_right,  PAN_SQUARES,  IN_TURN,      PROMPT_NONE,   "look further right",         NULL, 0},

    {{'q'},                EVERYWHERE,  run_size,         0,            INTERRUPTS,   PROMPT_SIZE,   "board size: q 8",            "size", EVERYWHERE},
    {{'v', PRESS_RIGHT, PRESS_WHEEL_DOWN}, EVERYWHERE, run_walk,         1,            MOVE,         PROMPT_NONE,   "next solution",              "next", EVERYWHERE},
    {{'b', PRESS_LEFT, PRESS_WHEEL_UP}, EVERYWHERE, run_walk,         -1,           MOVE,         PROMPT_NONE,   "previous solution",          "back", BROWSING},
    {{'u'},                EVERYWHERE,  run_unique,       0,            AFTER_SEARCH, PROMPT_NONE,   "all or unique solutions",    "unique", EVERYWHERE & ~IN_PLACE},
    {{'g'},                EVERYWHERE,  run_go_to,        0,            MOVE,         PROMPT_NUMBER, "go to a number: g 50",       "go to", PLAIN_BAR | IN_GALLERY},
    {{'G'},                EVERYWHERE,  run_last,         0,            MOVE,         PROMPT_NONE,   "the last solution",          NULL, 0},
    {{'r'},                EVERYWHERE,  run_random,       0,            MOVE,         PROMPT_NONE,   "a random solution",          "random", BROWSING},
    {{'c'},                EVERYWHERE,  run_count,        0,            IN_TURN,      PROMPT_NONE,   "count the solutions",        NULL, 0},
    {{'z'},                EVERYWHERE,  run_undo,         0,            IN_TURN,      PROMPT_NONE,   "undo a pin or block",        "undo", IN_PLACE},
    {{'e'},                EVERYWHERE,  run_export,       0,            AFTER_SEARCH, PROMPT_FILE,   "export: .svg .tex .txt",     "export", EVERYWHERE},
    {{PRESS_TAB},          EVERYWHERE,  run_view,         1,            IN_TURN,      PROMPT_NONE,   "next view",                  "view", EVERYWHERE},
    {{PRESS_BACK_TAB},     EVERYWHERE,  run_view,         -1,           IN_TURN,      PROMPT_NONE,   "previous view",              NULL, 0},
    {{PRESS_ESCAPE},       EVERYWHERE,  run_cancel,       0,            CANCELS,      PROMPT_NONE,   "stop a search or count",     NULL, 0},
    {{PRESS_REDRAW},       EVERYWHERE,  run_redraw,       0,            AT_ONCE,      PROMPT_NONE,   "redraw the screen",          NULL, 0},
    {{'?'},                EVERYWHERE,  run_help,         0,            AT_ONCE,      PROMPT_NONE,   "this help",                  "help", EVERYWHERE},
    {{'Q'},                EVERYWHERE,  run_quit,         0,            INTERRUPTS,   PROMPT_NONE,   "quit",                       "quit", EVERYWHERE},
};
/* clang-format on */

const size_t command_count = COUNT_OF(commands);

const struct command click_commands[CLICK_COUNT] = {
    [CLICK_VIEW] = {.run = run_view},         [CLICK_SLOT] = {.run = run_open_slot, .timing = MOVE},
    [CLICK_PIN] = {.run = run_click_square},  [CLICK_BLOCK] = {.run = run_click_square},
    [CLICK_LOOK] = {.run = run_click_square},
};

const struct command *find_command(int press, unsigned contexts)
{
    for (const struct command *command = commands; command < commands + command_count; command++)
        for (size_t key = 0; key < COUNT_OF(command->keys); key++)
            if (press != 0 && command->keys[key] == press && (command->contexts & contexts))
                return command;
    return NULL;
}
