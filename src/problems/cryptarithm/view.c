/* view.c: draws the addition as it is written by hand, and marks the column that is wrong. */
#include "problems/cryptarithm/cryptarithm.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

static struct fault fault_of(const struct scene *scene)
{
    if (scene->event.kind == EVENT_FAIL)
        return cryptarithm_leaf_fault(scene->ctx, scene->state);
    return scene->event.kind == EVENT_CUT ? cryptarithm_fault(scene->ctx, scene->state) : NO_FAULT;
}

static void vars_of_column(const struct scene *scene, struct fault fault,
                           struct template_vars *vars)
{
    static const char *const rows[ROWS] = {"a", "b", "c"};
    const struct addition *sum = scene->ctx->in;
    const struct assignment *s = scene->state;
    int at = MAX(fault.column, 0);
    struct sum_column column = cryptarithm_column(sum, s, at);
    for (int row = 0; row < ROWS; row++) {
        int letter = sum->letter[at][row];
        vars_set(vars, rows[row],
                 s->given >> letter & 1 ? NUM(s->digit[letter]) : FORMAT("%c", 'A' + letter));
    }
    int both = column.digit[0] + column.digit[1], carry = fault.carries == WITH;
    vars_int(vars, "column", at + 1);
    vars_int(vars, "carry", carry);
    vars_int(vars, "ends", (both + carry) % sum->n);
    vars_int(vars, "ends-carried", (both + 1) % sum->n);
    vars_set(vars, "blank", FORMAT("%c", 'A' + sum->letter[at][column.blank_row]));
    uint32_t needed = column.blanks ? cryptarithm_needed(sum->n, &column, fault.carries) : 1;
    uint32_t other = needed & (needed - 1);
    vars_set(vars, "needed",
             other ? SAID("cryptarithm.either", "one", NUM(bits_first(needed)), "other",
                          NUM(bits_first(other)))
                   : NUM(bits_first(needed)));
}

void cryptarithm_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct addition *sum = scene->ctx->in;
    struct buf order = {0};
    for (int i = 0; i < sum->n; i++)
        buf_printf(&order, "%s%c", i && sum->n < 10 ? " " : "", 'A' + sum->order[i]);
    vars_set(vars, "order", buf_text(&order));
    buf_free(&order);
    vars_int(vars, "n", sum->n);
    vars_int(vars, "left", sum->n - ((const struct assignment *)scene->state)->count);
    vars_of_column(scene, fault_of(scene), vars);
}

static void draw_addition(const struct scene *scene, struct fault fault, struct picture *picture)
{
    const struct addition *sum = scene->ctx->in;
    const struct assignment *s = scene->state;
    int n = sum->n, touched = scene->from ? (int)(scene->event.move / MOST_LETTERS) : -1;
    struct cells *cells = picture_cells(picture, ROWS + 1, n + 1);
    picture_caption(picture, SAID("cryptarithm.addition", "n", NUM(n)));
    cells->text_width = n > 10 ? 4 : 3;
    int focus = touched < 0 ? 0 : bits_first(sum->columns_of[touched] | BIT(n - 1));
    cells->focus_column = n - (fault.rule ? fault.column : focus);
    cells_set(cells, 2, 0, INK_PLAIN, "+");
    cells_set(cells, 3, 0, INK_PLAIN, "=");
    unsigned carries = WITHOUT;
    for (int at = 0; at < n; at++) {
        const char *carry = carries == EITHER ? "+?" : carries == WITH ? "+1" : "+0";
        cells_set(cells, 0, n - at, at == fault.column ? INK_CUT | BOLD : INK_DIM,
                  FORMAT("%s%s", at == fault.column ? GLYPH_CUT : "", carry));
        for (int row = 0; row < ROWS; row++) {
            int letter = sum->letter[at][row];
            bool given = s->given >> letter & 1;
            style_t style = scene_is_solved(scene) ? INK_GOOD | ON_GOOD | BOLD
                            : at == fault.column   ? INK_CUT | ON_CUT | BOLD
                            : letter == touched    ? INK_NOW | BOLD | (given ? ON_NOW : 0)
                            : given                ? INK_PATH
                                                   : INK_PLAIN;
            cells_set(cells, row + 1, n - at, style | (row == 1 ? UNDERLINE : 0),
                      given ? FORMAT("%c=%d", 'A' + letter, s->digit[letter])
                            : FORMAT("%c", 'A' + letter));
        }
        carries = cryptarithm_column(sum, s, at).carry_out;
    }
    if (fault.rule == TOP || carries == WITH)
        cells_set(cells, 0, 0, INK_CUT | BOLD, "+1");
}

void cryptarithm_draw(const struct scene *scene, struct picture *picture)
{
    const struct addition *sum = scene->ctx->in;
    const struct assignment *s = scene->state;
    struct fault fault = fault_of(scene);
    draw_addition(scene, fault, picture);

    struct sum_column column = cryptarithm_column(sum, s, MAX(fault.column, 0));
    uint32_t needed = fault.rule == NEEDED ? cryptarithm_needed(sum->n, &column, fault.carries) : 0;
    struct chips *digits = picture_chips(picture, sum->n, sum->n > 10 ? 4 : 3);
    picture_caption(picture, message("cryptarithm.digits"));
    for (int digit = 0; digit < sum->n; digit++)
        chips_set(digits, digit, ON_LIGHT, NUM(digit));
    for (int letter = 0; letter < sum->n; letter++) {
        int digit = s->digit[letter];
        if (s->given >> letter & 1)
            chips_set(digits, digit, needed >> digit & 1 ? INK_CUT | ON_CUT | BOLD : INK_GHOST,
                      FORMAT("%d:%c", digit, 'A' + letter));
    }
}
