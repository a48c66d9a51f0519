#include "support/own_program.h"

#include "platform/process.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char *usual_path;

void write_permutations(const char *folder, const char *name, const char *before_call)
{
    struct buf text = {0};
    buf_printf(&text,
               "import os\n"
               "os.makedirs('%s/ran', exist_ok=True)\n"
               "n = int(input())\n"
               "used = [False] * n\n"
               "count = 0\n"
               "def dfs(k):\n"
               "    global count\n"
               "    if k == n:\n"
               "        count += 1\n"
               "        return\n"
               "    for i in range(n):\n"
               "%s"
               "        if used[i]:\n"
               "            continue\n"
               "        used[i] = True\n"
               "        dfs(k + 1)\n"
               "        used[i] = False\n"
               "dfs(0)\n"
               "print(count)\n",
               folder, before_call);
    write_file(FORMAT("%s/%s", folder, name), text.data);
    buf_free(&text);
}

int own_program_enter(void **state)
{
    struct buf python = {0}, text = {0};
    const char *path = getenv("PATH");
    if (!path || folder_enter(state) || !process_find("python3", &python) || mkdir("bin", 0700))
        return -1;
    usual_path = xstrdup(path);
    buf_printf(&text, "#!/bin/sh\nmkdir -p '%s/started'\nPATH='%s' exec '%s' \"$@\"\n",
               folder_path(), usual_path, python.data);
    write_file("bin/python3", text.data);
    buf_cut(&text, 0);
    buf_printf(&text, "%s/bin:%s", folder_path(), usual_path);
    int failed = chmod("bin/python3", 0700) || setenv("PATH", text.data, 1);
    buf_free(&python);
    buf_free(&text);
    return failed;
}

int own_program_leave(void **state)
{
    int failed = setenv("PATH", usual_path, 1) || folder_leave(state);
    free(usual_path);
    return failed;
}

bool take_marks(void)
{
    bool ran = !rmdir(IN_FOLDER("ran")), started = !rmdir(IN_FOLDER("started"));
    return ran || started;
}

const char *screen_after_save(struct app *app)
{
    for (int i = 0; i < 3; i++)
        app_poll_files(app);
    return screen_of(app);
}
