/* The groups that purposes fall into. */
#include "people/people.h"

bool purpose_is_a_journey(enum purpose purpose)
{
    static const bool journeys[PURPOSE_COUNT] = {
        [PURPOSE_TRADING] = true,     [PURPOSE_RETURNING] = true, [PURPOSE_SETTLING] = true,
        [PURPOSE_MOVING_AWAY] = true, [PURPOSE_ARRIVING] = true,  [PURPOSE_RIDING] = true,
        [PURPOSE_MUSTERING] = true,   [PURPOSE_RAIDING] = true,   [PURPOSE_VISITING] = true,
        [PURPOSE_LOOTING] = true,     [PURPOSE_ROUTED] = true};
    return journeys[purpose];
}

bool purpose_is_a_project(enum purpose purpose)
{
    static const bool projects[PURPOSE_COUNT] = {[PURPOSE_HOUSING_FULL] = true,
                                                 [PURPOSE_PUBLIC_WORKS] = true,
                                                 [PURPOSE_ENLARGING] = true,
                                                 [PURPOSE_REBUILDING] = true};
    return projects[purpose];
}

villager_set villagers_building(const struct census *census)
{
    const villager_set *with = census->with_purpose;
    return with[PURPOSE_HOUSING_FULL] | with[PURPOSE_PUBLIC_WORKS] | with[PURPOSE_ENLARGING] |
           with[PURPOSE_REBUILDING];
}

villager_set villagers_at_leisure(const struct census *census)
{
    const villager_set *with = census->with_purpose;
    return with[PURPOSE_NONE] | with[PURPOSE_COMPANY] | with[PURPOSE_PLAY] | with[PURPOSE_TIRED] |
           with[PURPOSE_MARKET] | with[PURPOSE_TAVERN] | with[PURPOSE_FESTIVAL] |
           with[PURPOSE_NIGHT] | with[PURPOSE_SHELTER];
}
