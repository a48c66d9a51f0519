#include "lesson/writer.h"

#include "lesson/lesson.h"

#include <inttypes.h>
#include <string.h>

void write_quoted(const char *text, struct buf *out)
{
    buf_add(out, "\"");
    for (; *text; text++)
        buf_printf(out, strchr("\"\\", *text) ? "\\%c" : "%c", *text == '\n' ? ' ' : *text);
    buf_add(out, "\"");
}

void write_board(const char *text, struct buf *out)
{
    struct buf plain = {0};
    reader_plain(text, strlen(text), &plain);
    text = buf_text(&plain);
    /* YAML takes a block's indentation from its first line, unless it is told. */
    buf_add(out, *text == ' ' || *text == '\n' ? "board: |2\n" : "board: |\n");
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        buf_printf(out, "%s%.*s\n", length ? "  " : "", (int)length, text);
    }
    buf_free(&plain);
}

/* A list or a map on one line, which is left out if nothing is put in it. */
struct flow {
    const char *indent, *key, *brackets;
    struct buf *out;
    int count;
};

static void flow_add(struct flow *flow, const char *item)
{
    if (flow->count++)
        buf_printf(flow->out, ", %s", item);
    else
        buf_printf(flow->out, "%s%s: %c%s", flow->indent, flow->key, flow->brackets[0], item);
}

static void flow_end(const struct flow *flow)
{
    if (flow->count)
        buf_printf(flow->out, "%c\n", flow->brackets[1]);
}

static void write_wishes(const struct request *request, enum wish_kind kind, struct flow flow)
{
    for (int i = 0; i < request->count; i++) {
        const struct wish *wish = &request->wishes[i];
        if (wish->kind == kind)
            flow_add(&flow, wish->value ? FORMAT("%s: %s", wish->name, wish->value) : wish->name);
    }
    flow_end(&flow);
}

/* `seed` is the seed already in force, since naming an algorithm does not reset it. */
static void write_choices(const struct setup *setup, uint64_t seed, const char *indent,
                          struct buf *out)
{
    struct arena arena = {0};
    struct setup usual = setup_new(setup->problem, setup->method);
    setup_keep_to_core(&usual);
    buf_printf(out, "%salgorithm: %s\n", indent, setup->method->algorithm->id);
    struct request request = request_between(&usual, setup, &arena);
    write_wishes(&request, WISH_OFF, (struct flow){indent, "off", "[]", out, 0});
    write_wishes(&request, WISH_ON, (struct flow){indent, "on", "[]", out, 0});
    write_wishes(&request, WISH_SET, (struct flow){indent, "set", "{}", out, 0});
    request_free(&request);
    arena_free(&arena);
    if (setup->seed != seed)
        buf_printf(out, "%sseed: %" PRIu64 "\n", indent, setup->seed);
}

void write_setup(const struct setup *setup, const char *indent, struct buf *out)
{
    write_choices(setup, setup_new(setup->problem, setup->method).seed, indent, out);
}

void write_snapshot(const struct snapshot *snapshot, struct buf *out)
{
    buf_printf(out, "%sformat: %d\ntitle: ", message("author.saved-heading"), LESSON_FORMAT);
    write_quoted(snapshot->title, out);
    buf_printf(out, "\nproblem: %s\n", snapshot->setup->problem->id);
    write_setup(snapshot->setup, "", out);
    if (snapshot->board_file) {
        buf_add(out, "board-file: ");
        write_quoted(snapshot->board_file, out);
        buf_add(out, "\n");
    } else {
        write_board(snapshot->board, out);
    }
    if (snapshot->instance)
        buf_printf(out, "case: %d\n", snapshot->instance + 1);
    struct flow panes = {"", "panes", "[]", out, 0}, show = {"", "show", "[]", out, 0};
    for (int i = 0; i < snapshot->pane_count; i++)
        flow_add(&panes, snapshot->panes[i]);
    flow_end(&panes);
    for (int i = 0; show_ids[i]; i++)
        if (snapshot->show & 1U << i)
            flow_add(&show, show_ids[i]);
    flow_end(&show);
    buf_printf(out, "pages:\n  - goto: %" PRIu64 "\n", snapshot->step);
    if (snapshot->probes)
        buf_printf(out, "    probes: %" PRIu64 "\n", snapshot->probes);
    if (snapshot->rival) {
        buf_add(out, "    versus:\n");
        write_choices(snapshot->rival, snapshot->setup->seed, "      ", out);
    }
    buf_add(out, message("author.saved-say"));
}
