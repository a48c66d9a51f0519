/* command.c: finding a program, and putting together what it is started with. */
#include "platform/windows/command.h"

#include "base/mem.h"
#include "base/text.h"
#include "platform/path.h"
#include "platform/process.h"
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <wchar.h>

const char process_suffix[] = ".exe";

/* Windows puts an empty python.exe on the PATH, which only opens its app store. */
static bool take_if_program(const char *candidate, struct buf *path)
{
    wchar_t absolute[WIDE_PATH_SIZE] = L"";
    FILE *file = system_open(candidate, false);
    bool found = file && getc(file) != EOF &&
                 GetFullPathNameW(WIDE_PATH(candidate), WIDE_PATH_SIZE, absolute, NULL);
    if (file)
        fclose(file);
    if (found)
        wide_add(path, absolute);
    return found;
}

/* Unlike Windows' own search, this does not look in the current folder, which may be a download. */
bool process_find(const char *name, struct buf *path)
{
    struct buf file = {0}, folders = {0};
    const char *dot = strrchr(name, '.');
    buf_printf(&file, "%s%s", name, dot && !_stricmp(dot, process_suffix) ? "" : process_suffix);
    bool has_folder = strpbrk(name, system_separators);
    bool found = has_folder && take_if_program(file.data, path);
    char *rest = !has_folder && wide_variable(L"PATH", &folders) ? folders.data : NULL;
    for (const char *folder; !found && rest && (folder = text_split(&rest, ";\""));) {
        struct buf candidate = {0};
        path_join(folder, file.data, &candidate);
        found = take_if_program(candidate.data, path);
        buf_free(&candidate);
    }
    buf_free(&file);
    buf_free(&folders);
    return found;
}

/* This undoes the C library's reading, in which backslashes are special only before a quote. */
static void add_quoted(struct buf *line, const char *word)
{
    buf_add(line, "\"");
    for (size_t backslashes = 0;; word++) {
        for (size_t i = 0; (*word == '"' || !*word) && i < backslashes + (*word == '"'); i++)
            buf_add(line, "\\");
        if (!*word)
            break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        buf_add_bytes(line, word, 1);
    }
    buf_add(line, "\"");
}

wchar_t *command_line(const char *const *argv)
{
    struct buf line = {0};
    for (const char *const *word = argv; *word; word++) {
        buf_add(&line, word == argv ? "" : " ");
        add_quoted(&line, *word);
    }
    wchar_t *wide = wide_from(buf_text(&line));
    buf_free(&line);
    return wide;
}

static void add_entry(struct buf *block, const wchar_t *entry)
{
    buf_add_bytes(block, (const char *)entry, (wcslen(entry) + 1) * sizeof *entry);
}

wchar_t *command_environment(const char *variable)
{
    struct buf block = {0};
    wchar_t *ours = GetEnvironmentStringsW(), *added = variable ? wide_from(variable) : NULL;
    for (const wchar_t *entry = ours; entry && *entry; entry += wcslen(entry) + 1)
        if (!added || _wcsnicmp(entry, added, wcscspn(added, L"=") + 1) != 0)
            add_entry(&block, entry);
    if (added)
        add_entry(&block, added);
    add_entry(&block, L"");
    FreeEnvironmentStringsW(ours);
    free(added);
    return (wchar_t *)block.data;
}
