/* player.h: the step that the user is looking at, and the work that goes on between keys. A player
 * owns its timeline, its tree and its savings. It is for the main thread. */
#pragma once
#include "timeline/savings.h"
#include "timeline/silhouette/silhouette.h"
#include "timeline/target.h"
#include "timeline/tree.h"

struct player {
    struct timeline *timeline;
    struct run *now;
    struct tree *tree;             /* NULL if the engine walks none */
    struct silhouette *silhouette; /* NULL if the engine has no walker */
    struct savings *savings;       /* NULL if the engine cannot fork */
    struct seek seek;              /* seek.run is NULL when there is none */
    struct target *targets;        /* still to reach, after that of the seek */
    int target_count;
    size_t target_room;
    bool missed;        /* a target since the last player_stop() does not exist */
    bool gave_up;       /* as in struct seek, for the last one */
    uint64_t resume_at; /* where a seek goes on once the step that it has reached is recorded */
    int matched;        /* the turns that the last seek of a path could follow */
};

struct player *player_new(struct run *origin, int floor); /* as for timeline_new() */
void player_free(struct player *player);                  /* accepts NULL */

void player_jump(struct player *player, uint64_t step); /* at once, among the steps counted */
void player_add_target(struct player *player, struct target target); /* to a queue */
void player_stop(struct player *player);                             /* forgets the targets */
bool player_seeking(const struct player *player);

/* Works towards the targets for about this long. Returns true once none are left. */
bool player_seek(struct player *player, double seconds);
/* Seeks, or else counts ghost subtrees, or else moves the lead on. False if there is nothing to
 * do. */
bool player_work(struct player *player, double seconds);
