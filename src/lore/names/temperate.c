/* The names of a temperate land, which sound English. */
#include "book.h"

/* clang-format off */
static const struct name_list women = {.counts = {[1] = 120}, ENTRIES(
    "Ada", "Agnes", "Ailsa", "Alba", "Alice", "Amara", "Anka", "Annis", "Asha", "Astrid",
    "Avis", "Bea", "Berit", "Bess", "Biddy", "Briar", "Bridie", "Bryony", "Carys", "Cecily",
    "Clara", "Clover", "Cora", "Dagny", "Daisy", "Delia", "Dilys", "Dora", "Edda", "Edith",
    "Effie", "Elin", "Elsa", "Emmy", "Enid", "Esme", "Etta", "Faye", "Fern", "Flora", "Freya",
    "Frida", "Gerda", "Greta", "Gwen", "Hana", "Hattie", "Hazel", "Hedda", "Hester", "Hilda",
    "Ida", "Ilse", "Imke", "Ines", "Inga", "Iris", "Isla", "Ivy", "Janna", "Jessa", "Joan",
    "Juna", "Kaia", "Kezia", "Kitty", "Lark", "Leda", "Lena", "Lettie", "Liv", "Lotte", "Luz",
    "Mabel", "Maeve", "Maren", "Marta", "Maud", "Mina", "Mira", "Molly", "Nadia", "Nell",
    "Nessa", "Noor", "Nora", "Odile", "Olive", "Oona", "Orla", "Pearl", "Petra", "Pia", "Poppy",
    "Prue", "Rhona", "Romy", "Rosa", "Runa", "Ruth", "Sabra", "Saskia", "Signe", "Sorrel",
    "Suki", "Sylvie", "Tansy", "Tess", "Thea", "Tilda", "Tova", "Ulla", "Una", "Vera", "Willa",
    "Winnie", "Wren", "Yara", "Ysolde", "Zora")};

static const struct name_list men = {.counts = {[1] = 120}, ENTRIES(
    "Abel", "Alban", "Aldo", "Alfie", "Amos", "Anders", "Ansel", "Arlo", "Arne", "Asa",
    "Barney", "Basil", "Bede", "Benno", "Bertie", "Bram", "Bruno", "Caleb", "Caspar", "Clem",
    "Colm", "Corin", "Dai", "Davy", "Denzil", "Dirk", "Dougal", "Eben", "Edric", "Edwin",
    "Elias", "Emil", "Emrys", "Enoch", "Evan", "Ezra", "Felix", "Fergus", "Finn", "Florin",
    "Garth", "Gil", "Giles", "Gus", "Hal", "Hamish", "Harvey", "Henrik", "Hob", "Hugo", "Idris",
    "Ilya", "Ivo", "Jago", "Jarl", "Jasper", "Jem", "Joel", "Jonas", "Jory", "Kasim", "Kit",
    "Knut", "Kofi", "Lars", "Leif", "Lewin", "Linus", "Lorne", "Luka", "Magnus", "Mats", "Milo",
    "Mungo", "Nat", "Ned", "Nico", "Nils", "Noll", "Odo", "Olaf", "Omar", "Orrin", "Oskar",
    "Oswin", "Otto", "Owen", "Pavel", "Perrin", "Piers", "Pip", "Quill", "Rafe", "Ravi", "Remy",
    "Robin", "Rolf", "Rufus", "Sami", "Seth", "Silas", "Soren", "Stig", "Sven", "Tam", "Tavish",
    "Teo", "Tobin", "Tom", "Torin", "Ulric", "Umber", "Viggo", "Walt", "Wat", "Wilf", "Wyn",
    "Yann", "Yusuf", "Zeb")};

static const struct name_list plain_families = {.counts = {[1] = 100}, ENTRIES(
    "Abbot", "Acre", "Arden", "Bale", "Barrow", "Beck", "Birch", "Blythe", "Bower", "Brandt",
    "Brock", "Budd", "Burr", "Carr", "Chaff", "Cobb", "Coll", "Crane", "Croft", "Dace", "Dale",
    "Dimmock", "Dove", "Drake", "Dunn", "Eames", "Ember", "Farrow", "Fenn", "Finch", "Flint",
    "Frost", "Furze", "Gale", "Garner", "Gorse", "Gosling", "Hale", "Harrow", "Hart", "Heath",
    "Hobb", "Holt", "Hooper", "Inch", "Jolly", "Keel", "Kemp", "Knott", "Lamb", "Larch", "Leek",
    "Linden", "Loam", "Lovell", "Mallow", "Marsh", "Mead", "Merry", "Moss", "Nash", "Noakes",
    "Nutt", "Orchard", "Orme", "Parr", "Peat", "Penny", "Pippin", "Plum", "Pollard", "Quince",
    "Reed", "Rook", "Rowan", "Rudd", "Rye", "Sallow", "Sedge", "Shaw", "Sloe", "Sparrow",
    "Starling", "Stroud", "Swift", "Tapp", "Teal", "Thorne", "Tuck", "Twigg", "Vale", "Vetch",
    "Voss", "Wade", "Webb", "Weir", "Wick", "Winter", "Yarrow", "Yeo")};

static const struct name_list family_heads = {.counts = {[1] = 20}, ENTRIES(
    "Apple", "Barley", "Black", "Bright", "Cold", "Fair", "Green", "Hay", "Honey", "Light",
    "Little", "Long", "Merri", "Oat", "Over", "Pea", "Red", "Sweet", "Under", "White")};

static const struct name_list family_tails = {.counts = {[1] = 20}, ENTRIES(
    "bank", "bough", "brook", "cott", "field", "foot", "gate", "hedge", "hill", "lock", "man",
    "more", "ridge", "seed", "side", "smith", "stone", "water", "well", "wood")};

static const struct name_list town_heads = {.counts = {[1] = 100}, ENTRIES(
    "Acorn", "Alder", "Amber", "Apple", "Ash", "Aspen", "Badger", "Barley", "Beech", "Bell",
    "Berry", "Birch", "Bracken", "Bram", "Briar", "Broad", "Broom", "Buck", "Butter", "Candle",
    "Chalk", "Cherry", "Cinder", "Clay", "Clover", "Cold", "Copper", "Corn", "Crow", "Damson",
    "Dew", "Dove", "Dun", "Eider", "Elder", "Elm", "Even", "Fair", "Fallow", "Fern", "Finch",
    "Flax", "Flint", "Fox", "Glen", "Gold", "Goose", "Green", "Hare", "Hart", "Haw", "Hay",
    "Hazel", "Heather", "Holly", "Honey", "Hop", "Ivy", "Kettle", "Kings", "Lamb", "Lark",
    "Laver", "Linden", "Long", "Maple", "Marl", "Marsh", "May", "Meadow", "Merry", "Mill",
    "Mint", "Moss", "Nether", "Nettle", "Nut", "Oak", "Otter", "Pear", "Pebble", "Penny",
    "Plum", "Quill", "Raven", "Reed", "Rook", "Rose", "Rowan", "Rye", "Saffron", "Sand",
    "Sedge", "Silver", "Sloe", "Stone", "Summer", "Swan", "Tansy", "Thorn")};

static const struct name_list lake_heads = {.counts = {[1] = 25, [2] = 40}, ENTRIES(
    "Heron", "Otter", "Mirror", "Willow", "Pike", "Lily", "Moon", "Still", "Coot", "Grebe",
    "Kettle", "Silver", "Minnow", "Rush", "Dipper", "Curlew", "Misty", "Ladle", "Teal", "Newt",
    "Bittern", "Lantern", "Drowsy", "Pewter", "Swallow",

    "Kingfisher", "Damsel", "Sixpenny", "Widgeon", "Cygnet", "Glimmer", "Saucer", "Evening",
    "Button", "Barley", "Hermit's", "Shepherd's", "Cloud", "Skater's", "Abbot's")};

static const struct name_list wood_heads = {.counts = {[1] = 25}, ENTRIES(
    "Owl", "Badger", "Bluebell", "Whisper", "Tangle", "Cuckoo", "Hob's", "Fox", "Bramble",
    "Jay", "Thrush", "Hollow", "Squirrel", "Toadstool", "Old Nan's", "Marten", "Pedlar's",
    "Echo", "Roe", "Magpie", "Foxglove", "Hedgehog", "Piper's", "Dormouse", "Cobweb")};

static const struct name_list river_heads = {.counts = {[1] = 30}, ENTRIES(
    "the River Al", "the River Ar", "the River Bram", "the River Cal", "the River Chel",
    "the River Dar", "the River Tal", "the River El", "the River Fen", "the River Gar",
    "the River Hal", "the River Ith", "the River Kel", "the River Lam", "the River Lod",
    "the River Mar", "the River Med", "the River Nen", "the River Or", "the River Pel",
    "the River Ren", "the River Sel", "the River Tam", "the River Tev", "the River Ul",
    "the River Bel", "the River Wen", "the River Wil", "the River Yar", "the River Wyr")};

static const struct name_list stream_heads = {.counts = {[1] = 30}, ENTRIES(
    "Otter", "Dipper", "Alder", "Babble", "Cress", "Tumble", "Pebble", "Wagtail", "Miller's",
    "Trout", "Chatter", "Willow", "Vole", "Sorrel", "Ramble", "Mint", "Hazel", "Crooked",
    "Tinker's", "Silver", "Bridal", "Goat's", "Thunder", "Drover's", "Fern", "Kettle", "Lazy",
    "Piper's", "Marigold", "Whistle")};

static const struct name_list marsh_heads = {.counts = {[1] = 15}, ENTRIES(
    "Snipe", "Bittern", "Lost Boot", "Eel", "Lantern", "Sedge", "Curlew", "Midge", "Toad",
    "Cotton", "Peewit", "Quaking", "Osier", "Widow's", "Sallow")};

static const struct name_list sea_heads = {.counts = {[1] = 30}, ENTRIES(
    "Gannet", "Seal", "Cockle", "Herring", "Puffin", "Smuggler's", "Limpet", "Samphire",
    "Mackerel", "Driftwood", "Porpoise", "Tern", "Oyster", "Thrift", "Lobster", "Anchor",
    "Mermaid's", "Winkle", "Cormorant", "Kelp", "Bosun's", "Barnacle", "Sunday", "Kittiwake",
    "Pilchard", "Crab", "Beacon", "Halfpenny", "Shanty", "Razorbill")};

static const struct name_list range_heads = {.counts = {[1] = 20}, ENTRIES(
    "the Grey", "the Blue", "the Cloudy", "the Sleeping", "the Raven", "the Shepherd's",
    "the Windy", "the Old", "the Heather", "the Giant's", "the Far", "the Slate", "the Hooded",
    "the Whistling", "the Ragged", "the Bald", "the Lonely", "the Buzzard", "the Tumbled",
    "the Brooding")};

static const struct name_list peak_heads = {.counts = {[1] = 15}, ENTRIES(
    "Raven", "Buzzard", "Old Man", "Kestrel", "Thimble", "Giant's", "Bishop's", "Windy",
    "Pudding", "Hermit's", "Ram", "Slate", "Candle", "Grumble", "Cloud")};

const struct name_book temperate_names = {
    .given = {[SEX_FEMALE] = &women, [SEX_MALE] = &men},
    .plain_families = &plain_families,
    .families = {&family_heads, &family_tails},
    .towns = {
        [SITE_LAKE] = {&town_heads, NAME_LIST(12,
            "mere", "holme", "ley", "mead", "ton", "stead", "pool", "thorp", "cote", "croft",
            "ham", "field")},
        [SITE_RIVER] = {&town_heads, NAME_LIST(10,
            "ford", "bridge", "bourne", "brook", "wade", "stoke", "minster", "weir", " Mill",
            " Reach")},
        [SITE_SEA] = {&town_heads, NAME_LIST(10,
            "haven", "port", "wick", "sea", "strand", "ness", " Quay", " Sands", "hythe",
            "mouth")},
        [SITE_HILL] = {&town_heads, NAME_LIST(10,
            "combe", "bury", "cliffe", "don", "crest", "hurst", " Edge", " Tor", "garth", "stow")},
    },
    .places = {
        [PLACE_LAKE] = {&lake_heads, NAME_LIST(5, " Mere", " Water", " Tarn", " Pool", " Lake")},
        [PLACE_POOL] = {&lake_heads, NAME_LIST(4, " Pond", " Dub", " Flash", " Puddle")},
        [PLACE_RIVER] = {&river_heads, NAME_LIST(7,
            "der", "low", "went", "ney", "ver", "den", "win")},
        [PLACE_STREAM] = {&stream_heads, NAME_LIST(5,
            " Brook", " Beck", " Burn", " Rill", " Race")},
        [PLACE_FALLS] = {&stream_heads, NAME_LIST(4, " Falls", " Force", " Leap", " Spout")},
        [PLACE_MARSH] = {&marsh_heads, NAME_LIST(5, " Marsh", " Fen", " Moss", " Mire", " Levels")},
        [PLACE_SEA] = {&sea_heads, NAME_LIST(4, " Sound", " Roads", " Deeps", " Bank")},
        [PLACE_BAY] = {&sea_heads, NAME_LIST(3, " Bay", " Bight", " Gulf")},
        [PLACE_COVE] = {&sea_heads, NAME_LIST(3, " Cove", " Gap", " Inlet")},
        [PLACE_FJORD] = {&sea_heads, NAME_LIST(3, " Firth", " Loch", " Reach")},
        [PLACE_ISLE] = {&sea_heads, NAME_LIST(3, " Isle", " Island", " Holm")},
        [PLACE_ISLET] = {&sea_heads, NAME_LIST(4, " Rock", " Stack", " Ait", " Calf")},
        [PLACE_RANGE] = {&range_heads, NAME_LIST(5,
            " Fells", " Mountains", " Heights", " Peaks", " Tops")},
        [PLACE_PEAK] = {&peak_heads, NAME_LIST(4, " Pike", " Crag", " Beacon", " Fell")},
        [PLACE_WOOD] = {&wood_heads, NAME_LIST(5,
            " Wood", " Copse", " Chase", " Hanger", " Thicket")},
    },
};

const struct compounds towns_of_edition_1 = {&town_heads, NAME_LIST(33,
    "bourne", "bridge", "brook", "bury", "by", "combe", "cote", "croft", "dale", "den", "field",
    "fold", "ford", "garth", "gate", "ham", "haven", "holme", "hurst", "ley", "mead", "minster",
    "mouth", "stead", "stoke", "stow", "thorp", "ton", "well", "wick", "worth", " Cross", " End")};
/* clang-format on */
