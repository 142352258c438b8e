/* --verify=FILE: a run's score, worked out again from its inputs. */
#include "derby.h"

#include "run_files.h"
#include "thorp/cli/options.h"
#include "thorp/fishing/date.h"
#include "thorp/lore/terms.h"

#include <jansson.h>
#include <stdio.h>

static const char *const result_names[] = {
    [FIGHT_CAUGHT] = "caught",
    [FIGHT_ESCAPED] = "escaped",
    [FIGHT_CUT] = "given up",
};

static void print_text(const struct derby_run *run, const struct derby_score *score)
{
    printf("Derby of %s%s: score %d, with %d of %d fish caught\n", date_format(run->day).text,
           run->easy ? " (easy)" : "", score->points, score->caught, DERBY_FISH);
    for (int32_t i = 0; i < DERBY_FISH; i++) {
        const struct fight *fight = &score->fights[i];
        const int32_t tenths = fight->steps * 10 / FIGHT_STEPS_PER_SECOND;
        printf("  %d  %-9s  ", i + 1, rarity_names[derby_bite(run, i).rarity]);
        if (i < score->fish_count)
            printf("%-8s  %2d.%d s  %3d%% in the zone  %4d\n", result_names[fight->result],
                   tenths / 10, tenths % 10, derby_clean_percent(fight), derby_points(fight));
        else
            puts("not fished");
    }
}

static void print_json(const struct derby_run *run, const struct derby_score *score)
{
    json_t *fish = json_array();
    for (int32_t i = 0; i < score->fish_count; i++) {
        const struct fight *fight = &score->fights[i];
        json_array_append_new(
            fish, json_pack("{ss ss si si si}", "rarity", rarity_names[fight->bite.rarity],
                            "result", result_names[fight->result], "steps", fight->steps,
                            "steps_in_zone", fight->steps_in_zone, "points", derby_points(fight)));
    }
    json_t *object = json_pack("{si ss sb si si so}", "version", run->version, "date",
                               date_format(run->day).text, "easy", run->easy, "score",
                               score->points, "caught", score->caught, "fish", fish);
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
}

bool derby_verify(const struct options *options, struct error *error)
{
    struct derby_run run;
    if (!derby_file_read(folder_expand_home(options->run_file).text, &run, error))
        return false;
    const struct derby_score score = derby_score(&run);
    (options->json ? print_json : print_text)(&run, &score);
    return true;
}
