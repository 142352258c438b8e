/* What a client may ask of its one session. Each callback returns 0 to agree. */
#include "connection.h"
#include "system.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TYPING_UNIT_BYTES = 8 };

/* 32 kB at once, and 8 kB a second: a mouse that never rests sends a quarter of that. */
static const struct rate typing_rate = {.burst = 4096, .period_ms = 1};

static const char *const variable_names[CLIENT_VARIABLE_COUNT] = {
    [CLIENT_TERM] = "TERM",           [CLIENT_LC_ALL] = "LC_ALL",
    [CLIENT_LC_CTYPE] = "LC_CTYPE",   [CLIENT_LANG] = "LANG",
    [CLIENT_COLORTERM] = "COLORTERM", [CLIENT_LC_TERMINAL] = "LC_TERMINAL",
    [CLIENT_NO_COLOR] = "NO_COLOR",
};

static int on_variable(ssh_session session, ssh_channel channel, const char *name,
                       const char *value, void *context)
{
    (void)session, (void)channel;
    struct client *client = context;
    for (int32_t i = 0; i < CLIENT_VARIABLE_COUNT; i++) {
        if (strcmp(name, variable_names[i]) == 0) {
            snprintf(client->request.variables[i], CONTROL_WORD_SIZE, "%s", value);
            return 0;
        }
    }
    return 1;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *name, int columns,
                       int rows, int width, int height, void *context)
{
    (void)width, (void)height;
    struct client *client = context;
    if (client->requested)
        return -1;
    client->request.window = window_within_limits(columns, rows);
    return on_variable(session, channel, "TERM", name, context);
}

static int on_resize(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context)
{
    (void)session, (void)channel, (void)width, (void)height;
    struct client *client = context;
    if (!client_has_terminal(client))
        return -1;
    client->request.window = window_within_limits(columns, rows);
    client->resized = true;
    return 0;
}

/* A command that is cut short here is still too long for thorp, which says so. */
static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session, (void)channel;
    struct client *client = context;
    if (client->requested)
        return 1;
    snprintf(client->request.text, sizeof client->request.text, "%s", command);
    client->requested = true;
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_command(session, channel, "", context);
}

/* What comes too fast, or finds the terminal full, is dropped so that it cannot pile up. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t size,
                   int is_error, void *context)
{
    (void)session, (void)channel;
    struct client *client = context;
    if (!is_error && client_has_terminal(client) &&
        bucket_take(&client->typing, typing_rate, size / TYPING_UNIT_BYTES + 1,
                    host_clock_ms(CLOCK_MONOTONIC))) {
        client_start(client);
        (void)!write(client->game.of[0], bytes, size);
    }
    return (int)size;
}

static void on_close(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel;
    struct client *client = context;
    client->closed = true;
}

ssh_channel client_open_channel(ssh_session session, void *context)
{
    struct client *client = context;
    if (!client->logged_in || client->channel)
        return NULL;
    client->channel = ssh_channel_new(session);
    client->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .size = sizeof client->channel_callbacks,
        .userdata = client,
        .channel_env_request_function = on_variable,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
        .channel_data_function = on_data,
        .channel_close_function = on_close,
    };
    ssh_set_channel_callbacks(client->channel, &client->channel_callbacks);
    return client->channel;
}
