/* The names of a northern land, which sound Norse. */
#include "book.h"

/* clang-format off */
static const struct name_list women = {.counts = {[1] = 70}, ENTRIES(
    "Aila", "Aino", "Alfhild", "Alva", "Anja", "Annika", "Asta", "Astrid", "Aud", "Berit",
    "Birna", "Bodil", "Borghild", "Brita", "Dagmar", "Dagny", "Disa", "Ebba", "Edda", "Eira",
    "Elin", "Embla", "Erna", "Freya", "Frida", "Gerd", "Gro", "Gudrun", "Gunna", "Halla",
    "Hedda", "Helga", "Hilde", "Hulda", "Idun", "Inga", "Ingrid", "Jorun", "Kaisa", "Kari",
    "Katla", "Liv", "Lumi", "Maja", "Marit", "Nanna", "Oda", "Ragna", "Randi", "Ronja", "Runa",
    "Saga", "Sanna", "Signe", "Sigrid", "Siri", "Solveig", "Sunniva", "Svala", "Thora", "Tove",
    "Turid", "Tuuli", "Tyra", "Ulla", "Unn", "Vigdis", "Ylva", "Yrsa", "Vilja")};

static const struct name_list men = {.counts = {[1] = 70}, ENTRIES(
    "Aksel", "Alrik", "Anders", "Ari", "Arne", "Arvid", "Asger", "Bjarni", "Bjorn", "Bo",
    "Brand", "Dag", "Eero", "Egil", "Einar", "Eirik", "Erlend", "Eskil", "Espen", "Finn",
    "Frode", "Geir", "Gisli", "Gorm", "Grim", "Gunnar", "Hakon", "Halvard", "Harald", "Helge",
    "Ingvar", "Ivar", "Jarl", "Jens", "Joren", "Ketil", "Kjell", "Knut", "Lars", "Leif",
    "Magnus", "Mats", "Mikko", "Nils", "Njal", "Odd", "Olaf", "Orm", "Ottar", "Ragnar", "Roald",
    "Rolf", "Rune", "Sigurd", "Sindre", "Snorri", "Soren", "Steinar", "Stig", "Sven", "Sverre",
    "Toivo", "Tor", "Torben", "Trygve", "Ulf", "Vidar", "Viggo", "Yngve", "Onni")};

static const struct name_list plain_families = {.counts = {[1] = 62}, ENTRIES(
    "Aalto", "Aske", "Bakke", "Berg", "Birk", "Borg", "Brekke", "Dahl", "Eide", "Ek", "Elstad",
    "Engen", "Falk", "Fisk", "Foss", "Frost", "Gran", "Haga", "Hauge", "Heim", "Holm",
    "Hovland", "Isberg", "Jarvi", "Kallio", "Kivi", "Koski", "Krog", "Kvam", "Lahti", "Lie",
    "Lind", "Lund", "Lunde", "Moen", "Myhre", "Nord", "Norum", "Nygard", "Orre", "Ravn", "Rein",
    "Ro", "Rud", "Salo", "Sand", "Skaar", "Skog", "Solberg", "Stav", "Sten", "Storm", "Strand",
    "Sund", "Tangen", "Tind", "Torp", "Ulven", "Vang", "Vik", "Vinter", "Vold")};

static const struct name_list family_heads = {.counts = {[1] = 18}, ENTRIES(
    "Alm", "Ask", "Berg", "Blom", "Eke", "Gran", "Hag", "Hed", "Kvarn", "Lind", "Ljung", "Nord",
    "Ny", "Ros", "Sand", "Sol", "Sten", "Sund")};

static const struct name_list family_tails = {.counts = {[1] = 12}, ENTRIES(
    "dahl", "gren", "holm", "lund", "qvist", "strom", "mark", "stad", "vall", "back", "by",
    "man")};

static const struct name_list town_heads = {.counts = {[1] = 50}, ENTRIES(
    "Alm", "Ask", "Birk", "Bjorn", "Brenn", "Dag", "Eld", "Elg", "Falk", "Frost", "Geit",
    "Gran", "Grim", "Gull", "Hamar", "Hauk", "Hjort", "Ise", "Jarn", "Kald", "Kol", "Kvit",
    "Lang", "Lind", "Lyng", "Mose", "Myr", "Nord", "Orm", "Orne", "Ravn", "Rein", "Rogn",
    "Rune", "Salt", "Sel", "Skog", "Sne", "Sol", "Stein", "Stor", "Svan", "Svart", "Tor",
    "Troll", "Tyri", "Ulve", "Varg", "Vind", "Vinter")};

static const struct name_list lake_heads = {.counts = {[1] = 25}, ENTRIES(
    "Loon", "Elk", "Ice", "Lynx", "Troll's", "Starlight", "Whooper", "Cloudberry", "Black",
    "Glass", "Char", "Ptarmigan", "Midnight", "Ermine", "Birch", "Frost", "Wolf", "Pewter",
    "Skater's", "Silent", "Aurora", "Goldeneye", "Antler", "Cold", "Crane")};

static const struct name_list wood_heads = {.counts = {[1] = 25}, ENTRIES(
    "Wolf", "Elk", "Troll's", "Lynx", "Bear", "Lichen", "Owl", "Crossbill", "Resin", "Bilberry",
    "Sable", "Hush", "Frost", "Waxwing", "Trapper's", "Reindeer", "Candle", "Grouse", "Witch's",
    "Needle", "Ermine", "Juniper", "Skald's", "Raven", "Shadow")};

static const struct name_list river_heads = {.counts = {[1] = 30}, ENTRIES(
    "the Al", "the Bjor", "the Driv", "the Eir", "the Fjell", "the Glom", "the Grim",
    "the Hvit", "the Isk", "the Jol", "the Kald", "the Kvern", "the Laks", "the Lyng",
    "the Mal", "the Nam", "the Ork", "the Ot", "the Rau", "the Rein", "the Sael", "the Skjer",
    "the Snel", "the Sval", "the Tor", "the Tys", "the Ul", "the Van", "the Vef", "the Vor")};

static const struct name_list stream_heads = {.counts = {[1] = 25}, ENTRIES(
    "Dipper", "Meltwater", "Salmon", "Troll's", "Icicle", "Otter", "Roaring", "Bride's",
    "Reindeer", "Grey", "Mink", "Hurrying", "Thaw", "Wolverine", "Rowan", "Giant's", "Milk",
    "Silver", "Lemming", "Skald's", "Bitter", "Rainbow", "Goat", "Sleet", "Fiddler's")};

static const struct name_list marsh_heads = {.counts = {[1] = 15}, ENTRIES(
    "Cloudberry", "Elk", "Crane", "Midge", "Cotton", "Lost Sledge", "Sundew", "Peat", "Plover",
    "Troll's", "Shivering", "Lemming", "Mitten", "Rusty", "Ruff")};

static const struct name_list sea_heads = {.counts = {[1] = 30}, ENTRIES(
    "Walrus", "Whale", "Eider", "Narwhal", "Skua", "Seal", "Auk", "Cod", "Raven", "Storm",
    "Selkie", "Fulmar", "Longship", "Puffin", "Kraken", "Frost", "Driftwood", "Orca", "Herring",
    "Midnight", "Guillemot", "Amber", "Ling", "Rower's", "Sleet", "Tusk", "Beacon", "Fog",
    "Halibut", "Widow's")};

static const struct name_list range_heads = {.counts = {[1] = 20}, ENTRIES(
    "the Troll's", "the White", "the Frost", "the Wolf", "the Iron", "the Giant's",
    "the Howling", "the Rime", "the Raven", "the Everwinter", "the Eagle", "the Shattered",
    "the Pale", "the Thunder", "the Reindeer", "the Dragon's", "the Silent", "the Blue",
    "the Hoary", "the Last")};

static const struct name_list peak_heads = {.counts = {[1] = 15}, ENTRIES(
    "Troll", "Ravn", "Snow", "Ulv", "Eagle", "Storm", "Rime", "Jotun", "Goat", "Frost", "Skald",
    "Iron", "Bear", "Star", "Thunder")};

const struct name_book northern_names = {
    .given = {[SEX_FEMALE] = &women, [SEX_MALE] = &men},
    .plain_families = &plain_families,
    .families = {&family_heads, &family_tails},
    .towns = {
        [SITE_LAKE] = {&town_heads, NAME_LIST(8,
            "vatn", "holm", "tjern", "by", "stad", "heim", "lund", "rud")},
        [SITE_RIVER] = {&town_heads, NAME_LIST(8,
            "foss", "vad", "bru", "dal", "elv", "bekk", "voll", "eng")},
        [SITE_SEA] = {&town_heads, NAME_LIST(8,
            "vik", "havn", "sund", "nes", "voe", "strand", "vag", "sker")},
        [SITE_HILL] = {&town_heads, NAME_LIST(8,
            "berg", "fjell", "haug", "seter", "borg", "gard", "tind", "li")},
    },
    .places = {
        [PLACE_LAKE] = {&lake_heads, NAME_LIST(4, " Lake", " Water", " Loch", " Mere")},
        [PLACE_POOL] = {&lake_heads, NAME_LIST(4, " Tarn", " Pool", " Eye", " Kettle")},
        [PLACE_RIVER] = {&river_heads, NAME_LIST(5, "va", "ma", "na", "la", "sa")},
        [PLACE_STREAM] = {&stream_heads, NAME_LIST(5, " Beck", " Gill", " Burn", " Race", " Run")},
        [PLACE_FALLS] = {&stream_heads, NAME_LIST(4, " Force", " Foss", " Falls", " Veil")},
        [PLACE_MARSH] = {&marsh_heads, NAME_LIST(4, " Mire", " Bog", " Moss", " Flow")},
        [PLACE_SEA] = {&sea_heads, NAME_LIST(4, " Sound", " Deeps", " Bank", " Road")},
        [PLACE_BAY] = {&sea_heads, NAME_LIST(3, " Bay", " Wick", " Bight")},
        [PLACE_COVE] = {&sea_heads, NAME_LIST(3, " Voe", " Geo", " Cove")},
        [PLACE_FJORD] = {&sea_heads, NAME_LIST(2, " Fjord", " Firth")},
        [PLACE_ISLE] = {&sea_heads, NAME_LIST(3, " Isle", " Island", " Holm")},
        [PLACE_ISLET] = {&sea_heads, NAME_LIST(4, " Skerry", " Stack", " Rock", " Tooth")},
        [PLACE_RANGE] = {&range_heads, NAME_LIST(5,
            " Fells", " Teeth", " Horns", " Peaks", " Mountains")},
        [PLACE_PEAK] = {&peak_heads, NAME_LIST(4, "horn", "tind", "fell", " Spire")},
        [PLACE_WOOD] = {&wood_heads, NAME_LIST(5, " Forest", " Wood", " Pines", " Firs", " Wilds")},
    },
};
/* clang-format on */
