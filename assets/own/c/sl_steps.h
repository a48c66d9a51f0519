/* sl_steps.h: the part of sl_runtime.c that takes the steps which the program passes to it, and
 * writes those that are wanted. */
enum { LONGEST_MOVE = 2048 };

/* The `m` items of the next step, when that is taken inside the function being called. */
static struct {
    sl_count step;
    size_t length;
    char text[LONGEST_MOVE];
} move;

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
    if (sl_quick.is_running) {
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

void sl_after_subtree(sl_count steps)
{
    state.busy = 1;
    take_back_allowances();
    choose_depth_after_subtree(steps);
    if (sl_run.steps >= state.next_mark && !is_wide())
        state.next_mark = mixing.followed_until = sl_run.steps + FOLLOWED_STEPS;
    after_step();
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
