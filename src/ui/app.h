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
    bool overlay;    /* it is drawn over the screen beneath it */
    bool takes_text; /* it gets keys as typed; other screens get ASCII for Chinese punctuation */
    bool has_undo;   /* Ctrl-Z is a key here, and does not suspend the program */
    bool selectable; /* the mouse is left to the terminal, for selecting text */
    /* Optional. It runs before each frame, and works out what depends on the size of the window or
     * on the language. Drawing then changes nothing. */
    void (*arrange)(struct screen *screen, struct size size);
    void (*draw)(const struct screen *screen, struct area area);
    void (*key)(struct screen *screen, int key);
    /* Optional. It does a slice of background work, of about 2 ms at most. */
    struct work_status (*work)(struct screen *screen, double now);
    void (*release)(struct screen *screen);         /* optional */
    bool (*is_typing)(const struct screen *screen); /* optional: if true, "." and "b" are text */
    /* Optional. Without it, a screen that takes text gets the first line of a paste as keys, and
     * other screens get nothing. */
    void (*paste)(struct screen *screen, const char *text, size_t length);
    /* Optional. Takes the board in a file that the user has picked or dropped. */
    bool (*take_file)(struct screen *screen, const char *path, struct error *err);
    bool (*poll_files)(struct screen *screen); /* optional: true if a file changed the screen */
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_kind *kind;
    struct app *app;
    struct screen *below;
    bool closed;
};

/* What Left and Right do in a lesson. Many presentation remotes send no other keys. */
enum arrows { ARROWS_UNCHOSEN, ARROWS_STEP, ARROWS_PAGE };

/* What a web page does for the user, where a terminal would take a path or print a command. */
struct host {
    void (*pick_file)(void); /* the file comes later, through the top screen's take_file() */
    void (*download)(const char *name, const char *text);
    void (*show_link)(void);
};

struct app {
    const struct host *host;                 /* NULL on a terminal */
    struct screen *top;                      /* NULL once the user has quit */
    const struct theme *theme, *usual_theme; /* the second is for leaving projector mode */
    struct request overrides;                /* options for the lessons that the menu opens */
    bool runs_programs;        /* the user has allowed the programs of every lesson in advance */
    double what_if_seconds;    /* how long a background run may take */
    double seek_seconds;       /* how long app_settle() may look for a step */
    bool gave_up;              /* app_settle() has run out of that time */
    double now;                /* the time of the last slice of work */
    struct progress *progress; /* owned; NULL if progress is not recorded */
    uint64_t seed;             /* for the next practice round or game board */
    struct canvas canvas;
    struct zones zones;
    enum arrows arrows;
    const char *tip;         /* a message key, shown on the last line until the next key; or NULL */
    bool blank;              /* the screen is blank until the next key */
    struct buf exit_message; /* printed after the terminal has been restored */
};

enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 18 };

struct app *app_new(const struct theme *theme);
void app_free(struct app *app);

/* Pushes a new screen, which is a zeroed struct of `size` bytes, and returns it. */
void *app_push(struct app *app, const struct screen_kind *kind, size_t size);
void screen_close(struct screen *screen); /* it is freed after the present key is handled */
void app_quit(struct app *app);
void app_free_closed(struct app *app); /* for screens that were closed, but not by an event */

void app_key(struct app *app, int key);
void app_mouse(struct app *app, int x, int y, enum mouse_action action);
void app_paste(struct app *app, const char *text, size_t length); /* never runs it as commands */
#define POLL_SECONDS 0.2
/* Call this every POLL_SECONDS. Returns true if a file has changed what is on the screen. */
bool app_poll_files(struct app *app);
struct work_status app_work(struct app *app, double now);
const struct canvas *app_draw(struct app *app, struct size size);

/* Works until the screen shows the step that was asked for, and then for up to `seconds` more on
 * the counts that it shows. Returns the final drawing. */
const struct canvas *app_settle(struct app *app, struct size size, double seconds);
