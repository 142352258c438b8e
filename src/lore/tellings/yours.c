/* Wishes, heirs and old trees. These have blanks of their own:
 *
 *   {wish} {keepsake}   "a tree by the door" and "a bench"; "everybody" or "somebody" asked
 *   {name} {stature}    of a tree, which is {thing}
 *   {other}             the founder of an heir's house; they are "adopted" or "by_blood" */
#include "language/template.h"
#include "tellings.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
const char *const *const yours_tellings[RECORD_KIND_COUNT] = {
    [RECORD_WISH_MADE] =
        TEMPLATES("{?somebody}{who} of {town} wished for {wish}.",
                  "{?somebody}{who} of {town} looked up {when}, and asked for {wish}.",
                  "{?somebody}{who} of {town} blew on a dandelion, and wished for {wish}.",
                  "{?somebody}All that {who} of {town} wanted was {wish}.",
                  "{?everybody}{town} wished for {wish}.",
                  "{?everybody}{town} met on the square, and agreed to ask for {wish}.",
                  "{?everybody}{who} spoke for all {town} in asking for {wish}.",
                  "{?everybody}The talk in {town} was all of {wish}."),

    [RECORD_WISH_GRANTED] = TEMPLATES(
        "{?somebody}You granted the {families} of {town} {wish}, and they made {keepsake}.",
        "{?somebody}{who} had asked for {wish}, and you heard. {town} had {keepsake} to show for "
        "it.",
        "{?somebody}The {families} of {town} got {wish} from you, and thanked you with {keepsake}.",
        "{?everybody}You granted {town} {wish}, and it made {keepsake} in thanks.",
        "{?everybody}{town} had asked for {wish}, and you heard. It had {keepsake} to show for it.",
        "{?everybody}{town} got {wish} from you, and remembered it with {keepsake}."),

    [RECORD_HEIR] = TEMPLATES(
        "{?by_blood}{who} of {town} became head of the house of {other}.",
        "{?by_blood}The house of {other} passed to {who}, who had the family [nose|chin|laugh].",
        "{?by_blood}{who} took up the keys of the house of {other}.",
        "{?by_blood}{who} was now the heir of {other}, and stood a little straighter.",
        "{?adopted}The house of {other} adopted {who} of {town} as its heir.",
        "{?adopted}{who} was taken into the house of {other}, and given the good chair.",
        "{?adopted}A will was read in {town}, and {who} was heir to the house of {other}.",
        "{?adopted}The house of {other} chose {who} to carry it on."),

    [RECORD_STONE_RAISED] =
        TEMPLATES("{Place} raised a stone to {who}, whose house lived on.",
                  "A stone was set up in {place} for {who}, the first of {his} house.",
                  "The heirs of {who} raised a stone to {him} in {place}.",
                  "{Place} cut the name of {who} in stone, good and deep."),

    [RECORD_TREE_GREW] = TEMPLATES(
        "{stature=tall}Your {thing} had outgrown every roof, and {place} named it {name}.",
        "{stature=tall}People in {place} began to meet under your {thing}, and to call it {name}.",
        "{stature=tall}Your {thing} at {place} grew tall enough to need a name: {name}.",
        "{stature=great}{Name} had grown so great that all {place} could stand in its shade.",
        "{stature=great}It now took four children of {place} to reach round {name}.",
        "{stature=ancient}{Name} was ancient now. {Place} said that it had always been there.",
        "{stature=ancient}Travellers came to {place} only to see {name}, which you had planted."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
