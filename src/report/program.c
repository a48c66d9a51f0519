#include "report/program.h"

#include "base/assets.h"
#include "base/messages.h"

#include <assert.h>
#include <string.h>

enum { MOST_LINES = 512 };

struct reading {
    const struct setup *setup;
    struct arena *arena;
    struct program program;
    const char *shown_if;
    int depth;    /* how many `if` marks are open */
    int false_at; /* the depth of the outermost one that does not hold, or 0 */
};

/* Returns what follows `prefix`, or NULL if the text does not start with it. */
static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) ? NULL : text + strlen(prefix);
}

static bool serves(const char *text, const char *method)
{
    for (const char *at; (at = after(text, "//@ for")); text = at + 1)
        while (*at == ' ') {
            size_t length = strcspn(++at, " \n");
            if (after(at, method) == at + length)
                return true;
            at += length;
        }
    return false;
}

static const struct asset *find_file(const struct setup *setup)
{
    const char *method = FORMAT("%s/%s", setup->problem->id, setup->method->algorithm->id);
    for (int i = 0; i < asset_count; i++)
        if (after(assets[i].folder, "programs/") && serves(assets[i].text, method))
            return &assets[i];
    return NULL;
}

bool program_exists(const struct setup *setup)
{
    return find_file(setup);
}

/* Returns the text of a parameter's value, and sets `*bit` to the parameter's bit in a program's
 * `params`. Both are empty if the method has no such parameter. */
static const char *param_text(const struct reading *r, const char *id, unsigned *bit)
{
    const struct param *params[MAX_PARAMS];
    struct buf value = {0};
    *bit = 0;
    for (int i = setup_params(r->setup, params); i--;)
        if (!strcmp(params[i]->id, id)) {
            setup_describe_param(r->setup, i, &value);
            *bit = 1U << i;
        }
    const char *text = arena_text(r->arena, buf_text(&value));
    buf_free(&value);
    return text;
}

static bool setting_is(struct reading *r, const char *key, const char *value)
{
    if (!strcmp(key, "problem"))
        return !strcmp(value, r->setup->problem->id);
    if (!strcmp(key, "algorithm"))
        return !strcmp(value, r->setup->method->algorithm->id);
    if (!strcmp(key, "goal")) {
        bool same = !strcmp(value, goal_ids[r->setup->goal]);
        r->program.has_goal |= same;
        return same;
    }
    unsigned bit;
    bool same = !strcmp(value, param_text(r, key, &bit));
    r->program.params |= same ? bit : 0;
    return same;
}

static bool condition_holds(struct reading *r, char *tag, struct program_line *line)
{
    const struct problem *problem = r->setup->problem;
    char *sign = tag + strcspn(tag, "=");
    if (*sign) {
        bool negated = sign[-1] == '!';
        sign[-negated] = '\0';
        return setting_is(r, tag, sign + 1) != negated;
    }
    const char *id = tag + strspn(tag, "+!");
    int rule = problem->rule_end - 1;
    while (rule > NO_RULE && strcmp(id, problem->rules[rule].id) != 0)
        rule--;
    if (rule <= NO_RULE) /* a shared file also names the rules of other problems */
        return *tag == '!';
    unsigned on = r->setup->on & setup_rules(r->setup) & RULE(rule);
    r->program.rules |= RULE(rule);
    line->rules |= id == tag ? on : 0;
    return !on == (*tag == '!');
}

/* Returns false if the tag names no event. */
static bool read_event(const char *tag, struct program_line *line)
{
    static const struct {
        const char *tag, *key;
        enum event_kind kind;
    } roles[] = {{"choose", "program.choose", EVENT_ENTER},
                 {"recurse", "program.recurse", EVENT_ENTER},
                 {"undo", "program.undo", EVENT_BACK}};
    for (int i = 0; i < COUNT(roles); i++)
        if (!strcmp(tag, roles[i].tag)) {
            line->role = roles[i].key;
            tag = event_ids[roles[i].kind];
        }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (!strcmp(tag, event_ids[kind])) {
            line->events |= 1U << kind;
            return true;
        }
    return false;
}

static void assign_param(struct reading *r, const char *id, struct program_line *line)
{
    unsigned bit;
    const char *value = param_text(r, id, &bit), *sign = strstr(line->text, " = ");
    r->program.params |= bit;
    if (sign && setup_param(r->setup, id, 0) != 0)
        line->text =
            arena_text(r->arena, FORMAT("%.*s = %s;", (int)(sign - line->text), line->text, value));
}

/* Applies the tags to the line, and returns whether all the conditions among them hold. */
static bool read_tags(struct reading *r, const char *tags, struct program_line *line)
{
    bool all = true;
    for (char *rest = arena_text(r->arena, tags), *tag; (tag = text_split(&rest, ","));) {
        if (*tag == '?' && strchr(tag, '=')) {
            line->marked_if = tag + 1;
        } else if (*tag == '?') {
            line->why = arena_text(r->arena, FORMAT("%s%s ", line->why, tag + 1));
        } else if (*tag == '$') {
            assign_param(r, tag + 1, line);
        } else if (!read_event(tag, line)) {
            bool any = false, helps = *tag == '+';
            unsigned own = line->rules;
            for (char *choice; (choice = text_split(&tag, "|"));)
                any |= condition_holds(r, choice, line);
            line->rules = helps ? own : line->rules;
            all &= any;
        }
    }
    return all;
}

static void read_mark(struct reading *r, const char *mark)
{
    if (after(mark, "if ")) {
        r->depth++;
        struct program_line unused = {.text = "", .why = ""};
        if (!r->false_at && !read_tags(r, after(mark, "if "), &unused))
            r->false_at = r->depth;
    } else if (!strcmp(mark, "else")) {
        if (!r->false_at || r->false_at == r->depth)
            r->false_at = r->depth - r->false_at;
    } else if (!strcmp(mark, "end")) {
        r->false_at = r->false_at == r->depth ? 0 : r->false_at;
        r->depth--;
    } else if (!r->false_at && !after(mark, "for ")) {
        const char *condition = after(mark, "show");
        assert(condition || !strcmp(mark, "hide"));
        r->shown_if = condition ? condition + strspn(condition, " ") : NULL;
    }
}

/* Returns false if the comment is in the other language. */
static bool read_comment(char *comment)
{
    bool chinese = after(comment, "//zh ");
    if (chinese)
        memmove(comment + 2, comment + 4, strlen(comment + 4) + 1);
    return chinese == (language_current() == CHINESE);
}

/* Returns false if the line is not part of this variant. */
static bool read_code(struct reading *r, char *text, struct program_line *line)
{
    char *mark = strstr(text, " //@ ");
    if (!mark)
        return true;
    char *rest = mark + strlen(" //@ ");
    while (mark > text && mark[-1] == ' ')
        mark--;
    *mark = '\0';
    const char *tags = text_split(&rest, " ");
    line->live = rest ? rest : "";
    return read_tags(r, tags, line);
}

static void read_file(struct reading *r, const struct asset *file)
{
    assert(file);
    for (char *next = arena_text(r->arena, file->text); *next;) {
        char *text = next;
        next += strcspn(next, "\n");
        if (*next)
            *next++ = '\0';
        text += after(text, "//~ ") ? strlen("//~ ") : 0;
        char *start = text + strspn(text, " ");
        struct program_line line = {.text = text,
                                    .live = "",
                                    .why = "",
                                    .shown_if = r->shown_if,
                                    .is_comment = after(start, "//") && !strstr(text, " //@ ")};
        if (after(text, "//@ ")) {
            read_mark(r, after(text, "//@ "));
        } else if (r->false_at) {
            continue;
        } else if (after(text, "#include \"")) {
            const char *name = strrchr(text, strchr(text, '/') ? '/' : ' ');
            name += strspn(name, "/ \"");
            read_file(r, asset_at(FORMAT("programs/shared/%.*s", (int)strcspn(name, "\""), name)));
        } else if (line.is_comment ? read_comment(start) : read_code(r, text, &line)) {
            assert(r->program.count < MOST_LINES);
            r->program.lines[r->program.count++] = line;
        }
    }
}

struct program program_read(const struct setup *setup, struct arena *arena)
{
    struct reading r = {.setup = setup, .arena = arena};
    r.program.lines = arena_alloc(arena, MOST_LINES, sizeof *r.program.lines);
    read_file(&r, find_file(setup));
    assert(!r.depth);
    return r.program;
}
