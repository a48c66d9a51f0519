#include "engine/choice.h"

#include "engine/frontier/push.h"

bool frontier_awaits_pop(const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    state_room source;
    if (f->next_action == NEXT_SOURCE)
        return !frontier_source(f, FORWARD, f->sources, source);
    if (f->next_action != NEXT_EXPAND)
        return f->next_action == NEXT_POP;
    cursor_room cursor;
    memcpy(cursor, f->cursor, sizeof cursor);
    return !model_next(f->model->moves, &run->ctx, frontier_state(f, FORWARD, f->current), cursor,
                       &(move_t){0}, &(int){0});
}

void frontier_pop_chosen(struct run *run, uint32_t id)
{
    struct frontier *f = (struct frontier *)run;
    f->chosen = id;
    for (uint32_t pops = f->at[FORWARD].pops; f->at[FORWARD].pops == pops && run_step(run);)
        continue;
}

void frontier_preview(struct run *clone, uint32_t id)
{
    struct frontier *f = (struct frontier *)clone;
    const struct frontier_node *node = frontier_node(f, FORWARD, id);
    f->last = (struct subject_of_step){FORWARD, id, node->parent, 0, node->g};
    clone->event = (struct event){
        .kind = EVENT_PUSH, .move = node->move, .depth = frontier_depth(f, FORWARD, id)};
}
