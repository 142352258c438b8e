#include "gazetteer.h"

#include "language/template.h"

/* clang-format off */
const struct gazetteer_entry place_entries[PLACE_KIND_COUNT] = {
    [PLACE_LAKE] = {
        .description = "Freshwater lake",
        .portrait = {{U" i .---.   ",
                      U" |( ~ ~ `. ",
                      U" (~ ><> ~ )",
                      U"  `-.__.-' "}},
        .facts = TEMPLATES(
            "Is said to be bottomless, by people with short poles.",
            "Holds {count} [boots|oars|kettles] and the whole of the sky.",
            "{!southern}Is [warm|bearable] for one afternoon each summer.",
            "{?southern}Is as warm as [soup|a bath|tea] by noon, and nearly as busy.",
            "{?northern}Sings to itself under the ice, all winter long."),
        .gossip = TEMPLATES(
            "Something large turns over in it, now and then.",
            "The biggest fish is always on the other side.",
            "{!northern}The frogs rehearse at dusk.",
            "{?northern}A diver calls across it at dusk, and waits for the echo."),
    },
    [PLACE_POOL] = {
        .description = "Small, still water",
        .portrait = {{U" i|   .  i ",
                      U" ||.-'~`.|i",
                      U" |( o  ~ )|",
                      U" ,,`-..-',,"}},
        .facts = TEMPLATES(
            "Would be a lake, if it applied itself.",
            "Has room for one [cloud|moon|swimmer] at a time.",
            "A good stone will cross it in {count} skips."),
        .gossip = TEMPLATES(
            "The newts have never heard of anywhere else.",
            "Every dragonfly in the district has an interest in it.",
            "It is deeper than one boot, as has often been shown."),
    },
    [PLACE_RIVER] = {
        .description = "River",
        .portrait = {{U" ^ ╲~╲  && ",
                      U"    ╲~ ╲ | ",
                      U" ,, / ~ ~╲ ",
                      U"  _/~ ~ ~ ╲"}},
        .facts = TEMPLATES(
            "Has been leaving for as long as anybody remembers, and is still here.",
            "Takes {count} bends to do what a crow does in one.",
            "Carries [leaves|gossip|lost hats] from the hills, free of charge.",
            "{?northern}Runs the colour of [milk|slate|green glass] when the snow goes.",
            "{?southern}Spends the summer [lying down|in the shade of its own banks]."),
        .gossip = TEMPLATES(
            "The grass is better on the other bank, on both banks.",
            "It has carried off many a washing day.",
            "Twigs are raced on it, for high stakes.",
            "Nobody has stepped in it twice, though some have fallen."),
    },
    [PLACE_STREAM] = {
        .description = "Stream",
        .portrait = {{U" , (~(  ,,",
                      U"  o )~) o ",
                      U" , (~(o  ,",
                      U" ,, )~) ,,"}},
        .facts = TEMPLATES(
            "Talks all day, and has never finished a sentence.",
            "Can be jumped, according to {count} people with wet feet.",
            "Is in a great hurry to be a river.",
            "Begins under a [fern|stone|root], as if it had only just thought of it.",
            "Has polished {count} thousand pebbles, and is not satisfied with any.",
            "Goes round everything, and still gets its own way.",
            "Is one good shower away from being taken seriously.",
            "{?southern}Takes the late summer off."),
        .gossip = TEMPLATES(
            "It has been dammed by children every summer, and bears no grudge.",
            "A [dipper|wagtail|vole] inspects it every morning.",
            "It makes the best tea for miles.",
            "A very small trout is the terror of it.",
            "Butter is kept in it, and now and then recovered.",
            "It has one waterwheel, made of a cork.",
            "People who sleep beside it dream of being told something."),
    },
    [PLACE_FALLS] = {
        .description = "Waterfall",
        .portrait = {{U"##╲~~~~/###",
                      U"###|:||####",
                      U"##/|||:╲###",
                      U" oO*:*'*Oo "}},
        .facts = TEMPLATES(
            "Comes to the edge every time as if it were a surprise.",
            "Keeps a small rainbow for [visitors|fine mornings|best].",
            "Has been shouting one word for {count} thousand years.",
            "{?northern}Grows a beard of ice each winter."),
        .gossip = TEMPLATES(
            "There is a ledge behind it that everybody thinks is their secret.",
            "Proposals made here have to be repeated.",
            "The ferns have never had a dry day, or wanted one."),
    },
    [PLACE_MARSH] = {
        .description = "Marsh",
        .portrait = {{U" i  i|  , i",
                      U" |i ||i |i|",
                      U"╲||~╲||~╲|/",
                      U"~ ,~ ~ ,~ ~"}},
        .facts = TEMPLATES(
            "Has not decided whether to be land or water.",
            "Has accepted {count} boots, all of them left ones.",
            "Is crossed by one safe path, which moves.",
            "Looks exactly like a lawn, once.",
            "{?southern}Turns pink at dawn, and then takes off.",
            "{?northern}Grows cloudberries, just out of reach."),
        .gossip = TEMPLATES(
            "The lights at night are only gas, and best not followed anyway.",
            "The [midges|gnats] are very glad to see you.",
            "Something booms in the reeds, and has never been introduced."),
    },
    [PLACE_SEA] = {
        .description = "Salt water",
        .portrait = {{U"  v    |╲  ",
                      U"     v |_╲ ",
                      U"~^~~^~╲__/~",
                      U" ~ ~~ ~ ~~ "}},
        .facts = TEMPLATES(
            "Goes on like this for some time.",
            "Comes in twice a day to see what has been left for it.",
            "Has {count} colours before breakfast.",
            "{?northern}Is the colour of a knife, and about as warm.",
            "{?southern}Is so clear that the boats seem to be flying."),
        .gossip = TEMPLATES(
            "There is said to be another side.",
            "It returns everything in the end, to somebody else.",
            "The gulls claim to own it."),
    },
    [PLACE_BAY] = {
        .description = "Bay",
        .portrait = {{U"&&,     ,/╲",
                      U"##╲ ~ ~ /##",
                      U"###.~ ~.###",
                      U"####`-'####"}},
        .facts = TEMPLATES(
            "Is where the sea comes to sit down.",
            "Has sheltered {count} fleets and one very lost [whale|goose|admiral].",
            "Holds the sunset for longer than is strictly needed.",
            "{?southern}Is a blue that painters are told off for."),
        .gossip = TEMPLATES(
            "The seals come in to look at the people.",
            "A bell is heard under it, in certain weathers and taverns.",
            "Every boat in it is about to be painted."),
    },
    [PLACE_COVE] = {
        .description = "Cove",
        .portrait = {{U"#╲   v   /#",
                      U"##) ~ ~ (##",
                      U"##╲_╲_/_/##",
                      U"###.....###"}},
        .facts = TEMPLATES(
            "Cannot be seen until you are in it.",
            "Has room for {count} boats, if they are friends.",
            "Collects [shells|corks|driftwood], and arranges them by size."),
        .gossip = TEMPLATES(
            "Nothing was ever smuggled here, everybody is quick to say.",
            "It is the private discovery of everybody in town.",
            "The crabs walk about as if they had paid for it."),
    },
    [PLACE_FJORD] = {
        .description = "Fjord",
        .portrait = {{U"/*╲     /*╲",
                      U"## ╲   / ##",
                      U"###|~ ~|###",
                      U"##/~ ~ ~╲##"}},
        .facts = TEMPLATES(
            "Is as deep as its walls are high, and keeps quieter about it.",
            "Was dug by ice, which had nothing else on.",
            "Returns a shout {count} times, the last with corrections."),
        .gossip = TEMPLATES(
            "Neighbours can wave across it, and then row for an hour.",
            "The sun calls at noon, and cannot stay.",
            "Porpoises come up it to get away from the sea."),
    },
    [PLACE_ISLE] = {
        .description = "Island",
        .portrait = {{U"    /╲ &&  ",
                      U" .-/  ╲&&. ",
                      U"(,,,,,,|,,)",
                      U"~^~~~^~~~^~"}},
        .facts = TEMPLATES(
            "Regards the mainland as a large island with ideas.",
            "Has sea on all sides, and [weather|opinions] from each.",
            "Takes {count} picnics to walk round."),
        .gossip = TEMPLATES(
            "Everybody who lands is a little slower by evening.",
            "Its [mice|wrens|sheep] are a size larger than anywhere else.",
            "All its paths end in a view."),
    },
    [PLACE_ISLET] = {
        .description = "Islet",
        .portrait = {{U"   v    v  ",
                      U"    _o>    ",
                      U"  ,/##╲,   ",
                      U"~^~~~~~~^~~"}},
        .facts = TEMPLATES(
            "Is {count} paces long, and fewer at high tide.",
            "Has been claimed by [a cormorant|one seal|a shipwrecked hen].",
            "Would be just the place to get some reading done.",
            "Broke off from somewhere larger, after words.",
            "Has one [bush|puddle|view], of which it makes the most."),
        .gossip = TEMPLATES(
            "Treasure has been dug for on it, right through.",
            "It has been taken for a whale, and was flattered.",
            "There is standing room only, in the nesting season."),
    },
    [PLACE_RANGE] = {
        .description = "Mountain range",
        .portrait = {{U"    /╲     ",
                      U" /╲/**╲ /╲ ",
                      U"/  ╲ / /**╲",
                      U" /  ╲ /   ^"}},
        .facts = TEMPLATES(
            "They make the weather, and keep the worst for themselves.",
            "Each summit turns out to have another behind it.",
            "They look like an afternoon's walk, and have for three days.",
            "They are said to be giants who sat down for a moment.",
            "{?northern}The trolls in them are only rocks, by day.",
            "{?southern}They go [rose|violet|apricot] at sunset, and know it."),
        .gossip = TEMPLATES(
            "When they look near it will rain, and when they vanish it has.",
            "The goats know a quicker way.",
            "They are walking to the sea, one pebble at a time."),
    },
    [PLACE_PEAK] = {
        .description = "Lone mountain",
        .portrait = {{U"    /╲  __ ",
                      U"   /**╲(__)",
                      U"  / /  ╲   ",
                      U"^/ /   ^╲^ "}},
        .facts = TEMPLATES(
            "Stands a little apart from the others, and prefers it.",
            "Puts on a cloud when it is going to rain.",
            "Looks like a [sleeping dog|loaf|nose] from one side only."),
        .gossip = TEMPLATES(
            "Everybody who climbs it adds a stone, so it gets no easier.",
            "It has been climbed twice, and described far more often.",
            "An eagle has the top, on a long lease."),
    },
};
/* clang-format on */
