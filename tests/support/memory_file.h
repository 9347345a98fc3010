#ifndef SUPPORT_MEMORY_FILE_H
#define SUPPORT_MEMORY_FILE_H

#include <stdio.h>
#include <stdlib.h>

/* A stream that reads these bytes. */
static inline FILE *file_holding(const void *bytes, size_t length)
{
    FILE *file = fmemopen(NULL, length + 1, "w+");
    if (!file || fwrite(bytes, 1, length, file) != length)
        abort();
    rewind(file);
    return file;
}

#endif
