#include "door.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MINUTE_MS = 60000, SEND_BUFFER_BYTES = 65536, NETWORK_BYTES = 8, MAPPED_AT = 12 };

union any_address {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
};

static void set_option(int socket, int level, int name, int value)
{
    setsockopt(socket, level, name, &value, sizeof value);
}

static int listen_at(const struct addrinfo *place)
{
    const int door = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (door < 0)
        return -1;
    set_option(door, SOL_SOCKET, SO_REUSEADDR, true);
    if (bind(door, place->ai_addr, place->ai_addrlen) == 0 && listen(door, SOMAXCONN) == 0)
        return door;
    const int cause = errno;
    close(door);
    errno = cause;
    return -1;
}

static void describe_door(struct door *door, const char *address, struct room *room)
{
    union any_address bound = {.six = {0}};
    getsockname(door->socket, &bound.any, &(socklen_t){sizeof bound});
    const bool is_six = bound.any.sa_family == AF_INET6;
    const uint32_t four = ntohl(bound.four.sin_addr.s_addr);
    door->is_loopback = is_six ? IN6_IS_ADDR_LOOPBACK(&bound.six.sin6_addr)
                               : four >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    room->port = ntohs(is_six ? bound.six.sin6_port : bound.four.sin_port);
    snprintf(room->host, sizeof room->host, "%s", address);
    if (is_six ? IN6_IS_ADDR_UNSPECIFIED(&bound.six.sin6_addr) : four == INADDR_ANY)
        gethostname(room->host, sizeof room->host - 1);
}

static const char *remedy(int cause)
{
    if (cause == EACCES)
        return "use a port over 1023";
    return cause == EADDRINUSE ? "pick another with --host=PORT"
                               : "give an address of this machine";
}

bool door_open(struct door *door, const char *address, const char *port, struct room *room,
               struct error *error)
{
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    const int failure = getaddrinfo(address, port, &wanted, &places);
    if (failure != 0)
        return error_set(error, "cannot find the address '%s': %s", address, gai_strerror(failure));
    door->socket = listen_at(places);
    const int cause = errno;
    freeaddrinfo(places);
    if (door->socket < 0)
        return error_set(error, "cannot listen on port %s of %s: %s; %s", port, address,
                         strerror(cause), remedy(cause));
    describe_door(door, address, room);
    return true;
}

static void name_address(union any_address *peer, char address[ADDRESS_SIZE])
{
    uint8_t *bytes = peer->six.sin6_addr.s6_addr;
    if (peer->any.sa_family == AF_INET) {
        inet_ntop(AF_INET, &peer->four.sin_addr, address, ADDRESS_SIZE);
    } else if (IN6_IS_ADDR_V4MAPPED(&peer->six.sin6_addr)) {
        inet_ntop(AF_INET, bytes + MAPPED_AT, address, ADDRESS_SIZE);
    } else {
        char network[INET6_ADDRSTRLEN];
        memset(bytes + NETWORK_BYTES, 0, sizeof peer->six.sin6_addr - NETWORK_BYTES);
        snprintf(address, ADDRESS_SIZE, "%s/64",
                 inet_ntop(AF_INET6, bytes, network, sizeof network));
    }
}

int door_accept(const struct door *door, char address[ADDRESS_SIZE])
{
    union any_address peer = {.six = {0}};
    const int client =
        accept4(door->socket, &peer.any, &(socklen_t){sizeof peer}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (client < 0)
        return -1;
    set_option(client, IPPROTO_TCP, TCP_NODELAY, true);
    set_option(client, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES);
    name_address(&peer, address);
    return client;
}

/* A new address takes the place of the one that is furthest from its limit. */
bool door_count_arrival(struct door *door, const char *address, int64_t most, int64_t now_ms)
{
    const struct rate rate = {.burst = most, .period_ms = MINUTE_MS / most};
    struct arrivals *calmest = door->arrivals;
    for (struct arrivals *each = calmest; each < door->arrivals + ADDRESSES_TRACKED; each++) {
        if (strcmp(each->address, address) == 0)
            return bucket_take(&each->bucket, rate, 1, now_ms);
        if (each->bucket.full_ms < calmest->bucket.full_ms)
            calmest = each;
    }
    *calmest = (struct arrivals){0};
    snprintf(calmest->address, sizeof calmest->address, "%s", address);
    return bucket_take(&calmest->bucket, rate, 1, now_ms);
}
