#include "base/error.h"

#include "base/messages.h"
#include "base/text.h"

#include <string.h>

static void store(char *field, size_t size, const char *text)
{
    struct buf safe = {0};
    text_add_printable(&safe, text);
    copy_into(field, size, buf_text(&safe));
    buf_free(&safe);
}

void error_set(struct error *err, struct source_pos pos, const char *const *key_and_pairs)
{
    struct buf text = {0};
    message_say(&text, key_and_pairs);
    store(err->text, sizeof err->text, buf_text(&text));
    store(err->file, sizeof err->file, pos.file ? pos.file : "");
    err->line = pos.line;
    err->column = pos.column;
    buf_free(&text);
}

void error_format(const struct error *err, struct buf *out)
{
    if (err->file[0] && err->line && err->column)
        buf_printf(out, "%s:%d:%d: ", err->file, err->line, err->column);
    else if (err->file[0] && err->line)
        buf_printf(out, "%s:%d: ", err->file, err->line);
    else if (err->file[0])
        buf_printf(out, "%s: ", err->file);
    buf_add(out, err->text);
}

bool names_offer(struct names *names, const char *name)
{
    int distance = text_distance(names->given, name);
    if (!names->nearest || distance < names->distance) {
        names->nearest = name;
        names->distance = distance;
    }
    struct buf list = {0};
    buf_add(&list, names->list);
    buf_add(&list, list.length ? ", " : "");
    buf_add(&list, name);
    copy_into(names->list, sizeof names->list, list.data);
    buf_free(&list);
    return !strcmp(name, names->given);
}

bool names_near(const struct names *names)
{
    return names->nearest && names->distance <= 1 + (int)strlen(names->given) / 3;
}

bool names_fail(const struct names *names, const char *kind, struct source_pos pos,
                struct error *err)
{
    const char *key = "errors.unknown-of";
    if (!names->nearest)
        key = "errors.unknown";
    else if (names_near(names))
        key = "errors.unknown-near";
    return FAIL(err, pos, key, "kind", message(kind), "name", EXCERPT(names->given), "nearest",
                names->nearest ? names->nearest : "", "list", names->list);
}
