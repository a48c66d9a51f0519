#include "lesson/faults.h"

#include <string.h>

bool fail_no_value(const char *name, const struct template_vars *known, const char *otherwise,
                   struct source_pos pos, struct error *err)
{
    struct names names = {.given = name};
    for (const char *each = NULL; (each = vars_each(known, each));)
        if (strchr(name, '.') || !strchr(each, '.'))
            names_offer(&names, each);
    return FAIL(err, pos, names_near(&names) && names.distance ? "lesson.near-fact" : otherwise,
                "name", name, "nearest", names.nearest, "list", names.list);
}

/* A name that has no value is still in the filled text, as it was written. */
static bool text_lacks(const char *text, char name[static FORMAT_SIZE])
{
    return template_next_name(&text, name);
}

static bool document_lacks(const struct document *document, char name[static FORMAT_SIZE])
{
    for (const struct block *block = document->first; block; block = block->next)
        for (int i = 0; block->kind != BLOCK_CODE && i < block->count; i++)
            if (text_lacks(block->texts[i], name))
                return true;
    return false;
}

static bool quiz_lacks(const struct quiz *quiz, char name[static FORMAT_SIZE])
{
    for (int i = 0; i < quiz->option_count; i++)
        if (text_lacks(quiz->options[i].text, name) ||
            text_lacks(buf_text(&quiz->options[i].because), name))
            return true;
    return text_lacks(buf_text(&quiz->prompt), name) || text_lacks(buf_text(&quiz->answer), name) ||
           text_lacks(buf_text(&quiz->because), name);
}

static bool fail_broken_text(const struct lesson_run *lesson_run, struct error *err)
{
    const struct page *page = lesson_run_page(lesson_run);
    char name[FORMAT_SIZE];
    struct source_pos pos = page->ask ? page->ask->pos : page->pos;
    if (text_lacks(buf_text(&lesson_run->text), name))
        pos = page->say.pos;
    else if (document_lacks(&lesson_run->slide, name))
        pos = page->slide.pos;
    else if (document_lacks(&lesson_run->more, name))
        pos = page->more.pos;
    else if (!quiz_lacks(&lesson_run->quiz, name))
        return FAIL(err, pos, "lesson.bad-question");
    struct template_vars known = vars_at(lesson_run->anchor);
    totals_name_all(
        page, strncmp(name, "page", 4) ? "total." : FORMAT("%.*s.", (int)strcspn(name, "."), name),
        &known);
    fail_no_value(name, &known, "lesson.no-fact", pos, err);
    vars_free(&known);
    return false;
}

/* Reports a target that is never reached. If its `where` uses a name that the first such event does
 * not have, it reports that name instead. */
static bool fail_never(const struct lesson_run *lesson_run, const struct target *target,
                       const char *key, struct source_pos pos, struct error *err)
{
    enum { STEPS_TRIED = 2000 };
    struct run *run = run_clone(timeline_origin(lesson_run->player->timeline));
    bool found = false;
    for (int i = 0; target->where[0].name && !found && i < STEPS_TRIED && run_step(run); i++)
        found = target->events & EVENT_BIT(run->event.kind) &&
                (!target->rule || target->rule == run->event.rule);
    struct template_vars known = found ? vars_at(run) : (struct template_vars){0};
    (void)FAIL(err, pos, "lesson.never", "key", key);
    for (int i = 0; found && i < MAX_WHERE && target->where[i].name; i++)
        if (!vars_get(&known, target->where[i].name))
            fail_no_value(target->where[i].name, &known, "lesson.no-fact", pos, err);
    vars_free(&known);
    run_free(run);
    return false;
}

bool lesson_run_check(const struct lesson_run *lesson_run, struct error *err)
{
    const struct page *page = lesson_run_page(lesson_run);
    const struct mark *mark = &lesson_run->marks[lesson_run->page];
    if (!lesson_run->anchor || mark->goto_missed)
        return fail_never(lesson_run, &page->goto_target, "goto", page->goto_pos, err);
    if (mark->play_missed)
        return fail_never(lesson_run, &page->play_target, "play", page->play_pos, err);
    if (mark->ask_missed)
        return FAIL(err, page->ask->pos, "lesson.never", "key", "ask");
    if (*lesson_run->totals.given_up)
        return FAIL(err, page->pos, "lesson.endless", "name", lesson_run->totals.given_up);
    return !lesson_run->text_broken || fail_broken_text(lesson_run, err);
}
