#include "own/c/tokens.h"

#include <stdlib.h>

enum { MOST_TOKENS = 1 << 21, LONGEST_TEMPLATE = 120, LONGEST_OPERAND = 32, LAST_LINE = 1 << 24 };

static const char keywords[] = NUMBER_TYPES
    " void auto const volatile static extern inline register typedef constexpr consteval mutable"
    " struct class union enum typename template namespace using operator friend virtual explicit"
    " if else for while do switch case default break continue return goto throw try catch"
    " sizeof decltype new delete this true false nullptr __null and or not xor __int128"
    " __attribute__ __extension__ __inline __inline__ __restrict __typeof__ thread_local"
    " public private protected noexcept static_assert";
static const char long_symbols[] =
    "<<= >>= ... <=> :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=";

struct reader {
    const char *text;
    size_t length, at;
    int line;
    enum { IN_SOURCE, IN_OWN_HEADER, IN_SYSTEM_HEADER } file;
};

bool word_is(const char *word, const char *words)
{
    size_t length = strlen(word);
    if (!length)
        return false;
    for (const char *at = words; (at = strchr(at, *word)); at++)
        if ((at == words || at[-1] == ' ') && !strncmp(at, word, length) &&
            (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static char peek(const struct reader *in, size_t ahead)
{
    return (char)(in->at + ahead < in->length ? in->text[in->at + ahead] : 0);
}

static void advance(struct reader *in, size_t count)
{
    for (; count && in->at < in->length; count--)
        in->line += in->text[in->at++] == '\n' && in->line < LAST_LINE;
}

static bool looking_at(const struct reader *in, const char *bytes, size_t length)
{
    return length <= in->length - in->at && !memcmp(in->text + in->at, bytes, length);
}

static void skip_past(struct reader *in, const char *bytes, size_t length)
{
    while (in->at < in->length && !looking_at(in, bytes, length))
        advance(in, 1);
    advance(in, length);
}

static void skip_to_line_end(struct reader *in)
{
    while (in->at < in->length && peek(in, 0) != '\n')
        advance(in, peek(in, 0) == '\\' ? 2 : 1);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || (c & 0x80);
}

/* The preprocessor says where the next line comes from: # 12 "name" 1 3. A 3 marks the system's. */
static void read_line_marker(struct reader *in)
{
    static const char source[] = " \"" SOURCE_NAME ".";
    advance(in, 1);
    if (peek(in, 0) != ' ' || !is_digit(peek(in, 1))) {
        skip_to_line_end(in);
        return;
    }
    int line = 0;
    for (advance(in, 1); is_digit(peek(in, 0)); advance(in, 1))
        line = MIN(line * 10 + peek(in, 0) - '0', LAST_LINE);
    bool is_source = looking_at(in, source, sizeof source - 1), is_system = false;
    for (; in->at < in->length && peek(in, 0) != '\n'; in->at++)
        is_system = peek(in, 0) != '"' && (is_system || peek(in, 0) == '3');
    in->file = is_source ? IN_SOURCE : is_system ? IN_SYSTEM_HEADER : IN_OWN_HEADER;
    in->line = line - 1;
}

static void skip_quoted(struct reader *in)
{
    char quote = peek(in, 0);
    advance(in, 1);
    while (in->at < in->length && peek(in, 0) != quote && peek(in, 0) != '\n')
        advance(in, peek(in, 0) == '\\' ? 2 : 1);
    advance(in, peek(in, 0) == quote);
}

static void skip_raw_string(struct reader *in)
{
    char closing[20] = ")";
    size_t length = 1;
    for (advance(in, 1); length < sizeof closing - 1 && peek(in, 0) != '('; advance(in, 1))
        closing[length++] = peek(in, 0);
    closing[length++] = '"';
    skip_past(in, closing, length);
}

static enum token_kind skip_token(struct reader *in)
{
    size_t start = in->at;
    char c = peek(in, 0);
    if (is_digit(c) || (c == '.' && is_digit(peek(in, 1)))) {
        for (; is_digit(c) || is_letter(c) || c == '.' || c == '\''; c = peek(in, 0)) {
            bool signed_exponent = strchr("eEpP", c) && (peek(in, 1) == '-' || peek(in, 1) == '+');
            advance(in, signed_exponent ? 2 : 1);
        }
        return TOKEN_LITERAL;
    }
    /* gcc writes a letter outside ASCII as \U and eight digits. */
    while (is_letter(c) || is_digit(c) || (c == '\\' && peek(in, 1) == 'U')) {
        advance(in, 1);
        c = peek(in, 0);
    }
    if (c == '"' && in->at > start && in->at - start <= 3 && in->text[in->at - 1] == 'R') {
        skip_raw_string(in);
        return TOKEN_LITERAL;
    }
    if (in->at > start)
        return TOKEN_NAME;
    if (c == '"' || c == '\'') {
        skip_quoted(in);
        return TOKEN_LITERAL;
    }
    char symbol[] = {c, peek(in, 1), peek(in, 2), 0};
    for (int length = 3; length > 1 && (strchr(symbol, ' ') || !word_is(symbol, long_symbols));)
        symbol[--length] = 0;
    advance(in, MAX(strlen(symbol), 1));
    return TOKEN_SYMBOL;
}

static void match_brackets(struct tokens *tokens)
{
    int open = NO_TOKEN; /* Until a bracket is closed, its `match` is the bracket around it. */
    tokens->balanced = true;
    for (int i = 0; i < tokens->count; i++) {
        struct token *token = &tokens->list[i];
        token->match = i;
        if (word_is(token->text, "( [ {")) {
            token->match = open;
            open = i;
        } else if (word_is(token->text, ") ] }")) {
            if (!token_is(tokens, open,
                          *token->text == ')'   ? "("
                          : *token->text == ']' ? "["
                                                : "{")) {
                tokens->balanced = false;
                continue;
            }
            token->match = open;
            open = tokens->list[open].match;
            tokens->list[token->match].match = i;
        }
    }
    while (open != NO_TOKEN) {
        int outer = tokens->list[open].match;
        tokens->list[open].match = open;
        tokens->balanced = false;
        open = outer;
    }
}

/* Skips white space, a comment or a directive. False if a token comes next. */
static bool skip_gap(struct reader *in, bool preprocessed)
{
    char c = peek(in, 0);
    if (preprocessed && c == '#' && (!in->at || in->text[in->at - 1] == '\n')) {
        read_line_marker(in);
    } else if (in->file == IN_SYSTEM_HEADER) {
        const char *end = memchr(in->text + in->at, '\n', in->length - in->at);
        in->at = end ? (size_t)(end - in->text) + 1 : in->length;
    } else if ((unsigned char)c <= ' ') {
        advance(in, 1);
    } else if (c == '#' || looking_at(in, "//", 2)) {
        skip_to_line_end(in);
    } else if (looking_at(in, "/*", 2)) {
        advance(in, 2);
        skip_past(in, "*/", 2);
    } else {
        return false;
    }
    return true;
}

bool tokens_read(struct tokens *tokens, const char *text, size_t length, bool preprocessed,
                 struct arena *arena)
{
    struct reader in = {.text = text, .length = length, .line = 1};
    size_t room = 0;
    *tokens = (struct tokens){0};
    while (in.at < length && tokens->count < MOST_TOKENS) {
        if (skip_gap(&in, preprocessed))
            continue;
        struct token token = {.start = in.at, .line = in.file == IN_SOURCE ? MAX(in.line, 1) : 0};
        token.kind = skip_token(&in);
        token.end = in.at;
        token.text = memcpy(arena_alloc(arena, token.end - token.start + 1, 1), text + token.start,
                            token.end - token.start);
        if (token.kind == TOKEN_NAME && word_is(token.text, keywords))
            token.kind = TOKEN_KEYWORD;
        RESERVE(tokens->list, room, tokens->count + 1);
        tokens->list[tokens->count++] = token;
    }
    match_brackets(tokens);
    return in.at >= length;
}

void tokens_free(struct tokens *tokens)
{
    free(tokens->list);
    *tokens = (struct tokens){0};
}

const struct token *token_at(const struct tokens *tokens, int index)
{
    static const struct token none = {.text = "", .match = NO_TOKEN};
    return index >= 0 && index < tokens->count ? &tokens->list[index] : &none;
}

bool token_is(const struct tokens *tokens, int index, const char *words)
{
    const struct token *token = token_at(tokens, index);
    return word_is(token->text, words);
}

bool token_is_name(const struct tokens *tokens, int index)
{
    return token_at(tokens, index)->kind == TOKEN_NAME;
}

bool tokens_same(const struct tokens *tokens, int a, int b)
{
    return text_equal(token_at(tokens, a)->text, token_at(tokens, b)->text);
}

bool tokens_same_text(const struct tokens *t, struct range a, struct range b)
{
    if (a.last - a.first != b.last - b.first)
        return false;
    for (int i = 0; i <= a.last - a.first; i++)
        if (!tokens_same(t, a.first + i, b.first + i))
            return false;
    return a.first <= a.last;
}

int token_after(const struct tokens *tokens, int index)
{
    return MAX(index, token_at(tokens, index)->match) + 1;
}

int tokens_find_outer(const struct tokens *tokens, struct range range, const char *words)
{
    for (int i = range.first; i <= range.last; i = token_after(tokens, i))
        if (token_is(tokens, i, words))
            return i;
    return NO_TOKEN;
}

int tokens_find(const struct tokens *tokens, struct range range, const char *words)
{
    for (int i = range.first; i <= range.last; i++)
        if (token_is(tokens, i, words))
            return i;
    return NO_TOKEN;
}

struct range tokens_inside(const struct tokens *tokens, int open)
{
    return (struct range){open + 1, token_after(tokens, open) - 2};
}

int tokens_skip_template(const struct tokens *tokens, int index)
{
    int depth = 0;
    if (!token_is(tokens, index, "<"))
        return index;
    for (int i = index; i < index + LONGEST_TEMPLATE && !token_is(tokens, i, "; { } ) ] || ?");
         i = token_after(tokens, i)) {
        depth +=
            token_is(tokens, i, "<") - token_is(tokens, i, ">") - 2 * token_is(tokens, i, ">>");
        if (depth <= 0)
            return depth ? index : i + 1;
    }
    return index;
}

int name_before_subscripts(const struct tokens *tokens, int last)
{
    for (int i = 0; i < LONGEST_OPERAND && token_is(tokens, last, "]"); i++)
        last = token_at(tokens, last)->match - 1;
    return last;
}

int operand_first(const struct tokens *tokens, int name)
{
    for (int i = 0; i < LONGEST_OPERAND && token_is(tokens, name - 1, ". -> ::"); i++) {
        int before = name - 2;
        if (token_is(tokens, before, ")")) {
            int open = token_at(tokens, before)->match;
            if (!token_is_name(tokens, open - 1))
                return open;
            before = open - 1;
        }
        before = name_before_subscripts(tokens, before);
        if (!token_is_name(tokens, before) && !token_is(tokens, before, "this"))
            return name - token_is(tokens, name - 1, "::");
        name = before;
    }
    return name;
}

int operand_last(const struct tokens *tokens, int name)
{
    int last = name;
    for (int i = 0; i < LONGEST_OPERAND; i++) {
        if (token_is(tokens, last + 1, "["))
            last = token_after(tokens, last + 1) - 1;
        else if (token_is(tokens, last + 1, ". -> ::") && token_is_name(tokens, last + 2))
            last += 2;
    }
    return last;
}

void tokens_spell(const struct tokens *tokens, struct range range, struct buf *out)
{
    for (int i = range.first; i <= range.last; i++) {
        if (i > range.first && token_at(tokens, i)->start > token_at(tokens, i - 1)->end)
            buf_add(out, " ");
        buf_add(out, token_at(tokens, i)->text);
    }
}
