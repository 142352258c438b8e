/* An epoch: the step in which all districts have stopped, and one may affect another. */
#include "companion/habits.h"
#include "eras/progress.h"
#include "nature/growth.h"
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"
#include "transport/transport.h"
#include "wishes/wishes.h"

void epoch_step(struct world *world)
{
    lines_take_in_tallies(world);
    borders_step(world);
    politics_step(world);
    transport_step(world);
    learning_step(world);
    round_review(world);
    lines_review(world);
    ancient_review(world);
    wishes_review(world);
    if (!world_companion(world))
        companion_arrive(world);
    if (world->tick % CUSTOM_TICKS == 0)
        customs_keep(world);
    firsts_settle(world);
    chart_take_reading(world);
}
