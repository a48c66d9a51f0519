/* view.c: draws a replacement, and what each bound makes of the new string. */
#include "problems/rewrite/rewrite.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

void rewrite_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct replacement r = decode_replacement(move);
    const struct word *rule = ((const struct rewriting *)ctx->in)->rules[r.rule];
    buf_printf(out, "%s→%s@%zu", rule[r.side].text, rule[!r.side].text, r.at + 1);
}

/* The side that has reached the string shown. A solution is always shown from the start. */
static enum side side_shown(const struct scene *scene)
{
    return scene->event.kind == EVENT_DONE ? FORWARD : frontier_progress(scene).step_side;
}

/* Lines the string up with the other end. Returns how many more steps it needs at least. */
static const char *align(const struct scene *scene, struct lined_up *alignment,
                         char out[static FORMAT_SIZE])
{
    rewrite_align(scene->ctx->in, side_shown(scene), scene->state, alignment);
    return alignment->price >= NEVER
               ? "∞"
               : format_into(out, "%d", (alignment->price + STEP_PRICE - 1) / STEP_PRICE);
}

static int steps_by_counts(const struct scene *scene)
{
    const struct rewriting *rewrite = scene->ctx->in;
    const struct rewrite_state *s = scene->state;
    return rewrite_steps_by_counts(rewrite->counts, side_shown(scene), s->text, -1);
}

void rewrite_vars(const struct scene *scene, struct template_vars *vars)
{
    struct lined_up alignment;
    vars_set(vars, "needed", align(scene, &alignment, (char[FORMAT_SIZE]){0}));
    vars_int(vars, "counted", steps_by_counts(scene));
    vars_int(vars, "rule", decode_replacement(scene->event.move).rule + 1);
}

/* Draws a string in one row, and highlights `length` letters from `at`. */
static void draw_string(struct cells *cells, int row, const char *text, size_t at, size_t length,
                        style_t style)
{
    for (size_t i = 0; text[i]; i++)
        cells_set(cells, row, (int)i, i >= at && i < at + length ? style : ON_DARK,
                  FORMAT("%c", text[i]));
}

/* Draws the string over the other end, with the price of each edit between them. */
static void draw_alignment(const struct scene *scene, struct picture *picture, int width)
{
    struct lined_up alignment;
    const char *needed = align(scene, &alignment, (char[FORMAT_SIZE]){0});
    style_t style = scene_cut_rule(scene) == TOO_FAR ? INK_CUT | BOLD : INK_OTHER | BOLD;
    struct cells *cells = picture_cells(picture, 3, MAX(width, alignment.count));
    cells->text_width = 2;
    cells->thumbnail = true;
    picture_caption(picture,
                    message(side_shown(scene) == FORWARD ? "rewrite.to-goal" : "rewrite.to-start"));
    for (int i = 0; i < alignment.count; i++) {
        const struct aligned *pair = &alignment.pairs[i];
        style_t letters = pair->price ? ON_DARK | BOLD : INK_DIM;
        cells_set(cells, 0, i, letters, FORMAT("%c", pair->letter ? pair->letter : '-'));
        cells_set(cells, 2, i, letters, FORMAT("%c", pair->target ? pair->target : '-'));
        if (pair->price)
            cells_set(cells, 1, i, style,
                      pair->price >= NEVER        ? "∞"
                      : pair->price >= STEP_PRICE ? NUM(pair->price / STEP_PRICE)
                                                  : FORMAT(".%d", 10 * pair->price / STEP_PRICE));
    }
    picture_note(picture, style, SAID("rewrite.needs", "needed", needed));
}

static int count_of(const char *text, int letter)
{
    int count = 0;
    for (; *text; text++)
        count += *text == letter;
    return count;
}

static bool is_mentioned(const struct rewriting *rewrite, int letter)
{
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        count += count_of(rewrite->ends[side].text, letter);
        for (int i = 0; i < rewrite->rule_count; i++)
            count += count_of(rewrite->rules[i][side].text, letter);
    }
    return count;
}

/* Draws how many of each letter the string has, and how many the other end has. */
static void draw_counts(const struct scene *scene, struct picture *picture)
{
    const struct rewriting *rewrite = scene->ctx->in;
    const struct rewrite_state *s = scene->state;
    style_t style = scene_cut_rule(scene) == LETTER_COUNTS ? INK_CUT | BOLD : INK_OTHER | BOLD;
    int letters[LETTERS], count = 0;
    for (int letter = 1; letter < LETTERS; letter++)
        if (is_mentioned(rewrite, letter))
            letters[count++] = letter;
    struct chips *chips = picture_chips(picture, count, text_width("a:20/20"));
    picture_caption(picture, message(side_shown(scene) == FORWARD ? "rewrite.counts-goal"
                                                                  : "rewrite.counts-start"));
    for (int i = 0; i < count; i++) {
        int here = count_of(s->text, letters[i]);
        int there = count_of(rewrite->ends[!side_shown(scene)].text, letters[i]);
        chips_set(chips, i, here == there ? INK_DIM : style,
                  FORMAT("%c:%d/%d", letters[i], here, there));
    }
    picture_note(picture, style,
                 SAID("rewrite.counts-need", "needed", NUM(steps_by_counts(scene))));
}

void rewrite_draw(const struct scene *scene, struct picture *picture)
{
    const struct rewriting *rewrite = scene->ctx->in;
    const struct rewrite_state *s = scene->state, *from = scene->from;
    struct replacement r = decode_replacement(from ? scene->event.move : 0);
    const struct word *rule = rewrite->rules[r.rule];
    int width = (int)MAX(rewrite->ends[FORWARD].length, rewrite->ends[BACKWARD].length) + 2;
    struct cells *cells =
        picture_cells(picture, 3, MAX(width, MAX(s->length, from ? from->length : 0)));
    cells->focus_column = (int)r.at;
    if (from) {
        draw_string(cells, 0, from->text, r.at, rule[r.side].length, INK_PATH | ON_PATH | BOLD);
        cells_set(cells, 1, (int)r.at, INK_NOW, r.side == FORWARD ? "↓" : "↑");
    }
    draw_string(cells, 2, s->text, r.at, from ? rule[!r.side].length : s->length,
                style_of_move(scene));
    picture_caption(picture,
                    FORMAT("%s → %s", rewrite->ends[FORWARD].text, rewrite->ends[BACKWARD].text));

    struct chips *chips = picture_chips(picture, rewrite->rule_count, 1);
    for (int i = 0; i < rewrite->rule_count; i++) {
        const char *text =
            FORMAT("%s→%s", rewrite->rules[i][FORWARD].text, rewrite->rules[i][BACKWARD].text);
        chips_set(chips, i, from && i == r.rule ? INK_NOW | ON_NOW | BOLD : INK_PLAIN, text);
        chips->text_width = MAX(chips->text_width, text_width(text));
    }
    picture_note(picture, INK_OTHER,
                 from && r.side == BACKWARD ? message("rewrite.backwards") : "");
    if (rule_on(scene->ctx, TOO_FAR))
        draw_alignment(scene, picture, width);
    if (rule_on(scene->ctx, LETTER_COUNTS))
        draw_counts(scene, picture);
}
