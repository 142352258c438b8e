#include "view/named.h"

thing_id named_villager(const struct district *district, struct name name)
{
    /* A label or a marriage may have changed the rest of the name since. */
    for (int32_t slot = 0; name_is_set(name) && slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        if (villager->id != ID_NONE && villager->name.seed == name.seed)
            return villager->id;
    }
    return ID_NONE;
}

void named_in_record(const struct world *world, const struct record *record,
                     thing_id named[TOUCHES_NAMED_MAX])
{
    const struct district *district = &world->districts[record->district];
    const struct name names[] = {record->who, record->other};
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        named[count] = named_villager(district, names[i]);
        count += named[count] != ID_NONE;
    }
}
