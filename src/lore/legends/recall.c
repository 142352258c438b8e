/* Finds somebody who is in no record, by living the last few days again. */
#include "thorp/lore/subject.h"

#include "thorp/base/text.h"
#include "thorp/lore/names.h"

#include <stdlib.h>
#include <string.h>

enum {
    GLANCE_TICKS = 512, /* few lives are shorter */
    DISTRICT_DAYS = 32, /* to recompute at most, which is about a second's work */
};

tick_t subject_recall_span(const struct world *world)
{
    return min64(8 * TICKS_PER_DAY, DISTRICT_DAYS * TICKS_PER_DAY / world->land->district_count);
}

/* Leaves `found` as it is unless somebody living has the name. */
static void glance(const struct world *world, const char *wanted, struct name *found)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (villager_set present = world->districts[i].census.present; present;) {
            const struct name name = world->districts[i].villagers[set_take(&present)].name;
            if (text_ascii_lower(name_given(world, name).text[0]) != wanted[0])
                continue;
            if (strcmp(words_folded(name_of_person(world, name).text).text, wanted) == 0)
                *found = name;
        }
    }
}

/* The last to have had the name between two ticks. */
static struct name relive(struct past *past, tick_t from, tick_t to, const char *wanted)
{
    struct name found = {0};
    struct flashback *flashback = flashback_begin(past, from);
    for (tick_t tick = from; flashback && tick < to && flashback_run_to(flashback, tick);
         tick += GLANCE_TICKS)
        glance(flashback->world, wanted, &found);
    flashback_free(flashback);
    return found;
}

struct subject subject_recall(struct past *past, const struct world *world, const char *typed)
{
    const struct words wanted = words_folded(typed);
    struct name found = {0};
    if (!strchr(wanted.text, ' '))
        return subject_of_person(found);
    int32_t count = 0;
    tick_t *keyframes = past_keyframes(past, world, &count);
    const tick_t earliest = world->tick - subject_recall_span(world);
    for (int32_t i = count - 1; i > 0 && keyframes[i] > earliest && !name_is_set(found); i--)
        found = relive(past, keyframes[i - 1], keyframes[i], wanted.text);
    free(keyframes);
    return subject_of_person(found);
}
