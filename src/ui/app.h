/* app.h: a stack of screens that takes keys and draws on a canvas. It knows no terminal, so tests
 * and exports drive it as the terminal does. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"
#include "lesson/course/progress.h"
#include "model/request.h"
#include "ui/keys.h"
#include "ui/work_status.h"
#include "ui/zones.h"

struct screen;

struct screen_kind {
    bool overlay;    /* drawn over the screen beneath */
    bool takes_text; /* gets keys as typed; for others, Chinese punctuation is made plain */
    bool has_undo;   /* Ctrl-Z is a key here, and does not suspend the program */
    bool selectable; /* the mouse is left to the terminal, for selecting text */
    /* Optional. It runs before each frame, and works out what depends on the size of the window or
     * on the language. Drawing then changes nothing. */
    void (*arrange)(struct screen *screen, struct size size);
    void (*draw)(const struct screen *screen, struct area area);
    void (*key)(struct screen *screen, int key);
    struct work_status (*work)(struct screen *screen,
                               double now);         /* optional; about 2 ms at most */
    void (*release)(struct screen *screen);         /* optional */
    bool (*is_typing)(const struct screen *screen); /* optional: "." and "b" then do not blank */
    /* Optional. Without it, a screen that takes text gets a paste's first line, and others nothing.
     */
    void (*paste)(struct screen *screen, const char *text, size_t length);
    bool (*poll_files)(struct screen *screen); /* optional: at its files; true if it has changed */
};

/* The head of each screen's own struct. */
struct screen {
    const struct screen_kind *kind;
    struct app *app;
    struct screen *below;
    bool closed;
};

/* What Left and Right do in a lesson. Many presentation remotes have no other keys. */
enum arrows { ARROWS_UNCHOSEN, ARROWS_STEP, ARROWS_PAGE };

struct app {
    struct screen *top;                     /* NULL once the user has left */
    const struct theme *theme, *desk_theme; /* the second is what a projector's gives way to */
    struct request overrides;               /* for lessons opened from the menu */
    double what_if_seconds;                 /* how long a what-if run may take */
    double seek_seconds;                    /* how long app_settle() may look for a step */
    bool gave_up;                           /* it once stopped looking */
    double now;                             /* as of the last slice of work */
    struct progress *progress;              /* owned; NULL, as it starts, keeps no progress */
    uint64_t seed;                          /* of the next practice round or board to drive */
    struct canvas canvas;
    struct zones zones;
    enum arrows arrows;
    const char *tip; /* a catalogue key, shown on the last line until the next key; or NULL */
    bool blank;      /* nothing shows, until the next key */
    struct buf exit_message; /* to print once the terminal has been given back */
};

enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 18 };

struct app *app_new(const struct theme *theme);
void app_free(struct app *app);

/* A new top screen, zeroed, of `size` bytes. */
void *app_push(struct app *app, const struct screen_kind *kind, size_t size);
void screen_close(struct screen *screen); /* it is freed once the key has been dealt with */
void app_quit(struct app *app);

void app_key(struct app *app, int key);
void app_mouse(struct app *app, int x, int y, enum mouse_action action); /* on the last frame */
void app_paste(struct app *app, const char *text, size_t length); /* never taken for commands */
#define POLL_SECONDS 0.2
bool app_poll_files(
    struct app *app); /* to be called that often; true if there is a change to draw */
struct work_status app_work(struct app *app, double now);
const struct canvas *app_draw(struct app *app, struct size size);

/* Works until the screen shows what was asked for, and then for up to `seconds` more on its
 * counts. Returns the drawing. */
const struct canvas *app_settle(struct app *app, struct size size, double seconds);
