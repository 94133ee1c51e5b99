// A legal game, what a move does at first sight, and the symmetries of a board.
#include "game/game.h"

bool check_game_goes_on(const Board *board, Fault *fault) {
    const Result result = board_result(board);
    if (result == RESULT_OPEN) return true;
    if (result == RESULT_DRAW) return FAIL(fault, FAULT_RULE, "the game is over: it is a draw");
    return FAIL(fault, FAULT_RULE, "the game is over: %s won", result_name(result));
}

OUT_OF_LINE static bool refuse_move(const Board *board, Side side, Cell cell, bool is_in_turn,
                                    Fault *fault) {
    if (!check_game_goes_on(board, fault)) return false;
    const bool has_gravity = rules_have_gravity(board->rules);
    const Cell landing = board_landing(board, cell_column(cell));
    if (has_gravity && !board_is_free(board, landing))
        return FAIL(fault, FAULT_RULE, "column %c is full", 'A' + cell_column(cell));
    if (!board_is_free(board, cell))
        return FAIL(fault, FAULT_RULE, "%s is taken by %s", cell_name(cell).text,
                    mark_name(board, cell));
    if (has_gravity && cell != landing)
        return FAIL(fault, FAULT_RULE, "%s would float: the free cell of its column is %s",
                    cell_name(cell).text, cell_name(landing).text);
    if (!is_in_turn)
        return FAIL(fault, FAULT_RULE, "it is %s's turn, not %s's", side_name(side_other(side)),
                    side_name(side));
    return FAIL(fault, FAULT_RULE, "%s is forbidden to X: it makes %s", cell_name(cell).text,
                foul_name(foul_at(board, cell)));
}

static bool make_move_if_legal(Board *board, Side side, Cell cell, bool is_in_turn, Fault *fault) {
    if (!is_in_turn || board_is_over(board) || !board_is_playable(board, side, cell))
        return refuse_move(board, side, cell, is_in_turn, fault);
    board_put(board, side, cell);
    return true;
}

// On equal counts a board lets either side move, but a game knows who opened.
bool referee_move(Board *board, Side side, Cell cell, Fault *fault) {
    const Side first = rules_let_open(board->rules, side) ? side : side_other(side);
    return make_move_if_legal(board, side, cell, side == board_turn(board, first), fault);
}

// A game that goes on after a six was probably played under other rules.
OUT_OF_LINE static void hint_at_exact_rules(const Game *game, Fault *fault) {
    Board exact = game->board;
    if (exact.rules.variant != VARIANT_PLAIN || game->plies == 0) return;
    const Cell last = game->moves[game->plies - 1];
    exact.rules.variant = VARIANT_EXACT;
    if (board_is_on_line(&game->board, last) && !board_is_on_line(&exact, last))
        fault_add(fault, " with more than %d in a row, which does not win under '%s'",
                  exact.rules.k, rules_name(exact.rules).text);
}

bool check_may_open(Rules rules, Side side, Fault *fault) {
    return rules_let_open(rules, side) || FAIL(fault, FAULT_RULE, "in renju X opens");
}

FAST_PATH bool game_play(Game *game, Side side, Cell cell, Fault *fault) {
    if (!make_move_if_legal(&game->board, side, cell, side == game_turn(game), fault)) {
        hint_at_exact_rules(game, fault);
        return false;
    }
    game->moves[game->plies++] = cell;
    return true;
}

void game_rewind(Game *game, int plies) {
    while (game->plies > plies) {
        game->plies--;
        board_take_back(&game->board, game_turn(game), game->moves[game->plies]);
    }
}

int game_ply_of(const Game *game, Cell cell) {
    for (int i = 0; i < game->plies; i++)
        if (game->moves[i] == cell) return i + 1;
    return 0;
}

// ---- What a move does, as far as can be seen without a search.

Idea idea_of(const Board *board, Side side, Cell cell) {
    CellList wins, others_wins, wins_after;
    board_winning_moves(board, side, &wins);
    if (cell_list_has(&wins, cell)) return IDEA_WIN;
    board_winning_moves(board, side_other(side), &others_wins);
    if (cell_list_has(&others_wins, cell)) return IDEA_BLOCK;

    const Board after = board_after(board, side, cell);
    board_winning_moves(&after, side, &wins_after);
    int made = 0;
    for (int i = 0; i < wins_after.count; i++) made += !cell_list_has(&wins, wins_after.cells[i]);
    if (made >= 2) return IDEA_FORK;
    return made == 1 ? IDEA_THREAT : IDEA_NONE;
}

const char *idea_name(Idea idea) {
    static const char *const names[] = {"win", "block", "fork", "threat", NULL};
    return names[idea];
}

Chance chance_to_win(const Board *board, Side side, Cell cell) {
    CellList wins;
    board_winning_moves(board, side, &wins);
    if (wins.count == 0) return CHANCE_NONE;
    return cell_list_has(&wins, cell) ? CHANCE_TAKEN : CHANCE_MISSED;
}

Chance chance_to_block(const Board *board, Side side, Cell cell) {
    CellList threats;
    bool can_block = false;
    board_winning_moves(board, side_other(side), &threats);
    for (int i = 0; i < threats.count; i++)
        can_block |= board_is_playable(board, side, threats.cells[i]);
    if (!can_block || board_joins_line(board, side, cell)) return CHANCE_NONE;
    return cell_list_has(&threats, cell) ? CHANCE_TAKEN : CHANCE_MISSED;
}

// ---- Rotations and reflections.

Cell symmetry_apply(Rules rules, Symmetry symmetry, Cell cell) {
    int row = cell_row(cell), column = cell_column(cell);
    if (symmetry & FLIP_COLUMNS) column = rules.width - 1 - column;
    if (symmetry & FLIP_ROWS) row = rules.height - 1 - row;
    const bool transposes = symmetry & TRANSPOSE;
    return cell_at(transposes ? column : row, transposes ? row : column);
}

Cell symmetry_source(Rules rules, Symmetry symmetry, Cell cell) {
    const Cell transposed = symmetry_apply(rules, symmetry & TRANSPOSE, cell);
    return symmetry_apply(rules, symmetry & (FLIP_COLUMNS | FLIP_ROWS), transposed);
}

// As text, X sorts after O, and O after an empty cell.
static int text_rank(const Board *board, Cell cell) {
    return 2 * board_has_mark(board, SIDE_X, cell) + board_has_mark(board, SIDE_O, cell);
}

// Positive if the first image's text is greater. The first cell that differs decides.
static int compare_images(const Board *board, Symmetry first, Symmetry second) {
    const Rules rules = board->rules;
    for (int row = 0; row < rules.height; row++)
        for (int column = 0; column < rules.width; column++) {
            const Cell cell = cell_at(row, column);
            const int difference = text_rank(board, symmetry_source(rules, first, cell)) -
                                   text_rank(board, symmetry_source(rules, second, cell));
            if (difference != 0) return difference;
        }
    return 0;
}

static Symmetry greatest_symmetry(const Board *board) {
    Symmetry greatest = 0;
    for (Symmetry symmetry = 1; symmetry < symmetry_count(board->rules); symmetry++)
        if (compare_images(board, symmetry, greatest) > 0) greatest = symmetry;
    return greatest;
}

Board symmetry_image(const Board *board, Symmetry symmetry) {
    const Rules rules = board->rules;
    Board image;
    board_start(&image, rules);
    for (int number = 1; number <= rules_area(rules); number++) {
        const Cell cell = rules_cell(rules, number);
        if (!board_is_free(board, cell))
            board_put(&image, board_owner(board, cell), symmetry_apply(rules, symmetry, cell));
    }
    return image;
}

Board symmetry_orient(const Board *board) {
    return symmetry_image(board, greatest_symmetry(board));
}

Cell symmetry_orient_cell(const Board *board, Cell cell) {
    const Symmetry greatest = greatest_symmetry(board);
    Cell first = symmetry_apply(board->rules, greatest, cell);
    for (Symmetry symmetry = 0; symmetry < symmetry_count(board->rules); symmetry++) {
        const Cell image = symmetry_apply(board->rules, symmetry, cell);
        if (image < first && compare_images(board, symmetry, greatest) == 0) first = image;
    }
    return first;
}
