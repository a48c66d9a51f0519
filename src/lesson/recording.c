#include "lesson/recording.h"

#include "base/assets.h"
#include "platform/file.h"
#include "platform/path.h"
#include "trace/trace.h"

enum { LARGEST_SOURCE = 1 << 20 };

/* A source file that cannot be read is no error. The trace then has no source pane. */
static void find_source(struct trace *trace, const char *trace_path, bool built_in)
{
    struct buf path = {0}, text = {0};
    path_beside(trace_path, trace->source_name, &path);
    const struct asset *asset = built_in ? asset_at(buf_text(&path)) : NULL;
    if (asset)
        trace->source = asset->text;
    else if (file_is_plain(buf_text(&path)) &&
             file_read(buf_text(&path), LARGEST_SOURCE, &text, &(struct error){0}))
        trace->source = arena_text(&trace->arena, buf_text(&text));
    buf_free(&path);
    buf_free(&text);
}

/* Closes `file`, which is NULL if it could not be opened. */
static const struct board *add_trace(struct lesson *lesson, FILE *file, const char *path,
                                     bool built_in, uint64_t max_events, struct error *err)
{
    if (!file) {
        file_fail(path, err);
        return NULL;
    }
    struct trace *trace = trace_read(file, file_name(path), max_events, err);
    file_close(file);
    if (!trace)
        return NULL;
    find_source(trace, path, built_in);
    struct board *board = arena_alloc(&lesson->arena, 1, sizeof *board);
    *board = (struct board){.input.problem = &trace->problem,
                            .text = "",
                            .file = arena_text(&lesson->arena, path),
                            .trace = trace,
                            .next = lesson->boards};
    *(struct trace **)input_add(&board->input) = trace;
    return lesson->boards = board;
}

const struct board *recording_add(struct lesson *lesson, const char *path, bool built_in,
                                  uint64_t max_events, struct error *err)
{
    const struct asset *asset = built_in ? asset_at(path) : NULL;
    FILE *file = asset ? file_open_bytes(asset->text, asset->length) : file_open(path);
    return add_trace(lesson, file, path, built_in, max_events, err);
}

static struct lesson *lesson_of_file(FILE *file, const char *path, uint64_t max_events,
                                     struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    struct page *page = lesson->pages = &lesson->opening;
    lesson->page_count = 1;
    page->board = add_trace(lesson, file, path, false, max_events, err);
    if (!page->board) {
        lesson_free(lesson);
        return NULL;
    }
    const struct problem *problem = page->board->input.problem;
    page->setup = setup_new(problem, method_usual(problem, *page_instance(page)));
    return lesson;
}

struct lesson *lesson_of_trace(const char *path, uint64_t max_events, struct error *err)
{
    return lesson_of_file(file_open(path), path, max_events, err);
}

struct lesson *lesson_of_empty_trace(struct error *err)
{
    static const char text[] = "{\"trace\": 1}\n";
    return lesson_of_file(file_open_bytes(text, sizeof text - 1), "", 1, err);
}
