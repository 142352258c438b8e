/* thorp-host, which thorp starts in one of two ways:
 *
 *     thorp-host invited|open WORLD ADDRESS PORT    hosts the world
 *     thorp-host answer WORLD                       answers its owner on standard input
 */
#include "confine/confine.h"
#include "listener/listener.h"
#include "listener/world_hold.h"
#include "ssh/nursery.h"
#include "system.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEDGER_NAME "visitors.db"
#define KEY_NAME    "host_key"

enum { EXIT_MISUSED = 2, DESCRIPTORS_FOR_A_CALL = 3, SPARE_DESCRIPTORS = 128 };

/* The lock lasts as long as this process. */
static bool claim_folder(const char *world, struct error *error)
{
    const struct host_path path = host_path(world, "");
    mkdir(path.text, S_IRWXU);
    const int folder = open(path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Whoever can reach the socket in it is taken for the owner. */
    if (folder < 0 || fchmod(folder, S_IRWXU) != 0)
        return error_set(error, "cannot use %s: %s", path.text, strerror(errno));
    return flock(folder, LOCK_EX | LOCK_NB) == 0 ||
           error_set(error, "%s is being hosted already; stop that first", world);
}

static bool read_limits(struct limits *limits, struct error *error)
{
    const char *text = getenv(LIMITS_VARIABLE);
    struct error why;
    if (!limits_parse(text ? text : "", limits, &why))
        return error_set(error, LIMITS_VARIABLE ": %s", why.text);
    const rlim_t needed =
        (rlim_t)limits->of[LIMIT_CONNECTIONS] * DESCRIPTORS_FOR_A_CALL + SPARE_DESCRIPTORS;
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_cur > needed ? files.rlim_cur : needed;
    return setrlimit(RLIMIT_NOFILE, &files) == 0 ||
           error_set(
               error,
               "that many connections need %d open files; raise ulimit -n, or set " LIMITS_VARIABLE
               "=connections=50",
               (int)needed);
}

static bool catch_signals(struct host_listener *listener, struct error *error)
{
    static const int caught[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    sigset_t set;
    sigemptyset(&set);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    for (int32_t i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction inherited; /* nohup must keep its meaning */
        if (sigaction(caught[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaddset(&set, caught[i]);
    }
    sigprocmask(SIG_BLOCK, &set, NULL);
    listener->signals = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
    return listener->signals >= 0 || error_set(error, "cannot catch signals: %s", strerror(errno));
}

static bool open_owner_door(struct host_listener *listener, struct error *error)
{
    listener->owner_door = host_socket_listen(listener->paths.world);
    return listener->owner_door >= 0 ||
           error_set(error, "cannot make a socket in %s: %s",
                     host_path(listener->paths.world, "").text, strerror(errno));
}

static void announce(struct host_listener *listener, const struct nursery *nursery)
{
    printf("The valley is open%s. A friend comes in with:\n\n%s\n\n",
           listener->room.is_open ? " to anybody" : "", room_ssh_line(&listener->room).text);
    printf("Their ssh will ask them to trust this key: %s\n", nursery->fingerprint);
    if (listener->door.is_loopback)
        printf("Only this machine can reach it. For others, give it an address: "
               "--host=0.0.0.0:%d\n",
               listener->room.port);
    printf("To play yourself, run thorp in another terminal. Ctrl-C stops hosting.\n");
    fflush(stdout);
    if (!confine_has_landlock())
        host_log(
            "this kernel has no Landlock, so visitors' processes are not kept from your files");
    if (!confine_has_seccomp())
        host_log("this kernel has no seccomp, so visitors' processes may make any system call");
}

static bool host(struct host_listener *listener, const char *address, const char *port,
                 struct error *error)
{
    const char *world = listener->paths.world;
    struct room *room = &listener->room;
    struct nursery nursery;
    if (!read_limits(&room->limits, error) || !claim_folder(world, error) ||
        !nursery_start(&nursery, host_path(world, KEY_NAME).text, error) ||
        !catch_signals(listener, error) ||
        !door_open(&listener->door, address, port, room, error) ||
        !room_open(room, host_path(world, LEDGER_NAME).text, error))
        return false;
    room_forget_guests(room);
    listener->nursery = nursery.socket;
    sqlite3 *hold = world_hold(world, error);
    const bool is_ready = hold && open_owner_door(listener, error);
    if (is_ready) {
        announce(listener, &nursery);
        listener_run(listener);
        host_socket_remove(world);
    }
    world_let_go(hold);
    return is_ready &&
           (!listener->failed || error_set(error, "hosting has stopped; start it again"));
}

static bool answer_owner(struct room *room, const char *world, struct error *error)
{
    if (!room_open(room, host_path(world, LEDGER_NAME).text, error))
        return false;
    struct seat *seat = room_admit_owner(room, STDIN_FILENO);
    for (struct stream *stream = &seat->stream; !stream->broken; stream_flush(stream)) {
        poll(&(struct pollfd){stream->socket, stream_events(stream), 0}, 1,
             stream_has_line(stream) ? 0 : -1);
        room->now_ms = host_clock_ms(CLOCK_REALTIME);
        room_serve(room, seat);
    }
    return true;
}

int main(int count, char **arguments)
{
    const bool answers = count == 3 && strcmp(arguments[1], "answer") == 0;
    const bool is_open = count == 5 && strcmp(arguments[1], "open") == 0;
    if (!answers && !is_open && !(count == 5 && strcmp(arguments[1], "invited") == 0)) {
        host_log("this program is started by thorp --host; see thorp-host(8)");
        return EXIT_MISUSED;
    }
    umask(S_IRWXG | S_IRWXO);
    signal(SIGPIPE, SIG_IGN);
    char *world = realpath(arguments[2], NULL);
    const struct host_path program = host_sibling_program("thorp");
    struct host_listener *listener = memory_allocate(1, sizeof *listener);
    listener->paths = (struct game_paths){.program = program.text, .world = world};
    listener->room.is_open = is_open;
    struct error error;
    bool done = world || error_set(&error, "cannot find %s: %s", arguments[2], strerror(errno));
    if (done)
        done = answers ? answer_owner(&listener->room, world, &error)
                       : host(listener, arguments[3], arguments[4], &error);
    if (!done)
        host_log("%s", error.text);
    room_close(&listener->room);
    free(listener);
    free(world);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
