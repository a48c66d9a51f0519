/* games.h: practice and "you drive". Each new board or round takes the app's next seed. */
#pragma once
#include "lesson/games/drive.h"
#include "ui/viewer/viewer.h"

bool games_open(struct app *app, enum game game, const struct problem *problem,
                const struct request *request, struct error *err);
/* The same, with the algorithm and the prunings of a setup. */
bool games_open_like(struct app *app, enum game game, const struct setup *setup, struct error *err);
void games_end_round(struct viewer *viewer); /* of practice: its score, and the offer of another */

void act_practice(struct viewer *viewer, int unused);
void act_drive(struct viewer *viewer, int unused); /* on the stage's own board, if that will do */

/* driving.c */
void driving_open(struct app *app, struct drive *drive); /* takes it */
