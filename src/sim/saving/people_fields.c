#include "saving/fields.h"
#include "town/affairs.h"

void name_fields(struct codec *codec, struct name *name)
{
    FIELD(codec, name->seed, 0, UINT32_MAX);
    FIELD(codec, name->family, 0, UINT16_MAX);
    FIELD(codec, name->label, 0, UINT32_MAX);
    ID(codec, name->id);
}

void kin_fields(struct codec *codec, struct kin *kin)
{
    ID(codec, kin->id);
    name_fields(codec, &kin->name);
}

void walk_fields(struct codec *codec, struct walk *walk)
{
    codec_point(codec, &walk->from);
    codec_point(codec, &walk->to);
    PAST(codec, walk->start);
    NEAR(codec, walk->end);
}

static void family_fields(struct codec *codec, struct villager *villager)
{
    name_fields(codec, &villager->name);
    kin_fields(codec, &villager->partner);
    for (int32_t sex = 0; sex < SEX_COUNT; sex++) {
        kin_fields(codec, &villager->parents[sex]);
        for (int32_t above = 0; above < SEX_COUNT; above++)
            name_fields(codec, &villager->grandparents[sex][above]);
    }
    FIELD(codec, villager->children, 0, LIFE_TICKS);
    PAST(codec, villager->last_child);
    FIELD(codec, villager->line, 0, UINT32_MAX);
    FIELD(codec, villager->heads_line, 0, villager->line != 0);
    FIELD(codec, villager->home, NO_SLOT, PLOT_MAX - 1);
    FLAG(codec, villager->lodger);
}

static void villager_fields(struct codec *codec, struct villager *villager)
{
    ID(codec, villager->id);
    if (villager->id == ID_NONE)
        return;
    CHOICE(codec, villager->state, STATE_COUNT);
    CHOICE(codec, villager->purpose, PURPOSE_COUNT);
    FIELD(codec, villager->target, NO_SLOT, TREE_SLOTS - 1);
    CHOICE(codec, villager->recipe, RECIPE_END);
    CHOICE(codec, villager->load, LOAD_COUNT);
    FIELD(codec, villager->load_units, 0, STORE_MAX);
    walk_fields(codec, &villager->walk);
    FIELD(codec, villager->wake, codec->now + 1, codec->now + LONGEST_WAIT);
    PAST(codec, villager->born);
    NEAR(codec, villager->dies);
    NEAR(codec, villager->ill_until);
    NUMBERS(codec, villager->practice, UINT8_MAX);
    family_fields(codec, villager);
}

void people_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    const int32_t slots = SLOTS(codec, district->villagers, TOWN_VILLAGERS_MAX, id);
    for (int32_t slot = 0; slot < slots; slot++)
        villager_fields(codec, &district->villagers[slot]);
}

void graves_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    CHOICE(codec, district->next_grave, GRAVE_MAX);
    const int32_t slots = SLOTS(codec, district->graves, GRAVE_MAX, who.id);
    for (struct grave *grave = district->graves; grave < district->graves + slots; grave++) {
        kin_fields(codec, &grave->who);
        PAST(codec, grave->born);
        PAST(codec, grave->died);
        CHOICE(codec, grave->cause, CAUSE_COUNT);
    }
}
