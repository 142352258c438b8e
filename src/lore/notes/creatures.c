/* A note on a creature is a habit of its kind and then a researcher's remark on its temperament. */
#include "notes.h"

#include "bestiary.h"
#include "language/template.h"

static const struct temperament temperaments[] = {
    {"placid", TEMPLATES("Slept through being [measured|weighed|sketched|counted].",
                         "Watched for {count} [hours|days]; nothing to report.",
                         "Has a pulse, we found, on the [second|third|last] try.")},
    {"skittish", TEMPLATES("Our [sketch|portrait|best drawing] shows where {he} had just been.",
                           "Startled by [a leaf|the pencil|{his} own shadow] {count} times.",
                           "Approach [slowly|sideways|in socks], or better, not at all.")},
    {"haughty", TEMPLATES("Declined to be [measured|interviewed|classified], [twice|coldly].",
                          "Looked at our [notes|sketch|boots] and was not impressed.",
                          "Kept the survey waiting for {count} [minutes|hours].")},
    {"curious", TEMPLATES("Appears to be studying [us|the researcher|our lunch] in return.",
                          "Inspected the [notebook|ruler|inkpot] from {count} sides.",
                          "Followed the survey [home|all morning|at a polite distance].")},
    {"greedy", TEMPLATES("Tried to eat the [ruler|label|pencil|evidence].",
                         "Took {count} [lunches|breakfasts] during one short survey.",
                         "Came to the survey for the [refreshments|bait|sandwiches].")},
    {"grumpy", TEMPLATES("The [researcher|assistant|illustrator] has since apologised.",
                         "Gave us a look that [is not in the books|curdled the milk|we deserved].",
                         "Objected to {count} of our [questions|findings|methods].")},
    {"playful", TEMPLATES("Got counted {count} times by going round again.",
                          "Has our [tape measure|best pencil|label], and thinks it a game.",
                          "Ruined a good [experiment|graph|theory], and enjoyed it.")},
    {"sly", TEMPLATES("Gave the survey a false [name|address|weight].",
                      "Behaves [perfectly|normally|like the textbook] only while observed.",
                      "May be {count} of the other entries in this [book|survey].")},
    {"gentle", TEMPLATES("The [researcher's|assistant's|whole survey's] favourite, unofficially.",
                         "Held still for the sketch, and [seemed to like it|was kind about it].",
                         "Visited {count} times, for [science|no scientific reason].")},
    {"vain", TEMPLATES("Insisted on being drawn from the [left|right|front].",
                       "Sat for {count} [portraits|sketches], and liked none.",
                       "Would like it noted that the [scales|ruler|light] flattered nobody.")},
};

struct character_notes notes_for_creature(enum creature_kind kind, uint64_t seed, enum sex sex)
{
    struct dice dice = dice_for(seed, ROLL_NOTES, kind, 0);
    const struct temperament *temperament =
        &temperaments[dice_below(&dice, COUNT_OF(temperaments))];
    return (struct character_notes){
        temperament->name,
        notes_on_character(&dice, sex, bestiary_entry(kind)->habits, temperament->signs)};
}
