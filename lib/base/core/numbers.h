#ifndef FI_CORE_NUMBERS_H
#define FI_CORE_NUMBERS_H

static inline long fi_least(long one, long other)
{
    return one < other ? one : other;
}

static inline long fi_most(long one, long other)
{
    return one > other ? one : other;
}

#endif
