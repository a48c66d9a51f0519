#include "support/golden.h"

#include <stdlib.h>
#include <string.h>

void assert_golden(const char *name, const char *text)
{
    struct buf path = {0};
    buf_printf(&path, "%s/tests/screens/%s.txt", getenv("SOURCE_ROOT"), name);
    if (getenv("SEARCHLAB_UPDATE"))
        write_file(path.data, text);
    const char *golden = read_file(path.data);
    buf_free(&path);
    for (int line = 1; *text || *golden; line++) {
        int length = (int)strcspn(text, "\n"), wanted = (int)strcspn(golden, "\n");
        if (length != wanted || memcmp(text, golden, (size_t)length) != 0)
            fail_msg("%s.txt:%d is\n%.*s\nbut the program gives\n%.*s", name, line, wanted, golden,
                     length, text);
        text += length + !!text[length];
        golden += wanted + !!golden[wanted];
    }
}

/* tests/screens/README.md has the key to these letters. */
static char ink_letter(struct cell cell)
{
    const char *letters = cell.style & BOLD ? "#DHTPNCGOWFQUVXYZS" : ".dhtpncgowfquvxyzs";
    return (char)(cell.c == ' ' ? ' ' : letters[cell.style & INK_MASK]);
}

static char ground_letter(struct cell cell)
{
    const char *letters = cell.style & REVERSE     ? "RLDPNCGOFABEHIJUVXYZS"
                          : cell.style & UNDERLINE ? "_LDPNCGOFABEHIJUVXYZS"
                                                   : " ldpncgofabehijuvxyzs";
    return letters[(cell.style & GROUND_MASK) >> GROUND_SHIFT];
}

void assert_golden_screen(const char *name, const char *description, const struct canvas *canvas)
{
    struct buf text = {0};
    buf_printf(&text, "%s\n", description);
    canvas_text(canvas, &text);
    buf_printf(&text, "\n%-*s|grounds\n", canvas->width, "inks");
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas->cells + (ptrdiff_t)y * canvas->width;
        for (int x = 0; x < canvas->width; x++)
            buf_printf(&text, "%c", ink_letter(row[x]));
        buf_add(&text, "|");
        for (int x = 0; x < canvas->width; x++)
            buf_printf(&text, "%c", ground_letter(row[x]));
        while (text.data[text.length - 1] == ' ')
            buf_cut(&text, text.length - 1);
        buf_add(&text, "\n");
    }
    assert_golden(name, buf_text(&text));
    buf_free(&text);
}
