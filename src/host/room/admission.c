/* Who may come in. */
#include "parts.h"

#include "thorp/base/text.h"
#include "thorp/fishing/date.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { KEYS_MOST = 5000 };

/* It takes as long whichever letters are right. */
static bool is_invitation(struct invitation invitation, const char *login)
{
    if (strlen(login) != strlen(invitation.text) || !*login)
        return false;
    int difference = 0;
    for (size_t i = 0; login[i]; i++)
        difference |= text_ascii_lower(login[i]) ^ invitation.text[i];
    return difference == 0;
}

static person_id holder_of(struct room *room, const char *key)
{
    return ledger_number(&room->ledger, "SELECT id FROM people WHERE key = %Q", key);
}

bool room_expects(struct room *room, const char *key, const char *login)
{
    return room->is_open || (*key && holder_of(room, key) != PERSON_NONE) ||
           is_invitation(ledger_invitation(&room->ledger), login);
}

static bool check_ban(const struct room *room, int64_t until_ms, const char *who,
                      struct error *error)
{
    return until_ms <= room->now_ms || error_set(error, "%s banned from this valley%s", who,
                                                 room_time_left(room, until_ms).text);
}

/* A ban also keeps out guests and new keys from the same address. */
static bool check_stranger(struct room *room, const struct caller *caller, struct error *error)
{
    const int64_t until_ms = ledger_number(
        &room->ledger, "SELECT max(until) FROM barred WHERE address = %Q", caller->address);
    return check_ban(room, until_ms, "newcomers from your address are", error);
}

static bool remember_key(struct room *room, const struct caller *caller, struct error *error)
{
    struct ledger *ledger = &room->ledger;
    if (ledger_number(ledger,
                      "SELECT count(*) FROM people WHERE address = %Q AND first_came > %lld",
                      caller->address, (long long)(room->now_ms - DATE_MILLISECONDS)) >=
        room->limits.of[LIMIT_NEWCOMERS])
        return error_set(error, "too many new keys have come from your address; try tomorrow");
    if (ledger_number(ledger, "SELECT count(key) FROM people") >= KEYS_MOST)
        return error_set(error, "this valley knows %d keys already, and takes no more", KEYS_MOST);
    ledger_run(ledger, "INSERT INTO people (key, privilege, first_came) VALUES (%Q, %d, %lld)",
               caller->key, PRIVILEGE_VISITOR, (long long)room->now_ms);
    return true;
}

static bool identify(struct room *room, const struct caller *caller, struct account *person,
                     struct error *error)
{
    if (!*caller->key) {
        *person = (struct account){.id = -(room->last_seat + 1), .privilege = PRIVILEGE_GUEST};
        snprintf(person->name, sizeof person->name, "guest-%d", room->last_seat + 1);
        return check_stranger(room, caller, error);
    }
    if (holder_of(room, caller->key) == PERSON_NONE &&
        !(check_stranger(room, caller, error) && remember_key(room, caller, error)))
        return false;
    ledger_run(&room->ledger, "UPDATE people SET address = %Q WHERE key = %Q AND address IS NOT %Q",
               caller->address, caller->key, caller->address);
    *person = ledger_account(&room->ledger, holder_of(room, caller->key));
    return check_ban(room, person->banned_until_ms, "you are", error);
}

struct seat *room_admit(struct room *room, const struct caller *caller, int socket,
                        struct error *error)
{
    struct account person;
    *room->ledger.failure.text = '\0';
    const bool admitted =
        identify(room, caller, &person, error) &&
        (!*room->ledger.failure.text ||
         error_set(error, "the host cannot use its file: %s", room->ledger.failure.text));
    if (!admitted) {
        close(socket);
        return NULL;
    }
    struct seat *seat = room_add_seat(room, &person, socket);
    memcpy(seat->address, caller->address, sizeof seat->address);
    return seat;
}

void room_forget_guests(struct room *room)
{
    ledger_run(&room->ledger, "DELETE FROM ignores WHERE min(person, ignored) < 0");
    room->last_seat = (int32_t)ledger_number(
        &room->ledger, "SELECT max(substr(name, 7) + 0) FROM barred WHERE name LIKE 'guest-%%'");
}

struct seat *room_admit_owner(struct room *room, int socket)
{
    struct account owner = ledger_account(&room->ledger, PERSON_OWNER);
    owner.id = PERSON_OWNER;
    return room_add_seat(room, &owner, socket);
}

struct ssh_line room_ssh_line(struct room *room)
{
    enum { SSH_PORT = 22 };
    char port[16] = "";
    if (room->port != SSH_PORT)
        snprintf(port, sizeof port, "-p %d ", room->port);
    struct ssh_line line;
    snprintf(line.text, sizeof line.text, "ssh %s%s@%s", port,
             room->is_open ? "visitor" : ledger_invitation(&room->ledger).text, room->host);
    return line;
}
