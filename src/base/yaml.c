#include "base/yaml.h"

#include "base/messages.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>
#include <yaml.h>

struct loader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *file, *text, *end;
    const char *line_start; /* of line number `line`; only moves forward */
    int line;
    struct arena *arena;
    struct error *err;
};

static struct source_pos pos_of(const struct loader *loader, yaml_mark_t mark)
{
    return (struct source_pos){loader->file, (int)mark.line + 1, (int)mark.column + 1};
}

/* libyaml reports an error of encoding by a byte offset, not by a line and a column. */
static struct source_pos pos_of_offset(const struct loader *loader, size_t offset)
{
    struct source_pos pos = {loader->file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        pos.line += loader->text[i] == '\n';
        pos.column = loader->text[i] == '\n' ? 1 : pos.column + ((loader->text[i] & 0xC0) != 0x80);
    }
    return pos;
}

/* A mark counts characters, not bytes, and does not count a byte order mark. */
static uint32_t char_at(const struct loader *loader, yaml_mark_t mark)
{
    const char *at = loader->text;
    uint32_t c = text_next(&at);
    for (size_t ahead = mark.index + (c == 0xFEFF); c && ahead; ahead--)
        c = text_next(&at);
    return c;
}

static bool fail_syntax(const struct loader *loader)
{
    const yaml_parser_t *parser = &loader->parser;
    const char *problem = parser->problem ? parser->problem : "";
    if (parser->error == YAML_READER_ERROR)
        return FAIL(loader->err, pos_of_offset(loader, parser->problem_offset),
                    strstr(problem, "control") ? "errors.control" : "errors.not-utf8");
    const char *hint = "errors.yaml.indent";
    if (strstr(problem, "cannot start any token") || strstr(problem, "tab"))
        hint = "errors.yaml.tab";
    else if (strstr(problem, "mapping values") || strstr(problem, "expected ':'"))
        hint = "errors.yaml.colon";
    else if (strstr(problem, "expected ','") && char_at(loader, parser->problem_mark) == '?')
        hint = "errors.yaml.question"; /* before 0.2.5, libyaml ends unquoted text there */
    else if (strstr(problem, "expected ','") || strstr(problem, "end of stream"))
        hint = "errors.yaml.unclosed";
    yaml_mark_t begun = parser->context ? parser->context_mark : parser->problem_mark;
    return FAIL(loader->err, pos_of(loader, parser->problem_mark), "errors.yaml.syntax", "problem",
                problem, "hint", SAID(hint, "line", NUM(begun.line + 1)));
}

static bool next_event(struct loader *loader)
{
    yaml_event_delete(&loader->event);
    return yaml_parser_parse(&loader->parser, &loader->event) || fail_syntax(loader);
}

static bool is_wide(uint32_t c)
{
    return text_char_width(c) == 2 && !text_stand_in(c);
}

/* libyaml does not say how far a block is indented, so that is read from the file. */
static struct source_pos text_pos(struct loader *loader, struct source_pos pos,
                                  yaml_scalar_style_t style)
{
    if (style != YAML_LITERAL_SCALAR_STYLE && style != YAML_FOLDED_SCALAR_STYLE) {
        pos.column += style != YAML_PLAIN_SCALAR_STYLE;
        return pos;
    }
    for (; loader->line <= pos.line && loader->line_start < loader->end; loader->line_start++)
        loader->line += *loader->line_start == '\n';
    pos.line++;
    pos.column = 1;
    for (const char *at = loader->line_start; at < loader->end && strchr(" \r\n", *at); at++)
        pos.column = *at == ' ' ? pos.column + 1 : 1;
    return pos;
}

/* Folding lines leaves a space, which is wrong between two Chinese characters. */
static bool load_text(struct loader *loader, struct yaml *node)
{
    const char *at = (const char *)loader->event.data.scalar.value;
    yaml_scalar_style_t style = loader->event.data.scalar.style;
    bool folded = style != YAML_LITERAL_SCALAR_STYLE &&
                  loader->event.start_mark.line != loader->event.end_mark.line;
    bool clean = strlen(at) == loader->event.data.scalar.length;
    struct buf text = {0};
    for (uint32_t c, before = 0; (c = text_next(&at)); before = c) {
        const char *ahead = at;
        clean &= !text_is_control(c) || c == '\n' || c == '\t';
        if (!(folded && c == ' ' && is_wide(before) && is_wide(text_next(&ahead))))
            text_add_char(&text, c == '\t' ? ' ' : c);
    }
    node->text = arena_text(loader->arena, buf_text(&text));
    node->text_pos = text_pos(loader, node->pos, style);
    buf_free(&text);
    return clean || FAIL(loader->err, node->pos, "errors.control");
}

/* In `say: &mask keeps the bits`, YAML reads the first word as an anchor, and `!done` as a tag.
 * Its own tags, such as !!str, are surely meant as tags. */
static bool keeps_first_word(const struct loader *loader, struct source_pos pos)
{
    static const char standard[] = "tag:yaml.org,2002:";
    const char *tag = (const char *)loader->event.data.scalar.tag;
    bool anchored = loader->event.data.scalar.anchor,
         tagged = tag && strncmp(tag, standard, strlen(standard)) != 0;
    /* Before a quote or a block, no text is lost. */
    return loader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE || !(anchored || tagged) ||
           FAIL(loader->err, pos, "errors.yaml.sign", "sign", anchored ? "&" : "!");
}

static struct yaml *load_node(struct loader *loader, int depth);

static const struct yaml *load_key(struct loader *loader, const struct yaml *map, int depth)
{
    const struct yaml *key = load_node(loader, depth);
    bool ok = key && yaml_expect(key, YAML_TEXT, loader->err);
    if (ok && yaml_get(map, key->text))
        ok = FAIL(loader->err, key->pos, "errors.yaml.repeated", "key", key->text);
    if (ok && map->count == YAML_MAX_KEYS)
        ok = FAIL(loader->err, key->pos, "errors.yaml.keys", "most", NUM(YAML_MAX_KEYS));
    return ok && next_event(loader) ? key : NULL;
}

static bool load_items(struct loader *loader, struct yaml *node, int depth)
{
    if (depth > YAML_MAX_DEPTH)
        return FAIL(loader->err, node->pos, "errors.yaml.deep", "most", NUM(YAML_MAX_DEPTH));
    for (const struct yaml **link = &node->first; next_event(loader); node->count++) {
        yaml_event_type_t type = loader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            return true;
        const struct yaml *key = NULL;
        if (node->kind == YAML_MAP && !(key = load_key(loader, node, depth)))
            return false;
        struct yaml *item = load_node(loader, depth);
        if (!item)
            return false;
        item->key = key;
        *link = item;
        link = &item->next;
    }
    return false;
}

/* Loads the node that the present event opens. */
static struct yaml *load_node(struct loader *loader, int depth)
{
    struct yaml *node = arena_alloc(loader->arena, 1, sizeof *node);
    yaml_event_type_t type = loader->event.type;
    node->pos = pos_of(loader, loader->event.start_mark);
    bool ok;
    if (type == YAML_SCALAR_EVENT) {
        ok = keeps_first_word(loader, node->pos) && load_text(loader, node);
    } else if (type == YAML_ALIAS_EVENT) {
        ok = FAIL(loader->err, node->pos, "errors.yaml.alias");
    } else {
        node->kind = type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST;
        ok = load_items(loader, node, depth + 1);
    }
    return ok ? node : NULL;
}

/* Skips two events: the end of one part of the stream, and the start of the next. */
static bool skip_two(struct loader *loader)
{
    bool first = next_event(loader);
    return first && next_event(loader);
}

static bool load_document(struct loader *loader, const struct yaml **root)
{
    if (!skip_two(loader))
        return false;
    if (loader->event.type == YAML_STREAM_END_EVENT)
        return FAIL(loader->err, ((struct source_pos){loader->file, 1, 1}), "errors.yaml.empty");
    if (!next_event(loader) || !(*root = load_node(loader, 0)) || !skip_two(loader))
        return false;
    return loader->event.type == YAML_STREAM_END_EVENT ||
           FAIL(loader->err, pos_of(loader, loader->event.start_mark), "errors.yaml.second");
}

/* Web pages and input methods leave characters that look like spaces, but are not spaces to YAML.
 * This replaces them in indents, and after a colon or a dash. A wide space after a real indent is
 * kept, since that is how a Chinese paragraph starts. */
static void mend_spaces(const char *text, size_t length, struct buf *out)
{
    static const char no_break[] = "\xc2\xa0", wide[] = "　";
    bool indent = true, true_indent = false;
    for (const char *at = text, *end = text + length; at < end;) {
        bool after_sign = at > text && (at[-1] == ':' || at[-1] == '-');
        bool is_no_break = !strncmp(at, no_break, strlen(no_break)) && (indent || after_sign);
        if (is_no_break ||
            (!strncmp(at, wide, strlen(wide)) && ((indent && !true_indent) || after_sign))) {
            buf_add(out, is_no_break || after_sign ? " " : "  ");
            at += strlen(is_no_break ? no_break : wide);
            continue;
        }
        indent = *at == '\n' || (indent && *at == ' ');
        true_indent = *at == ' ';
        buf_add_bytes(out, at++, 1);
    }
}

const struct yaml *yaml_load(const char *file, const char *text, size_t length, struct arena *arena,
                             struct error *err)
{
    struct buf mended = {0};
    if (strstr(text, "\xc2\xa0") || strstr(text, "　")) {
        mend_spaces(text, length, &mended);
        text = buf_text(&mended);
        length = mended.length;
    }
    struct loader loader = {.file = file,
                            .text = text,
                            .end = text + length,
                            .line_start = text,
                            .line = 1,
                            .arena = arena,
                            .err = err};
    const struct yaml *root = NULL;
    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, (const unsigned char *)text, length);
    bool ok = load_document(&loader, &root);
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    buf_free(&mended);
    return ok ? root : NULL;
}

const struct yaml *yaml_get(const struct yaml *map, const char *key)
{
    if (map && map->kind == YAML_MAP)
        for (const struct yaml *item = map->first; item; item = item->next)
            if (text_equal(item->key->text, key))
                return item;
    return NULL;
}

/* A Chinese input method types look-alikes of YAML's punctuation, which YAML takes for text. */
static bool has_wide_punctuation(const char *text)
{
    return text && (strstr(text, "：") || strstr(text, "，") || strstr(text, "　"));
}

bool yaml_expect(const struct yaml *node, enum yaml_kind kind, struct error *err)
{
    static const char *const keys[] = {"errors.yaml.want-text", "errors.yaml.want-list",
                                       "errors.yaml.want-map"};
    return node->kind == kind ||
           FAIL(err, node->pos, has_wide_punctuation(node->text) ? "errors.yaml.wide" : keys[kind]);
}

bool yaml_expect_keys(const struct yaml *map, const char *const *keys, struct error *err)
{
    if (!yaml_expect(map, YAML_MAP, err))
        return false;
    for (const struct yaml *item = map->first; item; item = item->next) {
        struct names names = {.given = item->key->text};
        const char *const *key = keys;
        while (*key && !names_offer(&names, *key))
            key++;
        if (!*key && has_wide_punctuation(names.given))
            return FAIL(err, item->key->pos, "errors.yaml.wide");
        if (!*key)
            return names_fail(&names, "errors.kinds.key", item->key->pos, err);
    }
    return true;
}

const struct yaml *yaml_require(const struct yaml *map, const char *key, struct error *err)
{
    const struct yaml *node = yaml_get(map, key);
    if (!node)
        (void)FAIL(err, map->pos, "errors.yaml.missing", "key", key);
    return node;
}

bool yaml_number(const struct yaml *node, uint64_t least, uint64_t most, uint64_t *number,
                 struct error *err)
{
    if (!yaml_expect(node, YAML_TEXT, err))
        return false;
    return (number_whole(node->text, number) && *number >= least && *number <= most) ||
           FAIL(err, node->pos, "errors.whole", "text", node->text, "least", GROUPED(least), "most",
                GROUPED(most));
}
