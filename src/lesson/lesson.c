#include "lesson/lesson.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "lesson/recording.h"
#include "platform/file.h"
#include "platform/path.h"
#include "problems/registry.h"
#include "trace/trace.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The keys that both the top of a lesson and a page may have. Each holds until it is changed. */
#define LASTING_KEYS                                                                               \
    "problem", "algorithm", "board", "board-file", "board-random", "case", "set", "off", "on",     \
        "seed", "panes", "show", "trace"

const char *const lesson_keys[] = {"format", "title",      "about", "pages",
                                   "expect", LASTING_KEYS, NULL};
const char *const page_keys[] = {"say",    "goto",    "play",   "ask",        "versus",
                                 "probes", "toggles", "expect", LASTING_KEYS, NULL};
const char *const rival_keys[] = {"algorithm", "set", "off", "on", "seed", NULL};
const char *const show_ids[] = {"ghosts", "extras", "mistakes", NULL};

struct reading {
    struct lesson *lesson;
    const struct request *overrides;
    struct error *err;
    const struct problem *problem;
    struct request request;
    struct page page; /* what lasts from page to page */
    bool built_in;
};

const char *prose_text(const struct prose *prose)
{
    const char *text = prose->in[language_current()];
    return text ? text : "";
}

bool prose_translated(const struct prose *prose, bool needs_both, struct error *err)
{
    bool single = needs_both && prose->in[ENGLISH] && prose->in[ENGLISH] == prose->in[CHINESE];
    return !(prose->untranslated || single) || FAIL(err, prose->pos, "lesson.untranslated");
}

void *const *page_instance(const struct page *page)
{
    return &page->board->input.instances[page->instance];
}

static struct board *add_board(struct lesson *lesson, const struct problem *problem,
                               const char *text, size_t length, struct source_pos origin,
                               struct error *err)
{
    struct board *board = arena_alloc(&lesson->arena, 1, sizeof *board);
    board->next = lesson->boards;
    lesson->boards = board;
    if (!input_parse(&board->input, problem, text, length, origin, err))
        return NULL;
    board->text = board->input.own_text.length
                      ? buf_text(&board->input.own_text)
                      : memcpy(arena_alloc(&lesson->arena, length + 1, 1), text, length);
    return board;
}

/* The path is taken from the lesson's own folder. A device or a pipe could keep it waiting. */
static bool find_file(struct reading *r, const struct yaml *node, struct buf *path)
{
    path_beside(r->lesson->file, node->text, path);
    return file_is_plain(buf_text(path)) || !file_exists(buf_text(path)) ||
           FAIL(r->err, node->pos, "lesson.not-plain", "file", node->text);
}
static const struct board *read_board_file(struct reading *r, const struct yaml *node)
{
    struct buf path = {0}, text = {0};
    struct board *board = NULL;
    if (!find_file(r, node, &path)) {
        buf_free(&path);
        return NULL;
    }
    const struct asset *asset = r->built_in ? asset_at(buf_text(&path)) : NULL;
    buf_add(&text, asset ? asset->text : "");
    if (asset || file_read(buf_text(&path), READER_MAX_BYTES, &text, r->err))
        board = add_board(r->lesson, r->problem, buf_text(&text), text.length,
                          (struct source_pos){buf_text(&path), 1, 1}, r->err);
    else
        (void)FAIL(r->err, node->pos, "lesson.board-file", "file", buf_text(&path), "reason",
                   r->err->text);
    if (board)
        board->file = arena_text(&r->lesson->arena, buf_text(&path));
    buf_free(&path);
    buf_free(&text);
    return board;
}

/* Always from the same seed, so that the lesson's text stays true. */
static const struct board *draw_board(struct reading *r, const struct yaml *node)
{
    const struct problem *problem = r->problem;
    struct buf text = {0};
    uint64_t size;
    if (!yaml_number(node, (uint64_t)problem->sizes.least, (uint64_t)problem->sizes.most, &size,
                     r->err))
        return NULL;
    problem->random(&(struct rng){1}, (int)size, &text);
    const struct board *board =
        add_board(r->lesson, problem, buf_text(&text), text.length, node->pos, r->err);
    buf_free(&text);
    return board;
}

static bool read_board(struct reading *r, const struct yaml *map, bool new_problem)
{
    const struct yaml *text = yaml_get(map, "board"), *file = yaml_get(map, "board-file");
    const struct yaml *instance = yaml_get(map, "case"), *random = yaml_get(map, "board-random");
    assert(r->problem); /* the top of the file must name one */
    if (r->problem->recording)
        return !(text || file || instance || random) || FAIL(r->err, map->pos, "replay.fixed");
    if (random && (text || file))
        return FAIL(r->err, random->key->pos, "lesson.one-of", "a", text ? "board" : "board-file",
                    "b", "board-random");
    if (text && file)
        return FAIL(r->err, file->key->pos, "lesson.one-of", "a", "board", "b", "board-file");
    if ((text || file) && !yaml_expect(text ? text : file, YAML_TEXT, r->err))
        return false;
    if (text && text->pos.line > text->key->pos.line + 1)
        return FAIL(r->err, text->key->pos, "lesson.board-block");
    if (random) {
        r->page.board = draw_board(r, random);
    } else if (file) {
        r->page.board = read_board_file(r, file);
    } else if (text || new_problem) {
        const char *input = text ? text->text : input_example(r->problem);
        r->page.board = add_board(r->lesson, r->problem, input, strlen(input),
                                  text ? text->text_pos : map->pos, r->err);
    }
    uint64_t number = text || file || random || new_problem ? 1 : (uint64_t)r->page.instance + 1;
    if (!r->page.board ||
        (instance &&
         !yaml_number(instance, 1, (uint64_t)r->page.board->input.count, &number, r->err)))
        return false;
    r->page.instance = (int)number - 1;
    return true;
}

static bool read_switches(struct reading *r, const struct yaml *list, enum wish_kind kind)
{
    const struct yaml *item;
    if (!field_names(list, &item, r->err))
        return false;
    for (; item; item = field_next(list, item))
        request_add(&r->request, (struct wish){kind, item->text, NULL, item->pos});
    return true;
}

static bool read_settings(struct reading *r, const struct yaml *map)
{
    if (!yaml_expect(map, YAML_MAP, r->err))
        return false;
    for (const struct yaml *item = map->first; item; item = item->next) {
        if (!yaml_expect(item, YAML_TEXT, r->err))
            return false;
        request_add(&r->request,
                    (struct wish){WISH_SET, item->key->text, item->text, item->key->pos});
    }
    return true;
}

static bool read_show(struct reading *r, const struct yaml *list)
{
    const struct yaml *item;
    r->page.show = 0;
    if (!field_names(list, &item, r->err))
        return false;
    for (; item; item = field_next(list, item)) {
        struct names names = {.given = item->text};
        int i = 0;
        while (show_ids[i] && !names_offer(&names, show_ids[i]))
            i++;
        if (!show_ids[i])
            return names_fail(&names, "errors.kinds.value", item->pos, r->err);
        r->page.show |= 1U << i;
    }
    return true;
}

static bool read_choice(struct reading *r, const struct yaml *item)
{
    const char *key = item->key->text;
    if (!strcmp(key, "on") || !strcmp(key, "off"))
        return read_switches(r, item, strcmp(key, "on") ? WISH_OFF : WISH_ON);
    if (!strcmp(key, "set"))
        return read_settings(r, item);
    if (!strcmp(key, "show"))
        return read_show(r, item);
    if (!strcmp(key, "seed")) {
        r->request.seeded = true;
        return yaml_number(item, 0, UINT64_MAX, &r->request.seed, r->err);
    }
    if (!strcmp(key, "panes")) {
        r->page.panes = item;
        return yaml_expect(item, YAML_LIST, r->err) && field_names(item, &item, r->err);
    }
    return true;
}

static bool read_trace(struct reading *r, const struct yaml *node, const struct yaml *problem)
{
    if (problem)
        return FAIL(r->err, node->key->pos, "lesson.one-of", "a", "problem", "b", "trace");
    if (!yaml_expect(node, YAML_TEXT, r->err))
        return false;
    struct buf path = {0};
    r->page.board =
        find_file(r, node, &path)
            ? recording_add(r->lesson, buf_text(&path), r->built_in, TRACE_USUAL_EVENTS, r->err)
            : NULL;
    r->page.instance = 0;
    r->problem = r->page.board ? r->page.board->input.problem : NULL;
    buf_free(&path);
    return r->problem;
}

/* A new problem or algorithm starts from its own defaults and its own panes. */
static bool read_lasting(struct reading *r, const struct yaml *map)
{
    const struct yaml *problem = yaml_get(map, "problem"), *algorithm = yaml_get(map, "algorithm");
    if ((problem && !yaml_expect(problem, YAML_TEXT, r->err)) ||
        (algorithm && !yaml_expect(algorithm, YAML_TEXT, r->err)) ||
        (problem && !(r->problem = problem_find(problem->text, problem->pos, r->err))))
        return false;
    const struct yaml *trace = yaml_get(map, "trace");
    if (trace && !read_trace(r, trace, problem))
        return false;
    if (problem || algorithm || trace) {
        r->request.count = 0;
        r->page.panes = NULL;
    }
    if (algorithm)
        request_add(&r->request,
                    (struct wish){WISH_ALGORITHM, algorithm->text, NULL, algorithm->pos});
    for (const struct yaml *item = map->first; item; item = item->next)
        if (!read_choice(r, item))
            return false;
    if (!read_board(r, map, problem))
        return false;
    struct request request = {0};
    request_append(&request, &r->request);
    request_append(&request, r->overrides);
    bool ok =
        request_resolve(&request, r->problem, *page_instance(&r->page), &r->page.setup, r->err);
    request_free(&request);
    return ok && (!r->problem->recording || r->page.setup.on == setup_rules(&r->page.setup) ||
                  FAIL(r->err, map->pos, "replay.fixed"));
}

/* The page's own choices with these on top, which do not last. */
static bool read_rival(const struct reading *r, const struct yaml *map, struct setup *rival)
{
    if (r->problem->recording)
        return FAIL(r->err, map->pos, "replay.fixed");
    struct reading other = *r;
    other.request = (struct request){0};
    request_append(&other.request, &r->request);
    bool ok = yaml_expect_keys(map, rival_keys, r->err) && read_lasting(&other, map);
    *rival = other.page.setup;
    request_free(&other.request);
    return ok;
}

static bool read_toggles(const struct yaml *list, struct page *page, struct error *err)
{
    const struct problem *problem = page->setup.problem;
    const struct yaml *item;
    if (!field_names(list, &item, err))
        return false;
    if (item && problem->recording)
        return FAIL(err, list->pos, "replay.fixed");
    for (; item; item = field_next(list, item)) {
        struct names names = {.given = item->text};
        int found = names_offer(&names, "all") ? ALL_RULES : -1;
        for (int rule = 1; rule < problem->rule_end; rule++)
            if (setup_rules(&page->setup) & RULE(rule) &&
                names_offer(&names, problem->rules[rule].id))
                found = rule;
        if (found < 0)
            return names_fail(&names, "errors.kinds.switch", item->pos, err);
        if (page->toggle_count == MAX_RULES)
            return FAIL(err, item->pos, "lesson.toggles", "most", NUM(MAX_RULES));
        page->toggles[page->toggle_count++] = found;
    }
    return true;
}

static bool read_expect(const struct yaml *map, struct page *page, struct error *err)
{
    page->expect = yaml_get(map, "expect");
    if (page->expect && !yaml_expect(page->expect, YAML_MAP, err))
        return false;
    for (const struct yaml *item = page->expect ? page->expect->first : NULL; item;
         item = item->next)
        if (!yaml_expect(item, YAML_TEXT, err))
            return false;
    return true;
}

static bool read_page(struct reading *r, const struct yaml *map, struct page *page,
                      const struct page *previous)
{
    if (!yaml_expect_keys(map, page_keys, r->err) || !read_lasting(r, map))
        return false;
    const struct yaml *go = yaml_get(map, "goto"), *play = yaml_get(map, "play");
    *page = r->page;
    page->pos = map->pos;
    page->continues = previous && page_instance(previous) == page_instance(page) &&
                      setup_equal(&previous->setup, &page->setup);
    page->has_goto = go;
    page->has_play = play;
    page->goto_pos = go ? go->pos : map->pos;
    page->play_pos = play ? play->pos : map->pos;
    page->has_rival = yaml_get(map, "versus");
    const struct yaml *probes = yaml_get(map, "probes");
    if ((page->has_rival && !read_rival(r, yaml_get(map, "versus"), &page->rival)) ||
        (probes && !yaml_number(probes, 1, MAX_PROBES, &page->probes, r->err)))
        return false;
    if (play && yaml_get(map, "ask"))
        return FAIL(r->err, play->key->pos, "lesson.one-of", "a", "play", "b", "ask");
    if (!field_target(go, &page->setup, &page->goto_target, r->err) ||
        !field_target(play, &page->setup, &page->play_target, r->err))
        return false;
    page->play_target.wraps = false;
    page->keeps_path = go && page->goto_target.kind == TO_PATH;
    if ((page->keeps_path && (!previous || page_instance(previous) != page_instance(page))) ||
        page->play_target.kind == TO_PATH)
        return FAIL(r->err, page->keeps_path ? page->goto_pos : page->play_pos, "lesson.same");
    return field_prose(yaml_get(map, "say"), &page->say, r->err) &&
           read_toggles(yaml_get(map, "toggles"), page, r->err) && read_expect(map, page, r->err) &&
           field_ask(yaml_get(map, "ask"), &page->setup, &r->lesson->arena, &page->ask, r->err);
}

static bool read_lesson(struct reading *r, const struct yaml *root)
{
    struct lesson *lesson = r->lesson;
    const struct yaml *title, *pages;
    if (!field_format(root, r->err) || !yaml_expect_keys(root, lesson_keys, r->err) ||
        !yaml_require(root, "format", r->err) || !(title = yaml_require(root, "title", r->err)) ||
        (!yaml_get(root, "trace") && !yaml_require(root, "problem", r->err)) ||
        !(pages = yaml_require(root, "pages", r->err)) ||
        !field_prose(title, &lesson->title, r->err) ||
        !field_prose(yaml_get(root, "about"), &lesson->about, r->err) ||
        !yaml_expect(pages, YAML_LIST, r->err) || !read_lasting(r, root))
        return false;
    if (!pages->count || pages->count > MAX_PAGES)
        return FAIL(r->err, pages->pos, "lesson.pages", "most", NUM(MAX_PAGES));
    lesson->opening = r->page;
    lesson->pages = arena_alloc(&lesson->arena, (size_t)pages->count, sizeof *lesson->pages);
    for (const struct yaml *item = pages->first; item; item = item->next, lesson->page_count++) {
        struct page *page = &lesson->pages[lesson->page_count];
        if (!read_page(r, item, page, lesson->page_count ? page - 1 : NULL))
            return false;
    }
    return read_expect(root, &lesson->opening, r->err);
}

static struct lesson *kept_if(bool ok, struct lesson *lesson)
{
    if (!ok)
        lesson_free(lesson);
    return ok ? lesson : NULL;
}

static void keep_overrides(struct lesson *lesson, const struct request *overrides)
{
    request_append(&lesson->overrides, overrides);
    for (int i = 0; i < overrides->count; i++) {
        struct wish *wish = &lesson->overrides.wishes[i];
        wish->name = arena_text(&lesson->arena, wish->name);
        wish->value = wish->value ? arena_text(&lesson->arena, wish->value) : NULL;
    }
}

struct lesson *lesson_parse(const char *file, const char *text, size_t length,
                            const struct request *overrides, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    struct reading reading = {lesson, overrides, err, .request = {.core_only = true}};
    reading.built_in = asset_at(file) && asset_at(file)->text == text;
    lesson->file = arena_text(&lesson->arena, file);
    keep_overrides(lesson, overrides);
    const struct yaml *root = yaml_load(lesson->file, text, length, &lesson->arena, err);
    bool ok = root && read_lesson(&reading, root);
    request_free(&reading.request);
    return kept_if(ok, lesson);
}

struct lesson *lesson_of_board(const struct problem *problem, const char *text, size_t length,
                               struct source_pos origin, int instance,
                               const struct request *overrides, bool *usage, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    struct page *page = lesson->pages = &lesson->opening;
    lesson->page_count = 1;
    page->show = SHOW_EXTRAS;
    page->instance = instance;
    page->board = add_board(lesson, problem, text, length, origin, err);
    *usage = page->board;
    bool ok = page->board &&
              (instance < page->board->input.count ||
               FAIL(err, NOWHERE, "lesson.case", "count", NUM(page->board->input.count))) &&
              request_resolve(overrides, problem, *page_instance(page), &page->setup, err);
    return kept_if(ok, lesson);
}

void lesson_free(struct lesson *lesson)
{
    if (!lesson)
        return;
    for (struct board *board = lesson->boards; board; board = board->next) {
        input_free(&board->input);
        trace_free(board->trace);
    }
    request_free(&lesson->overrides);
    arena_free(&lesson->arena);
    free(lesson);
}

int lesson_questions(const struct lesson *lesson)
{
    int count = 0;
    for (int i = 0; i < lesson->page_count; i++)
        count += lesson->pages[i].ask != NULL;
    return count;
}
