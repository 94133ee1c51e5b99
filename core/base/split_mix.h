// One step of SplitMix64: a number that looks random, and differs for each argument.
#ifndef TTT_SPLIT_MIX_H
#define TTT_SPLIT_MIX_H

#include <stdint.h>

static inline uint64_t split_mix(uint64_t bits) {
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

#endif
