/* games.h: practice and "you drive". Each new board or round takes the app's next seed. */
#pragma once
#include "lesson/games/drive.h"
#include "ui/app.h"

bool games_open(struct app *app, enum game game, const struct problem *problem,
                const struct request *request, struct error *err);
/* The same, with the algorithm and the prunings of a setup. */
bool games_open_like(struct app *app, enum game game, const struct setup *setup, struct error *err);

/* driving.c */
void driving_open(struct app *app, struct drive *drive); /* takes ownership of `drive` */
