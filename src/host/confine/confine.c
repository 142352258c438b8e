#include "confine.h"

#include <sys/prctl.h>
#include <sys/resource.h>

enum { CONNECTION_MEMORY_MOST = 32 << 20, GAME_MEMORY_MOST = 512 << 20, DESCRIPTORS_MOST = 64 };

static bool lower(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = limit.rlim_cur < most ? limit.rlim_cur : most;
    return setrlimit(resource, &limit) == 0;
}

static bool confine(const char *program, const char *world_path, rlim_t memory_most)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && lower(RLIMIT_CORE, 0) &&
           lower(RLIMIT_DATA, memory_most) && lower(RLIMIT_NOFILE, DESCRIPTORS_MOST) &&
           (!confine_has_landlock() || landlock_enter(program, world_path)) &&
           (!confine_has_seccomp() || seccomp_enter(program != NULL));
}

bool confine_connection(void)
{
    return confine(NULL, NULL, CONNECTION_MEMORY_MOST);
}

bool confine_game(const char *program, const char *world_path)
{
    return confine(program, world_path, GAME_MEMORY_MOST);
}
