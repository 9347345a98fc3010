#include "format/board_row.h"

#include "base/array.h"
#include "board/bits.h"

#include <string.h>

enum meaning { FOREIGN, SPACE, DELIMITER, BAR, CORNER, DASH, FREE, BLOCKED, QUEEN, MEANINGS };

struct glyph {
    enum meaning meaning;
    size_t length;
};

static struct glyph wide_glyph_at(const char *text, size_t left)
{
    static const struct {
        const char *bytes;
        enum meaning meaning;
    } known[] = {{"♛", QUEEN}, {"♕", QUEEN},  {"·", FREE},    {"□", FREE},      {"■", FREE},
                 {"│", BAR},   {"─", CORNER}, {"×", BLOCKED}, {"\u00a0", SPACE}};
    for (size_t index = 0; index < COUNT_OF(known); index++) {
        const size_t length = strlen(known[index].bytes);
        if (length <= left && memcmp(text, known[index].bytes, length) == 0)
            return (struct glyph){known[index].meaning, length};
    }
    return (struct glyph){FOREIGN, 1};
}

static struct glyph glyph_at(const char *text, size_t left)
{
    static const char *const characters[MEANINGS] = {
        [FOREIGN] = "", [SPACE] = " \t\"'[](){}", [DELIMITER] = ",;",
        [BAR] = "|",    [CORNER] = "+=",          [DASH] = "-_",
        [FREE] = ".*#", [BLOCKED] = "xX",         [QUEEN] = "Qq"};
    for (enum meaning meaning = 0; meaning < MEANINGS; meaning++)
        if (strchr(characters[meaning], *text))
            return (struct glyph){meaning, 1};
    return wide_glyph_at(text, left);
}

static void add_square(struct board_row *row, enum meaning meaning)
{
    const uint64_t square = row->width < 64 ? bit(row->width) : 0;
    if (meaning == QUEEN) {
        row->queens |= square;
        row->queen_count++;
        row->last_queen = row->width;
    }
    row->blocked |= meaning == BLOCKED ? square : 0;
    row->width++;
}

/* The length of a row's number in front, such as "3 " or "3: ". */
static size_t label_length(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && text[at] == ' ')
        at++;
    const size_t first_digit = at;
    while (at < length && text[at] >= '0' && text[at] <= '9')
        at++;
    if (at == first_digit || at == length || !strchr(" \t:|,;", text[at]))
        return 0;
    return at + (text[at] != '|');
}

static enum row_kind kind_of(const struct board_row *row, const int *seen)
{
    if (seen[QUEEN] || seen[FREE] || seen[BLOCKED])
        return seen[CORNER] ? ROW_TEXT : ROW_OF_SQUARES;
    if (row->width == 0 && !seen[CORNER])
        return ROW_BLANK;
    /* "- - - -" is a row without a queen, and "-------" is a rule. */
    return seen[CORNER] || seen[SPACE] + seen[DELIMITER] < seen[DASH] - 1 ? ROW_RULE
                                                                          : ROW_OF_SQUARES;
}

struct board_row parse_board_row(const char *text, size_t length)
{
    struct board_row row = {.kind = ROW_TEXT};
    int seen[MEANINGS] = {0};
    enum meaning previous = SPACE;
    const size_t label = label_length(text, length);
    for (size_t at = label; at < length;) {
        const struct glyph glyph = glyph_at(text + at, length - at);
        if (glyph.meaning == FOREIGN)
            return row;
        if (glyph.meaning >= DASH || (glyph.meaning == BAR && previous == BAR))
            add_square(&row, glyph.meaning);
        row.has_empty_cell |=
            glyph.meaning == DELIMITER && (previous == DELIMITER || previous == SPACE);
        previous = glyph.meaning == SPACE ? previous : glyph.meaning;
        seen[glyph.meaning]++;
        at += glyph.length;
    }
    row.kind = kind_of(&row, seen);
    if (label > 0 && row.kind != ROW_OF_SQUARES)
        row.kind = ROW_TEXT;
    return row;
}
