/* why.h: the sentence under the panes. */
#pragma once
#include "ui/panes/pane.h"

/* Returns how many lines it needs. */
int draw_why(struct view *view, struct area area);

/* A ghost subtree's size in a few cells: 12, ≥1.0M or ≈40G. */
const char *saving_text(char out[static FORMAT_SIZE], struct saving saving);
