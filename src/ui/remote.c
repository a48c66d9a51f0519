#include "ui/remote.h"

#include "ui/actions.h"
#include "ui/dialogs.h"
#include "ui/question.h"
#include "ui/study.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TOGGLES = 12 };

/* What PageDown does, in the order that a page has them. */
enum beat { BEAT_READ, BEAT_POSE, BEAT_REVEAL, BEAT_STRETCH, BEAT_TOGGLE, BEAT_PAGE, BEAT_LESSON };

static unsigned rules_of_key(const struct stage *stage, int digit)
{
    const struct setup *setup = &tour_page(stage->tour)->setup;
    unsigned listed = stage->shown_rules & setup_prunings(setup);
    int rules[MAX_RULES];
    if (!digit)
        return setup->on & listed ? setup->on & listed : listed;
    return digit <= stage_rules(stage, rules) ? RULE(rules[digit - 1]) : 0;
}

static bool is_digit_key(const char *text)
{
    return text[0] == '`' && text[1] >= '0' && text[1] <= '9' && text[2] == '`';
}

/* The switches that the page's text asks the reader to press: "`2`", or "`1` to `3`". A number
 * that opens the text is a heading. Returns how many. */
static int page_toggles(const struct stage *stage, int digits[static MAX_TOGGLES])
{
    const char *text = tour_page(stage->tour)->say.in[ENGLISH];
    unsigned seen = 0;
    int count = 0;
    for (const char *at = text; at && *at; at++) {
        if (at == text || !is_digit_key(at))
            continue;
        const char *joint = at + 3, *next = strchr(joint, '`');
        bool range = next && is_digit_key(next) &&
                     (!strncmp(joint, " to `", 5) || !strncmp(joint, " 到 `", strlen(" 到 `")));
        for (int digit = at[1] - '0'; digit <= (range ? next[1] : at[1]) - '0'; digit++) {
            if (!(seen >> digit & 1) && rules_of_key(stage, digit))
                digits[count++] = digit;
            seen |= 1U << digit;
        }
        at += 2;
    }
    return count;
}

/* The key of the page's next toggle; -1 if there is none, or if the reader has made their own. */
static int next_toggle(const struct stage *stage)
{
    const struct tour *tour = stage->tour;
    int digits[MAX_TOGGLES], made = stage->remote.toggles;
    struct setup expected = tour_page(tour)->setup;
    if (tour->setup.method != expected.method || made >= page_toggles(stage, digits) ||
        stage->ghost || !tour->anchor)
        return -1;
    expected.on ^= made ? rules_of_key(stage, digits[made - 1]) : 0;
    return setup_equal(&expected, &tour->setup) ? digits[made] : -1;
}

/* Each is tried alone, against the page's own switches, as the text's numbers are. */
static void make_toggle(struct stage *stage, int digit)
{
    unsigned made = stage->tour->setup.on ^ tour_page(stage->tour)->setup.on;
    if (made)
        stage_toggle(stage, made);
    stage_toggle(stage, rules_of_key(stage, digit));
    stage->remote.toggles++;
}

static bool stretch_left(const struct stage *stage, int by)
{
    const struct mark *mark = &stage->tour->marks[stage->tour->page];
    return stage_within_stretch(stage) &&
           stage_player(stage)->now->tally.steps != (by > 0 ? mark->end : mark->start);
}

static void move_in_stretch(struct stage *stage, int by)
{
    const struct mark *mark = &stage->tour->marks[stage->tour->page];
    if (mark->end - mark->start <= LONGEST_STRETCH)
        act_step(stage, by);
    else if (by < 0 || stage->playing)
        stage_go_step(stage, by < 0 ? mark->start : mark->end);
    else
        stage_play(stage, mark->end);
}

static enum beat next_beat(const struct stage *stage)
{
    const struct speech *speech = &stage->speech;
    if (speech->part + 1 < speech->part_count)
        return speech->part + 1 == speech->question_part ? BEAT_POSE : BEAT_READ;
    if (question_open(stage))
        return BEAT_REVEAL;
    if (stretch_left(stage, 1))
        return BEAT_STRETCH;
    if (next_toggle(stage) >= 0)
        return BEAT_TOGGLE;
    return stage->tour->page + 1 < stage->tour->lesson->page_count ? BEAT_PAGE : BEAT_LESSON;
}

bool remote_at_end(const struct stage *stage)
{
    return next_beat(stage) == BEAT_LESSON;
}

const char *remote_hint(const struct stage *stage, char out[static FORMAT_SIZE])
{
    static const char *const ids[] = {
        [BEAT_READ] = "read-on",      [BEAT_POSE] = "pose",     [BEAT_REVEAL] = "stretch",
        [BEAT_STRETCH] = "stretch",   [BEAT_TOGGLE] = "toggle", [BEAT_PAGE] = "next-page",
        [BEAT_LESSON] = "next-lesson"};
    if (stage->tour->lesson->is_practice && next_beat(stage) >= BEAT_PAGE)
        return words(next_beat(stage) == BEAT_PAGE ? "games.hints.next" : "games.hints.last");
    return format_into(
        out, "%s",
        SAID(FORMAT("ui.hints.%s", ids[next_beat(stage)]), "key", NUM(next_toggle(stage))));
}

static void go_on(struct stage *stage)
{
    struct remote *remote = &stage->remote;
    enum beat beat = next_beat(stage);
    RESERVE(remote->undo, remote->undo_room, remote->undo_count + 1);
    remote->undo[remote->undo_count++] = moment_of(stage);
    if (beat == BEAT_READ || beat == BEAT_POSE)
        stage->speech.part++;
    else if (beat == BEAT_REVEAL)
        question_reveal(stage);
    else if (beat == BEAT_STRETCH)
        move_in_stretch(stage, 1);
    else if (beat == BEAT_TOGGLE)
        make_toggle(stage, next_toggle(stage));
    else if (beat == BEAT_PAGE)
        stage_turn(stage, stage->tour->page + 1);
    else if (!study_move_on(stage, 1))
        remote->undo_count--;
}

/* With no press to undo, it still leads back through the lesson. */
static void go_back(struct stage *stage)
{
    struct tour *tour = stage->tour;
    if (stage->remote.undo_count)
        moment_return(stage, stage->remote.undo[--stage->remote.undo_count]);
    else if (stage->remote.toggles || (tour->has_quiz && stage->asking.state != ASKING))
        stage_turn(stage, tour->page);
    else if (stretch_left(stage, -1))
        move_in_stretch(stage, -1);
    else if (stage->speech.part)
        stage->speech.part--;
    else if (tour->page)
        stage_turn(stage, tour->page - 1);
    else
        study_move_on(stage, -1);
}

static void restore(struct stage *stage)
{
    struct remote *remote = &stage->remote;
    while (remote->undo_count && remote->undo[remote->undo_count - 1].page == stage->tour->page &&
           remote->undo[remote->undo_count - 1].lesson == stage->tour->lesson->name)
        remote->undo_count--;
    stage_turn(stage, stage->tour->page);
}

void act_page(struct stage *stage, int by)
{
    if (!own_leave(stage))
        (by > 0 ? go_on : by < 0 ? go_back : restore)(stage);
}

/* A ghost and a focused pane were opened from a keyboard, and keep their arrows. */
bool remote_takes_arrows(const struct stage *stage)
{
    return stage->screen.app->arrows == ARROWS_PAGE && stage_is_lesson(stage) &&
           stage->focus == NO_FOCUS && !stage->ghost;
}

void act_arrows(struct stage *stage, int unused)
{
    struct app *app = stage->screen.app;
    app->arrows = app->arrows == ARROWS_PAGE ? ARROWS_STEP : ARROWS_PAGE;
    NOTIFY(stage,
           app->arrows == ARROWS_PAGE ? "classroom.arrows.now-page" : "classroom.arrows.now-step");
}

static void arrows_row(void *data, int row, struct buf *left, struct buf *right)
{
    buf_add(right, words(row ? "classroom.arrows.step" : "classroom.arrows.page"));
}

static void arrows_chosen(void *data, int row)
{
    ((struct app *)data)->arrows = row ? ARROWS_STEP : ARROWS_PAGE;
}

void remote_ask_about_arrows(struct app *app)
{
    dialog_choose(app, (struct chooser){"classroom.arrows.title", 2, 0, arrows_row, arrows_chosen,
                                        app, .hints = "classroom.arrows.hints"});
}

void remote_release(struct stage *stage)
{
    bookmarks_release(stage);
    free(stage->remote.undo);
}
