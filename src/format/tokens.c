#include "format/tokens.h"

#include <string.h>

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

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
    while (is_letter(*at) || is_digit(*at) || is_joint(at))
        at++;
    tokens->at = at;
    return (struct token){.kind = TOKEN_WORD};
}

/* The first number of a glued run ends at `joint`. Returns where to read on from if the run is a
 * placement (1-3-0-2), a numbering (7:1 3 0 2) or a whole number (3.0), and otherwise null. */
static const char *judge_run(struct tokens *tokens, const char *joint)
{
    const char *end = joint;
    int joints = 0;
    for (; is_joint(end) && *end == *joint; joints++)
        end = after_digits(end + 1);
    if (joints >= 3 && !is_joint(end)) {
        tokens->joined_until = end;
        return joint;
    }
    if (joints == 1 && *joint == ':' && tokens->numbers_seen == 0)
        return joint;
    const bool whole = *joint == '.' && joint + 1 + strspn(joint + 1, "0") == end;
    return whole && !is_joint(end) ? end : NULL;
}

static struct token number_from(struct tokens *tokens, const char *start)
{
    const char *end = start;
    int64_t value = 0;
    for (; is_digit(*end); end++)
        value = value < LARGEST_TOKEN_VALUE ? 10 * value + (*end - '0') : value;
    const char *rest = is_joint(end) && end >= tokens->joined_until ? judge_run(tokens, end) : end;
    if (!rest || is_letter(*rest))
        return word_from(tokens, end);

    tokens->at = rest + (rest < tokens->joined_until);
    tokens->numbers_seen++;
    return (struct token){TOKEN_NUMBER,
                          (int32_t)(value < LARGEST_TOKEN_VALUE ? value : LARGEST_TOKEN_VALUE),
                          (int)(end - start), start};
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
            return word_from(tokens, at);
        const enum token_kind kind = kind_of_punctuation(tokens, at);
        at += at[0] == '-' && at[1] == '>';
        if (kind != TOKEN_END) {
            tokens->at = at + 1;
            return (struct token){.kind = kind};
        }
    }
    return (struct token){.kind = TOKEN_END};
}
