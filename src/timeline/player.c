#include "timeline/player.h"

#include "own/engine.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

/* Unless the user asks for more, the lead stops here, so an open lesson does not drain a laptop. */
#define AHEAD_SECONDS 120.0
#define AHEAD_BYTES ((size_t)256 << 20)
#define PROGRAM_START_SECONDS 0.01 /* a user's program cannot run again in less */

struct player *player_new(struct run *origin, int floor)
{
    struct player *player = xcalloc(1, sizeof *player);
    player->now = run_clone(origin);
    player->timeline = timeline_new(origin, floor);
    if (walks_a_tree(player->now->setup))
        player->tree = tree_new(player->timeline);
    if (silhouette_possible(player->now->setup))
        player->silhouette = silhouette_new(player->timeline, player->tree);
    if ((player->tree && player->now->engine->fork) || player->now->engine->lineage ||
        (player->tree && player->now->engine->is_external))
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

static bool has_target(const struct player *player)
{
    return player->seek.run || player->target_count;
}

bool player_seeking(const struct player *player)
{
    return has_target(player) || player->now->unrecorded;
}

/* Works on having a user's program recorded around the step of `at`. Once it is, the timeline is
 * made anew from that recording, and this returns true. */
static bool turn_page(struct player *player, const struct run *at)
{
    struct run *origin = own_next_page(at);
    if (!origin)
        return false;
    uint64_t counted = timeline_lead(player->timeline)->tally.steps;
    timeline_restart(player->timeline, origin);
    while (timeline_lead(player->timeline)->tally.steps < counted &&
           timeline_count(player->timeline) && !timeline_waiting(player->timeline))
        continue;
    if (player->tree)
        tree_forget(player->tree);
    timeline_seek(player->timeline, &player->now, player->now->tally.steps);
    return true;
}

/* A seek that examines steps cannot go on among those that were not recorded. The step that it
 * wants may be a little before the one reached, so it goes back to where the counts were exact. */
static bool needs_page(struct player *player, uint64_t before, enum seek_result result)
{
    const struct seek *seek = &player->seek;
    uint64_t step = seek->run->tally.steps;
    bool examines = seek->target.kind == TO_EVENT || seek->target.kind == TO_OVER;
    if (!examines || !seek->run->unrecorded || own_step(seek->run) || result == SEEK_NEVER ||
        step == timeline_lead(player->timeline)->tally.steps)
        return false;
    player->resume_at =
        seek->target.backwards ? MIN(before, step + 1) : MAX(before, own_exact_before(seek->run));
    return true;
}

static void seek_a_little(struct player *player)
{
    struct seek *seek = &player->seek;
    if (seek->paging) {
        seek->paging = !turn_page(player, seek->run);
        if (!seek->paging)
            timeline_seek(player->timeline, &seek->run, player->resume_at);
        return;
    }
    if (!has_target(player)) {
        turn_page(player, player->now);
        return;
    }
    if (!seek->run) {
        *seek = (struct seek){.target = player->targets[0], .run = run_clone(player->now)};
        player->target_count--;
        memmove(player->targets, player->targets + 1,
                (size_t)player->target_count * sizeof *player->targets);
    }
    uint64_t before = seek->run->tally.steps;
    enum seek_result result = seek_continue(seek, player->timeline);
    seek->paging = needs_page(player, before, result);
    if (result == SEEK_GOING || seek->paging)
        return;
    /* A step past the end leads to the end; an event that never happens leads nowhere. */
    if (result == SEEK_FOUND || seek->target.kind != TO_EVENT) {
        struct run *old = player->now;
        player->now = seek->run;
        seek->run = old;
    }
    player->missed |= result == SEEK_NEVER;
    player->matched = seek->matched;
    player->gave_up = seek->gave_up;
    end_seek(player);
}

bool player_seek(struct player *player, double seconds)
{
    double deadline = clock_seconds() + seconds;
    do {
        if (!player_seeking(player))
            return true;
        bool had_target = has_target(player);
        seek_a_little(player);
        /* A user's program must now run again. It cannot do so within one key's time, so the
         * frame that says so comes first. */
        if (had_target && !has_target(player) && seconds < PROGRAM_START_SECONDS)
            break;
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

/* Near the edge of what was recorded, the next page is got ready before a key needs it. */
static bool page_ahead(struct player *player)
{
    bool wanted = player->now->engine->is_external && own_wants_page(player->now);
    if (wanted)
        turn_page(player, player->now);
    return wanted;
}

bool player_work(struct player *player, double seconds)
{
    if (player_seeking(player)) {
        player_seek(player, seconds);
        return true;
    }
    double deadline = clock_seconds() + seconds;
    bool worked = false;
    while (page_ahead(player) || (player->savings && savings_work(player->savings)) ||
           count_ahead(player)) {
        worked = true;
        if (clock_seconds() >= deadline)
            break;
    }
    return worked;
}
