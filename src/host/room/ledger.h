/* The listener's own file: keys, names, bans, chat and the derby's board. No visitor's process can
 * open it, and none of it is part of the world. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/wire/company.h"

#include <sqlite3.h>

enum { KEY_SIZE = 64, ADDRESS_SIZE = 64, INVITATION_SIZE = 13 };

/* A row of the table `people`. A guest has none, and goes by the negative of their seat. */
typedef int64_t person_id;
enum { PERSON_NONE = 0, PERSON_OWNER = 1 };

#define PERSON_BANNED_GUEST INT64_MIN /* one who has no seat any more, but a row of `barred` */

static inline bool person_is_guest(person_id id)
{
    return id < 0;
}

struct ledger {
    sqlite3 *connection;
    struct error failure; /* the first since the caller last emptied it */
};

/* Opens the file, or makes it. Close it whether or not that succeeds. */
bool ledger_open(struct ledger *ledger, const char *path, struct error *error);
void ledger_close(struct ledger *ledger);

/* These take the format of sqlite3_mprintf, where %Q quotes a text and %lld is a long long. */

/* Returns whether it was done. */
bool ledger_run(struct ledger *ledger, const char *format, ...);

/* The one number that the query gives, or 0. */
int64_t ledger_number(struct ledger *ledger, const char *format, ...);

/* For `while (ledger_next(ledger, &rows))`, which releases them at the end. */
sqlite3_stmt *ledger_select(struct ledger *ledger, const char *format, ...);
bool ledger_next(struct ledger *ledger, sqlite3_stmt **rows);

/* A column's text, which is "" for NULL. */
const char *ledger_text(sqlite3_stmt *row, int column);

struct invitation {
    char text[INVITATION_SIZE];
};

struct invitation ledger_invitation(struct ledger *ledger);
bool ledger_change_invitation(struct ledger *ledger);

struct account {
    person_id id;
    enum privilege privilege;
    int64_t muted_until_ms, banned_until_ms;
    char name[VISITOR_NAME_SIZE]; /* empty until they pick one */
    char address[ADDRESS_SIZE];   /* where they last came from */
};

/* The id is PERSON_NONE if there is nobody of that id. */
struct account ledger_account(struct ledger *ledger, person_id id);
