#include "relay.h"

#include "support/pty.h"
#include "support/testing.h"

#include "thorp/base/memory.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PACKET_BYTES = 140, QUEUE_PACKETS = 16384, LONGEST_LIFE_SECONDS = 300 };

struct packet {
    char bytes[PACKET_BYTES];
    size_t length;
    int64_t arrives_ms;
};

/* One direction of the link. */
struct lane {
    int from, to; /* `from` is -1 once it has closed */
    struct packet *packets;
    int64_t taken, delivered;
    int64_t busy_until_us;
};

static void take(struct lane *lane)
{
    struct packet *packet = &lane->packets[lane->taken % QUEUE_PACKETS];
    const ssize_t count = read(lane->from, packet->bytes, sizeof packet->bytes);
    if (count <= 0) {
        lane->from = -1;
        return;
    }
    lane->busy_until_us =
        max64(lane->busy_until_us, pty_now_ms() * 1000) + count * 1000000 / RELAY_BYTES_PER_SECOND;
    packet->length = (size_t)count;
    packet->arrives_ms = lane->busy_until_us / 1000 + RELAY_ROUND_TRIP_MS / 2;
    lane->taken++;
}

/* Returns how long until more is due. */
static int64_t deliver(struct lane *lane)
{
    for (; lane->delivered < lane->taken; lane->delivered++) {
        const struct packet *packet = &lane->packets[lane->delivered % QUEUE_PACKETS];
        const int64_t wait_ms = packet->arrives_ms - pty_now_ms();
        if (wait_ms > 0)
            return wait_ms;
        if (write(lane->to, packet->bytes, packet->length) < 0)
            _exit(EXIT_SUCCESS);
    }
    if (lane->from < 0)
        _exit(EXIT_SUCCESS);
    return INT32_MAX;
}

static _Noreturn void carry(int client, int server)
{
    struct lane lanes[] = {{.from = client, .to = server}, {.from = server, .to = client}};
    for (int32_t i = 0; i < COUNT_OF(lanes); i++)
        lanes[i].packets = memory_allocate(QUEUE_PACKETS, sizeof(struct packet));
    for (;;) {
        struct pollfd watched[COUNT_OF(lanes)];
        int64_t wait_ms = INT32_MAX;
        for (int32_t i = 0; i < COUNT_OF(lanes); i++) {
            wait_ms = min64(wait_ms, deliver(&lanes[i]));
            const bool full = lanes[i].taken - lanes[i].delivered == QUEUE_PACKETS;
            watched[i] = (struct pollfd){.fd = full ? -1 : lanes[i].from, .events = POLLIN};
        }
        poll(watched, COUNT_OF(watched), (int)wait_ms);
        for (int32_t i = 0; i < COUNT_OF(lanes); i++) {
            if (watched[i].revents)
                take(&lanes[i]);
        }
    }
}

/* The server is started for this connection alone, as inetd would, so none is left running. */
static _Noreturn void serve(int listener, const char *sshd_config)
{
    alarm(LONGEST_LIFE_SECONDS);
    const int client = accept(listener, NULL, NULL);
    close(listener);
    int ends[2];
    if (client < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        _exit(EXIT_FAILURE);
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (fork() == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        close(client);
        execl(SSHD_PATH, SSHD_PATH, "-i", "-f", sshd_config, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    carry(client, ends[0]);
}

struct relay relay_start(const char *sshd_config)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, length), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &length), 0);
    const struct relay relay = {.process = fork(), .port = ntohs(address.sin_port)};
    assert_true(relay.process >= 0);
    if (relay.process == 0)
        serve(listener, sshd_config);
    close(listener);
    return relay;
}

void relay_stop(struct relay *relay)
{
    if (relay->process <= 0)
        return;
    kill(relay->process, SIGKILL);
    waitpid(relay->process, NULL, 0);
    relay->process = 0;
}
