/* The escape sequences between frames, played on a small model of a terminal. */
#include "support/support.h"

#include "base/rng.h"
#include "base/text.h"
#include "canvas/ansi.h"

#include <stdlib.h>

enum { WIDTH = 24, HEIGHT = 6, FRAMES = 400, COLOURS = 256 };

struct model_terminal {
    uint32_t text[HEIGHT][WIDTH + 1];
    struct look looks[HEIGHT][WIDTH], look;
    int x, y;
};

static void set_style(struct look *look, const int *codes, int count)
{
    for (int i = 0; i < count; i++) {
        int code = codes[i], *colour = code / 10 == 3 ? &look->ink : &look->ground;
        if (!code)
            *look = (struct look){.ink = OWN_COLOUR, .ground = OWN_COLOUR};
        look->bold |= code == 1;
        look->dim |= code == 2;
        look->underline |= code == 4;
        look->reverse |= code == 7;
        if (code >= 30)
            *colour = code % 10 == 9 ? OWN_COLOUR : code % 10 == 8 ? codes[i += 2] : code % 10;
    }
}

/* Overwriting half of a wide character wipes its other half. */
static void write_char(struct model_terminal *terminal, uint32_t c)
{
    uint32_t *row = terminal->text[terminal->y];
    int width = text_char_width(c);
    assert_true(terminal->x + width <= WIDTH);
    if (terminal->x && !row[terminal->x])
        row[terminal->x - 1] = '?';
    for (int i = 0; i < width; i++) {
        terminal->looks[terminal->y][terminal->x] = terminal->look;
        row[terminal->x++] = i ? 0 : c;
    }
    if (!row[terminal->x])
        row[terminal->x] = '?';
}

static void obey(struct model_terminal *terminal, char command, const int *codes, int count)
{
    if (command == 'm') {
        set_style(&terminal->look, codes, count);
    } else if (command == 'C') {
        terminal->x += MAX(codes[0], 1);
    } else if (command == 'H') {
        terminal->y = MAX(codes[0], 1) - 1;
        terminal->x = MAX(codes[1], 1) - 1;
    } else {
        assert_int_equal(command, 'J');
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            terminal->text[i / WIDTH][i % WIDTH] = ' ';
            terminal->looks[i / WIDTH][i % WIDTH] = terminal->look;
        }
    }
}

static void play(struct model_terminal *terminal, const char *bytes)
{
    for (uint32_t c; (c = text_next(&bytes));) {
        if (c != '\033') {
            write_char(terminal, c);
            continue;
        }
        int codes[16] = {0}, count = 0;
        do {
            char *end;
            codes[count++] = (int)strtol(bytes + 1, &end, 10);
            bytes = end;
        } while (*bytes == ';');
        obey(terminal, *bytes++, codes, count);
    }
}

static void assert_shows(const struct model_terminal *terminal, const struct canvas *canvas)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        struct cell cell = canvas->cells[i];
        struct look wanted = theme_look(themes, cell.style, COLOURS);
        struct look shown = terminal->looks[i / WIDTH][i % WIDTH];
        assert_int_equal(terminal->text[i / WIDTH][i % WIDTH], cell.c);
        if (!cell.c)
            continue;
        assert_true(shown.ground == wanted.ground && shown.underline == wanted.underline);
        if (cell.c != ' ')
            assert_true(shown.ink == wanted.ink && shown.bold == wanted.bold);
    }
}

static void every_frame_comes_out_as_drawn(void **state)
{
    static const char *const texts[] = {"a", "b c", "   ", "│", "搜", "搜索x", "x剪枝"};
    static const style_t styles[] = {INK_PLAIN,      INK_DIM,          INK_PATH,
                                     INK_NOW | BOLD, INK_CUT | ON_CUT, INK_DIM | UNDERLINE};
    struct model_terminal terminal = {0};
    struct ansi_screen screen = {0};
    struct canvas canvas = {0};
    struct rng rng = {1};
    struct area area = canvas_reset(&canvas, WIDTH, HEIGHT);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 7 == 0)
            area = canvas_reset(&canvas, WIDTH, HEIGHT);
        for (int i = rng_between(&rng, 0, 40); i--;) {
            int x = rng_between(&rng, 0, WIDTH - 1), y = rng_between(&rng, 0, HEIGHT - 1);
            style_t style = styles[rng_between(&rng, 0, COUNT(styles) - 1)];
            draw_text(area, x, y, style, texts[rng_between(&rng, 0, COUNT(texts) - 1)]);
        }
        struct buf out = {0};
        ansi_frame(&screen, &canvas, themes, COLOURS, &out);
        play(&terminal, buf_text(&out));
        assert_shows(&terminal, &canvas);
        buf_free(&out);
    }
    ansi_forget(&screen);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_frame_comes_out_as_drawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
