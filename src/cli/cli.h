/* cli.h: the whole program as a function, so that tests can call it. */
#pragma once

/* Returns the exit status. May change the strings in `argv`. */
int cli_main(int argc, char **argv);
const char *cli_command(int index); /* a command's name; NULL past the last */
