#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns the array with room for `needed` items, or null, which leaves it as it was. */
void *grow_array(void *items, size_t *capacity, size_t needed, size_t item_size);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the two limits cross. */
static inline int clamp(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

#endif
