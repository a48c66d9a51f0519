/* drive_tree.c: "you drive" for any engine that walks a tree. To find a node's children, a clone of
 * the run tries them all, and abandons each as soon as it has entered it. */
#include "lesson/games/drive.h"

#include "engine/explain.h"
#include "engine/tree_size.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHILDREN = 2000 };

struct node {
    struct run *run; /* a run at the step that entered, cut or tested this node */
    char *label;
    struct tree_node drawn; /* as a tree shows it, apart from what the student has done with it */
    enum choice_mark mark;
    struct node *parent, *children;
    int count;
    size_t room;
    uint64_t number; /* its place in the driver's `all`, from 1 */
};

struct driver_state {
    struct node root, *here;
    struct numbered {
        const struct node *node;
    } * all; /* every node that has been offered, and the root */
    size_t count, room;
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
    node->children[at] = (struct node){.run = run_clone(run),
                                       .label = xstrdup(buf_text(&label)),
                                       .drawn = tree_node_of_step(run),
                                       .parent = node};
    buf_free(&label);
}

static void number_node(struct driver_state *own, struct node *node)
{
    RESERVE(own->all, own->room, own->count + 1);
    own->all[own->count++].node = node;
    node->number = own->count;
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
            node->drawn.failed = kind == EVENT_FAIL;
            node->drawn.solved = kind != EVENT_FAIL;
            drive->value = run->outcome.value;
            drive->state = drive_meets_target(drive, run) ? DRIVE_ARRIVED : DRIVING;
        }
    }
    for (int i = 0; i < node->count; i++)
        number_node(drive->own, &node->children[i]);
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
    own->root.drawn = tree_node_of_step(round);
    number_node(own, &own->root);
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

/* The student's tree, for a tree view. A node's id is its number. */
struct driven_source {
    struct tree_source source;
    const struct drive *drive;
    const struct driver_state *own;
};

static uint64_t count_entered(const struct node *node)
{
    uint64_t count = node->mark == CHOICE_SEEN || node->mark == CHOICE_SPENT;
    for (int i = 0; i < node->count; i++)
        count += count_entered(&node->children[i]);
    return count;
}

static const struct node *ancestor(const struct node *node, int depth)
{
    while (node->drawn.depth > depth)
        node = node->parent;
    return node;
}

/* The focus is on the move under the cursor. A move that has not been tried shows only its label.
 */
static struct tree_node tree_node_of(const struct driven_source *driven, const struct node *node)
{
    const struct drive *drive = driven->drive;
    const struct node *here = driven->own->here;
    struct tree_node drawn = node->drawn;
    if (node->mark == CHOICE_NEW) {
        drawn = (struct tree_node){.depth = drawn.depth, .waiting = true};
        memcpy(drawn.label, node->drawn.label, sizeof drawn.label);
    }
    drawn.id = node->number;
    drawn.end = 0;
    drawn.children = (uint64_t)node->count;
    drawn.nodes = count_entered(node);
    drawn.on_path = drawn.open = ancestor(here, drawn.depth) == node;
    drawn.focused =
        node == (drive->state == DRIVING && here->count ? &here->children[drive->at] : here);
    return drawn;
}

static struct tree_node along(struct tree_source *source, int depth)
{
    const struct driven_source *driven = (struct driven_source *)source;
    return depth < 0 ? (struct tree_node){.depth = depth, .open = true}
                     : tree_node_of(driven, ancestor(driven->own->here, depth));
}

static struct tree_children children(struct tree_source *source, struct tree_node *parent)
{
    const struct driven_source *driven = (struct driven_source *)source;
    if (!parent->id)
        return (struct tree_children){.end = 1, .latest = 1};
    const struct node *node = driven->own->all[parent->id - 1].node, *here = driven->own->here;
    ptrdiff_t at = node == here   ? driven->drive->at
                   : parent->open ? ancestor(here, parent->depth + 1) - node->children
                                  : 0;
    return (struct tree_children){.end = parent->children, .latest = (uint64_t)at + 1};
}

static struct tree_node child(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index)
{
    const struct driven_source *driven = (struct driven_source *)source;
    const struct driver_state *own = driven->own;
    return tree_node_of(driven,
                        parent->id ? &own->all[parent->id - 1].node->children[index] : &own->root);
}

static struct tree_source *tree(const struct drive *drive, struct arena *arena)
{
    struct driven_source *driven = arena_alloc(arena, 1, sizeof *driven);
    *driven = (struct driven_source){.drive = drive, .own = drive->own};
    driven->source = (struct tree_source){.top = -1,
                                          .bottom = driven->own->here->drawn.depth + 1,
                                          .along = along,
                                          .children = children,
                                          .child = child};
    return &driven->source;
}

static void release(struct drive *drive)
{
    free(((struct driver_state *)drive->own)->all);
    free_node(&((struct driver_state *)drive->own)->root);
    free(drive->own);
}

const struct driver driver_tree = {.id = "tree",
                                   .suits = tree_size_possible,
                                   .begin = begin,
                                   .take = take,
                                   .back = back,
                                   .look = look,
                                   .tree = tree,
                                   .release = release,
                                   .has_rounds = true};
