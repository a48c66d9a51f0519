/* memo.h: a hash table from states to values, which can be read as it was at any step.
 *
 * A run and its clones share one table, although they are at different steps. Each entry records
 * the step that wrote it and links to the version that it replaced, so a reader can ignore all that
 * was written after its own step. Runs are deterministic, so a clone that replays a step would
 * write the same entry again. Such writes are skipped: only the run furthest ahead adds any. */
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
/* Returns a table for a fork. It starts as `base` was after `step`, and borrows `base`. */
struct memo *memo_over(const struct memo *base, uint64_t step);
/* These two take a struct memo, and have the types that struct engine asks for. */
void memo_free(void *table);
size_t memo_bytes(const void *table);

/* Reads the last note written at or before `step`. Returns false if there is none. */
bool memo_get(const struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note *note);
/* Lists up to `room` of the keys that the table held after `step`, from the last one added back
 * towards the first. Returns how many. The keys belong to the table. */
int memo_newest_keys(const struct memo *memo, uint64_t step, const uint64_t **keys, int room);
/* A step may write once. Returns false, and writes nothing, if the table is over `budget` bytes. */
bool memo_put(struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note note,
              size_t budget);
