#include "lesson/lesson_run.h"

#include "lesson/paper.h"
#include "platform/clock.h"

#include <stdlib.h>

struct lesson_run *lesson_run_new(struct lesson *lesson)
{
    struct lesson_run *lesson_run = xcalloc(1, sizeof *lesson_run);
    lesson_run->lesson = lesson;
    lesson_run->marks = xcalloc((size_t)lesson->page_count, sizeof *lesson_run->marks);
    lesson_run->background = background_new();
    lesson_run->totals = (struct totals){lesson_run->background, TOTALS_SECONDS, .waiting = true};
    return lesson_run;
}

void lesson_run_free(struct lesson_run *lesson_run)
{
    background_free(lesson_run->background);
    player_free(lesson_run->player);
    run_free(lesson_run->anchor);
    quiz_free(&lesson_run->quiz);
    buf_free(&lesson_run->text);
    document_free(&lesson_run->slide);
    document_free(&lesson_run->more);
    tree_path_free(lesson_run->path);
    for (int i = 0; i < lesson_run->lesson->page_count; i++)
        tree_path_free(lesson_run->marks[i].path);
    free(lesson_run->marks);
    lesson_free(lesson_run->lesson);
    free(lesson_run);
}

int lesson_run_case(const struct lesson_run *lesson_run)
{
    return (int)(lesson_run->instance - lesson_run_page(lesson_run)->board->input.instances);
}

const struct page *lesson_run_page(const struct lesson_run *lesson_run)
{
    return &lesson_run->lesson->pages[lesson_run->page];
}

static void use_run(struct lesson_run *lesson_run, const struct setup *setup, void *const *instance)
{
    if (lesson_run->player && instance == lesson_run->instance &&
        setup_equal(setup, &lesson_run->setup))
        return;
    player_free(lesson_run->player);
    lesson_run->setup = *setup;
    lesson_run->instance = instance;
    lesson_run->player = player_new(run_start(setup, *instance, true), NO_FLOOR);
}

static void seek_page(struct lesson_run *lesson_run, int index)
{
    const struct page *page = &lesson_run->lesson->pages[index];
    struct target target = page->goto_target;
    use_run(lesson_run, &page->setup, page_instance(page));
    player_jump(lesson_run->player, 0);
    lesson_run->locating = index;
    lesson_run->phase = LESSON_RUN_GOING;
    if (lesson_run->marks[index].known) {
        player_add_target(lesson_run->player,
                          (struct target){.kind = TO_STEP, .step = lesson_run->marks[index].start});
        return;
    }
    if (page->continues)
        player_add_target(
            lesson_run->player,
            (struct target){.kind = TO_STEP, .step = lesson_run->marks[index - 1].end});
    if (page->keeps_path)
        target.path = lesson_run->marks[index - 1].path;
    if (page->has_goto)
        player_add_target(lesson_run->player, target);
}

void lesson_run_turn(struct lesson_run *lesson_run, int page)
{
    const struct page *pages = lesson_run->lesson->pages;
    int first = lesson_run->page = page;
    while ((pages[first].continues || pages[first].keeps_path) &&
           !lesson_run->marks[first - 1].known)
        first--;
    run_free(lesson_run->anchor);
    lesson_run->anchor = NULL;
    lesson_run->has_quiz = false;
    seek_page(lesson_run, first);
}

/* Called when the player reaches the page's `goto`. An engine's question may start further on. */
static void reach_start(struct lesson_run *lesson_run, const struct page *page, struct mark *mark)
{
    struct player *player = lesson_run->player;
    bool engine_asks = page->ask && page->ask->id;
    bool asked = engine_asks && quiz_from_engine(&lesson_run->quiz, page->ask->id, player->now);
    lesson_run->phase = LESSON_RUN_MEASURING;
    if (mark->known)
        return;
    mark->goto_missed = player->missed;
    mark->ask_missed = engine_asks && !asked;
    mark->start = asked ? lesson_run->quiz.asked_at : player->now->tally.steps;
    player_stop(player);
    if (asked)
        player_add_target(player,
                          (struct target){.kind = TO_STEP, .step = lesson_run->quiz.revealed_at});
    else if (page->has_play)
        player_add_target(player, page->play_target);
}

static void reach_end(struct lesson_run *lesson_run, const struct page *page, struct mark *mark)
{
    struct player *player = lesson_run->player;
    if (!mark->known) {
        mark->known = true;
        mark->play_missed =
            player->missed || (page->has_play && player->now->tally.steps <= mark->start);
        mark->end = MAX(mark->start, player->now->tally.steps);
        mark->path = tree_path_of(player->now);
    }
    if (lesson_run->locating < lesson_run->page) {
        seek_page(lesson_run, lesson_run->locating + 1);
        return;
    }
    player_jump(player, mark->start);
    lesson_run->anchor = run_clone(player->now);
    lesson_run->has_quiz = page->ask && !mark->ask_missed;
    lesson_run->phase = LESSON_RUN_ARRIVED;
}

bool lesson_run_seek(struct lesson_run *lesson_run, double seconds)
{
    double deadline = clock_seconds() + seconds;
    while (player_seek(lesson_run->player, deadline - clock_seconds())) {
        const struct page *page = &lesson_run->lesson->pages[lesson_run->locating];
        if (lesson_run->phase == LESSON_RUN_GOING)
            reach_start(lesson_run, page, &lesson_run->marks[lesson_run->locating]);
        else if (lesson_run->phase == LESSON_RUN_MEASURING)
            reach_end(lesson_run, page, &lesson_run->marks[lesson_run->locating]);
        else
            return true;
    }
    return false;
}

void lesson_run_stop(struct lesson_run *lesson_run)
{
    player_stop(lesson_run->player);
    if (lesson_run->phase != LESSON_RUN_ARRIVED)
        lesson_run->phase = LESSON_RUN_LOST;
}

void lesson_run_follow(struct lesson_run *lesson_run, const struct run *run)
{
    struct tree_path *path = tree_path_of(run);
    lesson_run_stop(lesson_run);
    tree_path_free(lesson_run->path);
    lesson_run->path = path;
    player_add_target(lesson_run->player, (struct target){.kind = TO_PATH, .path = path});
}

struct player *lesson_run_retune(struct lesson_run *lesson_run, const struct setup *setup,
                                 void *const *instance, const struct run *from)
{
    struct player *old = lesson_run->player;
    bool same_tree =
        instance == lesson_run->instance && setup->method->algorithm->engine == from->engine;
    /* If an earlier toggle is still seeking its node, this one seeks the same node. */
    bool on_the_way =
        from == old->now && lesson_run->path && old->seek.target.path == lesson_run->path;
    lesson_run_stop(lesson_run);
    lesson_run->player = NULL;
    use_run(lesson_run, setup, instance);
    if (on_the_way && same_tree)
        player_add_target(lesson_run->player,
                          (struct target){.kind = TO_PATH, .path = lesson_run->path});
    else if (same_tree || from->event.kind == EVENT_DONE)
        lesson_run_follow(lesson_run, from);
    return old;
}

bool lesson_run_strayed(const struct lesson_run *lesson_run)
{
    const struct page *page = lesson_run_page(lesson_run);
    const struct mark *mark = &lesson_run->marks[lesson_run->page];
    uint64_t step = lesson_run->player->now->tally.steps;
    if (lesson_run->phase != LESSON_RUN_ARRIVED)
        return lesson_run->phase == LESSON_RUN_LOST;
    return lesson_run->instance != page_instance(page) ||
           !setup_equal(&lesson_run->setup, &page->setup) || step < mark->start || step > mark->end;
}

static void fill_unknown_vars(struct template_vars *vars, const char *template)
{
    for (char name[FORMAT_SIZE]; template_next_name(&template, name);)
        if (!vars_get(vars, name))
            vars_set(vars, name, "…");
}

static void add_totals(struct lesson_run *lesson_run, struct template_vars *vars,
                       const char *template)
{
    totals_add(&lesson_run->totals, vars, template, lesson_run->lesson,
               lesson_run_page(lesson_run));
}

static bool refresh_quiz(struct lesson_run *lesson_run, struct template_vars *vars)
{
    const struct ask *ask = lesson_run_page(lesson_run)->ask;
    if (ask->id)
        return lesson_run->quiz_language == language_current() ||
               quiz_from_engine(&lesson_run->quiz, ask->id, lesson_run->anchor);
    add_totals(lesson_run, vars, ask->answer);
    add_totals(lesson_run, vars, prose_text(&ask->question));
    add_totals(lesson_run, vars, prose_text(&ask->because));
    for (int i = 0; i < ask->choice_count; i++) {
        add_totals(lesson_run, vars, prose_text(&ask->choices[i]));
        add_totals(lesson_run, vars, prose_text(&ask->reasons[i]));
    }
    return quiz_from_author(&lesson_run->quiz, ask, vars, lesson_run->anchor->tally.steps) ||
           lesson_run->totals.waiting;
}

/* Replaces `out` with the filled template. Returns false if it names something with no value. */
static bool fill_text(struct lesson_run *lesson_run, struct template_vars *vars,
                      const char *template, struct buf *out)
{
    add_totals(lesson_run, vars, template);
    if (!lesson_run->anchor)
        fill_unknown_vars(vars, template);
    struct buf kept = {0};
    if (lesson_run->on_paper)
        paper_drop_keys(template, &kept);
    buf_cut(out, 0);
    bool ok = template_fill(vars, lesson_run->on_paper ? buf_text(&kept) : template, true, out);
    buf_free(&kept);
    return ok;
}

/* The text is parsed before it is filled, so that no value can be taken for Markdown. */
static bool fill_document(struct lesson_run *lesson_run, struct template_vars *vars,
                          const struct prose *prose, struct document *document)
{
    struct buf text = {0};
    bool ok = true;
    document_parse(document, prose_text(prose));
    for (struct block *block = document->first; block; block = block->next)
        for (int i = 0; block->kind != BLOCK_CODE && i < block->count; i++) {
            ok &= fill_text(lesson_run, vars, block->texts[i], &text);
            block->texts[i] = arena_text(&document->arena, buf_text(&text));
        }
    if (lesson_run->on_paper)
        paper_drop_empty(document);
    buf_free(&text);
    return ok;
}

void lesson_run_say(struct lesson_run *lesson_run)
{
    struct buf *out = &lesson_run->text;
    const struct page *page = lesson_run_page(lesson_run);
    struct template_vars vars = {0};
    if (lesson_run->anchor || lesson_run->phase != LESSON_RUN_LOST)
        vars = vars_at(lesson_run->anchor ? lesson_run->anchor : lesson_run->player->now);
    vars_int(&vars, "screen", !lesson_run->on_paper);
    lesson_run->totals.waiting = false;
    lesson_run->totals.given_up[0] = '\0';
    bool ok = fill_text(lesson_run, &vars, prose_text(&page->say), out);
    ok &= fill_document(lesson_run, &vars, &page->slide, &lesson_run->slide);
    ok &= fill_document(lesson_run, &vars, &page->more, &lesson_run->more);
    while (out->length && out->data[out->length - 1] == '\n')
        buf_cut(out, out->length - 1);
    if (lesson_run->anchor && lesson_run->has_quiz)
        ok &= refresh_quiz(lesson_run, &vars);
    lesson_run->quiz_language = language_current();
    vars_free(&vars);
    lesson_run->text_broken = !ok;
}
