#include "dress.h"

/* What is worn, bareheaded, in place of the town's colours. */
static const enum role ceremonial_clothes[PURPOSE_COUNT] = {
    [PURPOSE_WEDDING] = ROLE_TUNIC_WEDDING,
    [PURPOSE_FUNERAL] = ROLE_TUNIC_MOURNING,
};

const enum role *dress_livery(const struct world *world, const struct district *district)
{
    const uint64_t first = hash_mix(world->land->seed) % LIVERIES;
    return liveries[(first + (uint64_t)district->index) % LIVERIES];
}

const struct dyestuff *dress_dyestuff(const struct district *district)
{
    for (const struct dyestuff *dyestuff = dyestuffs; dyestuff < dyestuffs + DYESTUFFS;
         dyestuff++) {
        if (knowledge_uses(&district->knowledge, dyestuff->craft))
            return dyestuff;
    }
    return NULL;
}

static const struct twins *hat_of(const struct wardrobe *wardrobe, enum trade trade, enum sex sex)
{
    const struct twins *fashionable = &wardrobe->hats[sex];
    return sprite_exists(&fashionable->blocks) && !working_hats[trade].is_always_worn
               ? fashionable
               : &working_hats[trade].hat;
}

/* Skin runs in a family. Hair turns white with age, and illness shows in the face. */
static void dye_body(enum role *dyes, const struct villager *villager, uint64_t hash, tick_t now)
{
    const uint64_t tone = hash_mix(villager->name.family) % SKIN_TONES;
    const bool old = villager_stage(villager, now) == STAGE_ELDER;
    dyes[DYE_SKIN] = skin_roles[tone];
    dyes[DYE_HAIR] = old ? ROLE_HAIR_WHITE : hair_roles[tone][hash % HAIR_COLOURS];
    dyes[DYE_HEAD_LINE] = old ? ROLE_GREY_HEAD : ROLE_HEAD;
    if (now < villager->ill_until) {
        dyes[DYE_SKIN] = ROLE_SKIN_SICK;
        dyes[DYE_HEAD_LINE] = ROLE_SICK_HEAD;
    }
}

struct outfit dress_villager(const struct world *world, const struct look *look,
                             const struct district *district, const struct villager *villager)
{
    const struct wardrobe *wardrobe = &wardrobes[district->knowledge.era];
    const enum life_stage stage = villager_stage(villager, world->tick);
    const enum sex sex = name_sex(villager->name);
    const enum role ceremonial = ceremonial_clothes[villager->purpose];
    struct outfit outfit = {.body =
                                (stage == STAGE_CHILD ? wardrobe->young : wardrobe->grown)[sex]};
    /* In 7 bits with no colour, a hat is only more lines to mistake for a house. */
    if (stage == STAGE_ADULT && !ceremonial && (!look->ascii || look->depth != DEPTH_NONE))
        outfit.hat = hat_of(wardrobe, villager_trade(villager), sex);

    const uint64_t hash = hash_mix((uint64_t)villager->id);
    const enum role *livery = dress_livery(world, district);
    const uint64_t shade = hash / HAIR_COLOURS % LIVERY_SHADES;
    enum role *dyes = outfit.dyes;
    dye_body(dyes, villager, hash, world->tick);
    dyes[DYE_TUNIC] = ceremonial ? ceremonial : livery[shade];
    dyes[DYE_SKIRT] = wardrobe->skirt ? wardrobe->skirt : livery[(shade + 1) % LIVERY_SHADES];
    dyes[DYE_TROUSERS] = wardrobe->trousers;
    const struct dyestuff *dyestuff = dress_dyestuff(district);
    if (dyestuff && (wardrobe->takes_dye || shade == 0))
        dyes[DYE_SKIRT] = dyes[DYE_TROUSERS] = dyestuff->cloth;
    if (ceremonial)
        dyes[DYE_SKIRT] = ceremonial;
    dyes[DYE_LIMB_LINE] = look_is_painted(look) ? ROLE_HEAD : dyes[DYE_TUNIC];
    return outfit;
}
