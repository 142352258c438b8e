#include "thorp/lore/derby.h"

#include "thorp/fishing/date.h"

struct words derby_tell_record(const struct derby_record *record, int32_t points)
{
    struct words words = record->streak_days > 1
                             ? words_format("%d days running", record->streak_days)
                             : words_format("Day 1 of a streak");
    if (points > record->best_points)
        words_append(&words, ", and a new best.");
    else if (record->best_points > 0)
        words_append(&words, ", and a best of %s.", words_number(record->best_points).text);
    else
        words_append(&words, ".");
    return words;
}

/* A chat would take a line that starts with a fish for a quotation, so each is in brackets. */
static struct words tally(const struct derby_score *score)
{
    static const char *const fish[RARITY_COUNT] = {[RARITY_COMMON] = "><>",
                                                   [RARITY_UNCOMMON] = "><(>",
                                                   [RARITY_RARE] = "><((>",
                                                   [RARITY_LEGENDARY] = "><(((o>"};
    struct words words = {0};
    for (int32_t i = 0; i < score->fish_count; i++) {
        const struct fight *fight = &score->fights[i];
        const struct words caught =
            words_format("[%s %d]", fish[fight->bite.rarity], derby_points(fight));
        words_add_item(&words, " ", fight->result == FIGHT_CAUGHT ? caught.text : "[lost]");
    }
    return words;
}

struct words derby_tell_friends(const struct derby_run *run, const struct derby_record *record)
{
    const struct derby_score score = derby_score(run);
    return words_format("thorp --daily=%s%s: %s points, %d of %d fish\n%s\n%s\n",
                        date_format(run->day).text, run->easy ? " --easy" : "",
                        words_number(score.points).text, score.caught, DERBY_FISH,
                        tally(&score).text, derby_tell_record(record, score.points).text);
}
