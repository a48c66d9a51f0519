#include "base/assets.h"

#include <string.h>

const struct asset *asset_find(const char *folder, const char *name)
{
    for (int i = 0; i < asset_count; i++)
        if (!strcmp(assets[i].folder, folder) && !strcmp(assets[i].name, name))
            return &assets[i];
    return NULL;
}

const struct asset *asset_at(const char *path)
{
    for (int i = 0; i < asset_count; i++)
        if (!strcmp(assets[i].path, path))
            return &assets[i];
    return NULL;
}
