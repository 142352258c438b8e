/* A slow link to an OpenSSH server of the test's own, for one connection to a loopback port. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#define SSHD_PATH "/usr/sbin/sshd"

enum { RELAY_BYTES_PER_SECOND = 56000 / 8, RELAY_ROUND_TRIP_MS = 200 };

struct relay {
    pid_t process;
    uint16_t port;
};

/* It takes bytes as fast as they come and queues them, as the worst links do. */
struct relay relay_start(const char *sshd_config);

/* Drops the link. */
void relay_stop(struct relay *relay);
