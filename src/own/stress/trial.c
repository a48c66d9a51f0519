#include "own/stress/trial.h"

#include "base/messages.h"
#include "base/rng.h"
#include "engine/solve.h"

#include <ctype.h>

enum { SOLVER_STEPS = 5000000, COUNTING_STEPS = 1000000 };

static size_t word_count(const struct buf *text)
{
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++)
        count += !isspace((unsigned char)text->data[i]) &&
                 (!i || isspace((unsigned char)text->data[i - 1]));
    return count;
}

bool input_is_smaller(const struct buf *a, const struct buf *b)
{
    size_t a_words = word_count(a), b_words = word_count(b);
    if (a_words != b_words)
        return a_words < b_words;
    return a->length != b->length ? a->length < b->length : strcmp(buf_text(a), buf_text(b)) < 0;
}

bool trial_is_better(const struct trial *a, const struct trial *b)
{
    bool a_slow = a->verdict == VERDICT_TOO_SLOW, b_slow = b->verdict == VERDICT_TOO_SLOW;
    return a_slow != b_slow ? b_slow : input_is_smaller(&a->input, &b->input);
}

/* It is the same for two texts that have the same lines in any order. */
static uint64_t hash_of_lines(const struct buf *text)
{
    uint64_t sum = 0, line = 0;
    for (const char *at = buf_text(text); *at; at++) {
        sum += *at == '\n' ? line : 0;
        line = *at == '\n'                   ? 0
               : isspace((unsigned char)*at) ? line
                                             : rng_mix(line + (unsigned char)*at);
    }
    return sum + line;
}

static bool has_several_answers(const struct problem *problem)
{
    return problem && message_find(FORMAT("%s.several-answers", problem->id));
}

/* Where the solutions cannot be counted, the problem asks for a shortest one, so all the right
 * outputs have the same number of words. */
static bool may_be_right(const struct problem *problem, const struct trial *trial,
                         const struct buf *output)
{
    if (!has_several_answers(problem) || !trial->solvable || !word_count(output))
        return false;
    struct buf none = {0};
    buf_add(&none, problem->no_answer ? problem->no_answer : "");
    bool finds_none = own_same_output(&none, output);
    buf_free(&none);
    if (!problem->countable)
        return !finds_none && word_count(output) == word_count(&trial->expected);
    return !finds_none &&
           (trial->has_other_answers || hash_of_lines(output) == hash_of_lines(&trial->expected));
}

enum trial_verdict trial_judge(const struct duel *duel, const struct trial *trial,
                               const struct own_job *job)
{
    if (own_job_crashed(job) || job->recording.ending == ENDING_MEMORY)
        return VERDICT_CRASHED;
    if (!own_job_finished(job))
        return VERDICT_TOO_SLOW;
    if (own_same_output(&job->output, &trial->expected))
        return VERDICT_PASSED;
    return may_be_right(duel->solver, trial, &job->output) ? VERDICT_MAY_BE_RIGHT : VERDICT_WRONG;
}

static bool has_other_answers(const struct input *input)
{
    struct request request = {.max_steps = COUNTING_STEPS};
    bool several = false;
    request_add(&request, (struct wish){.kind = WISH_SET, .name = "goal", .value = "count"});
    for (int i = 0; i < input->count && !several; i++) {
        struct input one = {
            .problem = input->problem, .instances = &input->instances[i], .count = 1};
        struct solved solved = {0};
        several = !solve_input(&solved, &one, &request, &(struct error){0}) ||
                  !solved_exact(&solved) || solved.count > 1;
        solved_free(&solved);
    }
    request_free(&request);
    return several;
}

/* If the usual algorithm does not prove its answer, each of those that do is tried. */
static bool solve_exactly(const struct input *input, struct trial *trial)
{
    const struct problem *problem = input->problem;
    bool exact = false, inexact = true;
    for (int i = -1; i < problem->method_count && inexact; i++) {
        if (i >= 0 && problem->methods[i].algorithm->inexact)
            continue;
        struct request request = {.max_steps = SOLVER_STEPS};
        struct solved solved = {0};
        if (i >= 0)
            request_add(&request, (struct wish){.kind = WISH_ALGORITHM,
                                                .name = problem->methods[i].algorithm->id});
        bool ran = solve_input(&solved, input, &request, &(struct error){0});
        exact = ran && solved_exact(&solved);
        inexact = !ran || solved.inexact;
        trial->solvable = solved.found;
        buf_add(&trial->expected, exact ? buf_text(&solved.answer) : "");
        solved_free(&solved);
        request_free(&request);
    }
    buf_add(&trial->reason,
            exact ? "" : message(inexact ? "stress.inexact" : "stress.endings.time"));
    return exact;
}

static void ask_solver(const struct problem *problem, struct trial *trial)
{
    struct input input;
    struct error err;
    if (!input_parse(&input, problem, buf_text(&trial->input), trial->input.length,
                     (struct source_pos){problem->id, 1, 1}, &err)) {
        trial->verdict = VERDICT_ILLEGAL;
        error_format(&err, &trial->reason);
    } else if (!solve_exactly(&input, trial)) {
        trial->verdict = VERDICT_NO_ANSWER;
    } else if (has_several_answers(problem) && problem->countable) {
        trial->has_other_answers = has_other_answers(&input);
    }
    input_free(&input);
}

void write_ending(const struct own_job *job, struct buf *out)
{
    SAY(out, FORMAT("stress.endings.%s", own_ending_ids[job->recording.ending]), "cause",
        job->recording.cause);
}

static void take_results(const struct duel *duel, struct trial *trial, const struct own_job *mine,
                         const struct own_job *reference)
{
    if (reference && !own_job_finished(reference)) {
        trial->verdict = VERDICT_NO_ANSWER;
        write_ending(reference, &trial->reason);
        return;
    }
    if (reference)
        buf_add_bytes(&trial->expected, buf_text(&reference->output), reference->output.length);
    buf_add_bytes(&trial->got, buf_text(&mine->output), mine->output.length);
    trial->verdict = trial_judge(duel, trial, mine);
    trial->totals = mine->recording.latest;
    trial->last_line = mine->recording.last_line;
    trial->seconds = mine->seconds;
    if (!own_job_finished(mine))
        write_ending(mine, &trial->reason);
}

void trials_run(const struct duel *duel, struct trial *trials, int count)
{
    struct own_input inputs[2 * MOST_TRIALS_AT_ONCE];
    struct own_task tasks[2 * MOST_TRIALS_AT_ONCE];
    const struct own_program *const programs[] = {duel->mine, duel->reference};
    int each = duel->reference ? 2 : 1, used = 0;
    for (struct trial *trial = trials; trial < trials + count; trial++) {
        if (duel->solver)
            ask_solver(duel->solver, trial);
        for (int i = 0; i < each && trial->verdict == VERDICT_PASSED; i++, used++) {
            inputs[used] = trial_input(trial, programs[i]);
            tasks[used] = (struct own_task){.input = &inputs[used],
                                            .plan = {.marks = true, .quick = QUICK_AFTER_WINDOW}};
        }
    }
    own_batch_run(tasks, used);
    for (int i = 0, at = 0; i < count && at < used; i++)
        if (trials[i].verdict == VERDICT_PASSED) {
            take_results(duel, &trials[i], tasks[at].job, each > 1 ? tasks[at + 1].job : NULL);
            at += each;
        }
    own_batch_free(tasks, used);
}

void trial_free(struct trial *trial)
{
    buf_free(&trial->input);
    buf_free(&trial->expected);
    buf_free(&trial->got);
    buf_free(&trial->reason);
    *trial = (struct trial){0};
}
