/* Play in a hosted world: the wire joined to the keeper and the interface. */
#include "play.h"

#include "system/heap.h"

enum { TRIM_EVERY_MS = 2000 };

void play_hear_company(struct play *play, int64_t now_ms)
{
    const struct company *company = wire_company(play->wire);
    if (!wire_update(play->wire))
        return;
    keeper_set_hosted(play->keeper, company->hosted);
    keeper_set_visitor(play->keeper, company->self.name, company->self.privilege);
    ui_set_company(play->window.ui, company, now_ms);
    ui_show_fight(play->window.ui, wire_shown(play->wire));
}

void play_tell_company(struct play *play, int64_t now_ms)
{
    const struct company *company = wire_company(play->wire);
    if (!company->hosted || !play->settled || play->task->options->screensaver)
        return;
    const struct whereabouts now = ui_whereabouts(play->window.ui, keeper_world(play->keeper));
    wire_move(play->wire, now.fight ? PRESENCE_FISHING : PRESENCE_LOOKING, now.at);
    if (now.watched_seat != play->watched_seat)
        wire_watch(play->wire, now.watched_seat);
    play->watched_seat = now.watched_seat;
    broadcast_fight(&play->broadcast, play->wire, now.fight, now_ms);
}

void play_give_order(struct play *play, const char *order, int64_t now_ms)
{
    struct error answer = {""};
    const bool obeyed = wire_order(play->wire, order, &answer);
    play_hear_company(play, now_ms);
    ui_order_done(play->window.ui, obeyed, answer.text, now_ms);
}

static void recall_last_visit(struct play *play)
{
    struct viewpoint left;
    if (!keeper_viewpoint(play->keeper, &left) ||
        keeper_world(play->keeper)->tick - left.tick < SHORTEST_ABSENCE)
        return;
    struct playback *then = playback_towards(play->keeper, left.tick, NULL);
    if (!then)
        return;
    while (!playback_run(then, left.tick))
        continue;
    play_begin_absence(play, playback_world(then), DIGEST_AWAY);
    playback_free(then);
}

void play_tend_visit(struct play *play, int64_t now_ms)
{
    if (play->owes_last_visit)
        recall_last_visit(play);
    play->owes_last_visit = false;
    if (now_ms >= play->trim_ms) {
        heap_trim();
        play->trim_ms = now_ms + TRIM_EVERY_MS;
    }
}
