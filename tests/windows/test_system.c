/* Paths, files and child processes on Windows. With arguments, this program is the child. */
#include "expect.h"

#include "base/text.h"
#include "platform/charset.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/machine.h"
#include "platform/path.h"
#include "platform/process.h"
#include "platform/windows/wide.h"

static struct arena arena;
static struct buf folder;
static const char *program; /* a copy of this one, in that folder */

static const char *in_folder(const char *name)
{
    struct buf path = {0};
    path_join(folder.data, name, &path);
    const char *kept = arena_text(&arena, path.data);
    buf_free(&path);
    return kept;
}

static bool holds(const char *name, const char *text)
{
    struct buf bytes = {0};
    bool same = file_read(in_folder(name), 1 << 20, &bytes, &(struct error){0}) &&
                !strcmp(buf_text(&bytes), text);
    buf_free(&bytes);
    return same;
}

static void check_paths(void)
{
    EXPECT(path_is_absolute("C:\\a") && path_is_absolute("c:/a") && path_is_absolute("\\\\a\\b"));
    EXPECT(!path_is_absolute("a\\b") && !path_is_absolute("C:a") && path_is_file_name("a\\b"));
    EXPECT(!strcmp(path_base_name("C:/a\\b/c.in"), "c.in"));
    char path[] = "C:\\a\\b";
    path_cut_to_folder(path);
    EXPECT(!strcmp(path, "C:\\a"));
    path_cut_to_folder(path);
    EXPECT(!strcmp(path, "C:\\"));
    EXPECT(!path_resolve(in_folder("missing")) && !file_is_plain(in_folder("NUL")));
}

static void check_gbk(void)
{
    struct buf text = {0};
    charset_decode("\xc6\xe5", &text);
    charset_decode("盘", &text);
    EXPECT(!strcmp(text.data, "棋盘"));
    buf_free(&text);
}

static void check_files(void)
{
    struct error err;
    const char *path = in_folder("棋盘.in");
    EXPECT(file_write(&(struct file_text){path, "old\n"}, 1, false, &err));
    EXPECT(!file_write(&(struct file_text){path, "new\n"}, 1, false, &err));
    uint64_t stamp = file_stamp(path);
    EXPECT(file_write(&(struct file_text){path, "new\r\n\x1a."}, 1, true, &err));
    EXPECT(holds("棋盘.in", "new\r\n\x1a.") && file_stamp(path) != stamp);
    char *aside = file_set_aside(path, ".old-");
    EXPECT(aside && file_is_plain(aside) && !file_exists(path));
    free(aside);

    int lock = file_lock(in_folder("一/二/lock"), 0);
    EXPECT(lock >= 0 && file_lock(in_folder("一\\二\\lock"), 0.01) == LOCK_BUSY);
    file_unlock(lock);

    char bytes[7] = "";
    FILE *file = file_open_temporary();
    EXPECT(file && fputs("abc", file) >= 0 && !fflush(file) && file_read_at(file, 0, bytes, 1));
    EXPECT(fputs("def", file) >= 0 && !fflush(file) && file_read_at(file, 0, bytes, 6));
    EXPECT(!strcmp(bytes, "abcdef"));
    fclose(file);
}

static struct process *start(struct process_request request, const char *mode)
{
    request.argv = request.argv ? request.argv : (const char *const[]){program, mode, NULL};
    request.folder = folder.data;
    request.output = "output";
    struct process *child = process_start(&request);
    EXPECT(child);
    return child;
}

static struct process_status run(struct process_request request, const char *mode)
{
    struct process *child = start(request, mode);
    struct process_status status;
    while ((status = process_poll(child)).state == PROCESS_RUNNING)
        clock_sleep(0.005);
    process_free(child);
    return status;
}

static void check_children(void)
{
    const char *const words[] = {program, "echo", "", "a b", "\"q\"", "c:\\", "\\\"", "棋", NULL};
    EXPECT(file_put(in_folder("input"), "x", 1));
    struct process_status status =
        run((struct process_request){words, .input = "input", .variable = "Path=new"}, NULL);
    EXPECT(status.state == PROCESS_EXITED && status.code == -1);
    EXPECT(holds("output", "|a b|\"q\"|c:\\|\\\"|棋|new x"));

    status = run((struct process_request){0}, "crash");
    EXPECT(status.state == PROCESS_KILLED && !strcmp(status.signal, "SIGSEGV"));
    status = run((struct process_request){.seconds = 0.1}, "spin");
    EXPECT(status.state == PROCESS_OVER_LIMIT && !strcmp(status.signal, "SIGXCPU"));
    status = run((struct process_request){.file_size = 8 << 20}, "flood");
    EXPECT(status.state == PROCESS_OVER_LIMIT && !strcmp(status.signal, "SIGXFSZ"));
}

static void await_lock(const char *name, bool held)
{
    for (double deadline = clock_seconds() + 30;; clock_sleep(0.01)) {
        int lock = file_lock(in_folder(name), 0);
        if (lock >= 0)
            file_unlock(lock);
        if ((lock == LOCK_BUSY) == held)
            return;
        EXPECT(clock_seconds() < deadline);
    }
}

/* The grandchild holds a lock for as long as it lives. Its parent is killed without warning, so it
 * is the closing of that parent's job that ends it. */
static void check_that_no_child_outlives_us(void)
{
    struct process *child = start((struct process_request){0}, "parent");
    await_lock("held", true);
    EXPECT(file_put(in_folder("die"), "", 0));
    await_lock("held", false);
    process_free(child);
}

static void check_finding(void)
{
    struct buf found = {0};
    EXPECT(file_put(in_folder("python.exe"), "", 0));
    EXPECT(SetEnvironmentVariableW(L"PATH", WIDE_PATH(FORMAT("C:\\none;;\"%s\"", folder.data))));
    EXPECT(!process_find("python", &found) && !process_find("g++", &found));
    EXPECT(process_find("a child", &found) && !strcmp(found.data, program));
    buf_free(&found);
}

static int be_child(char **argv)
{
    const char *mode = argv[1];
    if (text_equal(mode, "echo")) {
        for (argv += 2; *argv; argv++)
            printf("%s|", *argv);
        printf("%s %c", getenv("PATH"), getchar());
        return -1;
    }
    if (text_equal(mode, "crash"))
        RaiseException(STATUS_ACCESS_VIOLATION, 0, 0, NULL);
    if (text_equal(mode, "parent")) {
        process_start(
            &(struct process_request){(const char *const[]){argv[0], "hold", NULL}, .folder = "."});
        while (!file_exists("die"))
            clock_sleep(0.01);
        TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
    }
    if (text_equal(mode, "hold") && file_lock("held", 30) >= 0)
        clock_sleep(60);
    for (double deadline = clock_seconds() + 60; clock_seconds() < deadline;)
        if (text_equal(mode, "flood"))
            printf("%4096s", "");
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    machine_prepare();
    if (argc > 1)
        return be_child(argv);
    EXPECT(scratch_new(&folder));
    check_paths();
    check_gbk();
    check_files();
    program = in_folder("a child.exe");
    EXPECT(CopyFileW(WIDE_PATH(argv[0]), WIDE_PATH(program), TRUE));
    check_children();
    check_that_no_child_outlives_us();
    check_finding();
    scratch_free(folder.data);
    EXPECT(!file_exists(folder.data));
    return EXIT_SUCCESS;
}
