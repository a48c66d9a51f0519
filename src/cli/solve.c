/* solve.c: `searchlab solve`, which prints what the judge expects. */
#include "engine/solve.h"
#include "cli/commands.h"
#include "platform/file.h"
#include "platform/machine.h"

static json_t *solved_json(const struct solved *solved)
{
    const struct setup *setup = &solved->setup;
    json_t *cuts = json_object();
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (setup_prunings(setup) & RULE(rule) || solved->tally.cuts[rule])
            json_object_set_new(cuts, setup->problem->rules[rule].id,
                                json_integer((json_int_t)solved->tally.cuts[rule]));
    return json_pack("{ss ss ss sb sb sI sI so sf}", "problem", setup->problem->id, "algorithm",
                     setup->method->algorithm->id, "answer", buf_text(&solved->answer), "exact",
                     solved_exact(solved), "complete", solved->status == RUN_COMPLETE, "nodes",
                     (json_int_t)solved->tally.nodes, "steps", (json_int_t)solved->tally.steps,
                     "cuts", cuts, "seconds", solved->seconds);
}

/* Warns on stderr if the answer may not be the true one, and says why. */
static enum status warn_if_inexact(const struct solved *solved, const char *path)
{
    const struct setup *setup = &solved->setup;
    const char *key = "cli.best-found";
    if (solved_exact(solved))
        return STATUS_OK;
    if (solved->out_of_restarts)
        key = "cli.out-of-restarts";
    else if (solved->status != RUN_COMPLETE)
        key = solved->status == RUN_OUT_OF_STEPS ? "cli.out-of-steps"
                                                 : out_of_memory_key(setup, solved->allowance);
    else if (setup->on & setup_family(setup, MISTAKE))
        key = "cli.mistaken";
    else if (solved->gave_up_after)
        key = "cli.fell-back";
    struct error err;
    (void)FAIL(&err, (struct source_pos){.file = file_name(path)}, key, "trial",
               GROUPED(solved->gave_up_after), "algorithm", setup->method->algorithm->id, "steps",
               GROUPED(solved->tally.steps), "megabytes", GROUPED(solved->allowance >> 20), "best",
               solved->best_so_far ? message("cli.best-so-far") : "");
    return report(&err, solved->status == RUN_COMPLETE ? STATUS_OK : STATUS_OUT_OF_BUDGET);
}

static enum status solve_file(const struct options *options, const struct problem *problem,
                              const struct input_format *format, const char *path)
{
    struct input input;
    struct solved solved = {0};
    struct error err;
    enum status status;
    if (!load_input(&input, problem, format, path, &err)) {
        status = report(&err, STATUS_BAD_INPUT);
    } else if (!keep_chosen_case(options, &input, &err) ||
               !solve_input(&solved, &input, &options->request, &err)) {
        status = report(&err, STATUS_BAD_USAGE);
    } else {
        if (options->json)
            print_json(solved_json(&solved));
        else
            PRINT("%s", buf_text(&solved.answer));
        warn_of_unused_switches(options, &solved.setup);
        status = warn_if_inexact(&solved, path);
    }
    solved_free(&solved);
    input_free(&input);
    return status;
}

enum status command_solve(const struct options *options)
{
    const struct problem *problem;
    const struct input_format *format;
    if (!find_problem(options, &problem, &format))
        return STATUS_BAD_USAGE;
    if (options->word_count == 1)
        return solve_file(options, problem, format, "-");
    if (options->word_count > 2)
        machine_keep_freed_blocks();
    enum status first_error = STATUS_OK;
    for (int i = 1; i < options->word_count && first_error != STATUS_BAD_USAGE; i++) {
        enum status status = solve_file(options, problem, format, options->words[i]);
        first_error = first_error ? first_error : status;
    }
    return first_error;
}
