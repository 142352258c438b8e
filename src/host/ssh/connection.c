/* Carries bytes from the game to the client, no faster than the client takes them. */
#include "connection.h"

#include "confine/confine.h"
#include "system.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    RESIZE_EVERY_MS = 100,
    ORPHAN_SECONDS = 5, /* to send the last bytes in, once the listener is gone */
    GOODBYE_MS = 1000,
};

enum { WAIT_CLIENT = CONTROL_DESCRIPTORS, WAIT_LISTENER, WAIT_COUNT };

static void hear_listener(struct client *client)
{
    struct control control;
    struct descriptors descriptors;
    if (!control_receive(client->control, &control, &descriptors)) {
        close(client->control);
        client->control = -1;
        client->ending = true;
        alarm(ORPHAN_SECONDS);
    } else if (control.kind == CONTROL_STARTED) {
        client->game = descriptors;
    } else {
        client->end = control;
        client->ending = true;
    }
}

void client_start(struct client *client)
{
    if (!client->requested || client->started || client->ending)
        return;
    client->started = true;
    control_send(client->control, &client->request, NO_DESCRIPTORS);
    hear_listener(client);
}

static bool is_backed_up(const struct client *client)
{
    return ssh_get_poll_flags(client->session) & SSH_WRITE_PENDING ||
           ssh_get_status(client->session) & SSH_WRITE_PENDING;
}

static void send_unsent(struct client *client)
{
    struct unsent_bytes *unsent = &client->unsent;
    if (unsent->size == 0 || is_backed_up(client))
        return;
    const uint32_t size =
        (uint32_t)min64((int64_t)unsent->size, ssh_channel_window_size(client->channel));
    const int sent = unsent->are_errors
                         ? ssh_channel_write_stderr(client->channel, unsent->bytes, size)
                         : ssh_channel_write(client->channel, unsent->bytes, size);
    client->closed |= sent == SSH_ERROR;
    if (sent > 0) {
        unsent->size -= (size_t)sent;
        memmove(unsent->bytes, unsent->bytes + sent, unsent->size);
    }
}

static void read_game(struct client *client, int32_t index)
{
    struct unsent_bytes *unsent = &client->unsent;
    const ssize_t size = read(client->game.of[index], unsent->bytes, sizeof unsent->bytes);
    if (size > 0) {
        unsent->size = (size_t)size;
        unsent->are_errors = index > 0;
    } else if (size == 0 || (errno != EAGAIN && errno != EINTR)) {
        close(client->game.of[index]);
        client->game.of[index] = -1;
    }
}

static bool has_game_ended(const struct client *client)
{
    return client->ending && client->game.of[0] < 0 && client->game.of[1] < 0;
}

static void take_last_words(struct client *client)
{
    struct unsent_bytes *unsent = &client->unsent;
    unsent->size = (size_t)snprintf(unsent->bytes, sizeof unsent->bytes, "%s", client->end.text);
    unsent->are_errors = !client_has_terminal(client);
    *client->end.text = '\0';
}

/* Each new size costs the game a whole picture. */
static void resize(struct client *client)
{
    const int64_t now_ms = host_clock_ms(CLOCK_MONOTONIC);
    if (now_ms - client->resized_ms < RESIZE_EVERY_MS)
        return;
    ioctl(client->game.of[0], TIOCSWINSZ, &client->request.window);
    client->resized = false;
    client->resized_ms = now_ms;
}

/* Until it has logged in, a client holds each small packet back until the last is acknowledged, and
 * the kernel would wait 40 ms to do that. */
static void acknowledge_at_once(const struct client *client)
{
    setsockopt(ssh_get_fd(client->session), IPPROTO_TCP, TCP_QUICKACK, &(int){true}, sizeof(int));
}

/* Nothing is read from a client that does not read, as each request could queue an answer. */
static void take_turn(struct client *client)
{
    const bool may_send = client->unsent.size == 0;
    struct pollfd waits[WAIT_COUNT] = {
        [WAIT_CLIENT] = {.fd = ssh_get_fd(client->session),
                         .events = is_backed_up(client) ? POLLOUT : POLLIN},
        [WAIT_LISTENER] = {.fd = client->control, .events = POLLIN},
    };
    for (int32_t i = 0; i < CONTROL_DESCRIPTORS; i++)
        waits[i] = (struct pollfd){.fd = may_send ? client->game.of[i] : -1, .events = POLLIN};
    if (!client->started)
        acknowledge_at_once(client);
    poll(waits, WAIT_COUNT, client->resized ? RESIZE_EVERY_MS : -1);
    if (waits[WAIT_LISTENER].revents)
        hear_listener(client);
    if (waits[WAIT_CLIENT].revents)
        client->closed |= ssh_event_dopoll(client->event, 0) == SSH_ERROR;
    for (int32_t i = 0; i < CONTROL_DESCRIPTORS; i++) {
        if (waits[i].revents && client->unsent.size == 0)
            read_game(client, i);
    }
    send_unsent(client);
    client_start(client);
    if (has_game_ended(client) && client->channel && client->unsent.size == 0) {
        take_last_words(client);
        send_unsent(client);
    }
    if (client->resized)
        resize(client);
}

static bool is_connected(const struct client *client)
{
    return !client->closed && ssh_is_connected(client->session) &&
           !(ssh_get_status(client->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

/* It waits for the client to hang up first, or the last bytes could be lost to a reset. The
 * listener cuts that short. */
static void say_goodbye(struct client *client)
{
    ssh_channel_request_send_exit_status(client->channel, client->end.status);
    ssh_channel_send_eof(client->channel);
    ssh_channel_close(client->channel);
    while (ssh_is_connected(client->session) &&
           ssh_event_dopoll(client->event, client->closed ? GOODBYE_MS : -1) == SSH_OK)
        continue;
}

void connection_serve(ssh_bind binding, int socket, int control)
{
    struct client client = {
        .session = ssh_new(),
        .event = ssh_event_new(),
        .control = control,
        .request = {.kind = CONTROL_START},
        .game = NO_DESCRIPTORS,
        .end = {.status = EXIT_FAILURE, .text = "\r\nthorp: the host has gone\r\n"},
    };
    if (ssh_bind_accept_fd(binding, client.session, socket) != SSH_OK || !confine_connection())
        return;
    client_expect_login(&client);
    ssh_set_blocking(client.session, false);
    if (ssh_handle_key_exchange(client.session) == SSH_ERROR ||
        ssh_event_add_session(client.event, client.session) != SSH_OK)
        return;
    while (is_connected(&client) && !(has_game_ended(&client) && client.unsent.size == 0))
        take_turn(&client);
    if (is_connected(&client) && client.channel)
        say_goodbye(&client);
}
