/* sl_mixing.h: the part of sl_runtime.c that chooses which subtrees the quick version searches,
 * once the window is over.
 *
 * No mark can be left within such a subtree, so it should be short beside the space between two
 * marks. But each one costs a little to hand over, so it should not be tiny. Subtrees at one depth
 * tend to have like sizes, so we choose a depth, and correct it by the sizes that come back. */
enum { TINY_SUBTREE = 32, SMALL_SUBTREE = 256, LARGE_SUBTREE = 8192 }; /* in steps */
/* In a very wide tree, the subtrees of a large one are tiny. For so many marks after that was seen,
 * a subtree may be huge. */
enum { WIDE_MARKS = 64, HUGE_SUBTREE = 1 << 22 };
/* So many steps are followed before each mark, so that the marks show how deep the search goes.
 * In a wide tree none are, since they would open a call whose many children are then tiny. */
enum { FOLLOWED_STEPS = 256 };
/* The quick version would not notice a recursion that passes the plan's `deepest`. */
enum { DEEPEST_HANDED_OVER = 256 };
#define NO_DEPTH (~0U)

static struct {
    unsigned depth;          /* the chosen one */
    sl_count subtrees;       /* what `sl_quick.subtrees` was at the last mark */
    sl_count marks;          /* so far */
    sl_count deepened;       /* up to this mark, the depth has only just grown */
    sl_count wide;           /* up to this mark, the tree counts as wide */
    sl_count followed_until; /* a step */
} mixing = {.depth = NO_DEPTH};

static int is_wide(void)
{
    return mixing.marks < mixing.wide;
}

static sl_count large_subtree(void)
{
    return is_wide() ? HUGE_SUBTREE : LARGE_SUBTREE;
}

/* The next mark may follow at once, so only the one after it is sure to show the new sizes. */
static void choose_depth_after_subtree(sl_count steps)
{
    if (steps < large_subtree())
        return;
    mixing.depth = sl_run.depth + 1;
    mixing.deepened = mixing.marks + 2;
}

static void choose_depth_at_mark(sl_count steps) /* since the last one */
{
    sl_count subtrees = sl_quick.subtrees - mixing.subtrees,
             usual = subtrees ? steps / subtrees : 0;
    mixing.subtrees = sl_quick.subtrees;
    if (++mixing.marks <= mixing.deepened && usual < TINY_SUBTREE)
        mixing.wide = mixing.marks + WIDE_MARKS;
    if (usual < SMALL_SUBTREE)
        mixing.depth = LEAST(mixing.depth - (mixing.depth > 0), sl_run.depth);
    if (mixing.depth > DEEPEST_HANDED_OVER)
        mixing.depth = NO_DEPTH;
}
