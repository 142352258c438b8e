/* What keepsakes are called, and their cards. */
#include "cards/cards.h"
#include "language/labels.h"
#include "parts.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"

enum { FEATS_ON_A_STONE = 4 };

/* clang-format off */
static const struct keepsake_term {
    const char *noun, *notes;
    struct drawing drawing;
} keepsake_terms[KEEPSAKE_KIND_COUNT] = {
    [KEEPSAKE_STONE] = {"stone", "Each new head of the house comes here once, and scrapes off the moss.",
        {{U"   .-.   ",
          U"  | * |  ",
          U"  |===|  ",
          U" .|___|. "}}},
    [KEEPSAKE_BENCH] = {"bench", "It seats three, or two who have not been introduced.",
        {{U" _______ ",
          U" |=====| ",
          U" |-----| ",
          U" '     ' "}}},
    [KEEPSAKE_SHRINE] = {"shrine", "The figure inside is meant to be you. Nobody had much to go on.",
        {{U"   /^╲   ",
          U"  /___╲  ",
          U"  | i |  ",
          U" *|___|* "}}},
    [KEEPSAKE_SONG] = {"song", "Oh, we asked of the sky, and the sky it said yes; and the rest of the verses are anyone's guess.",
        {{U"   |╲    ",
          U"   | |╲  ",
          U"  o' |   ",
          U"    o'   "}}},
    [KEEPSAKE_SCARECROW] = {"scarecrow", "The crows think highly of it, and sit on it in turn.",
        {{U"   _n_   ",
          U"   (o)   ",
          U" >--H--< ",
          U"    |    "}}},
    [KEEPSAKE_ROCKING_HORSE] = {"rocking horse", "It has gone further than anybody in town, and is still here.",
        {{U"      ,> ",
          U" ~(===)  ",
          U"  /   ╲  ",
          U" ╲_____/ "}}},
    [KEEPSAKE_FISH_RACK] = {"fish rack", "The first hook is kept empty, for whatever you catch next.",
        {{U" ,-----, ",
          U" | V V | ",
          U" | 0 0 | ",
          U" |     | "}}},
    [KEEPSAKE_BIRD_BATH] = {"bird bath", "There is a queue on fine mornings, and a robin who ignores it.",
        {{U"    o>   ",
          U" ╲~~~~~/ ",
          U"   ) (   ",
          U"  /___╲  "}}},
    [KEEPSAKE_FEAST_TABLE] = {"feast table", "Two notches show the length of the fish. They have been moved apart twice.",
        {{U" u ><> u ",
          U" ======= ",
          U"  X   X  "}}},
    [KEEPSAKE_MAYPOLE] = {"maypole", "Newcomers are given a ribbon, and untangled afterwards.",
        {{U"    *    ",
          U"   /|╲   ",
          U"  / | ╲  ",
          U" /  |  ╲ "}}},
    [KEEPSAKE_WOODPILE] = {"woodpile", "It is stacked so well that nobody has had the heart to burn any.",
        {{U"    o    ",
          U"   o o   ",
          U"  o o o  ",
          U" ======= "}}},
    [KEEPSAKE_LANTERN] = {"lantern", "It is lit every night, in case you should be passing.",
        {{U"   _^_   ",
          U"   |*|   ",
          U"   '|'   ",
          U"   _|_   "}}},
    [KEEPSAKE_KITE] = {"kite", "It has not come down since, and has been tied to a post.",
        {{U"     /╲  ",
          U"     ╲/  ",
          U"   .-'   ",
          U"  |      "}}},
    [KEEPSAKE_SIGNPOST] = {"signpost", "It gives the new name, spelt two ways to be safe.",
        {{U"  [====> ",
          U" <====]  ",
          U"    |    ",
          U"  .,|,.  "}}},
    [KEEPSAKE_ROSE_ARCH] = {"rose arch", "To walk under it with somebody counts as an announcement.",
        {{U"  .*@*.  ",
          U" @     @ ",
          U" *     * ",
          U" |     | "}}},
    [KEEPSAKE_SWING] = {"swing", "It is for the children. After dark it is for the reeve.",
        {{U" ,-----, ",
          U" | | | | ",
          U" | '=' | ",
          U" |     | "}}},
    [KEEPSAKE_WISHING_WELL] = {"wishing well", "It has worked once, which is more than most.",
        {{U"  /^^^╲  ",
          U"  | ! |  ",
          U"  | u |  ",
          U"  [###]  "}}},
    [KEEPSAKE_SKEP] = {"straw hive", "Its bees are told all the news, and the first of the honey is yours.",
        {{U"   .-. 8 ",
          U"  (===)  ",
          U" (==n==) ",
          U"  |   |  "}}},
    [KEEPSAKE_SUNDIAL] = {"sundial", "Round the rim it says: I count only the hours that were asked for.",
        {{U"    /|   ",
          U" (--'--) ",
          U"   | |   ",
          U"  /___╲  "}}},
    [KEEPSAKE_DOVECOTE] = {"dovecote", "Half of the doves came from each town. They get on.",
        {{U"   /^╲ v ",
          U"  |n n|  ",
          U"  '-,-'  ",
          U"    |    "}}},
    [KEEPSAKE_CAIRN] = {"cairn", "Each settler brought one stone from the old doorstep.",
        {{U"    o    ",
          U"   (_)   ",
          U"  (_)_)  ",
          U" (_(__)) "}}},
    [KEEPSAKE_CARVING] = {"carving", "It is of the great beast, who has been seen trying to share a pie with it.",
        {{U"  n___n  ",
          U" ( o o ) ",
          U"  (___)  ",
          U" [=====] "}}},
};
/* clang-format on */

const char *keepsake_noun(enum keepsake_kind kind)
{
    return keepsake_terms[kind].noun;
}

struct words name_of_keepsake(const struct world *world, const struct keepsake *keepsake)
{
    const char *noun = keepsake_noun(keepsake->kind);
    if (keepsake->kind == KEEPSAKE_STONE)
        return words_format("the stone of %s", name_of_person(world, keepsake->who).text);
    if (wish_rules[keepsake->wish].of_town)
        return words_format("the %s of %s", noun, name_of_town(world, keepsake->town).text);
    return words_format("%s' %s", name_of_house(world->land, keepsake->who.family).text, noun);
}

static void write_stone(const struct world *world, const struct keepsake *stone, struct card *card)
{
    const struct line *line = world_line(world, (uint32_t)stone->subject);
    card->species = words_format("Founder's stone");
    if (!line)
        return;
    const struct line_count count = world_count_line(world, line);
    const struct words feats =
        line_feats_phrase(&count.feats, &(struct feats){0}, FEATS_ON_A_STONE);
    const struct villager *heir = world_line_heir(world, line);
    card_add_fact(card, "house", "%s", line_heir_phrase(world, line, true).text);
    if (*feats.text)
        card_add_fact(card, "it has", "%s", feats.text);
    card_add_fact(card, "born", "%s", words_count(count.born, "descendant", "descendants").text);
    card->heir = heir ? heir->id : ID_NONE;
}

static void write_wish(const struct world *world, const struct keepsake *keepsake,
                       struct card *card)
{
    card->species = words_format("Keepsake of a wish");
    card_add_fact(card, "wish", "%s",
                  wish_thing(world, keepsake->wish, keepsake->subject, (struct name){0}).text);
    card_add_fact(card, "asked by", "%s: \"%s\"", name_of_person(world, keepsake->who).text,
                  wish_terms[keepsake->wish].plea);
    card_add_fact(card, "granted", "by %s", name_of_player(world, keepsake->owner).text);
}

void card_write_keepsake(const struct world *world, struct found found, struct card *card)
{
    const struct keepsake *keepsake = &world->keepsakes[found.slot];
    const struct keepsake_term *term = &keepsake_terms[keepsake->kind];
    card->name = words_capitalised(name_of_keepsake(world, keepsake).text);
    card->role = words_format("%s %s", keepsake->stands ? "Made by" : "Kept indoors in",
                              name_of_town(world, keepsake->town).text);
    card->portrait = portrait_draw(&term->drawing);
    card->notes = words_of(term->notes);
    (keepsake->kind == KEEPSAKE_STONE ? write_stone : write_wish)(world, keepsake, card);
    card_add_fact(card, "since", "%s", label_date(keepsake->made).text);
}
