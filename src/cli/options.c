#include "cli/options.h"

#include "base/messages.h"
#include "base/number.h"
#include "platform/charset.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALGORITHM = 256,
    OFF,
    ON,
    SET,
    SEED,
    MAX_STEPS,
    MAX_MEMORY,
    STEP,
    PAGE,
    CASE,
    BOARD,
    INPUT_FORMAT,
    PROBES,
    NODES,
    GROWTH,
    FUNCTION,
    SECONDS,
    AGAINST,
    GENERATOR,
    RUN_PROGRAMS,
    EXPORT,
    SIZE,
    LANG,
    THEME,
    ARROWS,
    ASCII,
    JSON,
    CSV,
    VERSION,
    HELP = 'h',
    LARGEST_SIDE = 1000,
};

static const struct option known[] = {
    {"algorithm", required_argument, NULL, ALGORITHM},
    {"off", required_argument, NULL, OFF},
    {"on", required_argument, NULL, ON},
    {"set", required_argument, NULL, SET},
    {"seed", required_argument, NULL, SEED},
    {"max-steps", required_argument, NULL, MAX_STEPS},
    {"max-memory", required_argument, NULL, MAX_MEMORY},
    {"step", required_argument, NULL, STEP},
    {"page", required_argument, NULL, PAGE},
    {"board", required_argument, NULL, BOARD},
    {"format", required_argument, NULL, INPUT_FORMAT},
    {"case", required_argument, NULL, CASE},
    {"probes", required_argument, NULL, PROBES},
    {"nodes", required_argument, NULL, NODES},
    {"growth", no_argument, NULL, GROWTH},
    {"function", required_argument, NULL, FUNCTION},
    {"seconds", required_argument, NULL, SECONDS},
    {"against", required_argument, NULL, AGAINST},
    {"generator", required_argument, NULL, GENERATOR},
    {"run-programs", no_argument, NULL, RUN_PROGRAMS},
    {"export", required_argument, NULL, EXPORT},
    {"size", required_argument, NULL, SIZE},
    {"lang", required_argument, NULL, LANG},
    {"theme", required_argument, NULL, THEME},
    {"arrows", required_argument, NULL, ARROWS},
    {"ascii", no_argument, NULL, ASCII},
    {"json", no_argument, NULL, JSON},
    {"csv", no_argument, NULL, CSV},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION},
    {0},
};

const struct option *options_known(void)
{
    return known;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool set_language(const char *id, struct error *err)
{
    struct names names = {.given = id};
    for (enum language language = 0; language < LANGUAGES; language++)
        if (names_offer(&names, language_ids[language])) {
            language_set(language);
            return true;
        }
    return names_fail(&names, "errors.kinds.language", NOWHERE, err);
}

static bool read_arrows(enum arrows *arrows, struct error *err)
{
    struct names names = {.given = optarg};
    *arrows = names_offer(&names, "pages")   ? ARROWS_PAGE
              : names_offer(&names, "steps") ? ARROWS_STEP
                                             : ARROWS_UNCHOSEN;
    return *arrows || names_fail(&names, "errors.kinds.value", NOWHERE, err);
}

static bool read_count(const char *option, uint64_t least, uint64_t *count, struct error *err)
{
    return (number_whole(optarg, count) && *count >= least) ||
           FAIL(err, NOWHERE, "cli.count", "option", option, "text", optarg, "least", NUM(least));
}

static bool read_memory(uint64_t *bytes, struct error *err)
{
    char *unit;
    double amount = strtod(optarg, &unit);
    const char *units = "KMGT",
               *found = *unit ? strchr(units, toupper((unsigned char)*unit)) : NULL;
    if (found) {
        amount *= (double)(UINT64_C(1) << 10 * (found - units + 1));
        unit += unit[1] == 'i' ? 2 : 1;
    }
    unit += *unit == 'B' || *unit == 'b';
    if (*unit || !(amount >= 1 && amount < 0x1p62))
        return FAIL(err, NOWHERE, "cli.memory", "text", optarg);
    *bytes = (uint64_t)amount;
    return true;
}

static bool read_seconds(double *seconds, struct error *err)
{
    enum { MOST = 3600 };
    return (number_real(optarg, seconds) && *seconds > 0 && *seconds <= MOST) ||
           FAIL(err, NOWHERE, "own.errors.seconds", "text", optarg, "most", NUM(MOST));
}

static bool read_size(struct size *size, struct error *err)
{
    uint64_t width, height;
    size_t split = strcspn(optarg, "xX");
    if (!optarg[split] || !number_whole(FORMAT("%.*s", (int)split, optarg), &width) ||
        !number_whole(optarg + split + 1, &height) || !width || !height ||
        MAX(width, height) > LARGEST_SIDE)
        return FAIL(err, NOWHERE, "cli.size", "text", optarg, "most", NUM(LARGEST_SIDE));
    *size = (struct size){(int)width, (int)height};
    return true;
}

static bool read_setting(struct request *request, struct error *err)
{
    char *equals = strchr(optarg, '=');
    if (!equals)
        return FAIL(err, NOWHERE, "cli.setting", "text", optarg);
    *equals = '\0';
    request_add(request, (struct wish){.kind = WISH_SET, .name = optarg, .value = equals + 1});
    return true;
}

static void read_switches(struct request *request, enum wish_kind kind)
{
    for (char *rest = optarg, *name; (name = text_split(&rest, ", "));)
        request_add(request, (struct wish){.kind = kind, .name = name});
}

static bool fail_unknown(const char *word, struct error *err)
{
    const char *name = word + strspn(word, "-");
    struct names names = {.given = FORMAT("%.*s", (int)strcspn(name, "="), name)};
    for (const struct option *option = known; option->name; option++)
        if (names_offer(&names, option->name))
            return FAIL(err, NOWHERE, "cli.spelling", "option", option->name);
    return names_fail(&names, "errors.kinds.option", NOWHERE, err);
}

static bool take(struct options *options, int option, const char *word, struct error *err)
{
    struct request *request = &options->request;
    for (int i = 0; known[i].name; i++)
        options->given |= (uint64_t)(known[i].val == option) << i;
    switch (option) {
    case ALGORITHM:
        request_add(request, (struct wish){.kind = WISH_ALGORITHM, .name = optarg});
        return true;
    case OFF:
    case ON:
        read_switches(request, option == ON ? WISH_ON : WISH_OFF);
        return true;
    case SET:
        return read_setting(request, err);
    case SEED:
        request->seeded = true;
        return read_count("seed", 0, &request->seed, err);
    case MAX_STEPS:
        return read_count("max-steps", 1, &request->max_steps, err);
    case MAX_MEMORY:
        return read_memory(&request->max_memory, err);
    case STEP:
        options->has_step = true;
        return read_count("step", 0, &options->step, err);
    case PAGE:
        return read_count("page", 1, &options->page, err);
    case BOARD:
        options->board = optarg;
        return true;
    case INPUT_FORMAT:
        options->format = optarg;
        return true;
    case CASE:
        return read_count("case", 1, &options->instance, err);
    case NODES:
        return read_count("nodes", 1, &options->nodes, err);
    case PROBES:
        return read_count("probes", 1, &options->probes, err);
    case GROWTH:
        return options->growth = true;
    case FUNCTION:
        return (options->function = optarg);
    case SECONDS:
        return read_seconds(&options->seconds, err);
    case AGAINST:
        return (options->against = optarg);
    case GENERATOR:
        return (options->generator = optarg);
    case RUN_PROGRAMS:
        return options->runs_programs = true;
    case EXPORT:
        options->export = optarg;
        return true;
    case SIZE:
        return read_size(&options->size, err);
    case LANG:
        return set_language(optarg, err);
    case THEME:
        options->theme = theme_find(optarg, err);
        return options->theme;
    case ARROWS:
        return read_arrows(&options->arrows, err);
    case ASCII:
        return options->ascii = true;
    case JSON:
        return options->json = true;
    case CSV:
        return options->csv = true;
    case HELP:
        return options->help = true;
    case VERSION:
        return options->version = true;
    case ':':
        return FAIL(err, NOWHERE, "cli.needs-value", "option", word);
    default:
        return fail_unknown(word, err);
    }
}

bool options_parse(struct options *options, int argc, char **argv, struct error *err)
{
    *options = (struct options){.size = {80, 24},
                                .theme = theme_find(is_set("NO_COLOR") ? "mono" : "dark", err),
                                .words = xcalloc((size_t)argc, sizeof(char *))};
    language_set(charset_user_language());
    for (int i = 1; i + 1 < argc; i++)
        if (!strcmp(argv[i], "--lang"))
            set_language(argv[i + 1], err);
    optind = 0; /* resets getopt_long() */
    for (int at = 1, option; (option = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind) {
        if (option == 1)
            options->words[options->word_count++] = optarg;
        else if (!take(options, option, argv[at], err))
            return false;
    }
    while (optind < argc)
        options->words[options->word_count++] = argv[optind++];
    return true;
}

void options_free(struct options *options)
{
    request_free(&options->request);
    free(options->words);
}
