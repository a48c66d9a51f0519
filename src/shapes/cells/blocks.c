#include "shapes/cells/blocks.h"

#include "base/mem.h"
#include "base/text.h"

#include <string.h>

enum { DOTS_HIGH = 5, DIGIT_DOTS = 3, MOST_GLYPHS = 4 };

/* A dot is one cell wide and half a cell high, which is about square. */
// clang-format off
static const char *const digits[DOTS_HIGH] = {
    "###" "## " "###" "###" "# #" "###" "###" "###" "###" "###",
    "# #" " # " "  #" "  #" "# #" "#  " "#  " "  #" "# #" "# #",
    "# #" " # " "###" " ##" "###" "###" "###" "  #" "###" "###",
    "# #" " # " "#  " "  #" "  #" "  #" "# #" "  #" "# #" "  #",
    "###" "###" "###" "###" "  #" "###" "###" "  #" "###" "###",
};

static const struct piece {
    uint32_t c;
    const char *small[DOTS_HIGH], *large[2 * DOTS_HIGH];
} pieces[] = {
    {U'♛',
     {"# # #", "# # #", "#####", " ### ", "#####"},
     {"#   #   #", "#   #   #", "## ### ##", "## ### ##", "#########",
      " ####### ", "  #####  ", "  #####  ", " ####### ", "#########"}},
    {U'♞',
     {" ### ", "#####", "   ##", "  ###", " ####"},
     {"   # #   ", "  #####  ", " ## #### ", "#########", "###  ####",
      "    #####", "   ######", "  ###### ", " ####### ", "#########"}},
    {U'♘', /* the small one has no room to be hollow, so it faces the other way */
     {" ### ", "#####", "##   ", "###  ", "#### "},
     {"   # #   ", "  # # #  ", " #     # ", "#  ##   #", "###  #  #",
      "    #   #", "   #    #", "  #    # ", " #     # ", "#########"}},
    {U'✗',
     {"#   #", " # # ", "  #  ", " # # ", "#   #"},
     {"         ", "##     ##", " ##   ## ", "  ## ##  ", "   ###   ",
      "   ###   ", "  ## ##  ", " ##   ## ", "##     ##", "         "}},
};
// clang-format on

struct glyph {
    const char *const *rows;
    int left, width; /* the columns of `rows` that hold this glyph */
    int zoom;        /* each dot is drawn this many times as wide and as high */
};

/* The result's width is 0 if `c` has no large form. */
static struct glyph glyph_of(uint32_t c, int zoom)
{
    if (c >= '0' && c <= '9')
        return (struct glyph){digits, (int)(c - '0') * DIGIT_DOTS, DIGIT_DOTS, zoom};
    for (int i = 0; i < COUNT(pieces); i++)
        if (pieces[i].c == c) {
            const char *const *rows = zoom > 1 ? pieces[i].large : pieces[i].small;
            return (struct glyph){rows, 0, (int)strlen(rows[0]), 1};
        }
    return (struct glyph){0};
}

static bool has_dot(struct glyph glyph, int x, int y, int height)
{
    return y >= 0 && y < height && glyph.rows[y / glyph.zoom][glyph.left + x / glyph.zoom] == '#';
}

static void draw_glyph(struct area area, int left, style_t style, struct glyph glyph, int height)
{
    int top = area.height - height / 2 - height % 2;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < glyph.width * glyph.zoom; x++) {
            int halves = has_dot(glyph, x, 2 * y - top, height) +
                         2 * has_dot(glyph, x, 2 * y + 1 - top, height);
            if (halves)
                draw_char(area, left + x, y, style, U" ▀▄█"[halves]);
        }
}

static bool draw_zoomed(struct area area, style_t style, const char *text, int zoom)
{
    struct glyph glyphs[MOST_GLYPHS];
    int count = 0, width = -zoom;
    const char *first = text, *rest = text;
    for (const char *at = text; *at && count < MOST_GLYPHS;) {
        glyphs[count] = glyph_of(text_next(&at), zoom);
        if (glyphs[count].width && (!count || glyphs[count].rows == digits)) {
            width += glyphs[count].width * glyphs[count].zoom + zoom;
            count++;
            rest = at;
        } else if (count) {
            break;
        } else {
            first = at;
        }
    }
    const char *before = FORMAT("%.*s", (int)(first - text), text);
    if (!count || 2 * area.height < DOTS_HIGH * zoom ||
        width + 2 * MAX(text_width(before), text_width(rest)) > area.width)
        return false;
    int x = (area.width - width) / 2, middle = (area.height - 1) / 2;
    draw_right(area, x, middle, style, before);
    draw_text(area, x + width, middle, style, rest);
    for (int i = 0; i < count; x += glyphs[i].width * glyphs[i].zoom + zoom, i++)
        draw_glyph(area, x, style, glyphs[i], DOTS_HIGH * zoom);
    return true;
}

bool draw_blocks(struct area area, style_t style, const char *text)
{
    /* ASCII has no half blocks, and part of a large digit may look like another digit. */
    if (text_stand_in(U'▀') || area_is_clipped(area))
        return false;
    return draw_zoomed(area, style, text, 2) || draw_zoomed(area, style, text, 1);
}
