/* A wish is granted by the tool that it asks for, or by `grant`, which uses that tool itself. */
#include "commands/commands.h"
#include "eras/progress.h"
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"
#include "wishes/wishes.h"

static const struct {
    int32_t relief; /* from despair */
    int32_t loyalty;
    int32_t hurries_per_era; /* that would make up all of an era's learning */
    tick_t hurry_ticks; /* between hurries, so that granting all day cannot race through an era */
} granting = {
    .relief = 3,
    .loyalty = 5,
    .hurries_per_era = 40,
    .hurry_ticks = TICKS_PER_HOUR,
};

struct record wish_record(const struct world *world, const struct wish *wish, enum record_kind kind)
{
    const bool has_foe = wish_rules[wish->kind].reason == WISH_FOR_FEUD;
    return (struct record){.kind = kind,
                           .who = wish->who,
                           .other_town = has_foe ? world->districts[wish->subject].town.name
                                                 : (struct name){0},
                           .detail = (int32_t)wish->kind,
                           .count = wish->subject,
                           .at = wish->at};
}

static void fulfil(struct world *world, struct wish *wish, const struct command *command)
{
    const struct wish_rule *rule = &wish_rules[wish->kind];
    struct turn turn = turn_for_author(world, command, wish->district);
    struct record record = wish_record(world, wish, RECORD_WISH_GRANTED);
    struct turn at_site = turn_for_author(world, command, land_district(world->land, wish->at));
    record.at = keepsake_raise(world, &at_site,
                               (struct keepsake){.kind = rule->keepsake,
                                                 .at = wish->at,
                                                 .owner = command->author,
                                                 .who = wish->who,
                                                 .town = turn.town->name,
                                                 .wish = wish->kind,
                                                 .subject = wish->subject},
                               true);
    record.player = command->author;
    record.players = true;
    remember(&turn, record);
    wish_close(world, wish);
    if (turn.town->status != TOWN_LIVING)
        return;
    despair_shift(&turn, -granting.relief);
    loyalty_shift(&turn, granting.loyalty);
    call_onlookers(&turn, record.at);
    if (rule->hurries && world->tick >= world->wishes.next_hurry) {
        learning_add(&turn, era_rule_of(turn.district)->ticks / granting.hurries_per_era);
        world->wishes.next_hurry = world->tick + granting.hurry_ticks;
    }
}

void wishes_notice(struct world *world, const struct command *command)
{
    for (struct wish *wish = world->wishes.open; wish < world->wishes.open + WISH_SLOTS; wish++) {
        if (wish->id != ID_NONE && wish_is_served_by(world, wish, command) &&
            ++wish->done >= wish_times(wish->kind))
            fulfil(world, wish, command);
    }
}

enum refusal check_grant(const struct world *world, const struct command *command)
{
    const struct wish *wish = world_wish(world, command->id);
    struct command next;
    if (!wish)
        return REFUSAL_NO_SUCH_WISH;
    return wish_next_command(world, wish, &next) ? REFUSAL_NONE : REFUSAL_WISH_MUST_WAIT;
}

/* If the room runs out half way, as much as could be done is enough. */
void grant_wish(struct world *world, const struct command *command)
{
    struct wish *wish = &world->wishes.open[world_wish(world, command->id) - world->wishes.open];
    struct command next;
    for (int32_t left = wish_times(wish->kind) + 1;
         left > 0 && wish->id == command->id && wish_next_command(world, wish, &next); left--) {
        next.author = command->author;
        command_apply(world, &next);
    }
    if (wish->id == command->id)
        fulfil(world, wish, command);
}
