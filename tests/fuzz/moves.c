// Any bytes give an error with a message, or a legal game whose canonical text reads back the same.
#include "fixtures.h"
#include "game/game.h"

#include <string.h>

static void check_result(bool read, const Game *game, Fault *fault) {
    if (!read) {
        CHECK(*fault->message && !strchr(fault->message, '\n'), "%s", fault->message);
        return;
    }
    char text[GAME_TEXT_SIZE];
    Game again;
    game_write(game, text);
    CHECK(game_read(span_of(text), NULL, &again, fault) && same_board(&again.board, &game->board) &&
              board_is_plausible(&game->board, game->first),
          "%s", text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"",       "from1",   "from0",  "down1",
                                        "keypad", "rowcol1", "rowcol0"};
    const Span text = {(const char *)data, (const char *)data + size};
    Span rows[8], rest = text;
    for (int i = 0; i < COUNT(rows); i++) rows[i] = scan_field(&rest, '\n');
    for (int i = 0; i < COUNT(names); i++) {
        const Numbering *numbering;
        Game game;
        Fault fault = {0};
        if (!numbering_read(span_of(names[i]), &numbering, &fault)) numbering = NULL;
        check_result(game_read(text, numbering, &game, &fault), &game, &fault);
        check_result(game_read_rows(rows, COUNT(rows), numbering, &game, &fault), &game, &fault);
    }
    return 0;
}
