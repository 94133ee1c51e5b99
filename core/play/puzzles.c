// Puzzles: positions from plausible games in which few moves win, or few save the game.
#include "play/play.h"

void puzzles_start(Puzzles *puzzles, Rules rules, int64_t seed, Arena *arena) {
    *puzzles = (Puzzles){.wants_wins = true, .wants_saves = true, .dice = {(uint64_t)seed}};
    puzzles->most_depth = lookahead_horizon(rules);
    puzzles->seen = key_set_start(arena, 0);
    puzzles->progress.callbacks = arena->callbacks;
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
    for (int i = 0; *agrees && i < moves->count && rules_are_solved(board->rules); i++) {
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

// A move that only puts the end off saves nothing, if ttt_judge can prove that.
static bool check_by_judge(const Puzzles *puzzles, Engine *engine, bool *agrees, Fault *fault) {
    for (int i = 0; *agrees && !puzzles->is_win && i < puzzles->answers.count; i++) {
        Verdict verdict = VERDICT_GOOD;
        if (!judge_move(engine, &puzzles->game.board, game_turn(&puzzles->game),
                        puzzles->answers.cells[i], &verdict, fault) &&
            fault->kind != FAULT_LIMIT)
            return false;
        *agrees = verdict == VERDICT_GOOD;
    }
    return true;
}

static bool pose_puzzle(Puzzles *puzzles, Engine *engine, bool *is_posed, Fault *fault) {
    const Board *board = &puzzles->game.board;
    const Side side = game_turn(&puzzles->game);
    const int horizon = lookahead_horizon(board->rules);
    CellList moves;
    board_legal_moves(board, side, &moves);
    puzzles->legal_moves = moves.count;
    puzzles->answers.count = 0;
    puzzles->depth =
        shortest_win(board, side, side, puzzles->wants_saves ? horizon : puzzles->most_depth);
    puzzles->is_win = puzzles->depth != NO_DEPTH;
    *is_posed = puzzles->is_win ? puzzles->wants_wins && pose_win(puzzles, &moves)
                                : puzzles->wants_saves && pose_save(puzzles, &moves, horizon);
    *is_posed = *is_posed && puzzles->depth >= puzzles->least_depth &&
                puzzles->depth <= puzzles->most_depth;
    return !*is_posed || (check_by_theory(puzzles, engine, &moves, is_posed, fault) &&
                          check_by_judge(puzzles, engine, is_posed, fault));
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

// A game ends after an even number of plies under misere, and otherwise after an odd one.
static bool may_find_any(const Puzzles *puzzles) {
    const int parity = !rules_are_misere(puzzles->game.board.rules);
    const int least = puzzles->least_depth + (puzzles->least_depth % 2 != parity);
    return (puzzles->wants_wins || puzzles->wants_saves) && least <= puzzles->most_depth;
}

// What looking at a position counts for against the search limit. Under misere no threat narrows
// the replies down.
static int64_t nodes_to_pose(const Puzzles *puzzles) {
    enum { USUAL_REPLIES = 16 };
    const int moves = puzzles->legal_moves;
    return moves * (rules_are_misere(puzzles->game.board.rules) ? moves : USUAL_REPLIES);
}

bool puzzles_next(Puzzles *puzzles, Engine *engine, bool *found, Fault *fault) {
    enum { MOST_STALE_GAMES = 20000, WORK_PER_CELL = 64 };
    const Board *board = &puzzles->game.board;
    const int64_t limit = engine_effort(engine).search_limit;
    const bool is_possible = may_find_any(puzzles);
    int64_t nodes = 0;
    for (*found = false; !*found && is_possible && puzzles->stale_games < MOST_STALE_GAMES;) {
        if (!progress_add(&puzzles->progress, WORK_PER_CELL * (size_t)rules_area(board->rules),
                          fault))
            return false;
        if (!play_plausible_move(puzzles, engine, fault)) return false;
        const Board oriented = symmetry_orient(board);
        const uint64_t key = fnv_add(FNV_START, oriented.rows, sizeof oriented.rows);
        const int known = puzzles->seen.count, number = key_set_add(&puzzles->seen, BYTES_OF(key));
        if (number < 0) return FAIL_MEMORY(fault);
        if (number < known || board_is_over(board)) continue;
        puzzles->stale_games = 0;
        if (!pose_puzzle(puzzles, engine, found, fault)) return false;
        nodes += nodes_to_pose(puzzles);
        if (!*found && limit > 0 && nodes > limit)
            return FAIL(fault, FAULT_LIMIT,
                        "found no such puzzle within the search_limit of %lld nodes: raise it with "
                        "ttt_config",
                        (long long)limit);
    }
    return true;
}
