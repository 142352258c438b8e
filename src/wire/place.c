#include "thorp/wire/place.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define SOCKET_NAME "socket"

struct host_path host_path(const char *world_path, const char *name)
{
    char *real = realpath(world_path, NULL);
    struct host_path path;
    snprintf(path.text, sizeof path.text, "%s-host/%s", real ? real : world_path, name);
    free(real);
    return path;
}

struct host_path host_sibling_program(const char *name)
{
    char own[sizeof(struct host_path)] = "";
    const char *slash =
        readlink("/proc/self/exe", own, sizeof own - 1) > 0 ? strrchr(own, '/') : own;
    struct host_path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s", (int)(slash - own), own, name);
    return path;
}

static bool attach(int end, const char *path, bool as_listener)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    const struct sockaddr *any = (const struct sockaddr *)&address;
    if (as_listener)
        return bind(end, any, sizeof address) == 0 && listen(end, SOMAXCONN) == 0;
    return connect(end, any, sizeof address) == 0;
}

/* A socket's address holds only some 100 bytes, so a longer path is reached from its folder. */
static bool attach_from_folder(int end, const char *world_path, bool as_listener)
{
    const int before = open(".", O_RDONLY | O_CLOEXEC);
    if (before < 0)
        return false;
    const bool attached =
        chdir(host_path(world_path, "").text) == 0 && attach(end, SOCKET_NAME, as_listener);
    const int cause = errno;
    const bool returned = fchdir(before) == 0;
    close(before);
    errno = cause;
    return attached && returned;
}

static int open_socket(const char *world_path, bool as_listener)
{
    const struct host_path path = host_path(world_path, SOCKET_NAME);
    if (!as_listener && access(path.text, F_OK) != 0)
        return -1;
    const int end = socket(AF_UNIX, SOCK_STREAM, 0);
    if (end < 0)
        return -1;
    fcntl(end, F_SETFL, O_NONBLOCK);
    const bool fits = strlen(path.text) < sizeof((struct sockaddr_un){0}).sun_path;
    if (fits ? attach(end, path.text, as_listener)
             : attach_from_folder(end, world_path, as_listener))
        return end;
    const int cause = errno;
    close(end);
    errno = cause;
    return -1;
}

int host_socket_connect(const char *world_path)
{
    return open_socket(world_path, false);
}

int host_socket_listen(const char *world_path)
{
    host_socket_remove(world_path);
    return open_socket(world_path, true);
}

void host_socket_remove(const char *world_path)
{
    unlink(host_path(world_path, SOCKET_NAME).text);
}
