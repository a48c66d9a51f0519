/* pane_heuristic.c: whether the estimate is admissible and consistent, with a state that shows
 * it if it is not. */
#include "base/clock.h"
#include "boards/picture.h"
#include "search/explain.h"
#include "ui/stage.h"

static bool suits(const struct setup *setup)
{
    return setup->method->algorithm->engine->space && setup->method->algorithm->estimates;
}

static struct examination *examination_of(struct stage *stage)
{
    const struct run *origin = timeline_origin(stage->tour->player->timeline);
    if (!stage->lab.examination && examination_possible(origin))
        stage->lab.examination = examination_new(origin);
    return stage->lab.examination;
}

static struct pulse work(struct stage *stage, double seconds)
{
    struct examination *examination = examination_of(stage);
    if (!examination || examination_finding(examination).over)
        return AT_REST;
    for (double deadline = clock_seconds() + seconds;
         examination_work(examination) && clock_seconds() < deadline;)
        continue;
    return (struct pulse){.changed = true, .arriving = true};
}

static int add_paragraph(struct area area, int y, style_t style, const struct facts *facts,
                         const char *key)
{
    struct buf text = {0};
    facts_fill(facts, words(FORMAT("lab.heuristic.%s", key)), true, &text);
    y +=
        draw_wrapped(area_part(area, 0, y, area.width, area.height - y), 0, style, buf_text(&text));
    buf_free(&text);
    return y + (area.height > 11);
}

static void draw_finding(const struct finding *found, const struct scene *scene, struct area area)
{
    struct facts facts = {0};
    struct buf move = {0};
    if (found->over && found->inconsistencies && !found->overestimates)
        explain_move(scene->run, scene->state, found->move, 1, &move);
    facts_set(&facts, "move", buf_text(&move));
    facts_set(&facts, "states", GROUPED(found->states));
    facts_set(&facts, "overestimates", GROUPED(found->overestimates));
    facts_set(&facts, "inconsistencies", GROUPED(found->inconsistencies));
    facts_real(&facts, "h", found->h);
    facts_real(&facts, "distance", found->distance);
    facts_real(&facts, "cost", found->cost);
    facts_real(&facts, "next-h", found->next_h);
    int y = add_paragraph(area, 0, INK_DIM, &facts,
                          !found->over   ? "working"
                          : found->whole ? "whole"
                                         : "part");
    if (found->over) {
        y = add_paragraph(area, y,
                          found->overestimates ? INK_CUT
                          : found->measured    ? INK_GOOD
                                               : INK_DIM,
                          &facts,
                          found->overestimates ? "overestimates"
                          : found->measured    ? "admissible"
                                               : "untested");
        y = add_paragraph(area, y, found->inconsistencies ? INK_CUT : INK_GOOD, &facts,
                          found->inconsistencies ? "inconsistent" : "consistent");
    }
    if (found->over && (found->overestimates || found->inconsistencies))
        add_paragraph(area, y, INK_NOW, &facts, found->overestimates ? "too-high" : "drops");
    buf_free(&move);
    facts_free(&facts);
}

static void draw(struct view *view, struct area area)
{
    const struct examination *examination = examination_of(view->stage);
    if (!examination || view->asking) {
        draw_wrapped(area, 0, INK_DIM, words(examination ? "ui.hidden" : "lab.heuristic.none"));
        return;
    }
    struct finding finding = examination_finding(examination);
    struct scene scene = examination_scene(examination, &view->arena);
    struct picture picture = {.arena = &view->arena};
    int half = area.width / 2;
    view->setup->problem->draw(&scene, &picture);
    picture_draw(&picture, area_part(area, 1, 0, half - 2, area.height));
    draw_finding(&finding, &scene, area_part(area, half, 0, area.width - half - 1, area.height));
}

static struct wants wants(struct view *view)
{
    return (struct wants){.least = {66, 9}, .ideal = {100, 16}, .grows = true};
}

const struct pane pane_heuristic = {
    .id = "heuristic", .suits = suits, .wants = wants, .draw = draw, .work = work};
