/* memo.h: a table from states to values that can be read as it stood at any step.
 * Each entry carries the step that wrote it and keeps the one that it replaced, so checkpoints
 * share one table and replays write nothing. */
#pragma once
#include "model/event.h"

#include <stdbool.h>
#include <stddef.h>

enum { MEMO_KEY_WORDS = 5 };

struct memo;

struct memo_note {
    double value;
    move_t move;     /* the best move from this state */
    uint64_t source; /* the step that entered the node where the value was found */
};

/* Without `history`, entries are overwritten and only the latest step may be read. */
struct memo *memo_new(int key_words, bool history);
/* A table of its own that starts as `base` stood after `step`. Borrows `base`. */
struct memo *memo_over(const struct memo *base, uint64_t step);
/* These two take a struct memo, and have the types that struct engine asks for. */
void memo_free(void *table);
size_t memo_bytes(const void *table);

/* Reads the note written at or before `step`. False if there is none. */
bool memo_get(const struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note *note);
/* At most one write per step. False, and nothing written, if the table is over `budget` bytes. */
bool memo_put(struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note note,
              size_t budget);
