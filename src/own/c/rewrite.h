/* rewrite.h: making the instrumented copy of a program, by inserting the macros of
 * assets/own/c/sl_probe.h around its tokens. No line is added, so line numbers hold. */
#pragma once
#include "own/c/search.h"

/* The copy may hold the search more than once; see quick.c. */
enum c_version { FOLLOWED_VERSION, QUICK_VERSION, ALL_ON_VERSION };

struct rewrite {
    struct c_program *program;
    const struct tokens *tokens;
    const struct search *search; /* NULL if there is none */
    const struct buf *text;      /* that the tokens were read from */
    enum c_version version;      /* that these edits make */
    bool has_quick;              /* the copy has a quick version */
    bool with_values;            /* arguments, moves, operands, entries and variables */
    struct insertion *insertions;
    size_t insertion_count, insertion_room;
    const char **replacements; /* by token; NULL keeps it */
};

/* Appends the copy of the preprocessed `text`, which the program's tokens were read from. Returns
 * whether the search has a quick version. */
bool rewrite_program(struct c_program *program, const struct search *search, bool with_values,
                     const struct buf *text, struct buf *out);

/* The rest is for the files that do the rewriting. */

/* edits.c. Of two wraps of one range, the earlier goes outside. The texts are not copied. */
void wrap(struct rewrite *r, struct range range, const char *before, const char *after);
void wrap_statement(struct rewrite *r, const struct statement *s, const char *before,
                    const char *after);
void append_to(struct rewrite *r, int token, const char *text);
void edits_apply(struct rewrite *r, struct range range,
                 struct buf *out); /* writes just those tokens */
/* These return texts that last as long as the program. kept() also frees `text`. */
const char *code(const struct rewrite *r, const char *format, ...) PRINTF_LIKE(2);
const char *spelled(const struct rewrite *r, struct range range);
const char *kept(const struct rewrite *r, struct buf *text);

/* items.c: the code that reports values. Without `with_values`, it is empty. */
const char *argument_items(const struct rewrite *r, const struct function *function);
const char *turn_items(const struct rewrite *r, const struct statement *loop);
const char *move_items(const struct rewrite *r, int token);
const char *operand_items(const struct rewrite *r, const struct c_condition *condition,
                          const char **looks);
/* The items of a queue's entry. `variable` is the array or the container, or NULL if unknown. */
const char *entry_items(const struct rewrite *r, const char *name, const char *value,
                        const struct variable *variable);
const char *watches_at_entry(const struct rewrite *r, const struct function *function);
void watch_declarations(struct rewrite *r);
void describe_records(const struct rewrite *r, struct buf *out);

/* repeatable.c */
bool can_be_quick(const struct c_program *program, const struct search *search);
/* For a method that is defined outside its class, returns its name in the class, and sets
 * `*prototype`. Returns NO_TOKEN if that is not plain to see, as with an overloaded name. */
int find_prototype(const struct tokens *t, const struct function *method, struct range *prototype);
/* The likes of `template <int N, class T>` before a function, or an empty range. */
struct range template_head(const struct tokens *t, const struct function *function);
/* Whether the search, or a function that it calls, uses one of these words of the library. */
bool reaches_from_search(const struct c_program *program, const struct search *search,
                         const char *words);

/* statics.c */
bool can_mix_versions(const struct c_program *program,
                      const struct search *search);         /* in one run */
void share_statics(struct rewrite *r, struct buf *globals); /* `globals` may be NULL */

/* quick.c */
bool wants_all_on_version(const struct rewrite *r);
void add_quick_version(struct rewrite *r,
                       struct rewrite *quick); /* `quick` holds its other edits */
/* The statement by which a function of the search passes its call on to its quick version. */
const char *hand_over(const struct rewrite *r, const struct function *function);

void rewrite_queue(struct rewrite *r);    /* queue_steps.c */
void redirect_library(struct rewrite *r); /* redirect.c: files, clocks and randomness */
