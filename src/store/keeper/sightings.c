/* The viewer's sightings. They are read when first wanted, and written soon after each is made. */
#include "parts.h"

#include "file/sighting_table.h"

static bool is_in_hand(const struct keeper *keeper)
{
    return keeper->sighted.is_read && keeper->sighted.world_id == keeper->head.id &&
           keeper->sighted.player == keeper_world(keeper)->viewer;
}

struct sightings *keeper_sightings(struct keeper *keeper)
{
    return is_in_hand(keeper) ? &keeper->sighted.book : NULL;
}

void keeper_read_sightings(struct keeper *keeper, struct database *database)
{
    struct sighted *sighted = &keeper->sighted;
    *sighted =
        (struct sighted){.world_id = keeper->head.id, .player = keeper_world(keeper)->viewer};
    if (sighted->player != PLAYER_NOBODY)
        sighting_table_read(database, sighted->player, &sighted->book);
    sighted->saved = sighted->book.count;
    sighted->is_read = database->fault != FAULT_BUSY;
}

static bool write_sightings(struct keeper *keeper, struct transaction_draft *draft)
{
    (void)draft;
    if (is_in_hand(keeper))
        sighting_table_write(&keeper->database, keeper->sighted.player, &keeper->sighted.book,
                             keeper->sighted.saved);
    return true;
}

void keeper_save_sightings(struct keeper *keeper, bool is_closing)
{
    struct sighted *sighted = &keeper->sighted;
    const struct transaction writing = {write_sightings, .writes = true,
                                        .can_be_put_off = !is_closing};
    if (sighted->saved < sighted->book.count && sighted->player != PLAYER_NOBODY &&
        keeper->source == SOURCE_FILE && (is_closing || keeper->status.saving == SAVING_ON) &&
        keeper_transact(keeper, writing, NULL))
        sighted->saved = sighted->book.count;
}
