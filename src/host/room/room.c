/* Seats, and who is told of whom. */
#include "parts.h"

#include "thorp/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    for (struct seat *seat = room->seats; seat; seat = seat->next) {
        if (seat->joined && seat != about)
            stream_put_line(&seat->stream, &line);
    }
}

struct wire_message presence_message(const struct presence *presence)
{
    const struct wire_message here = {.kind = WIRE_HERE,
                                      .numbers = {presence->seat, presence->privilege,
                                                  presence->kind, presence->at.x, presence->at.y}};
    return wire_with_name(here, presence->name);
}

void room_tell_identity(struct seat *seat)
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
    const struct account person = ledger_account(&room->ledger, id);
    for (struct seat *seat = room->seats; seat; seat = seat->next) {
        if (seat->person != person.id)
            continue;
        seat->presence.privilege = person.privilege;
        memcpy(seat->presence.name, person.name, VISITOR_NAME_SIZE);
        seat->moved = seat->shown;
        room_tell_identity(seat);
    }
}

static void count_watchers(struct room *room, int32_t watched)
{
    struct wire_message count = {.kind = WIRE_WATCHED};
    for (struct seat *seat = room->seats; seat; seat = seat->next)
        count.numbers[0] += seat->watching == watched;
    for (struct seat *seat = room->seats; seat; seat = seat->next) {
        if (seat->presence.seat == watched)
            stream_put(&seat->stream, &count);
    }
}

void room_watch(struct room *room, struct seat *seat, int32_t watched)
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
    room_watch(room, seat, 0);
}

void room_dismiss(struct room *room, struct seat *seat, const char *words)
{
    error_write(&seat->dismissal, "%s", words);
    withdraw(room, seat);
}

void room_release(struct room *room, struct seat *seat)
{
    withdraw(room, seat);
    if (person_is_guest(seat->person))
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
    for (struct seat *seat = room->seats; seat; seat = seat->next) {
        if (seat->moved)
            tell_others(room, seat, presence_message(&seat->presence));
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
