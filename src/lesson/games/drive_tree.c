/* drive_tree.c: "you drive" for any engine that walks a tree. To find a node's children, a clone of
 * the run tries them all, and abandons each as soon as it has entered it. */
#include "lesson/games/drive.h"

#include "engine/explain.h"
#include "engine/tree_size.h"

#include <stdlib.h>

enum { MOST_CHILDREN = 2000 };

struct node {
    struct run *run; /* a run at the step that entered, cut or tested this node */
    char *label;
    enum choice_mark mark;
    struct node *parent, *children;
    int count;
    size_t room;
};

struct driver_state {
    struct node root, *here;
};

static void free_node(struct node *node)
{
    for (int i = 0; i < node->count; i++)
        free_node(&node->children[i]);
    run_free(node->run);
    free(node->children);
    free(node->label);
}

static void add_child(struct node *node, const struct run *run)
{
    struct buf label = {0};
    int depth = run->event.depth;
    explain_move(run, run->engine->level(run, depth - 1).state, run->event.move, depth, &label);
    RESERVE(node->children, node->room, node->count + 1);
    /* Insert in order of label, since the engine's own order would be a hint. */
    int at = node->count++;
    for (; at && text_order(node->children[at - 1].label, buf_text(&label)) > 0; at--)
        node->children[at] = node->children[at - 1];
    node->children[at] =
        (struct node){.run = run_clone(run), .label = xstrdup(buf_text(&label)), .parent = node};
    buf_free(&label);
}

static void enter(struct drive *drive, struct node *node)
{
    struct run *run = run_clone(node->run);
    int depth = run->depth;
    drive->nodes++;
    node->mark = CHOICE_SEEN;
    while (node->count < MOST_CHILDREN && run_step(run) && run->depth >= depth) {
        enum event_kind kind = run->event.kind;
        if (kind == EVENT_ENTER || (kind == EVENT_CUT && run->event.depth > depth))
            add_child(node, run);
        if (kind == EVENT_ENTER)
            run->engine->abandon(run);
        if (kind == EVENT_SOLUTION || kind == EVENT_BETTER || kind == EVENT_FAIL) {
            run_to(node->run, run->tally.steps);
            drive->value = run->outcome.value;
            drive->state = drive_meets_target(drive, run) ? DRIVE_ARRIVED : DRIVING;
        }
    }
    run_free(run);
}

static void mark_spent(struct node *node)
{
    for (; node; node = node->parent) {
        for (int i = 0; i < node->count; i++)
            if (node->children[i].mark < CHOICE_CUT)
                return;
        node->mark = CHOICE_SPENT;
    }
}

static void add_trail(const struct node *node, struct buf *out)
{
    if (!node->parent)
        return;
    add_trail(node->parent, out);
    buf_printf(out, "%s%s", out->length ? " → " : "", node->label);
}

static void move_to(struct drive *drive, struct node *node, const struct node *shown)
{
    ((struct driver_state *)drive->own)->here = node;
    drive->shown = shown->run;
    drive->count = 0;
    for (int i = 0; i < node->count; i++)
        drive_offer(drive, node->children[i].label, node->children[i].mark);
    buf_cut(&drive->trail, 0);
    add_trail(node, &drive->trail);
}

/* Memo and redundancy rules are off, since they assume the engine's own order of search. */
static void begin(struct drive *drive, const struct run *round)
{
    const struct setup *setup = round->setup;
    struct driver_state *own = drive->own = xcalloc(1, sizeof *own);
    own->root.run =
        run_fork(round, setup->on & ~setup_family(setup, MEMO) & ~setup_family(setup, REDUNDANCY));
    enter(drive, &own->root);
    move_to(drive, &own->root, &own->root);
}

static void take(struct drive *drive)
{
    struct node *here = ((struct driver_state *)drive->own)->here,
                *child = &here->children[drive->at];
    bool cut = child->run->event.kind == EVENT_CUT;
    if (cut)
        child->mark = CHOICE_CUT;
    else if (child->mark == CHOICE_NEW)
        enter(drive, child);
    mark_spent(cut ? here : child);
    move_to(drive, cut ? here : child, child);
    drive->at = cut ? drive->at : 0;
    drive->explains = true;
}

static void back(struct drive *drive)
{
    struct node *here = ((struct driver_state *)drive->own)->here,
                *to = here->parent ? here->parent : here;
    move_to(drive, to, to);
    drive->at = here->parent ? (int)(here - to->children) : drive->at;
    drive->explains = false;
}

/* When the cursor moves after a cut, the board shows the present node again. */
static void look(struct drive *drive)
{
    const struct run *run = ((struct driver_state *)drive->own)->here->run;
    drive->explains &= drive->shown == run;
    drive->shown = run;
}

static void release(struct drive *drive)
{
    free_node(&((struct driver_state *)drive->own)->root);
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
