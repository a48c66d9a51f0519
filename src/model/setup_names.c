#include "model/setup_names.h"

#include "base/messages.h"

const char *setup_param_name(const struct setup *setup, const char *id)
{
    const char *name = setup_message(setup, FORMAT("params.%s", id));
    return name ? name : id;
}

const char *setup_value_name(const char *id, const char *value)
{
    const char *name = message_find(FORMAT("names.values.%s.%s", id, value));
    name = name ? name : message_find(FORMAT("names.values.any.%s", value));
    return name ? name : value;
}

void setup_describe_setting(const struct setup *setup, const char *id, const char *value,
                            struct buf *out)
{
    SAY(out, "names.setting", "name", setup_param_name(setup, id), "value",
        setup_value_name(id, value));
}
