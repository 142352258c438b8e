#include "dumping.h"

#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct world *labelled_world(void)
{
    struct world *world = world_aged(1, MAP_VALLEY, 20 * TICKS_PER_MINUTE);
    world_do(world, "rename %" PRId64 " 小さな村", world_largest_town(world)->town.id);
    world_do(world, "rename %" PRId64 " Zoë", world_somebody(world, STAGE_ADULT)->id);
    return world;
}

/* Returns how many lines there are. */
static int32_t check_plain_lines(char *text, int32_t columns)
{
    int32_t count = 0;
    for (char *line = text; *line; count++) {
        char *end = strchr(line, '\n');
        assert_non_null(end);
        *end = '\0';
        if (!text_is_printable(line) || text_width(line) > columns ||
            (end > line && end[-1] == ' '))
            fail_msg("bad line: '%s'", line);
        line = end + 1;
    }
    return count;
}

static void test_pictures_have_exactly_the_rows_asked_for(void **state)
{
    (void)state;
    static const struct point sizes[] = {{1, 1}, {2, 30}, {7, 1}, {80, 24}, {600, 200}};
    struct world *world = labelled_world();
    for (enum dump dump = DUMP_SCENE; dump <= DUMP_MAP; dump++) {
        for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
            struct report report = report_on(world, dump, false);
            report.columns = sizes[i].x;
            report.rows = sizes[i].y;
            char *text = dump_to_text(report, world);
            assert_int_equal(check_plain_lines(text, report.columns), report.rows);
            free(text);
        }
    }
    world_free(world);
}

static void test_every_dump_is_plain_text_and_changes_nothing(void **state)
{
    (void)state;
    struct world *world = labelled_world();
    const uint64_t hash = world_hash(world);
    for (enum dump dump = 0; dump <= DUMP_WORLDS; dump++) {
        char *text = dump_to_text(report_on(world, dump, false), world);
        if (dump == DUMP_MAP || dump == DUMP_STATUS || dump == DUMP_CHRONICLE)
            assert_holds(text, "小さな村");
        if (dump == DUMP_CREATURES)
            assert_holds(text, "Zoë  (id ");
        const int32_t lines = check_plain_lines(text, 80);
        assert_true(dump == DUMP_STATUS ? lines == 1 : lines > 2);
        free(text);
    }
    assert_int_equal(world_hash(world), hash);
    world_free(world);
}

static void test_ascii_dumps_have_seven_bits(void **state)
{
    (void)state;
    struct world *world = labelled_world();
    for (int32_t i = 0; i < 2 * (DUMP_WORLDS + 1); i++) {
        struct report report = report_on(world, (enum dump)(i / 2), i % 2);
        report.look = &(struct look){.ascii = true};
        char *text = dump_to_text(report, world);
        for (const char *at = text; *at; at++)
            assert_true((unsigned char)*at < 0x7f);
        free(text);
    }
    world_free(world);
}

/* Takes the sequences out, and returns how many there were. */
static int32_t strip_colour(char *text)
{
    int32_t count = 0;
    bool coloured = false;
    char *kept = text;
    for (const char *at = text; *at; at++) {
        if (*at != '\033') {
            assert_false(*at == '\n' && coloured);
            *kept++ = *at;
            continue;
        }
        assert_int_equal(at[1], '[');
        coloured = strncmp(at, "\033[0m", 4) != 0;
        at += 2 + strspn(at + 2, "0123456789;");
        assert_int_equal(*at, 'm');
        count++;
    }
    *kept = '\0';
    return count;
}

static void test_colour_is_only_colour_and_ends_with_each_line(void **state)
{
    (void)state;
    struct world *world = labelled_world();
    for (enum dump dump = 0; dump <= DUMP_WORLDS; dump++) {
        struct report report = report_on(world, dump, false);
        char *plain = dump_to_text(report, world);
        for (enum colour_depth depth = DEPTH_8; depth <= DEPTH_24BIT; depth++) {
            report.look = &(struct look){.depth = depth};
            char *text = dump_to_text(report, world);
            const bool is_coloured = strip_colour(text) > 0;
            assert_true(is_coloured == (dump != DUMP_STATUS) || dump == DUMP_WISHES);
            if (!dump_is_picture(dump))
                assert_string_equal(text, plain);
            free(text);
        }
        free(plain);
    }
    world_free(world);
}

static void test_a_failed_write_is_returned_with_its_cause(void **state)
{
    (void)state;
    struct world *world = world_aged(2, MAP_GLADE, 10 * TICKS_PER_MINUTE);
    const struct subject town = subject_of_town(world->districts[0].town.name);
    for (int32_t i = 0; i < 2 * DUMP_WORLDS; i++) {
        struct report report = report_on(world, (enum dump)(i / 2), i % 2);
        report.subject = &town;
        report.out = fopen("/dev/full", "w");
        assert_non_null(report.out);
        struct error error;
        assert_false(report_world(&report, world, &error));
        assert_int_equal(errno, ENOSPC);
        assert_holds(error.text, strerror(ENOSPC));
        fclose(report.out);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_pictures_have_exactly_the_rows_asked_for),
        cmocka_unit_test(test_every_dump_is_plain_text_and_changes_nothing),
        cmocka_unit_test(test_ascii_dumps_have_seven_bits),
        cmocka_unit_test(test_colour_is_only_colour_and_ends_with_each_line),
        cmocka_unit_test(test_a_failed_write_is_returned_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
