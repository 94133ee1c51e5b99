// Engines, boards and games for the tests of core/.
#ifndef TTT_FIXTURES_H
#define TTT_FIXTURES_H

#include "check.h"
#include "engine/engine.h"
#include "text/text.h"

#include <string.h>

static inline bool never_interrupted(void *context) { return context != NULL; }

static inline Callbacks plain_callbacks(void) {
    return (Callbacks){realloc, free, never_interrupted, NULL};
}

static inline Engine *new_engine(void) {
    Engine *engine = engine_open(plain_callbacks());
    CHECK(engine, "no memory");
    return engine;
}

static inline void set_search_limit(Engine *engine, int64_t nodes) {
    Effort effort = engine_effort(engine);
    effort.search_limit = nodes;
    engine_set_effort(engine, effort);
}

static inline void set_cache_mb(Engine *engine, int64_t cache_mb) {
    Effort effort = engine_effort(engine);
    effort.cache_mb = cache_mb;
    engine_set_effort(engine, effort);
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
    char text[BOARD_TEXT_SIZE];
    board_write(a, text);
    return strcmp(text, text_of(b)) == 0;
}

static inline Rules random_rules(void) {
    const int width = 3 + random_below(6), height = 3 + random_below(6);
    return (Rules){width, height, 3 + random_below((width > height ? width : height) - 2)};
}

static inline Cell random_legal_move(const Board *board, Side side) {
    CellList moves;
    board_legal_moves(board, side, &moves);
    return moves.cells[random_below(moves.count)];
}

// A patch of cells that touch one another.
static inline void choose_patch(Rules rules, int size, CellList *patch) {
    patch->cells[0] = rules_cell(rules, 1 + random_below(rules_area(rules)));
    for (patch->count = 1; patch->count < size;) {
        const Cell from = patch->cells[random_below(patch->count)];
        const int row = cell_row(from) + random_below(3) - 1;
        const int column = cell_column(from) + random_below(3) - 1;
        if (rules_contain(rules, row, column) && !cell_list_has(patch, cell_at(row, column)))
            patch->cells[patch->count++] = cell_at(row, column);
    }
}

static inline bool put_quietly(Board *board, Side side, Cell cell, const CellList *patch) {
    const Board after = board_after(board, side, cell);
    if (board_has_line(&after, side)) return false;
    for (int i = 0; i < patch->count; i++)
        if (board_joins_line(&after, side, patch->cells[i])) return false;
    *board = after;
    return true;
}

// Random play mostly leaves a win in one, which tests little. This leaves a patch of cells free
// and fills the rest so that no side has a threat.
static inline Board random_quiet_board(Rules rules, int free_count) {
    for (;;) {
        Board board;
        CellList patch, rest;
        board_start(&board, rules);
        choose_patch(rules, free_count, &patch);
        board_legal_moves(&board, SIDE_O, &rest);
        while (rest.count > 0) {
            const int index = random_below(rest.count);
            const Cell cell = rest.cells[index];
            const Side side = random_below(2);
            if (!cell_list_has(&patch, cell) && !put_quietly(&board, side, cell, &patch) &&
                !put_quietly(&board, side_other(side), cell, &patch))
                break;
            rest.cells[index] = rest.cells[--rest.count];
        }
        if (rest.count == 0) return board;
    }
}

// Either side opens, and play stops after `plies` or at the end.
static inline Game random_game(Rules rules, int plies) {
    Game game;
    Fault fault;
    game_start(&game, rules, random_below(2) && rules_let_open(rules, SIDE_O));
    while (game.plies < plies && !board_is_over(&game.board))
        CHECK(game_play(&game, game_turn(&game), random_legal_move(&game.board, game_turn(&game)),
                        &fault),
              "%s", fault.message);
    return game;
}

// Random moves, but none that wins or leaves a win in one.
static inline Board random_stacked_board(Rules rules, int free_count) {
    Game game;
    game_start(&game, rules, SIDE_X);
    while (board_free_count(&game.board) > free_count) {
        const Side side = game_turn(&game);
        CellList wins;
        Fault fault;
        CHECK(game_play(&game, side, random_legal_move(&game.board, game_turn(&game)), &fault),
              "%s", fault.message);
        board_winning_moves(&game.board, side_other(side), &wins);
        if (wins.count == 0 && !board_is_over(&game.board)) continue;
        game_rewind(&game, random_below(8) ? game.plies - 1 : game.plies * 3 / 4);
    }
    return game.board;
}

#endif
