/* page.h: the program, as the web page sees it. web/program.js calls these functions.
 * One that fails prints why on stderr, and leaves the screen as it was. A string that one returns
 * is valid until the next call. */
#pragma once
#include <stdbool.h>

/* `settings` is what page_settings() returned in an earlier visit, or is empty. */
void page_start(unsigned seed, const char *settings);
const char *page_settings(void); /* the theme, the arrows and the language, as an address */
const char *page_message(const char *key);

/* Handles the waiting events, and works for about this long, or for one slice. Returns the seconds
 * until it should be called again, if no event comes sooner. */
double page_turn(double seconds);

bool page_follow(const char *address);
const char *page_link(void); /* the address of what is on the screen; NULL on failure */
/* The same, for the browser's address bar. It is NULL if that should be left as it is. */
const char *page_address(void);

/* These take a path in the page's own file system. A lesson's path may be a folder's. */
bool page_open_lesson(const char *path);
bool page_open_trace(const char *path);
bool page_open_board(const char *path);

/* Downloads what is on the screen, in one of the formats of export.h, or as "cpp". */
bool page_export(const char *format);
