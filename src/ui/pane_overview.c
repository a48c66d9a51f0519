/* pane_overview.c: the whole run at a glance: each subtree as wide as its share, and the nodes and
 * cuts at each depth. */
#include "base/clock.h"
#include "ui/score_table.h"
#include "ui/stage.h"
#include "ui/widgets.h"

enum { CURSOR /* 1 + the sample under it; 0 while it follows the present step */, AXIS = 4 };

/* A new survey is begun each time the count has grown by half, and at its end. */
static struct pulse work(struct stage *stage, double seconds)
{
    struct lab *lab = &stage->lab;
    struct timeline *timeline = stage->tour->player->timeline;
    uint64_t steps = timeline_lead(timeline)->tally.steps,
             covered = lab->survey ? lab->survey->last : 0;
    bool complete = timeline_complete(timeline), first = !lab->survey;
    if (!lab->next_survey && steps > covered && (complete || steps > covered + covered / 2))
        lab->next_survey = survey_new(timeline);
    if (!lab->next_survey)
        return AT_REST;
    for (double deadline = clock_seconds() + seconds; survey_work(lab->next_survey, timeline);)
        if (clock_seconds() > deadline)
            return (struct pulse){.arriving = first || complete};
    survey_free(lab->survey);
    lab->survey = lab->next_survey;
    lab->next_survey = NULL;
    return (struct pulse){.changed = true};
}

static const struct survey *survey_of(struct view *view, struct area area)
{
    const struct survey *survey = view->stage->lab.survey;
    if (view->asking || !survey)
        draw_wrapped(area, 0, INK_DIM, view->asking ? words("ui.hidden") : " …");
    return view->asking ? NULL : survey;
}

static int sample_at(const struct stage *stage, const struct survey *survey)
{
    int at = 0;
    while (at < survey->count - 1 &&
           survey->samples[at].step < stage->tour->player->now->tally.steps)
        at++;
    return at;
}

/* Deep trees put several depths on a row, and shallow ones several rows to a depth. */
static int depth_at(const struct survey *survey, int y, int rows)
{
    return y * (survey->deepest + 1) / MIN(rows, 3 * (survey->deepest + 1));
}

static void draw_column(struct view *view, const struct survey *survey, struct area plot, int x,
                        bool *shades)
{
    int index = x * survey->count / plot.width,
        next = MAX(index + 1, (x + 1) * survey->count / plot.width);
    const struct sample *sample = &survey->samples[index],
                        *before = &survey->samples[MAX(x - 1, 0) * survey->count / plot.width];
    const struct run *now = view->stage->tour->player->now;
    int y = 0, rule = sample->rule;
    bool solved = false;
    for (int i = index; i < next; i++) {
        solved |= survey->samples[i].solved;
        rule = rule ? rule : survey->samples[i].rule;
    }
    for (int depth;
         y < plot.height - 1 && (depth = depth_at(survey, y, plot.height - 1)) <= sample->depth;
         y++) {
        shades[y] ^= sample->path[depth] != before->path[depth];
        bool on_path = sample->path[depth] && run_within(now, depth, sample->path[depth]);
        draw_char(plot, x, y,
                  on_path                          ? INK_PATH
                  : rule && depth == sample->depth ? stage_rule_ink(view->stage, rule)
                                                   : INK_DIM,
                  shades[y] ? U'▒' : U'█');
    }
    int number = stage_rule_number(view->stage, rule);
    /* Where solutions are common, marking them would hide the rules. */
    if (solved && timeline_lead(view->stage->tour->player->timeline)->tally.solutions <=
                      (uint64_t)plot.width / 4)
        draw_text(plot, x, y, INK_GOOD | BOLD, GLYPH_SOLUTION);
    else if (rule)
        draw_text(plot, x, y, stage_rule_ink(view->stage, rule) | BOLD,
                  number ? FORMAT("%X", number) : GLYPH_CUT);
}

static void draw_overview(struct view *view, struct area area)
{
    const struct survey *survey = survey_of(view, area);
    if (!survey || area.width <= AXIS || area.height < 3)
        return;
    struct area plot = area_part(area, AXIS, 1, area.width - AXIS, area.height - 2);
    bool *shades = arena_alloc(&view->arena, (size_t)plot.height, sizeof *shades);
    for (int x = 0; x < plot.width; x++)
        draw_column(view, survey, plot, x, shades);
    for (int y = 0; y < plot.height - 1; y++) {
        int depth = depth_at(survey, y, plot.height - 1);
        if (depth <= survey->deepest && (!y || depth != depth_at(survey, y - 1, plot.height - 1)))
            draw_right(area, AXIS - 1, y + 1, INK_DIM, NUM(depth));
    }
    int cursor = view->focused ? view->stage->pane_notes[CURSOR] - 1 : -1;
    draw_text(area,
              AXIS + (2 * sample_at(view->stage, survey) + 1) * plot.width / (2 * survey->count), 0,
              INK_NOW | BOLD, "▼");
    draw_fitted(area, AXIS, area.height - 1, plot.width, INK_DIM,
                cursor < 0 ? words("lab.overview-key")
                           : SAID("lab.jump-to", "step",
                                  GROUPED(survey->samples[MIN(cursor, survey->count - 1)].step)));
    if (cursor >= 0)
        draw_flags(area_part(area, AXIS + (2 * cursor + 1) * plot.width / (2 * survey->count), 0, 1,
                             area.height - 1),
                   REVERSE);
}

static bool overview_key(struct stage *stage, int key)
{
    const struct survey *survey = stage->lab.survey;
    int *cursor = &stage->pane_notes[CURSOR];
    if (!survey || ((key < PRESS_LEFT || key > PRESS_DOWN) && key != PRESS_ENTER))
        return false;
    int at = MIN(*cursor ? *cursor - 1 : sample_at(stage, survey), survey->count - 1);
    int stride = MAX(1, survey->count / (key == PRESS_UP || key == PRESS_DOWN ? 8 : 64));
    if (key != PRESS_ENTER) {
        *cursor = 1 + CLAMP(at + (key == PRESS_LEFT || key == PRESS_UP ? -stride : stride), 0,
                            survey->count - 1);
        return true;
    }
    stage_focus(stage, NO_FOCUS);
    stage_leave_ghost(stage);
    stage_go_step(stage, survey->samples[at].step);
    return true;
}

static struct stratum stratum_of(const struct survey *survey, int from, int count, double *cuts)
{
    struct stratum sum = {0};
    *cuts = 0;
    for (int depth = from; depth < MIN(from + count, SURVEY_DEPTHS); depth++) {
        sum.nodes += survey->strata[depth].nodes;
        for (int rule = 1; rule < MAX_RULES; rule++) {
            sum.cuts[rule] += survey->strata[depth].cuts[rule];
            *cuts += survey->strata[depth].cuts[rule];
        }
    }
    return sum;
}

static void draw_depths(struct view *view, struct area area)
{
    enum { NODES = 13, CUTS = 21 };
    const struct survey *survey = survey_of(view, area);
    if (!survey || area.height < 2)
        return;
    int each = survey->deepest / (area.height - 1) + 1, width = area.width - CUTS - 2;
    const char *about = survey->exact ? "" : "≈";
    double most = 1, cuts;
    for (int depth = 0; depth <= survey->deepest; depth += each) {
        double nodes = stratum_of(survey, depth, each, &cuts).nodes;
        most = MAX(most, nodes + cuts);
    }
    draw_text(area, 0, 0, INK_DIM, words("lab.depth"));
    draw_right(area, NODES, 0, INK_DIM, words("ui.nodes"));
    draw_right(area, CUTS, 0, INK_DIM, words("ui.cuts"));
    for (int depth = 0; depth <= survey->deepest; depth += each) {
        struct area row = area_row(area, 1 + depth / each);
        struct stratum stratum = stratum_of(survey, depth, each, &cuts);
        bool here = view->run->depth >= depth && view->run->depth < depth + each;
        draw_right(row, 4, 0, here ? INK_NOW | BOLD : INK_DIM,
                   FORMAT("%s%d", here ? GLYPH_HERE : "", depth));
        draw_right(row, NODES, 0, INK_PATH, FORMAT("%s%s", about, BRIEF(stratum.nodes)));
        draw_right(row, CUTS, 0, INK_PLAIN, FORMAT("%s%s", about, BRIEF(cuts)));
        double reached = stratum.nodes;
        int x = draw_bar(area_part(row, CUTS + 1, 0, width, 1), INK_PATH, reached / most);
        for (int rule = 1; rule < MAX_RULES; rule++) {
            int end = (int)lround((reached += stratum.cuts[rule]) / most * width);
            uint32_t digit = (uint32_t)*FORMAT("%X", stage_rule_number(view->stage, rule));
            draw_fill(area_part(row, CUTS + 1 + x, 0, end - x, 1),
                      stage_rule_ink(view->stage, rule) | ON_DARK, digit);
            x = MAX(x, end);
        }
    }
}

static void subtitle(struct view *view, struct buf *out)
{
    const struct survey *survey = view->stage->lab.survey;
    const struct run *lead = timeline_lead(view->stage->tour->player->timeline);
    if (survey && !view->asking)
        SAY(out,
            lead->status == RUN_COMPLETE && survey->last == lead->tally.steps ? "lab.all-steps"
                                                                              : "lab.first-steps",
            "steps", SHORT_COUNT(survey->last));
}

static struct wants wants(struct view *view)
{
    return (struct wants){.least = {36, 7}, .ideal = {70, 18}, .grows = true};
}

const struct pane pane_overview = {.id = "overview",
                                   .wants = wants,
                                   .subtitle = subtitle,
                                   .draw = draw_overview,
                                   .key = overview_key,
                                   .work = work};
const struct pane pane_depths = {
    .id = "depths", .wants = wants, .subtitle = subtitle, .draw = draw_depths, .work = work};
