#include "ui/viewer/viewer.h"

#include "ui/viewer/course_navigation.h"
#include "ui/viewer/question.h"

#include <string.h>

#define KEY_SECONDS 0.006 /* of hunting before the frame; the rest goes on between keys */

struct player *viewer_player(const struct viewer *viewer)
{
    return viewer->ghost     ? viewer->ghost
           : viewer->preview ? viewer->preview
                             : viewer->lesson_run->player;
}

bool viewer_is_lesson(const struct viewer *viewer)
{
    return viewer->lesson_run->lesson->file;
}

void viewer_use_usual_panes(struct viewer *viewer)
{
    viewer->pane_count = usual_panes(&viewer->lesson_run->setup, viewer->panes);
}

static bool use_page_panes(struct viewer *viewer, const struct page *page, struct error *err)
{
    if (!page->panes) {
        viewer->pane_count = usual_panes(&page->setup, viewer->panes);
        return true;
    }
    if (!page->panes->count || page->panes->count > MAX_PANES)
        return FAIL(err, page->panes->pos, "lesson.panes", "most", NUM(MAX_PANES));
    viewer->pane_count = 0;
    for (const struct yaml *id = page->panes->first; id; id = id->next)
        if (!(viewer->panes[viewer->pane_count++] =
                  pane_find(id->text, &page->setup, id->pos, err)))
            return false;
    return true;
}

static void forget_cursor(struct viewer *viewer)
{
    run_free(viewer->browsing.run);
    viewer->browsing.run = NULL;
}

void viewer_focus(struct viewer *viewer, int focus)
{
    forget_cursor(viewer);
    if (viewer->visiting) {
        viewer->pane_count--;
        viewer->visiting = false;
        focus = NO_FOCUS;
    }
    viewer->focus = focus;
    viewer->zoomed &= focus != NO_FOCUS;
    memset(viewer->pane_notes, 0, sizeof viewer->pane_notes);
}

void viewer_visit(struct viewer *viewer, const struct pane *pane)
{
    viewer_focus(viewer, NO_FOCUS);
    viewer_leave_ghost(viewer);
    viewer->focus = viewer->pane_count;
    viewer->panes[viewer->pane_count++] = pane;
    viewer->zoomed = viewer->visiting = true;
}

void viewer_drop_preview(struct viewer *viewer)
{
    if (!viewer->preview)
        return;
    forget_cursor(viewer);
    viewer->browsing.fold_count = 0;
    player_free(viewer->preview);
    viewer->preview = NULL;
}

/* Steps are about to mean something else. */
static void leave_run(struct viewer *viewer)
{
    forget_cursor(viewer);
    viewer->browsing.fold_count = 0;
    viewer->playing = false;
    player_free(viewer->ghost);
    viewer->ghost = NULL;
}

static void leave_lesson(struct viewer *viewer)
{
    leave_run(viewer);
    viewer_drop_preview(viewer);
    lab_clear(&viewer->lab);
    navigation_release(viewer);
    viewer->navigation = (struct page_navigation){0};
    lesson_run_free(viewer->lesson_run);
}

static void release(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    leave_lesson(viewer);
    buf_free(&viewer->custom_input.kept);
    buf_free(&viewer->asking.typed);
    buf_free(&viewer->notice);
}

static unsigned rules_to_show(const struct setup *setup, unsigned show)
{
    unsigned rules = setup_prunings(setup) & (show & SHOW_EXTRAS ? ~0U : ~setup_extras(setup));
    return rules | setup->on | (show & SHOW_MISTAKES ? setup_family(setup, MISTAKE) : 0);
}

void viewer_turn(struct viewer *viewer, int index)
{
    const struct page *page = &viewer->lesson_run->lesson->pages[index];
    leave_run(viewer);
    viewer_drop_preview(viewer);
    lab_clear(&viewer->lab);
    viewer->relocating = false;
    viewer_focus(viewer, NO_FOCUS);
    use_page_panes(viewer, page, &(struct error){0});
    viewer->shown_rules = rules_to_show(&page->setup, page->show);
    for (int i = 0; i < page->toggle_count; i++)
        viewer->shown_rules |= page->toggles[i] == ALL_RULES ? 0 : RULE(page->toggles[i]);
    viewer->ghosts = page->show & SHOW_GHOSTS   ? GHOSTS_SHOWN
                     : viewer_is_lesson(viewer) ? GHOSTS_HIDDEN
                                                : GHOSTS_IF_ROOM;
    viewer->asking.state = page->ask ? ASKING : NOT_ASKING;
    viewer->asking.choice = 0;
    viewer->page_text.part = viewer->navigation.toggles = 0;
    viewer->navigation.returning = false;
    buf_cut(&viewer->asking.typed, 0);
    background_prune(viewer->lesson_run->background);
    lesson_run_turn(viewer->lesson_run, index);
    course_visit(viewer);
    lesson_run_seek(viewer->lesson_run, KEY_SECONDS);
    if (page->has_rival)
        viewer->lab.second =
            player_new(run_start(&page->rival, *page_instance(page), true), NO_FLOOR);
    else if (page->keeps_path && !page->continues)
        viewer->lab.before =
            player_new(run_start(&page[-1].setup, *page_instance(page), true), NO_FLOOR);
    viewer->shown_rules |=
        page->has_rival && page->rival.method == page->setup.method ? page->rival.on : 0;
}

static bool is_typing(const struct screen *screen)
{
    const struct viewer *viewer = (const struct viewer *)screen;
    return question_open(viewer) && viewer->asking.typed.length;
}

static bool accept_lesson(struct lesson *lesson, struct error *err)
{
    for (int i = 0; i < lesson->page_count; i++)
        if (!use_page_panes(&(struct viewer){0}, &lesson->pages[i], err)) {
            lesson_free(lesson);
            return false;
        }
    return true;
}

bool viewer_replace_lesson(struct viewer *viewer, struct lesson *lesson, struct error *err)
{
    if (!accept_lesson(lesson, err))
        return false;
    int page = MIN(viewer->lesson_run->page, lesson->page_count - 1);
    leave_lesson(viewer);
    memset(viewer->asking.given_away, 0, sizeof viewer->asking.given_away);
    viewer->lesson_run = lesson_run_new(lesson);
    viewer_turn(viewer, page);
    return true;
}

struct viewer *viewer_open(struct app *app, struct lesson *lesson, int page, struct error *err)
{
    static const struct screen_kind kind = {.draw = viewer_draw,
                                            .key = viewer_key,
                                            .work = viewer_work,
                                            .release = release,
                                            .paste = viewer_paste,
                                            .poll_files = reload_poll_files,
                                            .is_typing = is_typing};
    if (!accept_lesson(lesson, err))
        return NULL;
    struct viewer *viewer = app_push(app, &kind, sizeof *viewer);
    viewer->lesson_run = lesson_run_new(lesson);
    reload_start(viewer);
    viewer_turn(viewer, page);
    if (!viewer_is_lesson(viewer))
        buf_add(&viewer->notice, lesson->pages[page].board->input.remark.text);
    return viewer;
}

void viewer_go(struct viewer *viewer, struct target target)
{
    if (target.kind == TO_END || (target.kind == TO_STEP && !target.step))
        viewer_drop_preview(viewer);
    struct player *player = viewer_player(viewer);
    forget_cursor(viewer);
    lab_stop(&viewer->lab);
    if (!viewer->preview) {
        viewer->relocating = false;
        lesson_run_stop(viewer->lesson_run);
    }
    player_stop(player);
    question_close(viewer);
    viewer->playing = false;
    player_add_target(player, target);
    if (player_seek(player, KEY_SECONDS) && player->missed && target.kind == TO_EVENT)
        NOTIFY(viewer, "ui.no-such-step");
}

void viewer_go_step(struct viewer *viewer, uint64_t step)
{
    viewer_go(viewer, (struct target){.kind = TO_STEP, .step = step});
}

void viewer_relocate(struct viewer *viewer, double seconds)
{
    struct lesson_run *lesson_run = viewer->lesson_run;
    if (viewer->preview && viewer->preview->now->tally.steps != viewer->previewed) {
        viewer->previewed = viewer->preview->now->tally.steps;
        lesson_run_follow(lesson_run, viewer->preview->now);
    }
    if (!lesson_run_seek(lesson_run, seconds))
        return;
    viewer_drop_preview(viewer);
    viewer->relocating = false;
    bool cut = lesson_run->player->now->event.kind == EVENT_CUT,
         whole = lesson_run->player->matched == lesson_run->path->length;
    if (lesson_run->path->length && (!whole || (cut && lesson_run->path->event.kind != EVENT_CUT)))
        NOTIFY(viewer, cut ? "lab.now-cut" : "lab.now-absent");
}

static void open_preview(struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    struct run *origin = tree_path_shortcut(lesson_run->path, &lesson_run->setup,
                                            *lesson_run->instance, &viewer->previewed);
    if (!origin)
        return;
    viewer->preview = player_new(origin, NO_FLOOR);
    player_add_target(viewer->preview, (struct target){.kind = TO_STEP, .step = viewer->previewed});
    player_seek(viewer->preview, INFINITY);
}

void viewer_retune(struct viewer *viewer, const struct setup *setup, void *const *instance)
{
    struct lesson_run *lesson_run = viewer->lesson_run;
    bool same_method = setup->method == lesson_run->setup.method,
         same_input = instance == lesson_run->instance;
    struct player *second = same_input ? viewer->lab.second : NULL;
    leave_run(viewer);
    question_close(viewer);
    background_prune(lesson_run->background);
    struct player *old = lesson_run_retune(lesson_run, setup, instance, viewer_player(viewer)->now);
    viewer_drop_preview(viewer);
    viewer->lab.second = second ? NULL : viewer->lab.second;
    lab_clear(&viewer->lab);
    viewer->lab.second = second;
    if (same_input && !setup_equal(setup, old->now->setup))
        viewer->lab.before = old;
    else
        player_free(old);
    if (!same_method) {
        viewer->shown_rules = rules_to_show(setup, lesson_run_page(lesson_run)->show);
        viewer_focus(viewer, NO_FOCUS);
        viewer_use_usual_panes(viewer);
    }
    viewer->shown_rules |= setup->on;
    viewer->relocating = player_seeking(lesson_run->player);
    if (viewer->relocating)
        viewer_relocate(viewer, KEY_SECONDS);
    if (viewer->relocating)
        open_preview(viewer);
}

bool viewer_marks_changes(const struct viewer *viewer)
{
    const struct player *before = viewer->lab.before, *player = viewer->lesson_run->player;
    return before && before->tree && player->tree && !viewer->ghost && !viewer->lab.second &&
           before->now->setup->method == viewer->lesson_run->setup.method;
}

unsigned viewer_all_rules(const struct viewer *viewer, const struct setup *setup)
{
    unsigned listed = viewer->shown_rules & setup_prunings(setup);
    return setup->on & listed ? setup->on & listed : listed;
}

void viewer_toggle(struct viewer *viewer, unsigned rules)
{
    struct setup setup = viewer->lesson_run->setup;
    setup.on ^= rules;
    if (setup.problem->recording)
        NOTIFY(viewer, "replay.fixed");
    else
        viewer_retune(viewer, &setup, viewer->lesson_run->instance);
}

void viewer_enter_ghost(struct viewer *viewer, uint64_t step, int rule)
{
    struct run *origin = ghost_origin(viewer_player(viewer)->timeline, step);
    struct player *ghost =
        player_new(origin, walks_a_tree(origin->setup) ? origin->depth + 1 : NO_FLOOR);
    leave_run(viewer);
    viewer->ghost = ghost;
    viewer->ghost_rule = rule;
    viewer_focus(viewer, NO_FOCUS);
    viewer_go(viewer, (struct target){.kind = TO_AHEAD, .step = 1});
}

void viewer_leave_ghost(struct viewer *viewer)
{
    leave_run(viewer);
}

int viewer_rules(const struct viewer *viewer, int rules[static MAX_RULES])
{
    const struct setup *setup = &viewer->lesson_run->setup;
    unsigned mistakes = setup_family(setup, MISTAKE), extras = setup_extras(setup) & ~mistakes;
    /* Hidden ones come last, so that showing them renumbers nothing. */
    unsigned groups[] = {~(mistakes | extras), extras, mistakes};
    int count = 0;
    for (int g = 0; g < COUNT(groups); g++)
        for (int rule = 1; rule < setup->problem->rule_end; rule++)
            if (viewer->shown_rules & groups[g] & RULE(rule))
                rules[count++] = rule;
    return count;
}

int viewer_rule_number(const struct viewer *viewer, int rule)
{
    int rules[MAX_RULES];
    for (int i = viewer_rules(viewer, rules); i--;)
        if (rules[i] == rule)
            return i + 1;
    return 0;
}

style_t viewer_rule_ink(const struct viewer *viewer, int rule)
{
    return ink_series(MAX(viewer_rule_number(viewer, rule) - 1, 0));
}
