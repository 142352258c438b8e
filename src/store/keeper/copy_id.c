#include "copy_id.h"

#include "file/tables.h"

#include "thorp/base/dice.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* An id is a machine, a process and a random part, from the high bits down. */
enum { RANDOM_BITS = 16, PROCESS_BITS = 24, HOST_NAME_SIZE = 256 };

int64_t copy_id_make(void)
{
    char host[HOST_NAME_SIZE] = "";
    gethostname(host, sizeof host - 1);
    const uint64_t process = hash_bytes(0, host, sizeof host) << PROCESS_BITS | (uint64_t)getpid();
    return (int64_t)(process << RANDOM_BITS | (uint16_t)tables_new_id());
}

int64_t copy_id_machine(int64_t id)
{
    return (int64_t)((uint64_t)id >> (PROCESS_BITS + RANDOM_BITS));
}

bool copy_id_has_died(int64_t id, int64_t own_id)
{
    const pid_t process = (pid_t)((uint64_t)id >> RANDOM_BITS & ((1U << PROCESS_BITS) - 1));
    return copy_id_machine(id) == copy_id_machine(own_id) && kill(process, 0) != 0 &&
           errno == ESRCH;
}
