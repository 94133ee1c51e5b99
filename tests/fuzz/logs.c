// Any bytes give an error with a message, or games that are each legal or rejected with a reason.
#include "fixtures.h"
#include "game/reachable.h"
#include "log/encoding.h"
#include "log/log.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LogOptions options;
    static Log log;
    const Callbacks callbacks = plain_callbacks();
    Buffer converted = {.callbacks = &callbacks};
    Fault fault = {0};
    Span text;
    options.settings.rules = RULES_3X3;
    options.settings.numbering = numbering_at((int)(size % 11));
    log_start(&log, &callbacks);
    const bool is_read = decode_text((Span){(const char *)data, (const char *)data + size},
                                     &converted, &text, &log.is_windows_1252, &fault) &&
                         log_read_text(&log, text, &options, &fault) &&
                         log_find_games(&log, &options, &fault);
    CHECK(is_read || *fault.message, "no message");
    for (int i = 0; is_read && i < log.game_count; i++) {
        LoggedGame game;
        log_game(&log, i, &game);
        CHECK(game.is_rejected ? strncmp(game.fault.message, "line ", 5) == 0
                               : board_is_plausible(&game.game.board, game.game.first),
              "game %d", i);
    }
    log_free(&log);
    buffer_free(&converted);
    return 0;
}
