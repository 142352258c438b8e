/* A note on a person is a sign of their temperament and then a quirk. Both must suit any age. */
#include "notes.h"

#include "language/template.h"

static const struct temperament temperaments[] = {
    {"patient", TEMPLATES("Once waited all [morning|evening] for a [snail|hen|toad] to pass.",
                          "Untangles other people's [nets|wool|string] for fun.",
                          "Will hear [any story|a bad joke|a long dream] to the end.")},
    {"cheerful", TEMPLATES("[Whistles|Hums|Sings] [before breakfast|in the rain|going uphill].",
                           "Says good morning to [gateposts|the geese|the well|each cow].",
                           "Laughs [before|long after] the end of a joke.")},
    {"stubborn", TEMPLATES("Once outstared a [goat|gander|ram], and is still [proud|smug].",
                           "Pushes doors marked pull, and [often|sometimes|now and then] wins.",
                           "Has never been [lost|wrong|late], by {his} own account.")},
    {"dreamy", TEMPLATES("Goes out for [water|eggs|kindling], returns with [a feather|a poem].",
                         "Knows the [clouds|stars|puddles] by name.",
                         "Often found looking at [moss|the sky|nothing much|ripples].")},
    {"shy", TEMPLATES("Rehearses [hellos|goodbyes|small talk] behind the [woodpile|hedge].",
                      "Blushes when [thanked|waved at|counted].",
                      "Is [very|wickedly|quietly] funny, according to the [cat|hens].")},
    {"bold", TEMPLATES("First into the water every [spring|morning], [shouting|on purpose].",
                       "Has told a [thunderstorm|wasp|bull] to mind its manners.",
                       "Climbs [trees|roofs|haystacks] first and plans later.")},
    {"tidy", TEMPLATES("Sorts the [firewood|turnips|spoons] by [size|mood|age].",
                       "Has been seen sweeping the [beach|meadow|woods].",
                       "Folds [sacks|socks|dock leaves] into perfect thirds.")},
    {"curious", TEMPLATES("Has looked under every [stone|bucket|log] in town, [twice|so far].",
                          "Asks where the [wind|dark|road] goes, and waits for an answer.",
                          "Took the [latch|churn|barrow] apart. Has {count} bits over.")},
    {"gruff", TEMPLATES("Grumbles at [kittens|lambs|ducklings], then feeds them.",
                        "Says \"[hm|hmph|well]\" in {count} different ways.",
                        "Mends [gates|boots|toys] by night and denies it.")},
    {"generous", TEMPLATES("Has given away the same [hat|pie dish|scarf] {count} times.",
                           "Always takes the [burnt|smaller|bruised] half.",
                           "Leaves [plums|buns|eggs] on doorsteps and runs.")},
    {"anxious", TEMPLATES("Checks that the [water|moon|hill] is still there, most nights.",
                          "Carries a spare [sock|spoon|candle], and a spare for that.",
                          "Worries that the [bees|hens|fish] are overworked.")},
    {"mischievous", TEMPLATES("Knows who put the [frog|eel|turnip] in the [kettle|boot].",
                              "Taught the [rooks|starlings] a [rude|most unwise] word.",
                              "Moves the scarecrow a little each [night|morning].")},
    {"solemn", TEMPLATES("Shakes hands with [babies|dogs|branches], gravely.",
                         "Smiled once, at a [duck|pudding|rainbow]. People still talk of it.",
                         "Holds short funerals for [beetles|broken cups|snowmen].")},
    {"chatty", TEMPLATES("Began a story at [breakfast|dawn|the well] and is nearly halfway.",
                         "Keeps a secret for up to {count} [paces|seconds|breaths].",
                         "Talks in {his} sleep, and [leaves gaps for replies|takes questions].")},
};

static const char *const *const quirks =
    TEMPLATES("Talks to the [fish|beans|moon], and has never once been answered.",
              "Owns {count} [buttons|corks|feathers] and a box to keep them in.",
              "Is in a long dispute with a [goose|magpie|squirrel].",
              "Can smell rain [an hour|a day] off, or says so afterwards.",
              "Believes that [turnips|onions|leeks] improve the [memory|character|voice].",
              "Keeps a lucky [pebble|acorn|shell] in {his} left [boot|pocket|sleeve].",
              "Knows {count} songs, all to one tune.",
              "Is followed about by a [hen|lamb|duck] that nobody owns.",
              "Makes a [soup|jam|loaf] that is spoken of in low voices.",
              "Sneezes [twice|three times] at the full moon.",
              "Has a theory about [moles|eels|echoes|cheese]. Do not ask.",
              "Can skim a stone {count} times when nobody is looking.",
              "Is afraid of [moths|geese|ladders], but polite to them.",
              "Whittles [ducks|horses|bears] that all come out as spoons.",
              "Means to see the far side of the [hill|sea|wood] one day.",
              "Dances like a [heron|windmill|dropped tray], and often.",
              "Swears that something in the water once [winked|waved|sighed].",
              "Names every [cabbage|woodlouse|log], which makes things harder.",
              "Sleeps with {his} [boots|hat|mittens] on, to save time.",
              "Can [wiggle one ear|whistle through grass|hoot like an owl], if pressed.",
              "Is knitting something. It has {count} sleeves so far.",
              "Counts [sheep|stairs|stars], and gets a new total each time.",
              "Would trade most things for a [baked apple|honey cake|ripe pear].",
              "Always has [straw|flour|a leaf|a burr] in {his} hair.",
              "Once found a [four|five]-leaved clover, and ate it.",
              "Is teaching a [snail|toad|newt] to [fetch|stay|count], with some success.",
              "Waves at the [geese|clouds|swallows] as they go over.",
              "Has buried a [penny|spoon|marble] somewhere safe. Too safe.",
              "Cheats at [conkers|skittles|riddles], and still loses.",
              "Takes the long way round to visit a certain [tree|gate|pig].",
              "Draws maps of places that ought to exist.",
              "Thinks that [winter|night|uphill] could be better organised.",
              "Plays the [fiddle|pipe|drum], by request, [outdoors|further off].",
              "Remembers the birthday of every [cow|cat|goat].",
              "Has {count} words for [mud|drizzle|porridge], and needs them all.",
              "Suspects that somebody, somewhere, is watching kindly.",
              "Saves the [crust|last plum|best bit] for later, then forgets.",
              "Apologises to [furniture|nettles|doors].",
              "Is owed {count} [eggs|apples|favours], and is too kind to say.",
              "Walks round [ants|worms|daisies], however late {he} is.");

struct words notes_compose(struct dice *dice, struct blanks *blanks, const char *const *first,
                           const char *const *second)
{
    const int32_t given = blanks->count;
    blanks_set_count(blanks, dice_between(dice, 3, 7));
    struct words notes = template_tell(first, blanks, dice_bits(dice));

    /* The same number twice would look like a slip. */
    blanks->count = given;
    blanks_set_count(blanks, dice_between(dice, 8, 12));
    words_append(&notes, " %s", template_tell(second, blanks, dice_bits(dice)).text);
    return notes;
}

struct character_notes notes_for_person(uint64_t seed, enum sex sex)
{
    struct dice dice = dice_for(seed, ROLL_NOTES, 0, 0);
    const struct temperament *temperament =
        &temperaments[dice_below(&dice, COUNT_OF(temperaments))];
    struct blanks blanks = {0};
    blanks_set_sex(&blanks, sex);
    return (struct character_notes){temperament->name,
                                    notes_compose(&dice, &blanks, temperament->signs, quirks)};
}
