#include "shapes/wires.h"

#include "base/order.h"

enum { PORTS = 3, MOST_TRACKS = 16 };

static int pitch_of(const struct wires *wires, int scale)
{
    return CLAMP(36 / wires->count, 2, PORTS + 1) + scale;
}

static struct size measure(const void *data, int scale)
{
    int count = ((const struct wires *)data)->count;
    return (struct size){count * pitch_of(data, scale), 2 * MIN(count / 2 + 1, 3 + scale) + 1};
}

/* A track is a line that wires run along. Short wires take the tracks nearest the row, above and
 * below in turn. When the tracks run out, the outermost are shared. */
static void choose_tracks(const struct wires *wires, int track_count, int *tracks)
{
    double lengths[MAX_WIRES] = {0};
    int order[MAX_WIRES];
    uint64_t used[MOST_TRACKS] = {0};
    for (int i = 0; i < wires->wire_count; i++) {
        const struct wire *wire = &wires->wires[i];
        lengths[i] = (wire->right - wire->left) * MAX_POSTS + wire->left;
    }
    order_by(order, lengths, wires->wire_count);
    for (int i = 0; i < wires->wire_count; i++) {
        const struct wire *wire = &wires->wires[order[i]];
        uint64_t gaps = bits_below(wire->right) & ~bits_below(wire->left);
        int track = 0;
        while (track < track_count && used[track] & gaps)
            track++;
        tracks[order[i]] = track < track_count ? track : track_count - 1 - i % 2;
        used[tracks[order[i]]] |= gaps;
    }
}

/* The column (port) at which a wire meets a post. Wires that go left take the left ports, inner
 * tracks first, so that a post's own wires never cross. */
static int port_of(const struct wires *wires, const int *tracks, int index, int post, int ports)
{
    bool leftward = wires->wires[index].right == post;
    int inner = 0;
    for (int i = 0; i < wires->wire_count; i++)
        inner += (leftward ? wires->wires[i].right : wires->wires[i].left) == post &&
                 tracks[i] % 2 == tracks[index] % 2 && tracks[i] < tracks[index];
    inner = MIN(inner, ports - 1);
    return leftward ? inner : ports - 1 - inner;
}

static void draw(const void *data, struct area area, int scale)
{
    const struct wires *wires = data;
    int pitch = pitch_of(wires, scale), ports = MIN(pitch, PORTS), row = area.height / 2;
    int tracks[MAX_WIRES];
    choose_tracks(wires, CLAMP(2 * ((area.height - 1) / 2), 2, MOST_TRACKS), tracks);
    for (int i = 0; i < wires->wire_count; i++) {
        const struct wire *wire = &wires->wires[i];
        int y = row + (tracks[i] % 2 ? 1 : -1) * (tracks[i] / 2 + 1);
        int left = wire->left * pitch + port_of(wires, tracks, i, wire->left, ports);
        int right = wire->right * pitch + port_of(wires, tracks, i, wire->right, ports);
        draw_across(area, left, right, y, wire->style);
        draw_down(area, left, MIN(y, row), MAX(y, row), wire->style);
        draw_down(area, right, MIN(y, row), MAX(y, row), wire->style);
    }
    for (int i = 0; i < wires->count; i++) {
        struct area post = area_part(area, i * pitch, row, ports, 1);
        draw_fill(post, wires->posts[i].style, ' ');
        draw_centred(post, 0, wires->posts[i].style, wires->posts[i].text);
    }
}

struct wires *picture_wires(struct picture *picture, int count)
{
    struct wires *wires =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *wires);
    wires->count = count;
    return wires;
}

void wires_post(struct wires *wires, int at, style_t style, const char *text)
{
    wires->posts[at].style = style;
    SET_TEXT(wires->posts[at].text, "%s", text);
}

void wires_join(struct wires *wires, int a, int b, style_t style)
{
    if (wires->wire_count < MAX_WIRES)
        wires->wires[wires->wire_count++] = (struct wire){MIN(a, b), MAX(a, b), style};
}
