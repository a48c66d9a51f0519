/* sl_steps.h: the part of sl_runtime.c that decides which steps are written, and writes them. */
enum { FIRST_BOUND = 12, LONGEST_MOVE = 2048 };

static struct {
    volatile sig_atomic_t busy, out_of_time, ended;
    sl_count last_written, last_mark, next_mark, skipped;
    sl_count stop;           /* what `sl_run.stop` was set to, outside the quick version */
    unsigned written;        /* how many of the open calls were written; they are the outermost */
    unsigned open_ancestors; /* likewise */
    sl_count next_ancestor;
    sl_count outlined;             /* the steps of the outline so far */
    unsigned bound, deepest_since; /* of an outline without ancestors */
    long queue_size;
} state;

/* The `m` items of the next step, when that is taken inside the function being called. */
static struct {
    sl_count step;
    size_t length;
    char text[LONGEST_MOVE];
} move;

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
 * helper that it calls still needs allowances. */
static void set_limits(void)
{
    if (mixing.is_quick) {
        sl_run.stop = NEVER;
    } else {
        sl_run.stop = state.stop = next_stop();
        sl_run.quick_depth = quick_depth();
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
    mixing.is_quick = plan.quick == QUICK_ALL;
    mixing.followed_until = plan.to;
    report.is_silent = plan.resume > 0;
    set_limits();
}

static sl_count firings(int condition)
{
    return sl_run.fired[condition] - sl_run.allowance[condition] + sl_quick.fired[condition];
}

static sl_count steps_taken(void)
{
    sl_count steps = sl_run.steps - sl_unused() + 2 * sl_quick.nodes - sl_quick.depth;
    for (int i = 0; i < sl_condition_count; i++)
        steps += sl_quick.fired[i];
    return steps;
}

static sl_count open_calls(void)
{
    return sl_run.depth + sl_quick.depth;
}

static sl_count nodes_made(void)
{
    /* Every other step begins or ends a call, so the calls need no counter of their own. */
    sl_count others = steps_taken();
    for (int i = 0; i < sl_condition_count; i++)
        others -= firings(i);
    return sl_is_queue ? sl_run.pops : (others + open_calls()) / 2;
}

static void put_counts(const char *letter, sl_count fourth)
{
    put_text(letter);
    put_number(steps_taken());
    put_number(nodes_made());
    put_number(open_calls());
    put_number(fourth);
    for (int i = 0; i < sl_condition_count; i++)
        put_number(firings(i));
}

static void write_totals(void)
{
    put_counts("t", state.skipped);
    end_record();
    state.skipped = 0;
}

/* A quick search never calls the runtime, so the timer reports how far it has come. */
static void write_progress(void)
{
    if (plan.quick != QUICK_ALL || !plan.spacing || state.busy)
        return;
    write_totals();
    flush_report();
}

static void write_mark(void)
{
    unsigned open = LEAST(sl_run.depth, (unsigned)SL_OPEN_CALLS), kept = open;
    while (kept && sl_run.open[kept - 1] > state.last_mark)
        kept--;
    put_counts("m", (sl_count)sl_run.line);
    put_number(kept);
    for (unsigned i = kept; i < open; i++)
        put_number(sl_run.open[i]);
    end_record();
    flush_report();
    state.last_mark = sl_run.steps;
    state.next_mark = sl_run.steps + plan.spacing;
    choose_depth_at_mark();
}

static void resume_report(void)
{
    flush_report();
    report.is_silent = 0;
}

/* Whether the counts are not exact, in a run that should give exact ones. */
static int is_lost(void)
{
    return plan.quick == QUICK_AFTER_WINDOW && mixing.is_quick;
}

static void write_end(const char *how, const char *reason)
{
    if (state.ended)
        return;
    state.ended = state.busy = 1;
    item.open = 0;
    report.length = report.whole;
    resume_report();
    if (sl_run.no_return) {
        put_text("n ");
        put_text(sl_run.no_return);
        end_record();
    }
    if (!is_lost() || (sl_quick.depth && !strcmp(how, "finished")))
        write_totals();
    else if (!state.out_of_time && !plan.resume)
        how = "lost";
    put_text("x ");
    put_text(how);
    put_number((sl_count)sl_run.line);
    if (reason) {
        open_item(0);
        sl_text(reason);
    }
    end_record();
    flush_report();
    report.file = NULL;
}

__attribute__((noreturn)) static void stop_run(const char *how, const char *reason)
{
    write_end(how, reason);
    fflush(NULL);
    if (sl_flush)
        sl_flush();
    _Exit(0);
}

static void begin_step(void)
{
    state.busy = 1;
    take_back_allowances();
    if (sl_run.steps + 1 == plan.flip && plan.condition < SL_CONDITIONS)
        sl_run.off |= 1U << plan.condition;
}

static void count_step(int wanted)
{
    if (wanted && state.last_written != sl_run.steps)
        write_totals();
    sl_run.steps++;
    if (wanted)
        state.last_written = sl_run.steps;
}

static int after_step(void)
{
    if (mixing.is_quick) {
        set_limits();
        return SL_COUNTED;
    }
    if (sl_run.steps >= state.next_mark)
        write_mark();
    if (report.is_silent && sl_run.steps >= plan.resume)
        resume_report();
    if (sl_run.steps == plan.to)
        flush_report();
    if (sl_run.depth >= plan.deepest)
        stop_run("depth", NULL);
    if (sl_run.steps >= plan.last)
        stop_run("steps", NULL);
    if (state.out_of_time)
        stop_run("time", NULL);
    set_limits();
    return SL_COUNTED;
}

void sl_end_step(void)
{
    close_item();
    if (move.step == sl_run.steps && report.text[report.whole] != 'o')
        put_bytes(move.text, move.length);
    end_record();
    after_step();
}

int sl_begin_quick(void)
{
    if (mixing.is_quick)
        return 0;
    mixing.line = sl_run.line;
    mixing.ticks = 0;
    mixing.is_quick = 1;
    return 1;
}

void sl_end_quick(const int *began)
{
    if (!*began)
        return;
    sl_count steps = 2 * sl_quick.nodes;
    state.busy = 1;
    sl_quick.nodes = 0;
    for (int i = 0; i < sl_condition_count; i++) {
        steps += sl_quick.fired[i];
        sl_run.fired[i] += sl_quick.fired[i];
        sl_quick.fired[i] = 0;
    }
    sl_run.steps += steps;
    sl_run.line = mixing.line;
    mixing.is_quick = 0;
    if (note_subtree(steps) || sl_run.stop != state.stop || sl_run.steps + 1 >= state.stop) {
        take_back_allowances();
        if (sl_run.steps >= state.next_mark)
            state.next_mark = mixing.followed_until = sl_run.steps + FOLLOWED_STEPS;
        after_step();
    }
    state.busy = 0;
}

void sl_begin_move(void)
{
    state.busy = 1;
}

void sl_end_move(void)
{
    close_item();
    move.step = sl_run.steps - sl_unused() + 1;
    move.length = report.length - report.whole;
    if (move.length > sizeof move.text)
        move.length = 0;
    memcpy(move.text, report.text + report.whole, move.length);
    report.length = report.whole;
    state.busy = 0;
}

int sl_begin_call(void)
{
    begin_step();
    sl_count step = sl_run.steps + 1;
    int is_ancestor = 0;
    while (state.next_ancestor < plan.ancestor_count && plan.ancestors[state.next_ancestor] <= step)
        is_ancestor = plan.ancestors[state.next_ancestor++] == step;
    int wanted = is_ancestor || in_window(step) || outline_takes_step();
    count_step(wanted);
    if (sl_run.depth < SL_OPEN_CALLS)
        sl_run.open[sl_run.depth] = step;
    sl_run.depth++;
    if (is_ancestor)
        state.open_ancestors = sl_run.depth;
    if (!wanted)
        return after_step();
    state.written = sl_run.depth;
    return SL_WANTED;
}

void sl_write_call(int function, int own_line)
{
    if (in_window(sl_run.steps))
        compare_variables(sl_run.depth == 1);
    put_text("e");
    put_number((sl_count)(sl_run.line ? sl_run.line : own_line));
    put_number((sl_count)function);
}

void sl_end_call(int code, long long whole, double real)
{
    begin_step();
    int wanted = sl_run.depth <= state.written || in_window(sl_run.steps + 1);
    count_step(wanted);
    sl_run.depth--;
    state.written = LEAST(state.written, sl_run.depth);
    state.open_ancestors = LEAST(state.open_ancestors, sl_run.depth);
    if (in_window(sl_run.steps))
        compare_variables(0);
    unwatch_ended_calls();
    if (wanted) {
        put_text("b");
        put_number((sl_count)sl_run.line);
        if (code) {
            open_item(0);
            sl_number(code, whole, real);
        }
        end_record();
    }
    after_step();
}

int sl_begin_condition(int condition)
{
    begin_step();
    if (sl_run.off >> condition & 1) {
        set_limits();
        return SL_NOT_TAKEN;
    }
    int shown = in_window(sl_run.steps + 1), wanted = shown || outline_takes_step();
    count_step(wanted);
    sl_run.fired[condition]++;
    if (shown)
        compare_variables(0);
    return wanted ? SL_WANTED : after_step();
}

void sl_look(int variable, int rank, long i, long j, long k)
{
    const long index[] = {i, j, k};
    if (in_window(sl_run.steps))
        write_look(variable, rank, index);
}

void sl_write_condition(int condition)
{
    put_text("c");
    put_number((sl_count)condition);
}

/* A `size` below 0 is unknown, as for a circular queue that has wrapped round. */
int sl_begin_queue_step(int letter, long size, int counts)
{
    begin_step();
    int wanted = in_window(sl_run.steps + 1), is_pop = letter == 'o';
    count_step(wanted);
    sl_count node = sl_run.pops + 1;
    if (counts)
        sl_run.pops = node;
    if (!wanted)
        return after_step();
    if (size < !is_pop)
        size = !is_pop ? state.queue_size + 1 : state.queue_size ? state.queue_size - 1 : 0;
    state.queue_size = size;
    compare_variables(size <= 1);
    put_text(is_pop ? "o" : "p");
    put_number((sl_count)sl_run.line);
    put_number((sl_count)size);
    if (is_pop)
        put_number(node);
    return SL_WANTED;
}
