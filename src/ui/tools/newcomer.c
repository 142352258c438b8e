#include "tools/newcomer.h"

#include "bars/notice.h"
#include "panels/rename.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

enum { NEW_FOR_MS = 60000 };

static void count_answer(struct ui *ui, thing_id id)
{
    ui->newcomer.awaited = max32(0, ui->newcomer.awaited - 1);
    if (ui->newcomer.awaited == 0)
        rename_meet_newcomer(ui, id);
}

/* The command does not say whom it added, but each newcomer founds a line, so it is the latest. */
void newcomer_arrived(struct ui *ui, const struct world *world)
{
    const struct line *line = world_latest_line(world);
    const struct found found = world_find(world, line ? line->founder.id : ID_NONE);
    if (!line || !found.district) {
        newcomer_refused(ui);
        return;
    }
    ui->newcomer.id = line->founder.id;
    ui->newcomer.until_ms = ui->now_ms + NEW_FOR_MS;
    notice_show(ui, ROLE_PANEL_GOOD,
                words_format("%s joins %s: r gives them a name of your own",
                             name_of_person(world, line->founder.name).text,
                             name_of_town(world, found.district->town.name).text)
                    .text);
    count_answer(ui, line->founder.id);
}

void newcomer_refused(struct ui *ui)
{
    count_answer(ui, ID_NONE);
}

thing_id newcomer_id(const struct ui *ui, const struct world *world)
{
    const struct newcomer *newcomer = &ui->newcomer;
    const bool is_new = newcomer->id != ID_NONE && ui->now_ms < newcomer->until_ms;
    return is_new && world_villager(world, newcomer->id) ? newcomer->id : ID_NONE;
}
