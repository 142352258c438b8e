/* Which files a visitor's processes may open. */
#include "confine.h"

#include "thorp/base/arithmetic.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The system's header may be older than the kernel. */
#define MAY_TRUNCATE (UINT64_C(1) << 14)

#define MAY_READ  LANDLOCK_ACCESS_FS_READ_FILE
#define MAY_RUN   (MAY_READ | LANDLOCK_ACCESS_FS_EXECUTE)
#define MAY_WRITE (MAY_READ | LANDLOCK_ACCESS_FS_WRITE_FILE | MAY_TRUNCATE)

struct ruleset {
    uint64_t files, network, scopes;
};

/* All that each version of Landlock can forbid, with a bit for each right. */
static const struct ruleset forbidden_by_version[] = {
    [1] = {.files = 0x1fff},
    [2] = {.files = 0x3fff},
    [3] = {.files = 0x7fff},
    [4] = {.files = 0x7fff, .network = 3},
    [5] = {.files = 0xffff, .network = 3},
    [6] = {.files = 0xffff, .network = 3, .scopes = 3},
};

/* The loader is among the libraries, and has to be run. */
static const struct {
    const char *path;
    uint64_t access;
} system_files[] = {
    {"/lib", MAY_RUN},
    {"/lib64", MAY_RUN},
    {"/usr/lib", MAY_RUN},
    {"/usr/lib64", MAY_RUN},
    {"/usr/local/lib", MAY_READ},
    {"/etc/ld.so.cache", MAY_READ},
    {"/etc/terminfo", MAY_READ},
    {"/usr/share/terminfo", MAY_READ},
    {"/etc/localtime", MAY_READ},
    {"/dev/urandom", MAY_READ},
};

static const char *const world_suffixes[] = {"", "-wal", "-shm"};

static int64_t landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool confine_has_landlock(void)
{
    return landlock_version() >= 1;
}

/* What does not exist needs no rule. */
static bool allow(int ruleset, const char *path, uint64_t access)
{
    const struct landlock_path_beneath_attr rule = {.allowed_access = access,
                                                    .parent_fd = open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return true;
    const bool added =
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return added;
}

static bool allow_game(int ruleset, uint64_t known, const char *program, const char *world_path)
{
    bool allowed = allow(ruleset, program, MAY_RUN);
    for (int32_t i = 0; i < COUNT_OF(system_files); i++)
        allowed &= allow(ruleset, system_files[i].path, system_files[i].access);
    for (int32_t i = 0; i < COUNT_OF(world_suffixes); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", world_path, world_suffixes[i]);
        allowed &= allow(ruleset, path, MAY_WRITE & known);
    }
    return allowed;
}

bool landlock_enter(const char *program, const char *world_path)
{
    const struct ruleset *forbidden =
        &forbidden_by_version[clamp64(landlock_version(), 1, COUNT_OF(forbidden_by_version) - 1)];
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, forbidden, sizeof *forbidden, 0);
    if (ruleset < 0)
        return false;
    const bool entered = (!program || allow_game(ruleset, forbidden->files, program, world_path)) &&
                         syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return entered;
}
