/* player.h: a position on a timeline, and the work that goes on between keys. */
#pragma once
#include "timeline/savings.h"
#include "timeline/target.h"
#include "timeline/tree.h"

struct player {
    struct timeline *timeline;
    struct run *now;
    struct tree *tree;       /* NULL if the engine walks none */
    struct savings *savings; /* NULL if the engine cannot fork */
    struct seek seek;        /* hunt.run is NULL when there is none */
    struct target *targets;  /* still to reach, after the hunt's */
    int target_count;
    size_t target_room;
    bool missed; /* a target since the last player_stop() does not exist */
    int matched; /* of the last hunt for a place */
};

struct player *player_new(struct run *origin, int floor); /* as for timeline_new() */
void player_free(struct player *player);                  /* accepts NULL */

void player_jump(struct player *player, uint64_t step); /* at once, among the steps counted */
void player_add_target(struct player *player,
                       struct target target); /* after any targets before it */
void player_stop(struct player *player);      /* forgets the targets */
bool player_seeking(const struct player *player);

/* Works towards the targets for about this long. True once there are none left. */
bool player_seek(struct player *player, double seconds);
/* Hunts, or else counts what cuts saved, or else counts ahead. False if there was nothing to do. */
bool player_work(struct player *player, double seconds);
