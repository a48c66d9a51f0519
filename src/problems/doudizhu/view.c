/* view.c: draws the hand as a pile for each rank, and lists the plays. */
#include "problems/doudizhu/doudizhu.h"
#include "shapes/bounds/gauge.h"
#include "shapes/cells.h"

static const char *const faces[RANKS] = {"3",  "4", "5", "6", "7", "8", "9",
                                         "10", "J", "Q", "K", "A", "2", "★"};

static void add_cards(struct buf *out, cards_t cards)
{
    for (int rank = 0; rank < RANKS; rank++)
        for (int i = 0; i < cards_at(cards, rank); i++)
            buf_add(out, faces[rank]);
}

/* Writes a run by its ends, as 3-7 or 33-55, and any other play in full, as 555+77. */
static void add_play(struct buf *out, const struct play *play)
{
    int low = bits_first(play->cards) / 4, width = cards_at(play->cards, low);
    if (play->run) {
        add_cards(out, cards_of(low, width));
        buf_add(out, "-");
        add_cards(out, cards_of(low + cards_count(play->cards) / width - 1, width));
        return;
    }
    add_cards(out, play->body);
    buf_add(out, play->cards == play->body ? "" : "+");
    add_cards(out, play->cards - play->body);
}

void doudizhu_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    if (move == FINISH)
        buf_add(out, message("doudizhu.rest"));
    else
        add_play(out, &((const struct hand *)ctx->in)->plays[move]);
}

static bool splits_a_group(cards_t cards, const struct play *play)
{
    for (int rank = 0; rank < JOKER; rank++)
        if (cards_at(play->cards, rank) && cards_at(cards - play->cards, rank))
            return true;
    return false;
}

/* Lists the plays of a finish. The table has only counts, so this finds a play that lowers it. */
static void add_finish(const struct context *ctx, cards_t cards, struct buf *out)
{
    const struct hand *hand = ctx->in;
    for (int i = 0; i < hand->play_count; i++) {
        const struct play *play = &hand->plays[hand->order[i]];
        if (!play->run && doudizhu_allows(ctx, cards, play) &&
            !(rule_on(ctx, NO_SPLIT) && splits_a_group(cards, play)) &&
            doudizhu_finish(ctx, cards - play->cards) < doudizhu_finish(ctx, cards)) {
            buf_add(out, out->length ? ", " : "");
            add_play(out, play);
            add_finish(ctx, cards - play->cards, out);
            return;
        }
    }
}

static cards_t cards_left_to_table(const struct scene *scene)
{
    const struct hand *hand = scene->ctx->in;
    cards_t cards = hand->cards;
    for (int i = 0; i < scene->length && scene->path[i] != FINISH; i++)
        cards -= hand->plays[scene->path[i]].cards;
    return cards;
}

static bool is_finished(const struct scene *scene)
{
    return scene->length && scene->path[scene->length - 1] == FINISH;
}

void doudizhu_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct doudizhu_state *s = scene->state;
    int rest = doudizhu_finish(scene->ctx, cards_left_to_table(scene));
    vars_set(vars, "last",
             scene->length > 1
                 ? WRITTEN(doudizhu_label, scene->ctx, NULL, scene->path[scene->length - 2])
                 : "");
    vars_int(vars, "n", ((const struct hand *)scene->ctx->in)->n);
    vars_int(vars, "rest", rest);
    vars_int(vars, "at-least", s->plays + (s->cards != 0));
    const char *progress = is_finished(scene) ? "finished" : s->cards ? "played" : "emptied";
    vars_set(vars, "progress",
             SAID(FORMAT("doudizhu.%s", progress), "plays", NUM(s->plays), "rest", NUM(rest),
                  "before", NUM(s->plays - rest), "cards", NUM(cards_count(s->cards))));
}

/* Gives each rank a column. Missing ranks share one empty column, to show that a run breaks. */
static int lay_out(cards_t cards, int *column_of)
{
    int columns = 0;
    for (int rank = 0; rank < RANKS; rank++)
        if (cards_at(cards, rank)) {
            columns += columns && (!cards_at(cards, rank - 1) || rank == TWO);
            column_of[rank] = columns++;
        }
    return columns;
}

static void draw_piles(const struct scene *scene, struct picture *picture)
{
    const struct hand *hand = scene->ctx->in;
    const struct doudizhu_state *from = scene->from ? scene->from : scene->state;
    move_t move = scene->event.move;
    cards_t moved = !scene->from ? 0 : move == FINISH ? from->cards : hand->plays[move].cards;
    int column_of[RANKS] = {0}, rows = 4;
    while (rows > 2 && !cards_groups(hand->cards, rows))
        rows--;
    struct cells *cells = picture_cells(picture, rows, lay_out(hand->cards, column_of));
    picture_caption(picture, message("doudizhu.hand"));
    cells->focus_column = moved ? column_of[bits_first(moved) / 4] : 0;
    for (int rank = 0; rank < RANKS; rank++)
        for (int i = 0; i < cards_at(hand->cards, rank); i++) {
            style_t ground = (column_of[rank] + i) % 2 ? ON_DARK : ON_LIGHT;
            bool held = i < cards_at(from->cards, rank) || scene->event.kind == EVENT_DONE;
            bool stays = i < cards_at(from->cards - moved, rank);
            cells_set(cells, rows - 1 - i, column_of[rank],
                      stays  ? ground | BOLD
                      : held ? style_of_move(scene) | UNDERLINE
                             : INK_GHOST,
                      held ? faces[rank] : "·");
        }
}

void doudizhu_draw(const struct scene *scene, struct picture *picture)
{
    draw_piles(scene, picture);
    picture_gauge(picture, scene);
    cards_t cards = cards_left_to_table(scene);
    const char *played = WRITTEN(write_path, doudizhu_label, scene->ctx, scene->path,
                                 scene->length - is_finished(scene), ", ");
    picture_note(picture, INK_PATH, SAID("doudizhu.searched", "plays", *played ? played : "-"));
    if (rule_on(scene->ctx, TABLE)) {
        const char *finish = is_finished(scene) ? WRITTEN(add_finish, scene->ctx, cards) : "";
        picture_note(picture, INK_DIM,
                     SAID("doudizhu.groups", "a",
                          NUM(cards_groups(cards, 1) + cards_at(cards, JOKER)), "b",
                          NUM(cards_groups(cards, 2)), "c", NUM(cards_groups(cards, 3)), "d",
                          NUM(cards_groups(cards, 4))));
        picture_note(picture, INK_OTHER, SAID("doudizhu.table", "plays", *finish ? finish : "-"));
    }
}
