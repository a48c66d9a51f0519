/* keys.h: what keys mean on every screen. */
#pragma once
#include "platform/keys.h"

#include <stdbool.h>

/* Returns the key that an input method's full-width or Chinese punctuation was typed with. */
int key_plain(int key);

/* Moves `*at` among `count` rows for Up, Down, Home, End and the page keys. False for others. */
bool key_moves_row(int key, int *at, int count);
