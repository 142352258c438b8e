/* What the companion learns. Nothing but a lesson moves a leaning, so it never forgets. */
#include "commands/commands.h"
#include "companion/habits.h"

static const struct {
    int32_t word, wonder;
} lessons = {.word = LEANING_FIRM / 2, .wonder = LEANING_FIRM / 3};

static int32_t firmness(int32_t leaning)
{
    return (leaning >= LEANING_FIRM) - (leaning <= -LEANING_FIRM);
}

static void learn(struct turn *turn, enum habit habit, int32_t change)
{
    struct companion *companion = &turn->district->companion;
    int32_t *leaning = &companion->leanings[habit];
    const int32_t before = firmness(*leaning);
    *leaning = clamp32(*leaning + change, -LEANING_MAX, LEANING_MAX);
    if (firmness(*leaning) != before && firmness(*leaning) != 0)
        remember(turn, (struct record){.kind = RECORD_COMPANION_LEARNED,
                                       .other = companion->name,
                                       .detail = (int32_t)habit,
                                       .count = *leaning > 0,
                                       .players = true,
                                       .at = companion->walk.to});
}

static struct turn turn_at_home(struct world *world)
{
    return turn_begin(world, world_companion_home(world)->index, DICE_COMPANION);
}

enum refusal check_lesson(const struct world *world, const struct command *command)
{
    (void)command;
    return world_companion(world) ? REFUSAL_NONE : REFUSAL_NO_COMPANION;
}

void praise(struct world *world, const struct command *command)
{
    (void)command;
    struct turn turn = turn_at_home(world);
    learn(&turn, turn.district->companion.habit, lessons.word);
    turn.district->companion.met[NEED_COMPANY] = turn.now;
    companion_feel(&turn, MOOD_DELIGHTED);
}

void scold(struct world *world, const struct command *command)
{
    (void)command;
    struct turn turn = turn_at_home(world);
    learn(&turn, turn.district->companion.habit, -lessons.word);
    companion_stop(&turn, MOOD_SORRY);
}

void companion_learn_from(struct world *world, enum wonder wonder)
{
    if (!world_companion(world))
        return;
    struct turn turn = turn_at_home(world);
    learn(&turn, wonder_rules[wonder].teaches, lessons.wonder);
    if (wonder == WONDER_RAIN && turn.district->companion.leanings[HABIT_DOUSING] >= 0)
        learn(&turn, HABIT_DOUSING, lessons.wonder / 2);
    companion_feel(&turn, MOOD_ASTONISHED);
}
