/* The country's list of fields. */
#include "saving/fields.h"

static void feature_fields(struct codec *codec, struct feature *feature, int32_t feature_count)
{
    CHOICE(codec, feature->kind, FEATURE_KIND_COUNT);
    FIELD(codec, feature->name_seed, 0, INT32_MAX);
    codec_point(codec, &feature->anchor);
    FIELD(codec, feature->size, 0, (int64_t)codec->map.width * codec->map.height);
    FIELD(codec, feature->outlet, NO_FEATURE, feature_count - 1);
}

/* A peak may stand partly off the map. */
static void peak_fields(struct codec *codec, struct peak *peak)
{
    enum { LARGEST = 200 };
    FIELD(codec, peak->foot.x, -LARGEST, codec->map.width + LARGEST);
    FIELD(codec, peak->foot.y, -LARGEST, codec->map.height + LARGEST);
    FIELD(codec, peak->columns, 1, LARGEST);
    FIELD(codec, peak->rows, 1, LARGEST);
    FIELD(codec, peak->snow_rows, 0, LARGEST);
}

void country_fields(struct codec *codec, void *subject)
{
    struct country *country = subject;
    const size_t cells = (size_t)country->width * (size_t)country->height;
    codec_bytes(codec, country->elevations, cells, UINT8_MAX, "country->elevations");
    codec_bytes(codec, country->covers, cells, COVER_BYTE_MAX, "country->covers");
    codec_require(codec, highest_byte(country->covers, cells, COVER_LIMIT - 1) < COVER_COUNT,
                  "country->covers");
    FIELD(codec, country->feature_count, 0, FEATURE_MAX);
    for (int32_t i = 0; i < country->feature_count; i++)
        feature_fields(codec, &country->features[i], country->feature_count);
    codec_numbers(codec, country->blocks, sizeof *country->blocks, country_block_count(country),
                  country->feature_count, "country->blocks");
    FIELD(codec, country->peak_count, 0, PEAK_MAX);
    for (int32_t i = 0; i < country->peak_count; i++)
        peak_fields(codec, &country->peaks[i]);
}
