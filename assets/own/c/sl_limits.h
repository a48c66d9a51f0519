/* sl_limits.h: the part of sl_runtime.c that decides which steps are written, and so when the
 * program must next call the runtime. */
enum { FIRST_BOUND = 12 };

static struct {
    volatile sig_atomic_t busy, out_of_time, ended;
    sl_count last_written, last_mark, next_mark, skipped;
    unsigned written;        /* how many of the open calls were written; they are the outermost */
    unsigned open_ancestors; /* likewise */
    sl_count next_ancestor;
    sl_count outlined;             /* the steps of the outline so far */
    unsigned bound, deepest_since; /* of an outline without ancestors */
    long queue_size;
} state;

static int follows_ancestors(void)
{
    return !sl_is_queue && (plan.ancestor_count || plan.from);
}

/* Whether a call or a condition at this depth belongs to the outline, if that has room. */
static int is_at_outline(void)
{
    if (follows_ancestors())
        return sl_run.depth == state.open_ancestors;
    return !sl_is_queue && sl_run.depth < state.bound && sl_run.depth == state.written;
}

static int outline_takes_step(void)
{
    if (!is_at_outline())
        return 0;
    if (follows_ancestors() && state.outlined >= plan.outline) {
        state.skipped++;
        return 0;
    }
    state.outlined++;
    if (sl_run.depth > state.deepest_since)
        state.deepest_since = sl_run.depth;
    if (plan.outline < 8 || state.outlined % (plan.outline / 8) == 0) {
        state.bound = state.deepest_since;
        state.deepest_since = 0;
    }
    return 1;
}

/* Shares out the steps before `stop`, mostly in proportion to the firings so far. Calls, pushes and
 * pops get what remains. Whichever runs out first calls the runtime, which shares them out anew. */
static void give_allowances(sl_count stop)
{
    enum { MOST_SHARED = 1 << 24, EVEN_PART = 8 };
    sl_count next = sl_run.steps + 1;
    if (stop <= next)
        return;
    unsigned room = (unsigned)LEAST(stop - next, (sl_count)MOST_SHARED);
    unsigned even = room / EVEN_PART / (unsigned)(sl_condition_count + 1);
    double for_each_firing = (double)(room - room / EVEN_PART) / (double)next;
    for (int i = 0; i < sl_condition_count; i++) {
        if (sl_run.off >> i & 1)
            continue;
        unsigned share = even + (unsigned)(for_each_firing * (double)sl_run.fired[i]);
        sl_run.allowance[i] += share;
        sl_run.fired[i] += share;
        sl_run.steps += share;
    }
}

/* Makes `steps` and `fired` exact. */
static void take_back_allowances(void)
{
    for (int i = 0; i < sl_condition_count; i++) {
        sl_count unused = sl_run.allowance[i];
        sl_run.allowance[i] = 0;
        sl_run.fired[i] -= unused;
        sl_run.steps -= unused;
    }
}

/* Before the window, a call that is no ancestor ends in time, whatever its size. */
static unsigned quick_depth(void)
{
    if (plan.quick == QUICK_BEFORE_WINDOW && sl_run.steps < plan.from)
        return state.open_ancestors + 1;
    if (plan.quick != QUICK_AFTER_WINDOW || sl_run.steps < mixing.followed_until ||
        (plan.resume && sl_run.steps >= plan.resume))
        return NO_DEPTH;
    return mixing.depth > state.bound ? mixing.depth : state.bound;
}

static sl_count next_stop(void)
{
    sl_count next = sl_run.steps + 1, stop = LEAST(plan.last, state.next_mark);
    if (next <= plan.to && plan.from < plan.to)
        stop = LEAST(stop, plan.from + 1);
    if (next <= plan.flip)
        stop = LEAST(stop, plan.flip);
    if (state.next_ancestor < plan.ancestor_count)
        stop = LEAST(stop, plan.ancestors[state.next_ancestor]);
    return is_at_outline() ? 0 : stop;
}

/* Sets the limits at which the program next calls the runtime. The quick version has none, but a
 * helper that it calls needs allowances. The limits are then set when it returns. */
static void set_limits(void)
{
    if (sl_quick.is_running) {
        sl_run.stop = NEVER;
        sl_quick.large = 0;
    } else {
        sl_run.stop = next_stop();
        sl_run.quick_depth = quick_depth();
        sl_quick.large = large_subtree();
    }
    give_allowances(sl_run.stop);
    sl_run.floor = state.written;
    if (follows_ancestors() && state.written <= state.open_ancestors)
        sl_run.floor = state.open_ancestors + 1;
    state.busy = 0;
}

static void start_steps(void)
{
    sl_run.off = (unsigned)plan.off;
    sl_run.ceiling = (unsigned)LEAST(plan.deepest - 1, (sl_count)SL_OPEN_CALLS);
    state.bound = plan.outline ? FIRST_BOUND : 0;
    state.next_mark = !plan.spacing                       ? NEVER
                      : plan.quick == QUICK_BEFORE_WINDOW ? plan.from
                                                          : plan.spacing;
    sl_quick.is_running = plan.quick == QUICK_ALL;
    mixing.followed_until = plan.to;
    report.is_silent = plan.resume > 0;
    set_limits();
}
