/* Whatever a visitor's process sends, it gains no privilege, sends nobody out, and all that the
 * others get is well formed. The same bytes are tried as a name and as limits. */
#include "fuzzing.h"

#include "room/names.h"
#include "room/room.h"

#include "thorp/base/text.h"
#include "thorp/fishing/date.h"

#include <assert.h>
#include <sys/socket.h>
#include <unistd.h>

enum { INPUT_MOST = 16384 }; /* a socket holds this much */

static struct seat *seat_visitor(struct room *room, struct caller caller, struct stream *far_end)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        abort();
    stream_open(far_end, ends[0]);
    return room_admit(room, &caller, ends[1], NULL);
}

static void deliver(struct room *room, struct seat *seat, const struct stream *far_end,
                    const void *bytes, size_t size)
{
    if (write(far_end->socket, bytes, size) < 0)
        abort();
    while (room_serve(room, seat))
        continue;
}

static void try_on_the_wire(const uint8_t *data, size_t size)
{
    static const char greeting[] = "order call Ada\njoin\nmove 0 1 1\nwatch 2\n";
    struct room room = {.now_ms = DATE_MILLISECONDS};
    limits_parse("", &room.limits, NULL);
    room_open(&room, ":memory:", NULL);
    struct stream ends[2];
    struct seat *ada = seat_visitor(&room, (struct caller){.key = "ada"}, &ends[0]);
    struct seat *other = seat_visitor(&room, (struct caller){.key = "other"}, &ends[1]);
    deliver(&room, ada, &ends[0], greeting, strlen(greeting));
    deliver(&room, other, &ends[1], data, size);
    room_share_moves(&room);
    stream_flush(&ada->stream);
    for (struct wire_message message; stream_receive(&ends[0], &message);)
        continue;
    assert(!ends[0].broken && !*ada->dismissal.text && !*room.ledger.failure.text);
    assert(other->presence.privilege == PRIVILEGE_VISITOR);
    assert(strcmp(visitor_name_forms(other->presence.name).folded, "ada") != 0);
    room_close(&room);
    stream_close(&ends[0]);
    stream_close(&ends[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    if (visitor_name_check(text, NULL))
        assert(text_is_printable(text) && !strchr(text, ' ') && *visitor_name_forms(text).shape);
    struct limits limits;
    if (limits_parse(text, &limits, NULL)) {
        for (int32_t i = 0; i < LIMIT_COUNT; i++)
            assert(limits.of[i] > 0);
    }
    free(text);
    try_on_the_wire(data, size < INPUT_MOST ? size : INPUT_MOST);
    return 0;
}
