#include "tellings.h"

const char *const headlines[RECORD_KIND_COUNT] = {
    [RECORD_TOWN_FOUNDED] = "{who} founded {town}.",
    [RECORD_AGE_REACHED] = "{town} became the first {thing}.",
    [RECORD_BUILT] = "{town} built the first {thing}.",
    [RECORD_ROAD_OPENED] = "The first road joined {town} to {there}.",
    [RECORD_FORTUNE_BEGAN] = "{town} had the first {thing}.",
    [RECORD_DISCOVERY] = "{who} of {town} discovered {thing}.",
    [RECORD_ERA_BEGAN] = "{Thing} began, in {town}.",
    [RECORD_NEW_STYLE] = "{town} built {a_thing}, in a new style.",
    [RECORD_WORK_BEGUN] = "{town} began its {thing}, {work}.",
    [RECORD_WORK_FINISHED] = "{town} finished its {thing}, {work}.",
    [RECORD_BOARDING] = "The crew went aboard the ship at {town}.",
    [RECORD_LAUNCH] = "A ship left {town} for the stars.",
    [RECORD_SHIP_WORD] = "Word came from the ship: it is in the chronicle.",
    [RECORD_ROUND_BEGAN] = "A new people began again among the old works.",
    [RECORD_RELIC] = "{town} dug up {thing}.",
    [RECORD_VEHICLE_BUILT] = "{town} built the first {thing}.",
    [RECORD_TRAIN_ARRIVED] = "The first train came into {town}.",
    [RECORD_VOYAGE_BEGAN] = "{A_vehicle} left {town} on a voyage.",
    [RECORD_VOYAGE_RETURNED] = "A voyage brought {thing} to {town}.",
    [RECORD_VOYAGE_LOST] = "{A_vehicle} from {town} never came home.",
};
