// Seeded openings for a match between bots: varied, and about level.
#include "play/play.h"

#include <stdlib.h>

// They are long enough for two seeds to share few. Under gravity a ply has fewer choices.
Openings openings_start(Rules rules, int64_t seed, Arena *arena) {
    const int longest = rules_have_gravity(rules) ? 8 : 4, room = rules_area(rules) / 4;
    const int plies = room < longest ? room : longest;
    return (Openings){rules, split_mix((uint64_t)seed), plies, key_set_start(arena, 0)};
}

static bool is_near_middle(Rules rules, Cell cell) {
    enum { MOST_HALF_STEPS = 7 };
    return rules_have_gravity(rules) ||
           (abs(2 * cell_row(cell) + 1 - rules.height) <= MOST_HALF_STEPS &&
            abs(2 * cell_column(cell) + 1 - rules.width) <= MOST_HALF_STEPS);
}

// It stops short of a move that ends the game, or lets the next one win.
static bool play_at_random(Openings *openings, int plies, Game *game, Fault *fault) {
    game_start(game, openings->rules, SIDE_X);
    while (game->plies < plies) {
        CellList moves, wins;
        int near = 0;
        board_legal_moves(&game->board, game_turn(game), &moves);
        for (int i = 0; i < moves.count; i++)
            if (is_near_middle(openings->rules, moves.cells[i]))
                moves.cells[near++] = moves.cells[i];
        const Cell cell =
            moves.cells[split_mix(openings->dice++) % (uint64_t)(near > 0 ? near : 1)];
        if (!game_play(game, game_turn(game), cell, fault)) return false;
        board_winning_moves(&game->board, game_turn(game), &wins);
        if (wins.count == 0 && !board_is_over(&game->board)) continue;
        game_rewind(game, game->plies - 1);
        break;
    }
    return true;
}

static bool check_is_level(Engine *engine, const Game *game, bool *is_level, Fault *fault) {
    const Policy policy = policy_for(game->board.rules);
    const Side side = game_turn(game);
    Advice advice = {.proved = true};
    if (policy.estimate) {
        double expected;
        if (!engine_estimate(engine, &game->board, side, &expected, &advice.cell, fault))
            return false;
        *is_level = expected > 0.4 && expected < 0.6;
        return true;
    }
    const Effort effort = engine_lift_limits(engine);
    const bool succeeded = rules_are_solved(game->board.rules)
                               ? engine_value(engine, &game->board, side, &advice.value, fault)
                               : engine_advise(engine, &game->board, side, &advice, fault);
    engine_set_effort(engine, effort);
    *is_level = !advice.proved || advice.value == VALUE_DRAW;
    return succeeded;
}

// 3x3 has too few level openings to do without their mirror images.
static Board opening_key(const Game *game) {
    return rules_are_3x3(game->board.rules) ? game->board : symmetry_orient(&game->board);
}

// Where none is level, any new one will do. Where none is new, any will.
bool openings_next(Openings *openings, Engine *engine, Game *opening, Fault *fault) {
    enum { LENGTHS = 3, TRIES_PER_LENGTH = 40 };
    bool is_new = false, is_level = false;
    int repeats = 0;
    for (int tries = 0; tries < LENGTHS * TRIES_PER_LENGTH && !is_level; tries++) {
        Game game;
        if (!play_at_random(openings, openings->plies + tries / TRIES_PER_LENGTH, &game, fault))
            return false;
        const Board board = opening_key(&game);
        const bool is_repeat = key_set_find(&openings->boards, BYTES_OF(board.rows)) >= 0;
        repeats += is_repeat;
        if (!is_repeat && !check_is_level(engine, &game, &is_level, fault)) return false;
        if (is_level || !is_new) *opening = game;
        is_new |= !is_repeat;
    }
    if (2 * repeats > TRIES_PER_LENGTH && openings->plies < rules_area(openings->rules) / 3)
        openings->plies++;
    const Board board = opening_key(opening);
    return key_set_add(&openings->boards, BYTES_OF(board.rows)) >= 0 || FAIL_MEMORY(fault);
}
