/* Reeves, reigns and banners. */
#include "language/template.h"
#include "tellings.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const reeve_tellings[RECORD_KIND_COUNT] = {
    [RECORD_NEW_REEVE] = TEMPLATES(
        "{how=heir}{who} followed {other} as reeve of {town}, the {nth} of {his} house.",
        "{how=heir}The chain of office in {town} passed from {other} to {who}.",
        "{how=heir}{who} became reeve of {town}, and had the chair [lowered|raised|re-stuffed].",
        "{how=heir}{town} had a new reeve in {who}, as {temper} as all of {house}.",
        "{how=heir}{who} took over as reeve of {town}, and swore, like {other}, to {aim}.",
        "{how=heir}After {other}, the keys of {town} went to {who}, who lost one at once.",
        "{how=heir}{who} was sworn in as reeve of {town} {when}, in a hat too [large|small].",
        "{how=heir}{other} left {who} the office of reeve in {town}, and a list.",
        "{how=heir}{town} looked for a reeve among {house}, and {who} was slowest to hide.",
        "{how=heir}{who}, the new reeve of {town}, promised to change nothing, and was cheered.",
        "{how=heir}The reeve's seal of {town} came to {who}, who tried it on the butter.",
        "{how=heir}{who} made a first speech as reeve of {town}. It was {other}'s, but shorter.",
        "{how=heir}{House} gave {town} its {nth} reeve of their name, {who}.",
        "{how=heir}{who} found the reeve's slippers of {town} still warm, and put them on.",
        "{how=heir}{town} drank to {other}, and then, to be safe, to its new reeve, {who}.",
        "{how=heir}As reeve of {town}, {who} began by settling a question about a [hen|hedge|hat].",
        "{how=afar}{town} had run out of {families}, and sent for a cousin. {who} came, as reeve.",
        "{how=afar}{who}, a distant cousin of {other}, came to {town} to be reeve.",
        "{how=afar}{other} left no heir in {town}, but {who} turned up with the family nose.",
        "{how=afar}A letter from {town} found {who} far away, and made {him} reeve."),

    [RECORD_REIGN_BEGAN] = TEMPLATES(
        "{how=ousting}{town} never forgave {theirs} for putting up with {wrong}, and turned them "
        "out. In came {house}, {temper} folk who meant to {aim}.",
        "{how=ousting}{Wrong} spelled the end of {theirs}, after {count} <year|years> as reeves of "
        "{town}. The {temper} {who} took the chain, vowing to {aim}.",
        "{how=ousting}Shamed by {wrong}, {town} rattled its saucepans until {other} resigned. "
        "{House} took over, {temper} and out to {aim}.",
        "{how=ousting}{!that}After {count} <year|years>, {town} was tired of {theirs}. It chose "
        "the {temper} {who}, who promised to {aim}.",
        "{how=ousting}{!that}{town} had grumbled at {theirs} for years, and at last changed the "
        "locks. {House} came in: {temper}, and set to {aim}.",
        "{how=ousting}{!that}{Theirs} had stopped listening, so {town} carried {other} out, chair "
        "and all. The {temper} {families} followed, hoping to {aim}.",
        "{how=ousting}{town} blamed {theirs} for {hardship}, and gave the chain to the {temper} "
        "{families}, who swore to {aim}.",
        "{how=restoration}After {wrong}, {town} wished it had kept {house}, and had them back in "
        "place of {theirs}. They were as {temper} as ever.",
        "{how=restoration}{House} had been waiting for a slip, and {wrong} gave them one. They "
        "took {town} back from {theirs}.",
        "{how=restoration}This would never have happened under {house}, said {town} of {wrong}, "
        "and showed {theirs} the door.",
        "{how=restoration}{Theirs} had no answer to {wrong}, so {town} sent for its old house. "
        "{who} brought back {house}, who still meant to {aim}.",
        "{how=restoration}{!that}After {count} <year|years> of {theirs}, {town} thought kindly of "
        "{house}. {who} came back to the chair, as {temper} as {his} forebears.",
        "{how=restoration}{!that}{House} returned to power in {town}, having kept a key. {Theirs} "
        "were out, and the plan was once more to {aim}.",
        "{how=marriage}After {count} <year|years>, the chain of {town} passed by marriage from "
        "{theirs} to the {temper} {families}, who hoped to {aim}.",
        "{how=marriage}{other} handed {town} to {who} as a wedding present. So "
        "began the time of {house}, {temper} and keen to {aim}.",
        "{how=marriage}{Theirs} retired to grow [leeks|dahlias|pears] after {count} <year|years>, "
        "and left {town} to their {temper} in-laws, {house}. These wished to {aim}.",
        "{how=no_heir}{Theirs} died out with {other}, after {count} <year|years> as reeves of "
        "{town}. The {temper} {families} followed, meaning to {aim}.",
        "{how=no_heir}No heir of {theirs} could be found in {town}, though they looked in the "
        "loft. The office went to {house}, who were {temper} and wanted to {aim}."),

    [RECORD_FAMILY_MOVED] = TEMPLATES(
        "{how=peace}Sick of life under {theirs}, {house} left {town} for {there}, where people "
        "smiled.",
        "{how=peace}{who} had heard that they were happier in {there}, and took the family from "
        "{town} to see.",
        "{how=peace}{House} of {town} put the hens in a basket and moved to {there}, which was "
        "better run.",
        "{how=peace}{town} was glum and {there} was not, so {count} of {house} changed towns.",
        "{how=peace}{who} told {other} what was wrong with {town}, at length, and moved the family "
        "to {there}.",
        "{how=feud}Feud or no feud, {house} left {town} for {there}, which seemed to be winning.",
        "{how=feud}{House} had had enough of the feud, and went over from {town} to {there} with "
        "their bedding.",
        "{how=feud}{who} of {town} took the family over to the enemy in {there}, for the cooking."),

    [RECORD_BANNER_JOINED] = TEMPLATES(
        "{how=defeat}{town} could stand no more raids. {who} gave up {feud}, and ran up the banner "
        "of {there}.",
        "{how=defeat}{Feud} ended after {count} <raid|raids>, when {house} knelt to {theirs}, and "
        "{town} went under the banner of {there}.",
        "{how=defeat}With nothing left to steal, {town} lost {feud} and took the banner of "
        "{there}. {who} hung it upside down.",
        "{how=defeat}{!that}Beaten, {town} went under the banner of {there}.",
        "{how=need}{town} was low in its spirits, and remembered {favour}. {who} asked to come "
        "under the banner of {there}.",
        "{how=need}{House} could not cheer {town} alone, and put it under the banner of {there} "
        "and {theirs}.",
        "{how=need}Things went so much better in {there} that {town} asked to share its banner.",
        "{how=friendship}{Theirs} had always wanted more towns, and after {favour}, {town} was "
        "glad to fly the banner of {there}.",
        "{how=friendship}{other} talked some old friends round over dinner, and {town} woke up "
        "under the banner of {there}."),

    [RECORD_BANNER_LEFT] = TEMPLATES(
        "{Wrong} proved the last straw. After {count} <year|years>, {who} hauled down the banner "
        "of "
        "{there}, and {town} was its own again.",
        "{town} answered {wrong} by sending {there} its banner back, washed and folded. {House} "
        "would rule alone.",
        "Smarting from {wrong}, {house} declared {town} free of {there}, and made the old banner "
        "into dusters.",
        "{!that}After {count} <year|years> under {there}, the {temper} {who} got the banner of "
        "{town} out of the attic, and flew it.",
        "{!that}{House} could not {aim} while {there} gave the orders, so {town} broke away."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
