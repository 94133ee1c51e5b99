// The bit tricks against plain walks over rows and columns, on boards of every size.
#include "fixtures.h"
#include "game/symmetry.h"

#include <string.h>

static bool is_marked(const Board *board, Side side, int row, int column) {
    return row >= 0 && row < board->rules.height && column >= 0 && column < board->rules.width &&
           cells_have(board->marks[side], cell_at(row, column));
}

// Whether a mark in this cell is, or would be, part of k or more in a row.
static bool joins_line(const Board *board, Side side, Cell cell) {
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int length = 1;
        for (int sign = -1; sign <= 1; sign += 2)
            for (int n = sign; is_marked(board, side, cell_row(cell) + n * steps[i][0],
                                         cell_column(cell) + n * steps[i][1]);
                 n += sign)
                length++;
        if (length >= board->rules.k) return true;
    }
    return false;
}

static void check_lines(const Board *board) {
    Cells on_lines = 0;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        Cells joining = 0;
        for (Cells rest = rules_cells(board->rules); rest;) {
            const Cell cell = cells_pop(&rest);
            if (joins_line(board, side, cell)) joining |= cell_bit(cell);
        }
        on_lines |= joining & board->marks[side];
        CHECK(board_has_line(board, side) == ((joining & board->marks[side]) != 0), "%s",
              text_of(board));
        CHECK(board_winning_cells(board, side) == (joining & board_free(board)), "%s",
              text_of(board));
    }
    CHECK(board_line_cells(board) == on_lines, "%s", text_of(board));
}

static Cell turned(Rules rules, Symmetry symmetry, Cell cell) {
    const int row = symmetry & FLIP_ROWS ? rules.height - 1 - cell_row(cell) : cell_row(cell);
    const int column =
        symmetry & FLIP_COLUMNS ? rules.width - 1 - cell_column(cell) : cell_column(cell);
    return cell_at(symmetry & TRANSPOSE ? column : row, symmetry & TRANSPOSE ? row : column);
}

static void check_symmetries(const Board *board) {
    char greatest[BOARD_TEXT_SIZE] = "";
    for (int symmetry = 0; symmetry < symmetry_count(board->rules); symmetry++) {
        Board image = {.rules = board->rules};
        for (Cells rest = board_taken(board); rest;) {
            const Cell cell = cells_pop(&rest);
            image.marks[board_owner(board, cell)] |= cell_bit(turned(board->rules, symmetry, cell));
        }
        CHECK(symmetry_apply(board->rules, symmetry, board->marks[SIDE_X]) == image.marks[SIDE_X],
              "%s", text_of(board));
        if (strcmp(text_of(&image), greatest) > 0) board_write(&image, greatest);
    }
    const Board oriented = symmetry_orient(board);
    CHECK(strcmp(text_of(&oriented), greatest) == 0, "%s", greatest);
}

int main(void) {
    for (int i = 0; i < 5000; i++) {
        const Rules rules = random_rules();
        const Game game = random_game(rules, random_below(2 * rules_area(rules)));
        check_lines(&game.board);
        check_symmetries(&game.board);
        CHECK(board_is_reachable(&game.board, game.first), "%s", text_of(&game.board));
    }
    const Board apart = board_of("5x5k3:XXX../OO.OO/...../O..../XXX..");
    CHECK(!board_is_reachable(&apart, SIDE_X), "no one move completes two separate lines");
    return 0;
}
