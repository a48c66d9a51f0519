/* sl_mixing.h: the part of sl_runtime.c that chooses which subtrees the quick version searches,
 * once the window is over.
 *
 * No mark can be left within such a subtree, so it should be short beside the space between two
 * marks. But each one costs a little to hand over, so it should not be tiny. Subtrees at one depth
 * tend to have like sizes, so we choose a depth, and correct it by the sizes that come back. */
enum { SMALL_SUBTREE = 256, LARGE_SUBTREE = 8192 }; /* in steps */
/* So many steps are followed before each mark, so that the marks show how deep the search goes. */
enum { FOLLOWED_STEPS = 256 };
/* The quick version would not notice a recursion that passes the plan's `deepest`. */
enum { DEEPEST_HANDED_OVER = 256 };
#define NO_DEPTH (~0U)

static struct {
    volatile sig_atomic_t is_quick; /* the quick version is running */
    volatile sig_atomic_t ticks;    /* of the timer, since it took over */
    int line;                       /* the line reached when it took over */
    unsigned depth;                 /* the chosen one */
    sl_count subtrees, steps;       /* what it has searched since the last mark */
    sl_count followed_until;
} mixing = {.depth = NO_DEPTH};

/* Returns true if it has changed the depth. */
static int note_subtree(sl_count steps)
{
    mixing.subtrees++;
    mixing.steps += steps;
    if (steps <= LARGE_SUBTREE)
        return 0;
    mixing.depth = sl_run.depth + 1;
    return 1;
}

static void choose_depth_at_mark(void)
{
    if (mixing.steps <= mixing.subtrees * SMALL_SUBTREE)
        mixing.depth = LEAST(mixing.depth - (mixing.depth > 0), sl_run.depth);
    if (mixing.depth > DEEPEST_HANDED_OVER)
        mixing.depth = NO_DEPTH;
    mixing.subtrees = mixing.steps = 0;
}
