/* Which system calls a visitor's processes may make. Any other fails as if the kernel lacked it, so
 * a newer C library falls back on one that is listed. Neither can start a process, make a socket,
 * or signal another process. */
#include "confine.h"

#include "thorp/base/arithmetic.h"

#include <asm/termbits.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

/* clang-format off */
static const char *const calls_of_both[] = {
    "read", "write", "writev", "close", "poll", "ppoll", "ppoll_time64",
    "recv", "recvfrom", "send", "sendto",
    "brk", "mmap", "mmap2", "munmap", "mremap", "madvise", "futex", "futex_time64",
    "clock_gettime", "clock_gettime64", "gettimeofday", "time", "getrandom", "getpid", "gettid",
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigreturn", "restart_syscall",
    "exit", "exit_group",
};

static const char *const calls_of_connection[] = {
    "recvmsg", "sendmsg", "getsockopt", "shutdown", "alarm", "setitimer",
};

/* Landlock decides which files these reach. */
static const char *const calls_of_game[] = {
    "execve", "open", "openat", "access", "faccessat", "faccessat2", "readlink", "readlinkat",
    "stat", "lstat", "fstat", "newfstatat", "statx", "stat64", "lstat64", "fstat64", "fstatat64",
    "lseek", "_llseek", "pread64", "pwrite64", "ftruncate", "ftruncate64", "fsync", "fdatasync",
    "getcwd", "dup", "pipe", "pipe2", "memfd_create", "mprotect",
    "select", "_newselect", "pselect6", "pselect6_time64", "sched_yield", "sched_getaffinity",
    "nanosleep", "clock_nanosleep", "clock_nanosleep_time64", "sigaltstack", "rt_sigpending",
    "uname", "sysinfo", "getpgrp", "getpgid", "getrlimit", "ugetrlimit",
    "getuid", "geteuid", "getgid", "getegid", "getuid32", "geteuid32", "getgid32", "getegid32",
    "arch_prctl", "set_thread_area", "set_tls", "set_tid_address", "set_robust_list", "rseq",
};

static const uint32_t terminal_requests[] = {
    TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TCXONC, TIOCGWINSZ, TIOCGPGRP, TIOCOUTQ, FIONREAD,
#ifdef TCGETS2
    TCGETS2, TCSETS2, TCSETSW2, TCSETSF2,
#endif
};
/* clang-format on */

static const uint32_t descriptor_commands[] = {F_GETFD, F_SETFD, F_GETFL, F_SETFL,
                                               F_GETLK, F_SETLK, F_SETLKW};

bool confine_has_seccomp(void)
{
    return prctl(PR_GET_SECCOMP, 0, 0, 0, 0) >= 0;
}

/* A rule that cannot be added, as for a call that this processor lacks, only allows less. */
static void allow_calls(scmp_filter_ctx filter, const char *const *names, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(names[i]), 0);
}

static void allow_if(scmp_filter_ctx filter, int call, unsigned argument, uint32_t mask,
                     uint32_t value)
{
    const struct scmp_arg_cmp test = {argument, SCMP_CMP_MASKED_EQ, mask, value};
    seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &test);
}

static void allow_game_calls(scmp_filter_ctx filter)
{
    allow_calls(filter, calls_of_game, COUNT_OF(calls_of_game));
    for (int32_t i = 0; i < COUNT_OF(terminal_requests); i++)
        allow_if(filter, SCMP_SYS(ioctl), 1, UINT32_MAX, terminal_requests[i]);
    allow_if(filter, SCMP_SYS(clone), 0, CLONE_THREAD, CLONE_THREAD);
    allow_if(filter, SCMP_SYS(kill), 1, UINT32_MAX, 0); /* only asks whether a copy has died */
    allow_if(filter, SCMP_SYS(prlimit64), 0, UINT32_MAX, 0);
}

bool seccomp_enter(bool is_game)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    if (!filter)
        return false;
    allow_calls(filter, calls_of_both, COUNT_OF(calls_of_both));
    allow_if(filter, SCMP_SYS(tgkill), 0, UINT32_MAX, (uint32_t)getpid());
    for (int32_t i = 0; i < COUNT_OF(descriptor_commands); i++) {
        allow_if(filter, SCMP_SYS(fcntl), 1, UINT32_MAX, descriptor_commands[i]);
        allow_if(filter, SCMP_SYS(fcntl64), 1, UINT32_MAX, descriptor_commands[i]);
    }
    if (is_game) {
        allow_game_calls(filter);
    } else {
        allow_calls(filter, calls_of_connection, COUNT_OF(calls_of_connection));
        allow_if(filter, SCMP_SYS(ioctl), 1, UINT32_MAX, TIOCSWINSZ);
        allow_if(filter, SCMP_SYS(setsockopt), 2, UINT32_MAX, TCP_QUICKACK);
    }
    const bool loaded = seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}
