#include "check/projector.h"

static const struct size TIGHT = {LEAST_WIDTH, LEAST_HEIGHT}, ROOMY = {100, 36};

/* How a pane highlights the present step. Most use a background colour, and a few bold text. */
enum marking { UNMARKED, BY_BOLD_TEXT, BY_BACKGROUND };

static enum marking marking_in(const struct canvas *canvas, struct rect frame)
{
    enum marking marking = UNMARKED;
    for (int y = frame.y + 1; y < frame.y + frame.height - 1; y++)
        for (int x = frame.x + 1; x < frame.x + frame.width - 1; x++) {
            struct cell cell = canvas->cells[y * canvas->width + x];
            if (style_marks_step(cell.style))
                return BY_BACKGROUND;
            if (cell.c != ' ' && cell.style & BOLD &&
                ((cell.style & INK_MASK) == INK_NOW || (cell.style & INK_MASK) == INK_CUT))
                marking = BY_BOLD_TEXT;
        }
    return marking;
}

static enum marking marking_with_room(struct viewer *viewer, const struct pane *pane)
{
    struct canvas canvas = {0};
    viewer_draw_pane(viewer, pane, canvas_reset(&canvas, ROOMY.width, ROOMY.height));
    enum marking marking = marking_in(&canvas, (struct rect){0, 0, ROOMY.width, ROOMY.height});
    canvas_free(&canvas);
    return marking;
}

static bool check_step(struct app *app, struct viewer *viewer, enum language language,
                       struct error *err)
{
    enum language user_language = language_current();
    const struct pane *short_of_room = NULL;
    uint64_t step = viewer_player(viewer)->now->tally.steps;
    language_set(language);
    const struct canvas *canvas = app_draw(app, TIGHT);
    struct frame_report frame = viewer_last_frame(viewer);
    for (int i = 0; i < frame.shown && frame.shared; i++) {
        if (frame.panes[i] == &pane_silhouette)
            continue; /* it always shows the whole tree, and may not have filled in yet */
        enum marking marking = marking_in(canvas, frame.frames[i]);
        if (marking != BY_BACKGROUND && marking < marking_with_room(viewer, frame.panes[i]))
            short_of_room = frame.panes[i];
    }
    language_set(user_language);
    return !(frame.why_clipped || short_of_room) ||
           FAIL(err, lesson_run_page(viewer_lesson_run(viewer))->pos,
                short_of_room ? "classroom.out-of-view" : "classroom.why-clipped", "step",
                NUM(step), "language", language_ids[language], "pane",
                short_of_room ? short_of_room->id : "");
}

bool check_projected(struct app *app, struct viewer *viewer, enum language language,
                     struct error *err)
{
    const struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    const struct theme *usual_theme = app->theme;
    const struct mark *mark = &lesson_run->marks[lesson_run->page];
    bool asks = lesson_run->has_quiz, stepped = !asks && mark->end - mark->start <= LONGEST_STRETCH;
    app->theme = theme_find("projector", err);
    viewer_pose(viewer, mark->start, true);
    bool ok = check_step(app, viewer, language, err);
    for (uint64_t step = stepped ? mark->start + 1 : mark->end;
         ok && step <= mark->end && (asks || step > mark->start); step++) {
        viewer_pose(viewer, step, false);
        ok = check_step(app, viewer, language, err);
    }
    app->theme = usual_theme;
    return ok;
}
