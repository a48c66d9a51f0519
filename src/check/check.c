#include "check/check.h"

#include "check/projector.h"
#include "engine/explain.h"
#include "lesson/totals.h"
#include "ui/viewer/question.h"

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
        if (!check_prose(lesson, &ask->choices[i], false, err))
            return false;
    return check_prose(lesson, &page->say, true, err) &&
           (!ask || (check_prose(lesson, &ask->question, true, err) &&
                     check_prose(lesson, &ask->because, true, err)));
}

/* Commas and the way that lines are broken make no difference. */
static void squeeze(const char *text, struct buf *out)
{
    for (bool gap = false; *text; text++) {
        bool blank = strchr(" \n", *text) || (*text == '/' && gap);
        if (!blank && *text != ',')
            buf_printf(out, "%s%c", gap && out->length ? " " : "", *text);
        gap = blank;
    }
}

/* Fails with the nearest of the names `known`, or with `otherwise` if none is near. */
static bool fail_no_value(const char *name, const struct template_vars *known,
                          const char *otherwise, struct source_pos pos, struct error *err)
{
    struct names names = {.given = name};
    for (const char *each = NULL; (each = vars_each(known, each));)
        if (strchr(name, '.') || !strchr(each, '.'))
            names_offer(&names, each);
    return FAIL(err, pos, names_near(&names) && names.distance ? "lesson.near-fact" : otherwise,
                "name", name, "nearest", names.nearest, "list", names.list);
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
    if (value && !strcmp(key, "answer")) /* the fact is cut short to fit on a line */
        value = buf_text(&totals_result(&totals, &page->setup, page).solved->answer);
    if (!value)
        totals_name_all(page, "", &vars);
    struct buf got = {0}, wanted = {0};
    squeeze(value ? value : "", &got);
    squeeze(item->text, &wanted);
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

static struct template_vars vars_at(const struct run *run)
{
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct scene scene = run_scene(run, &arena);
    explain(&scene, &vars);
    arena_free(&arena);
    return vars;
}

/* A name that has no value stays in the text as it was written. */
static bool fail_broken_text(struct lesson_run *lesson_run, struct error *err)
{
    const struct page *page = lesson_run_page(lesson_run);
    struct buf text = {0};
    char name[FORMAT_SIZE];
    lesson_run_say(lesson_run, &text);
    bool in_say = template_next_name(&(const char *){buf_text(&text)}, name) || !page->ask;
    buf_printf(&text, "%s %s %s", buf_text(&lesson_run->quiz.prompt),
               buf_text(&lesson_run->quiz.answer), buf_text(&lesson_run->quiz.because));
    bool named = template_next_name(&(const char *){buf_text(&text)}, name);
    buf_free(&text);
    struct source_pos pos = in_say ? page->say.pos : page->ask->pos;
    if (!named)
        return FAIL(err, pos, "lesson.bad-question");
    struct template_vars known = vars_at(lesson_run->anchor);
    totals_name_all(
        page, strncmp(name, "page", 4) ? "total." : FORMAT("%.*s.", (int)strcspn(name, "."), name),
        &known);
    fail_no_value(name, &known, "lesson.no-fact", pos, err);
    vars_free(&known);
    return false;
}

/* The cause may be a `where` that names a fact which the first such event lacks. */
static bool fail_never(const struct lesson_run *lesson_run, const struct target *target,
                       const char *key, struct source_pos pos, struct error *err)
{
    enum { STEPS_TRIED = 2000 };
    struct run *run = run_clone(timeline_origin(lesson_run->player->timeline));
    bool found = false;
    for (int i = 0; target->where[0].fact && !found && i < STEPS_TRIED && run_step(run); i++)
        found = target->events & EVENT_BIT(run->event.kind) &&
                (!target->rule || target->rule == run->event.rule);
    struct template_vars known = found ? vars_at(run) : (struct template_vars){0};
    (void)FAIL(err, pos, "lesson.never", "key", key);
    for (int i = 0; found && i < MAX_CONDITIONS && target->where[i].fact; i++)
        if (!vars_get(&known, target->where[i].fact))
            fail_no_value(target->where[i].fact, &known, "lesson.no-fact", pos, err);
    vars_free(&known);
    run_free(run);
    return false;
}

bool check_shown(const struct viewer *viewer, struct error *err)
{
    const struct page *page = lesson_run_page(viewer->lesson_run);
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    if (!viewer->lesson_run->anchor || mark->goto_missed)
        return fail_never(viewer->lesson_run, &page->goto_target, "goto", page->goto_pos, err);
    if (mark->play_missed)
        return fail_never(viewer->lesson_run, &page->play_target, "play", page->play_pos, err);
    if (mark->ask_missed)
        return FAIL(err, page->ask->pos, "lesson.never", "key", "ask");
    if (*viewer->lesson_run->totals.given_up)
        return FAIL(err, page->pos, "lesson.endless", "name", viewer->lesson_run->totals.given_up);
    return !viewer->text_broken || fail_broken_text(viewer->lesson_run, err);
}

/* A user's page with no words of its own, such as a saved screen, is the screen as the program
 * draws it. Its author has nothing to shorten. */
static bool is_bare(const struct lesson_run *lesson_run)
{
    return !lesson_run->lesson->id && !lesson_run_page(lesson_run)->say.in[ENGLISH] &&
           !lesson_run_page(lesson_run)->ask;
}

static bool check_frame(struct app *app, struct viewer *viewer, struct error *err)
{
    const struct page *page = lesson_run_page(viewer->lesson_run);
    const char *language = language_ids[language_current()];
    app_settle(app, SMALLEST, 0);
    if (!check_shown(viewer, err))
        return false;
    if ((viewer->text_clipped || viewer->why_clipped) && !is_bare(viewer->lesson_run))
        return FAIL(err, page->pos, "lesson.too-long", "language", language);
    if (page->panes && !page->has_rival && viewer->panes_shown < viewer->pane_count)
        return FAIL(err, page->pos, "lesson.no-room", "pane",
                    viewer->panes[viewer->panes_shown]->id, "language", language);
    return true;
}

static bool check_page(struct app *app, struct viewer *viewer, int index, struct error *err)
{
    const struct page *page = &viewer->lesson_run->lesson->pages[index];
    bool ok = check_translations(viewer->lesson_run->lesson, page, err);
    for (enum language language = 0; ok && language < LANGUAGES; language++) {
        enum language own = language_current();
        struct error first;
        language_set(language);
        viewer_turn(viewer, index);
        ok = check_frame(app, viewer, &first);
        if (ok && question_open(viewer)) {
            question_reveal(viewer);
            ok = check_frame(app, viewer, &first);
        }
        language_set(own);
        /* The message should be in the user's language, if the fault shows in it too. */
        if (!ok && (language == own || check_frame(app, viewer, err)))
            *err = first;
        ok = ok && (is_bare(viewer->lesson_run) || check_projected(viewer, language, err));
    }
    return ok && check_expectations(viewer->lesson_run, page, err);
}

bool check_lesson(struct lesson *lesson, struct error *err)
{
    struct app *app = app_new(&themes[0]);
    app->what_if_seconds = 0;
    struct viewer *viewer = viewer_open(app, lesson, 0, err);
    bool ok = viewer && check_prose(lesson, &lesson->title, true, err) &&
              check_prose(lesson, &lesson->about, true, err) &&
              check_expectations(viewer->lesson_run, &lesson->opening, err);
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
