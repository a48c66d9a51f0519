#include "ui/zones.h"

#include "ui/app.h"

void zone_add(const struct screen *screen, struct area area, struct zone zone)
{
    struct app *app = screen->app;
    struct zones *zones = &app->zones;
    if (screen != app->top || area.canvas != &app->canvas)
        return;
    RESERVE(zones->at, zones->room, zones->count + 1);
    zones->at[zones->count++] = (struct placed_zone){zone, area};
}

static void press_key(struct screen *screen, uint64_t key)
{
    screen->kind->key(screen, (int)key);
}

void zone_add_key(const struct screen *screen, struct area area, int key)
{
    zone_add(screen, area, (struct zone){.click = press_key, .value = (uint64_t)key});
}

static const struct zone *zone_at(const struct zones *zones, int x, int y, bool wheel)
{
    for (int i = zones->count; i--;) {
        const struct area *area = &zones->at[i].area;
        const struct zone *zone = &zones->at[i].zone;
        if (x >= area->clip_left && x < area->clip_right && y >= area->clip_top &&
            y < area->clip_bottom && (wheel ? zone->wheel != NULL : zone->click != NULL))
            return zone;
    }
    return NULL;
}

void zones_click(struct app *app, int x, int y)
{
    const struct zone *zone = zone_at(&app->zones, x, y, false);
    if (zone)
        zone->click(app->top, zone->value);
}

void zones_wheel(struct app *app, int x, int y, int by)
{
    const struct zone *zone = zone_at(&app->zones, x, y, true);
    if (zone)
        zone->wheel(app->top, zone->value, by);
    else
        app->top->kind->key(app->top, by > 0 ? PRESS_DOWN : PRESS_UP);
}
