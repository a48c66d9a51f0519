/* actions.h: everything that the user can do in the viewer. One table gives the keys, the help and
 * the menu. An action's name is the message "ui.actions.<id>". */
#pragma once
#include "ui/viewer/private.h"

typedef void action_function(struct viewer *viewer, int argument);

struct action {
    const char *id;
    const char *label; /* its keys, as the help shows them */
    int key, other_key;
    action_function *run;
    int argument;
    /* A slide shows no run at all. A trace is a recording, so nothing that changes a run or starts
     * another can work on it. A user's own program has switches, but no model and no reader. */
    enum { ALL_PAGES, ALL_RUNS, LIVE_RUNS, BUILT_IN_RUNS } works_on;
};

enum { MORE_KEY = 'h' };

extern const struct action actions[];
extern const int action_count;

bool action_is_possible(const struct viewer *viewer, const struct action *action);
void viewer_key(struct screen *screen, int key);

/* moves.c. The argument of act_next and act_previous is a kind of event, where EVENT_START stands
 * for the engine's coarse steps. Most other arguments are 1 for forwards and -1 for backwards. */
action_function act_step, act_over, act_out, act_end, act_next, act_previous, act_go_to, act_play,
    act_speed, act_case;
bool viewer_within_stretch(const struct viewer *viewer); /* the page's `play` stretch is on show */

action_function act_page, act_arrows; /* page_navigation.c; act_page with 0 restores the page */
action_function act_bookmark, act_to_bookmark;                      /* bookmarks.c */
action_function act_edit, act_random, act_open_file;                /* custom_input.c */
action_function act_lab, act_pair, act_divergence, act_lost_answer; /* lab.c */
action_function act_algorithm;                                      /* lab.c */
action_function act_plan;                                           /* course_navigation.c */
action_function act_help;                                           /* help.c */
action_function act_program;                                        /* program.c */
action_function act_more;                                           /* reading/more.c */
action_function act_save;                                           /* save.c */

/* games.c */
action_function act_practice, act_drive;
void end_practice_round(struct viewer *viewer); /* shows the score, and offers another round */

/* share.c */
action_function act_share;
void share_at_exit(struct app *app, const char *heading, const char *command);
