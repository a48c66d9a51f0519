#include "ui/viewer/page_navigation.h"

#include "ui/viewer/actions.h"
#include "ui/viewer/course_navigation.h"

#include <stdlib.h>

/* What PageDown does next. On each page these come in this order. */
enum advance {
    ADVANCE_SCROLL,
    ADVANCE_READ,
    ADVANCE_ASK,
    ADVANCE_RETURN,
    ADVANCE_REVEAL,
    ADVANCE_STRETCH,
    ADVANCE_TOGGLE,
    ADVANCE_PAGE,
    ADVANCE_LESSON
};

/* The switches that the page's toggle number `index` flips. */
static unsigned rules_of_toggle(const struct viewer *viewer, int index)
{
    const struct page *page = lesson_run_page(viewer->lesson_run);
    return page->toggles[index] == ALL_RULES ? viewer_all_rules(viewer, &page->setup)
                                             : RULE(page->toggles[index]);
}

/* False once all the page's toggles are made, or if the reader has changed the setup. */
static bool has_next_toggle(const struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct page *page = lesson_run_page(lesson_run);
    int made = viewer->lesson.navigation.toggles;
    struct setup expected = page->setup;
    if (made >= page->toggle_count || viewer->runs.ghost || !lesson_run->anchor)
        return false;
    expected.on ^= made ? rules_of_toggle(viewer, made - 1) : 0;
    return setup_equal(&expected, &lesson_run->setup);
}

/* Each toggle starts from the page's own switches, so the one before it is undone first. */
static void make_toggle(struct viewer *viewer)
{
    unsigned made = viewer->lesson_run->setup.on ^ lesson_run_page(viewer->lesson_run)->setup.on;
    if (made)
        viewer_toggle(viewer, made);
    viewer_toggle(viewer, rules_of_toggle(viewer, viewer->lesson.navigation.toggles++));
}

bool viewer_make_toggle(struct viewer *viewer, double seconds)
{
    make_toggle(viewer);
    if (viewer->runs.relocating)
        viewer_relocate(viewer, seconds);
    if (!viewer->runs.relocating)
        return true;
    viewer_drop_preview(viewer);
    viewer_stop_seeking(viewer);
    return false;
}

static bool stretch_left(const struct viewer *viewer, int by)
{
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    return viewer_within_stretch(viewer) &&
           viewer_player(viewer)->now->tally.steps != (by > 0 ? mark->end : mark->start);
}

static void move_in_stretch(struct viewer *viewer, int by)
{
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    if (mark->end - mark->start <= LONGEST_STRETCH)
        act_step(viewer, by);
    else if (by < 0 || viewer->playback.playing)
        viewer_go_step(viewer, by < 0 ? mark->start : mark->end);
    else
        viewer_play(viewer, mark->end);
}

static enum advance next_advance(const struct viewer *viewer)
{
    const struct page_text *page_text = &viewer->lesson.text;
    if (slide_goes_on(viewer))
        return ADVANCE_SCROLL;
    if (page_text->part + 1 < page_text->part_count)
        return page_text->part + 1 == page_text->question_part ? ADVANCE_ASK : ADVANCE_READ;
    if (question_open(viewer))
        return question_looks_back(viewer) ? ADVANCE_RETURN : ADVANCE_REVEAL;
    if (stretch_left(viewer, 1))
        return ADVANCE_STRETCH;
    if (has_next_toggle(viewer))
        return ADVANCE_TOGGLE;
    return viewer->lesson_run->page + 1 < viewer->lesson_run->lesson->page_count ? ADVANCE_PAGE
                                                                                 : ADVANCE_LESSON;
}

const char *navigation_hint(const struct viewer *viewer, char out[static FORMAT_SIZE])
{
    static const char *const ids[] = {
        [ADVANCE_SCROLL] = "read-on",    [ADVANCE_RETURN] = "pose",
        [ADVANCE_READ] = "read-on",      [ADVANCE_ASK] = "pose",
        [ADVANCE_REVEAL] = "stretch",    [ADVANCE_STRETCH] = "stretch",
        [ADVANCE_TOGGLE] = "toggle",     [ADVANCE_PAGE] = "next-page",
        [ADVANCE_LESSON] = "next-lesson"};
    if (viewer->lesson_run->lesson->is_practice && next_advance(viewer) >= ADVANCE_PAGE)
        return message(next_advance(viewer) == ADVANCE_PAGE ? "games.hints.next"
                                                            : "games.hints.last");
    int rule = has_next_toggle(viewer)
                   ? lesson_run_page(viewer->lesson_run)->toggles[viewer->lesson.navigation.toggles]
                   : ALL_RULES;
    struct switch_list switches = viewer_switches(viewer);
    return format_into(out, "%s",
                       SAID(FORMAT("ui.hints.%s", ids[next_advance(viewer)]), "key",
                            NUM(switch_number(&switches, rule))));
}

static void go_forward(struct viewer *viewer)
{
    struct page_navigation *navigation = &viewer->lesson.navigation;
    enum advance advance = next_advance(viewer);
    RESERVE(navigation->undo, navigation->undo_room, navigation->undo_count + 1);
    navigation->undo[navigation->undo_count++] = saved_position_of(viewer);
    if (advance == ADVANCE_READ || advance == ADVANCE_ASK)
        viewer->lesson.text.part++;
    else if (advance == ADVANCE_SCROLL)
        slide_scroll(viewer, 1);
    else if (advance == ADVANCE_RETURN)
        viewer_go_step(viewer, viewer->lesson_run->quiz.asked_at);
    else if (advance == ADVANCE_REVEAL)
        viewer_reveal(viewer);
    else if (advance == ADVANCE_STRETCH)
        move_in_stretch(viewer, 1);
    else if (advance == ADVANCE_TOGGLE)
        make_toggle(viewer);
    else if (advance == ADVANCE_PAGE)
        viewer_turn(viewer, viewer->lesson_run->page + 1);
    else if (!course_move_on(viewer, 1))
        navigation->undo_count--;
}

/* PageDown would play a long stretch against the clock, which an export cannot wait for. */
bool viewer_advance(struct viewer *viewer)
{
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    const struct run *now = viewer_player(viewer)->now;
    uint64_t step = now->tally.steps, stride = (mark->end - mark->start - 1) / LONGEST_STRETCH + 1;
    buf_cut(&viewer->notice, 0);
    if (viewer_is_lesson(viewer) ? next_advance(viewer) == ADVANCE_LESSON
                                 : now->status != RUN_GOING)
        return false;
    (viewer_is_lesson(viewer) ? act_page : act_step)(viewer, 1);
    if (viewer->playback.playing)
        viewer_go_step(viewer, MIN(step + stride, mark->end));
    return true;
}

/* PageUp undoes the last PageDown. If there is none to undo, it goes back through the lesson. */
static void go_back(struct viewer *viewer)
{
    struct lesson_run *lesson_run = viewer->lesson_run;
    if (viewer->lesson.navigation.undo_count)
        saved_position_return(
            viewer, viewer->lesson.navigation.undo[--viewer->lesson.navigation.undo_count]);
    else if (viewer->lesson.navigation.toggles ||
             (lesson_run->has_quiz && viewer->lesson.question.state != ASKING))
        viewer_turn(viewer, lesson_run->page);
    else if (stretch_left(viewer, -1))
        move_in_stretch(viewer, -1);
    else if (viewer->lesson.text.part)
        viewer->lesson.text.part--;
    else if (viewer->lesson.reading.slide.first)
        slide_scroll(viewer, -1);
    else if (lesson_run->page)
        viewer_turn(viewer, lesson_run->page - 1);
    else
        course_move_on(viewer, -1);
}

static void restore(struct viewer *viewer)
{
    struct page_navigation *navigation = &viewer->lesson.navigation;
    while (navigation->undo_count &&
           navigation->undo[navigation->undo_count - 1].page == viewer->lesson_run->page &&
           navigation->undo[navigation->undo_count - 1].lesson == viewer->lesson_run->lesson->name)
        navigation->undo_count--;
    viewer_turn(viewer, viewer->lesson_run->page);
}

void act_page(struct viewer *viewer, int by)
{
    if (!custom_input_leave(viewer))
        (by > 0 ? go_forward : by < 0 ? go_back : restore)(viewer);
}

/* A user who has opened a ghost or focused a pane has a keyboard, so the arrows work as usual. */
bool navigation_takes_arrows(const struct viewer *viewer)
{
    return viewer->screen.app->arrows == ARROWS_PAGE && viewer_is_lesson(viewer) &&
           viewer->panes.focus == NO_FOCUS && !viewer->runs.ghost;
}

void act_arrows(struct viewer *viewer, int unused)
{
    struct app *app = viewer->screen.app;
    app->arrows = app->arrows == ARROWS_PAGE ? ARROWS_STEP : ARROWS_PAGE;
    NOTIFY(viewer,
           app->arrows == ARROWS_PAGE ? "classroom.arrows.now-page" : "classroom.arrows.now-step");
}

void navigation_release(struct viewer *viewer)
{
    bookmarks_release(viewer);
    free(viewer->lesson.navigation.undo);
    viewer->lesson.navigation = (struct page_navigation){0};
}
