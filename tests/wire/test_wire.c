#include "support/scratch.h"
#include "support/testing.h"

#include "thorp/wire/order.h"
#include "thorp/wire/place.h"
#include "thorp/wire/stream.h"
#include "thorp/wire/wire.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static void test_a_message_reads_back_and_nothing_else_reads(void **state)
{
    (void)state;
    const struct wire_message blank = {.kind = WIRE_SAID, .numbers = {12}};
    struct wire_message message = wire_with_text(wire_with_name(blank, "a b"), "one\ngone 1\033");
    assert_string_equal(wire_format(&message).text, "said 12 a?b one?gone 1?\n");
    assert_true(wire_parse("here 3 2 1 -4 5 Zoé", &message));
    assert_int_equal(message.kind, WIRE_HERE);
    assert_int_equal(message.numbers[3], -4);
    assert_string_equal(message.name, "Zoé");

    static const char *const wrong[] = {
        "",        "gone",           "gone 01",          "gone 1 ",        "gone -1",
        "Gone 1",  "move 3 0 0",     "you 1 4 ada",      "here 1 1 0 0 0", "here 1 1 0 0 0 a b",
        "done \t", "move 0 40000 0", "gone 99999999999",
    };
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        if (wire_parse(wrong[i], &message))
            fail_msg("'%s' was read", wrong[i]);
    }
}

static void test_orders_are_read_as_people_type_them(void **state)
{
    (void)state;
    struct order order;
    assert_true(order_parse(" MUTE\tAda  1 h\r\n", &order, NULL));
    assert_int_equal(order.kind, ORDER_MUTE);
    assert_string_equal(order.text, "Ada");
    assert_int_equal(order.span, TICKS_PER_HOUR);
    assert_true(order_parse("ban ada", &order, NULL));
    assert_int_equal(order.span, TICK_NEVER);
    assert_true(order_parse("say a\u0301\u0301\u0301\u0301\u0301\u0301  b", &order, NULL));
    assert_string_equal(order.text, "a\u0301\u0301\u0301\u0301 b");

    static const char *const wrong[] = {"say",      "say \u200b", "say \u202ea\u202c",
                                        "kick a b", "invite ada", "ban ada soon",
                                        "sayhi"};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        if (order_parse(wrong[i], &order, NULL))
            fail_msg("'%s' was read", wrong[i]);
    }
}

static int open_pair(struct stream *stream)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    stream_open(stream, ends[0]);
    return ends[1];
}

static void test_a_stream_joins_parts_and_breaks_on_an_endless_line(void **state)
{
    (void)state;
    struct stream stream;
    struct wire_message message;
    const int other = open_pair(&stream);
    dprintf(other, "gone 1\ngo");
    assert_true(stream_receive(&stream, &message));
    assert_false(stream_receive(&stream, &message));
    dprintf(other, "ne 2\n");
    assert_true(stream_receive(&stream, &message));
    assert_int_equal(message.numbers[0], 2);
    assert_false(stream.broken);
    dprintf(other, "done %10000s", "");
    assert_false(stream_receive(&stream, &message));
    assert_true(stream.broken);
    stream_close(&stream);
    close(other);
}

static void test_a_stream_that_is_never_read_stops_growing(void **state)
{
    (void)state;
    struct stream stream;
    const int other = open_pair(&stream);
    struct wire_message message = {.kind = WIRE_NEWS};
    memset(message.text, 'a', sizeof message.text - 1);
    for (int32_t i = 0; i < 5000; i++) {
        stream_put(&stream, &message);
        stream_flush(&stream);
    }
    assert_true(stream.broken);
    assert_in_range(stream.output.size, 1, STREAM_BACKLOG_MOST);
    stream_close(&stream);
    close(other);
}

static void test_the_owner_reaches_a_listener_however_long_the_path(void **state)
{
    (void)state;
    char world[201] = "";
    memset(world, 'w', sizeof world - 1);
    assert_int_equal(mkdir(host_path(world, "").text, S_IRWXU), 0);
    assert_int_equal(host_socket_connect(world), -1);
    const int listener = host_socket_listen(world);
    const int owner = host_socket_connect(world);
    assert_true(listener >= 0 && owner >= 0);
    assert_int_equal(access(host_path(world, "socket").text, F_OK), 0);
    close(owner);
    close(listener);
}

static void test_a_host_that_turns_a_copy_away_is_quoted(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const struct wire_message refusal =
        wire_with_text((struct wire_message){.kind = WIRE_REFUSED}, "another version");
    const size_t length = strlen(wire_format(&refusal).text);
    assert_int_equal(write(ends[1], wire_format(&refusal).text, length), length);
    struct wire *wire = wire_attach(ends[0]);
    struct error answer;
    assert_false(wire_order(wire, "say hello", &answer));
    assert_string_equal(answer.text, "another version");
    wire_close(wire);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_message_reads_back_and_nothing_else_reads),
        cmocka_unit_test(test_orders_are_read_as_people_type_them),
        cmocka_unit_test(test_a_stream_joins_parts_and_breaks_on_an_endless_line),
        cmocka_unit_test(test_a_stream_that_is_never_read_stops_growing),
        cmocka_unit_test_setup_teardown(test_the_owner_reaches_a_listener_however_long_the_path,
                                        scratch_enter, scratch_leave),
        cmocka_unit_test(test_a_host_that_turns_a_copy_away_is_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
