#include "ui/audit.h"

#include "lesson/totals.h"
#include "search/explain.h"
#include "ui/audit_projector.h"
#include "ui/question.h"

#include <string.h>

static const struct size SMALLEST = {80, 24};

static bool audit_prose(const struct lesson *lesson, const struct prose *prose, bool needs_both,
                        struct error *err)
{
    return prose_translated(prose, lesson->id && needs_both, err);
}

static bool audit_translations(const struct lesson *lesson, const struct page *page,
                               struct error *err)
{
    const struct ask *ask = page->ask;
    for (int i = 0; ask && i < ask->choice_count; i++)
        if (!audit_prose(lesson, &ask->choices[i], false, err))
            return false;
    return audit_prose(lesson, &page->say, true, err) &&
           (!ask || (audit_prose(lesson, &ask->question, true, err) &&
                     audit_prose(lesson, &ask->because, true, err)));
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
static bool fail_no_value(const char *name, const struct facts *known, const char *otherwise,
                          struct spot spot, struct error *err)
{
    struct names names = {.given = name};
    for (const char *each = NULL; (each = facts_each(known, each));)
        if (strchr(name, '.') || !strchr(each, '.'))
            names_offer(&names, each);
    return FAIL(err, spot, names_near(&names) && names.distance ? "lesson.near-fact" : otherwise,
                "name", name, "nearest", names.nearest, "list", names.list);
}

static bool audit_expectation(struct tour *tour, const struct page *page, const struct yaml *item,
                              struct error *err)
{
    const char *key = item->key->text;
    const char *name =
        strchr(key, '.') && strncmp(key, "cuts.", 5) != 0 ? key : FORMAT("total.%s", key);
    struct facts facts = {0};
    struct totals totals;
    do {
        facts_free(&facts);
        totals = (struct totals){tour->trials, .seconds = tour->totals.seconds};
        totals_add(&totals, &facts, FORMAT("{%s}", name), tour->lesson, page);
        trials_wait(tour->trials);
    } while (totals.waiting);
    if (*totals.given_up) {
        facts_free(&facts);
        return FAIL(err, item->spot, "lesson.endless", "name", key);
    }
    const char *value = facts_get(&facts, name);
    if (value && !strcmp(key, "answer")) /* the fact is cut short to fit on a line */
        value = buf_text(&totals_trial(&totals, &page->setup, page).solved->answer);
    if (!value)
        totals_name_all(page, "", &facts);
    struct buf got = {0}, wanted = {0};
    squeeze(value ? value : "", &got);
    squeeze(item->text, &wanted);
    bool ok = value ? !strcmp(buf_text(&got), buf_text(&wanted)) ||
                          FAIL(err, item->spot, "lesson.unexpected", "name", key, "got",
                               buf_text(&got), "wanted", buf_text(&wanted))
                    : fail_no_value(key, &facts, "lesson.no-total", item->key->spot, err);
    buf_free(&got);
    buf_free(&wanted);
    facts_free(&facts);
    return ok;
}

static bool audit_expectations(struct tour *tour, const struct page *page, struct error *err)
{
    for (const struct yaml *item = page->expect ? page->expect->first : NULL; item;
         item = item->next)
        if (!audit_expectation(tour, page, item, err))
            return false;
    return true;
}

static struct facts facts_at(const struct run *run)
{
    struct arena arena = {0};
    struct facts facts = {0};
    struct scene scene = run_scene(run, &arena);
    explain(&scene, &facts);
    arena_free(&arena);
    return facts;
}

/* A name that has no value stays in the text as it was written. */
static bool fail_broken_text(struct tour *tour, struct error *err)
{
    const struct page *page = tour_page(tour);
    struct buf text = {0};
    char name[FORMAT_SIZE];
    tour_say(tour, &text);
    bool in_say = facts_next_name(&(const char *){buf_text(&text)}, name) || !page->ask;
    buf_printf(&text, "%s %s %s", buf_text(&tour->quiz.prompt), buf_text(&tour->quiz.answer),
               buf_text(&tour->quiz.because));
    bool named = facts_next_name(&(const char *){buf_text(&text)}, name);
    buf_free(&text);
    struct spot spot = in_say ? page->say.spot : page->ask->spot;
    if (!named)
        return FAIL(err, spot, "lesson.bad-question");
    struct facts known = facts_at(tour->anchor);
    totals_name_all(
        page, strncmp(name, "page", 4) ? "total." : FORMAT("%.*s.", (int)strcspn(name, "."), name),
        &known);
    fail_no_value(name, &known, "lesson.no-fact", spot, err);
    facts_free(&known);
    return false;
}

/* The cause may be a `where` that names a fact which the first such event lacks. */
static bool fail_never(const struct tour *tour, const struct target *target, const char *key,
                       struct spot spot, struct error *err)
{
    enum { STEPS_TRIED = 2000 };
    struct run *run = run_clone(timeline_origin(tour->player->timeline));
    bool found = false;
    for (int i = 0; target->where[0].fact && !found && i < STEPS_TRIED && run_step(run); i++)
        found = target->events & EVENT_BIT(run->event.kind) &&
                (!target->rule || target->rule == run->event.rule);
    struct facts known = found ? facts_at(run) : (struct facts){0};
    (void)FAIL(err, spot, "lesson.never", "key", key);
    for (int i = 0; found && i < MAX_CONDITIONS && target->where[i].fact; i++)
        if (!facts_get(&known, target->where[i].fact))
            fail_no_value(target->where[i].fact, &known, "lesson.no-fact", spot, err);
    facts_free(&known);
    run_free(run);
    return false;
}

bool audit_shown(const struct stage *stage, struct error *err)
{
    const struct page *page = tour_page(stage->tour);
    const struct mark *mark = &stage->tour->marks[stage->tour->page];
    if (!stage->tour->anchor || mark->goto_missed)
        return fail_never(stage->tour, &page->goto_target, "goto", page->goto_spot, err);
    if (mark->play_missed)
        return fail_never(stage->tour, &page->play_target, "play", page->play_spot, err);
    if (mark->ask_missed)
        return FAIL(err, page->ask->spot, "lesson.never", "key", "ask");
    if (*stage->tour->totals.given_up)
        return FAIL(err, page->spot, "lesson.endless", "name", stage->tour->totals.given_up);
    return !stage->text_broken || fail_broken_text(stage->tour, err);
}

/* A user's page with no words of its own, such as a saved screen, is the screen as the program
 * draws it. Its author has nothing to shorten. */
static bool is_bare(const struct tour *tour)
{
    return !tour->lesson->id && !tour_page(tour)->say.in[ENGLISH] && !tour_page(tour)->ask;
}

static bool audit_frame(struct app *app, struct stage *stage, struct error *err)
{
    const struct page *page = tour_page(stage->tour);
    const char *language = language_ids[words_language()];
    app_settle(app, SMALLEST, 0);
    if (!audit_shown(stage, err))
        return false;
    if ((stage->text_clipped || stage->why_clipped) && !is_bare(stage->tour))
        return FAIL(err, page->spot, "lesson.too-long", "language", language);
    if (page->panes && !page->has_rival && stage->panes_shown < stage->pane_count)
        return FAIL(err, page->spot, "lesson.no-room", "pane", stage->panes[stage->panes_shown]->id,
                    "language", language);
    return true;
}

static bool audit_page(struct app *app, struct stage *stage, int index, struct error *err)
{
    const struct page *page = &stage->tour->lesson->pages[index];
    bool ok = audit_translations(stage->tour->lesson, page, err);
    for (enum language language = 0; ok && language < LANGUAGES; language++) {
        enum language own = words_language();
        struct error first;
        words_set_language(language);
        stage_turn(stage, index);
        ok = audit_frame(app, stage, &first);
        if (ok && question_open(stage)) {
            question_reveal(stage);
            ok = audit_frame(app, stage, &first);
        }
        words_set_language(own);
        /* The message should be in the user's language, if the fault shows in it too. */
        if (!ok && (language == own || audit_frame(app, stage, err)))
            *err = first;
        ok = ok && (is_bare(stage->tour) || audit_projected(stage, language, err));
    }
    return ok && audit_expectations(stage->tour, page, err);
}

bool audit_lesson(struct lesson *lesson, struct error *err)
{
    struct app *app = app_new(&themes[0]);
    app->trial_seconds = 0;
    struct stage *stage = stage_open(app, lesson, 0, err);
    bool ok = stage && audit_prose(lesson, &lesson->title, true, err) &&
              audit_prose(lesson, &lesson->about, true, err) &&
              audit_expectations(stage->tour, &lesson->opening, err);
    for (int i = 0; ok && i < lesson->page_count; i++)
        ok = audit_page(app, stage, i, err);
    app_free(app);
    return ok;
}

bool audit_text(const struct buf *text, struct error *err)
{
    struct lesson *lesson =
        lesson_parse("", buf_text(text), text->length, &(struct request){0}, err);
    return lesson && audit_lesson(lesson, err);
}
