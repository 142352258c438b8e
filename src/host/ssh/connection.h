/* One client's connection, in a confined process of its own. It offers one session, and libssh
 * refuses whatever has no callback here: forwarding, subsystems, agents, X11 and passwords. */
#pragma once

#include "control.h"
#include "limit.h"

#include <libssh/callbacks.h>
#include <libssh/server.h>

/* Bytes that libssh has not taken yet. It takes none while keys are being renewed. */
struct unsent_bytes {
    size_t size;
    bool are_errors;
    char bytes[4096];
};

struct client {
    ssh_session session;
    ssh_event event;
    ssh_channel channel;
    struct ssh_server_callbacks_struct session_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    int control;
    int32_t attempts; /* to log in */
    bool logged_in, told_of_invitation;
    struct control request;  /* filled in by the channel's requests */
    bool requested, started; /* the request is whole; it was sent */
    bool closed;             /* by the client */
    struct descriptors game; /* its terminal, or its output and its errors; -1 once they end */
    struct unsent_bytes unsent;
    bool resized;
    int64_t resized_ms;
    struct bucket typing;
    bool ending;
    struct control end;
};

/* Returns when it is over. */
void connection_serve(ssh_bind binding, int socket, int control);

/* Has the listener start the game, if the request is whole and that has not been done. */
void client_start(struct client *client);

/* login.c */
void client_expect_login(struct client *client);
bool key_fingerprint(ssh_key key, char *text, size_t size);

/* channel.c */
ssh_channel client_open_channel(ssh_session session, void *context);

static inline bool client_has_terminal(const struct client *client)
{
    return client->request.window.ws_col > 0;
}
