#include "thorp/ui/keys.h"

#include "thorp/base/text.h"

#include <string.h>

const struct key_binding key_bindings[ACTION_COUNT] = {
    [ACTION_LEFT] = {.name = "h", .word = "left", .code = INPUT_LEFT, .characters = "h"},
    [ACTION_DOWN] = {.name = "j", .word = "down", .code = INPUT_DOWN, .characters = "j"},
    [ACTION_UP] = {.name = "k", .word = "up", .code = INPUT_UP, .characters = "k"},
    [ACTION_RIGHT] = {.name = "l", .word = "right", .code = INPUT_RIGHT, .characters = "l"},
    [ACTION_NEXT_TOWN] = {.name = "t", .word = "next town", .characters = "t"},
    [ACTION_FIND] = {.name = "/", .word = "find", .characters = "/"},
    [ACTION_FIRSTS] = {.name = "g", .word = "what is new", .characters = "g"},
    [ACTION_ZOOM] = {.name = "v", .word = "zoom", .characters = "v"},
    [ACTION_MAP] = {.name = "m", .word = "map", .characters = "m"},
    [ACTION_NEIGHBOURS] = {.name = "d", .word = "banners", .characters = "d"},
    [ACTION_FLOWERS] = {.name = "1",
                        .word = "flowers",
                        .characters = "1",
                        .needs = PRIVILEGE_VISITOR},
    [ACTION_TREES] = {.name = "2", .word = "trees", .characters = "2", .needs = PRIVILEGE_VISITOR},
    [ACTION_PEOPLE] = {.name = "3",
                       .word = "people",
                       .characters = "3",
                       .needs = PRIVILEGE_VISITOR},
    [ACTION_INSPECT] = {.name = "4", .word = "inspect", .characters = "4"},
    [ACTION_INTERACT] = {.name = "5", .word = "interact", .characters = "5"},
    [ACTION_WONDERS] = {.name = "6",
                        .word = "wonders",
                        .characters = "6",
                        .needs = PRIVILEGE_VISITOR},
    [ACTION_CARRY] = {.name = "7", .word = "carry", .characters = "7", .needs = PRIVILEGE_OWNER},
    [ACTION_PRAISE] = {.name = "8", .word = "praise", .characters = "8", .needs = PRIVILEGE_OWNER},
    [ACTION_SCOLD] = {.name = "9", .word = "scold", .characters = "9", .needs = PRIVILEGE_OWNER},
    [ACTION_COMPANION] = {.name = "b", .word = "companion", .characters = "b"},
    [ACTION_ADVICE] = {.name = "0", .word = "advice", .characters = "0"},
    [ACTION_USE] = {.name = "Enter", .word = "use", .code = INPUT_ENTER, .characters = " "},
    [ACTION_NEXT] = {.name = "Tab", .word = "next", .code = INPUT_TAB},
    [ACTION_PREVIOUS] = {.name = "Shift-Tab", .word = "back", .code = INPUT_TAB, .shifted = true},
    [ACTION_PREVIOUS_KIND] = {.name = "[", .word = "previous kind", .characters = "["},
    [ACTION_NEXT_KIND] = {.name = "]", .word = "next kind", .characters = "]"},
    [ACTION_FOLLOW] = {.name = "o", .word = "follow", .characters = "o"},
    [ACTION_RENAME] = {.name = "r",
                       .word = "rename",
                       .characters = "r",
                       .needs = PRIVILEGE_VISITOR},
    [ACTION_PAUSE] = {.name = "p", .word = "pause", .characters = "p", .needs = PRIVILEGE_OWNER},
    [ACTION_FASTER] = {.name = "+", .word = "faster", .characters = "+=", .needs = PRIVILEGE_OWNER},
    [ACTION_SLOWER] = {.name = "-", .word = "slower", .characters = "-_", .needs = PRIVILEGE_OWNER},
    [ACTION_SKIP] = {.name = "f", .word = "skip time", .characters = "f", .needs = PRIVILEGE_OWNER},
    [ACTION_YEARS] = {.name = "y", .word = "years", .characters = "y"},
    [ACTION_ERAS] = {.name = "e", .word = "eras", .characters = "e"},
    [ACTION_YOURS] = {.name = "u", .word = "yours", .characters = "u"},
    [ACTION_CHRONICLE] = {.name = "c", .word = "chronicle", .characters = "c"},
    [ACTION_LEGEND] = {.name = "i", .word = "legend", .characters = "i"},
    [ACTION_ALMANAC] = {.name = "a", .word = "almanac", .characters = "a"},
    [ACTION_COMPANY] = {.name = "w", .word = "chat", .characters = "w"},
    [ACTION_LIGHT] = {.name = "n", .word = "light", .characters = "n"},
    [ACTION_HIDE_BARS] = {.name = "z", .word = "roam", .characters = "z"},
    [ACTION_PICTURE] = {.name = "x",
                        .word = "picture",
                        .characters = "x",
                        .needs = PRIVILEGE_OWNER},
    [ACTION_STEEVIE] = {.name = "s", .word = "Steevie", .characters = "s"},
    [ACTION_NEW_WORLD] = {.name = "N",
                          .word = "new world",
                          .characters = "N",
                          .needs = PRIVILEGE_OWNER},
    [ACTION_BACK] = {.name = "Esc", .word = "close", .code = INPUT_ESCAPE},
    [ACTION_HELP] = {.name = "?", .word = "help", .characters = "?"},
    [ACTION_QUIT] = {.name = "q", .word = "quit", .characters = "q"},
};

const struct key_help key_helps[] = {
    {.heading = "Tools", .keys = "1", .does = "scatter flowers"},
    {.keys = "2", .does = "plant a tree"},
    {.keys = "3", .does = "add a villager (♦)"},
    {.keys = "4", .does = "inspect anything"},
    {.keys = "5", .does = "chop, fish, pick, greet"},
    {.keys = "6", .does = "rain and other wonders"},
    {.keys = "Enter Space", .does = "use the tool, or click"},
    {.keys = "Tab", .does = "next thing in view"},

    {.heading = "Time", .keys = "p", .does = "pause"},
    {.keys = "+ -", .does = "faster, slower"},
    {.keys = "f", .does = "skip ahead"},
    {.keys = "y", .does = "visit the past"},

    {.heading = "Looking about", .keys = "arrows", .does = "move, or drag the map"},
    {.keys = "v", .does = "zoom out and in"},
    {.keys = "t", .does = "next town"},
    {.keys = "/", .does = "find a person or place"},

    {.heading = "Reading", .keys = "u", .does = "yours, and wishes"},
    {.keys = "c", .does = "chronicle"},
    {.keys = "m", .does = "map and charts"},

    {.heading = "Leaving", .keys = "Esc", .does = "back one step"},
    {.keys = "q", .does = "quit"},

    {.starts_page = true, .heading = "Company", .keys = "b", .does = "go to the companion"},
    {.keys = "8 9", .does = "praise it, scold it"},
    {.keys = "s", .does = "let Steevie out"},
    {.keys = "0", .does = "ask his advice"},
    {.keys = "w", .does = "who is here, and chat"},

    {.heading = "People and things", .keys = "o", .does = "follow a creature"},
    {.keys = "r", .does = "rename person or town", .visitor_does = "name a person"},
    {.keys = "7", .does = "carry somebody"},
    {.keys = "Shift-Tab", .does = "previous thing in view"},
    {.keys = "[ ]", .does = "previous, next kind"},

    {.heading = "The story", .keys = "g", .does = "what is new"},
    {.keys = "i", .does = "legends"},
    {.keys = "e", .does = "the eras; hold one", .visitor_does = "the eras"},
    {.keys = "a", .does = "almanac and catches"},

    {.heading = "The view", .keys = "h j k l", .does = "move; Shift goes far"},
    {.keys = "d", .does = "banners and friendships"},
    {.keys = "n", .does = "light: day, night, cycle"},
    {.keys = "z", .does = "hide the bars and roam"},
    {.keys = "x", .does = "save a picture"},

    {.heading = "The rest", .keys = "N", .does = "a new world"},
    {.keys = "= _", .does = "the same as + and -"},
    {.keys = "PgUp PgDn", .does = "scroll; also Home, End"},
    {.keys = "?", .does = "these keys"},
    {.keys = "Ctrl-C", .does = "quit from anywhere"},
};

const int32_t key_help_count = COUNT_OF(key_helps);

static enum action action_of_character(uint32_t character)
{
    for (enum action action = 0; character >= ' ' && character <= '~' && action < ACTION_COUNT;
         action++) {
        const char *characters = key_bindings[action].characters;
        if (characters && strchr(characters, (int)character))
            return action;
    }
    return ACTION_NONE;
}

static enum action action_of_code(struct key key)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct key_binding *binding = &key_bindings[action];
        if (binding->code == key.code && (key.code != INPUT_TAB || binding->shifted == key.shift))
            return action;
    }
    return ACTION_NONE;
}

enum action key_action_of(struct key key)
{
    if (key.pasted || key.action == KEY_RELEASED)
        return ACTION_NONE;
    if (key.code != INPUT_CHARACTER)
        return action_of_code(key);
    if (key.control)
        return ACTION_NONE;
    const uint32_t character = key_us_character(key.character);
    const enum action action = action_of_character(character);
    return action != ACTION_NONE ? action : action_of_character(text_lower(character));
}

struct point key_direction(struct key key)
{
    const enum action action = key_action_of(key);
    return (struct point){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                          (action == ACTION_DOWN) - (action == ACTION_UP)};
}

bool key_goes_far(struct key key)
{
    return key.code == INPUT_CHARACTER ? text_lower(key.character) != key.character : key.shift;
}

struct key key_named(const char *name)
{
    if (strcmp(name, "Space") == 0)
        name = " ";
    if (strlen(name) == 1)
        return (struct key){.code = INPUT_CHARACTER, .character = (unsigned char)name[0]};
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct key_binding *binding = &key_bindings[action];
        if (strcmp(binding->name, name) == 0)
            return (struct key){.code = binding->code, .shift = binding->shifted};
    }
    return (struct key){.code = INPUT_OTHER};
}

int32_t key_tab_direction(struct key key)
{
    const enum action action = key_action_of(key);
    return (action == ACTION_NEXT) - (action == ACTION_PREVIOUS);
}

bool key_is_letter(struct key key, char letter)
{
    return key.code == INPUT_CHARACTER && !key.control &&
           text_lower(key_us_character(key.character)) == (uint32_t)letter;
}
