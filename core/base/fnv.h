// FNV-1a, a simple hash of bytes.
#ifndef TTT_FNV_H
#define TTT_FNV_H

#include <stddef.h>
#include <stdint.h>

#define FNV_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t fnv_add_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t fnv_add(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = fnv_add_byte(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

#endif
