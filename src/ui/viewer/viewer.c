/* viewer.c: opens the viewer, turns its pages, and forgets what each change makes meaningless. */
#include "lesson/course/course.h"
#include "lesson/programs/stand_in.h"
#include "lesson/reached.h"
#include "ui/viewer/actions.h"

#include <stdlib.h>

struct lesson_run *viewer_lesson_run(const struct viewer *viewer)
{
    return viewer->lesson_run;
}

bool viewer_is_lesson(const struct viewer *viewer)
{
    return viewer->lesson_run->lesson->file;
}

bool viewer_gave_up(const struct viewer *viewer)
{
    return viewer->screen.app->gave_up || *viewer->lesson_run->totals.given_up;
}

void viewer_forget_shown_run(struct viewer *viewer)
{
    pane_set_forget(&viewer->panes, false);
    viewer->output->requests.cut_count = viewer->output->requests.click_count = 0;
}

void viewer_forget_main_run(struct viewer *viewer)
{
    viewer_leave_ghost(viewer);
    viewer_drop_preview(viewer);
    lab_stop(&viewer->runs);
    player_free(viewer->runs.before);
    viewer->runs.before = NULL;
    viewer->runs.relocating = false;
    pane_set_forget(&viewer->panes, true);
    viewer->output->requests.run_count = 0;
    background_prune(viewer->lesson_run->background);
}

static void forget_page(struct viewer *viewer)
{
    viewer_forget_main_run(viewer);
    viewer_pair(viewer, NULL);
    pane_set_focus(&viewer->panes, NO_FOCUS);
    viewer->lesson.text.part = viewer->lesson.navigation.toggles = 0;
    viewer->lesson.navigation.returning = false;
    viewer->lesson.reading = (struct reading){0};
    rerun_forget(&viewer->lesson.reload.rerun);
}

static void forget_lesson(struct viewer *viewer)
{
    forget_page(viewer);
    navigation_release(viewer);
    question_release(&viewer->lesson.question);
    viewer->lesson.record = (struct viewer_record){0};
    lesson_run_free(viewer->lesson_run);
}

/* Returns how many panes the page names, or 0 if it names one that does not exist. */
static int named_panes(const struct page *page, const struct pane *found[static MAX_PANES],
                       struct error *err)
{
    int count = 0;
    if (!page->panes->count || page->panes->count > MAX_PANES)
        return FAIL(err, page->panes->pos, "lesson.panes", "most", NUM(MAX_PANES));
    for (const struct yaml *id = page->panes->first; id; id = id->next)
        if (!(found[count++] = pane_find(id->text, &page->setup, id->pos, err)))
            return 0;
    return count;
}

/* Takes back the offer of spare room from the panes that would run ahead of the lesson. */
static void hold_back_panes(struct pane_set *set, const struct lesson *lesson, int page)
{
    if (!code_reached(lesson, page) && pane_set_find(set, &pane_code) >= set->listed)
        pane_set_remove(set, &pane_code);
    if (!rules_reached(lesson, page) && pane_set_find(set, &pane_prunings) >= set->listed)
        pane_set_remove(set, &pane_prunings);
}

void viewer_turn(struct viewer *viewer, int index)
{
    const struct page *page = &viewer->lesson_run->lesson->pages[index];
    forget_page(viewer);
    const struct pane *named[MAX_PANES];
    if (page->panes)
        pane_set_use(&viewer->panes, &page->setup, named,
                     named_panes(page, named, &(struct error){0}));
    else
        pane_set_use_usual(&viewer->panes, &page->setup);
    hold_back_panes(&viewer->panes, viewer->lesson_run->lesson, index);
    viewer->panes.wants_silhouette = page->toggle_count;
    question_start(&viewer->lesson.question, page);
    lesson_run_turn(viewer->lesson_run, index);
    record_visit(viewer);
    lesson_run_seek(viewer->lesson_run, KEY_SECONDS);
    runs_open_page(viewer);
}

bool viewer_accepts(const struct lesson *lesson, struct error *err)
{
    for (int i = 0; i < lesson->page_count; i++)
        if (lesson->pages[i].panes &&
            !named_panes(&lesson->pages[i], (const struct pane *[MAX_PANES]){0}, err))
            return false;
    return true;
}

void viewer_replace_lesson(struct viewer *viewer, struct lesson *lesson, int page)
{
    forget_lesson(viewer);
    viewer->lesson_run = lesson_run_new(lesson);
    viewer_turn(viewer, MIN(page, lesson->page_count - 1));
}

void viewer_open_at_step(struct viewer *viewer, uint64_t step, double seconds)
{
    if (viewer->lesson_run->lesson->is_stand_in) {
        viewer->lesson.reload.has_step = true;
        viewer->lesson.reload.step = step;
        viewer->lesson.reload.step_seconds = seconds;
        return;
    }
    lesson_run_seek(viewer->lesson_run, seconds);
    viewer_go_step(viewer, step);
}

static struct work_status work(struct screen *screen, double now)
{
    if (record_ask_student((struct viewer *)screen))
        return (struct work_status){.changed = true, .urgent = true};
    struct work_status status = reload_work((struct viewer *)screen);
    return work_status_join(status, viewer_work(screen, now));
}

static void key(struct screen *screen, int typed)
{
    if (!record_ask_student((struct viewer *)screen))
        viewer_key(screen, typed);
}

static bool is_typing(const struct screen *screen)
{
    const struct viewer *viewer = (const struct viewer *)screen;
    return question_open(viewer) && viewer->lesson.question.typed.length;
}

static void release(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    forget_lesson(viewer);
    reload_release(&viewer->lesson.reload);
    pane_set_free(&viewer->panes);
    buf_free(&viewer->lesson.custom_input.kept);
    buf_free(&viewer->lesson.text.shown);
    buf_free(&viewer->notice);
    free(viewer->output->requests.runs);
    free(viewer->output->requests.cuts);
    free(viewer->output->requests.clicks);
    free(viewer->output);
}

static const struct screen_kind kind = {.arrange = viewer_arrange,
                                        .draw = viewer_draw,
                                        .key = key,
                                        .work = work,
                                        .release = release,
                                        .paste = viewer_paste,
                                        .take_file = viewer_take_file,
                                        .poll_files = reload_poll_files,
                                        .is_typing = is_typing};

struct viewer *screen_as_viewer(struct screen *screen)
{
    return screen && screen->kind == &kind ? (struct viewer *)screen : NULL;
}

struct viewer *viewer_open(struct app *app, struct lesson *lesson, int page, struct error *err)
{
    if (!viewer_accepts(lesson, err)) {
        lesson_free(lesson);
        return NULL;
    }
    struct viewer *viewer = app_push(app, &kind, sizeof *viewer);
    viewer->lesson_run = lesson_run_new(lesson);
    viewer->output = xcalloc(1, sizeof *viewer->output);
    pane_set_init(&viewer->panes);
    reload_start(viewer);
    viewer_turn(viewer, page);
    if (!viewer_is_lesson(viewer))
        buf_add(&viewer->notice, lesson->pages[page].board->input.remark.text);
    return viewer;
}

struct viewer *viewer_open_begun(struct app *app, struct lesson *begun, int page, struct error *err)
{
    if (!begun->programs) {
        struct lesson *lesson = lesson_complete(begun, err);
        return lesson ? viewer_open(app, lesson, MIN(page, lesson->page_count - 1), err) : NULL;
    }
    struct lesson *stand_in = stand_in_new(begun, "programs.slides.compiling", err);
    struct viewer *viewer = stand_in ? viewer_open(app, stand_in, 0, err) : NULL;
    if (viewer)
        reload_await(viewer, begun, page);
    else
        lesson_free(begun);
    return viewer;
}

struct viewer *viewer_open_named(struct app *app, const char *name, int page, struct error *err)
{
    struct lesson *begun = lesson_begin_named(name, &app->overrides, err);
    return begun ? viewer_open_begun(app, begun, page, err) : NULL;
}

bool viewer_reveal(struct viewer *viewer)
{
    bool open = question_open(viewer);
    if (open) {
        question_close(viewer);
        viewer_go_step(viewer, viewer->lesson_run->quiz.revealed_at);
    }
    return open;
}

void viewer_choose(struct viewer *viewer, int option)
{
    viewer->lesson.question.state = ASKING;
    viewer->lesson.question.choice = option;
    question_key(viewer, PRESS_ENTER);
}

void viewer_pose(struct viewer *viewer, uint64_t step, bool asking)
{
    player_jump(viewer_player(viewer), step);
    viewer->lesson.text.part = INT_MAX;
    viewer->lesson.question.state = !viewer->lesson_run->has_quiz ? NOT_ASKING
                                    : asking                      ? ASKING
                                                                  : REVEALED;
}
