/* view.c: the text so far, with each word under the place where it occurs. */
#include "problems/superstring/superstring.h"

#include "base/bits.h"
#include "base/messages.h"
#include "shapes/overlaps.h"

#include <string.h>

enum { NAME_LETTERS = 6, TEXT_LETTERS = 24 };

void superstring_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%c", (char)('A' + move));
}

void superstring_spell(const move_t *path, int length, struct buf *out)
{
    for (int i = 0; i < length; i++)
        superstring_label(NULL, NULL, path[i], out);
}

/* The last `room` letters at most; a dot for none. */
static const char *tail_of(char out[static FORMAT_SIZE], const char *text, int length, int room)
{
    int cut = MAX(0, length - room);
    return format_into(out, "%s%.*s", cut ? "…" : length ? "" : "·", length - cut, text + cut);
}
#define TAIL(...) tail_of((char[FORMAT_SIZE]){0}, __VA_ARGS__)

static const char *node_of(char out[static FORMAT_SIZE], const struct superstring *task,
                           const struct superstring_state *s)
{
    const struct prefix *prefix = &task->prefixes[s->prefix];
    return tail_of(out, task->words[prefix->word], prefix->length, NAME_LETTERS);
}
#define NODE(task, s) node_of((char[FORMAT_SIZE]){0}, task, s)

/* The first word's bit stands first, as its row does. */
static const char *mask_of(char *out, const struct superstring *task, unsigned found)
{
    for (int word = 0; word < task->n; word++)
        out[word] = found >> word & 1 ? '1' : '0';
    return out;
}
#define MASK(task, found) mask_of((char[SUPERSTRING_WORDS + 1]){0}, task, found)

void superstring_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct superstring_state *s = state;
    buf_printf(out, "%s/%s", NODE(ctx->in, s), MASK(ctx->in, s->found));
}

void superstring_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct superstring *task = scene->ctx->in;
    const struct superstring_state *s = scene->state;
    struct buf text = {0};
    superstring_spell(scene->path, scene->length, &text);
    vars_set(vars, "text", TAIL(buf_text(&text), scene->length, TEXT_LETTERS));
    vars_set(vars, "node", NODE(task, s));
    vars_set(vars, "mask", MASK(task, s->found));
    vars_int(vars, "found", bits_count(s->found));
    vars_int(vars, "n", task->n);
    vars_int(vars, "prefixes", task->prefix_count);
    buf_free(&text);
}

/* Where the longest start of `word` that ends the text begins. */
static int overhang(const char *text, int length, const char *word)
{
    int start = MAX(0, length - (int)strlen(word));
    while (strncmp(text + start, word, (size_t)(length - start)) != 0)
        start++;
    return start;
}

void superstring_draw(const struct scene *scene, struct picture *picture)
{
    const struct superstring *task = scene->ctx->in;
    const struct superstring_state *s = scene->state, *from = scene->from ? scene->from : s;
    struct buf spelt = {0};
    superstring_spell(scene->path, scene->length, &spelt);
    const char *text = arena_text(picture->arena, buf_text(&spelt));
    buf_free(&spelt);
    struct overlaps *overlaps = picture_overlaps(picture, text, task->n);
    overlaps->lit = task->prefixes[s->prefix].length;
    overlaps->style = style_of_move(scene);
    overlaps->focus = task->prefixes[s->prefix].word;
    for (int i = 0; i < task->n; i++) {
        const char *word = task->words[i], *place = strstr(text, word);
        struct overlap *row = &overlaps->rows[i];
        overlaps->widest += (int)strlen(word);
        if (!place)
            *row = (struct overlap){word, GLYPH_PENDING, overhang(text, scene->length, word),
                                    INK_PATH | ON_PATH | BOLD};
        else if (s->found >> i & 1)
            *row = (struct overlap){word, GLYPH_SOLUTION, (int)(place - text),
                                    from->found >> i & 1 ? INK_GOOD : INK_GOOD | ON_GOOD | BOLD};
        else /* it is there, and a mistake has overlooked it */
            *row = (struct overlap){word, GLYPH_CUT, (int)(place - text), INK_CUT | ON_CUT};
    }
    picture_note(picture, INK_PLAIN,
                 SAID("superstring.state", "node", NODE(task, s), "mask", MASK(task, s->found)));
}
