/* sl_plan.h: the part of sl_runtime.c that reads the plan. */
#define NEVER (~(sl_count)0)
enum { FOLLOW_ALL, QUICK_ALL, QUICK_BEFORE_WINDOW, QUICK_AFTER_WINDOW };

static struct {
    sl_count off, milliseconds, last, deepest, clock, spacing, from, to, outline, flip, condition;
    sl_count quick, resume, ancestor_count, ancestors[SL_OPEN_CALLS];
} plan;

static void read_plan(void)
{
    sl_count *const numbers[] = {&plan.off,     &plan.milliseconds,  &plan.last,      &plan.deepest,
                                 &plan.clock,   &plan.spacing,       &plan.from,      &plan.to,
                                 &plan.outline, &plan.flip,          &plan.condition, &plan.quick,
                                 &plan.resume,  &plan.ancestor_count};
    const sl_count fixed = sizeof numbers / sizeof *numbers;
    FILE *file = fopen("plan", "r");
    char word[32];
    sl_count count = 0;
    for (; file && count < fixed + SL_OPEN_CALLS && fscanf(file, "%31s", word) == 1; count++)
        *(count < fixed ? numbers[count] : &plan.ancestors[count - fixed]) =
            strtoull(word, NULL, 10);
    if (file)
        fclose(file);
    plan.ancestor_count = count > fixed ? LEAST(plan.ancestor_count, count - fixed) : 0;
    plan.last = plan.last ? plan.last : NEVER;
    plan.deepest = plan.deepest ? plan.deepest : NEVER;
    if (!(plan.quick == QUICK_ALL ? sl_has_quick_version : sl_can_mix))
        plan.quick = FOLLOW_ALL;
}

static int in_window(sl_count step)
{
    return step > plan.from && step <= plan.to;
}
