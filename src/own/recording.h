/* recording.h: the report of one run, parsed. It grows while the run goes on, so indices into it
 * stay valid but pointers do not. README.md describes the report. A program that writes past its
 * arrays can garble its report, so nothing in it is trusted: a bad record is skipped. */
#pragma once
#include "own/outline.h"

enum { NOT_RECORDED = -1, MAX_INDICES = 3, DEEPEST_MARKED = 100000 };

struct own_totals {
    uint64_t steps, nodes, fired[MAX_CONDITIONS];
};

/* A cell of a watched variable, with an index for each of the variable's sizes. */
struct own_cell {
    int variable; /* NOT_RECORDED for none */
    int16_t at[MAX_INDICES];
};

/* What is known of the steps within a call. */
struct own_subtree {
    int32_t end; /* the index of the step that ends it, or NOT_RECORDED */
    uint32_t children;
    bool has_gap; /* some of its direct steps were not written */
};

/* A step that was written. Its links are indices of other steps, or NOT_RECORDED. */
struct own_step {
    uint64_t number, nodes; /* `nodes` is the count after this step */
    char kind;              /* the record's letter */
    uint8_t which;          /* the function that begins, or the condition that fires */
    int line;
    int depth; /* after this step, as in struct run: 0 within a root, and -1 outside the tree */
    /* Calls: the innermost call that is open after this step. A queue: the latest pop. */
    int32_t open;
    /* `e`: the call that made it. `b`: the call that has ended. `o`: the push of the same entry.
     * `p`: the pop that has taken this entry so far, in the whole recording. */
    int32_t link;
    int32_t jump;     /* `e`: some further ancestor, so that own_ancestor() is quick */
    uint32_t index;   /* `e`, and a cut: its position among the children of its parent */
    uint32_t tried;   /* the children that `open` has so far */
    uint32_t goals;   /* how often the goal conditions have fired so far */
    uint32_t size;    /* of the queue, after this step */
    int32_t totals;   /* the index of the totals just before it, if steps were left out there */
    uint32_t items;   /* where its items are in the text */
    uint32_t changes; /* how many changes of variables came before it */
    struct own_cell looked_at;
    struct own_subtree subtree; /* `e` */
};

/* A cell gets a value, or if `declares`, the variable gets a shape and loses all its cells. */
struct own_change {
    struct own_cell cell; /* a declaration has the sizes here, of which 0 means "it varies" */
    uint8_t rank;
    bool declares, partial;
    char type;
    uint32_t value; /* where it is in the text */
};

struct own_mark {
    struct own_totals totals;
    int depth, line; /* `depth` counts the open calls */
    int kept;        /* how many of them were open at the previous mark too */
    size_t first;    /* the steps that began the others are in `starts`, from here on */
};

enum own_ending {
    ENDING_NONE, /* it is still running */
    ENDING_FINISHED,
    ENDING_TIME,
    ENDING_STEPS,
    ENDING_DEPTH,
    ENDING_STACK,
    ENDING_MEMORY,
    ENDING_CRASH,
    ENDING_OUTPUT, /* it printed too much */
    ENDING_LOST,   /* only a report ends so; its job then runs the program again */
    ENDINGS
};
extern const char *const own_ending_ids[ENDINGS];

struct own_recording {
    const struct own_outline *outline;
    struct own_step *steps;
    struct own_change *changes;
    struct own_mark *marks;
    struct own_totals *totals;
    uint64_t *starts;
    size_t step_count, change_count, mark_count, totals_count, start_count;
    size_t mark_room, start_room;
    /* If variables changed too often to keep, they are known only before this written step. */
    size_t watched_steps;
    struct buf text; /* strings of valid UTF-8, each with its NUL; offset 0 is the empty one */

    struct own_subtree top; /* the roots, as if they were the children of one call */
    int deepest;            /* the most calls that any record has had open */

    struct own_totals latest; /* the greatest that any record has given */
    int depth;                /* the open calls at that point */
    enum own_ending ending;
    int last_line;
    char cause[96]; /* of a crash */
    struct own_no_return {
        int line; /* of the closing brace, or 0 */
        char name[64];
    } no_return; /* the last C++ function that ended without the value that it should return */

    struct own_parser *parser;
};

void own_recording_start(struct own_recording *recording, const struct own_outline *outline);
/* Takes the next piece of the report, which may end anywhere. */
void own_recording_add(struct own_recording *recording, const char *bytes, size_t length);
void own_recording_free(struct own_recording *recording);
size_t own_recording_bytes(const struct own_recording *recording);

/* Whether two runs of a program have done the same. */
bool own_totals_agree(const struct own_totals *a, const struct own_totals *b);
const struct own_step *own_step_numbered(const struct own_recording *recording, uint64_t number);
/* The index of the call at `depth` that the call `call` lies within, or is. */
int32_t own_ancestor(const struct own_recording *recording, int32_t call, int depth);
/* Whether steps have been counted since the last written one, and this call was the innermost. */
bool own_ends_in_gap(const struct own_recording *recording, int32_t call);

/* marks.c */
/* The index of the last mark at or before a step, or NOT_RECORDED. */
int32_t own_mark_before(const struct own_recording *recording, uint64_t step);
uint64_t own_mark_step(const struct own_recording *recording,
                       int32_t mark); /* 0 before the first */
/* The steps that began the calls that are open at a mark, in a block to free(). */
uint64_t *own_mark_calls(const struct own_recording *recording, int32_t mark, size_t *count);
/* Adds the marks that another run of the program has between the mark `after` and the step
 * `before`, where this run has none. The other run must have the mark `after` too. */
void own_add_marks(struct own_recording *recording, int32_t after, uint64_t before,
                   const struct own_recording *other);

/* One item of a step. Both texts point into the recording. */
struct own_item {
    char letter;
    const char *name, *value; /* a value may end in the hash that README.md describes */
};
/* Returns the next item with this letter, and moves `*at` on. Start with `*at` = step->items. At
 * the end, the item's letter is 0. A returned value has the letter 'r' and no name. */
struct own_item own_next_item(const struct own_recording *recording, uint32_t *at, char letter);
/* Writes the step's items that have this letter: "k=2, last=5", or without `names` just "2,5". */
void own_write_items(const struct own_recording *recording, const struct own_step *step,
                     char letter, bool names, struct buf *out);
void own_write_value(const char *value, struct buf *out); /* no hash; a real has 6 digits */
/* Equal for two steps whose `a` items are equal. */
uint64_t own_arguments_hash(const struct own_recording *recording, const struct own_step *step);
