// The bit tricks against plain walks over rows and columns, on boards of every size.
#include "fixtures.h"
#include "game/game.h"
#include "solver/zones/zones.h"

#include <string.h>

static bool is_marked(const Board *board, Side side, int row, int column) {
    return row >= 0 && row < board->rules.height && column >= 0 && column < board->rules.width &&
           board_has_mark(board, side, cell_at(row, column));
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
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        CellList wins;
        bool has_line = false;
        board_winning_moves(board, side, &wins);
        for (int number = 1; number <= rules_area(board->rules); number++) {
            const Cell cell = rules_cell(board->rules, number);
            const bool joins = joins_line(board, side, cell);
            has_line |= joins && board_has_mark(board, side, cell);
            CHECK(board_joins_line(board, side, cell) == joins, "%s", text_of(board));
            CHECK(cell_list_has(&wins, cell) == (joins && board_is_free(board, cell)), "%s",
                  text_of(board));
        }
        CHECK(board_has_line(board, side) == has_line, "%s", text_of(board));
    }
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
        for (int number = 1; number <= rules_area(board->rules); number++) {
            const Cell cell = rules_cell(board->rules, number);
            if (!board_is_free(board, cell))
                board_put(&image, board_owner(board, cell), turned(board->rules, symmetry, cell));
        }
        CHECK(bits_apply_symmetry(board->rules, symmetry, bits_of_side(board, SIDE_X)) ==
                  bits_of_side(&image, SIDE_X),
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
        CHECK(board_is_plausible(&game.board, game.first), "%s", text_of(&game.board));
    }
    const Board apart = board_of("5x5k3:XXX../OO.OO/...../O..../XXX..");
    CHECK(!board_is_plausible(&apart, SIDE_X), "no one move completes two separate lines");
    return 0;
}
