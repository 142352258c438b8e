/* Fields are cleared, sown, ripen by themselves and are cut. */
#include "nature/growth.h"
#include "town/affairs.h"

enum { VILLAGERS_PER_FIELD = 4, RIPENING_JITTER_TICKS = 200 };

static int32_t ripening_ticks(const struct turn *turn)
{
    return season_rules[turn_season(turn)].ripening_ticks;
}

bool fields_can_be_sown(const struct turn *turn)
{
    const int32_t ticks = ripening_ticks(turn);
    return ticks > 0 && calendar_season(turn->now + ticks + RIPENING_JITTER_TICKS) != SEASON_WINTER;
}

void field_sow(struct turn *turn, int32_t index)
{
    struct field *field = &turn->district->fields[index];
    if (field->crop != CROP_FALLOW || ripening_ticks(turn) == 0)
        return;
    const tick_t ripe = turn->now + ripening_ticks(turn) + roll(turn, 0, RIPENING_JITTER_TICKS);
    *field = (struct field){
        .crop = CROP_SOWN, .sown = turn->now, .ripe = ripe, .sheaves = FIELD_SHEAVES};
    census_note_change(turn->census, turn->plan->fields[index]);
}

bool field_reap(struct turn *turn, int32_t index)
{
    struct field *field = &turn->district->fields[index];
    if (!field_is_ripe(field, turn->now))
        return false;
    if (--field->sheaves <= 0)
        *field = (struct field){.crop = CROP_FALLOW};
    census_note_change(turn->census, turn->plan->fields[index]);
    return true;
}

void fields_extend(struct turn *turn)
{
    const int32_t wanted = min32(character_rules[turn->town->character].fields,
                                 1 + turn->census->villagers / VILLAGERS_PER_FIELD);
    int32_t cleared = 0;
    for (int32_t index = 0; index < turn->plan->field_count; index++)
        cleared += turn->district->fields[index].crop != CROP_WILD;
    if (cleared >= wanted)
        return;
    for (int32_t index = 0; index < turn->plan->field_count; index++) {
        if (!plot_set_has(plot_set_union(turn->census->sites, turn->census->shaded),
                          PLOT_MAX + index)) {
            turn->district->fields[index] = (struct field){.crop = CROP_FALLOW};
            census_count_buildings(turn->land, turn->district);
            forest_clear_site(turn, PLOT_MAX + index, turn->plan->fields[index]);
            return;
        }
    }
}

void field_hasten(struct turn *turn, int32_t index, int32_t ticks)
{
    struct field *field = &turn->district->fields[index];
    if (!field_is_growing(field, turn->now))
        return;
    field->ripe = max64(turn->now, field->ripe - ticks);
    field->sown = min64(field->sown, field->ripe - 1);
    census_note_change(turn->census, turn->plan->fields[index]);
}

void fields_hasten(struct turn *turn, int32_t ticks)
{
    for (int32_t index = 0; index < turn->plan->field_count; index++)
        field_hasten(turn, index, ticks);
}
