#include "cards.h"

#include "grammar.h"
#include "notes.h"
#include "portrait.h"
#include "template.h"
#include "thorp/lore/names.h"

#include <inttypes.h>

enum haunt { HAUNT_LAKE, HAUNT_WOOD };

enum { YOUNG_PERCENT = 15 }; /* of a grown one's weight */

struct species {
    const char *name;
    int32_t milligrams; /* of a middling one */
};

/* Each rarity has two species, named for the colour that it is drawn in. */
static const struct natural_history {
    const char *young;
    enum haunt haunt;
    const char *diet;
    struct species species[RARITY_COUNT][2];
} histories[CREATURE_KIND_COUNT] = {
    /* clang-format off */
    [CREATURE_LEVIATHAN] = {.haunt = HAUNT_LAKE, .diet = "nobody has liked to ask", .species = {
        [RARITY_LEGENDARY] = {{"lake serpent", 1400000000}, {"great orm", 1600000000}}}},
    [CREATURE_DUCK] = {.young = "duckling", .haunt = HAUNT_LAKE, .diet = "duckweed and crusts", .species = {
        {{"farmyard duck", 2400000},  {"puddle duck", 1800000}},
        {{"call duck", 700000},       {"runner duck", 1700000}},
        {{"crested duck", 2700000},   {"snowy teal", 400000}},
        {{"moon duck", 1200000},      {"swan's cousin", 3500000}}}},
    [CREATURE_HERON] = {.haunt = HAUNT_LAKE, .diet = "fish, and the odd frog", .species = {
        {{"grey heron", 1500000},     {"reed heron", 1200000}},
        {{"purple heron", 1000000},   {"night heron", 700000}},
        {{"great heron", 2400000},    {"silver heron", 1400000}},
        {{"king heron", 3000000},     {"mist heron", 900000}}}},
    [CREATURE_RABBIT] = {.haunt = HAUNT_WOOD, .diet = "clover, and other people's crops", .species = {
        {{"meadow rabbit", 1500000},  {"hedge rabbit", 1300000}},
        {{"lop-eared rabbit", 2200000}, {"heath rabbit", 1400000}},
        {{"white rabbit", 1700000},   {"snow rabbit", 1600000}},
        {{"golden rabbit", 1900000},  {"harvest hare", 3500000}}}},
    [CREATURE_FOX] = {.haunt = HAUNT_WOOD, .diet = "mice and windfalls", .species = {
        {{"red fox", 6000000},        {"hedge fox", 5000000}},
        {{"cross fox", 6500000},      {"hill fox", 7500000}},
        {{"ember fox", 5500000},      {"sooty fox", 6000000}},
        {{"lantern fox", 7000000},    {"fable fox", 8000000}}}},
    [CREATURE_DEER] = {.young = "fawn", .haunt = HAUNT_WOOD, .diet = "shoots, acorns and dew", .species = {
        {{"roe deer", 24000000},      {"fallow deer", 50000000}},
        {{"red deer", 120000000},     {"dappled deer", 45000000}},
        {{"marsh deer", 70000000},    {"velvet deer", 40000000}},
        {{"royal deer", 170000000},   {"dawn deer", 60000000}}}},
    [CREATURE_BEE] = {.haunt = HAUNT_WOOD, .diet = "nectar and pollen", .species = {
        {{"honeybee", 100},           {"bumblebee", 300}},
        {{"mason bee", 90},           {"carder bee", 160}},
        {{"leafcutter bee", 110},     {"long-horned bee", 140}},
        {{"sun bee", 450},            {"amber empress", 800}}}},
    [CREATURE_BUTTERFLY] = {.haunt = HAUNT_WOOD, .diet = "nectar", .species = {
        {{"cabbage white", 80},       {"wood white", 50}},
        {{"small copper", 60},        {"painted lady", 220}},
        {{"holly blue", 40},          {"chalkhill blue", 70}},
        {{"golden emperor", 500},     {"gilded swallowtail", 420}}}},
    [CREATURE_FIREFLY] = {.haunt = HAUNT_LAKE, .diet = "dew, mostly", .species = {
        {{"meadow firefly", 20},      {"marsh firefly", 25}},
        {{"candle firefly", 30},      {"dipper firefly", 35}},
        {{"lamplighter", 45},         {"green ghost", 15}},
        {{"will-o'-the-wisp", 8},     {"fallen star", 60}}}},
    [CREATURE_BIRD] = {.haunt = HAUNT_WOOD, .diet = "seeds, grubs and gnats", .species = {
        {{"starling", 78000},         {"rook", 320000}},
        {{"swift", 42000},            {"jackdaw", 230000}},
        {{"white dove", 300000},      {"tern", 120000}},
        {{"golden oriole", 68000},    {"firebird", 900000}}}},
    [CREATURE_OWL] = {.haunt = HAUNT_WOOD, .diet = "voles", .species = {
        {{"tawny owl", 480000},       {"barn owl", 330000}},
        {{"little owl", 180000},      {"long-eared owl", 290000}},
        {{"eagle owl", 2600000},      {"hawk owl", 320000}},
        {{"moon owl", 1900000},       {"grandfather owl", 3000000}}}},
    /* clang-format on */
};

static const struct species *species_of(const struct creature *creature)
{
    return &histories[creature->kind].species[creature->rarity][hash_mix(creature->seed) % 2];
}

struct words creature_noun(const struct world *world, const struct creature *creature)
{
    if (creature->kind == CREATURE_FISH)
        return words_format(
            "%s", fish_species[fish_identify(world->land->seed, creature->id).species].name);
    const char *young = creature->young ? histories[creature->kind].young : NULL;
    return words_format("%s", young ? young : species_of(creature)->name);
}

static struct name pet_name(uint64_t seed)
{
    return (struct name){.seed = (uint32_t)dice_for(seed, ROLL_TRAITS, 0, 0).hash};
}

const char *card_fish_name(const struct fish *fish)
{
    return name_from_seed(pet_name(fish->seed).seed);
}

/* Writes what every creature's card has, and its first facts. */
static void write_character(enum creature_kind kind, uint64_t seed, enum rarity rarity,
                            const char *noun, struct card *card)
{
    const struct name name = pet_name(seed);
    const struct character_notes notes = notes_for_creature(kind, seed, name_sex(name));
    card->kind = creature_rules[kind].name;
    card->name = words_format("%s", name_from_seed(name.seed));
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
    const struct fish_species *species = &fish_species[fish->species];
    card_add_fact(card, "length", "%d cm", fish->length_cm);
    card_add_fact(card, "weight", "%s", words_weight(fish->weight_grams).text);
    write_character(CREATURE_FISH, fish->seed, fish->rarity, species->name, card);
    card_add_fact(card, "diet", "%s", species->diet);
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
    int64_t milligrams = (int64_t)species_of(creature)->milligrams * dice_between(&dice, 80, 120);
    milligrams = milligrams * (creature->young ? YOUNG_PERCENT : 100) / 10000;
    if (milligrams < 1000)
        card_add_fact(card, "weight", "%" PRId64 " mg", milligrams);
    else
        card_add_fact(card, "weight", "%s", words_weight(milligrams / 1000).text);
}

void card_write_creature(const struct world *world, const struct creature *creature,
                         struct card *card)
{
    const struct natural_history *history = &histories[creature->kind];
    const int32_t district = id_district(creature->id);
    if (creature->kind == CREATURE_FISH) {
        const struct fish fish = fish_identify(world->land->seed, creature->id);
        write_fish(&fish, card);
    } else {
        add_weight(creature, card);
        write_character(creature->kind, creature->seed, creature->rarity,
                        creature_noun(world, creature).text, card);
        card_add_fact(card, "diet", "%s", history->diet);
    }
    card->role = words_format("Of %s", history->haunt == HAUNT_LAKE
                                           ? name_of_lake(world->land, district).text
                                           : name_of_wood(world->land, district).text);
}
