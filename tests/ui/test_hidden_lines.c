/* A pane that leaves out lines says so. Each pane is drawn tall and then short, for every problem
 * and algorithm, so a new pane is held to this unless it is listed below as one that rescales. */
#include "support/screen.h"

#include "ui/panes/pane.h"
#include "ui/viewer/viewer.h"

#include <string.h>

enum { TALL = 150, BUDGET = 2000, STOPS = 3 };

/* These draw the same thing at a smaller scale, and mark in the picture whatever they merge. */
static bool rescales(const struct pane *pane)
{
    static const struct pane *const pictures[] = {
        &pane_board, &pane_masks,  &pane_tree, &pane_outline, &pane_spread, &pane_silhouette,
        &pane_ring,  &pane_matrix, &pane_sums, &pane_pairs,   &pane_plots,  &pane_decision};
    for (int i = 0; i < COUNT(pictures); i++)
        if (pictures[i] == pane)
            return true;
    return pane->whole_run;
}

/* Every entry of a list has digits, and blank lines, rules and captions have none. */
struct content {
    int digits, lines; /* inside the frame; only the lines with a digit count */
};

/* A state's name writes the numbers from 10 to 15 as the letters A to F. */
static int digits_in(uint32_t c)
{
    return c >= 'A' && c <= 'F' ? 2 : c >= '0' && c <= '9';
}

static struct content draw(struct app *app, const struct pane *pane, struct size size,
                           struct buf *text)
{
    struct canvas canvas = {0};
    struct content content = {0};
    viewer_draw_pane(viewer_of(app), pane,
                     canvas_reset(&canvas, size.width + FRAME_CELLS, size.height + FRAME_CELLS));
    for (int y = 1; y <= size.height; y++) {
        int before = content.digits;
        for (int at = y * canvas.width; at < (y + 1) * canvas.width; at++)
            content.digits += digits_in(canvas.cells[at].c);
        content.lines += content.digits > before;
    }
    buf_cut(text, 0);
    canvas_text(&canvas, text);
    canvas_free(&canvas);
    return content;
}

/* The queue says it in the list itself, since the gap is in the middle. */
static bool says_so(const struct pane *pane, const char *text)
{
    return strstr(text, pane == &pane_queue ? "…" : "more line");
}

/* A short pane that keeps all the digits has only let its entries flow into more columns. */
static void check_pane(struct app *app, const struct pane *pane)
{
    struct buf text = {0};
    struct size size = {64, TALL};
    struct content all = draw(app, pane, size, &text);
    for (size.height = 6; size.height < MIN(all.lines, 20); size.height += 4)
        if (draw(app, pane, size, &text).digits < all.digits && !says_so(pane, buf_text(&text)))
            fail_msg("%s shows less than when it is tall, and does not say so:\n%s", pane->id,
                     buf_text(&text));
    buf_free(&text);
}

static void a_short_pane_says_what_it_hides(void **state)
{
    struct buf text = {0};
    struct input input;
    struct setup setup = random_trial(*state, 0, &input, &text);
    setup.max_steps = BUDGET;
    setup.on |= setup_prunings(&setup) & setup_family(&setup, MEMO);
    struct app *app = open_trial(&setup, buf_text(&text));
    press(app, "End");
    uint64_t last = run_of(app)->tally.steps;
    for (uint64_t stop = 1; stop <= STOPS; stop++) {
        viewer_go_step(viewer_of(app), last * stop / (STOPS + 1));
        for (int i = 0; i < PANE_COUNT; i++)
            if (pane_suits(panes[i], &setup) && !rescales(panes[i]))
                check_pane(app, panes[i]);
    }
    app_free(app);
    input_free(&input);
    buf_free(&text);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"a short pane says what it hides", a_short_pane_says_what_it_hides}};
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
