#include "fuzz.h"

#include "lesson/logbook.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Whatever the file held, new progress must be kept. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write("progress.json", data, size);
    struct logbook *logbook = logbook_open(".");
    logbook_resume(logbook);
    logbook_record(logbook, "tour");
    logbook_score(logbook, GAME_DRIVE, "queens");
    logbook_visit(logbook, (struct visit){"tour", "", 1}, 3);
    logbook_answer(logbook, "tour", 1, true);
    logbook_play(logbook, GAME_PRACTICE, "queens", true);
    logbook_save(logbook);
    const char *resumed = logbook_resume(logbook).lesson;
    if (!resumed || strcmp(resumed, "tour") != 0)
        abort();
    logbook_free(logbook);
    glob_t aside = {0};
    glob("progress.json.damaged-*", 0, NULL, &aside);
    for (size_t i = 0; i < aside.gl_pathc; i++)
        remove(aside.gl_pathv[i]);
    globfree(&aside);
    return 0;
}
