#include "thorp/lore/speech.h"

#include "language/labels.h"
#include "language/template.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/lore/wonders.h"
#include "thorp/sim/query.h"
#include "yours/parts.h"

/* When one of these fits, nothing else is on their mind. */
static const char *const *const pressing = TEMPLATES(
    "{?fire}[Buckets! More buckets!|Not now! Fire!|Can you make it rain?]",
    "{?ill}[Don't come too close.|I've felt better.|Is it hot, or is it me?]",
    "{?marrying}[I'm getting married!|Is my hair all right?|Do stay for the cake.]",
    "{?mourning}[Hush, now.|We'll miss that laugh.|Good of you to come.]",
    "{?hungry}[You haven't any bread on you?|I dreamt of turnips.|That was my stomach.]",
    "{?startled}[Put me down! Oh. You have.|I could see my house!|Do warn me, next time.]",
    "{?petting}[Who's a good {companion}?|It's like hugging a hill.|Mind the moss!]",
    "{?shooing}[Can't you have a word with it?|Bad {companion}!]",
    "{?held_up}[I've been here since lunch.|Don't wake it. Or do.]",
    "{?marvelling}[Did you see that?|Was that you?|Well, I never.]");

static const char *const *const small_talk = TEMPLATES(
    "[Oh, hello|Hello, up there|Well met]!", "I'm {me}. And you are?",
    "[Welcome to|Nowhere like] {town}!", "[Mind how you go|Don't mind me].",
    "{?morning}[Good morning!|Early, aren't we?]", "{?afternoon}Is it nearly teatime?",
    "{?evening}[Good evening!|That's the day nearly done.]", "{?dusk}Look at that sky.",
    "{?night}[Can't sleep either?|So many stars.|Who's there?]", "{?dawn}Is it today already?",
    "{?rain}[Good for the beans, this.|Nice weather for ducks.]",
    "{?storm}[Hold on to your hat!|That one was close.]", "{?snow}I can't feel my ears.",
    "{?cloudy}That cloud looks like a pig.", "{?spring}Smell that blossom!",
    "{?summer}Warm enough for you?", "{?autumn}The nights are drawing in.",
    "{?winter}{!southern}Roll on, spring.", "{?drought}Spare a drop of rain?",
    "{?festival}[Come and dance!|I've had four puddings.]", "{?blight}Our poor, poor crops.",
    "{?bumper harvest}Do you want a marrow? Please?", "{?long winter}Spring must have got lost.",
    "{?child}[Watch this! Are you watching?|I found a beetle!|Bet you can't catch me!]",
    "{?child}[Why is the sky?|I'm nearly grown up.]",
    "{?elder}[All this was fields, once.|My knees say rain.|It goes so fast, you know.]",
    "{?elder}[Speak up, dear.|I knew you'd come by.]", "[Have you seen|Do you know] my {partner}?",
    "{?fishing}[Shh. They can hear you.|It was this big!|Not a nibble.]",
    "{?chopping}[Stand clear!|Sorry, tree.]", "{?hauling}[Can't wave. Arms full.|Heavy, this.]",
    "{?farming}[Mind the seedlings.|Grow, blast you.]", "{?harvesting}Look at the size of it!",
    "{?building}[Does that look straight?|Ow. My thumb.]", "{?resting}Just resting my eyes.",
    "{?exploring}I'm not lost, exactly.", "{?travelling}Is it much further?",
    "{?socializing}We were just talking about you.", "{?yours}We owe it all to you.",
    "Any chance of {wish}?", "[We still talk about the {wonder}.|Was that you, with the {wonder}?]",
    "{?doting}What would we do without {companion}?",
    "{?cross}That {companion} needs a talking to.",
    "{?sea}[Smell that salt!|Tide's on the turn.|A gull had my breakfast.]",
    "{?river}[River's up again.|Have you seen a sock go by?]", "{?lake}Flat as a plate, that lake.",
    "{?northern}[Call this cold?|Two pairs of socks, that's the secret.]",
    "{?southern}[Come into the shade.|What's the hurry?|Have an olive.]");

static void flag_if(struct blanks *blanks, bool condition, const char *name)
{
    if (condition)
        blanks_flag(blanks, name);
}

static void set_marvels(struct blanks *blanks, const struct world *world,
                        const struct district *district, const struct villager *villager)
{
    if (wonder_latest(district) != WONDER_COUNT)
        blanks_set(blanks, "wonder", wonder_words[wonder_latest(district)].noun);
    if (world_companion(world))
        blanks_set(blanks, "companion", companion_name(world).text);
    flag_if(blanks, district->companion.regard >= REGARD_FIRM, "doting");
    flag_if(blanks, district->companion.regard <= -REGARD_FIRM, "cross");
    flag_if(blanks, villager->purpose == PURPOSE_STARTLED, "startled");
    flag_if(blanks, villager->purpose == PURPOSE_PETTING, "petting");
    flag_if(blanks, villager->purpose == PURPOSE_SHOOING, "shooing");
    flag_if(blanks, villager->purpose == PURPOSE_HELD_UP, "held_up");
}

/* Sets {wish}, if their family or their town has asked for something. */
static void set_wish(struct blanks *blanks, const struct world *world,
                     const struct district *district, const struct villager *villager)
{
    for (const struct wish *wish = world->wishes.open; wish < world->wishes.open + WISH_SLOTS;
         wish++) {
        if (wish->id != ID_NONE && wish->district == district->index &&
            (wish_rules[wish->kind].of_town || wish->who.family == villager->name.family))
            blanks_set(blanks, "wish",
                       wish_thing(world, wish->kind, wish->subject, (struct name){0}).text);
    }
}

struct words speech_greeting(const struct world *world, const struct villager *villager,
                             int32_t turn)
{
    const struct district *district = world_find(world, villager->id).district;
    struct blanks blanks = {0};
    blanks_set(&blanks, "me", name_given(world, villager->name).text);
    blanks_set(&blanks, "town", name_of_town(world, district->town.name).text);
    if (world_villager(world, villager->partner.id))
        blanks_set(&blanks, "partner", name_given(world, villager->partner.name).text);
    blanks_flag(&blanks, state_terms[villager->state].name);
    blanks_flag(&blanks, life_stage_names[villager_stage(villager, world->tick)]);
    blanks_flag(&blanks, water_names[world->land->plans[district->index].water]);
    blanks_flag(&blanks, climate_names[world->land->country.climate]);
    blanks_flag(&blanks, chronicle_hour(world->tick));
    blanks_flag(&blanks, weather_names[district_weather(district)]);
    blanks_flag(&blanks, season_names[district_season(district, world->tick)]);
    blanks_flag(&blanks, fortune_terms[district->town.fortune].name);
    set_marvels(&blanks, world, district, villager);
    set_wish(&blanks, world, district, villager);
    flag_if(&blanks, villager->ill_until > world->tick, "ill");
    flag_if(&blanks, villager->purpose == PURPOSE_WEDDING, "marrying");
    flag_if(&blanks, villager->purpose == PURPOSE_FUNERAL, "mourning");
    flag_if(&blanks, villager->purpose == PURPOSE_MARVELLING, "marvelling");
    flag_if(&blanks, district->town.hungry_since != TICK_NEVER, "hungry");
    flag_if(&blanks, villager_is_viewers(world, villager), "yours");

    const uint64_t first = dice_for(world->land->seed, ROLL_GREETING, villager->id, 0).hash >> 1;
    const struct words words = template_tell(pressing, &blanks, first + (uint64_t)turn);
    return *words.text ? words : template_tell(small_talk, &blanks, first + (uint64_t)turn);
}
