#include "thorp/lore/names.h"

#include "language/template.h"
#include "thorp/sim/query.h"

#include <string.h>

/* clang-format off */
static const char *const given_names[SEX_COUNT][120] = {
    [SEX_FEMALE] = {
        "Ada", "Agnes", "Ailsa", "Alba", "Alice", "Amara", "Anka", "Annis", "Asha", "Astrid",
        "Avis", "Bea", "Berit", "Bess", "Biddy", "Briar", "Bridie", "Bryony", "Carys", "Cecily",
        "Clara", "Clover", "Cora", "Dagny", "Daisy", "Delia", "Dilys", "Dora", "Edda", "Edith",
        "Effie", "Elin", "Elsa", "Emmy", "Enid", "Esme", "Etta", "Faye", "Fern", "Flora",
        "Freya", "Frida", "Gerda", "Greta", "Gwen", "Hana", "Hattie", "Hazel", "Hedda", "Hester",
        "Hilda", "Ida", "Ilse", "Imke", "Ines", "Inga", "Iris", "Isla", "Ivy", "Janna",
        "Jessa", "Joan", "Juna", "Kaia", "Kezia", "Kitty", "Lark", "Leda", "Lena", "Lettie",
        "Liv", "Lotte", "Luz", "Mabel", "Maeve", "Maren", "Marta", "Maud", "Mina", "Mira",
        "Molly", "Nadia", "Nell", "Nessa", "Noor", "Nora", "Odile", "Olive", "Oona", "Orla",
        "Pearl", "Petra", "Pia", "Poppy", "Prue", "Rhona", "Romy", "Rosa", "Runa", "Ruth",
        "Sabra", "Saskia", "Signe", "Sorrel", "Suki", "Sylvie", "Tansy", "Tess", "Thea", "Tilda",
        "Tova", "Ulla", "Una", "Vera", "Willa", "Winnie", "Wren", "Yara", "Ysolde", "Zora",
    },
    [SEX_MALE] = {
        "Abel", "Alban", "Aldo", "Alfie", "Amos", "Anders", "Ansel", "Arlo", "Arne", "Asa",
        "Barney", "Basil", "Bede", "Benno", "Bertie", "Bram", "Bruno", "Caleb", "Caspar", "Clem",
        "Colm", "Corin", "Dai", "Davy", "Denzil", "Dirk", "Dougal", "Eben", "Edric", "Edwin",
        "Elias", "Emil", "Emrys", "Enoch", "Evan", "Ezra", "Felix", "Fergus", "Finn", "Florin",
        "Garth", "Gil", "Giles", "Gus", "Hal", "Hamish", "Harvey", "Henrik", "Hob", "Hugo",
        "Idris", "Ilya", "Ivo", "Jago", "Jarl", "Jasper", "Jem", "Joel", "Jonas", "Jory",
        "Kasim", "Kit", "Knut", "Kofi", "Lars", "Leif", "Lewin", "Linus", "Lorne", "Luka",
        "Magnus", "Mats", "Milo", "Mungo", "Nat", "Ned", "Nico", "Nils", "Noll", "Odo",
        "Olaf", "Omar", "Orrin", "Oskar", "Oswin", "Otto", "Owen", "Pavel", "Perrin", "Piers",
        "Pip", "Quill", "Rafe", "Ravi", "Remy", "Robin", "Rolf", "Rufus", "Sami", "Seth",
        "Silas", "Soren", "Stig", "Sven", "Tam", "Tavish", "Teo", "Tobin", "Tom", "Torin",
        "Ulric", "Umber", "Viggo", "Walt", "Wat", "Wilf", "Wyn", "Yann", "Yusuf", "Zeb",
    },
};

/* A family has one of the plain names, or one in two parts. */
static const char *const plain_families[] = {
    "Abbot", "Acre", "Arden", "Bale", "Barrow", "Beck", "Birch", "Blythe", "Bower", "Brandt",
    "Brock", "Budd", "Burr", "Carr", "Chaff", "Cobb", "Coll", "Crane", "Croft", "Dace",
    "Dale", "Dimmock", "Dove", "Drake", "Dunn", "Eames", "Ember", "Farrow", "Fenn", "Finch",
    "Flint", "Frost", "Furze", "Gale", "Garner", "Gorse", "Gosling", "Hale", "Harrow", "Hart",
    "Heath", "Hobb", "Holt", "Hooper", "Inch", "Jolly", "Keel", "Kemp", "Knott", "Lamb",
    "Larch", "Leek", "Linden", "Loam", "Lovell", "Mallow", "Marsh", "Mead", "Merry", "Moss",
    "Nash", "Noakes", "Nutt", "Orchard", "Orme", "Parr", "Peat", "Penny", "Pippin", "Plum",
    "Pollard", "Quince", "Reed", "Rook", "Rowan", "Rudd", "Rye", "Sallow", "Sedge", "Shaw",
    "Sloe", "Sparrow", "Starling", "Stroud", "Swift", "Tapp", "Teal", "Thorne", "Tuck", "Twigg",
    "Vale", "Vetch", "Voss", "Wade", "Webb", "Weir", "Wick", "Winter", "Yarrow", "Yeo",
};
static const char *const family_heads[] = {
    "Apple", "Barley", "Black", "Bright", "Cold", "Fair", "Green", "Hay", "Honey", "Light",
    "Little", "Long", "Merri", "Oat", "Over", "Pea", "Red", "Sweet", "Under", "White",
};
static const char *const family_tails[] = {
    "bank", "bough", "brook", "cott", "field", "foot", "gate", "hedge", "hill", "lock",
    "man", "more", "ridge", "seed", "side", "smith", "stone", "water", "well", "wood",
};

static const char *const town_heads[] = {
    "Acorn", "Alder", "Amber", "Apple", "Ash", "Aspen", "Badger", "Barley", "Beech", "Bell",
    "Berry", "Birch", "Bracken", "Bram", "Briar", "Broad", "Broom", "Buck", "Butter", "Candle",
    "Chalk", "Cherry", "Cinder", "Clay", "Clover", "Cold", "Copper", "Corn", "Crow", "Damson",
    "Dew", "Dove", "Dun", "Eider", "Elder", "Elm", "Even", "Fair", "Fallow", "Fern",
    "Finch", "Flax", "Flint", "Fox", "Glen", "Gold", "Goose", "Green", "Hare", "Hart",
    "Haw", "Hay", "Hazel", "Heather", "Holly", "Honey", "Hop", "Ivy", "Kettle", "Kings",
    "Lamb", "Lark", "Laver", "Linden", "Long", "Maple", "Marl", "Marsh", "May", "Meadow",
    "Merry", "Mill", "Mint", "Moss", "Nether", "Nettle", "Nut", "Oak", "Otter", "Pear",
    "Pebble", "Penny", "Plum", "Quill", "Raven", "Reed", "Rook", "Rose", "Rowan", "Rye",
    "Saffron", "Sand", "Sedge", "Silver", "Sloe", "Stone", "Summer", "Swan", "Tansy", "Thorn",
};
static const char *const town_tails[] = {
    "bourne", "bridge", "brook", "bury", "by", "combe", "cote", "croft", "dale", "den",
    "field", "fold", "ford", "garth", "gate", "ham", "haven", "holme", "hurst", "ley",
    "mead", "minster", "mouth", "stead", "stoke", "stow", "thorp", "ton", "well", "wick",
    "worth", " Cross", " End",
};

static const char *const lake_heads[] = {
    "Heron", "Otter", "Mirror", "Willow", "Pike", "Lily", "Moon", "Still", "Coot", "Grebe",
    "Kettle", "Silver", "Minnow", "Rush", "Dipper", "Curlew", "Misty", "Ladle", "Teal", "Newt",
    "Bittern", "Lantern", "Drowsy", "Pewter", "Swallow",
};
static const char *const lake_tails[] = {" Mere", " Water", " Tarn", " Pool", " Lake"};

static const char *const wood_heads[] = {
    "Owl", "Badger", "Bluebell", "Whisper", "Tangle", "Cuckoo", "Hob's", "Fox", "Bramble", "Jay",
    "Thrush", "Hollow", "Squirrel", "Toadstool", "Old Nan's", "Marten", "Pedlar's", "Echo", "Roe",
    "Magpie", "Foxglove", "Hedgehog", "Piper's", "Dormouse", "Cobweb",
};
static const char *const wood_tails[] = {" Wood", " Copse", " Chase", " Hanger", " Thicket"};

static const char *const stones_heads[] = {
    "the Grey", "the Nine", "the Sleeping", "the Tall", "the Leaning", "the Whistling",
    "the Patient", "the Mossy", "the Dancing", "the Quiet",
};
static const char *const stones_tails[] = {" Sisters", " Stones", " Pipers", " Uncles", " Wethers"};

static const char *const spring_heads[] = {
    "the Wishing", "the Cold", "the Laughing", "the Hermit's", "the Sweet", "the Wren's",
    "the Singing", "the Hidden", "the Pilgrim's", "the Tinker's",
};
static const char *const spring_tails[] = {" Spring", " Fount", " Cup", " Spout"};

static const char *const wreck_heads[] = {
    "the wreck of the Merry", "the wreck of the Bold", "the wreck of the Late",
    "the wreck of the Lucky", "the wreck of the Good", "the wreck of the Saucy",
};
static const char *const wreck_tails[] = {" Gull", " Anne", " Herring", " Hope", " Turnip", " Jane"};
/* clang-format on */

/* Every head can take every tail. */
struct compounds {
    const char *const *heads, *const *tails;
    int32_t head_count, tail_count;
};

#define COMPOUNDS(of)                                                                              \
    {                                                                                              \
        of##_heads, of##_tails, COUNT_OF(of##_heads), COUNT_OF(of##_tails)                         \
    }

static const struct compounds families = COMPOUNDS(family);
static const struct compounds towns = COMPOUNDS(town);
static const struct compounds lakes = COMPOUNDS(lake);
static const struct compounds woods = COMPOUNDS(wood);
static const struct compounds landmarks[LANDMARK_COUNT] = {
    [LANDMARK_STONES] = COMPOUNDS(stones),
    [LANDMARK_SPRING] = COMPOUNDS(spring),
    [LANDMARK_WRECK] = COMPOUNDS(wreck),
};

/* Two numbers give the same name only if they differ by a multiple of the count of names. */
static struct words compound(const struct compounds *parts, uint64_t number)
{
    enum { STRIDE = 7919 }; /* a prime, so that it reaches every name */
    const uint64_t count = (uint64_t)parts->head_count * (uint64_t)parts->tail_count;
    const int32_t index = (int32_t)(number % count * STRIDE % count);
    const char *head = parts->heads[index % parts->head_count];
    const char *tail = parts->tails[index / parts->head_count];
    const bool doubled = head[strlen(head) - 1] == tail[0]; /* Ashurst, not Ashhurst */
    return words_format("%s%s", head, tail + doubled);
}

static const char *label_of(const struct world *world, struct name name)
{
    return name.label ? world_label(world, name) : NULL;
}

const char *name_from_seed(uint32_t seed)
{
    const enum sex sex = name_sex((struct name){.seed = seed});
    return given_names[sex][(seed >> 1) % COUNT_OF(given_names[sex])];
}

struct words name_given(const struct world *world, struct name name)
{
    if (!name_is_set(name))
        return words_format("somebody");
    const char *label = label_of(world, name);
    return words_format("%s", label ? label : name_from_seed(name.seed));
}

struct words name_of_family(uint16_t family)
{
    const uint64_t number = hash_mix(family);
    if (number % 3 == 0)
        return compound(&families, number / 3);
    return words_format("%s", plain_families[number / 3 % COUNT_OF(plain_families)]);
}

struct words name_of_person(const struct world *world, struct name name)
{
    struct words words = name_given(world, name);
    if (name_is_set(name) && !label_of(world, name))
        words_append(&words, " %s", name_of_family(name.family).text);
    return words;
}

/* Where a world starts in a list of names. */
static uint64_t first_name(const struct land *land, enum thing_kind kind)
{
    return dice_for(land->seed, ROLL_PLACE_NAME, kind, 0).hash >> 1;
}

struct words name_of_town(const struct world *world, struct name name)
{
    if (!name_is_set(name))
        return words_format("the wilds");
    const char *label = label_of(world, name);
    if (label)
        return words_format("%s", label);

    /* A town's seed, modulo DISTRICT_MAX, is its district. The names are dealt out among the
     * districts like cards, so that no two share one. */
    const uint64_t draw = name.seed / DISTRICT_MAX;
    const uint64_t number = draw * (uint64_t)world->land->district_count + name.seed % DISTRICT_MAX;
    return compound(&towns, first_name(world->land, THING_TOWN) + number);
}

struct words name_of_lake(const struct land *land, int32_t district)
{
    return compound(&lakes, first_name(land, THING_LAKE) + (uint64_t)district);
}

struct words name_of_wood(const struct land *land, int32_t district)
{
    return compound(&woods, first_name(land, THING_WOOD) + (uint64_t)district);
}

struct words name_of_landmark(const struct land *land, int32_t district, int32_t index)
{
    const enum landmark_kind kind = land->plans[district].landmarks[index].kind;
    const int32_t number = district * LANDMARK_MAX + index;
    return compound(&landmarks[kind], first_name(land, THING_LANDMARK) + (uint64_t)number);
}
