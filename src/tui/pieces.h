/* The shapes that fill a square of two rows or more. */
#ifndef TUI_PIECES_H
#define TUI_PIECES_H

#include "tui/paint.h"

enum { PIECE_LINE_SIZE = 48 };

/* One line of the queen for a square `height` rows tall and twice as wide; height is 2 to 5. */
void queen_line(const struct painter *painter, int height, int line, char text[PIECE_LINE_SIZE]);

#endif
