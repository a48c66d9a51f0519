#include "ui/panes/tree/card.h"

#include <stdio.h>
#include <string.h>

enum { GHOST_WIDTH = 5 };

static void shorten_label(const char *label, char out[static 48])
{
    const char *end = label;
    bool fits = text_width(label) <= LONGEST_LABEL;
    for (const char *next = label; text_next(&next); end = next)
        if (!fits && text_width(FORMAT("%.*s…", (int)(next - label), label)) > LONGEST_LABEL)
            break;
    /* Part of a number would read as another. */
    while (!fits && end > label && strspn(end - 1, "0123456789") > 1)
        end--;
    snprintf(out, 48, "%.*s%s", (int)(end - label), label, fits ? "" : "…");
}

struct card_text card_text(const struct view *view, const struct tree_view *tree,
                           const struct tree_view_node *at, struct top_down look)
{
    const struct tree_node *node = &at->node;
    struct card_text text = {.lettering = look.letter(view, tree, at, false),
                             .compact = look.compact,
                             .keeps_ghost = look.ghosts && node->rule};
    if ((look.tall || !look.compact) && (node->depth || node->has_h))
        text.figure = node_figure(view, node);
    shorten_label(node->label, text.label);
    if (node->rule)
        snprintf(text.name, sizeof text.name, "%s",
                 setup_rule_message(view->setup, node->rule, "name"));
    return text;
}

static int span_width(struct span span)
{
    int width = 0;
    for (const char *at = span.start; at < span.start + span.length;)
        width += text_char_width(text_next(&at));
    return width;
}

static void add_piece(struct card *card, struct card_piece piece)
{
    struct card_line *line = &card->lines[card->count - 1];
    if (!piece.text.length)
        return;
    piece.spaced &= line->count > 0;
    line->width += piece.spaced + span_width(piece.text);
    line->pieces[line->count++] = piece;
    card->width = MAX(card->width, line->width);
}

static void add_text(struct card *card, const char *text, style_t style, bool spaced)
{
    add_piece(card, (struct card_piece){{text, strlen(text)}, style, .spaced = spaced});
}

static void add_mark(struct card *card, const struct lettering *lettering, bool spaced)
{
    add_piece(card, (struct card_piece){{lettering->mark, strlen(lettering->mark)},
                                        lettering->style,
                                        lettering->colourless,
                                        spaced});
}

static void add_name(struct card *card, const struct card_text *text, int width)
{
    struct span lines[NAME_LINES];
    for (const char *word = text->name; *word; word += *word == ' ') { /* no word is broken */
        int length = (int)strcspn(word, " ");
        width = (unsigned char)*word < 0x80 ? MAX(width, MIN(length, LONGEST_LABEL)) : width;
        word += length;
    }
    int count;
    while ((count = text_wrap(text->name, width, lines, NAME_LINES)) > NAME_LINES)
        width += 2;
    for (int i = 0; i < count; i++) {
        card->count++;
        add_piece(card, (struct card_piece){.text = lines[i],
                                            .style = text->lettering.style & (INK_MASK | BOLD)});
    }
}

struct card card_of(const struct card_text *text, struct card_format format)
{
    const struct lettering *lettering = &text->lettering;
    struct card card = {.count = 1};
    if (text->compact) {
        add_mark(&card, lettering, false);
        add_text(&card, text->label, lettering->label_style, false);
    } else {
        add_text(&card, text->label, lettering->label_style, false);
        card.count += format.stacked;
        add_mark(&card, lettering, !format.narrow);
    }
    /* A cut's figure would crowd a format that has one line for each level. */
    bool is_cut = *text->name;
    int figure_lines = MAX(format.figure_lines, !is_cut || format.stacked);
    if (text->figure.optional && !format.full)
        figure_lines = 0;
    for (int i = 0; i < figure_lines && *text->figure.lines[i]; i++) {
        card.count += format.figure_lines || is_cut;
        card.figure_lines++;
        add_text(&card, text->figure.lines[i],
                 i ? INK_DIM : lettering->style & (lettering->style & BOLD ? ~0U : INK_MASK), true);
    }
    card.body = card.count;
    if (format.name_width && *text->name)
        add_name(&card, text, format.name_width);
    if (text->keeps_ghost) {
        card.count++;
        add_text(&card, lettering->ghost, INK_DIM, false);
        card.width = MAX(card.width, GHOST_WIDTH);
    }
    return card;
}

void draw_card(const struct card *card, int first, struct area area, int x, int y)
{
    for (int i = first; i < card->count; i++) {
        const struct card_line *line = &card->lines[i];
        int at = centred_on(x, line->width);
        for (const struct card_piece *piece = line->pieces; piece < line->pieces + line->count;
             piece++) {
            const char *text = FORMAT("%.*s", (int)piece->text.length, piece->text.start);
            if (piece->spaced) /* the space takes a ground that is on both sides of it */
                draw_char(area, at++, y + i,
                          (piece->style ^ piece[-1].style) & GROUND_MASK ? INK_PLAIN : piece->style,
                          ' ');
            at = draw_mark(area, at, y + i, piece->style, text, piece->colourless);
        }
    }
}
