#include "base/fault.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void format_printable(char *text, size_t size, const char *format, va_list arguments)
{
    vsnprintf(text, size, format, arguments);
    for (size_t left = strlen(text); left > 0;) {
        wchar_t character = 0;
        size_t length = mbrtowc(&character, text, left, &(mbstate_t){0});
        if (length > left || !iswprint((wint_t)character)) {
            *text = '?';
            length = 1;
        }
        text += length;
        left -= length;
    }
}

void set_fault(struct fault *fault, const char *format, ...)
{
    struct fault fresh; /* an argument may be the old text */
    va_list arguments;
    va_start(arguments, format);
    format_printable(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *fault = fresh;
}

void append(char *text, size_t size, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}
