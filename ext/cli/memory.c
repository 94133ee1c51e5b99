// Memory that lasts until the command ends, and lists of texts in it.
#include "cli/command.h"

static void *reallocate_or_fail(void *memory, size_t size) {
    return must_have(realloc(memory, size));
}

static const Callbacks LASTING_CALLBACKS = {.reallocate = reallocate_or_fail};
Arena lasting = {.callbacks = &LASTING_CALLBACKS};

char *lasting_text(const char *text) { return (char *)arena_copy(&lasting, span_or_none(text)).at; }

char *lasting_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = must_have(sqlite3_vmprintf(format, values)), *copy = lasting_text(text);
    va_end(values);
    sqlite3_free(text);
    return copy;
}

static void texts_add_span(Texts *texts, Span text) {
    const char *copy = arena_copy(&lasting, text).at;
    texts->buffer.arena = &lasting;
    buffer_append(&texts->buffer, BYTES_OF(copy));
    texts->at = (char **)texts->buffer.bytes;
    texts->count++;
}

void texts_add(Texts *texts, const char *text) { texts_add_span(texts, span_of(text ? text : "")); }

Texts lines_of(const char *text) {
    Texts lines = {0};
    for (size_t size; *text; text += size + (text[size] == '\n')) {
        size = strcspn(text, "\n");
        texts_add_span(&lines, span_of_bytes(text, size - (size > 0 && text[size - 1] == '\r')));
    }
    return lines;
}
