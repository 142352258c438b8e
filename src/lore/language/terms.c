#include "thorp/lore/terms.h"

const struct glossary_entry state_terms[STATE_COUNT] = {
    [STATE_IDLE] = {"idle", "stands a moment, then takes the most urgent task"},
    [STATE_MOVING_TO_TREE] = {"moving_to_tree", "walks out to a grown tree"},
    [STATE_CHOPPING] = {"chopping", "fells it"},
    [STATE_HAULING] = {"hauling", "carries wood, grain or fish to the stores"},
    [STATE_MOVING_TO_FIELD] = {"moving_to_field", "walks out to a field"},
    [STATE_FARMING] = {"farming", "hoes and sows"},
    [STATE_HARVESTING] = {"harvesting", "cuts a third of a ripe field"},
    [STATE_MOVING_TO_SHORE] = {"moving_to_shore", "walks down to the water"},
    [STATE_FISHING] = {"fishing", "waits for a bite"},
    [STATE_MOVING_TO_BUILD] = {"moving_to_build", "walks to a plot, or runs to a fire"},
    [STATE_BUILDING] = {"building", "raises one stage, or throws one bucket"},
    [STATE_MOVING_TO_HOUSE] = {"moving_to_house", "heads for home or the tavern"},
    [STATE_WAITING_AT_HOUSE] = {"waiting_at_house", "waits at the door for their partner"},
    [STATE_IN_HOUSE] = {"in_house", "sleeps, shelters, mends or starts a family"},
    [STATE_SOCIALIZING] = {"socializing", "chats, plays, or joins a gathering"},
    [STATE_RESTING] = {"resting", "sits down for a while"},
    [STATE_EXPLORING] = {"exploring", "strolls out of town, and may find a landmark"},
    [STATE_TRAVELLING] = {"travelling", "takes the road between towns"},
};

const char *const trade_names[TRADE_COUNT] = {
    [TRADE_NONE] = "villager",     [TRADE_FARMER] = "farmer",   [TRADE_FISHER] = "fisher",
    [TRADE_FORESTER] = "forester", [TRADE_BUILDER] = "builder", [TRADE_TRADER] = "trader",
    [TRADE_EXPLORER] = "explorer", [TRADE_HERDER] = "herder",   [TRADE_ARTISAN] = "artisan",
    [TRADE_MINER] = "miner",
};

const char *const life_stage_names[STAGE_COUNT] = {
    [STAGE_CHILD] = "child", [STAGE_ADULT] = "adult", [STAGE_ELDER] = "elder"};

const struct glossary_entry age_terms[AGE_COUNT] = {
    [AGE_CAMP] = {"camp", "a campfire and the first huts"},
    [AGE_HAMLET] = {"hamlet", "a well, and then a market, tower, church and tavern"},
    [AGE_VILLAGE] = {"village", "a jetty and boat, a mill and a granary"},
    [AGE_TOWN] = {"town", "paved streets, lamps and a monument"},
    [AGE_CITY] = {"city", "the standing to call other places quaint"},
};

const char *const character_names[CHARACTER_COUNT] = {[CHARACTER_FARMERS] = "farmers",
                                                      [CHARACTER_FISHERS] = "fishers",
                                                      [CHARACTER_FORESTERS] = "foresters"};

const struct glossary_entry building_terms[BUILDING_COUNT] = {
    [BUILDING_HOUSE] = {"house", "a household's home; it grows through three levels"},
    [BUILDING_CAMPFIRE] = {"campfire", "where settlers gather until they dig a well"},
    [BUILDING_WELL] = {"well", "fills buckets faster in a fire"},
    [BUILDING_MARKET] = {"market", "sends traders more often, with bigger loads"},
    [BUILDING_TOWER] = {"tower", "spots a fire at once"},
    [BUILDING_CHURCH] = {"church", "holds weddings and funerals"},
    [BUILDING_TAVERN] = {"tavern", "gathers people in the evening"},
    [BUILDING_JETTY] = {"jetty", "moors a boat, and makes each catch larger"},
    [BUILDING_MILL] = {"mill", "makes each sheaf go further"},
    [BUILDING_GRANARY] = {"granary", "doubles the food that can be kept"},
    [BUILDING_MONUMENT] = {"monument", "honours the founder"},
    [BUILDING_GRAVEYARD] = {"graveyard", "keeps the names of the latest to die"},
    [BUILDING_HENHOUSE] = {"henhouse", "gives eggs"},
    [BUILDING_SHEEPFOLD] = {"sheepfold", "keeps sheep, for wool; they eat grain in winter"},
    [BUILDING_BYRE] = {"byre", "keeps cows, for milk; they eat grain in winter"},
    [BUILDING_APIARY] = {"apiary", "gives honey in summer and autumn"},
    [BUILDING_ORCHARD] = {"orchard", "gives fruit in summer and autumn"},
    [BUILDING_WEAVER] = {"weaving shed", "turns wool into cloth"},
    [BUILDING_POTTERY] = {"pottery", "fires pots, with wood"},
    [BUILDING_BAKERY] = {"bakery", "makes food go three times as far"},
    [BUILDING_DAIRY] = {"dairy", "turns milk into cheese"},
    [BUILDING_CARTWRIGHT] = {"cart shed", "lets traders take bigger loads"},
    [BUILDING_QUARRY] = {"quarry", "gives stone"},
    [BUILDING_MINE] = {"mine", "gives ore"},
    [BUILDING_SMITHY] = {"smithy", "turns ore into iron, and its tools make each sheaf go further"},
    [BUILDING_SCHOOL] = {"school", "quickens learning"},
    [BUILDING_GATEHOUSE] = {"gatehouse", "keeps watch, and draws traders"},
    [BUILDING_TILTYARD] = {"tiltyard", "holds tourneys"},
    [BUILDING_INFIRMARY] = {"infirmary", "keeps much fever away"},
    [BUILDING_HARBOUR] = {"harbour", "berths ships, and makes each catch larger"},
    [BUILDING_SHIPYARD] = {"shipyard", "builds ships, from wood and sails"},
    [BUILDING_SAIL_LOFT] = {"sail loft", "turns cloth into sails"},
    [BUILDING_PRINTER] = {"print shop", "prints books, on paper made of wood"},
    [BUILDING_CLOCK_TOWER] = {"clock tower", "keeps watch, and makes all work a little quicker"},
    [BUILDING_THEATRE] = {"theatre", "cheers the town"},
    [BUILDING_GLASSWORKS] = {"glassworks", "turns stone into glass"},
    [BUILDING_STATION] = {"station", "is where trains stop"},
    [BUILDING_FOUNDRY] = {"foundry", "casts iron, and builds engines of it"},
    [BUILDING_BRICKWORKS] = {"brickworks", "fires bricks and pots, with wood"},
    [BUILDING_GASWORKS] = {"gasworks", "lights the streets, so that more is done at night"},
    [BUILDING_PARK] = {"park", "cheers the town, and keeps it healthy"},
    [BUILDING_BALLOON_SHED] = {"balloon shed", "sends up balloons, which keep watch"},
    [BUILDING_POWER_HOUSE] = {"power house",
                              "lights the town, and makes all work a little quicker"},
    [BUILDING_OBSERVATORY] = {"observatory", "quickens learning"},
    [BUILDING_RADIO_MAST] = {"radio mast", "quickens learning and trade"},
    [BUILDING_AIRSHIP_MAST] = {"airship mast", "moors airships, which take bigger loads"},
    [BUILDING_CINEMA] = {"cinema", "cheers the town greatly"},
    [BUILDING_SEED_HOUSE] = {"seed house", "makes each sheaf go further"},
};

const struct glossary_entry fortune_terms[FORTUNE_COUNT] = {
    [FORTUNE_NONE] = {"quiet spell", "nothing out of the way"},
    [FORTUNE_BUMPER_HARVEST] = {"bumper harvest", "each sheaf feeds twice as many"},
    [FORTUNE_FESTIVAL] = {"festival", "everybody dances on the square, and takes heart"},
    [FORTUNE_DROUGHT] = {"drought", "no rain, thin crops and few fish"},
    [FORTUNE_BLIGHT] = {"blight", "rots the crops and spoils the stores"},
    [FORTUNE_LONG_WINTER] = {"long winter", "snow lies far into spring"},
    [FORTUNE_FEVER] = {"fever", "many fall ill, and some die"},
    [FORTUNE_FIRE] = {"fire", "spreads from roof to roof until it is put out"},
    [FORTUNE_FAIR] = {"fair", "stalls fill the square, and everybody takes heart"},
    [FORTUNE_TOURNEY] = {"tourney", "knights ride at the tiltyard, and the whole town watches"},
};

const char *const season_names[SEASON_COUNT] = {
    [SEASON_SPRING] = "spring",
    [SEASON_SUMMER] = "summer",
    [SEASON_AUTUMN] = "autumn",
    [SEASON_WINTER] = "winter",
};

const char *const light_names[LIGHT_COUNT] = {
    [LIGHT_DAWN] = "dawn", [LIGHT_DAY] = "day", [LIGHT_DUSK] = "dusk", [LIGHT_NIGHT] = "night"};

const char *const weather_names[WEATHER_COUNT] = {
    [WEATHER_CLEAR] = "clear", [WEATHER_CLOUDY] = "cloudy", [WEATHER_RAIN] = "rain",
    [WEATHER_STORM] = "storm", [WEATHER_SNOW] = "snow",
};

const char *const tree_shape_names[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = "pine",       [TREE_OAK] = "oak",         [TREE_BIRCH] = "birch",
    [TREE_BLOSSOM] = "blossom", [TREE_SPRUCE] = "spruce",   [TREE_LARCH] = "larch",
    [TREE_ROWAN] = "rowan",     [TREE_CYPRESS] = "cypress", [TREE_OLIVE] = "olive",
    [TREE_PALM] = "palm",       [TREE_ORANGE] = "orange",
};

const char *const produce_names[PRODUCE_COUNT] = {
    [PRODUCE_WHEAT] = "wheat",       [PRODUCE_CABBAGES] = "cabbages",
    [PRODUCE_PUMPKINS] = "pumpkins", [PRODUCE_BARLEY] = "barley",
    [PRODUCE_FLAX] = "flax",         [PRODUCE_TURNIPS] = "turnips",
    [PRODUCE_GRAPES] = "grapes",     [PRODUCE_SUNFLOWERS] = "sunflowers",
    [PRODUCE_LAVENDER] = "lavender", [PRODUCE_MELONS] = "melons",
    [PRODUCE_MAIZE] = "maize",       [PRODUCE_POTATOES] = "potatoes",
    [PRODUCE_TOMATOES] = "tomatoes", [PRODUCE_TULIPS] = "tulips",
    [PRODUCE_TEA] = "tea",
};

const char *const record_kind_names[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = "world_began",
    [RECORD_SETTLERS_LEFT] = "settlers_left",
    [RECORD_TOWN_FOUNDED] = "town_founded",
    [RECORD_TOWN_RESETTLED] = "town_resettled",
    [RECORD_TOWN_FAILING] = "town_failing",
    [RECORD_TOWN_RALLIED] = "town_rallied",
    [RECORD_TOWN_FELL] = "town_fell",
    [RECORD_AGE_REACHED] = "age_reached",
    [RECORD_HOUSE_BUILT] = "house_built",
    [RECORD_BUILT] = "built",
    [RECORD_REBUILT] = "rebuilt",
    [RECORD_BIRTH] = "birth",
    [RECORD_WEDDING] = "wedding",
    [RECORD_DEATH] = "death",
    [RECORD_FUNERAL] = "funeral",
    [RECORD_NEWCOMERS] = "newcomers",
    [RECORD_MOVED_AWAY] = "moved_away",
    [RECORD_MASTERY] = "mastery",
    [RECORD_FAMILY_LEADS] = "family_leads",
    [RECORD_ROAD_OPENED] = "road_opened",
    [RECORD_TRADE] = "trade",
    [RECORD_LANDMARK] = "landmark",
    [RECORD_FORTUNE_BEGAN] = "fortune_began",
    [RECORD_FORTUNE_ENDED] = "fortune_ended",
    [RECORD_FAMINE] = "famine",
    [RECORD_FIRE] = "fire",
    [RECORD_FIRE_ENDED] = "fire_ended",
    [RECORD_LINE_FOUNDED] = "line_founded",
    [RECORD_LINE_ENDED] = "line_ended",
    [RECORD_TREE_LOST] = "tree_lost",
    [RECORD_WONDER] = "wonder",
    [RECORD_CATCH] = "catch",
    [RECORD_DISCOVERY] = "discovery",
    [RECORD_CRAFT_TAUGHT] = "craft_taught",
    [RECORD_ERA_BEGAN] = "era_began",
    [RECORD_NEW_STYLE] = "new_style",
    [RECORD_WORK_BEGUN] = "work_begun",
    [RECORD_WORK_STAGE] = "work_stage",
    [RECORD_WORK_FINISHED] = "work_finished",
    [RECORD_PEDLAR] = "pedlar",
    [RECORD_ABANDONED] = "abandoned",
    [RECORD_BOARDING] = "boarding",
    [RECORD_LAUNCH] = "launch",
    [RECORD_SHIP_WORD] = "ship_word",
    [RECORD_ROUND_BEGAN] = "round_began",
    [RECORD_RELIC] = "relic",
    [RECORD_VEHICLE_BUILT] = "vehicle_built",
    [RECORD_TRAIN_ARRIVED] = "train_arrived",
    [RECORD_FREIGHT] = "freight",
    [RECORD_VOYAGE_BEGAN] = "voyage_began",
    [RECORD_VOYAGE_RETURNED] = "voyage",
    [RECORD_VOYAGE_LOST] = "voyage_lost",
    [RECORD_COMPANION_CAME] = "companion_came",
    [RECORD_COMPANION_GREW] = "companion_grew",
    [RECORD_COMPANION_LEARNED] = "companion_learned",
    [RECORD_COMPANION_DEED] = "companion_deed",
    [RECORD_CARRIED] = "carried",
    [RECORD_WONDER_RECALLED] = "wonder_recalled",
    [RECORD_WISH_MADE] = "wish_made",
    [RECORD_WISH_GRANTED] = "wish",
    [RECORD_HEIR] = "heir",
    [RECORD_STONE_RAISED] = "stone_raised",
    [RECORD_TREE_GREW] = "tree_grew",
};

const char *const rarity_names[RARITY_COUNT] = {
    [RARITY_COMMON] = "Common",
    [RARITY_UNCOMMON] = "Uncommon",
    [RARITY_RARE] = "Rare",
    [RARITY_LEGENDARY] = "Legendary",
};

const char *const fight_tempers[RARITY_COUNT] = {
    [RARITY_COMMON] = "placid",
    [RARITY_UNCOMMON] = "lively",
    [RARITY_RARE] = "skittish",
    [RARITY_LEGENDARY] = "furious",
};

const char *const shape_summaries[SHAPE_COUNT] = {
    [SHAPE_RIVER] = "a broad valley, where streams gather into one river with towns along it",
    [SHAPE_COAST] = "bays, beaches and cliffs, with harbours below the hills",
    [SHAPE_LAKES] = "many lakes among low hills and marshes",
    [SHAPE_HIGHLAND] = "snowy ranges, waterfalls and tarns, with towns in the folds between",
    [SHAPE_FJORD] = "long arms of the sea between steep mountains",
    [SHAPE_ISLES] = "islands and islets, with ferries from town to town",
};

const char *const climate_summaries[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = "four even seasons",
    [CLIMATE_NORTHERN] = "long snows, and an aurora on some clear nights",
    [CLIMATE_SOUTHERN] = "dry summers, and green winters with no snow",
};

const struct glossary_entry fish_terms[FISH_SPECIES_COUNT] = {
    [FISH_ROACH] = {"roach", "weed and snails"},
    [FISH_PERCH] = {"perch", "fry and shrimps"},
    [FISH_MINNOW] = {"minnow", "crumbs and midges"},
    [FISH_BREAM] = {"bream", "worms from the mud"},
    [FISH_GUDGEON] = {"gudgeon", "grubs under stones"},
    [FISH_RUDD] = {"rudd", "flies off the surface"},
    [FISH_BROWN_TROUT] = {"brown trout", "mayflies"},
    [FISH_TENCH] = {"tench", "snails and bloodworms"},
    [FISH_MIRROR_CARP] = {"mirror carp", "anything, slowly"},
    [FISH_GRAYLING] = {"grayling", "caddis grubs"},
    [FISH_PIKE] = {"pike", "the other fish"},
    [FISH_LAKE_CHAR] = {"lake char", "shrimps from the deep"},
    [FISH_WHISKERED_CATFISH] = {"whiskered catfish", "whatever sinks"},
    [FISH_GOLDEN_CARP] = {"golden carp", "fallen blossom"},
    [FISH_ELDER_STURGEON] = {"elder sturgeon", "mussels and lost rings"},
    [FISH_SUNSCALE_SALMON] = {"sunscale salmon", "reflections, some say"},
    [FISH_DACE] = {"dace", "whatever drifts past"},
    [FISH_CHUB] = {"chub", "cherries, cheese and beetles"},
    [FISH_BLEAK] = {"bleak", "gnats off the surface"},
    [FISH_BULLHEAD] = {"bullhead", "shrimps, from under its stone"},
    [FISH_STONE_LOACH] = {"stone loach", "grubs, after dark"},
    [FISH_BARBEL] = {"barbel", "whatever the gravel hides"},
    [FISH_BROOK_TROUT] = {"brook trout", "stoneflies"},
    [FISH_SILVER_EEL] = {"silver eel", "nothing, until it reaches the sea"},
    [FISH_SPRING_SALMON] = {"spring salmon", "not a bite since the sea"},
    [FISH_ZANDER] = {"zander", "bleak, by moonlight"},
    [FISH_BURBOT] = {"burbot", "crayfish, in cold weather"},
    [FISH_KING_HUCHEN] = {"king huchen", "trout, and the odd vole"},
    [FISH_HAZEL_SALMON] = {"hazel salmon", "the nuts of wisdom"},
    [FISH_HERRING] = {"herring", "specks of life"},
    [FISH_MACKEREL] = {"mackerel", "anything that glitters"},
    [FISH_SPRAT] = {"sprat", "what the herring missed"},
    [FISH_WHITING] = {"whiting", "shrimps and sprats"},
    [FISH_DAB] = {"dab", "worms from the sand"},
    [FISH_COD] = {"cod", "everything, and a second helping"},
    [FISH_SEA_BASS] = {"sea bass", "crabs in the surf"},
    [FISH_GARFISH] = {"garfish", "sand eels"},
    [FISH_RED_GURNARD] = {"red gurnard", "whatever it treads on"},
    [FISH_CONGER_EEL] = {"conger eel", "lobsters, pot and all"},
    [FISH_HALIBUT] = {"halibut", "cod"},
    [FISH_THORNBACK_RAY] = {"thornback ray", "crabs, shell first"},
    [FISH_SWORDFISH] = {"swordfish", "squid, sliced"},
    [FISH_CROWNED_OARFISH] = {"crowned oarfish", "krill, in the dark"},
    [FISH_MOONFISH] = {"moonfish", "jellies and starlight"},
};

const char *const water_names[WATER_KIND_COUNT] = {
    [WATER_LAKE] = "lake", [WATER_RIVER] = "river", [WATER_SEA] = "sea"};
