#include "cards.h"

#include "family.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "language/template.h"
#include "notes/notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "yours/parts.h"

enum { LIGHTEST_GRAMS = 48000, HEAVIEST_GRAMS = 76000, MALE_GRAMS = 10000, NEWBORN_GRAMS = 3000 };

/* What lasts of somebody comes from their name, which outlives their id. */
static struct dice traits_of(struct name name)
{
    return dice_for(name.seed, ROLL_TRAITS, name.family, 0);
}

static int64_t weight_grams(const struct villager *villager, tick_t now, struct dice *dice)
{
    const int64_t grown = dice_between(dice, LIGHTEST_GRAMS, HEAVIEST_GRAMS) +
                          (name_sex(villager->name) == SEX_MALE ? MALE_GRAMS : 0);
    const tick_t growth = clamp64(now - villager->born, 0, CHILDHOOD_TICKS);
    return (NEWBORN_GRAMS + (grown - NEWBORN_GRAMS) * growth / CHILDHOOD_TICKS) / 1000 * 1000;
}

/* Returns their temperament. */
static const char *write_character(const struct world *world, struct name name, struct dice *dice,
                                   struct card *card)
{
    card->name = name_of_person(world, name);
    card->has_rarity = true;
    card->rarity = rarity_roll(dice);
    const struct character_notes notes = notes_for_person(dice_bits(dice), name_sex(name));
    card->notes = notes.notes;
    return notes.temperament;
}

static const char *pronoun(struct name name)
{
    return name_sex(name) == SEX_MALE ? "he" : "she";
}

static void add_home(const struct district *district, const struct villager *villager,
                     struct card *card)
{
    if (villager->home == NO_SLOT) {
        card_add_fact(card, "home", "under the stars, for now");
        return;
    }
    const struct building *home = &district->buildings[villager->home];
    const struct words house = label_house(home);
    if (villager->lodger)
        card_add_fact(card, "home", "a spare bed in %s", grammar_a(house.text).text);
    else if (home->residents > 1)
        card_add_fact(card, "home", "%s for %s", grammar_a(house.text).text,
                      grammar_cardinal(home->residents).text);
    else
        card_add_fact(card, "home", "%s", grammar_a(house.text).text);
}

static void add_office(const struct world *world, const struct district *district,
                       struct card *card)
{
    const struct government *government = &district->politics.government;
    card->role = words_format("Reeve of %s", name_of_town(world, district->town.name).text);
    card_add_fact(card, "temper", "%s, like all %s",
                  temper_terms[house_temper(world->land, government->house)].name,
                  name_of_house(world->land, government->house).text);
    card_add_fact(card, "hopes", "to %s",
                  ambition_terms[house_ambition(world->land, government->house)].summary);
}

void card_write_villager(const struct world *world, struct found found, struct card *card)
{
    const struct villager *villager = &found.district->villagers[found.slot];
    const enum life_stage stage = villager_stage(villager, world->tick);
    struct dice dice = traits_of(villager->name);
    const char *temperament = write_character(world, villager->name, &dice, card);
    card->can_rename = true;
    card->portrait = portrait_of_person(villager->name, stage);
    card->species =
        words_format("Human, %s, %s (%s)", pronoun(villager->name), life_stage_names[stage],
                     label_age(world->tick - villager->born).text);
    card->role = words_capitalised(label_role(world, found.district, villager).text);

    card_add_fact(card, "doing", "%s", phrase_doing(world, villager).text);
    card_add_fact(card, "because", "%s", phrase_why(world, villager).text);
    if (name_is_same(villager->name, found.district->politics.government.reeve))
        add_office(world, found.district, card);
    else
        card_add_fact(card, "temper", "%s", temperament);
    card_add_fact(card, "weight", "%s",
                  words_weight(weight_grams(villager, world->tick, &dice)).text);
    if (villager->ill_until > world->tick)
        card_add_fact(card, "health", "down with a fever");
    add_home(found.district, villager, card);
    const struct words family = family_summary(world, villager);
    card_add_fact(card, "family", "%s", *family.text ? family.text : "none in these parts");
    card_add_line(world, villager, card);
    family_draw_tree(world, villager, card);
}

static void add_death(const struct world *world, const struct grave *grave, struct card *card)
{
    struct words how = words_format("of %s", cause_names[grave->cause]);
    if (grave->cause == CAUSE_OLD_AGE || grave->cause == CAUSE_NONE)
        how = words_format("of old age, in peace");
    card->species = words_format("Human, %s, lived %s", pronoun(grave->who.name),
                                 label_age(grave->died - grave->born).text);
    card_add_fact(card, "died", "%s", how.text);
    card_add_fact(card, "when", "%s ago", span_describe(world->tick - grave->died).text);
}

static struct name name_as_parent(const struct villager *child, thing_id parent)
{
    return child->parents[child->parents[SEX_MALE].id == parent ? SEX_MALE : SEX_FEMALE].name;
}

bool card_write_dead(const struct world *world, struct card *card)
{
    const struct grave *grave = world_grave(world, card->id);
    const struct children children = family_children(world, card->id);
    const struct villager *heir = children.youngest[0];
    if (!grave && !heir)
        return false;

    const struct name name = grave ? grave->who.name : name_as_parent(heir, card->id);
    struct dice dice = traits_of(name);
    const char *temperament = write_character(world, name, &dice, card);
    card->dead = true;
    card->portrait = portrait_of_emblem(EMBLEM_GRAVE);
    card->species = words_format("Human, %s", pronoun(name));
    card->role = words_format("Has died");
    if (grave)
        add_death(world, grave, card);
    card_add_fact(card, "temper", "%s", temperament);
    if (!heir) {
        card_add_fact(card, "leaves", "no living child");
        return true;
    }
    card->heir = heir->id;
    card_add_fact(card, "leaves", "%s", words_count(children.living, "child", "children").text);
    card_add_fact(card, children.living > 1 ? "youngest" : "child", "%s",
                  name_of_person(world, heir->name).text);
    return true;
}
