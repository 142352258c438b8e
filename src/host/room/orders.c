/* Names, ignoring and moderation. Each change is on disk before it takes effect. */
#include "names.h"
#include "parts.h"
#include "system.h"

#include <stdio.h>
#include <string.h>

/* An order that is being carried out. */
struct ordering {
    struct room *room;
    struct ledger *ledger;
    struct seat *seat;
    struct order order;
    struct account target;
    int64_t until_ms;
    struct error *answer;
};

#define succeed(ordering, ...) (error_write((ordering)->answer, __VA_ARGS__), true)

static void tell_target(const struct ordering *ordering, const char *news)
{
    for (struct seat *seat = ordering->room->seats; seat; seat = seat->next) {
        if (seat->person == ordering->target.id)
            chat_tell(ordering->room, seat, news);
    }
}

/* Returns whether they had any seat. */
static bool dismiss_target(const struct ordering *ordering, const char *words)
{
    bool any = false;
    for (struct seat *seat = ordering->room->seats; seat; seat = seat->next) {
        if (seat->person == ordering->target.id) {
            room_dismiss(ordering->room, seat, words);
            any = true;
        }
    }
    return any;
}

static bool set_column(const struct ordering *ordering, const char *column, int64_t value)
{
    return ledger_run(ordering->ledger, "UPDATE people SET %s = %lld WHERE id = %lld", column,
                      (long long)value, (long long)ordering->target.id);
}

static bool say(const struct ordering *ordering)
{
    return chat_say(ordering->room, ordering->seat, ordering->order.text, ordering->answer);
}

static bool pick_name(const struct ordering *ordering)
{
    const struct seat *seat = ordering->seat;
    const char *name = ordering->order.text;
    if (*seat->presence.name && seat->person != PERSON_OWNER)
        return error_set(ordering->answer, "your key is %s's for good", seat->presence.name);
    if (!visitor_name_check(name, ordering->answer))
        return false;
    const struct name_forms forms = visitor_name_forms(name);
    const person_id rival = ledger_number(
        ordering->ledger, "SELECT id FROM people WHERE (folded = %Q OR shape = %Q) AND id != %lld",
        forms.folded, forms.shape, (long long)seat->person);
    if (rival != PERSON_NONE)
        return error_set(ordering->answer, "that is too like %s, who has been here; pick another",
                         ledger_account(ordering->ledger, rival).name);
    if (!ledger_run(ordering->ledger,
                    "UPDATE people SET name = %Q, folded = %Q, shape = %Q WHERE id = %lld", name,
                    forms.folded, forms.shape, (long long)seat->person))
        return false;
    room_refresh_person(ordering->room, seat->person);
    if (*seat->address)
        host_log("the newcomer from %s is %s", seat->address, name);
    return succeed(ordering, "you are %s", name);
}

static bool ignore(const struct ordering *ordering)
{
    const char *name = ordering->target.name;
    return ledger_run(ordering->ledger, "REPLACE INTO ignores VALUES (%lld, %lld)",
                      (long long)ordering->seat->person, (long long)ordering->target.id) &&
           succeed(ordering, "you will not hear %s; to undo it: hear %s", name, name);
}

static bool hear(const struct ordering *ordering)
{
    return ledger_run(ordering->ledger,
                      "DELETE FROM ignores WHERE person = %lld AND ignored = %lld",
                      (long long)ordering->seat->person, (long long)ordering->target.id) &&
           succeed(ordering, "you will hear %s", ordering->target.name);
}

static bool mute(const struct ordering *ordering)
{
    const struct span_words time = room_time_left(ordering->room, ordering->until_ms);
    if (!set_column(ordering, "muted_until", ordering->until_ms))
        return false;
    struct error news;
    error_write(&news, "You are muted%s.", time.text);
    tell_target(ordering, news.text);
    return succeed(ordering, "%s is muted%s", ordering->target.name, time.text);
}

static bool kick(const struct ordering *ordering)
{
    const char *name = ordering->target.name;
    if (!dismiss_target(ordering, "you were sent out of the valley, and may come again"))
        return error_set(ordering->answer, "%s is not here", name);
    return succeed(ordering, "%s is sent out", name);
}

/* Everybody who comes through a tunnel has this machine's own address. */
static bool can_bar(const char *address)
{
    return *address && strcmp(address, "127.0.0.1") != 0 && strcmp(address, "::/64") != 0;
}

static bool ban(const struct ordering *ordering)
{
    const struct account *target = &ordering->target;
    const struct span_words time = room_time_left(ordering->room, ordering->until_ms);
    if (person_is_guest(target->id) && !can_bar(target->address))
        return error_set(ordering->answer,
                         "%s has no key, and comes from this machine; kick them, and change the "
                         "invitation with invite",
                         target->name);
    if (!set_column(ordering, "banned_until", ordering->until_ms) ||
        (can_bar(target->address) &&
         !ledger_run(ordering->ledger, "REPLACE INTO barred VALUES (%Q, %Q, %lld)",
                     visitor_name_forms(target->name).folded, target->address,
                     (long long)ordering->until_ms)))
        return false;
    struct error words;
    error_write(&words, "you are banned from this valley%s", time.text);
    dismiss_target(ordering, words.text);
    return succeed(ordering, "%s is banned%s", target->name, time.text);
}

static bool pardon(const struct ordering *ordering)
{
    const struct account *target = &ordering->target;
    if (!ledger_run(ordering->ledger,
                    "BEGIN; UPDATE people SET muted_until = 0, banned_until = 0 WHERE id = %lld;"
                    "DELETE FROM barred WHERE name = %Q; COMMIT",
                    (long long)target->id, visitor_name_forms(target->name).folded))
        return false;
    if (target->muted_until_ms > ordering->room->now_ms)
        tell_target(ordering, "You may talk again.");
    return succeed(ordering, "%s is pardoned", target->name);
}

static bool trust(const struct ordering *ordering)
{
    const bool trusted = ordering->order.kind == ORDER_TRUST;
    if (!set_column(ordering, "privilege", trusted ? PRIVILEGE_TRUSTED : PRIVILEGE_VISITOR))
        return false;
    room_refresh_person(ordering->room, ordering->target.id);
    tell_target(ordering, trusted ? "You are trusted: you may mute, kick, ban, pardon and undo."
                                  : "You are an ordinary visitor again.");
    return succeed(ordering, "%s is %s", ordering->target.name,
                   trusted ? "trusted" : "an ordinary visitor");
}

static bool invite(const struct ordering *ordering)
{
    struct room *room = ordering->room;
    if (!ledger_change_invitation(ordering->ledger))
        return false;
    if (*room->host && !room->is_open)
        return succeed(ordering, "%s", room_ssh_line(room).text);
    return succeed(ordering, "the invitation is now %s", ledger_invitation(ordering->ledger).text);
}

enum target_rule {
    TARGET_NONE,
    TARGET_OTHER,       /* anybody else */
    TARGET_LOWER,       /* somebody of less privilege */
    TARGET_LOWER_KEYED, /* who also has a key */
};

static const struct {
    bool (*carry_out)(const struct ordering *ordering);
    enum target_rule target;
} order_deeds[ORDER_COUNT] = {
    [ORDER_SAY] = {.carry_out = say},
    [ORDER_CALL] = {.carry_out = pick_name},
    [ORDER_IGNORE] = {.carry_out = ignore, .target = TARGET_OTHER},
    [ORDER_HEAR] = {.carry_out = hear, .target = TARGET_OTHER},
    [ORDER_MUTE] = {.carry_out = mute, .target = TARGET_LOWER_KEYED},
    [ORDER_KICK] = {.carry_out = kick, .target = TARGET_LOWER},
    [ORDER_BAN] = {.carry_out = ban, .target = TARGET_LOWER},
    [ORDER_PARDON] = {.carry_out = pardon, .target = TARGET_LOWER},
    [ORDER_TRUST] = {.carry_out = trust, .target = TARGET_LOWER_KEYED},
    [ORDER_DISTRUST] = {.carry_out = trust, .target = TARGET_LOWER_KEYED},
    [ORDER_INVITE] = {.carry_out = invite},
};

/* A guest who is here, or else one who was banned. */
static struct account find_guest(struct room *room, const char *name)
{
    struct account guest = {.privilege = PRIVILEGE_GUEST};
    snprintf(guest.name, sizeof guest.name, "%.*s", VISITOR_NAME_SIZE - 1, name);
    sqlite3_stmt *rows =
        ledger_select(&room->ledger, "SELECT address FROM barred WHERE name = %Q", name);
    while (ledger_next(&room->ledger, &rows)) {
        guest.id = PERSON_BANNED_GUEST;
        snprintf(guest.address, sizeof guest.address, "%s", ledger_text(rows, 0));
    }
    for (const struct seat *seat = room->seats; seat; seat = seat->next) {
        if (person_is_guest(seat->person) && strcmp(seat->presence.name, name) == 0) {
            guest.id = seat->person;
            memcpy(guest.address, seat->address, sizeof guest.address);
        }
    }
    return guest;
}

/* The id is PERSON_NONE if nobody has that name. */
static struct account find_person(struct room *room, const char *name)
{
    const struct name_forms forms = visitor_name_forms(name);
    const person_id id =
        ledger_number(&room->ledger, "SELECT id FROM people WHERE folded = %Q", forms.folded);
    return id == PERSON_NONE ? find_guest(room, forms.folded) : ledger_account(&room->ledger, id);
}

static bool find_target(struct ordering *ordering, enum target_rule rule)
{
    const struct account *target = &ordering->target;
    const char *word = order_rules[ordering->order.kind].word;
    ordering->target = find_person(ordering->room, ordering->order.text);
    if (target->id == PERSON_NONE)
        return error_set(ordering->answer, "nobody called '%.40s' has been here",
                         ordering->order.text);
    if (target->id == ordering->seat->person)
        return error_set(ordering->answer, "you cannot %s yourself", word);
    if (rule != TARGET_OTHER && target->privilege >= ordering->seat->presence.privilege)
        return error_set(ordering->answer, "you cannot %s %s, who is %s", word, target->name,
                         target->id == PERSON_OWNER ? "the owner" : "trusted too");
    return rule != TARGET_LOWER_KEYED || !person_is_guest(target->id) ||
           error_set(ordering->answer, "you cannot %s a guest, who has no key and cannot talk",
                     word);
}

static bool may_give(const struct seat *seat, enum order_kind kind, struct error *answer)
{
    const struct order_rule *rule = &order_rules[kind];
    if (seat->presence.privilege >= rule->needs)
        return *seat->presence.name || kind == ORDER_CALL ||
               error_set(answer, "pick a name first, by coming in with no command");
    if (rule->needs == PRIVILEGE_VISITOR)
        return error_set(answer, "a guest only watches and fishes. " KEY_ADVICE);
    return error_set(answer, "only the owner%s may %s",
                     rule->needs == PRIVILEGE_TRUSTED ? " and those they trust" : "", rule->word);
}

bool orders_carry_out(struct room *room, struct seat *seat, const char *text, struct error *answer)
{
    struct ordering ordering = {
        .room = room, .ledger = &room->ledger, .seat = seat, .answer = answer};
    const struct order *order = &ordering.order;
    if (!order_parse(text, &ordering.order, answer) || !may_give(seat, order->kind, answer))
        return false;
    ordering.until_ms =
        order->span == TICK_NEVER ? UNTIL_PARDONED : room->now_ms + order->span * TICK_MILLISECONDS;
    const enum target_rule rule = order_deeds[order->kind].target;
    if ((rule != TARGET_NONE && !find_target(&ordering, rule)) ||
        !order_deeds[order->kind].carry_out(&ordering))
        return false;
    if (rule >= TARGET_LOWER && *room->host)
        host_log("%s, by %s", answer->text, seat->presence.name);
    return true;
}
