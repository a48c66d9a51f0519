#include "support/command.h"

#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct diversion {
    int stream, saved;
    FILE *file;
};

static struct diversion divert(int stream, FILE *file)
{
    struct diversion diversion = {stream, dup(stream), file};
    assert_non_null(file);
    dup2(fileno(file), stream);
    return diversion;
}

static void restore(struct diversion diversion, struct buf *text)
{
    char block[4096];
    dup2(diversion.saved, diversion.stream);
    close(diversion.saved);
    rewind(diversion.file);
    for (size_t got; text && (got = fread(block, 1, sizeof block, diversion.file));)
        buf_add_bytes(text, block, got);
    fclose(diversion.file);
}

struct result command(const char *line, const char *file)
{
    static struct buf out, err;
    char path[] = "/tmp/searchlab-XXXXXX", *words = xstrdup(line), *argv[MAX_WORDS];
    int argc = split_words(words, argv), descriptor = mkstemp(path);
    assert_true(!file || write(descriptor, file, strlen(file)) == (ssize_t)strlen(file));
    close(descriptor);
    for (int i = 1; i < argc; i++)
        argv[i] = strcmp(argv[i], "@") ? argv[i] : path;
    buf_cut(&out, 0);
    buf_cut(&err, 0);
    fflush(NULL);
    struct diversion streams[] = {divert(STDIN_FILENO, fopen("/dev/null", "r")),
                                  divert(STDOUT_FILENO, tmpfile()),
                                  divert(STDERR_FILENO, tmpfile())};
    int status = cli_main(argc, argv);
    fflush(NULL);
    restore(streams[0], NULL);
    restore(streams[1], &out);
    restore(streams[2], &err);
    unlink(path);
    free(words);
    return (struct result){status, buf_text(&out), buf_text(&err)};
}

const char *shell(const char *script, const char *file)
{
    static struct buf out;
    struct buf line = {0};
    char folder[] = "/tmp/searchlab-XXXXXX";
    assert_non_null(mkdtemp(folder));
    FILE *in = fopen(FORMAT("%s/in", folder), "w");
    assert_non_null(in);
    fputs(file, in);
    fclose(in);
    buf_printf(&line, "trap 'rm -r %s' EXIT; cd %s && %s", folder, folder, script);
    buf_cut(&out, 0);
    fflush(NULL);
    struct diversion stream = divert(STDOUT_FILENO, tmpfile());
    int status = system(buf_text(&line)); // NOLINT(cert-env33-c): the scripts are the tests' own
    restore(stream, &out);
    buf_free(&line);
    assert_int_equal(status, 0);
    return buf_text(&out);
}
