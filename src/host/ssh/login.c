/* Logging in, by a key or as a guest. The listener decides. */
#include "connection.h"

#include <stdio.h>

enum { ATTEMPTS_MOST = 30 }; /* an agent may offer many keys */

bool key_fingerprint(ssh_key key, char *text, size_t size)
{
    unsigned char *hash = NULL;
    size_t length = 0;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        return false;
    char *fingerprint = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    const bool made = fingerprint != NULL;
    if (made)
        snprintf(text, size, "%s", fingerprint);
    ssh_string_free_char(fingerprint);
    ssh_clean_pubkey_hash(&hash);
    return made;
}

/* `key` is NULL for a guest. */
static bool ask_listener(struct client *client, enum control_kind kind, const char *login,
                         ssh_key key)
{
    struct control control = {.kind = kind};
    snprintf(control.login, sizeof control.login, "%s", login ? login : "");
    client->closed |= ++client->attempts > ATTEMPTS_MOST;
    const bool accepted = !client->closed && !client->logged_in &&
                          (!key || key_fingerprint(key, control.key, sizeof control.key)) &&
                          control_send(client->control, &control, NO_DESCRIPTORS) &&
                          control_receive(client->control, &control, NULL) &&
                          control.kind == CONTROL_YES;
    client->logged_in |= accepted && kind == CONTROL_LOG_IN;
    return accepted;
}

static void tell_of_invitation(struct client *client)
{
    if (client->told_of_invitation)
        return;
    client->told_of_invitation = true;
    ssh_string banner = ssh_string_from_char(
        "This valley needs an invitation. Ask its host for the whole line to type.\n");
    ssh_send_issue_banner(client->session, banner);
    ssh_string_free(banner);
}

/* A client first offers a key with no signature, which proves nothing. */
static int on_key(ssh_session session, const char *login, struct ssh_key_struct *key, char state,
                  void *context)
{
    (void)session;
    if (state != SSH_PUBLICKEY_STATE_NONE && state != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    const enum control_kind kind = state == SSH_PUBLICKEY_STATE_NONE ? CONTROL_ASK : CONTROL_LOG_IN;
    return ask_listener(context, kind, login, key) ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

/* Guests come in by the interactive method, which clients try after their keys. They try the method
 * "none" first, so accepting that would make everybody a guest. Returns 1 to refuse. */
static int on_other_message(ssh_session session, ssh_message message, void *context)
{
    (void)session;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    if (!ask_listener(context, CONTROL_LOG_IN, ssh_message_auth_user(message), NULL)) {
        tell_of_invitation(context);
        return 1;
    }
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

void client_expect_login(struct client *client)
{
    client->session_callbacks = (struct ssh_server_callbacks_struct){
        .size = sizeof client->session_callbacks,
        .userdata = client,
        .auth_pubkey_function = on_key,
        .channel_open_request_session_function = client_open_channel,
    };
    ssh_set_server_callbacks(client->session, &client->session_callbacks);
    ssh_set_message_callback(client->session, on_other_message, client);
    ssh_set_auth_methods(client->session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
