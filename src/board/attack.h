#ifndef BOARD_ATTACK_H
#define BOARD_ATTACK_H

#include "queens.h"

/* The nearest queen above that attacks the square; its line is QUEENS_NO_LINE if none does. */
struct queens_attack queens_attack_on(const int32_t *columns, int row, int column);

#endif
