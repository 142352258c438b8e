/* How far somebody in a hosted world is trusted. */
#pragma once

/* Each may do all that the ones before it may. The numbers are saved. */
enum privilege {
    PRIVILEGE_GUEST = 0, /* has no key: may watch and fish */
    PRIVILEGE_VISITOR = 1,
    PRIVILEGE_TRUSTED = 2,
    PRIVILEGE_OWNER = 3,
    PRIVILEGE_COUNT,
};
