#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns the array with room for `needed` items, or null, which leaves it as it was. */
void *grow_array(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
