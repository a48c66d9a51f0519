/* commands.c: gives keys and clicks to the panes, and carries out the commands that they return. */
#include "base/number.h"
#include "model/setup_names.h"
#include "ui/dialogs.h"
#include "ui/viewer/private.h"

/* The parameter that the prompt asks for, or NULL if it asks for the seed. */
static const struct param *asked_param(const struct viewer *viewer)
{
    const struct param *params[MAX_PARAMS];
    int index = viewer->runs.asked_setting;
    return index < setup_params(&viewer->lesson_run->setup, params) ? params[index] : NULL;
}

static bool setting_typed(void *data, const char *text, struct error *err)
{
    struct viewer *viewer = data;
    const struct param *param = asked_param(viewer);
    struct setup setup = viewer->lesson_run->setup;
    if (param ? !setup_set(&setup, param->id, text, NOWHERE, err)
              : !number_whole(text, &setup.seed) && !FAIL(err, NOWHERE, "ui.want-step"))
        return false;
    viewer_retune(viewer, &setup, viewer->lesson_run->instance);
    return true;
}

static void ask_setting(struct viewer *viewer, int index)
{
    viewer->runs.asked_setting = index;
    const struct param *param = asked_param(viewer);
    const char *name = setup_param_name(&viewer->lesson_run->setup, param ? param->id : "seed");
    dialog_prompt(viewer->screen.app,
                  (struct prompt){.title = name, .entered = setting_typed, .data = viewer});
}

static void carry_out(struct viewer *viewer, const struct command *command)
{
    struct pane_set *set = &viewer->panes;
    if (command->kind == COMMAND_GO_IN_MAIN) {
        viewer_leave_ghost(viewer);
        viewer_drop_preview(viewer);
    }
    switch (command->kind) {
    case COMMAND_SELECT:
        set->selected = command->index;
        break;
    case COMMAND_POINT_AT:
        viewer->playback.playing = false;
        timeline_seek(viewer_player(viewer)->timeline, &set->cursor, command->step);
        break;
    case COMMAND_GO:
    case COMMAND_GO_IN_MAIN:
        viewer_go_step(viewer, command->step);
        break;
    case COMMAND_ENTER_GHOST:
        viewer_enter_ghost(viewer, command->step, command->index);
        break;
    case COMMAND_OPEN_SETUP:
        pane_set_use_usual(set, &command->setup);
        /* fall through */
    case COMMAND_RETUNE:
        viewer_retune(viewer, &command->setup, viewer->lesson_run->instance);
        break;
    case COMMAND_ASK_SETTING:
        ask_setting(viewer, command->index);
        break;
    default:
        break;
    }
}

static bool is_jump(const struct command *command)
{
    return command->kind == COMMAND_GO || command->kind == COMMAND_GO_IN_MAIN;
}

/* A jump takes the focus from the pane, so that the arrow keys step on from the new position. */
bool pane_gets_key(struct viewer *viewer, int key)
{
    const struct pane *pane = pane_set_focused(&viewer->panes);
    if (!pane || !pane->key)
        return false;
    struct view view = viewer_view(viewer), own = pane_set_view(&viewer->panes, &view, pane);
    own.selected = viewer->panes.selected;
    struct command command = pane->key(&own, pane_set_state(&viewer->panes, pane), key);
    view_close(&view);
    if (is_jump(&command))
        pane_set_focus(&viewer->panes, NO_FOCUS);
    carry_out(viewer, &command);
    return command.kind != COMMAND_UNUSED_KEY;
}

/* A click never changes the zoom. */
void pane_gets_click(struct viewer *viewer, const struct pane *pane, uint64_t value)
{
    struct pane_set *set = &viewer->panes;
    struct view view = viewer_view(viewer), own = pane_set_view(set, &view, pane);
    struct command command = pane->click(&own, value);
    view_close(&view);
    if (!set->zoomed && (is_jump(&command) || command.kind == COMMAND_POINT_AT))
        pane_set_focus(set, is_jump(&command) ? NO_FOCUS : pane_set_find(set, pane));
    carry_out(viewer, &command);
}
