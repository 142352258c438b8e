#include "thorp/lore/players.h"

#include "thorp/sim/query.h"

struct words name_of_player(const struct world *world, player_id player)
{
    if (player == world->viewer)
        return words_format("you");
    return words_of(world_has_visitor(world, player) ? world->players[player].name : "the host");
}

struct words whose(const struct world *world, player_id player)
{
    return player == world->viewer ? words_format("your")
                                   : words_format("%s's", name_of_player(world, player).text);
}
