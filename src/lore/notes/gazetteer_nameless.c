#include "gazetteer.h"

#include "language/template.h"

/* clang-format off */
const struct gazetteer_entry nameless_entries[NAMELESS_COUNT] = {
    [NAMELESS_FORD] = {
        .description = "Shallow crossing",
        .portrait = {{U",,|~ ~ ~|,,",
                      U"==.o O o.==",
                      U",,|~ ~ ~|,,",
                      U" ,| ~ ~ |, "}},
        .facts = TEMPLATES(
            "Is ankle deep, for a tall enough ankle.",
            "Has {count} stepping stones, one of which wobbles.",
            "Is where the river lets itself be interrupted.",
            "Comes up to the knee, or to the neck of a [dog|goose|small cousin].",
            "Is marked by a post, which says how deep it was once."),
        .gossip = TEMPLATES(
            "Horses stop in the middle to think.",
            "It has washed more feet than all the tubs in town.",
            "Somebody is always about to build a bridge.",
            "The minnows gather here to look at ankles.",
            "Brides are carried over it, and so, on the way home, are grooms."),
    },
    [NAMELESS_BRIDGE] = {
        .description = "Road over water",
        .portrait = {{U" _________ ",
                      U"|_|_|_|_|_|",
                      U"|#/~ ~ ~╲#|",
                      U"~~ ~ ~ ~ ~~"}},
        .facts = TEMPLATES(
            "Was begun from both ends, and very nearly met.",
            "Takes a minute to cross, or an hour if you lean on it.",
            "Has {count} planks that speak."),
        .gossip = TEMPLATES(
            "The troll has never been in when anybody called.",
            "A large trout lives under it, in everybody's opinion.",
            "Most quarrels between the banks are made up in the middle."),
    },
    [NAMELESS_FERRY] = {
        .description = "Boat between towns",
        .portrait = {{U"    |╲     ",
                      U"  o |_╲ o  ",
                      U"╲_A_|___A_/",
                      U"~^~~~^~~~^~"}},
        .facts = TEMPLATES(
            "Is always on the other side.",
            "Leaves when it is full, or when the ferryman has finished his story.",
            "Has carried {count} weddings and one unwilling [cow|piano|goat]."),
        .gossip = TEMPLATES(
            "The bailing is thrown in with the fare.",
            "A gull has made every crossing, and never paid.",
            "Nobody has stayed a stranger the whole way over."),
    },
    [NAMELESS_BEACH] = {
        .description = "Sand and shingle",
        .portrait = {{U"  v     |> ",
                      U" . @  n_|_n",
                      U".:.:.:|___|",
                      U"~^~~^~~^~~^"}},
        .facts = TEMPLATES(
            "Is swept twice a day, and never looks it.",
            "Has been going home in people's shoes for years.",
            "{?northern}Is bracing, which is the word that people use.",
            "{?southern}Is too hot to stand on by noon, so everybody runs."),
        .gossip = TEMPLATES(
            "Many castles have stood here, none for more than a day.",
            "Somebody writes a name on it every morning, and the sea keeps the secret.",
            "The best shell is a little further along.",
            "A bottle came ashore once, with a shopping list in it."),
    },
    [NAMELESS_CLIFF] = {
        .description = "Wall of rock",
        .portrait = {{U",,,,,,,  v ",
                      U"#=#==#|    ",
                      U"==#=#=|  v ",
                      U"#==#==╲o.,,"}},
        .facts = TEMPLATES(
            "Is where the ground changed its mind.",
            "Has {count} stripes, each older than the last.",
            "Has a fine view, best enjoyed from a step back."),
        .gossip = TEMPLATES(
            "Every ledge is let, to [jackdaws|gulls|swifts].",
            "There are seashells near the top, which nobody likes to mention.",
            "One small tree grows out of it, sideways, on principle."),
    },
    [NAMELESS_SNOW] = {
        .description = "Snow that never melts",
        .portrait = {{U" *  /╲   * ",
                      U"  ./**╲.   ",
                      U" /******╲ *",
                      U"/*/╲**/╲*╲ "}},
        .facts = TEMPLATES(
            "Is where winter spends the summer.",
            "Some of it fell before there was anybody to be cold.",
            "Has one line of footprints, going up."),
        .gossip = TEMPLATES(
            "It stays pink for {count} minutes after sunset.",
            "It will be a river one day, and is in no rush.",
            "A hare lives on it, unless that is more snow."),
    },
    [NAMELESS_FOREST] = {
        .description = "Old woodland",
        .portrait = {{U" ^ &&& ^ ^ ",
                      U"/^&&&&/^╲^╲",
                      U"/^^╲|/^^^╲╲",
                      U",|,,|,,|,|,"}},
        .facts = TEMPLATES(
            "Has never heard an axe, and would not know what it was.",
            "Is dusk inside at any hour.",
            "The paths in it were made by deer, for deer."),
        .gossip = TEMPLATES(
            "A tree fell here once, and there is still argument about the sound.",
            "It is watching, but not unkindly.",
            "New kinds of moss have been found in it, and left there."),
    },
};
/* clang-format on */
