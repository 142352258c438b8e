#include "cards.h"

#include "language/grammar.h"
#include "language/template.h"
#include "notes/bestiary.h"
#include "notes/notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"

#include <inttypes.h>

enum { YOUNG_PERCENT = 15 }; /* of a grown one's weight */

static const struct species *species_of(const struct creature *creature)
{
    return &bestiary_entry(creature->kind)
                ->species[creature->rarity][hash_mix(creature->seed) % SPECIES_OF_A_RARITY];
}

struct words creature_noun(const struct world *world, const struct creature *creature)
{
    if (creature->kind == CREATURE_FISH)
        return words_of(fish_terms[fish_identify(world->land, creature->id).species].name);
    const char *young = creature->young ? bestiary_entry(creature->kind)->young : NULL;
    return words_of(young ? young : species_of(creature)->name);
}

static struct words name_haunt(const struct land *land, const struct creature *creature)
{
    static const char *const wilds[HAUNT_COUNT] = {
        [HAUNT_SEA] = "the open sea",        [HAUNT_SHORE] = "the shore",
        [HAUNT_RIVER] = "the river",         [HAUNT_MARSH] = "the reeds",
        [HAUNT_MOUNTAINS] = "the mountains", [HAUNT_TOWN] = "the town"};
    const enum haunt haunt = bestiary_entry(creature->kind)->haunt;
    const int32_t district = id_district(creature->id);
    if (wilds[haunt])
        return words_of(wilds[haunt]);
    return haunt == HAUNT_WATER ? name_of_water(land, district) : name_of_wood(land, district);
}

struct words phrase_for_sighting(const struct land *land, const struct creature *creature)
{
    const char *sighting = bestiary_entry(creature->kind)->sighting;
    return sighting ? words_format("%s %s", sighting, name_haunt(land, creature).text)
                    : (struct words){""};
}

static struct name pet_name(uint64_t seed)
{
    return (struct name){.seed = (uint32_t)dice_for(seed, ROLL_TRAITS, 0, 0).hash};
}

const char *card_fish_name(const struct fish *fish)
{
    return name_of_pet(pet_name(fish->seed).seed);
}

/* Writes what every creature's card has, and its first facts. */
static void write_character(enum creature_kind kind, uint64_t seed, enum rarity rarity,
                            const char *noun, struct card *card)
{
    const struct name name = pet_name(seed);
    const struct character_notes notes = notes_for_creature(kind, seed, name_sex(name));
    card->kind = creature_term(kind).name;
    card->name = words_of(name_of_pet(name.seed));
    card->species = words_capitalised(noun);
    card->has_rarity = true;
    card->rarity = rarity;
    card->portrait = portrait_of_creature(kind, seed);
    card->notes = notes.notes;
    card_add_fact(card, "gender", name_sex(name) == SEX_MALE ? "male" : "female");
    card_add_fact(card, "temper", "%s", notes.temperament);
}

static void write_fish(const struct fish *fish, struct card *card)
{
    const struct glossary_entry *species = &fish_terms[fish->species];
    card_add_fact(card, "length", "%d cm", fish->length_cm);
    card_add_fact(card, "weight", "%s", words_weight(fish->weight_grams).text);
    write_character(CREATURE_FISH, fish->seed, fish->rarity, species->name, card);
    card_add_fact(card, "diet", "%s", species->summary);
}

void card_describe_catch(const struct fish *fish, const char *water, struct card *card)
{
    *card = (struct card){0};
    write_fish(fish, card);
    card->role = words_format("Caught at %s", water);
    card->portrait = portrait_of_catch(fish);
}

static void add_weight(const struct creature *creature, struct card *card)
{
    struct dice dice = dice_for(creature->seed, ROLL_TRAITS, 1, 0);
    int64_t milligrams = species_of(creature)->milligrams * dice_between(&dice, 80, 120);
    milligrams = milligrams * (creature->young ? YOUNG_PERCENT : 100) / 10000;
    if (milligrams < 1000)
        card_add_fact(card, "weight", "%" PRId64 " mg", milligrams);
    else
        card_add_fact(card, "weight", "%s", words_weight(milligrams / 1000).text);
}

void card_write_creature(const struct world *world, const struct creature *creature,
                         struct card *card)
{
    if (creature->kind == CREATURE_FISH) {
        const struct fish fish = fish_identify(world->land, creature->id);
        write_fish(&fish, card);
    } else {
        add_weight(creature, card);
        write_character(creature->kind, creature->seed, creature->rarity,
                        creature_noun(world, creature).text, card);
        card_add_fact(card, "diet", "%s", bestiary_entry(creature->kind)->diet);
    }
    card->role = words_format("Of %s", name_haunt(world->land, creature).text);
}
