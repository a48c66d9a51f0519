/* score_table.h: a scoreboard's rows, as both the screen and `compare` draw them. */
#pragma once
#include "analysis/scores.h"
#include "canvas/canvas.h"
#include "timeline/background_runs.h"

struct score_table {
    const struct scores *scores;
    const struct background_result *background; /* one for each row */
    int cursor, own;                            /* rows to mark; -1 for none */
    bool memory;                                /* show the peak memory too */
};

int score_table_height(const struct score_table *table);
void draw_score_table(const struct score_table *table, struct area area);

/* An answer in a few cells: its value, if the text is long. */
void score_answer(const struct solved *solved, struct buf *out);

#define UNKNOWN_NODES UINT64_MAX
uint64_t finished_nodes(struct background_result result); /* UNKNOWN_NODES unless it is complete */

/* Strings that live until the end of the enclosing block. An unfinished run reads ">N" only if N is
 * over `other`, the nodes of the run beside it. Otherwise N would suggest a difference that may not
 * be there, so it reads "…" while it is being counted, and "?" once it has been given up. */
#define RESULT_NODES(result, other) result_nodes((char[FORMAT_SIZE]){0}, result, other)
#define DURATION(seconds) duration((char[FORMAT_SIZE]){0}, seconds)
const char *result_nodes(char out[static FORMAT_SIZE], struct background_result result,
                         uint64_t other);
const char *duration(char out[static FORMAT_SIZE], double seconds);
