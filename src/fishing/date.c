#include "thorp/fishing/date.h"

#include "thorp/base/text.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, FEBRUARY = 2 };

static int32_t leap_days_before(int32_t year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* `month` is from 1, and may be one past December. */
static int32_t first_day_of(int32_t year, int32_t month)
{
    static const int32_t days_before[MONTHS + 1] = {0,   31,  59,  90,  120, 151, 181,
                                                    212, 243, 273, 304, 334, 365};
    return (year - FIRST_YEAR) * days_before[MONTHS] + days_before[month - 1] +
           leap_days_before(year + (month > FEBRUARY)) - leap_days_before(FIRST_YEAR);
}

/* Takes up to `digits` digits, which give 0 if there are none. */
static int32_t take_number(const char **text, int32_t digits)
{
    int32_t number = 0;
    for (; digits > 0 && text_is_digit(**text); digits--)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

static bool take_separator(const char **text)
{
    const bool found = **text && strchr("-/.", **text);
    *text += found;
    return found;
}

bool date_parse(const char *text, int32_t *day, struct error *error)
{
    const char *start = text_skip_blanks(text);
    const char *rest = start;
    const int32_t year = take_number(&rest, 4);
    const bool separated = take_separator(&rest);
    const int32_t month = take_number(&rest, 2);
    const bool consistent = take_separator(&rest) == separated;
    const int32_t day_of_month = take_number(&rest, 2);
    const bool whole = separated || rest - start == sizeof "YYYYMMDD" - 1;
    if (!consistent || !whole || *text_skip_blanks(rest) || year < FIRST_YEAR)
        return error_set(error,
                         "'%.40s' is not a date from %d to %d; write year-month-day, as in "
                         "2027-01-31",
                         text, FIRST_YEAR, LAST_YEAR);
    if (month < 1 || month > MONTHS || day_of_month < 1 ||
        day_of_month > first_day_of(year, month + 1) - first_day_of(year, month))
        return error_set(error, "the calendar has no %.40s; write year-month-day, as in 2027-01-31",
                         start);
    *day = first_day_of(year, month) + day_of_month - 1;
    return true;
}

struct date_text date_format(int32_t day)
{
    int32_t year = FIRST_YEAR + day / 366;
    while (first_day_of(year + 1, 1) <= day)
        year++;
    int32_t month = 1;
    while (first_day_of(year, month + 1) <= day)
        month++;
    struct date_text date;
    snprintf(date.text, sizeof date.text, "%04d-%02d-%02d", year, month,
             day - first_day_of(year, month) + 1);
    return date;
}
