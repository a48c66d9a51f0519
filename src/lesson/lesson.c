#include "lesson/lesson.h"

#include "base/assets.h"
#include "lesson/fields.h"
#include "lesson/own_board.h"
#include "lesson/programs/programs.h"
#include "lesson/programs/switches.h"
#include "lesson/recording.h"
#include "problems/registry.h"
#include "trace/trace.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The keys that both the top of a lesson and a page may have. A value lasts until it is changed. */
#define LASTING_KEYS                                                                               \
    "problem", "algorithm", "board", "board-file", "board-random", "case", "set", "off", "on",     \
        "seed", "panes", "show", "trace", "program", "function", "seconds", "switches"

const char *const lesson_keys[] = {"format", "title",      "about", "pages",
                                   "expect", LASTING_KEYS, NULL};
const char *const page_keys[] = {"say",    "slide",  "more",    "goto",   "play",       "ask",
                                 "versus", "probes", "toggles", "expect", LASTING_KEYS, NULL};
const char *const rival_keys[] = {"algorithm", "set", "off", "on", "seed", NULL};
const char *const show_ids[] = {"ghosts", "extras", "mistakes", NULL};

struct parser {
    struct lesson *lesson;
    struct error *err;
    const struct problem *problem;
    struct request request;
    struct page page; /* the values that last from page to page */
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

bool page_is_slide(const struct page *page)
{
    return page->slide.in[ENGLISH];
}

void *const *page_instance(const struct page *page)
{
    return &page->board->input.instances[page->instance];
}

static struct board *add_board(struct lesson *lesson, const struct problem *problem,
                               const char *text, size_t length, struct source_pos origin,
                               struct error *err)
{
    if (problem->source)
        return own_board_add(lesson, (const struct own_program *)problem, text, length, NULL);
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

static const struct board *read_board_file(struct parser *p, const struct yaml *node)
{
    struct buf path = {0}, text = {0};
    struct board *board = NULL;
    if (field_path(p->lesson, node, &path, p->err) &&
        field_read_file(p->lesson, path.data, node->pos, READER_MAX_BYTES, &text, p->err))
        board = add_board(p->lesson, p->problem, buf_text(&text), text.length,
                          (struct source_pos){buf_text(&path), 1, 1}, p->err);
    if (board)
        board->file = arena_text(&p->lesson->arena, buf_text(&path));
    buf_free(&path);
    buf_free(&text);
    return board;
}

/* The seed is fixed, so that the lesson's text stays true. */
static const struct board *random_board(struct parser *p, const struct yaml *node)
{
    const struct problem *problem = p->problem;
    struct buf text = {0};
    uint64_t size;
    if (!yaml_number(node, (uint64_t)problem->sizes.least, (uint64_t)problem->sizes.most, &size,
                     p->err))
        return NULL;
    problem->random(&(struct rng){1}, (int)size, &text);
    const struct board *board =
        add_board(p->lesson, problem, buf_text(&text), text.length, node->pos, p->err);
    buf_free(&text);
    return board;
}

static bool read_board(struct parser *p, const struct yaml *map, bool new_problem)
{
    const struct yaml *text = yaml_get(map, "board"), *file = yaml_get(map, "board-file");
    const struct yaml *instance = yaml_get(map, "case"), *random = yaml_get(map, "board-random");
    if (p->problem->recording)
        return !(text || file || instance || random) || FAIL(p->err, map->pos, "replay.fixed");
    if (random && (text || file))
        return FAIL(p->err, random->key->pos, "lesson.one-of", "a", text ? "board" : "board-file",
                    "b", "board-random");
    if (text && file)
        return FAIL(p->err, file->key->pos, "lesson.one-of", "a", "board", "b", "board-file");
    if ((text || file) && !yaml_expect(text ? text : file, YAML_TEXT, p->err))
        return false;
    if (text && text->pos.line > text->key->pos.line + 1)
        return FAIL(p->err, text->key->pos, "lesson.board-block");
    if (random) {
        p->page.board = random_board(p, random);
    } else if (file) {
        p->page.board = read_board_file(p, file);
    } else if (text || new_problem) {
        const char *input = text ? text->text : p->problem->source ? "" : input_example(p->problem);
        p->page.board = add_board(p->lesson, p->problem, input, strlen(input),
                                  text ? text->text_pos : map->pos, p->err);
    }
    uint64_t number = text || file || random || new_problem ? 1 : (uint64_t)p->page.instance + 1;
    if (!p->page.board ||
        (instance &&
         !yaml_number(instance, 1, (uint64_t)p->page.board->input.count, &number, p->err)))
        return false;
    p->page.instance = (int)number - 1;
    return true;
}

static bool read_switches(struct parser *p, const struct yaml *list, enum wish_kind kind)
{
    const struct yaml *item;
    if (!field_names(list, &item, p->err))
        return false;
    for (; item; item = field_next(list, item)) {
        const char *id = switch_id(p->problem, item, p->err);
        if (!id)
            return false;
        request_add(&p->request, (struct wish){kind, id, NULL, item->pos});
    }
    return true;
}

static bool read_show(struct parser *p, const struct yaml *list)
{
    const struct yaml *item;
    p->page.show = 0;
    if (!field_names(list, &item, p->err))
        return false;
    for (; item; item = field_next(list, item)) {
        struct names names = {.given = item->text};
        int i = 0;
        while (show_ids[i] && !names_offer(&names, show_ids[i]))
            i++;
        if (!show_ids[i])
            return names_fail(&names, "errors.kinds.value", item->pos, p->err);
        p->page.show |= 1U << i;
    }
    return true;
}

static bool read_choice(struct parser *p, const struct yaml *item)
{
    const char *key = item->key->text;
    if (!strcmp(key, "on") || !strcmp(key, "off"))
        return read_switches(p, item, strcmp(key, "on") ? WISH_OFF : WISH_ON);
    if (!strcmp(key, "set"))
        return field_settings(item, &p->request, p->err);
    if (!strcmp(key, "show"))
        return read_show(p, item);
    if (!strcmp(key, "seed")) {
        p->request.seeded = true;
        return yaml_number(item, 0, UINT64_MAX, &p->request.seed, p->err);
    }
    if (!strcmp(key, "panes")) {
        p->page.panes = item;
        return yaml_expect(item, YAML_LIST, p->err) && field_names(item, &item, p->err);
    }
    return true;
}

static bool read_trace(struct parser *p, const struct yaml *node)
{
    if (!yaml_expect(node, YAML_TEXT, p->err))
        return false;
    struct buf path = {0};
    p->page.board = field_path(p->lesson, node, &path, p->err)
                        ? recording_add(p->lesson, buf_text(&path), p->lesson->built_in,
                                        TRACE_USUAL_EVENTS, p->err)
                        : NULL;
    p->page.instance = 0;
    p->problem = p->page.board ? p->page.board->input.problem : NULL;
    buf_free(&path);
    return p->problem;
}

static bool read_program(struct parser *p, const struct yaml *map)
{
    struct own_program *program = programs_find(p->lesson, map, p->err);
    const struct yaml *names = yaml_get(map, "switches");
    p->problem = program ? &program->problem : NULL;
    return program && (!names || switches_rename(program, names, p->err));
}

/* Fails with the message `error` if the map has one of the keys, which end with NULL. */
static bool lacks_keys(const struct yaml *map, const char *const *keys, const char *error,
                       struct error *err)
{
    for (; *keys; keys++)
        if (yaml_get(map, *keys))
            return FAIL(err, yaml_get(map, *keys)->key->pos, error, "key", *keys);
    return true;
}

/* Reads what is searched, if the map names it: a problem, a trace or a program. */
static bool read_subject(struct parser *p, const struct yaml *map)
{
    static const char *const with_program[] = {"function", "seconds", "switches", NULL},
                             *const with_problem[] = {"algorithm", "board-random", "case", "set",
                                                      "seed",      "probes",       NULL};
    const struct yaml *problem = yaml_get(map, "problem"), *trace = yaml_get(map, "trace"),
                      *program = yaml_get(map, "program"), *later = program ? program : trace;
    if (!!problem + !!trace + !!program > 1)
        return FAIL(p->err, later->key->pos, "lesson.one-of", "a", problem ? "problem" : "trace",
                    "b", later->key->text);
    if (problem && (!yaml_expect(problem, YAML_TEXT, p->err) ||
                    !(p->problem = problem_find(problem->text, problem->pos, p->err))))
        return false;
    if ((trace && !read_trace(p, trace)) ||
        !(program ? read_program(p, map)
                  : lacks_keys(map, with_program, "programs.needs-program", p->err)))
        return false;
    assert(p->problem); /* the top of the file must name one */
    return !p->problem->source || lacks_keys(map, with_problem, "programs.not-for-program", p->err);
}

/* A new subject or algorithm starts from its own defaults and its own panes. */
static bool read_lasting(struct parser *p, const struct yaml *map)
{
    const struct yaml *algorithm = yaml_get(map, "algorithm");
    bool new_problem = yaml_get(map, "problem") || yaml_get(map, "program");
    if (!read_subject(p, map) || (algorithm && !yaml_expect(algorithm, YAML_TEXT, p->err)))
        return false;
    if (new_problem || algorithm || yaml_get(map, "trace")) {
        p->request.count = 0;
        p->page.panes = NULL;
    }
    if (algorithm)
        request_add(&p->request,
                    (struct wish){WISH_ALGORITHM, algorithm->text, NULL, algorithm->pos});
    for (const struct yaml *item = map->first; item; item = item->next)
        if (!read_choice(p, item))
            return false;
    if (!read_board(p, map, new_problem))
        return false;
    assert(p->page.board); /* a trace is its own board */
    struct request request = {0};
    request_append(&request, &p->request);
    request_append(&request, &p->lesson->overrides);
    bool ok =
        request_resolve(&request, p->problem, *page_instance(&p->page), &p->page.setup, p->err);
    request_free(&request);
    return ok && (!p->problem->recording || p->page.setup.on == setup_rules(&p->page.setup) ||
                  FAIL(p->err, map->pos, "replay.fixed"));
}

/* Reads `versus`, which applies its choices on top of the page's, for this page only. */
static bool read_versus(const struct parser *p, const struct yaml *map, struct setup *rival)
{
    if (p->problem->recording)
        return FAIL(p->err, map->pos, "replay.fixed");
    struct parser other = *p;
    other.request = (struct request){0};
    request_append(&other.request, &p->request);
    bool ok = yaml_expect_keys(map, rival_keys, p->err) && read_lasting(&other, map);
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
        struct names names = {.given = switch_id(problem, item, err)};
        if (!names.given)
            return false;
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

/* A slide shows no run, so it cannot have the keys that play one or ask about one. */
static bool read_slide(const struct yaml *map, struct page *page, struct error *err)
{
    static const char *const run_keys[] = {"play", "toggles", "versus", "probes", "ask"};
    const struct yaml *slide = yaml_get(map, "slide");
    for (int i = 0; slide && i < COUNT(run_keys); i++) {
        const struct yaml *item = yaml_get(map, run_keys[i]);
        if (item && (strcmp(run_keys[i], "ask") != 0 || item->kind == YAML_TEXT))
            return FAIL(err, item->key->pos, "lesson.not-on-slide", "key", run_keys[i]);
    }
    return field_prose(slide, &page->slide, err);
}

static bool read_page(struct parser *p, const struct yaml *map, struct page *page,
                      const struct page *previous)
{
    if (!yaml_expect_keys(map, page_keys, p->err) || !read_lasting(p, map))
        return false;
    const struct yaml *go = yaml_get(map, "goto"), *play = yaml_get(map, "play");
    *page = p->page;
    page->pos = map->pos;
    page->continues = previous && page_instance(previous) == page_instance(page) &&
                      setup_equal(&previous->setup, &page->setup);
    page->has_goto = go;
    page->has_play = play;
    page->goto_pos = go ? go->pos : map->pos;
    page->play_pos = play ? play->pos : map->pos;
    page->has_rival = yaml_get(map, "versus");
    const struct yaml *probes = yaml_get(map, "probes");
    if ((page->has_rival && !read_versus(p, yaml_get(map, "versus"), &page->rival)) ||
        (probes && !yaml_number(probes, 1, MAX_PROBES, &page->probes, p->err)))
        return false;
    if (play && yaml_get(map, "ask"))
        return FAIL(p->err, play->key->pos, "lesson.one-of", "a", "play", "b", "ask");
    if (!field_target(go, &page->setup, &page->goto_target, p->err) ||
        !field_target(play, &page->setup, &page->play_target, p->err))
        return false;
    page->play_target.wraps = false;
    page->keeps_path = go && page->goto_target.kind == TO_PATH;
    if ((page->keeps_path && (!previous || page_instance(previous) != page_instance(page))) ||
        page->play_target.kind == TO_PATH)
        return FAIL(p->err, page->keeps_path ? page->goto_pos : page->play_pos, "lesson.same");
    return field_prose(yaml_get(map, "say"), &page->say, p->err) &&
           field_prose(yaml_get(map, "more"), &page->more, p->err) &&
           read_slide(map, page, p->err) && read_toggles(yaml_get(map, "toggles"), page, p->err) &&
           read_expect(map, page, p->err) &&
           field_ask(yaml_get(map, "ask"), &page->setup, &p->lesson->arena, &page->ask, p->err);
}

/* Reads the parts of the top of the file that need no program. */
static bool read_outline(struct lesson *lesson, struct error *err)
{
    const struct yaml *root = lesson->root, *title, *pages;
    if (!field_format(root, err) || !yaml_expect_keys(root, lesson_keys, err) ||
        !yaml_require(root, "format", err) || !(title = yaml_require(root, "title", err)) ||
        (!yaml_get(root, "trace") && !yaml_get(root, "program") &&
         !yaml_require(root, "problem", err)) ||
        !(pages = yaml_require(root, "pages", err)) || !field_prose(title, &lesson->title, err) ||
        !field_prose(yaml_get(root, "about"), &lesson->about, err) ||
        !yaml_expect(pages, YAML_LIST, err))
        return false;
    return (pages->count && pages->count <= MAX_PAGES) ||
           FAIL(err, pages->pos, "lesson.pages", "most", NUM(MAX_PAGES));
}

static bool read_lesson(struct parser *p, const struct yaml *root)
{
    struct lesson *lesson = p->lesson;
    const struct yaml *pages = yaml_get(root, "pages");
    if (!read_lasting(p, root))
        return false;
    lesson->opening = p->page;
    lesson->pages = arena_alloc(&lesson->arena, (size_t)pages->count, sizeof *lesson->pages);
    for (const struct yaml *item = pages->first; item; item = item->next, lesson->page_count++) {
        struct page *page = &lesson->pages[lesson->page_count];
        if (!read_page(p, item, page, lesson->page_count ? page - 1 : NULL))
            return false;
    }
    return read_expect(root, &lesson->opening, p->err);
}

static struct lesson *kept_if(bool ok, struct lesson *lesson)
{
    if (!ok)
        lesson_free(lesson);
    return ok ? lesson : NULL;
}

void lesson_keep_overrides(struct lesson *lesson, const struct request *overrides)
{
    request_append(&lesson->overrides, overrides);
    for (int i = 0; i < overrides->count; i++) {
        struct wish *wish = &lesson->overrides.wishes[i];
        wish->name = arena_text(&lesson->arena, wish->name);
        wish->value = wish->value ? arena_text(&lesson->arena, wish->value) : NULL;
    }
}

struct lesson *lesson_begin(const char *file, const char *text, size_t length,
                            const struct request *overrides, struct error *err)
{
    struct lesson *lesson = xcalloc(1, sizeof *lesson);
    lesson->built_in = asset_at(file) && asset_at(file)->text == text;
    lesson->file = arena_text(&lesson->arena, file);
    lesson_keep_overrides(lesson, overrides);
    lesson->root = yaml_load(lesson->file, text, length, &lesson->arena, err);
    return kept_if(lesson->root && read_outline(lesson, err) && programs_read(lesson, err), lesson);
}

bool lesson_finish(struct lesson *lesson, struct error *err)
{
    struct parser parser = {lesson, err, .request = {.core_only = true}};
    bool ok = programs_wait(lesson, err) && read_lesson(&parser, lesson->root);
    request_free(&parser.request);
    return ok;
}

struct lesson *lesson_parse(const char *file, const char *text, size_t length,
                            const struct request *overrides, struct error *err)
{
    struct lesson *lesson = lesson_begin(file, text, length, overrides, err);
    return kept_if(lesson && lesson_finish(lesson, err), lesson);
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
    programs_free(lesson);
    request_free(&lesson->overrides);
    arena_free(&lesson->arena);
    free(lesson);
}

int lesson_pages(const struct lesson *lesson)
{
    return lesson->root ? yaml_get(lesson->root, "pages")->count : lesson->page_count;
}

int lesson_questions(const struct lesson *lesson)
{
    const struct yaml *pages = yaml_get(lesson->root, "pages");
    int count = 0;
    for (const struct yaml *page = pages ? pages->first : NULL; page; page = page->next)
        count += yaml_get(page, "ask") != NULL;
    return count;
}
