// Every 3x3 board, with either side to move, against a minimax that shares no code with core/.
#include "fixtures.h"

#include <string.h>

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static int has_line(const char *cells, int mark) {
    for (int i = 0; i < 8; i++)
        if (cells[LINES[i][0]] == mark && cells[LINES[i][1]] == mark && cells[LINES[i][2]] == mark)
            return 1;
    return 0;
}

static int other(int mark) { return 'X' + 'O' - mark; }
static int minimax(char *cells, int mover);

static int score_move(char *cells, int mover, int cell) {
    cells[cell] = (char)mover;
    const int score = -minimax(cells, other(mover));
    cells[cell] = '.';
    return score > 0 ? score - 1 : score < 0 ? score + 1 : 0;
}

// For the mover: 100 less the plies to a win, the negative of that for a loss, 0 for a draw.
static int minimax(char *cells, int mover) {
    if (has_line(cells, mover)) return 100;
    if (has_line(cells, other(mover))) return -100;
    int best = strchr(cells, '.') ? -1000 : 0;
    for (int cell = 0; cell < 9; cell++) {
        const int score = cells[cell] == '.' ? score_move(cells, mover, cell) : -1000;
        if (score > best) best = score;
    }
    return best;
}

static void check_position(Engine *engine, char *cells, Side side) {
    const int mover = side == SIDE_X ? 'X' : 'O', score = minimax(cells, mover);
    const Board board = board_of(cells);
    int empty = 0, distance;
    for (int cell = 0; cell < 9; cell++) empty += cells[cell] == '.';
    Fault fault;
    Value value;
    Cell best;
    CHECK(engine_value(engine, &board, side, &value, &fault) && value == (score > 0) - (score < 0),
          "%s %c", cells, mover);
    CHECK(engine_distance(engine, &board, side, &distance, &fault) &&
              distance == (score ? 100 - abs(score) : empty),
          "%s %c", cells, mover);
    CHECK(board_is_over(&board) == (distance == 0), "%s", cells);
    if (distance == 0) return;
    CHECK(engine_best_move(engine, &board, side, &best, &fault), "%s", fault.message);
    const int cell = rules_number(board.rules, best) - 1;
    CHECK(cells[cell] == '.' && score_move(cells, mover, cell) == score, "%s %c", cells, mover);
}

int main(void) {
    Engine *engine = new_engine();
    for (int number = 0; number < 19683; number++) {
        char cells[10] = "";
        for (int cell = 0, rest = number; cell < 9; cell++, rest /= 3)
            cells[cell] = ".XO"[rest % 3];
        if (has_line(cells, 'X') && has_line(cells, 'O')) continue;
        check_position(engine, cells, SIDE_X);
        check_position(engine, cells, SIDE_O);
    }
    engine_close(engine);
    return 0;
}
