/* language.c: the stages of building a C or C++ program with the user's own compiler.
 *
 * The source is preprocessed, instrumented and compiled. If that fails, the source is checked as it
 * is. If it has errors, the next dialect is tried; if it has none, a copy that reports no values
 * is. The cache holds each program under a hash of its instrumented text. If the first attempt was
 * not the one that worked, the cache also holds, under that attempt's hash, which one did. */
#include "own/build.h"

#include "base/assets.h"
#include "own/c/instrument.h"
#include "own/c/tokens.h"
#include "platform/cache.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/process.h"

#include <stdlib.h>

#define RUNTIME_FOLDER "assets/own/c"

enum stage { STARTING, PREPROCESSING, COMPILING_RUNTIME, COMPILING, CHECKING_SOURCE };
enum { LONGEST_LOG = 16000, KEY_SIZE = 40, SPACING = 65536 };

static const struct dialect {
    const char *option;
    bool is_cpp;
} dialects[] = {{"-std=gnu11", false},  {"-std=gnu89", false},  {"-std=gnu++17", true},
                {"-std=gnu++2a", true}, {"-std=gnu++14", true}, {"-std=gnu++11", true}};
enum { FIRST_CPP = 2 };

struct attempt {
    int dialect;
    bool with_values;
};

struct compilation {
    struct attempt attempt;
    const char *compiler;
    char key[KEY_SIZE], first_key[KEY_SIZE];
    enum { NOT_READ, NO_SEARCH, COPIED } reading; /* of the source in this dialect */
    struct error no_search;
};

static bool is_cpp(const struct compilation *c)
{
    return dialects[c->attempt.dialect].is_cpp;
}

static const char *source_name(const struct compilation *c)
{
    return is_cpp(c) ? SOURCE_NAME ".cpp" : SOURCE_NAME ".c";
}

static const char *find_compiler(struct own_build *build, bool cpp)
{
    const char *chosen = getenv(cpp ? "CXX" : "CC");
    const char *const names[] = {chosen, cpp ? "g++" : "gcc", cpp ? "c++" : "cc",
                                 cpp ? "clang++" : "clang", NULL};
    return own_build_tool(build, names + !(chosen && *chosen),
                          cpp ? "own.errors.no-cpp-compiler" : "own.errors.no-c-compiler");
}

/* The key of a file that this compiler makes from `text` and the runtime's files. */
static void make_key(const struct compilation *c, const char *option, const struct buf *text,
                     char key[static KEY_SIZE])
{
    struct cache_key hash = {0};
    const char *tool = FORMAT("%llu %s", (unsigned long long)file_stamp(c->compiler), option);
    cache_key_add(&hash, c->compiler, strlen(c->compiler));
    cache_key_add(&hash, tool, strlen(tool));
    for (int i = 0; i < asset_count; i++)
        if (text_equal(assets[i].folder, RUNTIME_FOLDER))
            cache_key_add(&hash, assets[i].text, assets[i].length);
    cache_key_add(&hash, buf_text(text), text->length);
    copy_into(key, KEY_SIZE, CACHE_NAME(hash));
}

static bool take_from_cache(struct own_build *build, const char *key, const char *name)
{
    struct buf bytes = {0};
    bool found =
        cache_get(key, &bytes) && file_put(own_build_path(build, name), bytes.data, bytes.length);
    buf_free(&bytes);
    return found;
}

static void put_in_cache(struct own_build *build, const char *key, const char *name)
{
    struct buf bytes = {0};
    struct error ignored;
    if (file_read(own_build_path(build, name), CACHE_LARGEST, &bytes, &ignored))
        cache_put(key, bytes.data, bytes.length);
    buf_free(&bytes);
}

static const char *program_name(struct own_build *build)
{
    return arena_text(&build->arena, FORMAT("program%s", process_suffix));
}

static void finish(struct own_build *build)
{
    struct compilation *c = build->state;
    if (*c->first_key && !text_equal(c->key, c->first_key)) {
        const char note[] = {(char)c->attempt.dialect, (char)c->attempt.with_values};
        cache_put(FORMAT("%s-next", c->first_key), note, sizeof note);
    }
    build->command[0] = own_build_path(build, program_name(build));
    file_make_runnable(build->command[0]);
    buf_cut(&build->log, 0);
    build->progress = BUILD_DONE;
}

static void run(struct own_build *build, enum stage stage, const char *const *argv)
{
    build->stage = (int)stage;
    own_build_run(build, argv);
}

/* Runs the compiler on the user's own text, with the headers beside their file in reach. */
static void run_on_source(struct own_build *build, enum stage stage, const char *action,
                          const char *output)
{
    const struct compilation *c = build->state;
    char *folder = path_resolve(build->source.path);
    if (folder)
        path_cut_to_folder(folder);
    run(build, stage,
        (const char *[]){c->compiler, dialects[c->attempt.dialect].option, "-O2", "-w", "-I",
                         folder ? folder : ".", action, source_name(c), "-o", output, NULL});
    free(folder);
}

static bool begin_dialect(struct own_build *build)
{
    struct compilation *c = build->state;
    const struct own_source *source = &build->source;
    size_t mark = source->length >= 3 && !memcmp(source->bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
    c->compiler = find_compiler(build, is_cpp(c));
    c->reading = NOT_READ;
    return c->compiler &&
           own_build_write(build, source_name(c), source->bytes + mark, source->length - mark);
}

static void preprocess(struct own_build *build)
{
    if (begin_dialect(build))
        run_on_source(build, PREPROCESSING, "-E", "preprocessed");
}

static void compile(struct own_build *build)
{
    const struct compilation *c = build->state;
    bool is_windows = *process_suffix;
    run(build, COMPILING,
        (const char *[]){c->compiler, dialects[c->attempt.dialect].option, "-O2", "-w", "-pipe",
                         "-s", is_cpp(c) ? "copy.cpp" : "copy.c", "runtime.o", "-lm", "-o",
                         program_name(build), is_windows ? "-static" : NULL,
                         "-Wl,--stack,268435456", NULL});
}

static const char *runtime_option(const struct compilation *c)
{
    return is_cpp(c) ? "-DSL_WITH_EXCEPTIONS" : "-USL_WITH_EXCEPTIONS";
}

static void runtime_key(const struct compilation *c, char key[static KEY_SIZE])
{
    make_key(c, runtime_option(c), &(struct buf){0}, key);
}

static void compile_runtime(struct own_build *build)
{
    const struct compilation *c = build->state;
    char key[KEY_SIZE];
    for (int i = 0; i < asset_count; i++)
        if (text_equal(assets[i].folder, RUNTIME_FOLDER) &&
            !own_build_write(build, path_foreign_base_name(assets[i].path), assets[i].text,
                             assets[i].length))
            return;
    runtime_key(c, key);
    if (take_from_cache(build, key, "runtime.o"))
        compile(build);
    else
        run(build, COMPILING_RUNTIME,
            (const char *[]){c->compiler, "-x", "c", "-std=gnu11", "-O1", "-w", "-pipe",
                             runtime_option(c), "-c", "sl_runtime.c", "-o", "runtime.o", NULL});
}

/* True if the cache says that another attempt is the one that works, which is then made. */
static bool follow_note(struct own_build *build)
{
    struct compilation *c = build->state;
    struct buf note = {0};
    bool found = cache_get(FORMAT("%s-next", c->key), &note) && note.length == 2 &&
                 (unsigned char)note.data[0] < COUNT(dialects);
    if (found) {
        c->attempt = (struct attempt){(unsigned char)note.data[0], note.data[1]};
        preprocess(build);
    }
    buf_free(&note);
    return found;
}

static void check_source(struct own_build *build)
{
    run_on_source(build, CHECKING_SOURCE, "-lm", "original");
}

static void make_copy(struct own_build *build)
{
    struct compilation *c = build->state;
    struct buf text = {0}, copy = {0};
    if (!own_build_read(build, "preprocessed", &text))
        return;
    struct instrument_request request = {&build->source, &text, is_cpp(c), c->attempt.with_values};
    bool is_first = !*c->first_key;
    bool has_copy = instrument(&request, &build->outline, &build->arena, &copy, &c->no_search);
    c->reading = has_copy ? COPIED : NO_SEARCH;
    make_key(c, dialects[c->attempt.dialect].option, &copy, c->key);
    if (is_first && has_copy)
        copy_into(c->first_key, KEY_SIZE, c->key);
    if (!has_copy) /* A syntax error may be why no search was found. */
        check_source(build);
    else if (take_from_cache(build, c->key, program_name(build)))
        finish(build);
    else if (!(is_first && follow_note(build)) &&
             own_build_write(build, is_cpp(c) ? "copy.cpp" : "copy.c", copy.data, copy.length))
        compile_runtime(build);
    buf_free(&text);
    buf_free(&copy);
}

/* Keeps what the compiler said, with the user's name for the file, and the line of its first error.
 */
static void keep_log(struct own_build *build, const char *message)
{
    const char *name = source_name(build->state);
    struct buf said = {0};
    int line = 0;
    if (build->log.length || !own_build_read(build, "stderr", &said))
        return;
    buf_cut(&said, MIN(said.length, LONGEST_LOG));
    char *rest = said.data;
    for (char *text; rest && (text = text_split(&rest, "\r\n"));) {
        if (!line && !strncmp(text, name, strlen(name)) && text[strlen(name)] == ':')
            line = (int)strtol(text + strlen(name) + 1, NULL, 10);
        for (char *at; (at = strstr(text, name)); text = at + strlen(name)) {
            *at = 0;
            text_add_printable(&build->log, text);
            text_add_printable(&build->log, build->source.path);
        }
        text_add_printable(&build->log, text);
        buf_add(&build->log, "\n");
    }
    (void)FAIL(&build->error, ((struct source_pos){build->source.path, line, 0}), message);
    buf_free(&said);
}

/* Each dialect takes a second to try, and none of them forgives a missing semicolon. */
static bool is_plain_typo(const char *log)
{
    const char *first = strstr(log, "error: ");
    return first &&
           (!strncmp(first, "error: expected", 15) || !strncmp(first, "error: stray", 12)) &&
           !strstr(log, "++2");
}

static void try_next_dialect(struct own_build *build)
{
    struct compilation *c = build->state;
    struct buf path = {0};
    keep_log(build, "own.errors.compile");
    bool is_cpp_error = is_cpp(c);
    c->attempt.dialect++;
    /* A C program keeps its own errors if there is no C++ compiler to try. */
    bool can_go_on = c->attempt.dialect < COUNT(dialects) &&
                     (c->attempt.dialect != FIRST_CPP || process_find("g++", &path) ||
                      process_find("c++", &path));
    buf_free(&path);
    if (!can_go_on || (is_cpp_error && is_plain_typo(buf_text(&build->log))))
        build->progress = BUILD_FAILED;
    else if (begin_dialect(build))
        check_source(build);
}

static void fail_as_ours(struct own_build *build)
{
    buf_cut(&build->log, 0);
    keep_log(build, "own.errors.instrument");
    build->progress = BUILD_FAILED;
}

static void source_is_sound(struct own_build *build)
{
    struct compilation *c = build->state;
    buf_cut(&build->log, 0);
    if (c->reading == NOT_READ) {
        preprocess(build);
    } else if (c->reading == NO_SEARCH) {
        build->error = c->no_search;
        build->progress = BUILD_FAILED;
    } else if (c->attempt.with_values) {
        c->attempt.with_values = false;
        make_copy(build);
    } else {
        (void)BUILD_FAIL(build, 0, "own.errors.instrument");
    }
}

static bool looks_like_cpp(const char *text)
{
    return strstr(text, "using namespace") || strstr(text, "<iostream>") ||
           strstr(text, "<cstdio>") || strstr(text, "<bits/stdc++.h>");
}

static void advance(struct own_build *build, bool ok)
{
    struct compilation *c = build->state;
    char key[KEY_SIZE];
    switch ((enum stage)build->stage) {
    case STARTING:
        build->state = c = arena_alloc(&build->arena, 1, sizeof *c);
        c->attempt.dialect =
            build->language == &language_cpp || looks_like_cpp(build->source.text) ? FIRST_CPP : 0;
        c->attempt.with_values = true;
        preprocess(build);
        break;
    case PREPROCESSING:
        (ok ? make_copy : try_next_dialect)(build);
        break;
    case COMPILING_RUNTIME:
        runtime_key(c, key);
        if (ok)
            put_in_cache(build, key, "runtime.o");
        (ok ? compile : fail_as_ours)(build);
        break;
    case COMPILING:
        if (ok)
            put_in_cache(build, c->key, program_name(build));
        (ok ? finish : check_source)(build);
        break;
    case CHECKING_SOURCE:
        (ok ? source_is_sound : try_next_dialect)(build);
        break;
    }
}

const struct own_language language_c = {
    .endings = (const char *const[]){".c", NULL},
    .spacing = SPACING,
    .advance = advance,
};

const struct own_language language_cpp = {
    .endings = (const char *const[]){".cpp", ".cc", ".cxx", ".c++", NULL},
    .spacing = SPACING,
    .advance = advance,
};
