#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void fault_write(Fault *fault, FaultKind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fault->kind = kind;
    vsnprintf(fault->message, sizeof fault->message, format, values);
    va_end(values);
}

// Puts a place, such as "ply 6", before the message.
void fault_locate(Fault *fault, const char *format, ...) {
    char place[FAULT_SIZE], cause[FAULT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    memcpy(cause, fault->message, sizeof cause);
    fault_write(fault, fault->kind, "%s: %s", place, cause);
}

void fault_add(Fault *fault, const char *format, ...) {
    const size_t used = strlen(fault->message);
    va_list values;
    va_start(values, format);
    vsnprintf(fault->message + used, sizeof fault->message - used, format, values);
    va_end(values);
}
