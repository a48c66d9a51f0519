#include "lesson/fields.h"

#include "base/assets.h"
#include "base/number.h"
#include "lesson/programs/switches.h"
#include "platform/file.h"
#include "platform/path.h"

const char *const target_keys[] = {"cut", "event", "nth", "where", NULL};
const char *const ask_keys[] = {"question", "choices", "answer", "because", NULL};
const char *const choice_keys[] = {"text", "because", NULL};

bool field_prose(const struct yaml *node, struct prose *prose, struct error *err)
{
    if (!node)
        return true;
    *prose = (struct prose){.in = {node->text, node->text}, .pos = node->pos};
    if (node->kind != YAML_MAP)
        return yaml_expect(node, YAML_TEXT, err);
    if (!yaml_expect_keys(node, (const char *const[]){"en", "zh", NULL}, err))
        return false;
    for (enum language language = 0; language < LANGUAGES; language++) {
        const struct yaml *text = yaml_get(node, language_ids[language]);
        if (text && !yaml_expect(text, YAML_TEXT, err))
            return false;
        prose->in[language] = text && *text->text ? text->text : NULL;
        prose->untranslated |= !prose->in[language];
    }
    for (enum language language = 0; language < LANGUAGES; language++)
        if (!prose->in[language])
            prose->in[language] = prose->in[LANGUAGES - 1 - language];
    return true;
}

bool field_names(const struct yaml *node, const struct yaml **first, struct error *err)
{
    *first = node && node->kind == YAML_LIST ? node->first : node;
    for (const struct yaml *item = *first; item; item = field_next(node, item))
        if (!yaml_expect(item, YAML_TEXT, err))
            return false;
    return true;
}

const struct yaml *field_next(const struct yaml *list, const struct yaml *item)
{
    return list->kind == YAML_LIST ? item->next : NULL;
}

bool field_settings(const struct yaml *map, struct request *request, struct error *err)
{
    if (!yaml_expect(map, YAML_MAP, err))
        return false;
    for (const struct yaml *item = map->first; item; item = item->next) {
        if (!yaml_expect(item, YAML_TEXT, err))
            return false;
        request_add(request, (struct wish){WISH_SET, item->key->text, item->text, item->key->pos});
    }
    return true;
}

bool field_path(const struct lesson *lesson, const struct yaml *node, struct buf *path,
                struct error *err)
{
    path_beside(lesson->file, node->text, path);
    return file_is_plain(buf_text(path)) || !file_exists(buf_text(path)) ||
           FAIL(err, node->pos, "lesson.not-plain", "file", node->text);
}

bool field_read_file(const struct lesson *lesson, const char *path, struct source_pos pos,
                     size_t most, struct buf *out, struct error *err)
{
    const struct asset *asset = lesson->built_in ? asset_at(path) : NULL;
    if (asset)
        buf_add(out, asset->text);
    return asset || file_read(path, most, out, err) ||
           FAIL(err, pos, "lesson.board-file", "file", path, "reason", err->text);
}

static bool read_event(const struct yaml *node, struct target *target, struct names *names,
                       struct error *err)
{
    for (enum event_kind kind = EVENT_START + 1; kind < EVENT_KIND_COUNT; kind++)
        if (names_offer(names, event_ids[kind])) {
            target->events =
                EVENT_BIT(kind) | (kind == EVENT_SOLUTION ? EVENT_BIT(EVENT_BETTER) : 0);
            return true;
        }
    return names_fail(names, "errors.kinds.event", node->pos, err);
}

static bool read_word_target(const struct yaml *node, struct target *target, struct error *err)
{
    static const struct {
        const char *word;
        enum target_kind kind;
    } plain[] = {
        {"start", TO_STEP}, {"end", TO_END}, {"over", TO_OVER}, {"out", TO_OUT}, {"same", TO_PATH}};
    bool ahead = node->text[0] == '+';
    if (number_whole(node->text + ahead, &target->step)) {
        target->kind = ahead ? TO_AHEAD : TO_STEP;
        return true;
    }
    struct names names = {.given = node->text};
    target->step = 0;
    for (int i = 0; i < COUNT(plain); i++)
        if (names_offer(&names, plain[i].word)) {
            target->kind = plain[i].kind;
            return true;
        }
    return read_event(node, target, &names, err);
}

static bool read_cut(const struct yaml *node, const struct setup *setup, struct target *target,
                     struct error *err)
{
    struct names names = {.given = switch_id(setup->problem, node, err)};
    if (!names.given)
        return false;
    target->events = EVENT_BIT(EVENT_CUT);
    for (target->rule = 1; target->rule < setup->problem->rule_end; target->rule++)
        if (names_offer(&names, setup->problem->rules[target->rule].id))
            return true;
    target->rule = NO_RULE;
    return names_offer(&names, "any") || names_fail(&names, "errors.kinds.switch", node->pos, err);
}

static bool read_conditions(const struct yaml *where, struct target *target, struct error *err)
{
    if (!yaml_expect(where, YAML_MAP, err))
        return false;
    if (where->count > MAX_WHERE)
        return FAIL(err, where->pos, "lesson.too-many", "most", NUM(MAX_WHERE));
    struct condition *condition = target->where;
    for (const struct yaml *item = where->first; item; item = item->next) {
        if (!yaml_expect(item, YAML_TEXT, err))
            return false;
        *condition++ = (struct condition){item->key->text, item->text};
    }
    return true;
}

bool field_target(const struct yaml *node, const struct setup *setup, struct target *target,
                  struct error *err)
{
    if (!node)
        return true;
    *target = (struct target){.kind = TO_EVENT, .wraps = true};
    if (node->kind == YAML_TEXT)
        return read_word_target(node, target, err);
    if (!yaml_expect_keys(node, target_keys, err))
        return false;
    const struct yaml *cut = yaml_get(node, "cut"), *event = yaml_get(node, "event");
    const struct yaml *nth = yaml_get(node, "nth"), *where = yaml_get(node, "where");
    if (!cut == !event)
        return FAIL(err, node->pos, "lesson.one-of", "a", "cut", "b", "event");
    if (!yaml_expect(cut ? cut : event, YAML_TEXT, err) ||
        (nth && !yaml_number(nth, 1, UINT32_MAX, &target->skip, err)) ||
        (where && !read_conditions(where, target, err)))
        return false;
    target->skip -= nth != NULL;
    return cut ? read_cut(cut, setup, target, err)
               : read_event(event, target, &(struct names){.given = event->text}, err);
}

static bool read_engine_ask(const struct yaml *node, const struct setup *setup, struct ask *ask,
                            struct error *err)
{
    const char *ids[MAX_ASKS];
    struct names names = {.given = node->text};
    ask->id = node->text;
    if (setup->problem->source)
        return FAIL(err, node->pos, "programs.no-engine-question");
    for (int i = 0, count = setup_asks(setup, ids); i < count; i++)
        if (names_offer(&names, ids[i]))
            return true;
    return names_fail(&names, "errors.kinds.question", node->pos, err);
}

/* A choice is a text, or a map of its text and its own explanation. */
static bool read_choice(const struct yaml *item, struct ask *ask, struct error *err)
{
    const struct yaml *text = item, *because = yaml_get(item, "because");
    int index = ask->choice_count++;
    if ((because || yaml_get(item, "text")) &&
        (!(text = yaml_require(item, "text", err)) || !yaml_expect_keys(item, choice_keys, err)))
        return false;
    return field_prose(text, &ask->choices[index], err) &&
           field_prose(because, &ask->reasons[index], err);
}

static bool read_choices(const struct yaml *list, const struct yaml *answer, struct ask *ask,
                         struct error *err)
{
    if (!yaml_expect(list, YAML_LIST, err))
        return false;
    if (list->count < 2 || list->count > MAX_CHOICES)
        return FAIL(err, list->pos, "lesson.choices", "most", NUM(MAX_CHOICES));
    for (const struct yaml *item = list->first; item; item = item->next)
        if (!read_choice(item, ask, err))
            return false;
    return yaml_number(answer, 1, (uint64_t)list->count, &(uint64_t){0}, err);
}

bool field_ask(const struct yaml *node, const struct setup *setup, struct arena *arena,
               const struct ask **out, struct error *err)
{
    if (!node)
        return true;
    struct ask *ask = arena_alloc(arena, 1, sizeof *ask);
    *out = ask;
    ask->pos = node->pos;
    if (node->kind == YAML_TEXT)
        return read_engine_ask(node, setup, ask, err);
    const struct yaml *question, *answer, *choices = yaml_get(node, "choices");
    if (!yaml_expect_keys(node, ask_keys, err) ||
        !(question = yaml_require(node, "question", err)) ||
        !(answer = yaml_require(node, "answer", err)) || !yaml_expect(answer, YAML_TEXT, err))
        return false;
    ask->answer = answer->text;
    return field_prose(question, &ask->question, err) &&
           field_prose(yaml_get(node, "because"), &ask->because, err) &&
           (!choices || read_choices(choices, answer, ask, err));
}

bool field_format(const struct yaml *root, struct error *err)
{
    const struct yaml *format = yaml_get(root, "format");
    uint64_t version = LESSON_FORMAT;
    if (format && !yaml_number(format, 1, 1000, &version, err))
        return false;
    return version <= LESSON_FORMAT ||
           FAIL(err, format->pos, "lesson.newer", "format", NUM(version));
}
