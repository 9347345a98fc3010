#include "format/listing.h"

#include "base/array.h"
#include "base/text.h"
#include "format/board_row.h"
#include "format/wrapped.h"
#include "queens.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLAIN_LINE = 32 << 20,
    MAX_BYTES_PER_QUEEN = 12,
    MIN_MATRIX_WIDTH = 4, /* of a board drawn in ones and zeros, or as quoted strings */
    NARROW_LIMIT = UINT8_MAX - 1
};

/* A lone X or * is the row's queen if the board turns out to have no Q. Until that is known, one in
 * column c is kept as FIRST_MARK - c. */
enum { FIRST_MARK = NOT_A_COLUMN - 1 };

/* The board whose rows are being read. */
struct drawn_board {
    int width;
    uint32_t line;
    bool ragged, double_spaced;
    bool has_queen;
    int32_t *columns;
    size_t rows, capacity;
};

struct reader {
    struct listing *listing;
    struct wrapped_lines line;
    struct line_scan scan;
    struct drawn_board board;
    bool out_of_memory;
};

void pass_over_line(struct listing *listing, uint32_t line)
{
    int at =
        (int)(listing->passed_over < PASSED_LINES_KEPT ? listing->passed_over : PASSED_LINES_KEPT);
    listing->passed_over++;
    for (; at > 0 && listing->first_passed[at - 1] > line; at--)
        if (at < PASSED_LINES_KEPT)
            listing->first_passed[at] = listing->first_passed[at - 1];
    if (at < PASSED_LINES_KEPT)
        listing->first_passed[at] = line;
}

void record_entries(const struct listing *listing, const struct record *record, int base,
                    int32_t *entries)
{
    const uint8_t *bytes = listing->bytes + record->offset;
    const int count = record->count;
    if (record->wide)
        memcpy(entries, bytes, count * sizeof *entries);
    else
        for (int row = 0; row < count; row++)
            entries[row] = bytes[row] + NOT_A_COLUMN;
    for (int row = 0; base > 0 && !(record->style & STYLE_BOARD) && row < count; row++)
        if (entries[row] != NOT_A_COLUMN)
            entries[row] = entries[row] < base ? BELOW_BASE : entries[row] - base;
}

static void store(struct reader *reader, const struct candidate *candidate, uint32_t line)
{
    struct listing *listing = reader->listing;
    const size_t count = candidate->count;
    bool wide = false;
    for (size_t row = 0; row < count; row++)
        wide |= candidate->entries[row] > NARROW_LIMIT;
    const size_t length = count * (wide ? sizeof(int32_t) : 1);

    uint8_t *bytes =
        grow_array(listing->bytes, &listing->byte_capacity, listing->byte_count + length, 1);
    listing->bytes = bytes ? bytes : listing->bytes;
    struct record *records =
        grow_array(listing->records, &listing->capacity, listing->count + 1, sizeof *records);
    listing->records = records ? records : listing->records;
    if (!bytes || !records) {
        reader->out_of_memory = true;
        return;
    }
    bytes += listing->byte_count;
    if (wide)
        memcpy(bytes, candidate->entries, length);
    else
        for (size_t row = 0; row < count; row++)
            bytes[row] = (uint8_t)(candidate->entries[row] - NOT_A_COLUMN);
    records[listing->count++] = (struct record){
        .offset = listing->byte_count & MAX_OFFSET,
        .wide = wide,
        .style = (uint16_t)(candidate->style | (reader->line.lines.ended ? 0 : STYLE_UNENDED)),
        .line = line,
        .label = candidate->label,
        .count = (int32_t)count};
    listing->byte_count += length;
    listing->longest = max_int(listing->longest, (int)count);
}

/* Dots with no queen among them are taken for decoration, unless they make a whole board. */
static void end_board(struct reader *reader)
{
    struct drawn_board *board = &reader->board;
    const bool square = board->rows == (size_t)board->width && !board->ragged;
    for (size_t row = 0; row < board->rows; row++)
        if (board->columns[row] <= FIRST_MARK)
            board->columns[row] =
                board->has_queen ? NOT_A_COLUMN : FIRST_MARK - board->columns[row];
    if (board->has_queen || (square && board->rows >= MIN_MATRIX_WIDTH))
        store(reader,
              &(struct candidate){STYLE_BOARD | (square ? 0 : STYLE_BROKEN), 0, board->rows,
                                  board->columns},
              board->line);
    else
        for (size_t row = 0; row < board->rows; row++)
            pass_over_line(reader->listing, board->line + (uint32_t)row);
    *board = (struct drawn_board){.columns = board->columns, .capacity = board->capacity};
}

/* Whether the entries count up from 0 or 1, as the numbers over a table's columns do. */
static bool is_ruler(const int32_t *entries, size_t count)
{
    for (size_t row = 0; row < count; row++)
        if (entries[row] != entries[0] + (int64_t)row)
            return false;
    return count > 1 && (entries[0] == 0 || entries[0] == 1);
}

static void drop_ruler_above(struct reader *reader, int width)
{
    struct listing *listing = reader->listing;
    const struct record *last = listing->count ? &listing->records[listing->count - 1] : NULL;
    int32_t entries[NARROW_LIMIT] = {0};
    if (!last || last->style != 0 || last->count != width || width > NARROW_LIMIT ||
        reader->line.number - last->line > 2)
        return;
    record_entries(listing, last, 0, entries);
    if (is_ruler(entries, (size_t)width)) {
        pass_over_line(listing, last->line);
        listing->count--;
    }
}

static void add_board_row(struct reader *reader, const struct board_row *row)
{
    struct drawn_board *board = &reader->board;
    if (board->rows == 0) {
        drop_ruler_above(reader, row->width);
        board->width = row->width;
        board->line = (uint32_t)reader->line.number;
    }
    int32_t *columns =
        grow_array(board->columns, &board->capacity, board->rows + 1, sizeof *columns);
    if (!columns) {
        reader->out_of_memory = true;
        return;
    }
    board->columns = columns;
    const int32_t mark =
        row->queen_count == 0 && row->mark_count == 1 ? FIRST_MARK - row->last_mark : NOT_A_COLUMN;
    columns[board->rows++] = row->queen_count == 1 ? row->last_queen : mark;
    board->ragged |= row->width != board->width;
    board->has_queen |= row->queen_count > 0;
    /* After a ragged row, there is no telling which width is right. */
    if (board->rows >= (size_t)board->width &&
        (!board->ragged || board->rows >= (size_t)row->width))
        end_board(reader);
}

/* Takes the rows of [".Q..", "...Q", "Q...", "..Q."]. */
static bool take_quoted_rows(struct reader *reader)
{
    bool taken = false;
    for (const char *open = strpbrk(reader->line.text, "\"'"); open;) {
        const char *close = strchr(open + 1, *open);
        if (!close)
            break;
        const struct board_row row = parse_board_row(open + 1, (size_t)(close - open - 1));
        if (row.kind != ROW_OF_SQUARES || row.width < MIN_MATRIX_WIDTH)
            break;
        add_board_row(reader, &row);
        taken = true;
        open = strpbrk(close + 1, "\"'");
    }
    return taken;
}

static bool take_matrix_row(struct reader *reader, const struct candidate *candidate)
{
    struct board_row row = {.width = (int)candidate->count};
    if (row.width < MIN_MATRIX_WIDTH || (candidate->style & (STYLE_NUMBERED | STYLE_BROKEN)))
        return false;
    for (int column = 0; column < row.width; column++) {
        if (candidate->entries[column] != 0 && candidate->entries[column] != 1)
            return false;
        row.queen_count += candidate->entries[column];
        row.last_queen = candidate->entries[column] ? column : row.last_queen;
    }
    reader->board.has_queen = true; /* even all zeros is a placement gone wrong */
    add_board_row(reader, &row);
    return true;
}

static void take_text(struct reader *reader)
{
    const struct wrapped_lines *line = &reader->line;
    struct line_scan *scan = &reader->scan;
    if (!scan_line(scan, line->text, line->length)) {
        reader->out_of_memory = true;
        return;
    }
    /* A table with an index column has an empty cell at the start of its header. */
    const bool is_header = scan->count == 1 && strchr(",;", line->text[0]) &&
                           is_ruler(scan->candidates->entries, scan->candidates->count);
    if (scan->count == 0 || is_header) {
        end_board(reader);
        pass_over_line(reader->listing, (uint32_t)line->number);
        return;
    }
    for (size_t index = 0; index < scan->count; index++) {
        if (!take_matrix_row(reader, &scan->candidates[index])) {
            end_board(reader);
            store(reader, &scan->candidates[index], (uint32_t)line->number);
        }
    }
}

static void take_line(struct reader *reader)
{
    struct drawn_board *board = &reader->board;
    const struct board_row row = parse_board_row(reader->line.text, reader->line.length);
    if (row.kind == ROW_BLANK) {
        board->double_spaced |= board->rows == 1;
        if (!board->double_spaced)
            end_board(reader);
    } else if (row.kind == ROW_RULE) {
        if (board->rows == 0)
            pass_over_line(reader->listing, (uint32_t)reader->line.number);
    } else if (!take_quoted_rows(reader)) {
        if (row.kind == ROW_OF_SQUARES)
            add_board_row(reader, &row);
        else
            take_text(reader);
    }
}

/* Only one placement of millions of queens makes so long a line, and its numbers are large. */
static bool looks_like_huge_placement(const char *text, size_t length)
{
    enum { SAMPLE = 4096 };
    size_t digits = 0;
    size_t numbers = 0;
    for (const char *at = text + length - SAMPLE; at < text + length; at++) {
        digits += is_digit(*at);
        numbers += is_digit(*at) && !is_digit(at[-1]);
    }
    return length / MAX_BYTES_PER_QUEEN < QUEENS_MAX_SOLVED && numbers >= SAMPLE / 16 &&
           digits >= 3 * numbers && digits <= 9 * numbers;
}

bool read_listing(struct listing *listing, FILE *file, const char *name, int size,
                  struct fault *fault)
{
    struct reader reader = {.listing = listing,
                            .line.lines = {.file = file,
                                           .name = name,
                                           .max_length = MAX_PLAIN_LINE,
                                           .may_go_on = looks_like_huge_placement}};
    *listing = (struct listing){0};
    while (!reader.out_of_memory && read_unwrapped(&reader.line, fault)) {
        take_line(&reader);
        if (listing->longest > QUEENS_MAX_SOLVED + 1)
            fail_at_line(&reader.line.lines, fault, "more than the limit of 100,000,000 queens");
        if (reader.line.number >= UINT32_MAX || listing->count >= INT32_MAX)
            fail_at_line(&reader.line.lines, fault, "the listing is too long to check");
    }
    end_board(&reader);
    free(reader.board.columns);
    free_line_scan(&reader.scan);
    free_wrapped_lines(&reader.line);
    if (reader.line.lines.failed)
        return false;
    listing->scratch = malloc(((size_t)listing->longest + 1) * sizeof *listing->scratch);
    if (reader.out_of_memory || !listing->scratch)
        return FAIL(fault, "out of memory while reading %.200s", name);
    return assign_sizes(listing, name, size, fault);
}

void free_listing(struct listing *listing)
{
    free(listing->records);
    free(listing->groups);
    free(listing->bytes);
    free(listing->scratch);
}
