// Any bytes give an error with a message, or a board whose canonical text reads back the same.
#include "fixtures.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span text = {(const char *)data, (const char *)data + size};
    const char *equals = memchr(data, '=', size); // marks follow the first =
    const Span marks = {equals ? equals + 1 : text.end, text.end};
    if (equals) text.end = equals;
    Board board;
    Fault fault = {0};
    if (!board_read(text, equals ? &marks : NULL, &board, &fault)) {
        CHECK(*fault.message && !strchr(fault.message, '\n'), "%s", fault.message);
        return 0;
    }
    const Board again = board_of(text_of(&board));
    CHECK(same_board(&again, &board), "%s", text_of(&board));
    return 0;
}
