#ifndef SUPPORT_FUZZ_H
#define SUPPORT_FUZZ_H

#include "support/memory_file.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Every message must be safe to show. */
static inline void require_printable(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\177')
            abort();
}

#endif
