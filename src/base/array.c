#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

void *grow_array(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        return NULL;
    const size_t larger = needed + needed / 2 + 16;
    void *grown = realloc(items, larger * item_size);
    if (grown)
        *capacity = larger;
    return grown;
}
