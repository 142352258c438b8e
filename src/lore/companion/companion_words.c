#include "thorp/lore/companion.h"

#include "thorp/lore/names.h"

/* clang-format off */
const struct habit_words habit_words[HABIT_COUNT] = {
    [HABIT_WANDERING] = {
        .name = "wandering",
        .steps = {"ambling along", "watching the world go by", NULL, "wondering what to do next"},
        .for_it = "The world is for looking at", .against_it = "Dawdling is wrong"},
    [HABIT_GRAZING] = {
        .name = "grazing",
        .steps = {"looking for clover", "munching clover", NULL, "full of clover"},
        .for_it = "Clover is the best of foods", .against_it = "Clover is for rabbits"},
    [HABIT_SLEEPING] = {
        .name = "sleeping in the grass",
        .steps = {"off to bed", "curled up asleep", NULL, "yawning after a sleep"},
        .for_it = "Grass makes the best bed", .against_it = "Grass is not for sleeping on"},
    [HABIT_PLAYING] = {
        .name = "playing",
        .steps = {"looking for a playmate", "playing on the square", NULL,
                  "out of breath from playing"},
        .for_it = "Everybody is a friend", .against_it = "People are busy, and best left be"},
    [HABIT_HAULING] = {
        .name = "hauling logs",
        .steps = {"off to the woods for logs", "choosing a log", "hauling logs to the square",
                  "proud of a pile of logs"},
        .for_it = "Logs belong on the square", .against_it = "Logs are best left lying"},
    [HABIT_HERDING] = {
        .name = "herding",
        .steps = {"off to see to the herd", "nudging strays into the pen", NULL,
                  "counting the herd again"},
        .for_it = "No stray is left behind", .against_it = "Herds can mind themselves"},
    [HABIT_WATERING] = {
        .name = "watering the fields",
        .steps = {"taking a mouthful of water to a field", "watering a field", NULL,
                  "dripping beside a field"},
        .for_it = "Fields are always thirsty", .against_it = "Watering is the sky's job"},
    [HABIT_DOUSING] = {
        .name = "putting out fires",
        .steps = {"running to the fire", "spouting water on the fire", NULL, "a little singed"},
        .for_it = "Fires must be put out", .against_it = "Fires are to be kept away from"},
    [HABIT_GUARDING] = {
        .name = "standing guard",
        .steps = {"off to stand guard", "on guard, and practising a roar", NULL, "coming off guard"},
        .for_it = "Raiders are to be roared at", .against_it = "Roaring is rude"},
    [HABIT_STEALING] = {
        .name = "stealing pies",
        .steps = {"following the smell of pie", "stealing a pie", NULL, "covered in crumbs"},
        .for_it = "Every pie is meant for me", .against_it = "Pies are other people's"},
    [HABIT_SPRAWLING] = {
        .name = "sleeping on the road",
        .steps = {"looking for a warm bit of road", "asleep across the road", NULL,
                  "waking up on the road"},
        .for_it = "Roads are warm beds", .against_it = "Roads are for walking on"},
    [HABIT_NURSING] = {
        .name = "sitting with the sick",
        .steps = {"off to visit the sick", "keeping a sick friend warm", NULL,
                  "glad that a friend is better"},
        .for_it = "Nobody should be ill alone", .against_it = "The sick want peace and quiet"},
    [HABIT_STAMPING] = {
        .name = "making thunder",
        .steps = {"off to make thunder", "stamping until a tree shakes", NULL,
                  "surprised that a tree fell down"},
        .for_it = "Thunder is how you say hello", .against_it = "Thunder frightens people"},
    [HABIT_PLANTING] = {
        .name = "planting trees",
        .steps = {"carrying a seed, very carefully", "burying a seed", NULL,
                  "waiting for a seed to grow"},
        .for_it = "There is room for one more tree", .against_it = "There are trees enough"},
    [HABIT_STARGAZING] = {
        .name = "stargazing",
        .steps = {"off to look at the stars", "showing people the stars", NULL,
                  "still thinking about stars"},
        .for_it = "The stars mean something", .against_it = "Night is for sleeping"},
};
/* clang-format on */

const char *const mood_names[MOOD_COUNT] = {
    [MOOD_CONTENT] = "content",       [MOOD_DELIGHTED] = "delighted", [MOOD_SORRY] = "sorry",
    [MOOD_ASTONISHED] = "astonished", [MOOD_HUNGRY] = "hungry",       [MOOD_SLEEPY] = "sleepy",
    [MOOD_LONELY] = "lonely",
};

const char *const companion_size_names[SIZE_COUNT] = {
    [SIZE_CUB] = "mossback cub",
    [SIZE_YOUNG] = "young mossback",
    [SIZE_GROWN] = "grown mossback",
    [SIZE_GREAT] = "great mossback",
};

/* Only the seed is saved, so this list never changes. */
const char *name_of_companion(uint32_t seed)
{
    static const char *const names[] = {
        "Bumble",  "Dumpling", "Tussock", "Mumble", "Pudding", "Burdock", "Hummock", "Toddle",
        "Bannock", "Lollop",   "Muffin",  "Turnip", "Snuffle", "Barley",  "Wuzzle",  "Crumpet"};
    return names[seed % COUNT_OF(names)];
}

struct words companion_name(const struct world *world)
{
    return name_given(world, world_companion(world)->name);
}

const char *companion_doing(const struct companion *companion)
{
    const bool was_stopped = companion->step == STEP_LOOKING_UP &&
                             companion->feeling_until > companion->walk.end &&
                             companion->walk.start == companion->walk.end;
    if (was_stopped && companion->feeling == MOOD_SORRY)
        return "looking very sorry";
    if (was_stopped && companion->feeling == MOOD_ASTONISHED)
        return "wondering how it got here";
    const char *const *steps = habit_words[companion->habit].steps;
    return steps[companion->step] ? steps[companion->step] : steps[STEP_DOING];
}

struct words companion_lesson(const struct world *world, bool praised)
{
    const struct companion *companion = world_companion(world);
    const struct habit_words *habit = &habit_words[companion->habit];
    const int32_t leaning = companion->leanings[companion->habit];
    const struct words name = companion_name(world);
    if ((praised ? leaning : -leaning) >= LEANING_FIRM)
        return words_format("%s now believes: \"%s\"", name.text,
                            praised ? habit->for_it : habit->against_it);
    return words_format(praised ? "%s beams, and warms to %s"
                                : "%s droops, and thinks twice about %s",
                        name.text, habit->name);
}

const char *companion_noise(const struct world *world, int32_t turn)
{
    static const char *const noises[] = {"Mrrrp!", "Hrrrmmm.", "Wuff?", "Prrrrrrr."};
    return companion_is_asleep(world_companion(world)) ? "Mmf. Zzz."
                                                       : noises[turn % COUNT_OF(noises)];
}

enum habit companion_commonest_deed(const struct companion *companion)
{
    enum habit best = HABIT_PLAYING;
    for (enum habit habit = HABIT_PLAYING; habit < HABIT_COUNT; habit++)
        best = companion->deeds[habit] > companion->deeds[best] ? habit : best;
    return companion->deeds[best] > 1 ? best : HABIT_COUNT;
}
