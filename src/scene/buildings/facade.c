#include "facade.h"

#include "art/houses/house_art.h"
#include "thorp/base/dice.h"

enum { HOUSES_PER_RELIC = 4 };

/* What a building's id decides. */
struct traits {
    uint64_t variant, colour;
    bool mirrored, has_relic;
};

static struct traits traits_of(const struct building *building)
{
    const uint64_t hash = hash_mix((uint64_t)building->id);
    return (struct traits){.variant = hash % BUILDING_VARIANTS,
                           .mirrored = hash / BUILDING_VARIANTS % 2,
                           .has_relic = hash_mix(hash) % HOUSES_PER_RELIC == 0,
                           .colour = hash / BUILDING_VARIANTS / 2};
}

static const struct sprite *sprite_in(const struct building_style *style,
                                      const struct building *building, struct traits traits)
{
    if (building->kind == BUILDING_HOUSE)
        return &style->houses[building->level - 1][traits.variant];
    while (style && !sprite_exists(&style->others[building->kind]))
        style = style->based_on;
    return style ? &style->others[building->kind] : &era_buildings[building->kind];
}

static const struct sprite *variant_of(const struct house_sprites *sprites,
                                       const struct building *house, struct traits traits)
{
    const struct sprite *variants = sprites->levels[house->level - 1];
    const uint64_t count = (uint64_t)sprite_count(variants, BUILDING_VARIANTS);
    return &variants[traits.colour / HOUSE_WALLS % count];
}

static void rebuild_in_era(struct facade *facade, const struct house_style *style,
                           const struct building *house, struct traits traits)
{
    facade->sprite = variant_of(style->sprites, house, traits);
    facade->materials[MATERIAL_WALL] = style->walls[traits.colour % HOUSE_WALLS];
    facade->materials[MATERIAL_OTHER_WALL] = style->walls[(traits.colour + 1) % HOUSE_WALLS];
    facade->materials[MATERIAL_DOOR] = style->door;
    facade->window = style->window;
    facade->roofing = style->roofs[house->roof];
    facade->ridge = 0;
    facade->has_many_windows = house->style >= ERA_SAIL && house->style != ERA_GREEN;
}

static void follow_fashion(struct facade *facade, const struct round_fashion *fashion,
                           const struct building *building, struct traits traits)
{
    /* The green era is known by its living roofs, in any round. */
    if (fashion->roofing && building->style != ERA_GREEN) {
        facade->roofing = fashion->roofing;
        facade->materials[MATERIAL_HALL_ROOF] = fashion->roofing->role;
    }
    if (fashion->wall) {
        facade->window = ROLE_PUDDLE; /* it shows on dark walls and on pale ones */
        facade->materials[traits.colour % 2 ? MATERIAL_WALL : MATERIAL_OTHER_WALL] = fashion->wall;
    }
    if (building->kind != BUILDING_HOUSE)
        return;
    if (building->round > 1 && building->style < ERA_STARS && traits.has_relic) {
        facade->sprite = variant_of(&relic_houses, building, traits);
    } else {
        facade->finial = fashion->finial;
        facade->finial_role = fashion->finial_role;
    }
}

struct facade facade_of(const struct land *land, const struct town *town,
                        const struct building *building)
{
    const struct round_fashion *fashion = &round_fashions[round_style(max32(1, building->round))];
    const int32_t manner = ((int32_t)land->country.climate + fashion->manners_on) % CLIMATE_COUNT;
    const struct building_style *style = manners[manner];
    const struct traits traits = traits_of(building);
    const bool house = building->kind == BUILDING_HOUSE;
    const enum role *walls = style->walls[town->character];
    struct facade facade = {
        .sprite = sprite_in(style, building, traits),
        .facing = house && traits.mirrored ? FACING_MIRRORED : FACING_AS_DRAWN,
        .materials = {[MATERIAL_WALL] = walls[traits.colour % WALL_COLOURS],
                      [MATERIAL_OTHER_WALL] = walls[(traits.colour + 1) % WALL_COLOURS],
                      [MATERIAL_MASONRY] = style->masonry,
                      [MATERIAL_HALL_WALL] = style->hall_wall,
                      [MATERIAL_HALL_ROOF] = style->hall_roof,
                      [MATERIAL_DOOR] = style->door,
                      [MATERIAL_STRIPE] = style->stripe},
        .window = style->window,
        .roofing = &style->roofs[building->roof],
        .ridge = style->ridges[town->character],
    };
    if (house && era_houses[building->style])
        rebuild_in_era(&facade, &era_houses[building->style][manner], building, traits);
    follow_fashion(&facade, fashion, building, traits);
    facade.materials[MATERIAL_ROOF] = facade.roofing->role;
    return facade;
}
