/* children.h: what scratch.c needs from process.c. */
#pragma once

/* Kills every child that is still running, and waits, so that their files can be removed. */
void process_end_all(void);
