/* Seats, and who is told of whom. */
#include "parts.h"
#include "system.h"

#include "thorp/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGES_IN_A_TURN = 32 };

static const struct rate question_rate = {.burst = 300, .period_ms = 50};
static const struct rate show_rate = {.burst = 30, .period_ms = 33};

bool room_open(struct room *room, const char *ledger_path, struct error *error)
{
    return ledger_open(&room->ledger, ledger_path, error);
}

void room_close(struct room *room)
{
    while (room->seats)
        room_release(room, room->seats);
    ledger_close(&room->ledger);
}

static void tell_others(struct room *room, const struct seat *about, struct wire_message message)
{
    const struct wire_line line = wire_format(&message);
    FOR_EACH_SEAT(seat, room)
    {
        if (seat->joined && seat != about)
            stream_put_line(&seat->stream, &line);
    }
}

static struct wire_message describe(const struct presence *presence)
{
    const struct wire_message here = {.kind = WIRE_HERE,
                                      .numbers = {presence->seat, presence->privilege,
                                                  presence->kind, presence->at.x, presence->at.y}};
    return wire_with_name(here, presence->name);
}

static void tell_identity(struct seat *seat)
{
    const struct presence *presence = &seat->presence;
    const struct wire_message you = wire_with_text(
        (struct wire_message){.kind = WIRE_YOU, .numbers = {presence->seat, presence->privilege}},
        presence->name);
    stream_put(&seat->stream, &you);
}

struct seat *room_add_seat(struct room *room, const struct account *person, int socket)
{
    struct seat **end = &room->seats;
    while (*end)
        end = &(*end)->next;
    struct seat *seat = *end = memory_allocate(1, sizeof *seat);
    stream_open(&seat->stream, socket);
    seat->person = person->id;
    seat->presence = (struct presence){.seat = ++room->last_seat, .privilege = person->privilege};
    memcpy(seat->presence.name, person->name, VISITOR_NAME_SIZE);
    return seat;
}

void room_refresh_person(struct room *room, person_id id)
{
    const struct account person = ledger_person(&room->ledger, id);
    FOR_EACH_SEAT(seat, room)
    {
        if (seat->person != person.id)
            continue;
        seat->presence.privilege = person.privilege;
        memcpy(seat->presence.name, person.name, VISITOR_NAME_SIZE);
        seat->moved = seat->shown;
        tell_identity(seat);
    }
}

static bool is_here(const struct room *room, person_id id)
{
    FOR_EACH_SEAT(seat, room)
    {
        if (seat->person == id && seat->shown)
            return true;
    }
    return false;
}

static void count_watchers(struct room *room, int32_t watched)
{
    struct wire_message count = {.kind = WIRE_WATCHED};
    FOR_EACH_SEAT(seat, room)
    count.numbers[0] += seat->watching == watched;
    FOR_EACH_SEAT(seat, room)
    {
        if (seat->presence.seat == watched)
            stream_put(&seat->stream, &count);
    }
}

static void watch(struct room *room, struct seat *seat, int32_t watched)
{
    const int32_t before = seat->watching;
    seat->watching = watched;
    if (watched != before) {
        count_watchers(room, before);
        count_watchers(room, watched);
    }
}

static void withdraw(struct room *room, struct seat *seat)
{
    if (seat->shown)
        tell_others(room, seat,
                    (struct wire_message){.kind = WIRE_GONE, .numbers = {seat->presence.seat}});
    seat->joined = seat->shown = seat->moved = false;
    watch(room, seat, 0);
}

void room_dismiss(struct room *room, struct seat *seat, const char *words)
{
    error_write(&seat->dismissal, "%s", words);
    withdraw(room, seat);
}

void room_release(struct room *room, struct seat *seat)
{
    withdraw(room, seat);
    if (seat->person < 0)
        ledger_run(&room->ledger, "DELETE FROM ignores WHERE %lld IN (person, ignored)",
                   (long long)seat->person);
    struct seat **place = &room->seats;
    while (*place != seat)
        place = &(*place)->next;
    *place = seat->next;
    stream_close(&seat->stream);
    free(seat);
}

bool room_share_moves(struct room *room)
{
    bool any = false;
    FOR_EACH_SEAT(seat, room)
    {
        if (seat->moved)
            tell_others(room, seat, describe(&seat->presence));
        any |= seat->moved;
        seat->moved = false;
    }
    return any;
}

struct span_words room_time_left(const struct room *room, int64_t until_ms)
{
    struct span_words words = {""};
    const tick_t left = (until_ms - room->now_ms + TICK_MILLISECONDS - 1) / TICK_MILLISECONDS;
    if (until_ms < UNTIL_PARDONED)
        snprintf(words.text, sizeof words.text, " for %s", span_describe(left).text);
    return words;
}

static bool answer_hello(struct room *room, struct seat *seat, const struct wire_message *question,
                         struct error *answer)
{
    (void)room;
    tell_identity(seat);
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
    FOR_EACH_SEAT(other, room)
    {
        const struct wire_message here = describe(&other->presence);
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
        const struct account person = ledger_person(&room->ledger, sqlite3_column_int64(rows, 0));
        list_visitor(room, seat, &person);
    }
    FOR_EACH_SEAT(other, room)
    {
        struct account guest = {.id = other->person};
        memcpy(guest.name, other->presence.name, sizeof guest.name);
        if (other->person < 0 && other->shown)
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
    return rate_take(question_rate, &seat->questions_ms, cost, room->now_ms) ||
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
    if (!seat->shown || !rate_take(show_rate, &seat->shows_ms, 1, room->now_ms))
        return;
    FOR_EACH_SEAT(watcher, room)
    {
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
            watch(room, seat, seat->joined ? (int32_t)message.numbers[0] : 0);
        else if (message.kind == WIRE_SHOW)
            show(room, seat, &message);
        else if (question_rules[message.kind].answer)
            answer_question(room, seat, &message);
        else
            seat->stream.broken = true;
    }
    return count > 0;
}
