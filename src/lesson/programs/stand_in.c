#include "lesson/programs/stand_in.h"

#include "lesson/programs/programs.h"
#include "lesson/recording.h"
#include "platform/process.h"

static const char *kept(struct lesson *lesson, const char *text)
{
    return text ? arena_text(&lesson->arena, text) : NULL;
}

void stand_in_say(struct lesson *stand_in, const char *key)
{
    enum language user_language = language_current();
    for (enum language language = 0; language < LANGUAGES; language++) {
        language_set(language);
        stand_in->pages->slide.in[language] = message(key);
    }
    language_set(user_language);
}

struct lesson *stand_in_new(const struct lesson *begun, const char *key, struct error *err)
{
    struct lesson *lesson = lesson_of_empty_trace(err);
    if (!lesson)
        return NULL;
    lesson->is_stand_in = true;
    lesson->id = begun->id;
    lesson->name = begun->name;
    lesson->on_disk = begun->on_disk;
    lesson->file = kept(lesson, begun->file);
    for (enum language language = 0; language < LANGUAGES; language++)
        lesson->title.in[language] = kept(lesson, begun->title.in[language]);
    lesson_keep_overrides(lesson, &begun->overrides);
    stand_in_say(lesson, key);
    return lesson;
}

const char *stand_in_for_tools(const struct lesson *begun)
{
    const struct own_build *build = programs_failed_build(begun);
    if (!build || !build->lacks_tools)
        return NULL;
    return !process_possible()                   ? "programs.slides.no-processes"
           : build->language == &language_python ? "programs.slides.no-python"
                                                 : "programs.slides.no-compiler";
}
