/* The room's rules, with a clock that the test sets. */
#include "room/names.h"
#include "room/room.h"
#include "support/angler.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "thorp/fishing/date.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum { TODAY = 21000, HOUR_MS = 3600000, MEMBERS = 4 };

/* The far end of a seat. */
struct member {
    struct seat *seat;
    struct stream stream;
    char heard[4096];
};

static struct room room;
static struct member members[MEMBERS];
static struct member *const owner = &members[0], *const ada = &members[1], *const bob = &members[2];

/* Lets the room answer the member, and gives what they have been sent since the last call. */
static const char *hear(struct member *member)
{
    stream_flush(&member->stream);
    while (room_serve(&room, member->seat))
        continue;
    stream_flush(&member->seat->stream);
    *member->heard = '\0';
    for (struct wire_message message; stream_receive(&member->stream, &message);) {
        const size_t used = strlen(member->heard);
        snprintf(member->heard + used, sizeof member->heard - used, "%s",
                 wire_format(&message).text);
    }
    return member->heard;
}

static const char *tell(struct member *member, const char *line)
{
    dprintf(member->stream.socket, "%s\n", line);
    return hear(member);
}

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' is missing from: %s", part, text);
}

/* `key` is NULL for the owner. Returns the refusal, or "". */
static struct error come(struct member *member, const char *key, const char *address)
{
    if (member->seat)
        room_release(&room, member->seat);
    stream_close(&member->stream);
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    stream_open(&member->stream, ends[0]);
    struct caller caller = {0};
    snprintf(caller.key, sizeof caller.key, "%s", key ? key : "");
    snprintf(caller.address, sizeof caller.address, "%s", address);
    struct error refusal = {""};
    member->seat =
        key ? room_admit(&room, &caller, ends[1], &refusal) : room_admit_owner(&room, ends[1]);
    return refusal;
}

static int open_room(void **state)
{
    scratch_enter(state);
    room = (struct room){.now_ms = TODAY * DATE_MILLISECONDS};
    assert_true(limits_parse("", &room.limits, NULL) && room_open(&room, "visitors.db", NULL));
    for (int32_t i = 0; i < MEMBERS; i++)
        members[i] = (struct member){.stream.socket = -1};
    come(owner, NULL, "");
    come(ada, "key of ada", "192.0.2.1");
    come(bob, "key of bob", "192.0.2.2");
    tell(ada, "order call Ada\njoin\nmove 0 1 1");
    tell(bob, "order call Bob\njoin\nmove 0 2 2");
    return 0;
}

static int close_room(void **state)
{
    for (int32_t i = 0; i < MEMBERS; i++)
        stream_close(&members[i].stream);
    room_close(&room);
    return scratch_leave(state);
}

static void test_names_that_could_be_confused_have_one_shape(void **state)
{
    (void)state;
    static const char *const twins[][2] = {
        {"Ada", "ADA"}, {"Ada", "Àdá"},     {"Ada", "A_d.a"},  {"Bill", "BiII"}, {"Tom", "T0rn"},
        {"Max", "Мах"}, {"Hanna", "ΗΑΝΝΑ"}, {"Ada", "Ａｄａ"}, {"Wes", "VVe5"},  {"Coco", "Сосо"},
    };
    for (int32_t i = 0; i < COUNT_OF(twins); i++)
        assert_string_equal(visitor_name_forms(twins[i][0]).shape,
                            visitor_name_forms(twins[i][1]).shape);
    assert_string_not_equal(visitor_name_forms("Ada").shape, visitor_name_forms("Ida").shape);
}

static void test_names_of_any_language_are_taken_and_tricks_are_not(void **state)
{
    (void)state;
    static const char *const fit[] = {"Jo",      "Zoë",   "O'Neil", "Søren", "ada_99",
                                      "Наталья", "Νίκος", "さくら", "李明",  "민준",
                                      "प्रिया",   "Groß",  "Nguyễn", "محمد"};
    static const char *const unfit[] = {"A",         "Abcdefghijklmnopq",
                                        "9lives",    "Ad\u200ba",
                                        "Аda",       "ᎪᎠᎪ",
                                        "Ada\ufe0f", "Ada!",
                                        "H0st",      "guest-3",
                                        "Ada\u3164", "Ada\u0301\u0301\u0301"};
    for (int32_t i = 0; i < COUNT_OF(fit); i++) {
        if (!visitor_name_check(fit[i], NULL))
            fail_msg("'%s' was refused", fit[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(unfit); i++) {
        if (visitor_name_check(unfit[i], NULL))
            fail_msg("'%s' was taken", unfit[i]);
    }
}

static void test_a_mute_and_a_ban_run_out(void **state)
{
    (void)state;
    assert_has(tell(owner, "order mute ADA 1h"), "done Ada is muted for 1 hour");
    assert_has(tell(owner, "order ban bob 2h"), "done Bob is banned for 2 hours");
    assert_has(tell(bob, "order say one more thing"), "refused you are banned");
    room.now_ms += HOUR_MS - 1;
    assert_has(tell(ada, "order say hello"), "refused you are muted");
    room.now_ms += 1;
    assert_has(tell(ada, "order say hello"), "Ada hello");
    assert_has(come(bob, "key of bob", "192.0.2.9").text, "banned from this valley for 1 hour");
    room.now_ms += HOUR_MS;
    assert_string_equal(come(bob, "key of bob", "192.0.2.2").text, "");
}

static void test_the_ban_of_a_guest_who_has_gone_can_be_made_longer(void **state)
{
    (void)state;
    come(bob, "", "192.0.2.7");
    assert_has(tell(owner, "order ban guest-4 1h"), "done guest-4 is banned for 1 hour");
    assert_has(come(bob, "", "192.0.2.7").text, "banned from this valley for 1 hour");
    assert_has(tell(owner, "order ban Guest-4 3h"), "done guest-4 is banned for 3 hours");
    room.now_ms += HOUR_MS;
    assert_has(come(bob, "", "192.0.2.7").text, "banned from this valley for 2 hours");
}

static void test_chat_has_a_rate_that_a_new_connection_does_not_reset(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 5; i++)
        assert_has(tell(ada, "order say again"), "done");
    come(ada, "key of ada", "192.0.2.1");
    assert_has(tell(ada, "order say again"), "refused that is over 5 lines in 10 seconds");
    assert_has(tell(bob, "order say my turn"), "done");
    room.now_ms += 10001;
    assert_has(tell(ada, "order say again"), "done");
}

static void test_questions_have_a_rate(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 30; i++)
        tell(ada, "visitors");
    assert_has(tell(ada, "visitors"), "refused that is too much at once");
    room.now_ms += 1000;
    assert_has(tell(ada, "visitors"), "done");
}

static void test_moves_are_merged_and_fishing_goes_only_to_watchers(void **state)
{
    (void)state;
    tell(owner, "join");
    room_share_moves(&room);
    hear(bob);
    tell(ada, "move 0 5 5\nmove 1 6 7");
    room_share_moves(&room);
    assert_string_equal(hear(bob), "here 2 1 1 6 7 Ada\n");
    hear(owner);
    tell(bob, "watch 2");
    assert_string_equal(tell(ada, "show a moment"), "watched 1\n");
    assert_string_equal(hear(bob), "show a moment\n");
    assert_string_equal(hear(owner), "");
    come(bob, "key of bob", "192.0.2.2");
    assert_string_equal(hear(ada), "gone 3\nwatched 0\n");
}

static void test_a_seat_cannot_speak_as_the_listener(void **state)
{
    (void)state;
    hear(bob);
    tell(ada, "said 0 host I am the host");
    assert_true(ada->seat->stream.broken);
    assert_string_equal(hear(bob), "");
}

static const char *hand_in(struct member *member, const struct derby_run *run)
{
    stream_put_run(&member->stream, run);
    stream_flush(&member->stream);
    return tell(member, "submit");
}

static void test_the_board_scores_each_first_attempt_from_its_inputs(void **state)
{
    (void)state;
    struct derby_run good = {.version = FISHING_VERSION, .day = TODAY};
    struct derby_run none = good;
    const int32_t points = angler_play_derby((struct angler){ANGLER_HOLDS, 100, 1}, &good);
    assert_true(points > 0);

    assert_has(tell(ada, "attempt 20999"), "refused only today's");
    assert_has(tell(ada, "attempt 21000"), "done");
    assert_has(hand_in(ada, &none), "done 0 points");
    assert_has(tell(ada, "attempt 21000"), "refused only your first");
    assert_has(hand_in(ada, &good), "refused");
    tell(bob, "attempt 21000\nrun score 99999");
    assert_has(hand_in(bob, &good), "done");

    char top[64];
    snprintf(top, sizeof top, "score %d ", points);
    const char *board = tell(owner, "board 21000");
    assert_ptr_equal(strstr(board, top), board);
    assert_has(board, "Bob\nscore 0 0 0 0 Ada\ndone");
    assert_has(tell(ada, "replay 21000 Bob"), "done");
    assert_true(stream_take_run(&ada->stream, &none));
    assert_int_equal(derby_score(&none).points, points);
}

static void test_an_attempt_is_spent_by_leaving_and_is_of_one_day(void **state)
{
    (void)state;
    const struct derby_run old = {.version = FISHING_VERSION, .day = TODAY - 1};
    tell(ada, "attempt 21000");
    assert_has(hand_in(ada, &old), "refused that is not a run of the derby");
    tell(bob, "attempt 21000");
    come(bob, "key of bob", "192.0.2.2");
    assert_has(tell(bob, "attempt 21000"), "refused only your first");
    room.now_ms += DATE_MILLISECONDS;
    assert_has(tell(bob, "attempt 21001"), "done");
    come(ada, "", "192.0.2.1");
    assert_has(tell(ada, "attempt 21001"), "refused a guest's run");
}

static void test_an_order_that_cannot_be_saved_is_refused(void **state)
{
    (void)state;
    ledger_run(&room.ledger, "PRAGMA query_only = ON");
    assert_has(tell(owner, "order ban ada"), "refused the host cannot use its file");
    assert_string_equal(ada->seat->dismissal.text, "");
}

#define room_test(function) cmocka_unit_test_setup_teardown(function, open_room, close_room)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_names_that_could_be_confused_have_one_shape),
        cmocka_unit_test(test_names_of_any_language_are_taken_and_tricks_are_not),
        room_test(test_a_mute_and_a_ban_run_out),
        room_test(test_the_ban_of_a_guest_who_has_gone_can_be_made_longer),
        room_test(test_chat_has_a_rate_that_a_new_connection_does_not_reset),
        room_test(test_questions_have_a_rate),
        room_test(test_moves_are_merged_and_fishing_goes_only_to_watchers),
        room_test(test_a_seat_cannot_speak_as_the_listener),
        room_test(test_the_board_scores_each_first_attempt_from_its_inputs),
        room_test(test_an_attempt_is_spent_by_leaving_and_is_of_one_day),
        room_test(test_an_order_that_cannot_be_saved_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
