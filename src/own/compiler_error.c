#include "own/compiler_error.h"

#include "base/text.h"
#include "own/engine.h"

/* A compiler writes "FILE:3:5: error: TEXT", and Python "SyntaxError: TEXT" after it has quoted the
 * line, with a margin. */
static void add_message(const char *log, struct buf *out)
{
    for (size_t length; *log; log += length + (log[length] == '\n')) {
        const char *compilers = strstr(log, "error: "), *pythons = strstr(log, "Error: "),
                   *end = log + (length = strcspn(log, "\n")),
                   *start = compilers && compilers < end ? compilers
                            : pythons && pythons < end   ? log
                                                         : NULL;
        if (start && *log != ' ') {
            buf_add_bytes(out, start, (size_t)(end - start));
            return;
        }
    }
}

static void add_line(const char *text, int line, struct buf *out)
{
    for (int at = 1; at < line && text; at++)
        text = strchr(text, '\n') ? strchr(text, '\n') + 1 : NULL;
    if (line < 1 || !text)
        return;
    text += strspn(text, " \t");
    struct buf bytes = {0};
    buf_add_bytes(&bytes, text, strcspn(text, "\n"));
    buf_printf(out, "%s%d │ ", out->length ? "\n" : "", line);
    own_write_output(&bytes, out);
    buf_free(&bytes);
}

void own_write_first_error(const struct own_build *build, struct buf *out)
{
    struct buf log = {0};
    own_write_output(&build->log, &log);
    add_message(buf_text(&log), out);
    add_line(build->source.text, build->error.line, out);
    buf_free(&log);
}
