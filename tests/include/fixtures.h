// Engines, boards and games for the tests of core/.
#ifndef TTT_FIXTURES_H
#define TTT_FIXTURES_H

#include "text/board_text.h"
#include "check.h"
#include "engine/engine.h"
#include "text/game_text.h"

static inline bool never_interrupted(void *context) { return context != NULL; }

static inline Engine new_engine(void) {
    Engine engine;
    engine_open(&engine, (Host){malloc, free, never_interrupted, NULL});
    return engine;
}

static inline Board board_of(const char *text) {
    Board board;
    Fault fault;
    CHECK(board_read(span_of(text), NULL, &board, &fault), "%s: %s", text, fault.message);
    return board;
}

static inline const char *text_of(const Board *board) {
    static char text[BOARD_TEXT_SIZE];
    board_write(board, text);
    return text;
}

static inline bool same_board(const Board *a, const Board *b) {
    return rules_equal(a->rules, b->rules) && a->marks[0] == b->marks[0] &&
           a->marks[1] == b->marks[1];
}

static inline Rules random_rules(void) {
    const int width = 3 + random_below(6), height = 3 + random_below(6);
    return (Rules){width, height, 3 + random_below((width > height ? width : height) - 2)};
}

static inline Cell random_cell(Cells cells) {
    return cells_nth(cells, random_below(cells_count(cells)));
}

// Either side opens, and play stops after `plies` or at the end.
static inline Game random_game(Rules rules, int plies) {
    Game game;
    Fault fault;
    game_start(&game, rules, random_below(2));
    while (game.plies < plies && !board_is_over(&game.board))
        CHECK(game_play(&game, game_turn(&game), random_cell(board_free(&game.board)), &fault),
              "%s", fault.message);
    return game;
}

#endif
