/* drive_frontier.c: "you drive" for a frontier search. The student chooses which state to pop. */
#include "lesson/games/drive.h"

#include "engine/choice.h"
#include "engine/frontier/view.h"

#include <math.h>
#include <stdlib.h>

struct driver_state {
    struct run *run;
    struct run *preview; /* a clone that shows the state under the cursor */
    uint32_t *ids;       /* the node of each choice */
    size_t room;
};

static bool suits(const struct setup *setup)
{
    return frontier_runs(setup) && setup->method->algorithm != &algorithm_bidirectional &&
           !setup->method->model.frontier->quota && !setup->method->model.frontier->floods;
}

static void look(struct drive *drive)
{
    struct driver_state *own = drive->own;
    run_free(own->preview);
    drive->shown = own->preview = run_clone(own->run);
    if (drive->count)
        frontier_preview(own->preview, own->ids[drive->at]);
}

/* Offers the states in the queue, newest first. */
static void list_waiting(struct drive *drive)
{
    struct driver_state *own = drive->own;
    const struct frontier *f = frontier_of(own->run);
    for (uint32_t id = f->at[FORWARD].pushes; id; id--) {
        if (frontier_popped(f, FORWARD, frontier_node(f, FORWARD, id)) ||
            frontier_stale(f, FORWARD, id))
            continue;
        struct queued node = frontier_queued(f, FORWARD, id);
        RESERVE(own->ids, own->room, drive->count + 1);
        own->ids[drive->count] = id;
        drive_offer(drive,
                    FORMAT(f->estimates ? "%s  g %s  h %s" : "%s  g %s%.0s",
                           NODE_NAME(f, FORWARD, id), REAL(frontier_shown(f, node.g)),
                           REAL(frontier_shown(f, node.h))),
                    CHOICE_NEW);
    }
}

static void run_to_choice(struct drive *drive)
{
    struct run *run = ((struct driver_state *)drive->own)->run;
    while (!run->outcome.found && !frontier_awaits_pop(run) && run_step(run))
        continue;
    drive->nodes = run->tally.nodes;
    drive->count = drive->at = 0;
    if (!run->outcome.found)
        list_waiting(drive);
    drive->value = run->outcome.found ? run->outcome.value : INFINITY;
    drive->explains = run->outcome.found;
    if (!drive->count)
        drive->state = drive_meets_target(drive, run) ? DRIVE_ARRIVED : DRIVE_MISSED;
    look(drive);
}

static void begin(struct drive *drive, const struct run *round)
{
    const struct page *page = &drive->board->pages[0];
    struct driver_state *own = drive->own = xcalloc(1, sizeof *own);
    own->run = run_start(&page->setup, *page_instance(page), true);
    run_to_choice(drive);
}

static void take(struct drive *drive)
{
    struct driver_state *own = drive->own;
    frontier_pop_chosen(own->run, own->ids[drive->at]);
    run_to_choice(drive);
}

static void release(struct drive *drive)
{
    struct driver_state *own = drive->own;
    run_free(own->preview);
    run_free(own->run);
    free(own->ids);
    free(own);
}

const struct driver driver_frontier = {.id = "frontier",
                                       .suits = suits,
                                       .begin = begin,
                                       .take = take,
                                       .look = look,
                                       .release = release};
