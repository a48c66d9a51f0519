#include "base/reader.h"

#include "base/messages.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

#define SPACES " \n"
#define DIGITS "0123456789"
#define BETWEEN_NUMBERS SPACES READER_PUNCTUATION

static bool is_plain(char c)
{
    return (c >= ' ' && c < 0x7F) || c == '\n';
}

static uint32_t plain_form(uint32_t c)
{
    if (c == '\r')
        return '\n';
    if (c == '\t' || c == 0x200B) /* web pages leave zero-width spaces in copied text */
        return ' ';
    return c == U'、' ? ',' : text_fold(c);
}

/* Copies `bytes` in plain forms, up to the first control character. Returns what follows
 * that character, or NULL if there is none. */
static const char *fold(struct buf *out, const char *bytes, const char *end)
{
    while (bytes < end) {
        const char *start = bytes;
        while (bytes < end && is_plain(*bytes))
            bytes++;
        buf_add_bytes(out, start, (size_t)(bytes - start));
        if (bytes == end)
            break;
        uint32_t raw = text_next(&bytes), c = plain_form(raw);
        if (raw == 0xFEFF || (raw == '\r' && bytes < end && *bytes == '\n'))
            continue;
        if (text_is_control(c) && c != '\n')
            return bytes + !raw;
        text_add_char(out, c);
    }
    return NULL;
}

/* DOS ends a text file with Ctrl-Z, and may pad it with more. */
static size_t without_control_z(const char *bytes, size_t length)
{
    size_t kept = length;
    for (; length && bytes[length - 1] && strchr("\x1A \t\r\n", bytes[length - 1]); length--)
        if (bytes[length - 1] == '\x1A')
            kept = length - 1;
    return kept;
}

void reader_plain(const char *bytes, size_t length, struct buf *out)
{
    const char *end = bytes + without_control_z(bytes, length);
    while ((bytes = fold(out, bytes, end)))
        text_add_char(out, TEXT_INVALID);
}

/* Returns the next Markdown fence from `at` on: a line such as ``` or ~~~text. NULL if none. */
static const char *find_fence(const char *text, const char *at)
{
    for (; (at = strpbrk(at, "`~")); at += strcspn(at, "\n")) {
        const char *before = at, *after = at + strcspn(at, SPACES);
        while (before > text && before[-1] == ' ')
            before--;
        after += strspn(after, " ");
        if ((before == text || before[-1] == '\n') && (!*after || *after == '\n') &&
            strspn(at, *at == '`' ? "`" : "~") >= 3)
            return at;
    }
    return NULL;
}

/* Skips a pair of fences around the whole input. A fence anywhere else is an error, because some
 * formats would take it for a word. */
static void skip_fences(struct reader *in)
{
    const char *text = buf_text(&in->text), *opening = find_fence(text, text);
    if (!opening)
        return;
    const char *inside = opening + strcspn(opening, "\n"), *closing = find_fence(text, inside);
    const char *after = closing ? closing + strcspn(closing, SPACES) : NULL;
    if (after && !after[strspn(after, SPACES)] && opening == text + strspn(text, SPACES)) {
        buf_cut(&in->text, (size_t)(closing - text));
        in->at = in->token = inside + 1;
    } else if (*opening == '`') {
        in->token = opening;
        READER_FAIL(in, "errors.input.fence");
    }
}

void reader_open(struct reader *in, const char *bytes, size_t length, struct source_pos origin,
                 const char *topic, struct error *err)
{
    *in = (struct reader){.topic = topic, .origin = origin, .err = err};
    length = without_control_z(bytes, length);
    size_t valid = text_valid_length(bytes, length);
    bool clean = !fold(&in->text, bytes, bytes + valid);
    in->at = in->token = buf_text(&in->text);
    if (!clean || valid < length) {
        in->token += in->text.length;
        READER_FAIL(in, clean ? "errors.not-utf8" : "errors.control");
    }
    skip_fences(in);
}

static struct source_pos pos_of_token(const struct reader *in)
{
    struct source_pos pos = in->origin;
    for (const char *at = buf_text(&in->text); *at && at < in->token;) {
        bool newline = text_next(&at) == '\n';
        pos.line += newline;
        pos.column = newline ? in->origin.column : pos.column + 1;
    }
    return pos;
}

void reader_fail(struct reader *in, const char *const *key_and_pairs)
{
    if (!in->failed)
        error_set(in->err, pos_of_token(in), key_and_pairs);
    in->failed = true;
}

void reader_remark(struct reader *in, const char *const *key_and_pairs)
{
    if (!in->failed && in->remark && !in->remark->text[0])
        error_set(in->remark, pos_of_token(in), key_and_pairs);
}

void reader_skip(struct reader *in, const char *also)
{
    while (*in->at && (*in->at == ' ' || *in->at == '\n' || strchr(also, *in->at)))
        in->at++;
}

bool reader_more(struct reader *in)
{
    return !in->failed && in->at[strspn(in->at, SPACES)];
}

/* Counts the words that follow `at` with only `gaps` between them. */
static int count_numbers(const char *at, const char *gaps)
{
    int count = 0;
    for (size_t length; at += strspn(at, gaps), (length = strcspn(at, BETWEEN_NUMBERS)); count++)
        at += length;
    return count;
}

int reader_numbers_left(struct reader *in)
{
    return count_numbers(in->at, BETWEEN_NUMBERS);
}

int reader_numbers_on_line(struct reader *in)
{
    return count_numbers(in->at, " " READER_PUNCTUATION);
}

void reader_skip_line(struct reader *in)
{
    in->at += strcspn(in->at, "\n");
}

bool reader_take(struct reader *in, const char *word)
{
    const char *start = in->at + strspn(in->at, SPACES);
    size_t length = strlen(word);
    if (in->failed || strncmp(start, word, length) != 0 || strcspn(start + length, SPACES))
        return false;
    in->token = start;
    in->at = start + length;
    return true;
}

static const char *name_of(const struct reader *in, const char *what)
{
    return message(FORMAT("%s.input.%s", in->topic, what));
}

/* Skips any characters of `between`, and then takes everything up to the next of them. */
static const char *take(struct reader *in, const char *what, const char *between)
{
    buf_cut(&in->word, 0);
    if (in->failed)
        return "";
    const char *start = in->at + strspn(in->at, between);
    size_t length = strcspn(start, between);
    if (!length) {
        in->token = in->at;
        READER_FAIL(in, "errors.input.missing", "what", name_of(in, what));
        return "";
    }
    in->token = start;
    in->at = start + length;
    buf_add_bytes(&in->word, start, length);
    return buf_text(&in->word);
}

const char *read_word(struct reader *in, const char *what)
{
    return take(in, what, SPACES);
}

int read_char(struct reader *in, const char *what, const char *allowed)
{
    /* This is the quick case: a map has millions of characters, and nearly all are ASCII. */
    const char *usual =
        !in->failed && *in->at > ' ' && is_plain(*in->at) ? strchr(allowed, *in->at) : NULL;
    if (usual) {
        in->token = in->at++;
        return (int)(usual - allowed);
    }
    if (!reader_more(in)) {
        read_word(in, what); /* reports that it is missing */
        return 0;
    }
    reader_skip(in, "");
    in->token = in->at;
    const char *found = strchr(allowed, *in->at);
    text_next(&in->at);
    if (!found)
        READER_FAIL(in, "errors.input.character", "what", name_of(in, what), "allowed", allowed,
                    "text", FORMAT("%.*s", (int)(in->at - in->token), in->token));
    return found ? (int)(found - allowed) : 0;
}

static void fail_number(struct reader *in, const char *key, const char *what, const char *least,
                        const char *most)
{
    if (!in->failed)
        READER_FAIL(in, key, "what", name_of(in, what), "text", EXCERPT(buf_text(&in->word)),
                    "least", least, "most", most);
}

/* Commas separate numbers, but 1,000 is surely meant as one number, so it is an error. */
static const char *take_number(struct reader *in, const char *what)
{
    const char *word = take(in, what, BETWEEN_NUMBERS);
    if (in->at[0] == ',' && in->at[1] == '0' && strspn(in->at + 1, DIGITS) == 3)
        READER_FAIL(in, "errors.input.grouped", "text",
                    FORMAT("%s,%.*s", EXCERPT(word), 3, in->at + 1));
    return in->failed ? "" : word;
}

int64_t read_long(struct reader *in, const char *what, int64_t least, int64_t most)
{
    const char *word = take_number(in, what);
    uint64_t size;
    if (number_whole(word + (*word == '-' || *word == '+'), &size) && size <= INT64_MAX) {
        int64_t number = *word == '-' ? -(int64_t)size : (int64_t)size;
        if (number >= least && number <= most)
            return number;
    }
    fail_number(in, "errors.input.whole", what, NUM(least), NUM(most));
    return least;
}

int read_int(struct reader *in, const char *what, int least, int most)
{
    return (int)read_long(in, what, least, most);
}

double read_real(struct reader *in, const char *what, double least, double most)
{
    double number;
    const char *word = take_number(in, what);
    if (number_real(word, &number) && number >= least && number <= most)
        return number;
    fail_number(in, "errors.input.real", what, REAL(least), REAL(most));
    return least;
}

static bool has_comma_between_digits(const char *text)
{
    for (const char *at = text; (at = strchr(at, ',')); at++)
        if (at > text && strspn(at - 1, DIGITS) && strspn(at + 1, DIGITS))
            return true;
    return false;
}

bool reader_close(struct reader *in)
{
    if (!in->failed && reader_numbers_left(in)) {
        const char *extra = take(in, "", BETWEEN_NUMBERS);
        READER_FAIL(in,
                    has_comma_between_digits(buf_text(&in->text)) ? "errors.input.extra-comma"
                                                                  : "errors.input.extra",
                    "text", EXCERPT(extra));
    }
    buf_free(&in->text);
    buf_free(&in->word);
    return !in->failed;
}
