/* A command survives the journal's form, and a refused one changes nothing. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/lore/refusal.h"
#include "thorp/sim/command.h"
#include "thorp/sim/snapshot.h"

#include <assert.h>

static void check_journal_form(const struct command *command)
{
    const struct command_text written = command_format(command);
    assert(text_is_printable(written.text));
    struct command read;
    const bool readable = command_parse(written.text, &read, NULL);
    assert(readable && strcmp(command_format(&read).text, written.text) == 0);
}

static void check_effect(const struct command *command)
{
    static struct world *origin;
    if (!origin)
        origin = world_create(7, MAP_GLADE);
    struct world *world = world_copy(origin);
    struct error error = {""};
    if (!(command_check(world, command, &error) && command_apply(world, command)))
        assert(*error.text && world_hash(world) == world_hash(origin));
    world_advance(world, TICKS_PER_MINUTE);
    world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct error error = {""};
    struct command command;
    if (command_parse(text, &command, &error)) {
        check_journal_form(&command);
        if (command.kind != COMMAND_SKIP || command.span <= TICKS_PER_HOUR)
            check_effect(&command);
    } else {
        assert(*error.text && text_is_printable(error.text));
    }
    free(text);
    return 0;
}
