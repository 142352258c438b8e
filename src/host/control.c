#include "control.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

union ancillary {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(struct descriptors))];
};

bool control_send(int socket, const struct control *control, struct descriptors descriptors)
{
    struct control copy = *control;
    struct iovec packet = {&copy, sizeof copy};
    struct msghdr message = {.msg_iov = &packet, .msg_iovlen = 1};
    union ancillary ancillary = {.bytes = {0}};
    const size_t size = sizeof(int) * (size_t)((descriptors.of[0] >= 0) + (descriptors.of[1] >= 0));
    if (size > 0) {
        ancillary.header = (struct cmsghdr){
            .cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        memcpy(CMSG_DATA(&ancillary.header), descriptors.of, size);
        message.msg_control = &ancillary;
        message.msg_controllen = CMSG_SPACE(size);
    }
    return sendmsg(socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL) == sizeof copy;
}

bool control_receive(int socket, struct control *control, struct descriptors *descriptors)
{
    struct iovec packet = {control, sizeof *control};
    union ancillary ancillary = {.bytes = {0}};
    struct msghdr message = {.msg_iov = &packet,
                             .msg_iovlen = 1,
                             .msg_control = descriptors ? &ancillary : NULL,
                             .msg_controllen = descriptors ? sizeof ancillary : 0};
    ssize_t size = 0;
    do
        size = recvmsg(socket, &message, MSG_CMSG_CLOEXEC | MSG_TRUNC);
    while (size < 0 && errno == EINTR);
    if (descriptors)
        *descriptors = NO_DESCRIPTORS;
    if (size != sizeof *control)
        return false;
    if (descriptors && ancillary.header.cmsg_type == SCM_RIGHTS)
        memcpy(descriptors->of, CMSG_DATA(&ancillary.header),
               ancillary.header.cmsg_len - CMSG_LEN(0));
    control->login[sizeof control->login - 1] = control->key[sizeof control->key - 1] = '\0';
    control->text[sizeof control->text - 1] = '\0';
    for (int32_t i = 0; i < CLIENT_VARIABLE_COUNT; i++)
        control->variables[i][CONTROL_WORD_SIZE - 1] = '\0';
    return true;
}

void descriptors_close(struct descriptors descriptors)
{
    for (int32_t i = 0; i < CONTROL_DESCRIPTORS; i++) {
        if (descriptors.of[i] >= 0)
            close(descriptors.of[i]);
    }
}

void descriptors_close_from(int first)
{
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
    for (int64_t descriptor = sysconf(_SC_OPEN_MAX) - 1; descriptor >= first; descriptor--)
        close((int)descriptor);
}

struct winsize window_within_limits(int64_t columns, int64_t rows)
{
    return (struct winsize){
        .ws_col = (uint16_t)min64(columns > 0 ? columns : USUAL_COLUMNS, VISIT_COLUMNS_MOST),
        .ws_row = (uint16_t)min64(rows > 0 ? rows : USUAL_ROWS, VISIT_ROWS_MOST)};
}
