// Where pictures are written. Formats have no floats, so no locale can change them.
#ifndef TTT_PRINTER_H
#define TTT_PRINTER_H

#include "base/compiler.h"

#include <stdarg.h>

typedef struct {
    void (*append)(void *context, const char *format, va_list values);
    void *context;
} Printer;

static inline PRINTF_LIKE(2) void print_to(const Printer *printer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printer->append(printer->context, format, values);
    va_end(values);
}

#endif
