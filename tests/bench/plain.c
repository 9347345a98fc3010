#include "bench/bench.h"

#include <stdio.h>

struct attacks {
    uint32_t columns, falling, rising;
};

static struct attacks one_row_down(struct attacks attacks, uint32_t queen)
{
    return (struct attacks){attacks.columns | queen, (attacks.falling | queen) << 1,
                            (attacks.rising | queen) >> 1};
}

/* The columns beyond the board count as taken. */
static struct attacks empty_board(int size)
{
    return (struct attacks){.columns = (uint32_t)(UINT64_MAX << size)};
}

static uint64_t count_below(uint32_t columns, uint32_t falling, uint32_t rising)
{
    uint64_t count = columns == UINT32_MAX;
    for (uint32_t safe = ~(columns | falling | rising); safe; safe &= safe - 1) {
        const struct attacks next =
            one_row_down((struct attacks){columns, falling, rising}, safe & -safe);
        count += count_below(next.columns, next.falling, next.rising);
    }
    return count;
}

uint64_t count_plainly(int size)
{
    return count_below(empty_board(size).columns, 0, 0);
}

struct lister {
    uint64_t printed, limit;
    unsigned columns[32];
};

/* By hand and backwards: printf() would make the yardstick too easy to beat. */
static char *prepend_number(char *at, uint64_t value)
{
    do
        *--at = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    return at;
}

static void print_solution(struct lister *lister, int size)
{
    char line[200];
    char *at = line + sizeof line;
    for (int row = size - 1; row >= 0; row--) {
        *--at = row == size - 1 ? '\n' : ' ';
        *--at = row == size - 1 ? ']' : ',';
        at = prepend_number(at, lister->columns[row]);
    }
    for (const char *mark = "[ : "; *mark; mark++)
        *--at = *mark;
    at = prepend_number(at, ++lister->printed);
    fwrite(at, 1, (size_t)(line + sizeof line - at), stdout);
}

static void list_below(struct lister *lister, int row, uint32_t columns, uint32_t falling,
                       uint32_t rising)
{
    if (columns == UINT32_MAX)
        print_solution(lister, row);
    for (uint32_t safe = ~(columns | falling | rising); safe && lister->printed < lister->limit;
         safe &= safe - 1) {
        const struct attacks next =
            one_row_down((struct attacks){columns, falling, rising}, safe & -safe);
        lister->columns[row] = __builtin_ctz(safe);
        list_below(lister, row + 1, next.columns, next.falling, next.rising);
    }
}

void list_plainly(int size, uint64_t limit)
{
    list_below(&(struct lister){.limit = limit}, 0, empty_board(size).columns, 0, 0);
}
