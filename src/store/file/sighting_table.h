/* The table of each player's sightings. */
#pragma once

#include "database.h"

#include "thorp/lore/sightings.h"

/* Adds the player's that are not among `sightings` yet. */
void sighting_table_read(struct database *database, player_id player, struct sightings *sightings);

/* Writes those from number `first` on. One that the table has already stays as it is. */
void sighting_table_write(struct database *database, player_id player,
                          const struct sightings *sightings, int32_t first);

/* Copies every row that is whole. */
void sighting_table_copy(struct database *to, struct database *from);
