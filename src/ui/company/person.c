/* What can be done about somebody who is here. */
#include "company/company.h"

#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/wire/order.h"
#include "view/camera.h"
#include "widgets/art.h"

enum { MENU_WIDTH = 52, WORD_COLUMNS = 10 };

enum offer_kind { OFFER_GO, OFFER_WATCH, OFFER_ORDER, OFFER_GRAVE_ORDER, OFFER_UNDO };

/* What cannot be taken back is only typed onto the chat's line, where Enter confirms it. */
static const struct person_offer {
    enum offer_kind kind;
    enum order_kind order;
    const char *word; /* unless it is an order */
    const char *does;
} offers[] = {
    {.kind = OFFER_GO, .word = "go to", .does = "look where they are looking"},
    {.kind = OFFER_WATCH, .word = "watch", .does = "follow them, and see them fish"},
    {.kind = OFFER_ORDER, .order = ORDER_IGNORE, .does = "see no more of their chat"},
    {.kind = OFFER_ORDER, .order = ORDER_HEAR, .does = "stop ignoring them"},
    {.kind = OFFER_GRAVE_ORDER,
     .order = ORDER_MUTE,
     .does = "silence them; add a time, such as 1h"},
    {.kind = OFFER_GRAVE_ORDER, .order = ORDER_KICK, .does = "end their visit"},
    {.kind = OFFER_GRAVE_ORDER, .order = ORDER_BAN, .does = "keep them out; add a time, or not"},
    {.kind = OFFER_ORDER, .order = ORDER_PARDON, .does = "lift a mute or a ban"},
    {.kind = OFFER_UNDO, .word = "undo", .does = "remove their names and plantings"},
    {.kind = OFFER_GRAVE_ORDER, .order = ORDER_TRUST, .does = "let them mute, kick, ban and undo"},
    {.kind = OFFER_ORDER, .order = ORDER_DISTRUST, .does = "take that trust back"},
};

struct menu {
    struct presence person; /* as they were when it opened */
    int32_t count, chosen;
    const struct person_offer *offers[COUNT_OF(offers)];
};

static const struct hints hints = {
    {{.key = "Enter", .word = "choose"}, {.key = "Esc", .word = "back"}}};

static struct menu *menu_of(const struct ui *ui)
{
    return mode_state(ui, &person_mode);
}

static const char *word_of(const struct person_offer *offer)
{
    return offer->word ? offer->word : order_rules[offer->order].word;
}

static bool applies(const struct ui *ui, const struct person_offer *offer,
                    const struct presence *person)
{
    const bool outranks = company_privilege(ui) > person->privilege;
    if (offer->kind == OFFER_GO || offer->kind == OFFER_WATCH)
        return offer->kind == OFFER_WATCH || person->kind != PRESENCE_DERBY;
    if (offer->kind == OFFER_UNDO)
        return company_allows_command(ui, COMMAND_UNDO) && outranks &&
               person->privilege != PRIVILEGE_GUEST;
    if ((offer->order == ORDER_TRUST && person->privilege != PRIVILEGE_VISITOR) ||
        (offer->order == ORDER_DISTRUST && person->privilege != PRIVILEGE_TRUSTED))
        return false;
    const enum privilege needs = order_rules[offer->order].needs;
    return company_privilege(ui) >= needs && (needs < PRIVILEGE_TRUSTED || outranks);
}

void company_offer(struct ui *ui, const struct world *world, int32_t seat)
{
    const struct presence *person = company_find(ui->company, seat);
    if (!person)
        return;
    mode_open_over(ui, world, &person_mode);
    struct menu *menu = menu_of(ui);
    menu->person = *person;
    for (int32_t i = 0; i < COUNT_OF(offers); i++) {
        if (!applies(ui, &offers[i], person))
            continue;
        if (offers[i].kind == OFFER_WATCH && person->kind != PRESENCE_LOOKING)
            menu->chosen = menu->count;
        menu->offers[menu->count++] = &offers[i];
    }
}

static void go_to(struct ui *ui, const struct world *world, struct presence person)
{
    const struct presence *now = company_find(ui->company, person.seat);
    const struct point at = company_place(world, now ? now : &person);
    mode_close(ui);
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, at);
    describe_deed(ui, words_format("you go to %s", person.name).text);
}

static void menu_choose(struct ui *ui, const struct world *world, int32_t item)
{
    const struct menu menu = *menu_of(ui);
    if (item >= menu.count)
        return;
    const struct person_offer *offer = menu.offers[item];
    const struct words order = words_format("%s %s", word_of(offer), menu.person.name);
    mode_leave(ui, &person_mode);
    if (offer->kind == OFFER_GO)
        go_to(ui, world, menu.person);
    else if (offer->kind == OFFER_WATCH)
        spectating_start(ui, world, menu.person.seat);
    else if (offer->kind == OFFER_ORDER)
        company_order(ui, order.text);
    else
        company_panel_suggest(ui, words_format("/%s ", order.text).text);
}

static bool menu_key(struct ui *ui, const struct world *world, struct key key)
{
    struct menu *menu = menu_of(ui);
    const int32_t turn = key_tab_direction(key) + key_direction(key).y;
    if (turn != 0)
        menu->chosen = (int32_t)floor_modulo(menu->chosen + turn, menu->count);
    else if (key_action_of(key) == ACTION_USE)
        menu_choose(ui, world, menu->chosen);
    else if (key.code == INPUT_ESCAPE)
        mode_leave(ui, &person_mode);
    else
        return false;
    return true;
}

static struct words title_of(const struct menu *menu, const struct world *world)
{
    return words_format("%s, %s", menu->person.name, company_doing(world, &menu->person).text);
}

static void menu_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct menu *menu = menu_of(ui);
    const struct rect inside = panel_draw(
        sheet, panel_centred(screen_room(ui), MENU_WIDTH, menu->count + 2 * PANEL_MARGIN_ROWS),
        title_of(menu, world).text, hints);
    const int32_t first = max32(0, menu->chosen - inside.height + 1);
    for (int32_t i = first; i < min32(menu->count, first + inside.height); i++) {
        struct writer writer = writer_for(sheet, inside, i - first);
        writer_add_item(&writer, i);
        writer_put(&writer, ROLE_PANEL_ACCENT,
                   i == menu->chosen ? list_art.chosen : list_art.continued);
        if (i == menu->chosen)
            sheet->grid->cursor = writer.at;
        writer_put(&writer, i == menu->chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_STRONG,
                   words_format("%-*s", WORD_COLUMNS, word_of(menu->offers[i])).text);
        writer_put(&writer, ROLE_PANEL_LABEL, menu->offers[i]->does);
    }
}

static void menu_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    const struct menu *menu = menu_of(ui);
    const struct person_offer *chosen = menu->offers[menu->chosen];
    description->title = title_of(menu, world);
    description->selection = words_format("%s: %s", word_of(chosen), chosen->does);
    describe_keys(description, hints);
}

const struct mode person_mode = {
    .state_size = sizeof(struct menu),
    .unused_keys = UNUSED_KEYS_IGNORED,
    .key = menu_key,
    .choose = menu_choose,
    .draw = menu_draw,
    .describe = menu_describe,
};
