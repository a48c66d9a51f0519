#include "cli/commands.h"

#include "base/file.h"

#include <stdio.h>

enum status report(const struct error *err, enum status status)
{
    struct buf text = {0};
    error_format(err, &text);
    fflush(stdout);
    fprintf(stderr, "%s%s\n", err->file[0] ? "" : "searchlab: ", buf_text(&text));
    buf_free(&text);
    return status;
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

bool load_input(struct input *input, const struct problem *problem, const char *path,
                struct error *err)
{
    struct buf text = {0};
    *input = (struct input){0};
    bool ok = file_read(path, READER_MAX_BYTES, &text, err) &&
              input_parse(input, problem, buf_text(&text), text.length,
                          (struct spot){file_name(path), 1, 1}, err);
    buf_free(&text);
    return ok;
}
