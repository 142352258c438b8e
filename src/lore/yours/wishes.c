#include "thorp/lore/wishes.h"

#include "language/grammar.h"
#include "parts.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

static struct words fill(const char *template, const struct world *world, int32_t subject,
                         struct name there)
{
    struct blanks blanks = {0};
    blanks_set(&blanks, "fish", grammar_a(fish_terms[subject % FISH_SPECIES_COUNT].name).text);
    blanks_set(&blanks, "there",
               name_is_set(there) ? name_of_town(world, there).text : "the neighbours");
    return template_tell_one(template, &blanks);
}

struct words wish_thing(const struct world *world, enum wish_kind kind, int32_t subject,
                        struct name there)
{
    return fill(wish_terms[kind].thing, world, subject, there);
}

static struct name foe_of(const struct world *world, const struct wish *wish)
{
    return wish_rules[wish->kind].reason == WISH_FOR_FEUD
               ? world->districts[wish->subject].town.name
               : (struct name){0};
}

static struct words tell(const struct world *world, const struct wish *wish, bool says_where)
{
    const struct words thing = wish_thing(world, wish->kind, wish->subject, foe_of(world, wish));
    const struct words town = name_of_town_in(world, wish->district);
    const struct words where = says_where ? words_format(" of %s", town.text) : (struct words){""};
    const struct villager *asker = world_villager(world, wish->who.id);
    if (wish_rules[wish->kind].of_town)
        return words_format("%s wishes for %s.", town.text, thing.text);
    if (asker)
        return words_format("%s%s wishes for %s.", name_of_person(world, asker->name).text,
                            where.text, thing.text);
    return words_format("%s%s wish for %s.",
                        words_capitalised(name_of_house(world->land, wish->who.family).text).text,
                        where.text, thing.text);
}

struct words wish_text(const struct world *world, const struct wish *wish)
{
    enum { ROOM_COLUMNS = 62 }; /* on the Yours page, or beside a hint, at 80 columns */
    const struct words whole = tell(world, wish, true);
    return text_width(whole.text) <= ROOM_COLUMNS ? whole : tell(world, wish, false);
}

struct words wish_brief(const struct world *world, const struct wish *wish)
{
    return words_format("Somebody wishes for %s.",
                        wish_thing(world, wish->kind, wish->subject, foe_of(world, wish)).text);
}

struct words wish_how(const struct world *world, const struct wish *wish)
{
    struct words how = fill(wish_terms[wish->kind].how, world, wish->subject, (struct name){0});
    if (wish->done > 0)
        words_append(&how, " (%s so far)", grammar_cardinal(wish->done).text);
    return how;
}

struct words wish_thanks(const struct world *world, const struct keepsake *keepsake)
{
    return words_format(
        "A wish is granted! %s makes %s%s.", name_of_town(world, keepsake->town).text,
        grammar_a(keepsake_noun(keepsake->kind)).text,
        wish_rules[keepsake->wish].hurries ? ", and learns the faster" : " to remember it by");
}
