/* The nursery: the process that forks one for each connection. It is started before the listener
 * opens any file, so that a connection inherits nothing but the host key. */
#pragma once

#include "thorp/base/error.h"

struct nursery {
    int socket;           /* takes CONTROL_CONNECT; the nursery ends when it is closed */
    char fingerprint[64]; /* of the host key: "SHA256:..." */
};

/* Makes the host key if that file does not exist. */
bool nursery_start(struct nursery *nursery, const char *key_path, struct error *error);
