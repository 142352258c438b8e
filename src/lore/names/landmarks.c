/* The names of landmarks. */
#include "book.h"

/* clang-format off */
static const struct name_list stones_heads = {.counts = {[1] = 10}, ENTRIES(
    "the Grey", "the Nine", "the Sleeping", "the Tall", "the Leaning", "the Whistling",
    "the Patient", "the Mossy", "the Dancing", "the Quiet")};

static const struct name_list spring_heads = {.counts = {[1] = 10}, ENTRIES(
    "the Wishing", "the Cold", "the Laughing", "the Hermit's", "the Sweet", "the Wren's",
    "the Singing", "the Hidden", "the Pilgrim's", "the Tinker's")};

static const struct name_list wreck_heads = {.counts = {[1] = 6}, ENTRIES(
    "the wreck of the Merry", "the wreck of the Bold", "the wreck of the Late",
    "the wreck of the Lucky", "the wreck of the Good", "the wreck of the Saucy")};

const struct compounds landmark_names[LANDMARK_COUNT] = {
    [LANDMARK_STONES] = {&stones_heads, NAME_LIST(5,
        " Sisters", " Stones", " Pipers", " Uncles", " Wethers")},
    [LANDMARK_SPRING] = {&spring_heads, NAME_LIST(4, " Spring", " Fount", " Cup", " Spout")},
    [LANDMARK_WRECK] = {&wreck_heads, NAME_LIST(6,
        " Gull", " Anne", " Herring", " Hope", " Turnip", " Jane")},
};
/* clang-format on */
