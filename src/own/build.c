#include "own/build.h"

#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/process.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

/* A source can make its compiler loop or grow for ever, so the compiler has limits too. */
#define COMPILER_SECONDS 60.0
#define COMPILER_MEMORY ((size_t)3 << 30)
#define LARGEST_FILE ((size_t)256 << 20)

static bool ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path), tail = strlen(ending), same = 0;
    while (length > tail && same < tail &&
           tolower((unsigned char)path[length - tail + same]) == ending[same])
        same++;
    return same == tail;
}

const struct own_language *own_language_of(const char *path)
{
    static const struct own_language *const all[] = {&language_c, &language_cpp, &language_python};
    for (int i = 0; i < COUNT(all); i++)
        for (const char *const *ending = all[i]->endings; *ending; ending++)
            if (ends_with(path, *ending))
                return all[i];
    return NULL;
}

static bool fail_with_errno(struct own_build *build)
{
    return BUILD_FAIL(build, 0, "own.errors.scratch", "reason", strerror(errno));
}

struct own_build *own_build_start(const struct own_source *source)
{
    struct own_build *build = xcalloc(1, sizeof *build);
    build->source = *source;
    build->language = own_language_of(source->path);
    if (!build->language) {
        (void)BUILD_FAIL(build, 0, "own.errors.language");
    } else if (!process_possible()) {
        build->lacks_tools = true;
        (void)BUILD_FAIL(build, 0, "own.errors.no-processes");
    } else if (!scratch_new(&build->folder)) {
        buf_cut(&build->folder, 0);
        fail_with_errno(build);
    } else {
        build->language->advance(build, true);
    }
    return build;
}

enum own_progress own_build_poll(struct own_build *build)
{
    if (build->progress != BUILD_GOING)
        return build->progress;
    struct process_status status = process_poll(build->child);
    if (status.state == PROCESS_RUNNING)
        return BUILD_GOING;
    process_free(build->child);
    build->child = NULL;
    if (status.state == PROCESS_OVER_LIMIT)
        (void)BUILD_FAIL(build, 0, "own.errors.compiler-limit");
    else
        build->language->advance(build, status.state == PROCESS_EXITED && !status.code);
    return build->progress;
}

void own_build_free(struct own_build *build)
{
    if (!build)
        return;
    process_free(build->child);
    if (build->folder.length)
        scratch_free(build->folder.data);
    buf_free(&build->folder);
    buf_free(&build->log);
    arena_free(&build->arena);
    free(build);
}

const char *own_build_path(struct own_build *build, const char *name)
{
    struct buf path = {0};
    path_join(build->folder.data, name, &path);
    const char *kept = arena_text(&build->arena, path.data);
    buf_free(&path);
    return kept;
}

bool own_build_write(struct own_build *build, const char *name, const char *bytes, size_t length)
{
    return file_put(own_build_path(build, name), bytes, length) || fail_with_errno(build);
}

bool own_build_read(struct own_build *build, const char *name, struct buf *out)
{
    if (file_read(own_build_path(build, name), LARGEST_FILE, out, &build->error))
        return true;
    build->progress = BUILD_FAILED;
    return false;
}

const char *own_build_tool(struct own_build *build, const char *const *names, const char *missing)
{
    struct buf path = {0};
    while (*names && !process_find(*names, &path))
        names++;
    const char *found = *names ? arena_text(&build->arena, path.data) : NULL;
    buf_free(&path);
    build->lacks_tools = !found;
    if (!found)
        (void)BUILD_FAIL(build, 0, missing);
    return found;
}

void own_build_run(struct own_build *build, const char *const *argv)
{
    /* A compiler that is killed leaves its temporary files behind, so they go in our folder. */
    struct buf variable = {0};
    buf_printf(&variable, "TMPDIR=%s", build->folder.data);
    build->child = process_start(&(struct process_request){.argv = argv,
                                                           .folder = build->folder.data,
                                                           .output = "stdout",
                                                           .errors = "stderr",
                                                           .variable = variable.data,
                                                           .seconds = COMPILER_SECONDS,
                                                           .memory = COMPILER_MEMORY,
                                                           .file_size = LARGEST_FILE});
    if (!build->child)
        fail_with_errno(build);
    buf_free(&variable);
}
