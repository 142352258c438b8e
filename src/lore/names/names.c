/* What people and towns are called. */
#include "thorp/lore/names.h"

#include "book.h"
#include "language/grammar.h"
#include "thorp/base/dice.h"
#include "thorp/sim/query.h"

static const char *label_of(const struct world *world, struct name name)
{
    return name.label ? world_label(world, name) : NULL;
}

static const char *given_name(const struct name_book *book, int32_t edition, uint32_t seed)
{
    return name_list_pick(book->given[name_sex((struct name){.seed = seed})], edition, seed >> 1);
}

const char *name_of_pet(uint32_t seed)
{
    return given_name(&temperate_names, 1, seed);
}

struct words name_given(const struct world *world, struct name name)
{
    if (!name_is_set(name))
        return words_format("somebody");
    const char *label = label_of(world, name);
    const struct land *land = world->land;
    if (!label && name.id == COMPANION_ID)
        return words_of(name_of_companion(name.seed));
    return words_of(
        label ? label : given_name(name_book_of(land->country.climate), land->edition, name.seed));
}

struct words name_of_family(const struct land *land, uint16_t family)
{
    const struct name_book *book = name_book_of(land->country.climate);
    const uint64_t number = hash_mix(family);
    if (number % 3 == 0)
        return name_compound(&book->families, land->edition, number / 3);
    return words_of(name_list_pick(book->plain_families, land->edition, number / 3));
}

struct words name_of_house(const struct land *land, uint16_t family)
{
    return words_format("the %s", grammar_plural(name_of_family(land, family).text).text);
}

struct words name_of_person(const struct world *world, struct name name)
{
    struct words words = name_given(world, name);
    if (name_is_set(name) && !label_of(world, name) && name.id != COMPANION_ID) {
        words_add(&words, " ");
        words_add(&words, name_of_family(world->land, name.family).text);
    }
    return words;
}

static const struct compounds *town_names(const struct land *land, const struct plan *plan)
{
    static const enum town_site by_water[WATER_KIND_COUNT] = {
        [WATER_LAKE] = SITE_LAKE, [WATER_RIVER] = SITE_RIVER, [WATER_SEA] = SITE_SEA};
    if (land->edition == 1)
        return &towns_of_edition_1;
    const enum town_site site = plan->form == TOWN_FORM_HILL ? SITE_HILL : by_water[plan->water];
    return &name_book_of(land->country.climate)->towns[site];
}

struct words name_of_town(const struct world *world, struct name name)
{
    if (!name_is_set(name))
        return words_format("the wilds");
    const char *label = label_of(world, name);
    if (label)
        return words_of(label);

    /* A town's seed, modulo DISTRICT_MAX, is its district. Each district takes every nth name,
     * for n districts, so that no two share one. */
    const struct land *land = world->land;
    const uint64_t districts = (uint64_t)land->district_count;
    const uint64_t district = name.seed % DISTRICT_MAX;
    const uint64_t number = name.seed / DISTRICT_MAX * districts + district;
    return name_compound(town_names(land, &land->plans[district % districts]), land->edition,
                         name_first_number(land, THING_TOWN) + number);
}

struct words name_of_town_in(const struct world *world, int32_t district)
{
    return name_of_town(world, world->districts[district].town.name);
}
