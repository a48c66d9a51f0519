#include "check/check.h"

#include "check/projector.h"
#include "lesson/faults.h"

#include <string.h>

static const struct size SMALLEST = {80, 24};

static bool check_prose(const struct lesson *lesson, const struct prose *prose, bool needs_both,
                        struct error *err)
{
    return prose_translated(prose, lesson->id && needs_both, err);
}

static bool check_translations(const struct lesson *lesson, const struct page *page,
                               struct error *err)
{
    const struct ask *ask = page->ask;
    for (int i = 0; ask && i < ask->choice_count; i++)
        if (!check_prose(lesson, &ask->choices[i], false, err) ||
            !check_prose(lesson, &ask->reasons[i], true, err))
            return false;
    return check_prose(lesson, &page->say, true, err) &&
           check_prose(lesson, &page->slide, true, err) &&
           check_prose(lesson, &page->more, true, err) &&
           (!ask || (check_prose(lesson, &ask->question, true, err) &&
                     check_prose(lesson, &ask->because, true, err)));
}

/* Copies `text` without its commas. Each run of spaces, line breaks and " /" becomes one space. */
static void normalise(const char *text, struct buf *out)
{
    for (bool gap = false; *text; text++) {
        bool blank = strchr(" \n", *text) || (*text == '/' && gap);
        if (!blank && *text != ',')
            buf_printf(out, "%s%c", gap && out->length ? " " : "", *text);
        gap = blank;
    }
}

static bool check_expectation(struct lesson_run *lesson_run, const struct page *page,
                              const struct yaml *item, struct error *err)
{
    const char *key = item->key->text;
    const char *name =
        strchr(key, '.') && strncmp(key, "cuts.", 5) != 0 ? key : FORMAT("total.%s", key);
    struct template_vars vars = {0};
    struct totals totals;
    do {
        vars_free(&vars);
        totals = (struct totals){lesson_run->background, .seconds = lesson_run->totals.seconds};
        totals_add(&totals, &vars, FORMAT("{%s}", name), lesson_run->lesson, page);
        background_wait(lesson_run->background);
    } while (totals.waiting);
    if (*totals.given_up) {
        vars_free(&vars);
        return FAIL(err, item->pos, "lesson.endless", "name", key);
    }
    const char *value = vars_get(&vars, name);
    if (value && !strcmp(key, "answer")) /* the variable was shortened to fit on a line */
        value = buf_text(&totals_result(&totals, &page->setup, page).solved->answer);
    if (!value)
        totals_name_all(page, "", &vars);
    struct buf got = {0}, wanted = {0};
    normalise(value ? value : "", &got);
    normalise(item->text, &wanted);
    bool ok = value ? !strcmp(buf_text(&got), buf_text(&wanted)) ||
                          FAIL(err, item->pos, "lesson.unexpected", "name", key, "got",
                               buf_text(&got), "wanted", buf_text(&wanted))
                    : fail_no_value(key, &vars, "lesson.no-total", item->key->pos, err);
    buf_free(&got);
    buf_free(&wanted);
    vars_free(&vars);
    return ok;
}

static bool check_expectations(struct lesson_run *lesson_run, const struct page *page,
                               struct error *err)
{
    for (const struct yaml *item = page->expect ? page->expect->first : NULL; item;
         item = item->next)
        if (!check_expectation(lesson_run, page, item, err))
            return false;
    return true;
}

/* Whether this is a user's page with no text and no question, such as a saved screen. It is not
 * checked for clipped text, because its author has nothing to shorten. */
static bool is_bare(const struct lesson_run *lesson_run)
{
    return !lesson_run->lesson->id && !lesson_run_page(lesson_run)->say.in[ENGLISH] &&
           !lesson_run_page(lesson_run)->ask;
}

static bool check_frame(struct app *app, struct viewer *viewer, struct error *err)
{
    struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    const struct page *page = lesson_run_page(lesson_run);
    const char *language = language_ids[language_current()];
    app_settle(app, SMALLEST, 0);
    struct frame_report frame = viewer_last_frame(viewer);
    if (!lesson_run_check(lesson_run, err))
        return false;
    if (frame.slide_too_long || frame.slide_too_wide)
        return FAIL(err, page->slide.pos,
                    frame.slide_too_wide ? "lesson.slide-too-wide" : "lesson.slide-too-long",
                    "language", language);
    if ((frame.text_clipped || frame.why_clipped) && !is_bare(lesson_run))
        return FAIL(err, page->pos, "lesson.too-long", "language", language);
    if (page->panes && !page->has_rival && frame.left_out)
        return FAIL(err, page->pos, "lesson.no-room", "pane", frame.left_out->id, "language",
                    language);
    return true;
}

static bool check_page(struct app *app, struct viewer *viewer, int index, struct error *err)
{
    struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    const struct page *page = &lesson_run->lesson->pages[index];
    bool ok = check_translations(lesson_run->lesson, page, err);
    for (enum language language = 0; ok && language < LANGUAGES; language++) {
        enum language user_language = language_current();
        struct error first;
        language_set(language);
        viewer_turn(viewer, index);
        ok = check_frame(app, viewer, &first);
        if (ok && viewer_reveal(viewer))
            ok = check_frame(app, viewer, &first);
        for (int i = 0; ok && page->ask && i < page->ask->choice_count; i++)
            if (page->ask->reasons[i].in[ENGLISH]) {
                viewer_choose(viewer, i);
                ok = check_frame(app, viewer, &first);
            }
        language_set(user_language);
        /* Report the error in the user's language, if it happens in that language too. */
        if (!ok && (language == user_language || check_frame(app, viewer, err)))
            *err = first;
        ok = ok && (is_bare(lesson_run) || check_projected(app, viewer, language, err));
    }
    return ok && check_expectations(lesson_run, page, err);
}

bool check_lesson(struct lesson *lesson, struct error *err)
{
    struct app *app = app_new(&themes[0]);
    app->what_if_seconds = 0;
    struct viewer *viewer = viewer_open(app, lesson, 0, err);
    bool ok = viewer && check_prose(lesson, &lesson->title, true, err) &&
              check_prose(lesson, &lesson->about, true, err) &&
              check_expectations(viewer_lesson_run(viewer), &lesson->opening, err);
    for (int i = 0; ok && i < lesson->page_count; i++)
        ok = check_page(app, viewer, i, err);
    app_free(app);
    return ok;
}

bool check_text(const struct buf *text, struct error *err)
{
    struct lesson *lesson =
        lesson_parse("", buf_text(text), text->length, &(struct request){0}, err);
    return lesson && check_lesson(lesson, err);
}
