/* sl_totals.h: the part of sl_runtime.c that writes the totals, the marks and the ending. */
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

/* A search that is handed over whole never calls the runtime, so the timer reports how far it has
 * come. */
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
    choose_depth_at_mark(sl_run.steps - state.last_mark);
    state.last_mark = sl_run.steps;
    state.next_mark = sl_run.steps + plan.spacing;
}

static void resume_report(void)
{
    flush_report();
    report.is_silent = 0;
}

/* Whether the counts are not exact, in a run that should give exact ones. */
static int is_lost(void)
{
    return plan.quick == QUICK_AFTER_WINDOW && sl_quick.is_running;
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
