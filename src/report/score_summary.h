/* score_summary.h: what a scoreboard's results come to: the order of its rows, the row that each is
 * compared with, and a sentence of conclusion. `results` has one entry for each row. */
#pragma once
#include "analysis/scores.h"
#include "own/diagnosis/diagnosis.h"
#include "timeline/background_runs.h"

/* Sorts the rows, and their results with them, within each kind. The rule that is missed most comes
 * first, then the rule that saves most alone, and the algorithm with the fewest nodes. A variant
 * stays under its algorithm. Rules that are added one by one keep their order. */
void scores_rank(struct scores *scores, struct background_result *results);

/* Returns the row whose nodes this row's are divided by, or -1 if there is none. */
int score_reference(const struct scores *scores, const struct background_result *results,
                    int index);

/* If switching this row's rule off changed nothing, returns the reason, and otherwise NULL. */
const char *score_why_unchanged(const struct scores *scores,
                                const struct background_result *results, int index);

/* What a row shows about a condition of a user's program. It is WORTH_UNPRICED for any other row,
 * and while the row has no result. */
enum worth score_worth(const struct scores *scores, const struct background_result *results,
                       int index);

/* Appends the row's name. A variant's name has its algorithm's only if `in_full` is set. */
void score_name(const struct score *score, bool in_full, struct buf *out);

/* Appends one sentence about the rules, or about the algorithms if no rule is varied. The rows must
 * have been ranked. Its figures are stressed. */
void scores_conclude(const struct scores *scores, const struct background_result *results,
                     struct buf *out);

/* "×6.1" or "÷12", as a string that lives until the end of the enclosing block. */
#define RATIO(nodes, reference)                                                                    \
    ratio_text((char[FORMAT_SIZE]){0}, (double)(nodes), (double)(reference))
const char *ratio_text(char out[static FORMAT_SIZE], double nodes, double reference);
