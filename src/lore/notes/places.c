/* A note on a tree, a building or a place is something about it, and then what people say. */
#include "notes.h"

#include "language/template.h"

static const char *const *const trees[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = TEMPLATES("Keeps its needles all winter, and [is smug about it|lets you know].",
                            "Drops cones on [passers-by|picnics|one rabbit] with some accuracy.",
                            "Sounds like [the sea|rain|distant applause] in a wind."),
    [TREE_OAK] = TEMPLATES("Is in no hurry[| whatever|, and recommends it].",
                           "Was mislaid as an acorn by a [jay|squirrel|child].",
                           "Lets rooms to {count} kinds of [beetle|moth|spider]."),
    [TREE_BIRCH] =
        TEMPLATES("Shivers in the least breeze, [for effect|out of habit].",
                  "Peels like [old paint|a good notebook|an onion].",
                  "Is the first to [turn gold|come into leaf], and the first to say so."),
    [TREE_BLOSSOM] = TEMPLATES("Spends the whole year getting ready for spring.",
                               "Throws petals at [weddings|funerals|anybody], invited or not.",
                               "Grows fruit for the village, which the [birds|wasps] collect."),
    [TREE_SPRUCE] =
        TEMPLATES("Wears snow [well|better than anybody], and lets it go on passers-by.",
                  "Is dark underneath even at [noon|midsummer].",
                  "Has pointed at the same star for {count} winters."),
    [TREE_LARCH] =
        TEMPLATES("Drops its needles every autumn, which the spruces think [careless|showy].",
                  "Turns gold [overnight|a week early], and stands where it will be seen.",
                  "Would like to be a boat[| one day|, but is in no hurry]."),
    [TREE_ROWAN] =
        TEMPLATES("Keeps off witches. None has been seen for [years|miles].",
                  "Is stripped of its berries by {count} [waxwings|thrushes] in an afternoon.",
                  "Forecasts a hard winter every year, and is [usually|always] right."),
    [TREE_CYPRESS] = TEMPLATES("Stands as if [for a portrait|somebody had called the roll].",
                               "Gives a strip of shade just wide enough for one [cat|thin person].",
                               "Tells the time to anybody who [lies beside it|can read a shadow]."),
    [TREE_OLIVE] =
        TEMPLATES("Looked old on the day it came up, and [has not changed|is proud of it].",
                  "Turns silver when the wind gets [up|under it].",
                  "Lets everybody try one straight off the branch[, once|. Nobody tries two]."),
    [TREE_PALM] = TEMPLATES("Keeps everything of interest [at the top|out of reach].",
                            "Leans towards the sea, [wherever that is|on principle].",
                            "Rattles at night like [rain|a cupboard], and means nothing by it."),
    [TREE_ORANGE] = TEMPLATES("Can be smelt from {count} streets away in spring.",
                              "Holds its fruit just above the tallest [child|ladder].",
                              "Looks lit up at dusk, and [moths are|a moth is] taken in."),
};

static const char *const *const tree_gossip =
    TEMPLATES("A [wren|dormouse|woodpecker|thrush] has the top floor.",
              "There is a [kite|hat|ball] in it that nobody can reach.",
              "It has been [base|a ship|a castle] in {count} games.",
              "The bark bears two initials, one crossed out.",
              "It is good for [leaning on|thinking under|hiding behind].",
              "It leans a little towards [the water|its neighbour|the morning].");

/* For a kind with none of its own. */
static const char *const *const any_building =
    TEMPLATES("Took {count} meetings to agree on, and one afternoon to love.",
              "Is the first thing that [visitors|new babies] are taken to see.",
              "Nobody can think how the town managed without it.");

static const char *const *const building_gossip = TEMPLATES(
    "A [ginger|grey|one-eared] cat believes that it owns the place.",
    "The builder's [lunch|mallet|other boot] is still in there somewhere.",
    "[Swallows|Sparrows|Spiders] chose the spot first.", "It was meant to face the other way.",
    "People give directions from it, even to places that are nearer.",
    "It is still called [the new one|the experiment] by the oldest inhabitants.",
    "It came out a little larger than the plan, and nobody knows where.",
    "A [hedgehog|toad|goose] inspects it every evening.",
    "Children have been told {count} times not to play there.",
    "It is [out of bounds|home] in every game of tag.",
    "It was paid for with a raffle, which the builder won.",
    "It looks its best [at dusk|after rain|from a little way off].");

static const char *const *const rising_work_facts =
    TEMPLATES("Nobody alive has seen it without scaffolding.",
              "The plans have been handed down so often that they are mostly thumbprints.");

static const char *const *const rising_work_gossip =
    TEMPLATES("It will be finished next year, as it has been for some time.",
              "Every family has a piece of it that they point out.");

static const char *const *const vehicle_gossip =
    TEMPLATES("Children wave, and keep a list of who waves back.",
              "The name has been repainted {count} times, and spelled two ways.",
              "Something has been rolling about inside since the first trip.",
              "A [horseshoe|sprig of rowan|baby's shoe] is tied on somewhere, for luck.",
              "Only one person understands the [knocking|lean|smell], and will not explain.");

static const char *const *const work_gossip = TEMPLATES(
    "People who live beside it have not looked up in years.",
    "It is on all the [mugs|tea towels|biscuit tins].", "Children suppose that it grew there.");

static const char *const *const old_work_facts =
    TEMPLATES("Was built by giants, people say, or else by a great many small people with time.",
              "The ivy is all that holds it up, or the other way about.");

static const char *const *const old_work_gossip =
    TEMPLATES("Nobody knows what it was for, but it is good for picnics.",
              "There are marks on it that may be a prayer, or a bill.");

static const struct gazetteer_entry any_town = {
    .facts = TEMPLATES("Known for its [pies|pickles|bells|socks|long goodbyes].",
                       "Has {count} ways of saying its own name.",
                       "Stands where the founder's [boot|cart|patience] gave out.",
                       "Keeps its own time, about {count} minutes behind.",
                       "Has one short cut, which is longer."),
    .gossip = TEMPLATES("Strangers are fed first and questioned later.",
                        "Thinks the next town [odd|hasty|a bit grand], but fondly.",
                        "Its motto is \"[Nearly there|Mind the step|It will keep]\".",
                        "Everybody is somebody's cousin, and knows whose.",
                        "A secret takes {count} minutes to cross it.",
                        "Its dogs all bark with the same accent.")};

static const struct {
    const char *const *fact, *const *gossip;
} topics[TOPIC_COUNT] = {
    [TOPIC_RUINS] = {TEMPLATES("[Brambles|Foxes|Swallows] have the run of the place.",
                               "The [apple trees|roses|herbs] have not been told."),
                     TEMPLATES("Somebody will light a fire here again.",
                               "One gate is still kept shut, out of respect.")},
    [TOPIC_WOOD] = {TEMPLATES("Is larger inside than it looks.",
                              "Has {count} paths in, and one fewer out."),
                    TEMPLATES("The best [mushrooms|chestnuts|berries] are a family secret.",
                              "It takes a step towards town whenever nobody is chopping.")},
    [TOPIC_FLOWERS] = {TEMPLATES("They turn to face [the sun|whoever is talking].",
                                 "They smell of [honey|pepper|warm hay|rain].",
                                 "They came up a little to the left of where they fell."),
                       TEMPLATES("The bees speak highly of them.",
                                 "They have settled {count} questions of love.",
                                 "They are said to cure [hiccups|sulks|homesickness].")},
    [TOPIC_STONES] = {TEMPLATES("Nobody has counted them twice with the same result.",
                                "They line up with [midsummer|the moon|nothing at all]."),
                      TEMPLATES("Sheep find them good for scratching.",
                                "They are warm long after sunset.")},
    [TOPIC_SPRING] = {TEMPLATES("It is cold enough to make a tooth ring.",
                                "It has never run dry, or stopped chattering."),
                      TEMPLATES("It grants wishes, if they are for water.",
                                "Somebody has left a cup for the next person.")},
    [TOPIC_WRECK] = {TEMPLATES("Her captain was sure of a short cut.",
                               "She carried [spoons|turnips|lamp oil], and one goat."),
                     TEMPLATES("Everybody walked ashore, and some stayed.",
                               "Her treasure has been nearly found {count} times.")},
};

static struct words compose(const struct land *land, thing_id id, const char *const *fact,
                            const char *const *gossip)
{
    struct dice dice = dice_for(land->seed, ROLL_NOTES, id, 0);
    struct blanks blanks = {0};
    blanks_flag(&blanks, climate_names[land->country.climate]);
    return notes_compose(&dice, &blanks, fact, gossip);
}

struct words notes_for_entry(const struct land *land, int64_t subject,
                             const struct gazetteer_entry *entry)
{
    struct dice dice = dice_for(land->seed, ROLL_NOTES, subject, 1);
    const uint64_t turn = (dice_for(land->seed, ROLL_NOTES, 0, 1).hash >> 1) + (uint64_t)subject;
    struct blanks blanks = {0};
    blanks_flag(&blanks, climate_names[land->country.climate]);
    blanks_set_count(&blanks, dice_between(&dice, 3, 9));
    return words_format("%s %s", template_tell(entry->facts, &blanks, turn).text,
                        template_tell(entry->gossip, &blanks, turn + turn / 5).text);
}

struct words notes_for_place(const struct land *land, thing_id id, enum topic topic)
{
    return compose(land, id, topics[topic].fact, topics[topic].gossip);
}

struct words notes_for_town(const struct land *land, int32_t district)
{
    return notes_for_entry(land, district, &any_town);
}

struct words notes_for_tree(const struct land *land, const struct tree *tree)
{
    return compose(land, tree->id, trees[tree->shape], tree_gossip);
}

struct words notes_for_building(const struct land *land, const struct building *building)
{
    if (building->status == STATUS_RUINED)
        return notes_for_place(land, building->id, TOPIC_RUINS);
    if (building->status == STATUS_RISING)
        return words_format("So far it is mostly string, pegs and opinions.");
    const char *const *own = building_notes[building->kind];
    return compose(land, building->id, own ? own : any_building, building_gossip);
}

struct words notes_for_work(const struct land *land, const struct work *work)
{
    if (work->ruined)
        return compose(land, work->id, old_work_facts, old_work_gossip);
    if (!work_is_finished(work))
        return compose(land, work->id, rising_work_facts, rising_work_gossip);
    return compose(land, work->id, work_notes[work->kind], work_gossip);
}

struct words notes_for_vehicle(const struct land *land, const struct vehicle *vehicle)
{
    return compose(land, vehicle->id, vehicle_notes[vehicle->kind], vehicle_gossip);
}
