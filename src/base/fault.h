/* Error messages, which are passed up to whoever can show them. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))

enum { MESSAGE_SIZE = 512 };

struct fault {
    char text[MESSAGE_SIZE];
};

/* Formats one line that is safe to show: whatever the locale cannot print becomes '?'. All text
 * that comes from a user passes through here on its way to a terminal. */
void format_printable(char *text, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

void set_fault(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the fault and is false, for `return FAIL(fault, ...)`. */
#define FAIL(...) (set_fault(__VA_ARGS__), false)

/* Appends to a string, as far as there is room. */
void append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
