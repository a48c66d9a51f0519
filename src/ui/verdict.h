/* verdict.h: an estimate of a tree's size in words, as both the screen and `estimate` say it. */
#ifndef VERDICT_H
#define VERDICT_H
#include "search/estimate.h"

/* `counted` is the real run, as far as it has been counted. `speed` is in nodes a second; 0 if it
 * is not known. */
void estimate_verdict(const struct estimate *estimate, const struct run *counted, double speed,
                      bool stress, struct buf *out);
#endif
