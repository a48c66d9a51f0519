#include "report/open_command.h"

#include "model/request.h"
#include "own/program.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Escapes every byte that some shell would treat specially between double quotes. They are the only
 * quotes that Windows' cmd knows. */
static void encode(const char *board, struct buf *out)
{
    size_t length = strlen(board);
    length -= length > 1 && board[length - 1] == '\n' && board[length - 2] != '\n';
    for (const unsigned char *at = (const unsigned char *)board; length--; at++) {
        if (*at == '\n')
            buf_add(out, "\\n");
        else if (*at < ' ' || *at > '~' || strchr("\\\"!$%`", *at))
            buf_printf(out, "\\x%02x", *at);
        else
            buf_add_bytes(out, (const char *)at, 1);
    }
}

void open_command_read_board(const char *line, struct buf *board)
{
    for (char byte; (byte = *line++); buf_add_bytes(board, &byte, 1)) {
        if (byte != '\\')
            continue;
        if (*line == 'n' || *line == '\\') {
            byte = *line++ == 'n' ? '\n' : '\\';
        } else if (*line == 'x' && isxdigit((unsigned char)line[1]) &&
                   isxdigit((unsigned char)line[2])) {
            byte = (char)strtol(FORMAT("%.2s", line + 1), NULL, 16);
            line += 3;
        }
    }
    if (board->length && board->data[board->length - 1] != '\n')
        buf_add(board, "\n");
}

static void add_wishes(const struct setup *base, const struct setup *setup, struct buf *out)
{
    struct arena arena = {0};
    struct request request = request_between(base, setup, &arena);
    for (int i = 0; i < request.count; i++) {
        const struct wish *wish = &request.wishes[i];
        const char *option = wish->kind == WISH_ON ? " --on " : " --off ";
        if (wish->kind == WISH_SET)
            buf_printf(out, " --set %s=%s", wish->name, wish->value);
        else
            buf_printf(out, "%s%s", i && wish[-1].kind == wish->kind ? "," : option, wish->name);
    }
    request_free(&request);
    arena_free(&arena);
}

void open_command_write_choices(const struct setup *setup, struct buf *out)
{
    struct setup usual = setup_new(setup->problem, setup->method);
    buf_printf(out, " --algorithm %s", setup->method->algorithm->id);
    add_wishes(&usual, setup, out);
}

void open_command_write_changes(const struct setup *base, const struct setup *setup,
                                struct buf *out)
{
    bool same_method = base && base->method == setup->method;
    if (same_method)
        add_wishes(base, setup, out);
    else
        open_command_write_choices(setup, out);
    if (setup->seed != (same_method ? base->seed : setup_new(setup->problem, setup->method).seed))
        buf_printf(out, " --seed %" PRIu64, setup->seed);
}

static void add_limits(const struct setup *setup, struct buf *out)
{
    struct setup usual = setup_new(setup->problem, setup->method);
    if (setup->max_steps != usual.max_steps)
        buf_printf(out, " --max-steps %" PRIu64, setup->max_steps);
    if (setup->max_memory != usual.max_memory)
        buf_printf(out, " --max-memory %zu", setup->max_memory);
}

void open_command_write(const struct setup *setup, const char *board, int instance, struct buf *out)
{
    buf_printf(out, "searchlab open %s --board \"", setup->problem->id);
    encode(board, out);
    buf_add(out, instance ? FORMAT("\" --case %d", instance + 1) : "\"");
    open_command_write_changes(NULL, setup, out);
    add_limits(setup, out);
}

void open_command_write_word(const char *word, struct buf *out)
{
    struct buf safe = {0};
    buf_add(&safe, *word == '-' ? "./" : "");
    text_add_printable(&safe, word);
    word = buf_text(&safe);
    const char *quote = strpbrk(word, "\"!$`")                     ? "'"
                        : strpbrk(word, " #%&'()*,;<=>?[\\]^{|}~") ? "\""
                                                                   : "";
    buf_printf(out, " %s", quote);
    for (; *word; word++)
        buf_printf(out, *word == *quote ? "'\\%c'" : "%c", *word);
    buf_add(out, quote);
    buf_free(&safe);
}

void open_command_write_program(const struct setup *setup, const char *input_file,
                                const char *input, struct buf *out)
{
    const struct own_program *program = own_program_of(setup);
    const struct own_source *source = &program->build->source;
    buf_add(out, "searchlab open");
    open_command_write_word(source->path, out);
    if (input_file) {
        open_command_write_word(input_file, out);
    } else if (*input) {
        buf_add(out, " --board \"");
        encode(input, out);
        buf_add(out, "\"");
    }
    if (source->function) {
        buf_add(out, " --function");
        open_command_write_word(source->function, out);
    }
    if (program->seconds != USUAL_RUN_SECONDS)
        buf_printf(out, " --seconds %g", program->seconds);
    for (int rule = 1, count = 0; rule < setup->problem->rule_end; rule++)
        if (!(setup->on & RULE(rule)))
            buf_printf(out, "%s%s", count++ ? "," : " --off ",
                       own_line_id(program, rule, (char[FORMAT_SIZE]){0}));
    add_limits(setup, out);
}
