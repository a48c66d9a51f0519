#include "fuzz.h"

#include "lesson/course/progress.h"
#include "lesson/course/questions.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Whatever the file held, new progress must be kept. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write("progress.json", data, size);
    struct progress *progress = progress_open(".");
    progress_resume(progress);
    progress_record(progress, "tour");
    progress_score(progress, GAME_DRIVE, "queens");
    static const struct question_list questions = {3, 1, {{"id", 1}}};
    progress_score(progress, GAME_PRACTICE, "queens");
    progress_arrive(progress, size % 2 ? "Al" : "");
    progress_visit(progress, (struct visit){"tour", "", .page = 1}, &questions);
    progress_reply(progress, "tour", "id", (struct reply){.kind = REPLY_RIGHT});
    progress_first_reply(progress, "tour", &questions, 0);
    progress_drive(progress, "queens", true);
    progress_save(progress);
    const char *resumed = progress_resume(progress).task;
    if (!resumed || strcmp(resumed, "tour") != 0)
        abort();
    progress_free(progress);
    glob_t aside = {0};
    glob("progress.json.damaged-*", 0, NULL, &aside);
    for (size_t i = 0; i < aside.gl_pathc; i++)
        remove(aside.gl_pathv[i]);
    globfree(&aside);
    return 0;
}
