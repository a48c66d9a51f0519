#include "report/score_summary.h"

#include "base/messages.h"
#include "model/setup_names.h"

#include <math.h>
#include <string.h>

const char *ratio_text(char out[static FORMAT_SIZE], double nodes, double reference)
{
    double ratio = MAX(nodes, 1) / MAX(reference, 1), size = MAX(ratio, 1 / ratio);
    int decimals = size == 1 ? 0 : size < 2 ? 2 : 1;
    return format_into(out, "%s%s", ratio < 1 ? "÷" : "×",
                       size < 100 ? FORMAT("%.*f", decimals, size) : BRIEF(size));
}

/* Rows are sorted by this. A run that proves nothing about its answer follows those that do. */
static bool is_smaller(struct background_result a, struct background_result b)
{
    if (!result_complete(a) || !result_complete(b))
        return result_complete(a);
    if (solved_exact(a.solved) != solved_exact(b.solved))
        return solved_exact(a.solved);
    return a.nodes < b.nodes;
}

enum worth score_worth(const struct scores *scores, const struct background_result *results,
                       int index)
{
    struct background_result all = results[0], without = results[index];
    if (!own_program_of(&scores->rows[index].setup) || scores->rows[index].kind != SCORE_WITHOUT ||
        !without.over || !result_complete(all))
        return WORTH_UNPRICED;
    if (!result_complete(without))
        return without.solved->status == RUN_CRASHED ? WORTH_CRASHES : WORTH_UNFINISHED;
    if (!own_same_output(&all.solved->answer, &without.solved->answer))
        return WORTH_CHANGES;
    return without.nodes > all.nodes ? WORTH_SAVES : WORTH_NOTHING;
}

/* Whether row `a` belongs above row `b`, which is of the same kind. */
static bool goes_before(const struct scores *scores, const struct background_result *results, int a,
                        int b)
{
    enum worth a_worth = score_worth(scores, results, a), b_worth = score_worth(scores, results, b);
    if (own_program_of(&scores->rows[a].setup) && (a_worth != WORTH_SAVES || a_worth != b_worth))
        return a_worth < b_worth;
    return scores->rows[a].kind == SCORE_WITHOUT ? is_smaller(results[b], results[a])
                                                 : is_smaller(results[a], results[b]);
}

/* Returns where the row and its variants end. */
static int end_of(const struct scores *scores, int index)
{
    int end = index + 1;
    while (scores->rows[index].kind == SCORE_METHOD && end < scores->count &&
           scores->rows[end].kind == SCORE_CHOICE)
        end++;
    return end;
}

static void move_up(struct scores *scores, struct background_result *results, int from, int to)
{
    struct score row = scores->rows[from];
    struct background_result result = results[from];
    memmove(&scores->rows[to + 1], &scores->rows[to], (size_t)(from - to) * sizeof row);
    memmove(&results[to + 1], &results[to], (size_t)(from - to) * sizeof result);
    scores->rows[to] = row;
    results[to] = result;
}

/* A selection sort that keeps equal rows in order. */
void scores_rank(struct scores *scores, struct background_result *results)
{
    for (int at = 0; at < scores->count; at++) {
        enum score_kind kind = scores->rows[at].kind;
        int best = at;
        for (int i = at; kind != SCORE_ADDED && i < scores->count && scores->rows[i].kind == kind;
             i = end_of(scores, i))
            if (goes_before(scores, results, i, best))
                best = i;
        for (int i = 0, rows = end_of(scores, best) - best; i < rows; i++)
            move_up(scores, results, best + i, at + i);
    }
}

static int first_of(const struct scores *scores, enum score_kind kind)
{
    for (int i = 0; i < scores->count; i++)
        if (scores->rows[i].kind == kind)
            return i;
    return -1;
}

/* The algorithm or variant with the fewest nodes. */
static int best_method(const struct scores *scores, const struct background_result *results)
{
    int best = first_of(scores, SCORE_METHOD);
    for (int i = best; best >= 0 && i < scores->count; i++)
        best = is_smaller(results[i], results[best]) ? i : best;
    return best;
}

int score_reference(const struct scores *scores, const struct background_result *results, int index)
{
    enum score_kind kind = scores->rows[index].kind;
    if (kind >= SCORE_METHOD)
        return best_method(scores, results);
    if (kind == SCORE_ADDED && index != first_of(scores, SCORE_ADDED))
        return index - 1;
    return first_of(scores, kind <= SCORE_WITHOUT ? SCORE_ALL : SCORE_NONE);
}

/* A rule that made cuts, and yet saved no node, cut only what other rules would have cut. So did a
 * rule that made none, if it saves nodes when it is the only one. */
const char *score_why_unchanged(const struct scores *scores,
                                const struct background_result *results, int index)
{
    const struct score *score = &scores->rows[index];
    int all = first_of(scores, SCORE_ALL), none = first_of(scores, SCORE_NONE);
    if (score->kind != SCORE_WITHOUT || !result_complete(results[index]) ||
        !result_complete(results[all]) || results[index].nodes != results[all].nodes)
        return NULL;
    if (score_worth(scores, results, index) == WORTH_CHANGES)
        return NULL;
    bool covered = results[all].solved->tally.cuts[score->which] > 0;
    for (int i = 0; i < scores->count; i++)
        if (scores->rows[i].kind == SCORE_ONLY && scores->rows[i].which == score->which)
            covered |= result_complete(results[i]) && results[i].nodes < results[none].nodes &&
                       results[i].solved->tally.cuts[score->which] > 0;
    covered &= !own_program_of(&score->setup);
    return message(covered ? "lab.unchanged.covered" : "lab.unchanged.idle");
}

static void add_setting(const struct setup *setup, int index, bool with_name, struct buf *out)
{
    const struct param *params[MAX_PARAMS];
    struct buf value = {0};
    if (index >= setup_params(setup, params))
        return;
    setup_describe_param(setup, index, &value);
    if (with_name)
        setup_describe_setting(setup, params[index]->id, buf_text(&value), out);
    else
        buf_add(out, setup_value_name(params[index]->id, buf_text(&value)));
    buf_free(&value);
}

/* The number of the parameter that chooses the heuristic; MAX_PARAMS if there is none. */
static int heuristic_param(const struct setup *setup)
{
    const struct param *params[MAX_PARAMS];
    for (int i = 0, count = setup_params(setup, params); i < count; i++)
        if (!strcmp(params[i]->id, "heuristic"))
            return i;
    return MAX_PARAMS;
}

void score_name(const struct score *score, bool in_full, struct buf *out)
{
    const struct setup *setup = &score->setup;
    bool variant = score->kind == SCORE_CHOICE;
    const struct own_program *program = own_program_of(setup);
    if (program && score->which) {
        const struct own_condition *condition = &own_outline(program)->conditions[score->which - 1];
        SAY(out, "lab.program.row", "line", NUM(condition->line), "rule", condition->text);
        return;
    }
    if (program) {
        SAY(out, "lab.program.all");
        return;
    }
    if (score->kind < SCORE_METHOD) {
        score_label(score, out);
        return;
    }
    struct buf setting = {0};
    add_setting(setup, variant ? score->which : heuristic_param(setup), variant, &setting);
    if (variant && !in_full)
        buf_printf(out, "  %s", buf_text(&setting));
    else if (setting.length)
        SAY(out, "lab.rows.variant", "algorithm", setup_algorithm_name(setup), "setting",
            buf_text(&setting));
    else
        buf_add(out, setup_algorithm_name(setup));
    buf_free(&setting);
}

/* Sets the values that compare two finished rows. */
static void compare_rows(struct background_result fewer, struct background_result more,
                         struct template_vars *vars)
{
    vars_set(vars, "fewer", SHORT_COUNT(fewer.nodes));
    vars_set(vars, "more", SHORT_COUNT(more.nodes));
    vars_set(vars, "factor", RATIO(more.nodes, fewer.nodes) + strlen("×"));
}

/* With a single rule, the row that has it off is the one with no rules. */
static const char *conclude_rules(const struct scores *scores,
                                  const struct background_result *results,
                                  struct template_vars *vars)
{
    bool several = first_of(scores, SCORE_WITHOUT) >= 0;
    int top = first_of(scores, several ? SCORE_WITHOUT : SCORE_NONE), needed = 0, tied = 0;
    const struct setup *all = &scores->rows[0].setup;
    if (!result_complete(results[0]))
        return results[0].over ? "too-long" : "counting";
    for (int i = top; i < scores->count && scores->rows[i].kind == scores->rows[top].kind; i++) {
        if (!results[i].over)
            return "counting";
        needed += !result_complete(results[i]);
        tied += results[i].nodes == results[top].nodes;
    }
    int rule = __builtin_ctz(all->on & ~scores->rows[top].setup.on);
    vars_set(vars, "rule", setup_rule_message(all, rule, "name"));
    vars_int(vars, "count", needed ? needed : tied);
    compare_rows(results[0], results[top], vars);
    if (needed)
        return needed > 1 ? "several-needed" : "needed";
    if (results[top].nodes <= results[0].nodes)
        return several ? "none-matters" : "only-rule-idle";
    if (!results[0].nodes)
        return "saves-all";
    return !several ? "only-rule" : tied > 1 ? "tied" : "matters-most";
}

/* The rows are ranked, so the second is the condition that saves most, if any saves. */
static const char *conclude_conditions(const struct scores *scores,
                                       const struct background_result *results,
                                       struct template_vars *vars)
{
    bool unfinished = false;
    if (results[0].over && !result_complete(results[0]))
        return results[0].solved->status == RUN_CRASHED ? "program-crashes" : "program-too-long";
    for (int i = 1; i < scores->count; i++) {
        if (score_worth(scores, results, i) == WORTH_UNPRICED)
            return "counting";
        unfinished |= score_worth(scores, results, i) == WORTH_UNFINISHED;
    }
    if (score_worth(scores, results, 1) != WORTH_SAVES)
        return unfinished ? "none-known-to-save" : "none-saves";
    vars_set(vars, "rule",
             setup_rule_message(&scores->rows[1].setup, scores->rows[1].which, "name"));
    compare_rows(results[0], results[1], vars);
    return !results[0].nodes ? "saves-all" : unfinished ? "saves-most-known" : "saves-most";
}

static void name_row(const struct score *score, const char *name, struct template_vars *vars)
{
    struct buf text = {0};
    score_name(score, true, &text);
    vars_set(vars, name, buf_text(&text));
    buf_free(&text);
}

static const char *conclude_methods(const struct scores *scores,
                                    const struct background_result *results,
                                    struct template_vars *vars)
{
    int best = best_method(scores, results), worst = best, unfinished = 0;
    for (int i = first_of(scores, SCORE_METHOD); i < scores->count; i++) {
        if (!results[i].over)
            return "counting";
        unfinished += !result_complete(results[i]);
        if (result_complete(results[i]) && results[i].nodes > results[worst].nodes)
            worst = i;
    }
    if (!result_complete(results[best]))
        return "none-finishes";
    name_row(&scores->rows[best], "best", vars);
    name_row(&scores->rows[worst], "worst", vars);
    vars_int(vars, "count", unfinished);
    compare_rows(results[best], results[worst], vars);
    for (int i = first_of(scores, SCORE_METHOD); i < scores->count; i++)
        if (result_complete(results[i]) && results[i].nodes < results[best].nodes)
            return "fewest-exact";
    return worst != best ? "fewest" : unfinished ? "others-unfinished" : "no-other";
}

void scores_conclude(const struct scores *scores, const struct background_result *results,
                     struct buf *out)
{
    struct template_vars vars = {0};
    const char *key = scores->count > 1 && own_program_of(&scores->rows[0].setup)
                          ? conclude_conditions(scores, results, &vars)
                      : first_of(scores, SCORE_NONE) >= 0 ? conclude_rules(scores, results, &vars)
                      : first_of(scores, SCORE_METHOD) >= 0
                          ? conclude_methods(scores, results, &vars)
                          : "no-rules";
    template_fill(&vars, message(FORMAT("lab.conclusion.%s", key)), true, out);
    vars_free(&vars);
}
