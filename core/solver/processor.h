// The first x86-64 processors cannot count bits. So a portable build has a hot search twice: as it
// stands, and marked BIT_INSTRUCTIONS for when has_bit_instructions.
#ifndef TTT_PROCESSOR_H
#define TTT_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__x86_64__) && !defined(__POPCNT__)
#include <cpuid.h>

#define BIT_INSTRUCTIONS __attribute__((target("popcnt,bmi,bmi2")))

static inline bool has_bit_instructions(void) {
    uint32_t eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_POPCNT)) return false;
    if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) return false;
    return (ebx & bit_BMI) && (ebx & bit_BMI2);
}
#else
#define BIT_INSTRUCTIONS

static inline bool has_bit_instructions(void) { return true; }
#endif

#endif
