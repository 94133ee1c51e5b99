// Puzzles: positions from plausible games in which few moves win, or few save the game.
#include "play/play.h"

void puzzles_start(Puzzles *puzzles, Rules rules, int64_t seed, const Callbacks *callbacks) {
    *puzzles = (Puzzles){.dice = {(uint64_t)seed},
                         .seen = key_set_start(callbacks),
                         .progress.callbacks = callbacks};
    game_start(&puzzles->game, rules, SIDE_X);
}

// The moves that win as quickly as any can.
static bool pose_win(Puzzles *puzzles, const CellList *moves) {
    const Side side = game_turn(&puzzles->game);
    for (int i = 0; i < moves->count; i++)
        if (move_wins_within(&puzzles->game.board, side, moves->cells[i], side, puzzles->depth - 1))
            puzzles->answers.cells[puzzles->answers.count++] = moves->cells[i];
    return 2 * puzzles->answers.count < moves->count;
}

// The moves that do not lose within the horizon. The depth is that of the slowest punishment.
static bool pose_save(Puzzles *puzzles, const CellList *moves, int horizon) {
    const Side side = game_turn(&puzzles->game), other = side_other(side);
    CellList *answers = &puzzles->answers;
    for (int i = 0; i < moves->count && 2 * answers->count < moves->count; i++) {
        const Board after = board_after(&puzzles->game.board, side, moves->cells[i]);
        const int depth = shortest_win(&after, other, other, horizon);
        if (depth == NO_DEPTH) answers->cells[answers->count++] = moves->cells[i];
        if (depth > puzzles->depth) puzzles->depth = depth;
    }
    return answers->count > 0 && 2 * answers->count < moves->count;
}

// On a board that ttt can solve, no slower win may be missing from the answers, and no save may
// lose in the end. So the answers are then exactly the moves with the best outcome.
static bool check_by_theory(const Puzzles *puzzles, Engine *engine, const CellList *moves,
                            bool *agrees, Fault *fault) {
    const Board *board = &puzzles->game.board;
    const Side side = game_turn(&puzzles->game);
    Value value, saved = VALUE_LOSS;
    *agrees = true;
    for (int i = 0; *agrees && i < moves->count && policy_for(board->rules).is_all_in_reach; i++) {
        if (cell_list_has(&puzzles->answers, moves->cells[i]) == puzzles->is_win) continue;
        if (!engine_value_briefly(engine, board, side, moves->cells[i], &value, fault)) {
            *agrees = false;
            return fault->kind == FAULT_LIMIT;
        }
        *agrees = puzzles->is_win ? value != VALUE_WIN
                                  : value != VALUE_LOSS && (saved == VALUE_LOSS || value == saved);
        saved = value;
    }
    return true;
}

static bool pose_puzzle(Puzzles *puzzles, Engine *engine, bool *is_posed, Fault *fault) {
    const Board *board = &puzzles->game.board;
    const Side side = game_turn(&puzzles->game);
    const int horizon = lookahead_horizon(board->rules), wanted = puzzles->wanted_depth;
    CellList moves;
    board_legal_moves(board, side, &moves);
    puzzles->legal_moves = moves.count;
    puzzles->answers.count = 0;
    puzzles->depth =
        shortest_win(board, side, side, !puzzles->wants_saves && wanted ? wanted : horizon);
    puzzles->is_win = puzzles->depth != NO_DEPTH;
    *is_posed = puzzles->is_win ? puzzles->wants_wins && pose_win(puzzles, &moves)
                                : puzzles->wants_saves && pose_save(puzzles, &moves, horizon);
    *is_posed = *is_posed && (wanted == 0 || puzzles->depth == wanted);
    return !*is_posed || check_by_theory(puzzles, engine, &moves, is_posed, fault);
}

// Weak players leave chances, and a random move now and then reaches every position in the end.
static bool play_plausible_move(Puzzles *puzzles, Engine *engine, Fault *fault) {
    enum { STALE_GAMES_BEFORE_CHANCE = 100, ONE_IN = 8, PLAYING_LEVEL = 3 };
    Game *game = &puzzles->game;
    CellList moves;
    if (board_is_over(&game->board)) {
        game_rewind(game, 0);
        puzzles->stale_games++;
    }
    const bool is_by_chance =
        puzzles->stale_games > STALE_GAMES_BEFORE_CHANCE ||
        (dice_roll(&puzzles->dice, ONE_IN) == 0 && rules_fit_8x8(game->board.rules));
    board_legal_moves(&game->board, game_turn(game), &moves);
    Cell cell = moves.cells[dice_roll(&puzzles->dice, moves.count)];
    if (!is_by_chance && !level_move(engine, PLAYING_LEVEL, &game->board, game_turn(game),
                                     (int64_t)puzzles->dice.state, &cell, fault))
        return false;
    return game_play(game, game_turn(game), cell, fault);
}

bool puzzles_next(Puzzles *puzzles, Engine *engine, bool *found, Fault *fault) {
    enum { MOST_STALE_GAMES = 20000, WORK_PER_CELL = 64 };
    const Board *board = &puzzles->game.board;
    const int wanted = puzzles->wanted_depth;
    const bool is_possible = (puzzles->wants_wins || puzzles->wants_saves) &&
                             wanted <= lookahead_horizon(board->rules) &&
                             (wanted == 0 || wanted % 2 != rules_are_misere(board->rules));
    for (*found = false; !*found && is_possible && puzzles->stale_games < MOST_STALE_GAMES;) {
        if (!progress_add(&puzzles->progress, WORK_PER_CELL * (size_t)rules_area(board->rules),
                          fault))
            return false;
        if (!play_plausible_move(puzzles, engine, fault)) return false;
        const Board oriented = symmetry_orient(board);
        const uint64_t key = fnv_add(FNV_START, oriented.rows, sizeof oriented.rows);
        const int known = puzzles->seen.count,
                  number = key_set_add(&puzzles->seen, &key, sizeof key);
        if (number < 0) return FAIL_MEMORY(fault);
        if (number < known || board_is_over(board)) continue;
        puzzles->stale_games = 0;
        if (!pose_puzzle(puzzles, engine, found, fault)) return false;
    }
    return true;
}
