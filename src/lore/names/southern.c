/* The names of a southern land, which sound Mediterranean. */
#include "book.h"

/* clang-format off */
static const struct name_list women = {.counts = {[1] = 70}, ENTRIES(
    "Alba", "Alma", "Amalia", "Amara", "Anita", "Aurora", "Beatriz", "Bianca", "Calla",
    "Carmen", "Catia", "Celia", "Chiara", "Cora", "Dalia", "Delfina", "Dina", "Elena", "Eleni",
    "Estela", "Fatima", "Fiora", "Gala", "Gemma", "Gia", "Ilaria", "Ines", "Irene", "Isaura",
    "Jacinta", "Lale", "Leila", "Lia", "Livia", "Lola", "Lucia", "Luz", "Mafalda", "Maite",
    "Marisa", "Mina", "Mirela", "Nadia", "Nerea", "Nives", "Noor", "Nuria", "Ofelia", "Oriana",
    "Paloma", "Paz", "Perla", "Pia", "Pilar", "Rita", "Rosa", "Salma", "Samira", "Selma",
    "Serena", "Sofia", "Stella", "Talia", "Teresa", "Thea", "Vera", "Viola", "Yasmin", "Zita",
    "Zoe")};

static const struct name_list men = {.counts = {[1] = 70}, ENTRIES(
    "Aldo", "Alvaro", "Amir", "Andres", "Aris", "Arturo", "Basilio", "Beppe", "Bruno", "Carlo",
    "Ciro", "Cosimo", "Dario", "Diego", "Dino", "Duarte", "Elio", "Emre", "Enzo", "Ettore",
    "Fabio", "Felipe", "Gaspar", "Gil", "Gino", "Hugo", "Iago", "Idris", "Ilias", "Ivo",
    "Jaime", "Joao", "Jordi", "Karim", "Kostas", "Leandro", "Lino", "Luca", "Manolo", "Marco",
    "Mateo", "Milo", "Nando", "Nico", "Nino", "Nuno", "Omar", "Orfeo", "Pablo", "Paco", "Pau",
    "Piero", "Rafa", "Ramon", "Remo", "Rocco", "Rui", "Sami", "Sandro", "Silvio", "Stavros",
    "Tariq", "Teo", "Tiago", "Tito", "Tomas", "Ugo", "Vasco", "Yanni", "Zeno")};

static const struct name_list plain_families = {.counts = {[1] = 62}, ENTRIES(
    "Aceto", "Aguilar", "Alba", "Amato", "Arena", "Baro", "Bello", "Bosco", "Bravo", "Cabra",
    "Calvo", "Campo", "Cano", "Cardo", "Castro", "Conti", "Costa", "Cruz", "Dorado", "Duran",
    "Faro", "Ferro", "Figo", "Fiore", "Fonte", "Franco", "Gallo", "Gatto", "Grano", "Haddad",
    "Lago", "Leone", "Lima", "Lobo", "Luna", "Marino", "Melo", "Miele", "Mora", "Moro", "Nieto",
    "Oliva", "Orso", "Palma", "Pardo", "Pepe", "Pino", "Prado", "Riva", "Rocca", "Romero",
    "Rosso", "Sala", "Serra", "Silva", "Sole", "Soto", "Toro", "Uva", "Vega", "Vela", "Verde")};

static const struct name_list family_heads = {.counts = {[1] = 16}, ENTRIES(
    "Bella", "Bona", "Cala", "Casa", "Dolce", "Fonte", "Mira", "Monte", "Pietra", "Prima",
    "Rocca", "Santa", "Terra", "Torre", "Valle", "Villa")};

static const struct name_list family_tails = {.counts = {[1] = 12}, ENTRIES(
    "longa", "nova", "rosa", "verde", "bruna", "flor", "luna", "mar", "dora", "vento", "sole",
    "forte")};

static const struct name_list town_heads = {.counts = {[1] = 50}, ENTRIES(
    "Alba", "Alma", "Ambra", "Aura", "Bella", "Bianca", "Brisa", "Cala", "Calma", "Canta",
    "Capra", "Cedra", "Clara", "Cora", "Dolce", "Dora", "Fiora", "Fiaba", "Gala", "Grana",
    "Lima", "Lira", "Luna", "Malva", "Mela", "Menta", "Mira", "Mora", "Nova", "Oliva", "Ora",
    "Palma", "Perla", "Pina", "Prima", "Rosa", "Rossa", "Sabia", "Salva", "Santa", "Sera",
    "Sola", "Stella", "Terra", "Tessa", "Uva", "Vela", "Verde", "Villa", "Viola")};

static const struct name_list lake_heads = {.counts = {[1] = 25}, ENTRIES(
    "Flamingo", "Egret", "Lotus", "Ibis", "Turquoise", "Terrapin", "Mirage", "Oleander",
    "Siesta", "Papyrus", "Pelican", "Jade", "Melon", "Stilt", "Noonday", "Dragonfly", "Lemon",
    "Sultan's", "Swallow", "Opal", "Tamarisk", "Bather's", "Saffron", "Nightingale", "Moon")};

static const struct name_list wood_heads = {.counts = {[1] = 25}, ENTRIES(
    "Cicada", "Olive", "Myrtle", "Hoopoe", "Cork", "Laurel", "Boar", "Lemon", "Cypress",
    "Goatherd's", "Tortoise", "Fig", "Nightingale", "Carob", "Lizard", "Almond", "Siesta",
    "Thyme", "Oriole", "Faun's", "Cedar", "Honey", "Quince", "Pilgrim's", "Gecko")};

static const struct name_list river_heads = {.counts = {[1] = 30}, ENTRIES(
    "the Rio Al", "the Rio Am", "the Rio Ard", "the Rio Bel", "the Rio Cal", "the Rio Cor",
    "the Rio Dor", "the Rio Dul", "the Rio Es", "the Rio Flor", "the Rio Gal", "the Rio Jal",
    "the Rio Lim", "the Rio Lor", "the Rio Mar", "the Rio Mel", "the Rio Mir", "the Rio Nav",
    "the Rio Ol", "the Rio Orl", "the Rio Pal", "the Rio Ros", "the Rio Sal", "the Rio Seg",
    "the Rio Ser", "the Rio Sol", "the Rio Tam", "the Rio Tor", "the Rio Val", "the Rio Ver")};

static const struct name_list stream_heads = {.counts = {[1] = 25}, ENTRIES(
    "Oleander", "Goat's", "Lizard", "Honey", "Thirsty", "Mule", "Almond", "Laughing", "Fig",
    "Turtle", "Myrtle", "Muleteer's", "Lemon", "Nymph's", "Sometimes", "Bee", "Silver",
    "Rosemary", "Washday", "Swift", "Marble", "Pomegranate", "Cool", "Rainbow", "Bridal")};

static const struct name_list marsh_heads = {.counts = {[1] = 15}, ENTRIES(
    "Flamingo", "Ibis", "Salt", "Mosquito", "Egret", "Buffalo", "Spoonbill", "Rice", "Tamarisk",
    "Lost Sandal", "Cane", "Terrapin", "White Horse", "Stork", "Shimmering")};

static const struct name_list sea_heads = {.counts = {[1] = 30}, ENTRIES(
    "Dolphin", "Coral", "Sardine", "Turtle", "Siren's", "Lemon", "Pearl", "Octopus",
    "Corsair's", "Sponge", "Anchovy", "Azure", "Amphora", "Tunny", "Sunset", "Salt", "Pelican",
    "Urchin", "Lateen", "Starfish", "Seahorse", "Marble", "Wine", "Halcyon", "Mistral", "Conch",
    "Diver's", "Fig", "Lantern", "Squid")};

static const struct name_list range_heads = {.counts = {[1] = 20}, ENTRIES(
    "the Saffron", "the Copper", "the Burnt", "the Golden", "the Vulture", "the Ochre",
    "the Thirsty", "the Rose", "the Ibex", "the Shimmering", "the Bandit's", "the Marble",
    "the Lion", "the Violet", "the Cinnamon", "the Sunset", "the Amber", "the Salt",
    "the Drowsing", "the Red")};

static const struct name_list peak_heads = {.counts = {[1] = 15}, ENTRIES(
    "Monte Alt", "Monte Bel", "Monte Cald", "Monte Dor", "Monte Fum", "Monte Gall", "Monte Lup",
    "Monte Mor", "Monte Ner", "Monte Ors", "Monte Ros", "Monte Sant", "Monte Sol", "Monte Tor",
    "Monte Vent")};

const struct name_book southern_names = {
    .given = {[SEX_FEMALE] = &women, [SEX_MALE] = &men},
    .plain_families = &plain_families,
    .families = {&family_heads, &family_tails},
    .towns = {
        [SITE_LAKE] = {&town_heads, NAME_LIST(8,
            "lago", "fonte", "vera", "campo", "prado", " del Lago", "lina", "flor")},
        [SITE_RIVER] = {&town_heads, NAME_LIST(8,
            "ponte", "rio", "vado", "riva", "molino", "valle", " del Rio", "fiume")},
        [SITE_SEA] = {&town_heads, NAME_LIST(8,
            "mar", "porto", "marina", "vento", "costa", "faro", " del Mar", "baia")},
        [SITE_HILL] = {&town_heads, NAME_LIST(8,
            "monte", "rocca", "serra", "torre", " Alta", "colle", "vista", "cima")},
    },
    .places = {
        [PLACE_LAKE] = {&lake_heads, NAME_LIST(4, " Lake", " Lagoon", " Water", " Mirror")},
        [PLACE_POOL] = {&lake_heads, NAME_LIST(4, " Pool", " Basin", " Cistern", " Pond")},
        [PLACE_RIVER] = {&river_heads, NAME_LIST(5, "ano", "ero", "ina", "osa", "ente")},
        [PLACE_STREAM] = {&stream_heads, NAME_LIST(5,
            " Creek", " Arroyo", " Brook", " Torrent", " Run")},
        [PLACE_FALLS] = {&stream_heads, NAME_LIST(4, " Cascade", " Falls", " Stair", " Veil")},
        [PLACE_MARSH] = {&marsh_heads, NAME_LIST(4, " Marsh", " Flats", " Reeds", " Swamp")},
        [PLACE_SEA] = {&sea_heads, NAME_LIST(4, " Strait", " Roads", " Shoals", " Deeps")},
        [PLACE_BAY] = {&sea_heads, NAME_LIST(3, " Bay", " Gulf", " Sound")},
        [PLACE_COVE] = {&sea_heads, NAME_LIST(3, " Cove", " Cala", " Inlet")},
        [PLACE_FJORD] = {&sea_heads, NAME_LIST(3, " Ria", " Narrows", " Calanque")},
        [PLACE_ISLE] = {&sea_heads, NAME_LIST(2, " Isle", " Island")},
        [PLACE_ISLET] = {&sea_heads, NAME_LIST(4, " Key", " Rock", " Cay", " Reef")},
        [PLACE_RANGE] = {&range_heads, NAME_LIST(5,
            " Sierra", " Mountains", " Heights", " Crags", " Peaks")},
        [PLACE_PEAK] = {&peak_heads, NAME_LIST(4, "ano", "one", "ello", "ino")},
        [PLACE_WOOD] = {&wood_heads, NAME_LIST(5,
            " Grove", " Wood", " Shade", " Glade", " Thicket")},
    },
};
/* clang-format on */
