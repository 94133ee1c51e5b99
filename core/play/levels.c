// The strategies level1 to level8, which err as people do.
#include "play/play.h"

// ---- A level sees so many plies ahead, but on some moves it looks less far. Among the moves that
// it finds safe it takes one of the few that look best.

typedef struct {
    uint8_t sight;         // in plies, its own move included
    uint8_t lapse_percent; // of its moves, on which it sees two plies fewer
    uint8_t choices;
    uint16_t nodes; // of a search that judges the positions ahead, or 0
} Level;

// These were tuned by matches. docs/speed.md has the scores.
static Level level_for(Rules rules, int number) {
    static const Level with_gravity[LEVELS] = {{2, 45, 6, 0},  {2, 15, 5, 0},   {4, 60, 4, 0},
                                               {4, 10, 3, 0},  {6, 0, 2, 0},    {6, 25, 2, 30},
                                               {8, 0, 1, 700}, {8, 0, 1, 30000}};
    static const Level without[LEVELS] = {{2, 40, 12, 0}, {2, 10, 7, 0}, {4, 72, 5, 0},
                                          {4, 25, 3, 0},  {6, 20, 2, 0}, {6, 0, 1, 0},
                                          {8, 0, 1, 26},  {8, 0, 1, 75}};
    if (rules_have_gravity(rules)) return with_gravity[number - 1];
    return without[number - 1];
}

// Each line through the cell that is still open to a side counts, and more for each mark in it.
static int32_t appeal_of(const Board *board, Side side, Cell cell) {
    enum { TO_BLOCK = 4, TO_BUILD = 5, PER_CUBED_MARK = 3 };
    const Rules rules = board->rules;
    int32_t appeal = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (int start = 1 - rules.k; start <= 0; start++) {
            int marks[2] = {0}, step = start;
            for (; step < start + rules.k; step++) {
                const int row = cell_row(cell) + step * direction_down(direction);
                const int column = cell_column(cell) + step * direction_right(direction);
                if (!rules_contain(rules, row, column)) break;
                if (!board_is_free(board, cell_at(row, column)))
                    marks[board_owner(board, cell_at(row, column))]++;
            }
            const int own = marks[side], others = marks[side_other(side)], most = own + others;
            if (step == start + rules.k && (own == 0 || others == 0))
                appeal +=
                    (others > 0 ? TO_BLOCK : TO_BUILD) * (1 + PER_CUBED_MARK * most * most * most);
        }
    return rules_are_misere(rules) ? -appeal : appeal;
}

static void order_by_appeal(const Board *board, Side side, int choices, Dice *dice,
                            CellList *moves) {
    enum { TIE_BREAKS = 8 };
    int32_t appeals[MAX_CELLS];
    board_legal_moves(board, side, moves);
    for (int i = 0; i < moves->count; i++) {
        const Cell cell = moves->cells[i];
        const int32_t appeal =
            appeal_of(board, side, cell) * TIE_BREAKS + dice_roll(dice, TIE_BREAKS);
        int at = i;
        for (; at > 0 && appeals[at - 1] < appeal; at--) {
            appeals[at] = appeals[at - 1];
            moves->cells[at] = moves->cells[at - 1];
        }
        appeals[at] = appeal;
        moves->cells[at] = cell;
    }
    cell_list_promote(moves, dice_roll(dice, choices < moves->count ? choices : moves->count));
}

bool level_move(Engine *engine, int number, const Board *board, Side side, int64_t seed, Cell *cell,
                Fault *fault) {
    const Level level = level_for(board->rules, number);
    Dice dice = dice_for(board, seed);
    CellList moves;
    int sight = lookahead_horizon(board->rules) + 1;
    if (level.sight < sight) sight = level.sight;
    if (dice_roll(&dice, 100) < level.lapse_percent) sight = sight > 2 ? sight - 2 : 1;
    order_by_appeal(board, side, level.choices, &dice, &moves);

    const int win = shortest_win(board, side, side, sight);
    for (int i = 0; win != NO_DEPTH && i < moves.count; i++) {
        *cell = moves.cells[i];
        if (move_wins_within(board, side, *cell, side, win - 1)) return true;
    }
    if (level.nodes > 0 && !rules_are_3x3(board->rules)) {
        if (!engine_guess(engine, board, side, level.nodes, cell, fault)) return false;
        for (int i = 0; i < moves.count; i++)
            if (moves.cells[i] == *cell) cell_list_promote(&moves, i);
    }
    // Where it sees that every move loses, it holds out for as long as it can.
    for (int plies = sight - 1; plies >= 0; plies--)
        for (int i = 0; i < moves.count; i++) {
            *cell = moves.cells[i];
            if (!move_wins_within(board, side, *cell, side_other(side), plies)) return true;
        }
    *cell = moves.cells[0];
    return true;
}
