/* round_name.h: the name of a round of practice. It is the command that opens the round, as in
 * "practice queens --algorithm dfs --off diagonal --seed 7". */
#pragma once
#include "lesson/lesson.h"

/* The seed is the request's. */
const char *round_name(const struct problem *problem, const struct request *request,
                       struct arena *arena);
bool round_is_name(const char *name); /* and not a lesson's id or path */
bool round_is_of(const char *name, const char *problem);

/* The name may come from anyone's file. One that opens has nothing that a shell treats specially.
 * Returns NULL if it names no round. */
struct lesson *round_open(const char *name, struct error *err);
/* Its problem, any algorithm that it names, and its seed, in the present language. */
const char *round_title(const char *name, struct arena *arena);
