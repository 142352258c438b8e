#include "sighting_table.h"

#include "row.h"

enum { KEYS_A_PLAYER = 1000 }; /* a key is this times the player, plus the sight */

static_assert((int)SIGHT_MAX <= KEYS_A_PLAYER, "no two players share a key");

static struct sighting sighting_in(const struct row *row)
{
    return (struct sighting){.sight =
                                 (sight_id)(row_within(row, "key", 0, INT32_MAX) % KEYS_A_PLAYER),
                             .tick = row_within(row, "tick", 0, TICK_LAST),
                             .at = {(int32_t)row_within(row, "x", INT16_MIN, INT16_MAX),
                                    (int32_t)row_within(row, "y", INT16_MIN, INT16_MAX)}};
}

static void write_row(struct database *database, int64_t key, struct sighting sighting)
{
    const struct column_value values[] = {
        {"key", .number = key},
        {"tick", .number = sighting.tick},
        {"x", .number = sighting.at.x},
        {"y", .number = sighting.at.y},
    };
    row_write(database, "sightings", values, COUNT_OF(values));
}

void sighting_table_read(struct database *database, player_id player, struct sightings *sightings)
{
    struct row row = row_select(database, "sightings", (int64_t)player * KEYS_A_PLAYER);
    while (row_next(&row) && row_number(&row, "key") / KEYS_A_PLAYER == player) {
        const struct sighting sighting = sighting_in(&row);
        if (database_is_sound(database) && sighting.sight < SIGHT_MAX &&
            !sightings_find(sightings, sighting.sight))
            sightings->list[sightings->count++] = sighting;
    }
    row_close(&row);
}

void sighting_table_write(struct database *database, player_id player,
                          const struct sightings *sightings, int32_t first)
{
    for (int32_t i = first; i < sightings->count; i++) {
        const int64_t key = (int64_t)player * KEYS_A_PLAYER + sightings->list[i].sight;
        if (!database_number(database, "SELECT 1 FROM sightings WHERE key = %lld", (long long)key))
            write_row(database, key, sightings->list[i]);
    }
}

void sighting_table_copy(struct database *to, struct database *from)
{
    struct row row = row_select(from, "sightings", 0);
    while (database_step(from, row.query)) {
        if (!row_is_whole(&row))
            continue;
        const struct sighting sighting = sighting_in(&row);
        if (database_is_sound(from))
            write_row(to, row_number(&row, "key"), sighting);
    }
    row_close(&row);
}
