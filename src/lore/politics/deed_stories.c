/* A world goes through each list in turn, from a place that its seed picks. */
#include "deeds.h"

#include "language/rolls.h"

/* clang-format off */
static const struct deed_story insults[] = {
    {"said that the cheese of {them} would make a good doorstop", "{doer}'s remark about the cheese", "Cheese"},
    {"called {them} a puddle with a gate", "{doer}'s joke about the puddle", "Puddle"},
    {"named a pig after the reeve of {them}", "the naming of {doer}'s pig", "Pig"},
    {"slept through a speech by the reeve of {them}, and snored", "{doer}'s snoring", "Snoring"},
    {"left {them} off a new map, and put a marsh there", "{doer}'s map", "Map"},
    {"taught the children a rude song about {them}", "{doer}'s rude song", "Song"},
    {"put up a scarecrow that was the image of the reeve of {them}", "{doer}'s scarecrow", "Scarecrow"},
    {"asked whether the choir of {them} was in pain", "{doer}'s question about the choir", "Choir"},
    {"seated the guests from {them} behind a pillar", "{doer}'s seating plan", "Pillar"},
    {"sent {them} a cake of soap, with directions", "{doer}'s cake of soap", "Soap"},
    {"mistook the prize marrow of {them} for a pea", "{doer}'s slight to the marrow", "Marrow"},
    {"returned a letter from {them} with the spelling put right", "{doer}'s corrections", "Spelling"},
    {"said that the ale of {them} had been through a horse", "{doer}'s verdict on the ale", "Ale"},
    {"put up a signpost that read \"{them}, if you must\"", "{doer}'s signpost", "Signpost"},
    {"laughed at the hat of the reeve of {them} until helped from the room", "{doer}'s laughter at the hat", "Hat"},
    {"claimed that the famous pie of {them} was invented in {doer}", "{doer}'s claim to the pie", "Pie"},
    {"did the walk of the reeve of {them} at a dinner, twice", "{doer}'s funny walk", "Funny Walk"},
    {"taught a jackdaw to say what {doer} thought of {them}", "{doer}'s jackdaw", "Jackdaw"},
    {"used the banner of {them} as a tablecloth", "{doer}'s tablecloth", "Tablecloth"},
    {"invited everybody to supper but {them}", "{doer}'s supper", "Supper"},
    {"pitied {them} for its dancing, in public", "{doer}'s opinion of the dancing", "Dancing"},
    {"brought a packed lunch to a feast in {them}", "{doer}'s packed lunch", "Sandwich"},
    {"said that the founder of {them} had only stopped there by mistake", "{doer}'s slur on the founder", "Founder's"},
    {"judged the jam of {them} fourth, of three", "{doer}'s judging of the jam", "Jam"},
    {"called the hens of {them} sparrows", "{doer}'s word for the hens", "Sparrow"},
    {"made a limerick on {them} that scanned, which made it worse", "{doer}'s limerick", "Limerick"},
    {"forgot the name of {them} in the middle of a toast to it", "{doer}'s toast", "Toast"},
    {"wiped both feet on leaving {them}", "{doer}'s wiping of feet", "Doormat"},
};

static const struct deed_story trespasses[] = {
    {"moved the boundary stone a yard towards {them}", "{doer}'s moving of the boundary stone", "Boundary"},
    {"let the geese into the barley of {them}", "{doer}'s geese in the barley", "Goose"},
    {"put a toll on the road to {them}", "{doer}'s toll", "Toll"},
    {"picked all the blackberries on the way to {them}", "{doer}'s picking of the blackberries", "Blackberry"},
    {"dammed the brook that waters {them}", "{doer}'s dam", "Brook"},
    {"felled the walnut tree that {them} had always counted its own", "{doer}'s felling of the walnut", "Walnut"},
    {"kept a swarm of bees that had strayed from {them}", "{doer}'s keeping of the bees", "Bee"},
    {"was caught fishing the best pool of {them}", "{doer}'s poaching", "Trout"},
    {"had the midden moved upwind of {them}", "{doer}'s midden", "Midden"},
    {"borrowed the long ladder of {them}, and kept it", "{doer}'s keeping of the ladder", "Ladder"},
    {"mowed the meadow of {them} by moonlight", "{doer}'s midnight mowing", "Hay"},
    {"grew a hedge across the footpath to {them}", "{doer}'s hedge", "Hedge"},
    {"gathered the mushrooms of {them} at dawn, and waved", "{doer}'s mushrooming", "Mushroom"},
    {"let a goat eat the washing of {them}", "{doer}'s goat", "Goat"},
    {"coaxed the best cook in {them} away", "{doer}'s theft of the cook", "Cook's"},
    {"held bagpipe practice at the gates of {them}", "{doer}'s bagpipes", "Bagpipe"},
    {"had the moles caught, and let go in {them}", "{doer}'s moles", "Mole"},
    {"cut the holly of {them} a week before midwinter", "{doer}'s cutting of the holly", "Holly"},
    {"would not give {them} its ball back", "{doer}'s keeping of the ball", "Football"},
    {"claimed the hill between {doer} and {them}, and put a bench on it", "{doer}'s bench", "Bench"},
};

static const struct deed_story cheats[] = {
    {"sold {them} a sack of flour that was chalk below the top inch", "{doer}'s chalk flour", "Flour"},
    {"paid {them} in buttons, after dark", "{doer}'s buttons", "Button"},
    {"kept a thumb on the scales when trading with {them}", "{doer}'s thumb on the scales", "Thumb"},
    {"sold {them} the same donkey twice", "{doer}'s twice-sold donkey", "Donkey"},
    {"watered the cider that went to {them}", "{doer}'s watered cider", "Cider"},
    {"beat {them} at tug of war, with the rope tied to a tree", "{doer}'s trick with the rope", "Rope"},
    {"sold {them} a dozen laying hens, all cockerels", "{doer}'s cockerels", "Cockerel"},
    {"measured out cloth for {them} with a short yard", "{doer}'s short yard", "Yardstick"},
    {"won at cards in {them} with five queens", "{doer}'s fifth queen", "Fifth Queen"},
    {"sold {them} bean seed that came up thistles", "{doer}'s thistle seed", "Thistle"},
    {"beat {them} at conkers with a painted pebble", "{doer}'s painted conker", "Conker"},
    {"sold {them} an island that is only there at dry times", "{doer}'s sale of the island", "Island"},
    {"sent {them} a barrel of herring that was mostly barrel", "{doer}'s herring barrel", "Herring"},
    {"entered a hare in the rabbit race at {them}", "{doer}'s hare", "Hare"},
    {"repaid a debt to {them} in turnips", "{doer}'s turnips", "Turnip"},
    {"sold {them} a piebald horse, which ran in the rain", "{doer}'s painted horse", "Piebald"},
};

static const struct deed_story jiltings[] = {
    {"called off a match with {them}, and kept the cake", "{doer}'s keeping of the wedding cake", "Cake"},
    {"left a cousin from {them} waiting at the church door", "{doer}'s jilting at the church door", "Church Door"},
    {"broke off an engagement in {them} by pigeon", "{doer}'s jilting by pigeon", "Pigeon"},
    {"sent back a ring from {them}, with a valuation", "{doer}'s return of the ring", "Ring"},
    {"promised a hand in {them}, and eloped with the fiddler", "{doer}'s elopement", "Fiddler's"},
    {"went fishing instead of marrying into {them}", "{doer}'s fishing trip", "Bouquet"},
};

static const struct deed_story tributes[] = {
    {"took every tenth loaf from {them}, for the upkeep of the banner", "{doer}'s tax on loaves", "Loaf"},
    {"sent to {them} for tribute, and then for the sacks as well", "{doer}'s tribute", "Sack"},
    {"put a tax on the puddings of {them}", "{doer}'s pudding tax", "Pudding"},
    {"came to inspect {them}, and stayed to dinner for a month", "{doer}'s month of dinners", "Dinner"},
    {"had the first pick of every orchard in {them}", "{doer}'s pick of the apples", "Apple"},
    {"counted the eggs of {them}, and took the brown ones", "{doer}'s levy of eggs", "Egg"},
    {"made {them} pay for a birthday feast that it was not asked to", "{doer}'s birthday levy", "Birthday"},
};

static const struct deed_story gifts[] = {
    {"sent {them} a cheese the size of a cartwheel", "{doer}'s great cheese", NULL},
    {"sent {them} a pair of swans", "{doer}'s swans", NULL},
    {"mended the road to {them}, without being asked", "{doer}'s mending of the road", NULL},
    {"sent {them} the pick of a litter of puppies", "{doer}'s puppy", NULL},
    {"had a quilt sewn for {them}, with a square from every house", "{doer}'s quilt", NULL},
    {"lent {them} a bull for the summer", "the loan of {doer}'s bull", NULL},
    {"sent {them} a barrel of the good cider", "{doer}'s good cider", NULL},
    {"brought home a child who had strayed from {them}", "{doer}'s finding of the lost child", NULL},
    {"sent {them} a cutting of a famous rose", "{doer}'s rose", NULL},
    {"turned out the whole town to get in the hay of {them}", "{doer}'s help with the hay", NULL},
    {"had a song made in praise of {them}", "{doer}'s song of praise", NULL},
    {"sent {them} a bell with both their names on it", "{doer}'s bell", NULL},
    {"told {them} the secret of the plum dumplings", "{doer}'s dumpling recipe", NULL},
    {"planted pear trees all along the road to {them}", "{doer}'s pear trees", NULL},
    {"sent mittens to every child in {them}", "{doer}'s mittens", NULL},
    {"pulled the reeve of {them} out of a bog, and told nobody", "{doer}'s discretion about the bog", NULL},
    {"sent {them} a hive, with apologies for the bees' manners", "{doer}'s beehive", NULL},
    {"forgave {them} an old debt of eleven geese", "{doer}'s forgiving of the geese", NULL},
    {"sent {them} a carved chair, nearly level", "{doer}'s carved chair", NULL},
    {"hung a lantern halfway to {them}, and kept it lit", "{doer}'s lantern", NULL},
    {"sent {them} the first strawberries of the year", "{doer}'s strawberries", NULL},
    {"lent {them} a midwife in a busy spring", "the loan of {doer}'s midwife", NULL},
    {"sent {them} a cat of proven ability", "{doer}'s mouser", NULL},
    {"named a new apple after {them}", "{doer}'s naming of the apple", NULL},
};

static const struct deed_story fairs[] = {
    {"had {them} over for a goose fair", "{doer}'s goose fair", NULL},
    {"had {them} over for a cherry fair", "{doer}'s cherry fair", NULL},
    {"held a fair with {them}, and let the guests win the sack race", "{doer}'s sack race", NULL},
    {"had {them} over for a gingerbread fair", "{doer}'s gingerbread fair", NULL},
    {"held a kite fair with {them}", "{doer}'s kite fair", NULL},
    {"had {them} over to a fair, with a greasy pole and a ham on top", "{doer}'s greasy pole", NULL},
    {"held a ribbon fair with {them}", "{doer}'s ribbon fair", NULL},
    {"had {them} over for a fair of fiddlers", "{doer}'s fiddlers' fair", NULL},
    {"held an onion fair with {them}, and everybody wept", "{doer}'s onion fair", NULL},
    {"had {them} over to a fair, and rolled cheeses down the hill", "{doer}'s cheese rolling", NULL},
    {"held a horse fair with {them}", "{doer}'s horse fair", NULL},
    {"had {them} over for a fair, with a dancing contest that nobody lost", "{doer}'s dancing contest", NULL},
    {"held a honey fair with {them}", "{doer}'s honey fair", NULL},
    {"had {them} over for a puppet fair", "{doer}'s puppet fair", NULL},
    {"held a nut fair with {them}", "{doer}'s nut fair", NULL},
    {"had {them} over to a fair, to guess the weight of the reeve", "{doer}'s guessing fair", NULL},
};

static const struct deed_story others[DEED_COUNT] = {
    [DEED_NONE]      = {"fell out with {them}", "something that nobody can remember", "Forgotten"},
    [DEED_BARGAIN]   = {"struck a bargain with {them}", "{doer}'s fair price for {what}", NULL},
    [DEED_MATCH]     = {"married into {them}", "the great wedding", NULL},
    [DEED_LESSON]    = {"taught {them} {what}", "{doer}'s lessons in {what}", NULL},
    [DEED_RELIEF]    = {"sent relief to {them}", "{doer}'s help in {what}", NULL},
    [DEED_TREATY]    = {"made peace with {them}", "the treaty", NULL},
    [DEED_SPIRE]     = {"raised the church spire {what} above that of {them}", "{doer}'s taller spire", "Spire"},
    [DEED_REFUSAL]   = {"barred the gate when {them} asked for help in {what}", "{doer}'s barred gate in {what}", "Barred Gate"},
    [DEED_THEFT]     = {"raided {them}", "{doer}'s {what}", "Raiders'"},
    [DEED_ROUT]      = {"saw off the raiders of {them}", "the rout at {doer}", "Raiders'"},
    [DEED_RACE]      = {"beat {them} to the finish", "{doer}'s boasting of its {what}", "Scaffolding"},
    [DEED_LURING]    = {"took in a family from {them}", "{doer}'s luring away of a family", "Empty Cottage"},
    [DEED_BREAKAWAY] = {"broke away from {them}", "{doer}'s hauling down of the banner", "Banner"},
};
/* clang-format on */

static const struct {
    const struct deed_story *stories;
    int32_t count;
} lists[DEED_COUNT] = {
    [DEED_INSULT] = {insults, COUNT_OF(insults)},
    [DEED_TRESPASS] = {trespasses, COUNT_OF(trespasses)},
    [DEED_CHEATING] = {cheats, COUNT_OF(cheats)},
    [DEED_JILTING] = {jiltings, COUNT_OF(jiltings)},
    [DEED_TRIBUTE] = {tributes, COUNT_OF(tributes)},
    [DEED_GIFT] = {gifts, COUNT_OF(gifts)},
    [DEED_FAIR] = {fairs, COUNT_OF(fairs)},
};

const struct deed_story *deed_story(const struct land *land, struct town_deed deed)
{
    if (lists[deed.kind].count == 0)
        return &others[deed.kind];
    struct dice dice = dice_for(land->seed, ROLL_DEED, deed.kind, 0);
    const int64_t first = dice_below(&dice, lists[deed.kind].count);
    return &lists[deed.kind].stories[(first + deed.variant) % lists[deed.kind].count];
}
