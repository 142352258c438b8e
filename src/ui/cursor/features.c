#include "cursor/features.h"

#include "view/camera.h"

static struct point cell_of(struct rect area, int32_t number)
{
    return (struct point){area.x + number % area.width, area.y + number / area.width};
}

void features_find_in_sight(const struct ui *ui, const struct world *world, bool shows[FEATURE_MAX])
{
    const struct country *country = &world->land->country;
    const struct rect sight = camera_aimable(ui, world);
    for (int32_t feature = 0; feature < country->feature_count; feature++)
        shows[feature] = camera_is_far(ui);
    for (int32_t cell = 0; cell < sight.width * sight.height; cell++) {
        const int32_t feature = country_feature_at(country, cell_of(sight, cell));
        if (feature != NO_FEATURE)
            shows[feature] = true;
    }
}

struct point features_cell(const struct ui *ui, const struct world *world, int32_t feature)
{
    const struct country *country = &world->land->country;
    const struct rect sight = camera_aimable(ui, world);
    if (country_feature_at(country, ui->cursor) == feature && rect_contains(sight, ui->cursor))
        return ui->cursor;
    struct point best = country->features[feature].anchor;
    int32_t nearest = INT32_MAX;
    for (int32_t cell = 0; !camera_is_far(ui) && cell < sight.width * sight.height; cell++) {
        const struct point at = cell_of(sight, cell);
        const int32_t distance = point_distance(rect_centre(sight), at);
        if (distance < nearest && country_feature_at(country, at) == feature) {
            nearest = distance;
            best = at;
        }
    }
    return best;
}
