#include "format/tokens.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '?';
}

/* Whether this is punctuation that glues two numbers together, as in a date. */
static bool is_joint(const char *at)
{
    return (*at == '-' || *at == ':' || *at == '.' || *at == '/' || *at == '+') && is_digit(at[1]);
}

static const char *after_digits(const char *at)
{
    while (is_digit(*at))
        at++;
    return at;
}

static struct token word_from(struct tokens *tokens, const char *at)
{
    while (is_letter(*at) || is_digit(*at) || is_joint(at) || (*at == '/' && is_letter(at[1])))
        at++;
    tokens->at = at;
    return (struct token){.kind = TOKEN_WORD};
}

/* What programs print for a row that they have not filled is a number, and off every board. */
static struct token word_or_gap_from(struct tokens *tokens, const char *start)
{
    static const char *const gaps[] = {"none", "null", "nil", "nan", "undefined"};
    const struct token word = word_from(tokens, start);
    const size_t length = (size_t)(tokens->at - start);
    bool is_gap = *start == '-' && strspn(start + 1, "0123456789") == length - 1;
    for (size_t gap = 0; gap < COUNT_OF(gaps); gap++)
        is_gap |= length == strlen(gaps[gap]) && strncasecmp(start, gaps[gap], length) == 0;
    tokens->numbers_seen += is_gap;
    return is_gap ? (struct token){.kind = TOKEN_NUMBER, .value = LARGEST_TOKEN_VALUE} : word;
}

/* The first number of a glued run ends at `joint`. Returns whether the run is separate numbers: a
 * placement (1-3-0-2), or a numbering and what follows it (7:1 3 0 2). */
static bool comes_apart(struct tokens *tokens, const char *joint)
{
    const char *end = joint;
    int joints = 0;
    for (; is_joint(end) && *end == *joint; joints++)
        end = after_digits(end + 1);
    if (joints >= 3 && !is_joint(end))
        tokens->joined_until = end;
    return tokens->joined_until == end ||
           (joints == 1 && *joint == ':' && tokens->numbers_seen == 0);
}

static struct token number_from(struct tokens *tokens, const char *start)
{
    const char *end = start;
    int64_t value = 0;
    for (; is_digit(*end); end++)
        value = value < LARGEST_TOKEN_VALUE ? 10 * value + (*end - '0') : value;
    const int digits = (int)(end - start);
    const bool has_exponent = (*end == 'e' || *end == 'E') && end[1] == '+';
    if (has_exponent ||
        (is_joint(end) && end >= tokens->joined_until && !comes_apart(tokens, end))) {
        /* Numerical programs write whole numbers as 3.0, or even 3.000e+00. */
        char *after = NULL;
        const double real = strtod(start, &after);
        if (is_joint(after) || real > LARGEST_TOKEN_VALUE || real != (double)(int64_t)real)
            return word_from(tokens, end);
        value = (int64_t)real;
        end = after;
    }
    if (is_letter(*end))
        return word_from(tokens, end);

    tokens->at = end + (end < tokens->joined_until);
    tokens->numbers_seen++;
    return (struct token){TOKEN_NUMBER,
                          (int32_t)(value < LARGEST_TOKEN_VALUE ? value : LARGEST_TOKEN_VALUE),
                          digits, start};
}

static enum token_kind kind_of_punctuation(const struct tokens *tokens, const char *at)
{
    switch (*at) {
    case '[':
    case '(':
    case '{':
    case '<': return TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
    case '>': return TOKEN_CLOSE;
    case ':':
    case '=': return TOKEN_MARK;
    /* After more than one number, these two are separators. */
    case '.': return at == tokens->at && tokens->numbers_seen == 1 ? TOKEN_MARK : TOKEN_END;
    case '-':
        return at[1] == '>' && tokens->numbers_seen <= 1 && !strstr(at + 1, "->") ? TOKEN_MARK
                                                                                  : TOKEN_END;
    default: return TOKEN_END;
    }
}

struct token next_token(struct tokens *tokens)
{
    for (const char *at = tokens->at; *at; at++) {
        if (*at == ' ' || *at == ',')
            continue;
        if (is_digit(*at))
            return number_from(tokens, at);
        if (is_letter(*at) || (*at == '-' && is_digit(at[1])))
            return word_or_gap_from(tokens, at);
        const enum token_kind kind = kind_of_punctuation(tokens, at);
        at += at[0] == '-' && at[1] == '>';
        if (kind != TOKEN_END) {
            tokens->at = at + 1;
            return (struct token){.kind = kind};
        }
    }
    return (struct token){.kind = TOKEN_END};
}
