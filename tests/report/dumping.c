#include "dumping.h"

#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"

struct report report_on(const struct world *world, enum dump dump, bool json)
{
    static const struct look plain = {0};
    return (struct report){.dump = dump,
                           .format = json ? FORMAT_JSON : FORMAT_TEXT,
                           .look = &plain,
                           .columns = 80,
                           .rows = 24,
                           .centre = world->land->plans[world->land->first_district].view};
}

char *dump_to_text(struct report report, const struct world *world)
{
    static const struct listed_world worlds[] = {
        {.name = "h\033]0;\"é\xff\n", .path = "/h\xff", .seed = UINT64_MAX, .tick = TICKS_PER_DAY},
        {.name = "old", .path = "/old.thorp", .problem = "it is not a world"},
    };
    struct subject town;
    if (report.dump == DUMP_LEGEND && !report.subject) {
        town = subject_of_town(world_largest_town(world)->town.name);
        report.subject = &town;
    }
    char *text = NULL;
    size_t size = 0;
    report.out = open_memstream(&text, &size);
    assert_non_null(report.out);
    if (report.dump == DUMP_WORLDS)
        assert_true(report_worlds(&report, worlds, COUNT_OF(worlds), NULL));
    else
        assert_true(report_world(&report, world, NULL));
    fclose(report.out);
    return text;
}
