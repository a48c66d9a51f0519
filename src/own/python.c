/* python.c: building a Python program. The scripts of assets/own/python/ do the work, in the user's
 * own interpreter: own_build.py rewrites the program and prints its outline as JSON, and own_run.py
 * runs the result. */
#include "own/build.h"

#include "base/assets.h"
#include "base/text.h"
#include "platform/path.h"

#include <jansson.h>
#include <stdlib.h>

enum { STAGE_START, STAGE_REWRITING };

static bool write_scripts(struct own_build *build)
{
    for (int i = 0; i < asset_count; i++)
        if (text_equal(assets[i].folder, "assets/own/python") &&
            !own_build_write(build, path_base_name(assets[i].path), assets[i].text,
                             assets[i].length))
            return false;
    return true;
}

static void start_rewriting(struct own_build *build)
{
    const struct own_source *source = &build->source;
    /* Python's installer for Windows puts only its launcher, py, on the PATH. */
    const char *python = own_build_tool(
        build, (const char *const[]){"python3", "python", "py", NULL}, "own.errors.no-python");
    if (!python || !write_scripts(build) ||
        !own_build_write(build, "source", source->text, strlen(source->text)))
        return;

    /* -B keeps __pycache__ out of the user's folder when the program imports its neighbours. */
    const char *command[] = {python, "-B", "-Xutf8", own_build_path(build, "own_run.pyc")};
    memcpy((void *)build->command, (const void *)command, sizeof command);

    char *path = path_resolve(source->path);
    const char *chosen = source->function ? source->function : "";
    own_build_run(build, (const char *const[]){python, "-B", "-E", "-S", "own_build.py",
                                               path ? path : path_base_name(source->path),
                                               source->plain ? "-" : chosen, NUM(MAX_CONDITIONS),
                                               NUM(MAX_WATCHED), NULL});
    free(path);
    build->stage = STAGE_REWRITING;
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* Returns the place of a member's text among the words, which follow the order of an enum. */
#define CHOICE_AT(object, key, ...) choice_at(object, key, (const char *const[]){__VA_ARGS__, NULL})
static int choice_at(const json_t *object, const char *key, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (text_equal(words[i], text_at(object, key)))
            return i;
    return 0;
}

static struct own_function *read_functions(const json_t *list, struct arena *arena, int *count)
{
    *count = (int)json_array_size(list);
    struct own_function *functions = arena_alloc(arena, (size_t)*count + 1, sizeof *functions);
    for (int i = 0; i < *count; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        functions[i] = (struct own_function){.name = arena_text(arena, text_at(item, "name")),
                                             .first_line = number_at(item, "first_line"),
                                             .last_line = number_at(item, "last_line")};
    }
    return functions;
}

static void read_outline(const json_t *root, struct arena *arena, struct own_outline *outline)
{
    outline->kind = (enum own_kind)CHOICE_AT(root, "kind", "none", "calls", "queue", "loops");
    outline->functions =
        read_functions(json_object_get(root, "functions"), arena, &outline->function_count);
    outline->others = read_functions(json_object_get(root, "others"), arena, &outline->other_count);
    outline->queue = arena_text(arena, text_at(root, "queue"));
    outline->order = (enum own_order)CHOICE_AT(root, "order", "fifo", "deque", "priority", "stack");

    const json_t *list = json_object_get(root, "conditions");
    outline->condition_count = MIN((int)json_array_size(list), MAX_CONDITIONS);
    for (int i = 0; i < outline->condition_count; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        outline->conditions[i] = (struct own_condition){
            .line = number_at(item, "line"),
            .text = arena_text(arena, text_at(item, "text")),
            .effect = (enum own_effect)CHOICE_AT(item, "effect", "skips", "continues", "breaks",
                                                 "returns", "skips-search"),
            .fires_if_false = flag_at(item, "fires_if_false"),
            .is_goal = flag_at(item, "is_goal"),
            .reach = (enum own_reach)CHOICE_AT(item, "reach", "one", "rest", "several"),
            .asker = CLAMP(number_at(item, "asker"), 0, outline->condition_count)};
    }

    list = json_object_get(root, "variables");
    outline->variable_count = MIN((int)json_array_size(list), MAX_WATCHED);
    for (int i = 0; i < outline->variable_count; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        outline->variables[i] =
            (struct own_variable){.name = arena_text(arena, text_at(item, "name")),
                                  .changes = flag_at(item, "changes"),
                                  .undone = flag_at(item, "undone"),
                                  .line = number_at(item, "line")};
    }
}

static void read_error(const json_t *root, struct own_build *build)
{
    const char *error = text_at(root, "error");
    buf_add(&build->log, text_at(root, "log"));
    if (text_equal(error, "no-search"))
        (void)BUILD_FAIL(build, 0, "own.errors.no-search");
    else if (text_equal(error, "no-such-function"))
        (void)BUILD_FAIL(build, 0, "own.errors.no-such-function", "name",
                         EXCERPT(build->source.function), "names", text_at(root, "names"));
    else
        (void)BUILD_FAIL(build, number_at(root, "line"),
                         text_equal(error, "python-2") ? "own.errors.python-2"
                                                       : "own.errors.python-syntax");
}

static void finish_rewriting(struct own_build *build, bool ok)
{
    struct buf printed = {0};
    json_t *root = ok && own_build_read(build, "stdout", &printed)
                       ? json_loadb(buf_text(&printed), printed.length, 0, NULL)
                       : NULL;
    if (!root) {
        (void)own_build_read(build, "stderr", &build->log);
        (void)BUILD_FAIL(build, 0, "own.errors.python-failed", "python", build->command[0]);
    } else if (json_object_get(root, "error")) {
        read_error(root, build);
    } else {
        read_outline(root, &build->arena, &build->outline);
        build->progress = BUILD_DONE;
    }
    json_decref(root);
    buf_free(&printed);
}

static void advance(struct own_build *build, bool ok)
{
    if (build->stage == STAGE_START)
        start_rewriting(build);
    else
        finish_rewriting(build, ok);
}

const struct own_language language_python = {
    .endings = (const char *const[]){".py", NULL},
    .variable = "PYTHONHASHSEED=0",
    .lifts_depth_limit = "import sys; sys.setrecursionlimit(10**6); sys.setrecursionlimit = int\n",
    .spacing = 8192,
    .advance = advance,
};
