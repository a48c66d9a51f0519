#include "report/sentences.h"

#include "base/messages.h"
#include "report/open_command.h"

#include <stdlib.h>

enum { SENTENCE_WIDTH = 79, SENTENCE_INDENT = 4, LONGEST_BOARD = 2000 };
enum { WIDEST_CONDITION = 30, GAP = 3, LONGEST_LINE = 400 };

void add_wrapped(const char *text, int indent, struct buf *out)
{
    int width = SENTENCE_WIDTH - indent, count = text_wrap(text, width, NULL, 0);
    struct span *lines = xcalloc((size_t)count + 1, sizeof *lines);
    text_wrap(text, width, lines, count);
    for (int i = 0; i < count; i++)
        buf_printf(out, "%*s%.*s\n", i ? indent : 0, "", (int)lines[i].length, lines[i].start);
    free(lines);
}

void add_indented(const char *text, int most, struct buf *out)
{
    int count = 0;
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        size_t shown = text_valid_length(text, MIN(length, LONGEST_LINE));
        if (count++ < most)
            buf_printf(out, "%*s%.*s%s\n", SENTENCE_INDENT, "", (int)shown, text,
                       shown < length ? "…" : "");
    }
    if (count > most)
        buf_printf(out, "%*s%s\n", SENTENCE_INDENT, "",
                   SAID("stress.more-lines", "count", GROUPED((uint64_t)(count - most))));
}

void add_command(const char *command, const struct own_input *input, const char *path,
                 uint64_t step, struct buf *out)
{
    const struct problem *problem = &input->program->problem;
    struct setup setup = setup_new(problem, problem->methods);
    struct buf line = {0};
    if (!path && input->length > LONGEST_BOARD)
        path = message("why.input-file");
    open_command_write_program(&setup, path, input->bytes, &line);
    buf_printf(out, "%*ssearchlab %s%s%s\n", SENTENCE_INDENT, "", command,
               line.data + strlen("searchlab open"), step ? FORMAT(" --step %s", NUM(step)) : "");
    buf_free(&line);
}

static void add_padded(const char *text, int width, struct buf *out)
{
    buf_printf(out, "%s%*s", text, width - text_width(text), "");
}

/* A long condition has its words on the next line, so that it does not squeeze the others'. */
void add_condition_rows(const struct condition_row *rows, int count, struct buf *out)
{
    int line_width = 0, text_room = 0;
    for (int i = 0; i < count; i++) {
        int width = text_width(rows[i].condition->text);
        line_width = MAX(line_width,
                         GAP + text_width(SAID("why.line", "line", NUM(rows[i].condition->line))));
        text_room = MAX(text_room, GAP + (width > WIDEST_CONDITION ? 0 : width));
    }
    for (int i = 0; i < count; i++) {
        const struct own_condition *condition = rows[i].condition;
        add_padded(SAID("why.line", "line", NUM(condition->line)), line_width, out);
        if (text_width(condition->text) > WIDEST_CONDITION)
            buf_printf(out, "%s\n%*s", condition->text, line_width + text_room, "");
        else
            add_padded(condition->text, text_room, out);
        add_wrapped(rows[i].words, line_width + text_room, out);
    }
}
