#include "lesson/games/practice.h"

#include "lesson/quiz.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BOARDS = 60, /* the most boards to try for one round */
    STEPS_TRIED = 6,  /* the steps to try on each board */
    MOST_MISSES = 24, /* a kind of question that fails this often is dropped */
    EARLY_STEPS = 150,
    LOOK_AHEAD = 60, /* how many steps after a tried step its question may be */
};

struct question {
    const char *id;
    uint64_t step;
    double answer; /* the number, or the index of the right option */
    uint64_t revealed_at;
    bool about_rule; /* it would be the same question on any board */
    char prompt[FORMAT_SIZE];
    char *board;
    const char *statements[LANGUAGES];
};

struct round {
    struct rng rng;
    struct question questions[PRACTICE_QUESTIONS];
    int count;
    int misses[MAX_ASKS]; /* the failures of each kind of question; -1 once it has worked */
};

struct request request_like(const struct setup *setup)
{
    struct request request = {.core_only = true};
    const struct param *params[MAX_PARAMS];
    request_add(&request, (struct wish){WISH_ALGORITHM, .name = setup->method->algorithm->id});
    request_add(&request, (struct wish){WISH_OFF, .name = "all"});
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (setup->on & setup_prunings(setup) & RULE(rule))
            request_add(&request, (struct wish){WISH_ON, .name = setup->problem->rules[rule].id});
    for (int i = setup_params(setup, params); i--;)
        if (params[i]->choices)
            request_add(&request,
                        (struct wish){WISH_SET, params[i]->id,
                                      .value = params[i]->choices[(int)setup->values[i]]});
    return request;
}

struct lesson *practice_board(const struct problem *problem, const struct request *request,
                              struct rng *rng, struct error *err)
{
    int small = problem->sizes.small;
    struct buf text = {0};
    struct request core = {.core_only = true};
    request_append(&core, request);
    problem->random(rng, rng_between(rng, MAX(problem->sizes.least, small - small / 4), small),
                    &text);
    struct lesson *lesson = lesson_of_board(problem, buf_text(&text), text.length, NOWHERE, 0,
                                            &core, &(bool){false}, err);
    request_free(&core);
    buf_free(&text);
    return lesson;
}

bool practice_possible(const struct setup *setup)
{
    const char *unasked = setup_message(setup, "unasked");
    return !unasked ||
           !strstr(FORMAT(" %s ", unasked), FORMAT(" %s ", setup->method->algorithm->id));
}

/* False for a question that cannot be got wrong, or has too many options for the digit keys. */
static bool worth_asking(const struct quiz *quiz, double *answer)
{
    int right = 0;
    *answer = quiz->number;
    for (int i = quiz->option_count; i--;)
        if (quiz->options[i].right) {
            *answer = i;
            right++;
        }
    return quiz->asked_at && quiz->option_count <= MAX_CHOICES &&
           (!quiz->option_count || right < quiz->option_count);
}

/* How similar the round's questions are to this one. The same answer counts more than the kind. */
static int repetition(const struct round *round, const struct question *question)
{
    int repeats = 0;
    for (int i = 0; i < round->count; i++)
        if (!strcmp(round->questions[i].id, question->id))
            repeats += round->questions[i].answer == question->answer ? 3 : 1;
    return repeats;
}

/* Whether the round already asks about this step of this board, or asks the same in the same words
 * and with the same answer. */
static bool is_asked(const struct round *round, const struct question *question, const char *board)
{
    for (int i = 0; i < round->count; i++) {
        const struct question *other = &round->questions[i];
        bool same_board = !strcmp(other->board, board);
        bool alike = !strcmp(other->prompt, question->prompt) && other->answer == question->answer;
        if (same_board ? alike || other->revealed_at == question->revealed_at
                       : alike && question->about_rule)
            return true;
    }
    return false;
}

/* Picks the least repetitive question at some random early steps. With none, its id is NULL. */
static struct question pick(struct round *round, const struct page *page)
{
    const char *ids[MAX_ASKS];
    int kinds = setup_asks(&page->setup, ids), least = INT_MAX, ties = 0;
    struct run *start = run_start(&page->setup, *page_instance(page), true),
               *run = run_clone(start);
    struct question best = {0};
    struct quiz quiz = {0};
    run_to(run, EARLY_STEPS);
    int steps = (int)run->tally.steps;
    for (int tried = 0; tried < STEPS_TRIED; tried++) {
        run_free(run);
        run = run_clone(start);
        run_to(run, (uint64_t)rng_between(&round->rng, 1, MAX(steps - 1, 1)));
        for (int kind = 0; kind < kinds; kind++) {
            struct question question = {.id = ids[kind], .step = run->tally.steps};
            int *misses = &round->misses[kind];
            bool fits = (*misses < MOST_MISSES || !round->count) &&
                        quiz_within(&quiz, question.id, run, LOOK_AHEAD);
            *misses = fits || *misses < 0 ? -1 : *misses + 1;
            if (!fits || !worth_asking(&quiz, &question.answer))
                continue;
            question.revealed_at = quiz.revealed_at;
            question.about_rule = quiz.asked_at == quiz.revealed_at;
            copy_into(question.prompt, sizeof question.prompt, buf_text(&quiz.prompt));
            if (is_asked(round, &question, page->board->text))
                continue;
            int repeats = repetition(round, &question);
            ties = repeats < least ? 0 : ties;
            least = MIN(least, repeats);
            if (repeats == least && !rng_between(&round->rng, 0, ties++))
                best = question;
        }
    }
    quiz_free(&quiz);
    run_free(run);
    run_free(start);
    return best;
}

static void add_question(struct round *round, const struct page *page)
{
    struct question question = pick(round, page);
    if (!question.id)
        return;
    question.board = xstrdup(page->board->text);
    enum language own = language_current();
    for (enum language language = 0; language < LANGUAGES; language++) {
        language_set(language);
        question.statements[language] = setup_message(&page->setup, "statement");
    }
    language_set(own);
    round->questions[round->count++] = question;
}

/* Writes the round as JSON, which is valid YAML, so that it is parsed like any other lesson. The
 * pages are shuffled, because in the order picked the answers would follow a pattern. */
static struct lesson *lesson_of_round(struct round *round, const struct problem *problem,
                                      const struct request *request, struct error *err)
{
    int order[PRACTICE_QUESTIONS];
    for (int i = 0; i < round->count; i++)
        order[i] = i;
    rng_shuffle(&round->rng, order, round->count);
    json_t *pages = json_array();
    for (int i = 0; i < round->count; i++) {
        const struct question *question = &round->questions[order[i]];
        json_array_append_new(pages, json_pack("{ss si ss s{ss ss}}", "board", question->board,
                                               "goto", (int)question->step, "ask", question->id,
                                               "say", "en", question->statements[ENGLISH], "zh",
                                               question->statements[CHINESE]));
    }
    json_t *root =
        json_pack("{si ss ss ss so}", "format", LESSON_FORMAT, "title", problem->id, "problem",
                  problem->id, "board", round->questions[0].board, "pages", pages);
    char *text = json_dumps(root, JSON_INDENT(1));
    struct lesson *lesson = lesson_parse(problem->id, text, strlen(text), request, err);
    free(text);
    json_decref(root);
    return lesson;
}

struct lesson *practice_round(const struct problem *problem, const struct request *request,
                              uint64_t seed, struct error *err)
{
    struct round round = {.rng = {seed}};
    struct request seeded = {0}; /* a randomised search takes the round's seed too */
    bool fitted = false;
    request_append(&seeded, request);
    request_append(&seeded, &(struct request){.seeded = true, .seed = seed});
    for (int i = 0; i < MOST_BOARDS && round.count < PRACTICE_QUESTIONS; i++) {
        struct lesson *board = practice_board(problem, &seeded, &round.rng, err);
        fitted |= board != NULL;
        if (board && practice_possible(&board->pages[0].setup))
            add_question(&round, &board->pages[0]);
        lesson_free(board);
    }
    if (fitted && !round.count)
        (void)FAIL(err, NOWHERE, "games.no-questions");
    struct lesson *lesson = round.count ? lesson_of_round(&round, problem, &seeded, err) : NULL;
    if (lesson) {
        lesson->is_practice = true;
        lesson->seed = seed;
    }
    for (int i = 0; i < round.count; i++)
        free(round.questions[i].board);
    request_free(&seeded);
    return lesson;
}
