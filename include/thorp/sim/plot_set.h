/* A set of a district's plots. A set of sites is the same, with the fields after the plots. */
#pragma once

#include "thorp/base/arithmetic.h"

enum { PLOT_SET_SIZE = 2 * SET_SIZE };

struct plot_set {
    uint64_t low, high;
};

static inline struct plot_set plot_set_of(int32_t member)
{
    return member < SET_SIZE ? (struct plot_set){.low = set_of(member)}
                             : (struct plot_set){.high = set_of(member - SET_SIZE)};
}

static inline struct plot_set plot_set_union(struct plot_set a, struct plot_set b)
{
    return (struct plot_set){a.low | b.low, a.high | b.high};
}

static inline struct plot_set plot_set_common(struct plot_set a, struct plot_set b)
{
    return (struct plot_set){a.low & b.low, a.high & b.high};
}

static inline bool plot_set_any(struct plot_set set)
{
    return (set.low | set.high) != 0;
}

static inline bool plot_set_has(struct plot_set set, int32_t member)
{
    return member < SET_SIZE ? set_has(set.low, member) : set_has(set.high, member - SET_SIZE);
}

static inline int32_t plot_set_size(struct plot_set set)
{
    return set_size(set.low) + set_size(set.high);
}

static inline void plot_set_add(struct plot_set *set, int32_t member)
{
    *set = plot_set_union(*set, plot_set_of(member));
}

static inline void plot_set_remove(struct plot_set *set, int32_t member)
{
    const struct plot_set gone = plot_set_of(member);
    *set = plot_set_common(*set, (struct plot_set){~gone.low, ~gone.high});
}

/* Removes and returns the lowest member of a set that is not empty. */
static inline int32_t plot_set_take(struct plot_set *set)
{
    return set->low ? set_take(&set->low) : SET_SIZE + set_take(&set->high);
}

static inline int32_t plot_set_first(struct plot_set set)
{
    return plot_set_take(&set);
}
