// The computer players: their names, and the move that each makes.
#include "play/play.h"

// ---- The two players that ttt grew from: a spreadsheet's macro (classic) and a CAD drawing's
// (cad). Each wins if it can, else blocks, else takes the centre, else a corner, else any cell.
// They differ only in the order in which they look at the cells.

// The safe moves of the best kind that there is: the centre, the corners, or all.
static void list_favourite_moves(const Board *board, Side side, CellList *moves) {
    const int bottom = board->rules.height - 1, right = board->rules.width - 1;
    const Cell centre = rules_have_gravity(board->rules) ? board_landing(board, right / 2)
                                                         : cell_at(bottom / 2, right / 2);
    board_safe_moves(board, side, moves);
    if (cell_list_has(moves, centre)) {
        moves->cells[0] = centre;
        moves->count = 1;
        return;
    }
    int corners = 0;
    for (int i = 0; i < moves->count; i++) {
        const int row = cell_row(moves->cells[i]), column = cell_column(moves->cells[i]);
        if ((row == 0 || row == bottom) && (column == 0 || column == right))
            moves->cells[corners++] = moves->cells[i];
    }
    if (corners > 0) moves->count = corners;
}

// It looks along the rows from the top, the columns from the left, and then the diagonals.
static bool find_classic_line(const Board *board, Side owner, const CellList *urgent, Cell *found) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        bool has_one = false;
        for (int i = 0; i < urgent->count; i++) {
            const Cell cell = urgent->cells[i];
            if (!board_joins_line_along(board, owner, cell, direction)) continue;
            if (!has_one || (direction == DOWN && cell_column(cell) < cell_column(*found)))
                *found = cell;
            has_one = true;
        }
        if (has_one) return true;
    }
    return false;
}

// On an unfinished board.
static Cell classic_move(const Board *board, Side side) {
    CellList moves;
    Cell cell = 0;
    board_urgent_moves(board, side, &moves);
    if (find_classic_line(board, side, &moves, &cell)) return cell;
    if (find_classic_line(board, side_other(side), &moves, &cell)) return cell;
    list_favourite_moves(board, side, &moves);
    return moves.cells[0];
}

// In a drawing y runs up, so it looks at the rows from the bottom.
static Cell cad_move(const Board *board, Side side) {
    CellList moves;
    board_urgent_moves(board, side, &moves);
    if (moves.count == 0) list_favourite_moves(board, side, &moves);
    Cell lowest = moves.cells[0];
    for (int i = 1; i < moves.count; i++)
        if (cell_row(moves.cells[i]) > cell_row(lowest)) lowest = moves.cells[i];
    return lowest;
}

// ---- The players for people to practise against. Their choices come from a seed and the board
// alone.

static Cell pick_move(const CellList *moves, Dice *dice) {
    return moves->cells[dice_roll(dice, moves->count)];
}

// All are for an unfinished board.
static Cell random_move(const Board *board, Side side, Dice dice) {
    CellList moves;
    board_legal_moves(board, side, &moves);
    return pick_move(&moves, &dice);
}

static bool marks_seldom_meet(Rules rules) {
    enum { MOST_CROWDED_CELLS = 16 };
    return rules_area(rules) > MOST_CROWDED_CELLS;
}

// Keeps the cells beside a mark, or the middle ones of an empty board, if there are any.
static void keep_nearby_moves(const Board *board, CellList *moves) {
    const Rules rules = board->rules;
    const bool is_empty = board_free_count(board) == rules_area(rules);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        bool is_near = false;
        for (int place = 0; place < CELLS_3X3; place++) {
            const int row = cell_row(moves->cells[i]) + place / 3 - 1;
            const int column = cell_column(moves->cells[i]) + place % 3 - 1;
            if (!rules_contain(rules, row, column)) continue;
            const bool is_middle = row == rules.height / 2 && column == rules.width / 2;
            is_near |= is_empty ? is_middle : !board_is_free(board, cell_at(row, column));
        }
        if (is_near) moves->cells[kept++] = moves->cells[i];
    }
    if (kept > 0) moves->count = kept;
}

static Cell casual_move(const Board *board, Side side, bool sees_threats, Dice *dice) {
    CellList moves;
    if (sees_threats)
        board_urgent_moves(board, side, &moves);
    else
        board_winning_moves(board, side, &moves);
    if (moves.count > 0) return pick_move(&moves, dice);
    board_safe_moves(board, side, &moves);
    if (marks_seldom_meet(board->rules)) keep_nearby_moves(board, &moves);
    return pick_move(&moves, dice);
}

// Both take a win. easy sees a threat half of the time, and medium always. Otherwise they move at
// random.
static Cell easy_move(const Board *board, Side side, int64_t seed) {
    Dice dice = dice_for(board, seed);
    const bool sees_threats = dice_roll(&dice, 2);
    return casual_move(board, side, sees_threats, &dice);
}

static Cell medium_move(const Board *board, Side side, int64_t seed) {
    Dice dice = dice_for(board, seed);
    return casual_move(board, side, true, &dice);
}

static bool any_best_move(Engine *engine, const Board *board, Side side, Dice *dice, Cell *cell,
                          Fault *fault) {
    CellList best, safe;
    const Effort effort = engine_lift_limits(engine);
    const bool listed = list_best_moves(engine, board, side, &best, fault);
    engine_set_effort(engine, effort);
    if (!listed) return false;
    // In a lost game every move is best, even one that loses at once.
    board_safe_moves(board, side, &safe);
    *cell = pick_move(best.count > safe.count ? &safe : &best, dice);
    return true;
}

// Proving every move can take seconds. So this takes any of those that are quickly proved to keep
// the outcome, or else the move of `perfect`.
static bool any_plain_best_move(Engine *engine, const Board *board, Side side, Dice *dice,
                                Cell *cell, Fault *fault) {
    CellList moves;
    Value best, value;
    const Effort effort = engine_lift_limits(engine);
    bool succeeded = engine_value(engine, board, side, &best, fault), is_found = false;
    board_urgent_moves(board, side, &moves);
    if (moves.count == 0) board_legal_moves(board, side, &moves);
    while (succeeded && !is_found && best != VALUE_LOSS && moves.count > 0) {
        const int index = dice_roll(dice, moves.count);
        *cell = moves.cells[index];
        moves.cells[index] = moves.cells[--moves.count];
        const bool is_proved = engine_value_briefly(engine, board, side, *cell, &value, fault);
        succeeded = is_proved || fault->kind == FAULT_LIMIT;
        is_found = is_proved && value == best;
    }
    succeeded = succeeded && (is_found || engine_best_move(engine, board, side, cell, fault));
    engine_set_effort(engine, effort);
    return succeeded;
}

// Any move that keeps the best outcome, where all is in reach. Otherwise it is strong, on a board
// that the seed has turned.
static bool hard_move(Engine *engine, const Board *board, Side side, int64_t seed, Cell *cell,
                      Fault *fault) {
    Dice dice = dice_for(board, seed);
    if (rules_are_solved(board->rules))
        return (marks_seldom_meet(board->rules) ? any_plain_best_move : any_best_move)(
            engine, board, side, &dice, cell, fault);
    if (board_free_count(board) == rules_area(board->rules)) {
        *cell = casual_move(board, side, false, &dice);
        return true;
    }
    Advice advice;
    const Symmetry symmetry = (Symmetry)dice_roll(&dice, symmetry_count(board->rules));
    const Board image = symmetry_image(board, symmetry);
    if (!engine_advise(engine, &image, side, &advice, fault)) return false;
    *cell = symmetry_source(board->rules, symmetry, advice.cell);
    return true;
}

// ---- The computer players.

static const char *const STRATEGY_NAMES[STRATEGIES] = {
    "none",   "perfect", "strong", "classic", "cad",    "random", "easy",   "medium", "hard",
    "level1", "level2",  "level3", "level4",  "level5", "level6", "level7", "level8"};

bool strategy_read(Span text, Strategy *strategy, Fault *fault) {
    const Span word = span_trim(text);
    *strategy = STRATEGY_PERSON;
    if (span_is_empty(word)) return true;
    for (; *strategy < STRATEGIES; ++*strategy)
        if (span_equals(word, span_of(STRATEGY_NAMES[*strategy]))) return true;
    return FAIL_INPUT(fault, "unknown strategy %s: use " STRATEGY_CHOICES, EXCERPT(text));
}

const char *strategy_name(Strategy strategy) {
    return strategy == STRATEGY_PERSON ? NULL : STRATEGY_NAMES[strategy];
}

Strategy strategy_default(Rules rules) {
    return board_kind(rules) == BOARD_SMALL ? STRATEGY_PERFECT : STRATEGY_STRONG;
}

bool strategy_move(Engine *engine, const Players *players, const Board *board, Side side,
                   Cell *cell, Fault *fault) {
    assert(!board_is_over(board));
    Advice advice;
    switch (players->strategies[side]) {
    case STRATEGY_PERFECT: return engine_best_move(engine, board, side, cell, fault);
    case STRATEGY_STRONG:
        if (!engine_advise(engine, board, side, &advice, fault)) return false;
        *cell = advice.cell;
        return true;
    case STRATEGY_CLASSIC: *cell = classic_move(board, side); return true;
    case STRATEGY_CAD: *cell = cad_move(board, side); return true;
    case STRATEGY_RANDOM:
        *cell = random_move(board, side, dice_for(board, players->seed));
        return true;
    case STRATEGY_EASY: *cell = easy_move(board, side, players->seed); return true;
    case STRATEGY_MEDIUM: *cell = medium_move(board, side, players->seed); return true;
    case STRATEGY_HARD: return hard_move(engine, board, side, players->seed, cell, fault);
    case STRATEGY_PERSON:
        return FAIL_INPUT(fault, "the strategy 'none' is a person, and has no move");
    default:
        return level_move(engine, 1 + (int)players->strategies[side] - STRATEGY_LEVEL1, board, side,
                          players->seed, cell, fault);
    }
}

bool strategy_continue(Engine *engine, const Players *players, Game *game, Fault *fault) {
    while (players->strategies[game_turn(game)] != STRATEGY_PERSON &&
           !board_is_over(&game->board)) {
        const Side side = game_turn(game);
        Cell cell;
        if (!strategy_move(engine, players, &game->board, side, &cell, fault)) return false;
        if (!game_play(game, side, cell, fault)) return false;
    }
    return true;
}
