/* browser.h: the web page, as the program sees it. web/imports.js defines these functions. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* The screen is a grid of cells. Colours are 0xRRGGBB. */
int browser_columns(void);
int browser_rows(void);
/* Starts a frame. Returns true if the last one was lost, so that every row must be drawn again. */
bool browser_frame(unsigned ink, unsigned ground);
void browser_row(int y); /* clears a row, and confines the next three functions to it */
void browser_box(int x, int y, int width, int height, unsigned colour,
                 double opacity);                                /* in 8ths */
void browser_joint(int x, unsigned directions, unsigned colour); /* as in canvas.h */
void browser_glyph(int x, int cells, const char *text, unsigned colour, bool bold, bool underline);
void browser_frame_end(const char *text); /* the frame as plain text, for a screen reader */

/* Takes the oldest event. `fields` gets its kind, key, x and y. For a paste, this returns the text,
 * which the caller frees. */
enum { BROWSER_NOTHING, BROWSER_KEY, BROWSER_MOUSE, BROWSER_PASTE, BROWSER_REDRAW };
char *browser_event(int fields[static 4]);

/* Tells the page whether text is being typed, whether that is in the editor, whether the theme is
 * a projector's, and whether the screen is blanked. */
void browser_mode(bool typing, bool editing, bool projects, bool blank);
void browser_pick_file(void);
void browser_download(const char *name, const char *text);
void browser_show_link(void);

/* The page calls this one. Returns the code in keys.h for a KeyboardEvent's `key`, or PRESS_NONE.
 */
int browser_key_named(const char *name, bool shift);
