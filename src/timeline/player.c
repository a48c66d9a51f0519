#include "timeline/player.h"

#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

/* Unless the user asks for more, the lead stops here, so an open lesson does not drain a laptop. */
#define AHEAD_SECONDS 120.0
#define AHEAD_BYTES ((size_t)256 << 20)

struct player *player_new(struct run *origin, int floor)
{
    struct player *player = xcalloc(1, sizeof *player);
    player->now = run_clone(origin);
    player->timeline = timeline_new(origin, floor);
    if (walks_a_tree(player->now->setup))
        player->tree = tree_new(player->timeline);
    if (silhouette_possible(player->now->setup))
        player->silhouette = silhouette_new(player->timeline, player->tree);
    if ((player->tree && player->now->engine->fork) || player->now->engine->lineage)
        player->savings = savings_new(player->timeline);
    return player;
}

void player_free(struct player *player)
{
    if (!player)
        return;
    player_stop(player);
    if (player->silhouette)
        silhouette_free(player->silhouette);
    if (player->tree)
        tree_free(player->tree);
    if (player->savings)
        savings_free(player->savings);
    run_free(player->now);
    timeline_free(player->timeline);
    free(player->targets);
    free(player);
}

void player_jump(struct player *player, uint64_t step)
{
    player_stop(player);
    timeline_seek(player->timeline, &player->now, step);
}

void player_add_target(struct player *player, struct target target)
{
    RESERVE(player->targets, player->target_room, player->target_count + 1);
    player->targets[player->target_count++] = target;
}

static void end_seek(struct player *player)
{
    run_free(player->seek.run);
    player->seek = (struct seek){0};
}

void player_stop(struct player *player)
{
    end_seek(player);
    player->target_count = 0;
    player->missed = false;
}

bool player_seeking(const struct player *player)
{
    return player->seek.run || player->target_count;
}

static void seek_a_little(struct player *player)
{
    struct seek *seek = &player->seek;
    if (!seek->run) {
        *seek = (struct seek){.target = player->targets[0], .run = run_clone(player->now)};
        player->target_count--;
        memmove(player->targets, player->targets + 1,
                (size_t)player->target_count * sizeof *player->targets);
    }
    enum seek_result result = seek_continue(seek, player->timeline);
    if (result == SEEK_GOING)
        return;
    /* A step past the end leads to the end; an event that never happens leads nowhere. */
    if (result == SEEK_FOUND || seek->target.kind != TO_EVENT) {
        struct run *old = player->now;
        player->now = seek->run;
        seek->run = old;
    }
    player->missed |= result == SEEK_NEVER;
    player->matched = seek->matched;
    end_seek(player);
}

bool player_seek(struct player *player, double seconds)
{
    double deadline = clock_seconds() + seconds;
    do {
        if (!player_seeking(player))
            return true;
        seek_a_little(player);
    } while (clock_seconds() < deadline);
    if (player->seek.run && player->seek.target.kind == TO_END) /* lets the user watch it go */
        timeline_seek(player->timeline, &player->now, UINT64_MAX);
    return !player_seeking(player);
}

static bool count_ahead(struct player *player)
{
    return timeline_seconds(player->timeline) < AHEAD_SECONDS &&
           run_table_bytes(player->now) < AHEAD_BYTES && timeline_count(player->timeline);
}

bool player_work(struct player *player, double seconds)
{
    if (player_seeking(player)) {
        player_seek(player, seconds);
        return true;
    }
    double deadline = clock_seconds() + seconds;
    bool worked = false;
    while ((player->savings && savings_work(player->savings)) || count_ahead(player)) {
        worked = true;
        if (clock_seconds() >= deadline)
            break;
    }
    return worked;
}
