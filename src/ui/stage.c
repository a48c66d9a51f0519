#include "ui/stage.h"

#include "ui/question.h"
#include "ui/study.h"

#include <string.h>

#define KEY_SECONDS 0.006 /* of hunting before the frame; the rest goes on between keys */

struct player *stage_player(const struct stage *stage)
{
    return stage->ghost ? stage->ghost : stage->preview ? stage->preview : stage->tour->player;
}

bool stage_is_lesson(const struct stage *stage)
{
    return stage->tour->lesson->file;
}

void stage_use_usual_panes(struct stage *stage)
{
    stage->pane_count = usual_panes(&stage->tour->setup, stage->panes);
}

static bool use_page_panes(struct stage *stage, const struct page *page, struct error *err)
{
    if (!page->panes) {
        stage->pane_count = usual_panes(&page->setup, stage->panes);
        return true;
    }
    if (!page->panes->count || page->panes->count > MAX_PANES)
        return FAIL(err, page->panes->spot, "lesson.panes", "most", NUM(MAX_PANES));
    stage->pane_count = 0;
    for (const struct yaml *id = page->panes->first; id; id = id->next)
        if (!(stage->panes[stage->pane_count++] = pane_find(id->text, &page->setup, id->spot, err)))
            return false;
    return true;
}

static void forget_cursor(struct stage *stage)
{
    run_free(stage->browsing.run);
    stage->browsing.run = NULL;
}

void stage_focus(struct stage *stage, int focus)
{
    forget_cursor(stage);
    if (stage->visiting) {
        stage->pane_count--;
        stage->visiting = false;
        focus = NO_FOCUS;
    }
    stage->focus = focus;
    stage->zoomed &= focus != NO_FOCUS;
    memset(stage->pane_notes, 0, sizeof stage->pane_notes);
}

void stage_visit(struct stage *stage, const struct pane *pane)
{
    stage_focus(stage, NO_FOCUS);
    stage_leave_ghost(stage);
    stage->focus = stage->pane_count;
    stage->panes[stage->pane_count++] = pane;
    stage->zoomed = stage->visiting = true;
}

void stage_drop_preview(struct stage *stage)
{
    if (!stage->preview)
        return;
    forget_cursor(stage);
    stage->browsing.fold_count = 0;
    player_free(stage->preview);
    stage->preview = NULL;
}

/* Steps are about to mean something else. */
static void leave_run(struct stage *stage)
{
    forget_cursor(stage);
    stage->browsing.fold_count = 0;
    stage->playing = false;
    player_free(stage->ghost);
    stage->ghost = NULL;
}

static void leave_lesson(struct stage *stage)
{
    leave_run(stage);
    stage_drop_preview(stage);
    lab_clear(&stage->lab);
    remote_release(stage);
    stage->remote = (struct remote){0};
    tour_free(stage->tour);
}

static void release(struct screen *screen)
{
    struct stage *stage = (struct stage *)screen;
    leave_lesson(stage);
    buf_free(&stage->own.kept);
    buf_free(&stage->asking.typed);
    buf_free(&stage->notice);
}

static unsigned rules_to_show(const struct setup *setup, unsigned show)
{
    unsigned rules = setup_prunings(setup) & (show & SHOW_EXTRAS ? ~0U : ~setup_extras(setup));
    return rules | setup->on | (show & SHOW_MISTAKES ? setup_family(setup, MISTAKE) : 0);
}

void stage_turn(struct stage *stage, int index)
{
    const struct page *page = &stage->tour->lesson->pages[index];
    leave_run(stage);
    stage_drop_preview(stage);
    lab_clear(&stage->lab);
    stage->relocating = false;
    stage_focus(stage, NO_FOCUS);
    use_page_panes(stage, page, &(struct error){0});
    stage->shown_rules = rules_to_show(&page->setup, page->show);
    stage->ghosts = page->show & SHOW_GHOSTS ? GHOSTS_SHOWN
                    : stage_is_lesson(stage) ? GHOSTS_HIDDEN
                                             : GHOSTS_IF_ROOM;
    stage->asking.state = page->ask ? ASKING : NOT_ASKING;
    stage->asking.choice = 0;
    stage->speech.part = stage->remote.toggles = 0;
    stage->remote.returning = false;
    buf_cut(&stage->asking.typed, 0);
    trials_prune(stage->tour->trials);
    tour_turn(stage->tour, index);
    study_visit(stage);
    tour_pursue(stage->tour, KEY_SECONDS);
    if (page->has_rival)
        stage->lab.twin = player_new(run_start(&page->rival, *page_instance(page), true), NO_FLOOR);
    else if (page->keeps_place && !page->continues)
        stage->lab.before =
            player_new(run_start(&page[-1].setup, *page_instance(page), true), NO_FLOOR);
    stage->shown_rules |=
        page->has_rival && page->rival.method == page->setup.method ? page->rival.on : 0;
}

static bool is_typing(const struct screen *screen)
{
    const struct stage *stage = (const struct stage *)screen;
    return question_open(stage) && stage->asking.typed.length;
}

static bool accept_lesson(struct lesson *lesson, struct error *err)
{
    for (int i = 0; i < lesson->page_count; i++)
        if (!use_page_panes(&(struct stage){0}, &lesson->pages[i], err)) {
            lesson_free(lesson);
            return false;
        }
    return true;
}

bool stage_replace_lesson(struct stage *stage, struct lesson *lesson, struct error *err)
{
    if (!accept_lesson(lesson, err))
        return false;
    int page = MIN(stage->tour->page, lesson->page_count - 1);
    leave_lesson(stage);
    memset(stage->asking.given_away, 0, sizeof stage->asking.given_away);
    stage->tour = tour_new(lesson);
    stage_turn(stage, page);
    return true;
}

struct stage *stage_open(struct app *app, struct lesson *lesson, int page, struct error *err)
{
    static const struct screen_kind kind = {.draw = stage_draw,
                                            .key = stage_key,
                                            .work = stage_work,
                                            .release = release,
                                            .paste = stage_paste,
                                            .look = reload_look,
                                            .is_typing = is_typing};
    if (!accept_lesson(lesson, err))
        return NULL;
    struct stage *stage = app_push(app, &kind, sizeof *stage);
    stage->tour = tour_new(lesson);
    reload_start(stage);
    stage_turn(stage, page);
    if (!stage_is_lesson(stage))
        buf_add(&stage->notice, lesson->pages[page].board->input.remark.text);
    return stage;
}

void stage_go(struct stage *stage, struct target target)
{
    if (target.kind == TO_END || (target.kind == TO_STEP && !target.step))
        stage_drop_preview(stage);
    struct player *player = stage_player(stage);
    forget_cursor(stage);
    lab_stop(&stage->lab);
    if (!stage->preview) {
        stage->relocating = false;
        tour_stop(stage->tour);
    }
    player_stop(player);
    question_close(stage);
    stage->playing = false;
    player_aim(player, target);
    if (player_pursue(player, KEY_SECONDS) && player->missed && target.kind == TO_EVENT)
        NOTIFY(stage, "ui.no-such-step");
}

void stage_go_step(struct stage *stage, uint64_t step)
{
    stage_go(stage, (struct target){.kind = TO_STEP, .step = step});
}

void stage_relocate(struct stage *stage, double seconds)
{
    struct tour *tour = stage->tour;
    if (stage->preview && stage->preview->now->tally.steps != stage->previewed) {
        stage->previewed = stage->preview->now->tally.steps;
        tour_follow(tour, stage->preview->now);
    }
    if (!tour_pursue(tour, seconds))
        return;
    stage_drop_preview(stage);
    stage->relocating = false;
    bool cut = tour->player->now->event.kind == EVENT_CUT,
         whole = tour->player->matched == tour->place->length;
    if (tour->place->length && (!whole || (cut && tour->place->event.kind != EVENT_CUT)))
        NOTIFY(stage, cut ? "lab.now-cut" : "lab.now-absent");
}

static void open_preview(struct stage *stage)
{
    const struct tour *tour = stage->tour;
    struct run *origin =
        place_shortcut(tour->place, &tour->setup, *tour->instance, &stage->previewed);
    if (!origin)
        return;
    stage->preview = player_new(origin, NO_FLOOR);
    player_aim(stage->preview, (struct target){.kind = TO_STEP, .step = stage->previewed});
    player_pursue(stage->preview, INFINITY);
}

void stage_retune(struct stage *stage, const struct setup *setup, void *const *instance)
{
    struct tour *tour = stage->tour;
    bool same_method = setup->method == tour->setup.method, same_input = instance == tour->instance;
    struct player *twin = same_input ? stage->lab.twin : NULL;
    leave_run(stage);
    question_close(stage);
    trials_prune(tour->trials);
    struct player *old = tour_retune(tour, setup, instance, stage_player(stage)->now);
    stage_drop_preview(stage);
    stage->lab.twin = twin ? NULL : stage->lab.twin;
    lab_clear(&stage->lab);
    stage->lab.twin = twin;
    if (same_input && !setup_equal(setup, old->now->setup))
        stage->lab.before = old;
    else
        player_free(old);
    if (!same_method) {
        stage->shown_rules = rules_to_show(setup, tour_page(tour)->show);
        stage_focus(stage, NO_FOCUS);
        stage_use_usual_panes(stage);
    }
    stage->shown_rules |= setup->on;
    stage->relocating = player_hunting(tour->player);
    if (stage->relocating)
        stage_relocate(stage, KEY_SECONDS);
    if (stage->relocating)
        open_preview(stage);
}

bool stage_marks_changes(const struct stage *stage)
{
    const struct player *before = stage->lab.before, *player = stage->tour->player;
    return before && before->tree && player->tree && !stage->ghost && !stage->lab.twin &&
           before->now->setup->method == stage->tour->setup.method;
}

void stage_toggle(struct stage *stage, unsigned rules)
{
    struct setup setup = stage->tour->setup;
    setup.on ^= rules;
    if (setup.problem->recording)
        NOTIFY(stage, "replay.fixed");
    else
        stage_retune(stage, &setup, stage->tour->instance);
}

void stage_enter_ghost(struct stage *stage, uint64_t step, int rule)
{
    struct run *origin = ghost_origin(stage_player(stage)->timeline, step);
    struct player *ghost =
        player_new(origin, walks_a_tree(origin->setup) ? origin->depth + 1 : NO_FLOOR);
    leave_run(stage);
    stage->ghost = ghost;
    stage->ghost_rule = rule;
    stage_focus(stage, NO_FOCUS);
    stage_go(stage, (struct target){.kind = TO_AHEAD, .step = 1});
}

void stage_leave_ghost(struct stage *stage)
{
    leave_run(stage);
}

int stage_rules(const struct stage *stage, int rules[static MAX_RULES])
{
    const struct setup *setup = &stage->tour->setup;
    unsigned mistakes = setup_family(setup, MISTAKE), extras = setup_extras(setup) & ~mistakes;
    /* Hidden ones come last, so that showing them renumbers nothing. */
    unsigned groups[] = {~(mistakes | extras), extras, mistakes};
    int count = 0;
    for (int g = 0; g < COUNT(groups); g++)
        for (int rule = 1; rule < setup->problem->rule_end; rule++)
            if (stage->shown_rules & groups[g] & RULE(rule))
                rules[count++] = rule;
    return count;
}

int stage_rule_number(const struct stage *stage, int rule)
{
    int rules[MAX_RULES];
    for (int i = stage_rules(stage, rules); i--;)
        if (rules[i] == rule)
            return i + 1;
    return 0;
}

style_t stage_rule_ink(const struct stage *stage, int rule)
{
    return ink_series(MAX(stage_rule_number(stage, rule) - 1, 0));
}
