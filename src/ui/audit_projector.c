#include "ui/audit_projector.h"

#include "ui/remote.h"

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

static enum marking marking_with_room(struct stage *stage, const struct pane *pane)
{
    struct canvas canvas = {0};
    struct view view;
    view_open(&view, stage, stage_player(stage), stage_player(stage)->now);
    view.asking = stage->asking.state == ASKING;
    view.screen = ROOMY;
    draw_pane(&view, pane, canvas_reset(&canvas, ROOMY.width, ROOMY.height), false);
    enum marking marking = marking_in(&canvas, (struct rect){0, 0, ROOMY.width, ROOMY.height});
    view_close(&view);
    canvas_free(&canvas);
    return marking;
}

/* The last part is the one with the question, which leaves the panes the least room. */
static bool audit_step(struct stage *stage, uint64_t step, enum language language,
                       struct error *err)
{
    enum language own = words_language();
    const struct pane *short_of_room = NULL;
    words_set_language(language);
    player_seek(stage_player(stage), step);
    stage->speech.part = INT_MAX;
    const struct canvas *canvas = app_draw(stage->screen.app, TIGHT);
    for (int i = 0; i < stage->panes_shown && !stage->lab.twin && !stage->zoomed; i++) {
        enum marking marking = marking_in(canvas, stage->frames[i]);
        if (marking != BY_GROUND && marking < marking_with_room(stage, stage->panes[i]))
            short_of_room = stage->panes[i];
    }
    words_set_language(own);
    return !(stage->why_clipped || short_of_room) ||
           FAIL(err, tour_page(stage->tour)->spot,
                short_of_room ? "classroom.out-of-view" : "classroom.why-clipped", "step",
                NUM(step), "language", language_ids[language], "pane",
                short_of_room ? short_of_room->id : "");
}

bool audit_projected(struct stage *stage, enum language language, struct error *err)
{
    struct app *app = stage->screen.app;
    const struct theme *desk = app->theme;
    const struct mark *mark = &stage->tour->marks[stage->tour->page];
    bool asks = stage->tour->has_quiz,
         stepped = !asks && mark->end - mark->start <= LONGEST_STRETCH;
    app->theme = theme_find("projector", err);
    stage->asking.state = asks ? ASKING : NOT_ASKING;
    bool ok = audit_step(stage, mark->start, language, err);
    stage->asking.state = asks ? REVEALED : NOT_ASKING;
    for (uint64_t step = stepped ? mark->start + 1 : mark->end;
         ok && step <= mark->end && (asks || step > mark->start); step++)
        ok = audit_step(stage, step, language, err);
    app->theme = desk;
    return ok;
}
