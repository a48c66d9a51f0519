/* tokens.h: C or C++ text as a list of tokens. Any bytes at all can be read. */
#pragma once
#include "base/mem.h"
#include "base/text.h"

#define NO_TOKEN (-1)
#define SOURCE_NAME "searchlab-source" /* the copy of the user's file, without its ending */

struct token {
    const char *text;
    size_t start, end; /* in the text that was read */
    int line;          /* in the user's file; 0 in a header of theirs */
    int match;         /* the other bracket of a pair, or else the token itself */
    enum token_kind { TOKEN_SYMBOL, TOKEN_NAME, TOKEN_KEYWORD, TOKEN_LITERAL } kind;

    /* Later stages fill these in. */
    bool declares, is_written;
    struct variable *variable;   /* what the name stands for */
    struct function *callee;     /* what the name calls */
    struct function *function;   /* the innermost one whose body holds the token */
    struct statement *statement; /* likewise */
};

struct tokens {
    struct token *list;
    int count;
    bool balanced; /* every bracket has its match */
};

/* The tokens from `first` to `last`, both included. It is empty if `last` is less than `first`. */
struct range {
    int first, last;
};

/* If `preprocessed`, the lines of system headers are left out. Otherwise directives are. False if
 * there are too many tokens. The texts are kept in `arena`. */
bool tokens_read(struct tokens *tokens, const char *text, size_t length, bool preprocessed,
                 struct arena *arena);
void tokens_free(struct tokens *tokens);

/* Any index may be given to the rest: outside the list, there is a token with an empty text. */
const struct token *token_at(const struct tokens *tokens, int index);
/* Whether the token is one of `words`, which have one space between them. */
bool token_is(const struct tokens *tokens, int index, const char *words);
bool token_is_name(const struct tokens *tokens, int index);
bool tokens_same(const struct tokens *tokens, int a, int b);
bool tokens_same_text(const struct tokens *tokens, struct range a,
                      struct range b);                   /* not if empty */
int token_after(const struct tokens *tokens, int index); /* it skips a pair of brackets whole */

/* These return the first of `words` in the range, or NO_TOKEN. The first looks inside no bracket.
 */
int tokens_find_outer(const struct tokens *tokens, struct range range, const char *words);
int tokens_find(const struct tokens *tokens, struct range range, const char *words);
struct range tokens_inside(const struct tokens *tokens, int open);

/* If a list of template arguments opens at `index`, returns the token after it, or else `index`. */
int tokens_skip_template(const struct tokens *tokens, int index);
/* An operand is a name with its subscripts and members, such as `a.b[i]->c`. */
int operand_first(const struct tokens *tokens, int name);
int operand_last(const struct tokens *tokens, int name);
int name_before_subscripts(const struct tokens *tokens, int last); /* b, for `a.b[i][j]` */

/* Appends the tokens on one line, with a space wherever the text had any gap. */
void tokens_spell(const struct tokens *tokens, struct range range, struct buf *out);
bool word_is(const char *word, const char *words);

#define ASSIGNMENTS "= += -= *= /= %= &= |= ^= <<= >>="
#define ORDERINGS "< <= > >="
#define PRINTING "printf puts putchar fprintf fputs fputc putc fwrite cout"
#define NUMBER_TYPES "int long short char signed unsigned bool _Bool float double"
