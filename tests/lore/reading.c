#include "reading.h"

#include "thorp/base/text.h"
#include "thorp/lore/refusal.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/command.h"
#include "thorp/sim/query.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct world *world_aged(uint64_t seed, enum map_kind map, tick_t age)
{
    struct world *world = world_create(seed, map);
    world_advance(world, age);
    return world;
}

static bool try_command(struct world *world, const char *text, struct error *error)
{
    struct command command;
    return command_parse(text, &command, error) && command_check(world, &command, error) &&
           command_apply(world, &command);
}

void world_do(struct world *world, const char *format, ...)
{
    char text[WORDS_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct error error;
    if (!try_command(world, text, &error))
        fail_msg("%s: %s", text, error.text);
}

void world_add(struct world *world, const char *command)
{
    const struct plan *plan = &world->land->plans[world->land->first_district];
    const struct rect area = rect_grow(plan->square, 30, 12);
    struct error error;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (try_command(world, words_format("%s %d %d", command, x, y).text, &error))
                return;
        }
    }
    fail_msg("%s: %s", command, error.text);
}

const struct villager *world_somebody(struct world *world, enum life_stage stage)
{
    for (const tick_t end = world->tick + TICKS_PER_HOUR; world->tick < end;
         world_advance(world, 1)) {
        const struct district *district = world_largest_town(world);
        for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
            const struct villager *villager = &district->villagers[slot];
            if (villager->id != ID_NONE && villager_stage(villager, world->tick) == stage)
                return villager;
        }
    }
    fail_msg("no %s lives here", life_stage_names[stage]);
    abort();
}

void assert_reads_well(const char *text)
{
    static const char *const slips[] = {"  ",   " ,",   " .",       "..",    " a a",
                                        " a e", " a i", " a oa",    " a ol", " a A",
                                        " a E", " a O", "the the ", "(null)"};
    if (!*text || *text == ' ' || text[strlen(text) - 1] == ' ' || strpbrk(text, "{}[]<>|"))
        fail_msg("malformed: '%s'", text);
    for (int32_t i = 0; i < COUNT_OF(slips); i++) {
        if (strstr(text, slips[i]))
            fail_msg("'%s' in: %s", slips[i], text);
    }
}

void assert_sentence(const char *text)
{
    assert_reads_well(text);
    if (islower((unsigned char)*text) || !strchr(".!?\"", text[strlen(text) - 1]))
        fail_msg("not a sentence: %s", text);
    for (const char *stop = strstr(text, ". "); stop; stop = strstr(stop + 1, ". ")) {
        if (islower((unsigned char)stop[2]))
            fail_msg("no capital after a full stop: %s", text);
    }
}

void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no '%s' in: %s", part, text);
}

struct card checked_card(const struct world *world, thing_id id)
{
    struct card card;
    assert_true(card_describe(world, id, &card));
    assert_reads_well(card.name.text);
    assert_reads_well(card.species.text);
    assert_reads_well(card.role.text);
    assert_sentence(card.notes.text);
    assert_in_range(card.portrait.height, 3, id_kind(id) == THING_BUILDING ? 5 : 4);
    assert_in_range(card.portrait.width, 5, PORTRAIT_SMALL_COLUMNS);
    assert_true(card.fact_count > 0);
    for (int32_t i = 0; i < card.fact_count; i++) {
        assert_in_range(strlen(card.facts[i].label), 1, CARD_LABEL_COLUMNS);
        assert_reads_well(card.facts[i].value.text);
    }
    return card;
}

const char *card_fact(const struct card *card, const char *label)
{
    for (int32_t i = 0; i < card->fact_count; i++) {
        if (strcmp(card->facts[i].label, label) == 0)
            return card->facts[i].value.text;
    }
    return "";
}

static int by_text(const void *left, const void *right)
{
    return strcmp(((const struct words *)left)->text, ((const struct words *)right)->text);
}

int32_t count_different(struct words *texts, int32_t count)
{
    qsort(texts, (size_t)count, sizeof *texts, by_text);
    int32_t different = count > 0;
    for (int32_t i = 1; i < count; i++)
        different += by_text(&texts[i - 1], &texts[i]) != 0;
    return different;
}

void assert_all_different(struct words *texts, int32_t count)
{
    qsort(texts, (size_t)count, sizeof *texts, by_text);
    for (int32_t i = 1; i < count; i++)
        assert_string_not_equal(texts[i - 1].text, texts[i].text);
}
