/* Messages on standard error. */
#include "cli/progress.h"
#include "cli/subcommands.h"

#include <errno.h>
#include <string.h>

PRINTF_LIKE(1, 0) static void print_message(const char *format, va_list arguments)
{
    char text[2 * MESSAGE_SIZE];
    format_printable(text, sizeof text, format, arguments);
    erase_progress();
    fprintf(stderr, "queens: %s\n", text);
}

void remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

enum exit_status complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    return EXIT_TROUBLE;
}

enum exit_status fail_with(enum queens_status status)
{
    return complain("%s", queens_status_text(status));
}

/* Said only once. A reader that has gone, as `head` does, has seen all that it wanted. */
enum exit_status fail_to_write(int error)
{
    static bool said;
    if (!said && error != EPIPE)
        remark("cannot write the output: %s", strerror(error));
    said = true;
    return EXIT_TROUBLE;
}
