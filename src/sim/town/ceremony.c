/* Weddings and funerals. Lives are short, so only some get one, or nobody would work. */
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    int32_t gap_ticks, wedding_ticks, funeral_ticks;
    int32_t funeral_percent;
} ceremonies = {.gap_ticks = 700, .wedding_ticks = 70, .funeral_ticks = 150, .funeral_percent = 10};

static bool town_is_free(const struct turn *turn, bool players)
{
    return turn->town->status == TOWN_LIVING && !plot_set_any(turn->census->burning) &&
           turn->now >= turn->town->ceremony.until + (players ? 0 : ceremonies.gap_ticks);
}

static void go_to_wedding(struct turn *turn, struct villager *villager, int32_t plot)
{
    villager_go(turn, villager,
                (struct errand){.state = STATE_SOCIALIZING,
                                .purpose = PURPOSE_WEDDING,
                                .target = plot,
                                .to = free_stand(turn, door_of(turn, plot), 1)});
}

bool ceremony_wed(struct turn *turn, struct villager *one, struct villager *other)
{
    const bool players = villager_founded_line(turn, one) || villager_founded_line(turn, other);
    if (!town_is_free(turn, players) || (turn_light(turn) == LIGHT_NIGHT && !players))
        return false;
    const int32_t church = turn->census->venues[VENUE_CEREMONIES];
    const int32_t plot = church == NO_SLOT ? PLOT_SQUARE : church;
    go_to_wedding(turn, one, plot);
    go_to_wedding(turn, other, plot);
    const tick_t until = max64(one->wake, other->wake) + ceremonies.wedding_ticks;
    villager_stay_until(turn, one, until);
    villager_stay_until(turn, other, until);
    turn->town->ceremony = (struct ceremony){
        .kind = CEREMONY_WEDDING, .plot = plot, .until = until, .names = {one->name, other->name}};
    call_guests(turn);
    remember(turn, (struct record){.kind = RECORD_WEDDING,
                                   .who = one->name,
                                   .other = other->name,
                                   .detail = church != NO_SLOT,
                                   .players = players,
                                   .at = door_of(turn, plot)});
    return true;
}

void ceremony_hold_occasion(struct turn *turn, int32_t plot, int32_t ticks)
{
    if (turn->town->status != TOWN_LIVING)
        return;
    turn->town->ceremony =
        (struct ceremony){.kind = CEREMONY_OCCASION, .plot = plot, .until = turn->now + ticks};
    call_everybody(turn);
}

void ceremony_mourn(struct turn *turn, struct name dead, enum trade trade,
                    const struct villager *partner, bool players)
{
    const int32_t church = turn->census->venues[VENUE_CEREMONIES];
    if (church == NO_SLOT || !town_is_free(turn, players) ||
        !(players || chance(turn, ceremonies.funeral_percent)))
        return;
    turn->town->ceremony = (struct ceremony){.kind = CEREMONY_FUNERAL,
                                             .plot = church,
                                             .until = turn->now + ceremonies.funeral_ticks,
                                             .names = {dead}};
    call_guests(turn);
    remember(turn, (struct record){.kind = RECORD_FUNERAL,
                                   .who = dead,
                                   .other = partner ? partner->name : (struct name){0},
                                   .detail = (int32_t)trade,
                                   .players = players,
                                   .at = door_of(turn, church)});
}
