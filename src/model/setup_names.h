/* setup_names.h: what the screen calls a setup's parameters and their values. Commands, lesson
 * files and JSON use the ids. */
#pragma once
#include "model/setup.h"

/* `id` is a parameter's, or "seed" or "goal". The result lives as long as `id` does. */
const char *setup_param_name(const struct setup *setup, const char *id);
/* `value` is as setup_describe_param() writes it. A number is returned as it is. */
const char *setup_value_name(const char *id, const char *value);

/* Appends "heuristic: manhattan", in the present language. */
void setup_describe_setting(const struct setup *setup, const char *id, const char *value,
                            struct buf *out);
