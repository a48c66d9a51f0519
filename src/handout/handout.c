#include "handout/handout.h"

#include "base/assets.h"
#include "canvas/cast.h"
#include "canvas/svg.h"
#include "handout/dot.h"

#define DOT_SECONDS 10.0 /* of looking for the end of a run */

static const struct canvas *frame_of(const struct handout *handout)
{
    return app_settle(handout->app, handout->size, EXPORT_SECONDS);
}

static void write_text(const struct handout *handout, const char *title, struct buf *out)
{
    canvas_text(frame_of(handout), out);
}

static void write_svg(const struct handout *handout, const char *title, struct buf *out)
{
    canvas_svg(frame_of(handout), handout->app->theme, out);
}

/* At step 0 there is no tree yet, so that stands for the whole run. */
static void write_dot(const struct handout *handout, const char *title, struct buf *out)
{
    app_settle(handout->app, handout->size, 0);
    struct player *player = stage_player(handout->stage);
    if (!handout->at_step && !player->now->tally.steps) {
        player_aim(player, (struct target){.kind = TO_END});
        player_pursue(player, DOT_SECONDS);
    }
    dot_tree(player, title, handout->nodes, out);
}

static void set_markup(struct facts *facts, const char *name, const char *text)
{
    struct buf markup = {0};
    markup_add(&markup, text);
    facts_set(facts, name, buf_text(&markup));
    buf_free(&markup);
}

static void write_html(const struct handout *handout, const char *title, struct buf *out)
{
    static const char *const phrases[] = {"previous", "next", "keys"};
    const struct theme *theme = handout->app->theme;
    struct buf frames = {0};
    struct facts facts = {0};
    for (struct reel reel = {.stage = handout->stage, .size = handout->size}; reel_next(&reel);) {
        struct canvas frame = *reel.canvas;
        frame.height -= frame.height > 1; /* the last row is about a terminal's keys */
        buf_printf(&frames, "<figure%s>\n", reel.new_page ? " class=\"page\"" : "");
        canvas_svg(&frame, theme, &frames);
        buf_add(&frames, "</figure>\n");
    }
    facts_set(&facts, "frames", buf_text(&frames));
    facts_set(&facts, "lang", language_ids[words_language()]);
    facts_set(&facts, "ink", FORMAT("#%06x", theme_rgb(theme_paper(theme).ink)));
    facts_set(&facts, "ground", FORMAT("#%06x", theme_rgb(theme_paper(theme).ground)));
    set_markup(&facts, "title", title);
    for (int i = 0; i < COUNT(phrases); i++)
        set_markup(&facts, phrases[i], words(FORMAT("handout.%s", phrases[i])));
    facts_fill(&facts, asset_at("assets/templates/slides.html")->text, false, out);
    facts_free(&facts);
    buf_free(&frames);
}

static void write_cast(const struct handout *handout, const char *title, struct buf *out)
{
    struct stage *stage = handout->stage;
    struct cast cast = cast_open(handout->size, handout->app->theme, title, out);
    double seconds = 0;
    for (struct reel reel = {.stage = stage, .size = handout->size}; reel_next(&reel);) {
        const char *page = SAID("ui.page", "page", NUM(stage->tour->page + 1), "total",
                                NUM(stage->tour->lesson->page_count));
        cast_frame(&cast, seconds, reel.canvas,
                   reel.new_page && stage_is_lesson(stage) ? page : NULL);
        seconds += reel.seconds;
    }
    cast_close(&cast, seconds);
}

static const struct format {
    const char *id;
    void (*write)(const struct handout *handout, const char *title, struct buf *out);
    bool needs_stage;
} formats[] = {
    {"text", write_text, false}, {"svg", write_svg, false},  {"dot", write_dot, true},
    {"html", write_html, true},  {"cast", write_cast, true},
};

const char *handout_format(int index)
{
    return index < COUNT(formats) ? formats[index].id : NULL;
}

bool handout_write(const struct handout *handout, const char *format, struct buf *out,
                   struct error *err)
{
    struct names names = {.given = format};
    int i = 0;
    while (i < COUNT(formats) && !names_offer(&names, formats[i].id))
        i++;
    if (i == COUNT(formats))
        return names_fail(&names, "errors.kinds.format", NOWHERE, err);
    if (formats[i].needs_stage && !handout->stage)
        return FAIL(err, NOWHERE, "handout.no-stage", "format", format);
    if (formats[i].write == write_dot && !dot_suits(&tour_page(handout->stage->tour)->setup))
        return FAIL(err, NOWHERE, "handout.no-tree");
    if (formats[i].write != write_dot &&
        (handout->size.width < LEAST_WIDTH || handout->size.height < LEAST_HEIGHT))
        return FAIL(err, NOWHERE, "handout.too-small", "least",
                    FORMAT("%dx%d", LEAST_WIDTH, LEAST_HEIGHT));
    struct buf title = {0};
    if (handout->stage)
        stage_title(handout->stage, &title);
    formats[i].write(handout, buf_text(&title), out);
    buf_free(&title);
    return true;
}
