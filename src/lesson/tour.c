#include "lesson/tour.h"

#include "base/clock.h"
#include "search/explain.h"

#include <stdlib.h>

struct tour *tour_new(struct lesson *lesson)
{
    struct tour *tour = xcalloc(1, sizeof *tour);
    tour->lesson = lesson;
    tour->marks = xcalloc((size_t)lesson->page_count, sizeof *tour->marks);
    tour->trials = trials_new();
    tour->totals = (struct totals){tour->trials, TOTALS_SECONDS, .waiting = true};
    return tour;
}

void tour_free(struct tour *tour)
{
    trials_free(tour->trials);
    player_free(tour->player);
    run_free(tour->anchor);
    quiz_free(&tour->quiz);
    place_free(tour->place);
    for (int i = 0; i < tour->lesson->page_count; i++)
        place_free(tour->marks[i].place);
    free(tour->marks);
    lesson_free(tour->lesson);
    free(tour);
}

const struct page *tour_page(const struct tour *tour)
{
    return &tour->lesson->pages[tour->page];
}

static void use_run(struct tour *tour, const struct setup *setup, void *const *instance)
{
    if (tour->player && instance == tour->instance && setup_equal(setup, &tour->setup))
        return;
    player_free(tour->player);
    tour->setup = *setup;
    tour->instance = instance;
    tour->player = player_new(run_start(setup, *instance, true), NO_FLOOR);
}

static void set_out(struct tour *tour, int index)
{
    const struct page *page = &tour->lesson->pages[index];
    struct target target = page->goto_target;
    use_run(tour, &page->setup, page_instance(page));
    player_seek(tour->player, 0);
    tour->locating = index;
    tour->phase = TOUR_GOING;
    if (tour->marks[index].known) {
        player_aim(tour->player,
                   (struct target){.kind = TO_STEP, .step = tour->marks[index].start});
        return;
    }
    if (page->continues)
        player_aim(tour->player,
                   (struct target){.kind = TO_STEP, .step = tour->marks[index - 1].end});
    if (page->keeps_place)
        target.place = tour->marks[index - 1].place;
    if (page->has_goto)
        player_aim(tour->player, target);
}

void tour_turn(struct tour *tour, int page)
{
    const struct page *pages = tour->lesson->pages;
    int first = tour->page = page;
    while ((pages[first].continues || pages[first].keeps_place) && !tour->marks[first - 1].known)
        first--;
    run_free(tour->anchor);
    tour->anchor = NULL;
    tour->has_quiz = false;
    set_out(tour, first);
}

/* The player is at the page's start. An engine's question may lie some steps further on. */
static void reach_start(struct tour *tour, const struct page *page, struct mark *mark)
{
    struct player *player = tour->player;
    bool engine_asks = page->ask && page->ask->id;
    bool asked = engine_asks && quiz_from_engine(&tour->quiz, page->ask->id, player->now);
    tour->phase = TOUR_MEASURING;
    if (mark->known)
        return;
    mark->goto_missed = player->missed;
    mark->ask_missed = engine_asks && !asked;
    mark->start = asked ? tour->quiz.asked_at : player->now->tally.steps;
    player_stop(player);
    if (asked)
        player_aim(player, (struct target){.kind = TO_STEP, .step = tour->quiz.revealed_at});
    else if (page->has_play)
        player_aim(player, page->play_target);
}

static void reach_end(struct tour *tour, const struct page *page, struct mark *mark)
{
    struct player *player = tour->player;
    if (!mark->known) {
        mark->known = true;
        mark->play_missed =
            player->missed || (page->has_play && player->now->tally.steps <= mark->start);
        mark->end = MAX(mark->start, player->now->tally.steps);
        mark->place = place_of(player->now);
    }
    if (tour->locating < tour->page) {
        set_out(tour, tour->locating + 1);
        return;
    }
    player_seek(player, mark->start);
    tour->anchor = run_clone(player->now);
    tour->has_quiz = page->ask && !mark->ask_missed;
    tour->phase = TOUR_ARRIVED;
}

bool tour_pursue(struct tour *tour, double seconds)
{
    double deadline = clock_seconds() + seconds;
    while (player_pursue(tour->player, deadline - clock_seconds())) {
        const struct page *page = &tour->lesson->pages[tour->locating];
        if (tour->phase == TOUR_GOING)
            reach_start(tour, page, &tour->marks[tour->locating]);
        else if (tour->phase == TOUR_MEASURING)
            reach_end(tour, page, &tour->marks[tour->locating]);
        else
            return true;
    }
    return false;
}

void tour_stop(struct tour *tour)
{
    player_stop(tour->player);
    if (tour->phase != TOUR_ARRIVED)
        tour->phase = TOUR_LOST;
}

void tour_follow(struct tour *tour, const struct run *run)
{
    struct place *place = place_of(run);
    tour_stop(tour);
    place_free(tour->place);
    tour->place = place;
    player_aim(tour->player, (struct target){.kind = TO_PLACE, .place = place});
}

struct player *tour_retune(struct tour *tour, const struct setup *setup, void *const *instance,
                           const struct run *from)
{
    struct player *old = tour->player;
    bool same_tree = instance == tour->instance && setup->method->algorithm->engine == from->engine;
    /* A second toggle before the first has arrived still means the first one's place. */
    bool on_the_way = from == old->now && tour->place && old->hunt.target.place == tour->place;
    tour_stop(tour);
    tour->player = NULL;
    use_run(tour, setup, instance);
    if (on_the_way && same_tree)
        player_aim(tour->player, (struct target){.kind = TO_PLACE, .place = tour->place});
    else if (same_tree || from->event.kind == EVENT_DONE)
        tour_follow(tour, from);
    return old;
}

bool tour_strayed(const struct tour *tour)
{
    const struct page *page = tour_page(tour);
    const struct mark *mark = &tour->marks[tour->page];
    uint64_t step = tour->player->now->tally.steps;
    if (tour->phase != TOUR_ARRIVED)
        return tour->phase == TOUR_LOST;
    return tour->instance != page_instance(page) || !setup_equal(&tour->setup, &page->setup) ||
           step < mark->start || step > mark->end;
}

static void blank_the_rest(struct facts *facts, const char *template)
{
    for (char name[FORMAT_SIZE]; facts_next_name(&template, name);)
        if (!facts_get(facts, name))
            facts_set(facts, name, "…");
}

static void add_totals(struct tour *tour, struct facts *facts, const char *template)
{
    totals_add(&tour->totals, facts, template, tour->lesson, tour_page(tour));
}

static bool refresh_quiz(struct tour *tour, struct facts *facts)
{
    const struct ask *ask = tour_page(tour)->ask;
    if (ask->id)
        return tour->quiz_language == words_language() ||
               quiz_from_engine(&tour->quiz, ask->id, tour->anchor);
    add_totals(tour, facts, ask->answer);
    add_totals(tour, facts, prose_text(&ask->question));
    add_totals(tour, facts, prose_text(&ask->because));
    for (int i = 0; i < ask->choice_count; i++)
        add_totals(tour, facts, prose_text(&ask->choices[i]));
    return quiz_from_author(&tour->quiz, ask, facts, tour->anchor->tally.steps) ||
           tour->totals.waiting;
}

bool tour_say(struct tour *tour, struct buf *out)
{
    const struct page *page = tour_page(tour);
    const char *template = prose_text(&page->say);
    struct arena arena = {0};
    struct facts facts = {0};
    if (tour->anchor || tour->phase != TOUR_LOST) {
        struct scene scene = run_scene(tour->anchor ? tour->anchor : tour->player->now, &arena);
        explain(&scene, &facts);
    }
    tour->totals.waiting = false;
    tour->totals.given_up[0] = '\0';
    add_totals(tour, &facts, template);
    if (!tour->anchor)
        blank_the_rest(&facts, template);
    bool ok = facts_fill(&facts, template, true, out);
    while (out->length && out->data[out->length - 1] == '\n')
        buf_cut(out, out->length - 1);
    if (tour->anchor && tour->has_quiz)
        ok &= refresh_quiz(tour, &facts);
    tour->quiz_language = words_language();
    facts_free(&facts);
    arena_free(&arena);
    return ok;
}
