/* input.c: reads symmetric instances in the TSPLIB format, or as bare coordinates. */
#include "problems/tsp/tsp.h"

#include <math.h>

enum { FARTHEST = 100000000, LONGEST = 1000000000, NO_NUMBERS = -1 };
enum { MOST_ROWS = 5000 /* of a matrix, which then takes 100 MB */ };
enum layout { FULL_MATRIX, UPPER_ROW, UPPER_DIAG_ROW, LOWER_ROW, LOWER_DIAG_ROW, FUNCTION };

static const char *const metrics[] = {"EUC_2D", "CEIL_2D", "ATT", "GEO", "EXPLICIT", NULL};
static const char *const layouts[] = {
    "FULL_MATRIX", "UPPER_ROW", "UPPER_DIAG_ROW", "LOWER_ROW", "LOWER_DIAG_ROW", "FUNCTION", NULL};
static const char *const types[] = {"TSP", NULL};

struct file {
    struct reader *in;
    struct arena *arena;
    int n;
    int first_city; /* the number of the first city; NO_NUMBERS if they have none */
    enum metric metric;
    enum layout layout;
    struct place *places;
    int32_t *distances;
};

static int read_choice(struct reader *in, const char *what, const char *const *choices)
{
    const char *word = read_word(in, what);
    struct buf list = {0};
    int i = 0;
    for (; choices[i] && strcmp(word, choices[i]) != 0; i++)
        buf_printf(&list, "%s%s", i ? ", " : "", choices[i]);
    if (!choices[i])
        READER_FAIL(in, "tsp.input.choice", "text", EXCERPT(word), "list", buf_text(&list));
    buf_free(&list);
    return choices[i] ? i : 0;
}

static void read_places(struct file *file)
{
    bool seen[MOST_CITIES] = {false};
    int first = file->first_city;
    file->places = arena_alloc(file->arena, (size_t)file->n, sizeof *file->places);
    for (int i = 0; i < file->n; i++) {
        int city = first == NO_NUMBERS
                       ? i
                       : read_int(file->in, "city", first, first + file->n - 1) - first;
        if (seen[city])
            READER_FAIL(file->in, "errors.input.repeated", "value", NUM(city + first));
        seen[city] = true;
        file->places[city].x = read_real(file->in, "x", -FARTHEST, FARTHEST);
        file->places[city].y = read_real(file->in, "y", -FARTHEST, FARTHEST);
    }
}

static bool at_number(struct reader *in)
{
    reader_skip(in, READER_PUNCTUATION);
    return !in->failed && *in->at && strchr("0123456789+-.", *in->at);
}

/* Without a DIMENSION, each line is a city: x and y, perhaps after the city's number. The first
 * line may hold the number of cities. */
static void read_bare_places(struct file *file)
{
    struct reader *in = file->in;
    int count =
        at_number(in) && reader_numbers_on_line(in) == 1 ? read_int(in, "n", 3, MOST_CITIES) : 0;
    int columns = at_number(in) && reader_numbers_on_line(in) == 2 ? 2 : 3;
    const char *top = in->at;
    file->first_city = columns == 2 ? NO_NUMBERS : strspn(top, "0") != strcspn(top, " ,;");
    for (; at_number(in) && file->n <= MOST_CITIES; file->n++) {
        in->token = in->at;
        if (reader_numbers_on_line(in) != columns)
            READER_FAIL(in, "tsp.input.line");
        reader_skip_line(in);
    }
    if (file->n < 3 || file->n > MOST_CITIES)
        READER_FAIL(in, "tsp.input.cities", "most", GROUPED(MOST_CITIES));
    if (count && count != file->n)
        READER_FAIL(in, "tsp.input.miscounted", "count", NUM(count), "n", NUM(file->n));
    if (in->failed)
        return;
    in->at = in->token = top;
    if (file->metric == METRICS) {
        READER_REMARK(in, "tsp.input.rounded");
        file->metric = EUC_2D;
    }
    read_places(file);
    reader_skip(in, READER_PUNCTUATION);
}

static void read_distances(struct file *file)
{
    int n = file->n;
    enum layout layout = file->layout;
    if (layout == FUNCTION)
        READER_FAIL(file->in, "tsp.input.first", "key", "EDGE_WEIGHT_FORMAT");
    if (n > MOST_ROWS)
        READER_FAIL(file->in, "tsp.input.matrix", "most", GROUPED(MOST_ROWS));
    if (file->in->failed)
        return;
    int32_t *distances = arena_alloc(file->arena, (size_t)n * (size_t)n, sizeof *distances);
    for (int i = 0; i < n && !file->in->failed; i++) {
        int first = layout == UPPER_ROW ? i + 1 : layout == UPPER_DIAG_ROW ? i : 0;
        int end = layout == LOWER_ROW ? i : layout == LOWER_DIAG_ROW ? i + 1 : n;
        for (int j = first; j < end; j++) {
            int length = read_int(file->in, "length", 0, LONGEST);
            if (layout == FULL_MATRIX && j < i && length != distances[j * n + i])
                READER_FAIL(file->in, "tsp.input.one-way", "back", NUM(distances[j * n + i]));
            distances[i * n + j] = distances[j * n + i] = i == j ? 0 : length;
        }
    }
    file->distances = distances;
}

static bool is_key(const char *start, size_t length, const char *key)
{
    return length == strlen(key) && !strncmp(start, key, length);
}

/* Reads a header line or a section. Returns false at the keyword EOF. */
static bool read_entry(struct file *file)
{
    struct reader *in = file->in;
    reader_skip(in, "");
    const char *key = in->token = in->at;
    size_t length = strspn(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    bool places = is_key(key, length, "NODE_COORD_SECTION") ||
                  (is_key(key, length, "DISPLAY_DATA_SECTION") && !file->places);
    bool distances = is_key(key, length, "EDGE_WEIGHT_SECTION");
    in->at += length;
    in->at += strspn(in->at, " \t");
    bool colon = *in->at == ':';
    in->at += colon;
    if (is_key(key, length, "EOF"))
        return false;
    if (!file->n && (places || (!length && at_number(in)))) {
        read_bare_places(file);
    } else if (distances && !file->n) {
        READER_FAIL(in, "tsp.input.first", "key", "DIMENSION");
    } else if (places) {
        read_places(file);
    } else if (distances) {
        read_distances(file);
    } else if (is_key(key, length, "DISPLAY_DATA_SECTION")) {
        in->at += strspn(in->at, " \t\r\n0123456789.+-e");
    } else if (is_key(key, length, "FIXED_EDGES_SECTION")) {
        READER_FAIL(in, "tsp.input.fixed");
    } else if (length > 8 && is_key(key + length - 8, 8, "_SECTION")) {
        READER_FAIL(in, "tsp.input.section", "key", FORMAT("%.*s", (int)MIN(length, 40), key));
    } else if (!length || !colon) {
        READER_FAIL(in, "tsp.input.header");
    } else {
        if (is_key(key, length, "DIMENSION") && !file->n)
            file->n = read_int(in, "n", 3, MOST_CITIES);
        else if (is_key(key, length, "TYPE"))
            read_choice(in, "value", types);
        else if (is_key(key, length, "EDGE_WEIGHT_TYPE"))
            file->metric = (enum metric)read_choice(in, "value", metrics);
        else if (is_key(key, length, "EDGE_WEIGHT_FORMAT"))
            file->layout = (enum layout)read_choice(in, "value", layouts);
        reader_skip_line(in); /* a remark, or a key that does not matter */
    }
    return true;
}

/* Cities that have no coordinates are drawn round an oval. */
static void arrange(struct file *file)
{
    file->places = arena_alloc(file->arena, (size_t)file->n, sizeof *file->places);
    for (int i = 0; i < file->n; i++)
        file->places[i] =
            (struct place){1.4 * sin(2 * acos(-1) * i / file->n), cos(2 * acos(-1) * i / file->n)};
}

void tsp_parse(struct reader *in, struct input *input)
{
    struct cities *cities = input_add(input);
    struct file file = {
        .in = in, .arena = &input->arena, .first_city = 1, .metric = METRICS, .layout = FUNCTION};
    while (reader_more(in) && read_entry(&file))
        continue;
    const char *missing = !file.n                  ? "DIMENSION"
                          : file.metric == METRICS ? "EDGE_WEIGHT_TYPE"
                          : file.metric == EXPLICIT
                              ? (file.distances ? NULL : "EDGE_WEIGHT_SECTION")
                          : file.places ? NULL
                                        : "NODE_COORD_SECTION";
    if (missing) {
        in->token = in->at;
        READER_FAIL(in, "errors.input.missing", "what", missing);
    }
    if (missing || in->failed)
        return;
    if (!file.places)
        arrange(&file);
    for (int i = 0; i < file.n && file.metric == GEO; i++) /* so that north is up */
        file.places[i] = (struct place){file.places[i].y, file.places[i].x};
    *cities = (struct cities){
        .route = {.n = file.n, .closed = true, .first_number = 1, .places = file.places},
        .metric = file.metric,
        .table = file.metric == EXPLICIT ? file.distances : NULL};
    cities_measure(cities, &input->arena);
    cities_find_neighbours(cities, &input->arena);
}
