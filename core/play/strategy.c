#include "play/strategy.h"

#include "game/symmetry.h"

static const char *const STRATEGY_NAMES[STRATEGIES] = {"none",    "perfect", "strong",
                                                       "classic", "cad",     "random"};

bool strategy_read(Span text, Strategy *strategy, Fault *fault) {
    const Span word = span_trim(text);
    *strategy = STRATEGY_PERSON;
    if (span_is_empty(word)) return true;
    for (; *strategy < STRATEGIES; ++*strategy)
        if (span_equals(word, span_of(STRATEGY_NAMES[*strategy]))) return true;
    return FAIL(fault, FAULT_INPUT,
                "unknown strategy %s: use 'perfect', 'strong', 'classic', 'cad' or 'random'",
                span_excerpt(text).text);
}

const char *strategy_name(Strategy strategy) {
    return strategy == STRATEGY_PERSON ? NULL : STRATEGY_NAMES[strategy];
}

Strategy strategy_default(Rules rules) {
    return rules_have_distances(rules) ? STRATEGY_PERFECT : STRATEGY_STRONG;
}

// Without a line to complete or block, both macros take the centre, else a corner, else any cell.
static Cells favourite_cells(const Board *board) {
    const int bottom = board->rules.height - 1, right = board->rules.width - 1;
    const Cells free = board_free(board), centre = cell_bit(cell_at(bottom / 2, right / 2));
    const Cells corners = cell_bit(cell_at(0, 0)) | cell_bit(cell_at(0, right)) |
                          cell_bit(cell_at(bottom, 0)) | cell_bit(cell_at(bottom, right));
    return free & centre ? centre : free & corners ? free & corners : free;
}

// The cell that comes first in reading order once the board is turned by a self-undoing symmetry.
static Cell first_under(Rules rules, Symmetry symmetry, Cells cells) {
    const Cells first = cells_lowest(symmetry_apply(rules, symmetry, cells));
    return cells_first(symmetry_apply(rules, symmetry, first));
}

static Cell classic_move(const Board *board, Side side) {
    const Side order[] = {side, side_other(side)};
    for (int i = 0; i < 2; i++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            const Cells cells = board_winning_cells_along(board, order[i], direction);
            if (cells) return first_under(board->rules, direction == DOWN ? TRANSPOSE : 0, cells);
        }
    return cells_first(favourite_cells(board));
}

static Cell cad_move(const Board *board, Side side) {
    const Cells cells = board_urgent_cells(board, side);
    return first_under(board->rules, FLIP_ROWS, cells ? cells : favourite_cells(board));
}

// One step of SplitMix64. Stored games repeat only while this and its use stay as documented.
static uint64_t split_mix(uint64_t bits) {
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static Cell random_move(const Board *board, int64_t seed) {
    const uint64_t hash = split_mix(split_mix(split_mix((uint64_t)seed) ^ board->marks[SIDE_X]) ^
                                    board->marks[SIDE_O]);
    const Cells free = board_free(board);
    return cells_nth(free, (int)(hash % (uint64_t)cells_count(free)));
}

bool strategy_move(Engine *engine, const Players *players, const Board *board, Side side,
                   Cell *cell, Fault *fault) {
    Advice advice;
    switch (players->strategies[side]) {
    case STRATEGY_PERFECT: return engine_best_move(engine, board, side, cell, fault);
    case STRATEGY_STRONG:
        if (!engine_advise(engine, board, side, &advice, fault)) return false;
        *cell = advice.cell;
        return true;
    case STRATEGY_CLASSIC: *cell = classic_move(board, side); return true;
    case STRATEGY_CAD: *cell = cad_move(board, side); return true;
    case STRATEGY_RANDOM: *cell = random_move(board, players->seed); return true;
    default: return FAIL(fault, FAULT_INPUT, "the strategy 'none' is a person, and has no move");
    }
}

bool strategy_continue(Engine *engine, const Players *players, Game *game, Fault *fault) {
    while (players->strategies[game_turn(game)] != STRATEGY_PERSON &&
           !board_is_over(&game->board)) {
        Cell cell;
        if (!strategy_move(engine, players, &game->board, game_turn(game), &cell, fault) ||
            !game_play(game, game_turn(game), cell, fault))
            return false;
    }
    return true;
}
