/* sequences.h: what a terminal means by an escape sequence. Terminals send many that their
 * terminfo entries leave out, and those are decoded here. */
#pragma once
#include <stdbool.h>

enum { LONGEST_SEQUENCE = 32 };

struct sequence {
    enum { SEQUENCE_UNKNOWN, SEQUENCE_KEY, SEQUENCE_MOUSE, SEQUENCE_CURSOR } kind;
    int key;  /* a key of keys.h, or an enum mouse_action */
    int x, y; /* of the mouse or the cursor, from 0 */
};

/* `text` starts with Esc and then [ or O. */
bool sequence_is_complete(const char *text);
struct sequence sequence_decode(const char *text);
