/* What the room's files share. Each that takes `answer` returns whether it was done, with a line
 * for the asker either way. */
#pragma once

#include "room.h"

#include "thorp/wire/order.h"

/* A time that never comes, for a ban or a mute with no end. */
#define UNTIL_PARDONED (INT64_C(1) << 52)

#define KEY_ADVICE "To have a name of your own, make a key with ssh-keygen and come again"

/* room.c */
struct seat *room_add_seat(struct room *room, const struct account *person, int socket);
void room_refresh_person(struct room *room, person_id id); /* after their row has changed */
void room_tell_identity(struct seat *seat);
void room_watch(struct room *room, struct seat *seat, int32_t watched); /* 0 for nobody */
void room_dismiss(struct room *room, struct seat *seat, const char *words);

/* The message that says where somebody is. */
struct wire_message presence_message(const struct presence *presence);

/* " for 2 hours", or "" if it has no end. */
struct span_words room_time_left(const struct room *room, int64_t until_ms);

/* chat.c */
void chat_tell(const struct room *room, struct seat *seat, const char *news);
void chat_recall(struct room *room, struct seat *seat);
bool chat_say(struct room *room, const struct seat *seat, const char *text, struct error *answer);

/* orders.c */
bool orders_carry_out(struct room *room, struct seat *seat, const char *text, struct error *answer);

/* board.c */
bool board_list(struct room *room, struct seat *seat, const struct wire_message *question,
                struct error *answer);
bool board_begin(struct room *room, struct seat *seat, const struct wire_message *question,
                 struct error *answer);
bool board_submit(struct room *room, struct seat *seat, const struct wire_message *question,
                  struct error *answer);
bool board_replay(struct room *room, struct seat *seat, const struct wire_message *question,
                  struct error *answer);
