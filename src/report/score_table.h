/* score_table.h: draws a scoreboard, for the scoreboard panes and `searchlab compare`. */
#pragma once
#include "analysis/scores.h"
#include "canvas/canvas.h"
#include "timeline/background_runs.h"

struct score_table {
    const struct scores *scores;
    const struct background_result *background; /* one result for each row */
    int cursor, own; /* the rows of the cursor and of the main run, or -1 */
    bool memory;     /* show the peak memory too */
};

int score_table_height(const struct score_table *table);
void draw_score_table(const struct score_table *table, struct area area);

/* Appends a short form of the answer. If its text is long, that is its value. */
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
