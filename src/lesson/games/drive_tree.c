/* drive_tree.c: driving any engine that walks a tree. A node's children are found by letting a
 * clone try them all, and give up on each as soon as it has entered it. */
#include "lesson/games/drive.h"

#include "engine/explain.h"
#include "engine/tree_size.h"

#include <stdlib.h>

enum { MOST_CHILDREN = 2000 };

struct fork {
    struct run *run; /* at the step that entered, cut or judged it */
    char *label;
    enum choice_mark mark;
    struct fork *parent, *children;
    int count;
    size_t room;
};

struct walk {
    struct fork root, *here;
};

static void free_fork(struct fork *fork)
{
    for (int i = 0; i < fork->count; i++)
        free_fork(&fork->children[i]);
    run_free(fork->run);
    free(fork->children);
    free(fork->label);
}

static void add_child(struct fork *fork, const struct run *run)
{
    struct buf label = {0};
    int depth = run->event.depth;
    explain_move(run, run->engine->level(run, depth - 1).state, run->event.move, depth, &label);
    RESERVE(fork->children, fork->room, fork->count + 1);
    /* By label, since the engine's own order is a hint. */
    int at = fork->count++;
    for (; at && text_order(fork->children[at - 1].label, buf_text(&label)) > 0; at--)
        fork->children[at] = fork->children[at - 1];
    fork->children[at] =
        (struct fork){.run = run_clone(run), .label = xstrdup(buf_text(&label)), .parent = fork};
    buf_free(&label);
}

static void enter(struct drive *drive, struct fork *fork)
{
    struct run *run = run_clone(fork->run);
    int depth = run->depth;
    drive->nodes++;
    fork->mark = CHOICE_SEEN;
    while (fork->count < MOST_CHILDREN && run_step(run) && run->depth >= depth) {
        enum event_kind kind = run->event.kind;
        if (kind == EVENT_ENTER || (kind == EVENT_CUT && run->event.depth > depth))
            add_child(fork, run);
        if (kind == EVENT_ENTER)
            run->engine->abandon(run);
        if (kind == EVENT_SOLUTION || kind == EVENT_BETTER || kind == EVENT_FAIL) {
            run_to(fork->run, run->tally.steps);
            drive->value = run->outcome.value;
            drive->state = drive_meets_target(drive, run) ? DRIVE_ARRIVED : DRIVING;
        }
    }
    run_free(run);
}

static void mark_spent(struct fork *fork)
{
    for (; fork; fork = fork->parent) {
        for (int i = 0; i < fork->count; i++)
            if (fork->children[i].mark < CHOICE_CUT)
                return;
        fork->mark = CHOICE_SPENT;
    }
}

static void add_trail(const struct fork *fork, struct buf *out)
{
    if (!fork->parent)
        return;
    add_trail(fork->parent, out);
    buf_printf(out, "%s%s", out->length ? " → " : "", fork->label);
}

static void stand(struct drive *drive, struct fork *fork, const struct fork *shown)
{
    ((struct walk *)drive->own)->here = fork;
    drive->shown = shown->run;
    drive->count = 0;
    for (int i = 0; i < fork->count; i++)
        drive_offer(drive, fork->children[i].label, fork->children[i].mark);
    buf_cut(&drive->trail, 0);
    add_trail(fork, &drive->trail);
}

/* Rules about twins and repeats lean on what the engine has searched, and the student has not. */
static void begin(struct drive *drive, const struct run *round)
{
    const struct setup *setup = round->setup;
    struct walk *walk = drive->own = xcalloc(1, sizeof *walk);
    walk->root.run =
        run_fork(round, setup->on & ~setup_family(setup, MEMO) & ~setup_family(setup, REDUNDANCY));
    enter(drive, &walk->root);
    stand(drive, &walk->root, &walk->root);
}

static void take(struct drive *drive)
{
    struct fork *here = ((struct walk *)drive->own)->here, *child = &here->children[drive->at];
    bool cut = child->run->event.kind == EVENT_CUT;
    if (cut)
        child->mark = CHOICE_CUT;
    else if (child->mark == CHOICE_NEW)
        enter(drive, child);
    mark_spent(cut ? here : child);
    stand(drive, cut ? here : child, child);
    drive->at = cut ? drive->at : 0;
    drive->explains = true;
}

static void back(struct drive *drive)
{
    struct fork *here = ((struct walk *)drive->own)->here, *to = here->parent ? here->parent : here;
    stand(drive, to, to);
    drive->at = here->parent ? (int)(here - to->children) : drive->at;
    drive->explains = false;
}

/* Moving on from a cut puts the board back. */
static void look(struct drive *drive)
{
    const struct run *run = ((struct walk *)drive->own)->here->run;
    drive->explains &= drive->shown == run;
    drive->shown = run;
}

static void release(struct drive *drive)
{
    free_fork(&((struct walk *)drive->own)->root);
    free(drive->own);
}

const struct driver driver_tree = {.id = "tree",
                                   .suits = tree_size_possible,
                                   .begin = begin,
                                   .take = take,
                                   .back = back,
                                   .look = look,
                                   .release = release,
                                   .has_rounds = true};
