/* What the room does with each message from a seat. */
#include "parts.h"
#include "system.h"

#include <string.h>

enum { MESSAGES_IN_A_TURN = 32 };

static const struct rate question_rate = {.burst = 300, .period_ms = 50};
static const struct rate show_rate = {.burst = 30, .period_ms = 33};

static bool answer_hello(struct room *room, struct seat *seat, const struct wire_message *question,
                         struct error *answer)
{
    (void)room;
    room_tell_identity(seat);
    return question->numbers[0] == WIRE_VERSION ||
           error_set(answer, "the host runs another version of thorp; start it again");
}

static bool answer_join(struct room *room, struct seat *seat, const struct wire_message *question,
                        struct error *answer)
{
    (void)question;
    if (seat->joined)
        return error_set(answer, "you have joined already");
    seat->joined = true;
    chat_recall(room, seat);
    if (seat->presence.privilege == PRIVILEGE_GUEST)
        chat_tell(room, seat, "You are a guest, who may watch and fish. " KEY_ADVICE ".");
    for (struct seat *other = room->seats; other; other = other->next) {
        const struct wire_message here = presence_message(&other->presence);
        if (other->shown)
            stream_put(&seat->stream, &here);
    }
    return true;
}

static bool answer_order(struct room *room, struct seat *seat, const struct wire_message *question,
                         struct error *answer)
{
    return orders_carry_out(room, seat, question->text, answer);
}

static bool is_here(const struct room *room, person_id id)
{
    for (struct seat *seat = room->seats; seat; seat = seat->next) {
        if (seat->person == id && seat->shown)
            return true;
    }
    return false;
}

static void list_visitor(const struct room *room, struct seat *seat, const struct account *person)
{
    const struct wire_message row = wire_with_name(
        (struct wire_message){.kind = WIRE_VISITOR,
                              .numbers = {person->privilege, is_here(room, person->id),
                                          person->muted_until_ms > room->now_ms,
                                          person->banned_until_ms > room->now_ms}},
        person->name);
    stream_put(&seat->stream, &row);
}

static bool answer_visitors(struct room *room, struct seat *seat,
                            const struct wire_message *question, struct error *answer)
{
    (void)question;
    (void)answer;
    sqlite3_stmt *rows =
        ledger_select(&room->ledger, "SELECT id FROM people WHERE name NOT NULL ORDER BY id");
    while (ledger_next(&room->ledger, &rows)) {
        const struct account person = ledger_account(&room->ledger, sqlite3_column_int64(rows, 0));
        list_visitor(room, seat, &person);
    }
    for (struct seat *other = room->seats; other; other = other->next) {
        struct account guest = {.id = other->person};
        memcpy(guest.name, other->presence.name, sizeof guest.name);
        if (person_is_guest(other->person) && other->shown)
            list_visitor(room, seat, &guest);
    }
    return true;
}

static const struct question_rule {
    bool (*answer)(struct room *, struct seat *, const struct wire_message *, struct error *);
    int32_t cost; /* of question_rate */
} question_rules[WIRE_KIND_COUNT] = {
    [WIRE_HELLO] = {.answer = answer_hello, .cost = 1},
    [WIRE_JOIN] = {.answer = answer_join, .cost = 1},
    [WIRE_ORDER] = {.answer = answer_order, .cost = 2},
    [WIRE_VISITORS] = {.answer = answer_visitors, .cost = 10},
    [WIRE_BOARD] = {.answer = board_list, .cost = 2},
    [WIRE_ATTEMPT] = {.answer = board_begin, .cost = 1},
    [WIRE_SUBMIT] = {.answer = board_submit, .cost = 0},
    [WIRE_REPLAY] = {.answer = board_replay, .cost = 2},
};

static bool may_ask(const struct room *room, struct seat *seat, int32_t cost, struct error *answer)
{
    if (cost == 0 || seat->person == PERSON_OWNER)
        return true;
    if (*seat->dismissal.text)
        return error_set(answer, "%s", seat->dismissal.text);
    return bucket_take(&seat->questions, question_rate, cost, room->now_ms) ||
           error_set(answer, "that is too much at once; wait a moment");
}

static void answer_question(struct room *room, struct seat *seat,
                            const struct wire_message *question)
{
    const struct question_rule *rule = &question_rules[question->kind];
    struct error answer = {""};
    *room->ledger.failure.text = '\0';
    bool done =
        may_ask(room, seat, rule->cost, &answer) && rule->answer(room, seat, question, &answer);
    if (*room->ledger.failure.text) {
        done = error_set(&answer, "the host cannot use its file: %s", room->ledger.failure.text);
        host_log("%s", answer.text);
    }
    const struct wire_message end =
        wire_with_text((struct wire_message){.kind = done ? WIRE_DONE : WIRE_REFUSED}, answer.text);
    stream_put(&seat->stream, &end);
}

static void move(struct seat *seat, const int64_t *numbers)
{
    seat->presence.kind = (enum presence_kind)numbers[0];
    seat->presence.at = (struct point){(int32_t)numbers[1], (int32_t)numbers[2]};
    seat->shown = seat->moved = seat->joined && *seat->presence.name;
}

static void show(struct room *room, struct seat *seat, const struct wire_message *message)
{
    if (!seat->shown || !bucket_take(&seat->shows, show_rate, 1, room->now_ms))
        return;
    for (struct seat *watcher = room->seats; watcher; watcher = watcher->next) {
        if (watcher->watching == seat->presence.seat)
            stream_put(&watcher->stream, message);
    }
}

bool room_serve(struct room *room, struct seat *seat)
{
    struct wire_message message;
    int32_t count = 0;
    for (; count < MESSAGES_IN_A_TURN && stream_receive(&seat->stream, &message); count++) {
        if (message.kind == WIRE_MOVE)
            move(seat, message.numbers);
        else if (message.kind == WIRE_WATCH)
            room_watch(room, seat, seat->joined ? (int32_t)message.numbers[0] : 0);
        else if (message.kind == WIRE_SHOW)
            show(room, seat, &message);
        else if (question_rules[message.kind].answer)
            answer_question(room, seat, &message);
        else
            seat->stream.broken = true;
    }
    return count > 0;
}
