/* UTC dates, as days since 1970-01-01. */
#pragma once

#include "thorp/base/error.h"

#include <stdint.h>

#define DATE_MILLISECONDS INT64_C(86400000)

/* Reads year, month and day, in that order, from 1970 to 9999: "2027-01-02", "2027/1/2" or
 * "20270102". */
bool date_parse(const char *text, int32_t *day, struct error *error);

struct date_text {
    char text[sizeof "2027-01-02"];
};

struct date_text date_format(int32_t day);
