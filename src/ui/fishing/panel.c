/* The panel's clock and controls. picture.c draws it. */
#include "thorp/ui/fishing_panel.h"

#include "thorp/ui/keys.h"

enum {
    BITE_BEATS = 150, /* the fish waits this long for a first lift, so the panel can be read */
    REPLAY_BITE_BEATS = 45,
    ENDING_BEATS = 66,
    LONGEST_GAP_MS = 500, /* a longer silence was a suspension, which should not cost the fish */
};

void fishing_panel_open(struct fishing_panel *panel, struct fishing_setup setup, int64_t now_ms)
{
    *panel = (struct fishing_panel){
        .setup = setup, .fight = fight_start(setup.bite), .clock_ms = now_ms};
    if (setup.recording)
        *setup.recording = (struct tape){0};
}

static enum lift take_lift(struct fishing_panel *panel)
{
    if (panel->setup.playback)
        return (enum lift)panel->setup.playback->lifts[panel->fight.steps];
    const bool pressed = panel->pressed;
    panel->pressed = false;
    if (panel->key_down || panel->button_down)
        return LIFT_HOLD;
    return pressed ? LIFT_TAP : LIFT_NONE;
}

static void step(struct fishing_panel *panel, enum lift lift)
{
    if (panel->setup.recording)
        panel->setup.recording->lifts[panel->fight.steps] = (uint8_t)lift;
    if (lift != LIFT_NONE)
        panel->lifted_beat = panel->beats;
    panel->ended_beat = panel->beats;
    fight_step(&panel->fight, lift);
}

static void beat(struct fishing_panel *panel)
{
    panel->beats++;
    panel->started |= panel->beats >= (panel->setup.playback ? REPLAY_BITE_BEATS : BITE_BEATS);
    if (panel->started && panel->fight.result == FIGHT_ON)
        step(panel, take_lift(panel));
}

/* Rounded up, so that the beat has come by then. */
static int64_t beat_ms(int32_t beats)
{
    return ((int64_t)beats * 1000 + FIGHT_STEPS_PER_SECOND - 1) / FIGHT_STEPS_PER_SECOND;
}

static enum fishing_outcome outcome(const struct fishing_panel *panel)
{
    const enum fight_result result = panel->fight.result;
    if (result == FIGHT_ON)
        return FISHING_UNDECIDED;
    if (result == FIGHT_CUT)
        return FISHING_LEFT;
    if (!panel->dismissed && panel->beats < panel->ended_beat + ENDING_BEATS)
        return FISHING_UNDECIDED;
    return result == FIGHT_CAUGHT ? FISHING_CAUGHT : FISHING_ESCAPED;
}

enum fishing_outcome fishing_panel_update(struct fishing_panel *panel, int64_t now_ms)
{
    panel->elapsed_ms += clamp64(now_ms - panel->clock_ms, 0, LONGEST_GAP_MS);
    panel->clock_ms = now_ms;
    while (beat_ms(panel->beats + 1) <= panel->elapsed_ms)
        beat(panel);
    return outcome(panel);
}

int64_t fishing_panel_next_frame_ms(const struct fishing_panel *panel)
{
    return panel->clock_ms + beat_ms(panel->beats + 1) - panel->elapsed_ms;
}

bool fishing_key_lifts(const struct key *key)
{
    const bool letter = key_is_letter(*key, ' ') || key_is_letter(*key, 'k');
    return !key->pasted && (letter || key->code == INPUT_ENTER || key->code == INPUT_UP ||
                            key->code == INPUT_MOUSE);
}

/* A press that is let go before the next step, as a touchpad's is, counts as a tap. */
static void press_or_release(struct fishing_panel *panel, const struct key *key)
{
    const bool down = key->action != KEY_RELEASED;
    if (key->code == INPUT_MOUSE)
        panel->button_down = down;
    else if (panel->setup.key_releases)
        panel->key_down = down;
    if (key->action == KEY_PRESSED) {
        panel->pressed = true;
        panel->lifted_beat = panel->beats;
        panel->started = true;
    }
}

void fishing_panel_key(struct fishing_panel *panel, const struct key *key, int64_t now_ms)
{
    (void)fishing_panel_update(panel, now_ms);
    if (key->code == INPUT_ESCAPE && key->action == KEY_PRESSED && !key->pasted) {
        panel->dismissed = true;
        if (panel->fight.result == FIGHT_ON)
            step(panel, LIFT_CUT);
    } else if (key->code == INPUT_FOCUS_LOST) {
        panel->key_down = panel->button_down = false;
    } else if (fishing_key_lifts(key) && !panel->setup.playback) {
        press_or_release(panel, key);
    }
}
