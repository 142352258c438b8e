/* What a block saved yesterday still loads once its arrays, fields and neighbours have grown. */
#include "trial.h"

#include "saving/block.h"

#include <stdlib.h>
#include <string.h>

struct shop {
    int32_t goods[3];
    int32_t keeper, visitors;
};

static void old_fields(struct codec *codec, void *subject)
{
    struct shop *shop = subject;
    codec_numbers(codec, shop->goods, sizeof shop->goods[0], 2, 99, "goods");
}

static void new_fields(struct codec *codec, void *subject)
{
    struct shop *shop = subject;
    NUMBERS(codec, shop->goods, 99);
    if (codec->version >= 2)
        FIELD(codec, shop->keeper, 0, 99);
}

static void visitors_fields(struct codec *codec, void *subject)
{
    FIELD(codec, ((struct shop *)subject)->visitors, 0, 99);
}

static void old_blocks(struct codec *codec, struct shop *shop)
{
    block_code(codec, &(struct block){.tag = "shop", .version = 1}, old_fields, shop);
}

static void new_blocks(struct codec *codec, struct shop *shop)
{
    block_code(codec, &(struct block){.tag = "visitors", .version = 1, .optional = true},
               visitors_fields, shop);
    block_code(codec, &(struct block){.tag = "shop", .version = 2}, new_fields, shop);
}

typedef void blocks_fn(struct codec *codec, struct shop *shop);

static bool carry(blocks_fn *save, blocks_fn *load, struct shop *loaded, struct error *error)
{
    struct codec out = {0};
    save(&out, &(struct shop){.goods = {7, 8, 9}, .keeper = 5, .visitors = 6});
    struct codec in = {.loading = true, .input = out.output, .size = out.used};
    *loaded = (struct shop){.keeper = -1, .visitors = -1};
    load(&in, loaded);
    free(out.output);
    return codec_finish(&in, "shop", error);
}

static void test_what_an_old_snapshot_lacks_keeps_its_default(void **state)
{
    (void)state;
    struct shop shop;
    assert_true(carry(old_blocks, new_blocks, &shop, NULL));
    assert_memory_equal(&shop, (&(struct shop){{7, 8, 0}, -1, -1}), sizeof shop);
    assert_true(carry(new_blocks, new_blocks, &shop, NULL));
    assert_memory_equal(&shop, (&(struct shop){{7, 8, 9}, 5, 6}), sizeof shop);
}

static void test_a_newer_snapshot_is_refused_and_never_misread(void **state)
{
    (void)state;
    struct shop shop;
    struct error error = {""};
    assert_false(carry(new_blocks, old_blocks, &shop, &error));
    assert_non_null(strstr(error.text, "at shop"));
    assert_int_equal(shop.goods[0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_an_old_snapshot_lacks_keeps_its_default),
        cmocka_unit_test(test_a_newer_snapshot_is_refused_and_never_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
