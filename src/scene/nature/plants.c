#include "plants.h"

enum { TREE_VARIANTS = 2 };

/* Letters: l leaves, L leaves that catch snow, s leaves in shade, t trunk, w twigs. */
struct tree_art {
    struct sprite grown[TREE_VARIANTS];
    struct sprite young;
    struct sprite unpainted;
    struct sprite bare; /* in winter; an evergreen has none */
    enum role trunk;
    enum role foliage[LOCAL_SEASON_COUNT];
};

/* clang-format off */
static const struct tree_art tree_arts[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = {
        .grown = {{{U" ▗▄▖ ",
                    U" ▟^▙ ",
                    U"▟^^^▙",
                    U"  ┃  "}, {"  L  ", " LlL ", "Lllss", "  t  "}},
                  {{U"  ▲  ",
                    U" ▟^▙ ",
                    U"▟^^^▙",
                    U"  ┃  "}, {"  L  ", " LlL ", "Lllss", "  t  "}}},
        .young = {{U" ▲ ",
                   U"▟^▙",
                   U" | "}, {" L ", "Lls", " t "}},
        .unpainted = {{U"  ^  ",
                       U" /^\\ ",
                       U"/^^^\\",
                       U"  |  "}, {"  L  ", " LlL ", "lllll", "  t  "}},
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE},
    },
    [TREE_OAK] = {
        .grown = {{{U"▗▄▄▄▖",
                    U"&&&&&",
                    U"▜&&&▛",
                    U"  ┃  "}, {"lllll", "lllls", "llsss", "  t  "}},
                  {{U"▗&&▙ ",
                    U"&&&&&",
                    U"▝▀┃▀▘"}, {"llll ", "lllss", "sstss"}}},
        .young = {{U"▟&▙",
                   U"▝|▘"}, {"lls", "lts"}},
        .unpainted = {{U" &&& ",
                       U"&&&&&",
                       U"  |  "}, {" lll ", "lllll", "  t  "}},
        .bare = {{U"\\_|_/",
                  U" \\|/ ",
                  U"  ┃  "}, {"wwwww", " wtw ", "  t  "}},
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_OAK, ROLE_OAK, ROLE_OAK_AUTUMN, ROLE_OAK_AUTUMN, ROLE_BIRCH_AUTUMN},
    },
    [TREE_BIRCH] = {
        .grown = {{{U"▗▄▖",
                    U"%%%",
                    U"%%%",
                    U"▝┃▘"}, {"lll", "lls", "lss", "sts"}},
                  {{U"▟%▙",
                    U"%%%",
                    U"▜%▛",
                    U" ┃ "}, {"lll", "lls", "lss", " t "}}},
        .young = {{U"▗▄▖",
                   U"▜%▛",
                   U" | "}, {"lll", "lls", " t "}},
        .unpainted = {{U" % ",
                       U"%%%",
                       U"%%%",
                       U" | "}, {" l ", "lll", "lll", " t "}},
        .bare = {{U" | ",
                  U"\\|/",
                  U"\\|/",
                  U" | "}, {" w ", "www", "www", " w "}},
        .trunk = ROLE_BIRCH_BARK,
        .foliage = {ROLE_BIRCH, ROLE_BIRCH, ROLE_BIRCH_AUTUMN, ROLE_BIRCH_AUTUMN, ROLE_BIRCH_AUTUMN},
    },
    [TREE_BLOSSOM] = {
        .grown = {{{U"▗*.*▖",
                    U"*.*.*",
                    U"▝▀Y▀▘"}, {"lllll", "lllls", "sstss"}},
                  {{U" ▄▄▄ ",
                    U"▟*.*▙",
                    U"▜.*.▛",
                    U"  Y  "}, {" lll ", "lllll", "lllss", "  t  "}}},
        .young = {{U"▟*▙",
                   U"▝Y▘"}, {"lls", "lts"}},
        .unpainted = {{U" *.* ",
                       U"*.*.*",
                       U"  Y  "}, {" lll ", "lllll", "  t  "}},
        .bare = {{U" . , ",
                  U"'\\v/'",
                  U"  Y  "}, {" w w ", "wwwww", "  t  "}},
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_BLOSSOM, ROLE_ORCHARD, ROLE_BLOSSOM_AUTUMN, ROLE_BLOSSOM_AUTUMN,
                    ROLE_OAK_AUTUMN},
    },
};

static const struct sprite bare_young = {{U"\\|/",
                                          U" | "}, {"www", " w "}};
static const struct sprite burnt = {{U" |/",
                                     U"\\| ",
                                     U".|."}, {" tt", "tt ", "ttt"}};
/* clang-format on */

static const char32_t *const blooms[FLOWER_KINDS] = {U"✿*", U"*•", U"❀*", U"✿•",
                                                     U"•✿", U"*❀", U"✺*", U"❀•"};

struct tree_brush {
    const struct canvas *canvas;
    struct point foot;
    int32_t lean_columns;
    enum role foliage, trunk;
    bool snowy;
};

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct tree_brush *brush = context;
    stroke.at.x += brush->lean_columns * (brush->foot.y - stroke.at.y) / (TREE_HEIGHT - 1);
    enum role role = brush->foliage;
    if (stroke.letter == 't')
        role = brush->trunk;
    else if (stroke.letter == 'w')
        role = ROLE_TWIGS;
    else if (stroke.letter == 'L' && brush->snowy)
        role = ROLE_SNOW_CAP;

    enum glow glow = canvas_glow(brush->canvas, stroke.at);
    if (glow == GLOW_NONE || glow == GLOW_SHADOW)
        glow = stroke.letter == 's' ? GLOW_SHADOW : GLOW_NONE;
    else
        glow = GLOW_OUTER;
    canvas_put_lit(brush->canvas, stroke.at, stroke.glyph, role, glow);
}

enum role plants_foliage(enum tree_shape shape, enum local_season season)
{
    return tree_arts[shape].foliage[season];
}

static void paint_standing(const struct canvas *canvas, const struct world *world,
                           struct point foot, enum tree_shape shape, enum tree_look look,
                           int32_t lean_columns)
{
    const struct tree_art *art = &tree_arts[shape];
    const enum local_season season = local_season_at(world, foot);
    struct dice dice = dice_at(world, DICE_TREE_ART, foot, 0);
    const struct sprite *sprite = &art->grown[dice_below(&dice, TREE_VARIANTS)];
    if (season == LOCAL_WINTER && art->bare.glyphs[0])
        sprite = look == LOOK_YOUNG ? &bare_young : &art->bare;
    else if (look == LOOK_YOUNG)
        sprite = &art->young;
    else if (!look_has_blocks(&canvas->palette->look))
        sprite = &art->unpainted;
    const struct tree_brush brush = {.canvas = canvas,
                                     .foot = foot,
                                     .lean_columns = lean_columns,
                                     .foliage = art->foliage[season],
                                     .trunk = art->trunk,
                                     .snowy = season == LOCAL_WINTER};
    sprite_each_stroke(sprite, foot, FACING_AS_DRAWN, paint_stroke, &brush);
}

void scene_paint_tree(const struct canvas *canvas, const struct world *world, struct point foot,
                      enum tree_shape shape, int32_t lean_columns)
{
    paint_standing(canvas, world, foot, shape, LOOK_GROWN, lean_columns);
}

enum tree_look plants_tree_look(const struct world *world, const struct district *district,
                                int32_t slot)
{
    const struct tree *tree = &district->trees[slot];
    const bool springs_up = tree_slot_is_planted(slot) && tree->status == TREE_GROWING;
    return tree_look(tree, slot, springs_up ? world->tick : max64(tree->since, slow_tick(world)));
}

void plants_paint_tree(const struct stage *stage, const struct district *district, int32_t slot)
{
    static const struct legend charred = {{['t'] = ROLE_CHARRED}};
    const struct tree *tree = &district->trees[slot];
    const enum tree_look look = plants_tree_look(stage->world, district, slot);
    if (look == LOOK_SAPLING)
        canvas_put(&stage->canvas, tree->at, tree->shape == TREE_PINE ? U'↑' : U'♣', ROLE_SHOOT);
    else if (look == LOOK_STUMP)
        canvas_put(&stage->canvas, tree->at, U'▂', ROLE_TIMBER);
    else if (look == LOOK_BURNT)
        sprite_paint(&stage->canvas, &burnt, tree->at, &charred, FACING_AS_DRAWN);
    else if (look != LOOK_NOTHING)
        paint_standing(&stage->canvas, stage->world, tree->at, tree->shape, look, 0);
}

void plants_paint_flowers(const struct stage *stage, const struct district *district)
{
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const struct drift *drift = &district->drifts[slot];
        if (drift->id == ID_NONE || !rect_contains(stage->reach, drift->centre))
            continue;
        for (int32_t i = 0; i < drift->bloom_count; i++) {
            if (drift->open >> i & 1)
                canvas_put(&stage->canvas, drift->blooms[i], blooms[drift->kind][i % 3 == 2],
                           (enum role)(ROLE_FLOWER_PINK + drift->kind));
        }
    }
}
