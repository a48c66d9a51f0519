#include "fuzz.h"

#include "ui/viewer/private.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGES = 3 };

const struct request fuzz_budget = {.max_steps = 200, .max_memory = 16 << 20};

static void require_printable(const char *text)
{
    for (uint32_t c; (c = text_next(&text));)
        if (text_is_control(c) && c != '\n')
            abort();
}

static void look_at(struct app *app, struct size size)
{
    struct buf text = {0};
    app_work(app, 0);
    canvas_text(app_draw(app, size), &text);
    require_printable(buf_text(&text));
    buf_free(&text);
}

static void look(struct app *app)
{
    look_at(app, (struct size){80, 24});
}

void fuzz_show(struct lesson *lesson, const struct error *err)
{
    if (!lesson) {
        require_printable(err->text);
        return;
    }
    struct app *app = app_new(&themes[0]);
    int pages = MIN(lesson->page_count, PAGES);
    struct viewer *viewer = viewer_open(app, lesson, 0, &(struct error){0});
    for (int page = 0; viewer && page < pages; page++) {
        viewer_turn(viewer, page);
        look(app);
        if (question_open(viewer)) {
            app_key(app, '1');
            look(app);
        }
        if (viewer_more(viewer))
            look_at(app, (struct size){120, 24});
        viewer_go_step(viewer, 7);
        look(app);
        app_key(app, PRESS_END);
        look(app);
    }
    app_free(app);
}

void fuzz_write(const char *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file))
        abort();
}
