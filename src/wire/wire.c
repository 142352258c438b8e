#include "thorp/wire/wire.h"

#include "hearing.h"

#include "thorp/base/memory.h"
#include "thorp/wire/order.h"
#include "thorp/wire/place.h"
#include "thorp/wire/stream.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { UPDATES_BETWEEN_LOOKS = 10, PATIENCE_FOR_ANSWER_MS = 20000 };

static const struct error not_hosted = {"this world is not being hosted; start thorp --host"};

struct wire {
    struct stream stream;
    struct company company;
    char *world_path; /* if this is the owner's, and can connect again */
    int32_t updates_until_look;
    bool joined, changed;
    struct error why_unhosted;
    char shown[WIRE_TEXT_SIZE];
};

/* The rows of an answer. */
struct wire_rows {
    void *items;
    int32_t count;
};

static void check_stream(struct wire *wire)
{
    if (!wire->stream.broken || !wire->company.hosted)
        return;
    stream_close(&wire->stream);
    wire->company.hosted = wire->joined = false;
    wire->company.count = wire->company.watchers = 0;
    wire->changed = true;
}

static void send_message(struct wire *wire, struct wire_message message)
{
    stream_put(&wire->stream, &message);
    stream_flush(&wire->stream);
}

static void take_news(struct wire *wire, const struct wire_message *message)
{
    if (message->kind == WIRE_SHOW)
        memcpy(wire->shown, message->text, sizeof wire->shown);
    wire->changed |= company_hear(&wire->company, message) || message->kind == WIRE_SHOW;
}

static void *add_row(struct wire_rows *rows, size_t size)
{
    rows->items = memory_resize(rows->items, (size_t)rows->count + 1, size);
    return (char *)rows->items + (size_t)rows->count++ * size;
}

static void take_row(struct wire_rows *rows, const struct wire_message *message)
{
    const int64_t *numbers = message->numbers;
    if (message->kind == WIRE_VISITOR) {
        struct listed_visitor *row = add_row(rows, sizeof *row);
        *row = (struct listed_visitor){.privilege = (enum privilege)numbers[0],
                                       .here = numbers[1],
                                       .muted = numbers[2],
                                       .banned = numbers[3]};
        memcpy(row->name, message->name, sizeof row->name);
    } else {
        struct board_row *row = add_row(rows, sizeof *row);
        *row = (struct board_row){.points = (int32_t)numbers[0],
                                  .caught = (int32_t)numbers[1],
                                  .steps = (int32_t)numbers[2],
                                  .easy = numbers[3]};
        memcpy(row->name, message->name, sizeof row->name);
    }
}

static bool await_message(struct stream *stream, struct wire_message *message)
{
    for (stream_flush(stream); !stream_receive(stream, message); stream_flush(stream)) {
        struct pollfd wanted = {.fd = stream->socket, .events = stream_events(stream)};
        const int ready = stream->broken ? 0 : poll(&wanted, 1, PATIENCE_FOR_ANSWER_MS);
        if (ready == 0 || (ready < 0 && errno != EINTR)) {
            stream->broken = true;
            return false;
        }
    }
    return true;
}

/* `rows` is NULL unless the question has some for an answer. */
static bool ask(struct wire *wire, struct wire_message question, struct wire_rows *rows,
                struct error *answer)
{
    if (!wire->company.hosted)
        return error_set(answer, "%s", wire->why_unhosted.text);
    const enum wire_kind row_kind = question.kind == WIRE_VISITORS ? WIRE_VISITOR : WIRE_SCORE;
    stream_put(&wire->stream, &question);
    for (struct wire_message message; await_message(&wire->stream, &message);) {
        if (message.kind == WIRE_DONE || message.kind == WIRE_REFUSED) {
            error_write(answer, "%s", message.text);
            return message.kind == WIRE_DONE;
        }
        if (rows && message.kind == row_kind)
            take_row(rows, &message);
        else
            take_news(wire, &message);
    }
    check_stream(wire);
    return error_set(answer, "the host does not answer; it may have stopped");
}

static void greet(struct wire *wire, int socket)
{
    stream_open(&wire->stream, socket);
    wire->company.hosted = wire->changed = true;
    const struct wire_message hello = {.kind = WIRE_HELLO, .numbers = {WIRE_VERSION}};
    struct error answer;
    const bool is_welcome = ask(wire, hello, NULL, &answer);
    wire->why_unhosted = is_welcome ? not_hosted : answer;
    wire->stream.broken |= !is_welcome;
    check_stream(wire);
}

static void look_for_listener(struct wire *wire)
{
    wire->updates_until_look = UPDATES_BETWEEN_LOOKS;
    wire->why_unhosted = not_hosted;
    const int socket = host_socket_connect(wire->world_path);
    if (socket >= 0)
        greet(wire, socket);
}

struct wire *wire_attach(int socket)
{
    struct wire *wire = memory_allocate(1, sizeof *wire);
    greet(wire, socket);
    return wire;
}

struct wire *wire_for_owner(const char *world_path)
{
    struct wire *wire = memory_allocate(1, sizeof *wire);
    stream_open(&wire->stream, -1);
    wire->company.self.privilege = PRIVILEGE_OWNER;
    wire->why_unhosted = not_hosted;
    if (world_path) {
        wire->world_path = memory_copy(world_path, strlen(world_path) + 1, 1);
        look_for_listener(wire);
    }
    return wire;
}

void wire_close(struct wire *wire)
{
    if (!wire)
        return;
    stream_close(&wire->stream);
    free(wire->company.others);
    free(wire->world_path);
    free(wire);
}

const struct company *wire_company(const struct wire *wire)
{
    return &wire->company;
}

bool wire_update(struct wire *wire)
{
    if (wire->company.hosted) {
        stream_flush(&wire->stream);
        for (struct wire_message message; stream_receive(&wire->stream, &message);)
            take_news(wire, &message);
        check_stream(wire);
    } else if (wire->world_path && --wire->updates_until_look <= 0) {
        look_for_listener(wire);
    }
    const bool changed = wire->changed;
    wire->changed = false;
    return changed;
}

static void join(struct wire *wire)
{
    wire->company.chat_total = 0;
    wire->joined = ask(wire, (struct wire_message){.kind = WIRE_JOIN}, NULL, NULL);
    wire->company.chat_recalled = wire->company.chat_total;
}

void wire_move(struct wire *wire, enum presence_kind kind, struct point at)
{
    struct presence *self = &wire->company.self;
    if (!wire->company.hosted || (wire->joined && self->kind == kind && point_equal(self->at, at)))
        return;
    if (!wire->joined)
        join(wire);
    self->kind = kind;
    self->at = at;
    send_message(wire, (struct wire_message){.kind = WIRE_MOVE, .numbers = {kind, at.x, at.y}});
}

void wire_watch(struct wire *wire, int32_t seat)
{
    wire->shown[0] = '\0';
    send_message(wire, (struct wire_message){.kind = WIRE_WATCH, .numbers = {seat}});
}

void wire_show(struct wire *wire, const char *text)
{
    if (wire->company.watchers > 0)
        send_message(wire, wire_with_text((struct wire_message){.kind = WIRE_SHOW}, text));
}

const char *wire_shown(const struct wire *wire)
{
    return wire->shown;
}

bool wire_order(struct wire *wire, const char *text, struct error *answer)
{
    const struct wire_message question = {.kind = WIRE_ORDER};
    struct order order;
    return order_parse(text, &order, answer) &&
           ask(wire, wire_with_text(question, order_format(&order).text), NULL, answer);
}

static void *ask_for_rows(struct wire *wire, struct wire_message question, int32_t *count,
                          struct error *answer)
{
    struct wire_rows rows = {.items = memory_allocate(1, 1)};
    const bool answered = ask(wire, question, &rows, answer);
    *count = answered ? rows.count : 0;
    if (answered)
        return rows.items;
    free(rows.items);
    return NULL;
}

struct listed_visitor *wire_list_visitors(struct wire *wire, int32_t *count, struct error *answer)
{
    return ask_for_rows(wire, (struct wire_message){.kind = WIRE_VISITORS}, count, answer);
}

struct board_row *wire_list_board(struct wire *wire, int32_t day, int32_t *count,
                                  struct error *answer)
{
    const struct wire_message question = {.kind = WIRE_BOARD, .numbers = {day}};
    return ask_for_rows(wire, question, count, answer);
}

bool wire_begin_derby(struct wire *wire, int32_t day, struct error *answer)
{
    return ask(wire, (struct wire_message){.kind = WIRE_ATTEMPT, .numbers = {day}}, NULL, answer);
}

bool wire_submit_derby(struct wire *wire, const struct derby_run *run, struct error *answer)
{
    stream_put_run(&wire->stream, run);
    return ask(wire, (struct wire_message){.kind = WIRE_SUBMIT}, NULL, answer);
}

bool wire_fetch_derby(struct wire *wire, int32_t day, const char *name, struct derby_run *run,
                      struct error *answer)
{
    const struct wire_message question = {.kind = WIRE_REPLAY, .numbers = {day}};
    return ask(wire, wire_with_name(question, name), NULL, answer) &&
           (stream_take_run(&wire->stream, run) ||
            error_set(answer, "the host sent a run that cannot be read"));
}
