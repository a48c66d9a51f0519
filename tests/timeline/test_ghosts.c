/* What a cut is said to have saved, against a whole run with that rule off. */
#include "support/support.h"

#include "timeline/player.h"

#include <math.h>

enum { TRIALS = 6, CUTS = 8, BUDGET = 200000 };

static struct saving saving_at(struct player *player, uint64_t step)
{
    savings_forget_questions(player->savings);
    savings_ask(player->savings, step);
    while (savings_work(player->savings))
        continue;
    return savings_peek(player->savings, step);
}

static bool has_fixed_tree(const struct setup *setup, unsigned *learning)
{
    *learning =
        setup_family(setup, OPTIMALITY) | setup_family(setup, BOUNDS) | setup_family(setup, MEMO);
    return walks_a_tree(setup) && setup->method->algorithm->engine->fork &&
           !setup->method->algorithm->inexact;
}

/* The nodes under the cut child, counted one step at a time in a run that began with the rule
 * off. Negative if that run does not get there. */
static double nodes_in_real_run(struct player *real, const struct run *cut)
{
    struct tree_path *path = tree_path_of(cut);
    player_add_target(real, (struct target){.kind = TO_PATH, .path = path});
    player_seek(real, INFINITY);
    struct run *run = run_clone(real->now);
    bool there = real->matched == path->length && run->ctx.limit == cut->ctx.limit &&
                 run->event.move == cut->event.move;
    double nodes = run->event.kind != EVENT_CUT;
    for (int depth = run->depth; nodes > 0 && run_step(run) && run->depth >= depth;)
        nodes += run->event.kind == EVENT_ENTER;
    there &= run->status == RUN_GOING || run->status == RUN_COMPLETE;
    run_free(run);
    tree_path_free(path);
    return there ? nodes : -1;
}

/* Rules that learn from earlier branches would know more in the other run, so they stay off. */
static void ghosts_match_real_subtrees(void **state)
{
    struct buf text = {0};
    for (int trial = 1; trial <= TRIALS; trial++) {
        struct input input;
        struct setup setup = random_trial(*state, trial, &input, &text);
        unsigned learning;
        bool fixed = has_fixed_tree(&setup, &learning);
        setup.on &= setup.method->algorithm->estimates ? ~setup_family(&setup, MEMO) : ~learning;
        setup.max_steps = BUDGET;
        struct player *player = player_new(run_start(&setup, input.instances[0], true), NO_FLOOR);
        for (int i = 0; fixed && i < CUTS; i++) {
            player_add_target(player, (struct target){.kind = TO_EVENT,
                                                      .events = EVENT_BIT(EVENT_CUT),
                                                      .skip = (uint64_t)i});
            if (!player_seek(player, INFINITY) || player->missed || player->now->event.depth < 0)
                break;
            struct saving saving = saving_at(player, player->now->tally.steps);
            struct setup without = setup;
            without.on &= ~RULE(player->now->event.rule);
            struct player *real =
                player_new(run_start(&without, input.instances[0], true), NO_FLOOR);
            double nodes = nodes_in_real_run(real, player->now);
            /* The other run also enters earlier ghosts, whose failure may cut this one. */
            bool comparable = nodes > 0 || (nodes == 0 && real->now->event.rule == saving.also);
            if (saving.kind == SAVING_EXACT && comparable && saving.nodes != nodes) {
                describe_setup(&setup, &text);
                fail_msg("step %d saved %g, not %g, on\n%s", (int)player->now->tally.steps, nodes,
                         saving.nodes, buf_text(&text));
            }
            player_free(real);
        }
        player_free(player);
        input_free(&input);
    }
    buf_free(&text);
}

int main(int argc, char **argv)
{
    static const struct duty duty = {"ghosts match real subtrees", ghosts_match_real_subtrees};
    return run_on_every_subject(&duty, 1, argc, argv);
}
