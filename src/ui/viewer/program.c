/* program.c: the whole program of the screen's run, under the command that prints it. */
#include "report/program.h"
#include "ui/text_overlay.h"
#include "ui/viewer/actions.h"

static void write_program(void *data, struct buf *out)
{
    const struct setup *setup = &((const struct viewer *)data)->lesson_run->setup;
    struct buf command = {0};
    program_write_command(setup, &command);
    SAY(out, "program.save", "command", buf_text(&command));
    buf_add(out, "\n\n");
    program_write(setup, out);
    buf_free(&command);
}

void act_program(struct viewer *viewer, int unused)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    if (program_exists(setup))
        text_overlay_open(viewer->screen.app,
                          (struct text_overlay){"ui.actions.program", "program.hints",
                                                write_program, .data = viewer});
    else
        NOTIFY(viewer, "program.none", "problem", setup->problem->id, "algorithm",
               setup->method->algorithm->id);
}
