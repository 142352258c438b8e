#include "nursery.h"

#include "connection.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { NURSERY_DESCRIPTOR = 3 };

/* It appears whole or not at all. The umask keeps it private. */
static bool make_key(const char *path)
{
    struct host_path temporary;
    snprintf(temporary.text, sizeof temporary.text, "%s.new", path);
    ssh_key key = NULL;
    const bool written =
        ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
        ssh_pki_export_privkey_file(key, NULL, NULL, NULL, temporary.text) == SSH_OK;
    ssh_key_free(key);
    const int file = written ? open(temporary.text, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    const bool synced = fsync(file) == 0;
    close(file);
    return synced && rename(temporary.text, path) == 0;
}

static int give_no_passphrase(const char *prompt, char *answer, size_t size, int echo, int verify,
                              void *context)
{
    (void)prompt, (void)echo, (void)verify, (void)context;
    memset(answer, 0, size);
    return SSH_ERROR;
}

static ssh_bind load_key(const char *path, struct nursery *nursery, struct error *error)
{
    if (access(path, F_OK) != 0 && !make_key(path)) {
        error_write(error, "cannot write the host key %s: %s", path, strerror(errno));
        return NULL;
    }
    ssh_key key = NULL;
    ssh_bind binding = ssh_bind_new();
    const bool reads_configuration = false;
    if (ssh_pki_import_privkey_file(path, NULL, give_no_passphrase, NULL, &key) == SSH_OK &&
        key_fingerprint(key, nursery->fingerprint, sizeof nursery->fingerprint) &&
        ssh_bind_options_set(binding, SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_configuration) == 0 &&
        ssh_bind_options_set(binding, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK)
        return binding;
    error_write(error, "cannot read the host key %s; restore it, or delete it to get a new one",
                path);
    ssh_key_free(key);
    ssh_bind_free(binding);
    return NULL;
}

/* Its children outlast a signal to the whole service, to carry each terminal's last bytes. */
static _Noreturn void run_nursery(ssh_bind binding, int socket)
{
    static const int ignored[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (int32_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_IGN);
    setsid();
    dup2(socket, NURSERY_DESCRIPTOR);
    const int nothing = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(nothing, standard);
    descriptors_close_from(NURSERY_DESCRIPTOR + 1);

    struct control order;
    for (struct descriptors ends; control_receive(NURSERY_DESCRIPTOR, &order, &ends);) {
        if (fork() == 0) {
            close(NURSERY_DESCRIPTOR);
            connection_serve(binding, ends.of[0], ends.of[1]);
            break;
        }
        descriptors_close(ends);
    }
    _exit(EXIT_SUCCESS);
}

bool nursery_start(struct nursery *nursery, const char *key_path, struct error *error)
{
    ssh_bind binding = load_key(key_path, nursery, error);
    if (!binding)
        return false;
    int ends[2] = {-1, -1};
    const pid_t process =
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (process == 0)
        run_nursery(binding, ends[1]);
    if (process < 0)
        error_write(error, "cannot start a process: %s", strerror(errno));
    close(ends[1]);
    ssh_bind_free(binding);
    nursery->socket = ends[0];
    return process > 0;
}
