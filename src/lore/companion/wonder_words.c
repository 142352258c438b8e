#include "thorp/lore/wonders.h"

#include "language/grammar.h"

#include <inttypes.h>

/* clang-format off */
const struct wonder_words wonder_words[WONDER_COUNT] = {
    [WONDER_RAIN] = {
        .noun = "shower", .remark = "rain begins to fall",
        .summary = "Puts out fires, ends a drought, and waters the crops."},
    [WONDER_BLESSING] = {
        .noun = "blessing", .remark = "a blessing settles on the land",
        .summary = "Heals the sick, ends a blight, and gives a town heart."},
    [WONDER_LIGHTNING] = {
        .noun = "bolt", .remark = "lightning strikes!",
        .summary = "Fells a tree, or sets a roof alight. They will not thank you."},
    [WONDER_SUN] = {
        .noun = "sunshine", .remark = "the sun comes out, and the crops stretch",
        .summary = "Clears the sky, ripens the crops, and ends a long winter."},
    [WONDER_GROVE] = {
        .noun = "grove", .remark = "a grove springs up, and it is yours for ever",
        .summary = "Raises a ring of your own trees round a bed of flowers."},
    [WONDER_INSPIRATION] = {
        .noun = "inspiration", .remark = "somebody has had a marvellous idea",
        .summary = "Makes the nearest person a master, and hurries a discovery."},
    [WONDER_PEACE] = {
        .noun = "peace", .remark = "doves go up, and old quarrels go with them",
        .summary = "Ends a town's feuds and rivalries."},
    [WONDER_SETTLING] = {
        .noun = "founding", .remark = "settlers light their first fire",
        .summary = "Founds a town, on land that has none."},
    [WONDER_RAINBOW] = {
        .noun = "rainbow", .remark = "a rainbow comes down, and there is a crock at its foot",
        .summary = "Leaves a crock of food or wood, and starts a festival."},
};
/* clang-format on */

static enum wonder latest_but(const struct district *district, uint64_t left_out)
{
    enum wonder latest = WONDER_COUNT;
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        const struct wonder_mark *mark = &district->wonders[wonder];
        if (mark->until > 0 && !set_has(left_out, (int32_t)wonder) &&
            (latest == WONDER_COUNT || mark->began >= district->wonders[latest].began))
            latest = wonder;
    }
    return latest;
}

enum wonder wonder_latest(const struct district *district)
{
    return latest_but(district, 0);
}

struct words wonders_remembered(const struct district *district)
{
    enum { MOST = 3 };
    int32_t count = 0;
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++)
        count += count < MOST && district->wonders[wonder].until > 0;
    struct words words = {""};
    uint64_t told = 0;
    for (int32_t i = 0; i < count; i++) {
        const enum wonder wonder = latest_but(district, told);
        told |= set_of((int32_t)wonder);
        words_append(&words, "%sthe %s of year %" PRId64, grammar_separator(i, count),
                     wonder_words[wonder].noun, calendar_year(district->wonders[wonder].began));
    }
    return words;
}
