#include "web/address.h"

#include "cli/commands.h"
#include "platform/file.h"
#include "platform/path.h"
#include "problems/registry.h"
#include "ui/games/games.h"
#include "ui/menu/menu.h"
#include "ui/viewer/viewer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum subject { CLASS, LESSON, OPEN, PRACTICE, DRIVE, SUBJECTS };

static const char *const subject_keys[SUBJECTS] = {"class", "lesson", "open", "practice", "drive"};
static const char *const option_keys[] = {"page", "step", "case", "board", "algorithm", "on",
                                          "off",  "set",  "seed", "lang",  "theme",     "arrows"};

struct address {
    char *subjects[SUBJECTS]; /* NULL for each that it does not name */
    struct options options;
};

/* A lesson may borrow the text of its options, so that is never freed. */
static struct arena words;

static void decode(char *text)
{
    char *out = text;
    for (; *text; text++, out++) {
        bool escaped =
            *text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        *out = (char)(escaped ? strtol(FORMAT("%.2s", text + 1), NULL, 16) : *text);
        text += escaped ? 2 : 0;
    }
    *out = '\0';
}

/* Each option becomes the one word --KEY=VALUE, so that no value can be taken for an option. */
static bool add_pair(struct address *address, char *pair, char **argv, int *argc, struct error *err)
{
    struct names names = {.given = EXCERPT(FORMAT("%.*s", (int)strcspn(pair, "="), pair))};
    char *value = pair + strcspn(pair, "=");
    value += *value == '=';
    decode(value);
    for (int i = 0; i < SUBJECTS; i++)
        if (names_offer(&names, subject_keys[i])) {
            address->subjects[i] = value;
            return true;
        }
    for (int i = 0; i < COUNT(option_keys); i++)
        if (names_offer(&names, option_keys[i])) {
            struct buf word = {0};
            buf_printf(&word, "--%s=%s", option_keys[i], value);
            argv[(*argc)++] = arena_text(&words, word.data);
            buf_free(&word);
            return true;
        }
    return names_fail(&names, "errors.kinds.option", NOWHERE, err);
}

/* The caller frees the options, even after a failure. */
static bool parse(struct address *address, const char *text, struct error *err)
{
    size_t pairs = 1;
    for (const char *at = text; *at; at++)
        pairs += *at == '&';
    char **argv = arena_alloc(&words, pairs + 3, sizeof *argv);
    int argc = 0;
    argv[argc++] = arena_text(&words, "searchlab");
    argv[argc++] = arena_text(&words, FORMAT("--lang=%s", language_ids[language_current()]));
    for (char *rest = arena_text(&words, text), *pair; (pair = text_split(&rest, "&"));)
        if (!add_pair(address, pair, argv, &argc, err))
            return false;
    return options_parse(&address->options, argc, argv, err);
}

static bool was_given(const struct options *options, const char *name)
{
    int index = 0;
    while (strcmp(options_known()[index].name, name) != 0)
        index++;
    return options->given >> index & 1;
}

/* Returns the part of a path that is within the page's lessons, or NULL. */
static const char *within_lessons(const char *path)
{
    size_t length = strlen(ADDRESS_LESSONS "/");
    return path && !strncmp(path, ADDRESS_LESSONS "/", length) ? path + length : NULL;
}

/* Returns the path of a file or folder among the page's lessons, or NULL if there is none. */
static const char *find_included(const char *name)
{
    struct buf path = {0};
    path_join(ADDRESS_LESSONS, name, &path);
    char *real = path_resolve(buf_text(&path));
    const char *found = within_lessons(real) ? arena_text(&words, real) : NULL;
    free(real);
    buf_free(&path);
    return found;
}

static bool is_shipped_class(const char *name)
{
    for (int i = 0; playlist_shipped(i); i++)
        if (!strcmp(playlist_shipped(i), name))
            return true;
    return false;
}

static void open_front_page(struct app *app)
{
    struct arena arena = {0};
    menu_open(app);
    for (const char **name = file_list(ADDRESS_LESSONS, &arena); name && *name; name++)
        if (find_included(*name))
            menu_offer_playlist(app, find_included(*name));
    arena_free(&arena);
}

static bool open_class(struct app *app, const char *name, struct error *err)
{
    if (!name) {
        open_front_page(app);
        return true;
    }
    const char *found = is_shipped_class(name) ? name : find_included(name);
    return found ? menu_open_playlist(app, found, err)
                 : FAIL(err, NOWHERE, "web.not-included", "name", EXCERPT(name));
}

static bool open_lesson(struct app *app, const char *name, const struct options *options,
                        struct error *err)
{
    const char *found = course_ships(name) ? name : find_included(name);
    if (!found)
        return path_is_file_name(name)
                   ? FAIL(err, NOWHERE, "web.not-included", "name", EXCERPT(name))
                   : course_lacks(name, NOWHERE, err);
    struct viewer *viewer =
        viewer_open_named(app, found, (int)CLAMP(options->page, 1, MAX_PAGES) - 1, err);
    return viewer && share_restore(viewer, &options->request, options->instance,
                                   options->has_step ? &options->step : NULL, err);
}

static bool open_game(struct app *app, enum game game, const char *name,
                      const struct request *request, struct error *err)
{
    const struct problem *problem = problem_find(name, NOWHERE, err);
    app->seed = request->seeded ? request->seed : app->seed;
    return problem && games_open(app, game, problem, request, err);
}

static bool open_board(struct app *app, char *problem, struct options *options)
{
    struct error err;
    options->words[0] = problem;
    options->word_count = 1;
    options->ignore_piped_input = true;
    struct lesson *lesson = load_board(options, &(bool){false}, &(enum status){STATUS_OK});
    struct viewer *viewer = lesson ? viewer_open(app, lesson, 0, &err) : NULL;
    if (lesson && !viewer)
        report(&err, STATUS_BAD_INPUT);
    if (viewer && options->has_step)
        share_restore(viewer, &(struct request){0}, 0, &options->step, &err);
    return viewer;
}

bool address_open(struct app *app, const char *text)
{
    struct address address = {0};
    struct options *options = &address.options;
    char **subjects = address.subjects;
    struct error err;
    bool ok = parse(&address, text, &err) && open_class(app, subjects[CLASS], &err);
    if (ok && subjects[LESSON])
        ok = open_lesson(app, subjects[LESSON], options, &err);
    else if (ok && subjects[PRACTICE])
        ok = open_game(app, GAME_PRACTICE, subjects[PRACTICE], &options->request, &err);
    else if (ok && subjects[DRIVE])
        ok = open_game(app, GAME_DRIVE, subjects[DRIVE], &options->request, &err);
    if (!ok)
        report(&err, STATUS_BAD_USAGE);
    else if (subjects[OPEN])
        ok = open_board(app, subjects[OPEN], options);
    if (ok && was_given(options, "theme"))
        app->theme = options->theme;
    if (ok && options->arrows)
        app->arrows = options->arrows;
    options_free(options);
    return ok;
}

/* A chat program may end a link at any punctuation, so little of it is left as it is. */
static void add_value(struct buf *out, const char *key, const char *value, size_t length)
{
    buf_printf(out, "%s%s=", out->length ? "&" : "", key);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)value[i];
        bool plain = byte < 0x80 && (isalnum(byte) || (i + 1 < length && strchr("-_.,/=", byte)));
        buf_printf(out, plain ? "%c" : "%%%02X", byte);
    }
}

/* Adds the options of a command from share.c. Each is " --KEY VALUE", and a value that has spaces
 * is in double quotes. The budgets are left out, since the page has its own. */
static void add_options(struct buf *out, const char *command)
{
    while ((command = strstr(command, " --"))) {
        const char *key = command + strlen(" --"), *value = strchr(key, ' ') + 1;
        bool quoted = *value == '"';
        size_t length = strcspn(value + quoted, quoted ? "\"" : " ");
        if (strncmp(key, "max-", strlen("max-")) != 0)
            add_value(out, FORMAT("%.*s", (int)(value - key - 1), key), value + quoted, length);
        command = value + quoted + length;
    }
}

/* Adds a class or a lesson, if another copy of this page would have it too. */
static bool add_subject(struct buf *out, enum subject subject, const char *name)
{
    name = name && path_is_absolute(name) ? within_lessons(name) : name;
    if (name)
        add_value(out, subject_keys[subject], name, strlen(name));
    return name;
}

struct viewer *topmost_viewer(const struct app *app)
{
    struct screen *screen = app->top;
    while (screen && (screen->closed || !screen_as_viewer(screen)))
        screen = screen->below;
    return screen_as_viewer(screen);
}

bool address_write(struct app *app, struct buf *out, struct error *err)
{
    const struct viewer *viewer = topmost_viewer(app);
    add_subject(out, CLASS, menu_playlist(app) ? menu_playlist(app)->name : NULL);
    if (!viewer)
        return true;
    const struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    size_t menu_length = out->length;
    struct buf command = {0};
    bool named = add_subject(out, LESSON, lesson_run->lesson->name);
    if (!named)
        add_subject(out, OPEN, lesson_run->setup.problem->id);
    bool ok = named ? share_place(viewer, &command, err) : share_command(viewer, &command, err);
    if (ok)
        add_options(out, buf_text(&command));
    else
        buf_cut(out, menu_length);
    buf_free(&command);
    return ok;
}
