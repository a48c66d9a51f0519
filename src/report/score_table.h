/* score_table.h: draws a scoreboard, for the scoreboard panes and `searchlab compare`. */
#pragma once
#include "analysis/scores.h"
#include "canvas/canvas.h"
#include "timeline/background_runs.h"

struct score_table {
    const struct scores *scores;                /* as scores_rank() left them */
    const struct background_result *background; /* one result for each row */
    int cursor, own; /* the rows of the cursor and of the main run, or -1 */
    bool memory;     /* show the peak memory too */
    bool in_full;    /* show the times and the answers even if that leaves the bars short */
    bool hidden;     /* a question is open, so there is no conclusion */
};

/* The lines of the table itself. It needs no results. */
int score_table_height(const struct scores *scores);
/* The lines of the conclusion that comes before it. */
int score_conclusion_height(const struct score_table *table, int width);
struct score_table_fit {
    int lines;        /* that it used */
    int above, below; /* the rows that are scrolled out of view */
};
struct score_table_fit draw_score_table(const struct score_table *table, struct area area);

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
