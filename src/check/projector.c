#include "check/projector.h"

#include "ui/viewer/page_navigation.h"

static const struct size TIGHT = {LEAST_WIDTH, LEAST_HEIGHT}, ROOMY = {100, 36};

/* How a pane marks the present step. Most give it a ground; a few only have an ink for it. */
enum marking { UNMARKED, BY_INK, BY_GROUND };

static enum marking marking_in(const struct canvas *canvas, struct rect frame)
{
    enum marking marking = UNMARKED;
    for (int y = frame.y + 1; y < frame.y + frame.height - 1; y++)
        for (int x = frame.x + 1; x < frame.x + frame.width - 1; x++) {
            struct cell cell = canvas->cells[y * canvas->width + x];
            if (style_marks_step(cell.style))
                return BY_GROUND;
            if (cell.c != ' ' && cell.style & BOLD &&
                ((cell.style & INK_MASK) == INK_NOW || (cell.style & INK_MASK) == INK_CUT))
                marking = BY_INK;
        }
    return marking;
}

static enum marking marking_with_room(struct viewer *viewer, const struct pane *pane)
{
    struct canvas canvas = {0};
    struct view view;
    view_open(&view, viewer, viewer_player(viewer), viewer_player(viewer)->now);
    view.asking = viewer->asking.state == ASKING;
    view.screen = ROOMY;
    draw_pane(&view, pane, canvas_reset(&canvas, ROOMY.width, ROOMY.height), false);
    enum marking marking = marking_in(&canvas, (struct rect){0, 0, ROOMY.width, ROOMY.height});
    view_close(&view);
    canvas_free(&canvas);
    return marking;
}

/* The last part is the one with the question, which leaves the panes the least room. */
static bool check_step(struct viewer *viewer, uint64_t step, enum language language,
                       struct error *err)
{
    enum language own = language_current();
    const struct pane *short_of_room = NULL;
    language_set(language);
    player_jump(viewer_player(viewer), step);
    viewer->page_text.part = INT_MAX;
    const struct canvas *canvas = app_draw(viewer->screen.app, TIGHT);
    for (int i = 0; i < viewer->panes_shown && !viewer->lab.second && !viewer->zoomed; i++) {
        enum marking marking = marking_in(canvas, viewer->frames[i]);
        if (marking != BY_GROUND && marking < marking_with_room(viewer, viewer->panes[i]))
            short_of_room = viewer->panes[i];
    }
    language_set(own);
    return !(viewer->why_clipped || short_of_room) ||
           FAIL(err, lesson_run_page(viewer->lesson_run)->pos,
                short_of_room ? "classroom.out-of-view" : "classroom.why-clipped", "step",
                NUM(step), "language", language_ids[language], "pane",
                short_of_room ? short_of_room->id : "");
}

bool check_projected(struct viewer *viewer, enum language language, struct error *err)
{
    struct app *app = viewer->screen.app;
    const struct theme *desk = app->theme;
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    bool asks = viewer->lesson_run->has_quiz,
         stepped = !asks && mark->end - mark->start <= LONGEST_STRETCH;
    app->theme = theme_find("projector", err);
    viewer->asking.state = asks ? ASKING : NOT_ASKING;
    bool ok = check_step(viewer, mark->start, language, err);
    viewer->asking.state = asks ? REVEALED : NOT_ASKING;
    for (uint64_t step = stepped ? mark->start + 1 : mark->end;
         ok && step <= mark->end && (asks || step > mark->start); step++)
        ok = check_step(viewer, step, language, err);
    app->theme = desk;
    return ok;
}
