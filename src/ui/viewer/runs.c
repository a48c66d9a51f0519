#include "ui/viewer/private.h"

struct player *viewer_player(const struct viewer *viewer)
{
    const struct runs *runs = &viewer->runs;
    return runs->ghost ? runs->ghost : runs->preview ? runs->preview : viewer->lesson_run->player;
}

static unsigned rules_to_list(const struct setup *setup, unsigned show)
{
    unsigned rules = setup_prunings(setup) & (show & SHOW_EXTRAS ? ~0U : ~setup_extras(setup));
    return rules | setup->on | (show & SHOW_MISTAKES ? setup_family(setup, MISTAKE) : 0);
}

void runs_open_page(struct viewer *viewer)
{
    struct runs *runs = &viewer->runs;
    const struct page *page = lesson_run_page(viewer->lesson_run);
    runs->listed_rules = rules_to_list(&page->setup, page->show);
    for (int i = 0; i < page->toggle_count; i++)
        runs->listed_rules |= page->toggles[i] == ALL_RULES ? 0 : RULE(page->toggles[i]);
    if (page->has_rival && page->rival.method == page->setup.method)
        runs->listed_rules |= page->rival.on;
    runs->ghost_labels = page->show & SHOW_GHOSTS   ? GHOSTS_SHOWN
                         : viewer_is_lesson(viewer) ? GHOSTS_HIDDEN
                                                    : GHOSTS_IF_ROOM;
    if (page->has_rival)
        runs->second = player_new(run_start(&page->rival, *page_instance(page), true), NO_FLOOR);
    else if (page->keeps_path && !page->continues)
        runs->before = player_new(run_start(&page[-1].setup, *page_instance(page), true), NO_FLOOR);
}

struct switch_list viewer_switches(const struct viewer *viewer)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    unsigned mistakes = setup_family(setup, MISTAKE), extras = setup_extras(setup) & ~mistakes;
    /* The switches that can be hidden come last, so that showing them renumbers nothing. */
    unsigned groups[] = {~(mistakes | extras), extras, mistakes};
    struct switch_list list = {0};
    for (int g = 0; g < COUNT(groups); g++)
        for (int rule = 1; rule < setup->problem->rule_end; rule++)
            if (viewer->runs.listed_rules & groups[g] & RULE(rule))
                list.rules[list.count++] = rule;
    return list;
}

unsigned viewer_all_rules(const struct viewer *viewer, const struct setup *setup)
{
    unsigned listed = viewer->runs.listed_rules & setup_prunings(setup);
    return setup->on & listed ? setup->on & listed : listed;
}

void viewer_drop_preview(struct viewer *viewer)
{
    if (!viewer->runs.preview)
        return;
    viewer_forget_shown_run(viewer);
    player_free(viewer->runs.preview);
    viewer->runs.preview = NULL;
}

bool viewer_is_seeking(const struct viewer *viewer)
{
    return player_seeking(viewer_player(viewer)) || viewer->runs.relocating ||
           lab_seeking(&viewer->runs);
}

/* While a preview is on show, the main run keeps seeking the preview's node. */
void viewer_stop_seeking(struct viewer *viewer)
{
    lab_stop(&viewer->runs);
    if (!viewer->runs.preview) {
        viewer->runs.relocating = false;
        lesson_run_stop(viewer->lesson_run);
    }
    player_stop(viewer_player(viewer));
    viewer->playback.playing = false;
}

void viewer_go(struct viewer *viewer, struct target target)
{
    if (target.kind == TO_END || (target.kind == TO_STEP && !target.step))
        viewer_drop_preview(viewer);
    struct player *player = viewer_player(viewer);
    pane_set_drop_cursor(&viewer->panes);
    viewer_stop_seeking(viewer);
    if (!question_allows(viewer, &target))
        question_close(viewer);
    player_add_target(player, target);
    if (player_seek(player, KEY_SECONDS) && player->missed && target.kind == TO_EVENT)
        NOTIFY(viewer, "ui.no-such-step");
}

void viewer_go_step(struct viewer *viewer, uint64_t step)
{
    viewer_go(viewer, (struct target){.kind = TO_STEP, .step = step});
}

bool viewer_reach(struct viewer *viewer, struct target target, double seconds)
{
    viewer_go(viewer, target);
    struct player *player = viewer_player(viewer);
    bool reached = player_seek(player, seconds) && !player->missed;
    viewer_stop_seeking(viewer);
    return reached;
}

void viewer_relocate(struct viewer *viewer, double seconds)
{
    struct lesson_run *lesson_run = viewer->lesson_run;
    struct runs *runs = &viewer->runs;
    if (runs->preview && runs->preview->now->tally.steps != runs->previewed) {
        runs->previewed = runs->preview->now->tally.steps;
        lesson_run_follow(lesson_run, runs->preview->now);
    }
    if (!lesson_run_seek(lesson_run, seconds))
        return;
    viewer_drop_preview(viewer);
    runs->relocating = false;
    bool cut = lesson_run->player->now->event.kind == EVENT_CUT,
         whole = lesson_run->player->matched == lesson_run->path->length;
    if (lesson_run->player->gave_up)
        NOTIFY(viewer, "own.nearest");
    else if (lesson_run->path->length &&
             (!whole || (cut && lesson_run->path->event.kind != EVENT_CUT)))
        NOTIFY(viewer, cut ? "lab.now-cut" : "lab.now-absent");
}

static void open_preview(struct runs *runs, const struct lesson_run *lesson_run)
{
    struct run *origin = tree_path_shortcut(lesson_run->path, &lesson_run->setup,
                                            *lesson_run->instance, &runs->previewed);
    if (!origin)
        return;
    runs->preview = player_new(origin, NO_FLOOR);
    player_add_target(runs->preview, (struct target){.kind = TO_STEP, .step = runs->previewed});
    player_seek(runs->preview, INFINITY);
}

void viewer_retune(struct viewer *viewer, const struct setup *setup, void *const *instance)
{
    struct lesson_run *lesson_run = viewer->lesson_run;
    struct runs *runs = &viewer->runs;
    bool same_method = setup->method == lesson_run->setup.method,
         same_input = instance == lesson_run->instance;
    if (same_method && setup->on != lesson_run->setup.on)
        viewer->panes.wants_silhouette = true;
    viewer_leave_ghost(viewer);
    question_close(viewer);
    struct player *old = lesson_run_retune(lesson_run, setup, instance, viewer_player(viewer)->now);
    viewer_forget_main_run(viewer);
    if (!same_input)
        viewer_pair(viewer, NULL);
    if (same_input && !setup_equal(setup, old->now->setup))
        runs->before = old;
    else
        player_free(old);
    if (!same_method) {
        runs->listed_rules = rules_to_list(setup, lesson_run_page(lesson_run)->show);
        pane_set_use_usual(&viewer->panes, setup);
    }
    runs->listed_rules |= setup->on;
    runs->relocating = player_seeking(lesson_run->player);
    if (runs->relocating)
        viewer_relocate(viewer, KEY_SECONDS);
    if (runs->relocating)
        open_preview(runs, lesson_run);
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

const struct player *viewer_run_before(const struct viewer *viewer)
{
    const struct runs *runs = &viewer->runs;
    bool comparable = runs->before && runs->before->tree && !runs->ghost && !runs->second &&
                      runs->before->now->setup->method == viewer->lesson_run->setup.method;
    return comparable ? runs->before : NULL;
}

void viewer_enter_ghost(struct viewer *viewer, uint64_t step, int rule)
{
    if (viewer->lesson_run->setup.problem->source) {
        NOTIFY(viewer, "own.no-walk");
        return;
    }
    struct run *origin = ghost_origin(viewer_player(viewer)->timeline, step);
    viewer_leave_ghost(viewer);
    viewer->runs.ghost =
        player_new(origin, walks_a_tree(origin->setup) ? origin->depth + 1 : NO_FLOOR);
    viewer->runs.ghost_rule = rule;
    pane_set_focus(&viewer->panes, NO_FOCUS);
    viewer_go(viewer, (struct target){.kind = TO_AHEAD, .step = 1});
}

void viewer_leave_ghost(struct viewer *viewer)
{
    viewer_forget_shown_run(viewer);
    viewer->playback.playing = false;
    player_free(viewer->runs.ghost);
    viewer->runs.ghost = NULL;
}

void viewer_pair(struct viewer *viewer, const struct setup *other)
{
    struct runs *runs = &viewer->runs;
    divergence_stop(&runs->divergence);
    player_free(runs->second);
    runs->second = NULL;
    if (!other)
        return;
    pane_set_focus(&viewer->panes, NO_FOCUS);
    viewer_leave_ghost(viewer);
    runs->second = player_new(run_start(other, *viewer->lesson_run->instance, true), NO_FLOOR);
    runs->listed_rules |= other->method == viewer->lesson_run->setup.method ? other->on : 0;
}
