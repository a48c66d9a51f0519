/* switches.h: naming a program's conditions by their text, since their lines move. Spaces in the
 * text make no difference. */
#pragma once
#include "base/yaml.h"
#include "own/program.h"

/* The id of the switch whose text is `node`'s. Any other name is returned as it is, to be looked up
 * as an id. It fails, with NULL, if several conditions have that text. */
const char *switch_id(const struct problem *problem, const struct yaml *node, struct error *err);
int switches_with_text(const struct problem *problem, const char *text); /* how many there are */

/* Reads a lesson's `switches`, a map from new ids to conditions. The program borrows the ids. */
bool switches_rename(struct own_program *program, const struct yaml *map, struct error *err);

/* The rules of `to` that have the same texts as these rules of `from`. Where a text occurs several
 * times, they are matched in their order. */
unsigned switches_matching(const struct problem *from, unsigned rules, const struct problem *to);
