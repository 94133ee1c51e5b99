#include "render/ascii.h"

#include "game/names.h"

static const char *drawn_mark(const Board *board, Cell cell) {
    const char *mark = mark_name(board, cell);
    return mark ? mark : ".";
}

static void print_with_grid(const Board *board, const Printer *out) {
    const Rules rules = board->rules;
    for (int column = 0; column < rules.width; column++) print_to(out, "   %c", 'A' + column);
    for (int row = 0; row < rules.height; row++) {
        for (int column = 0; row && column < rules.width; column++)
            print_to(out, "%s---", column ? "+" : "\n  ");
        print_to(out, "\n%d", row + 1);
        for (int column = 0; column < rules.width; column++)
            print_to(out, "%s %s", column ? " |" : " ", drawn_mark(board, cell_at(row, column)));
    }
}

// Rows and columns are about equally far apart, so that diagonals are easy to follow.
static void print_without_grid(const Board *board, const Cell *latest, const Printer *out) {
    const Rules rules = board->rules;
    print_to(out, "   ");
    for (int column = 0; column < rules.width; column++) print_to(out, " %c", 'A' + column);
    for (int row = 0; row < rules.height; row++) {
        bool follows_latest = false;
        print_to(out, "\n%2d ", row + 1);
        for (int column = 0; column < rules.width; column++) {
            const bool is_latest = latest && *latest == cell_at(row, column);
            const char *gap = follows_latest ? "]" : " ";
            print_to(out, "%s%s", is_latest ? "[" : gap, drawn_mark(board, cell_at(row, column)));
            follows_latest = is_latest;
        }
        if (follows_latest) print_to(out, "]");
    }
}

static void print_board(const Board *board, const Cell *latest, const Printer *out) {
    const Rules rules = board->rules;
    if (!rules_are_3x3(rules)) print_to(out, "%s:\n", rules_name(rules).text);
    if (rules_fit_8x8(rules) && !rules_have_gravity(rules))
        print_with_grid(board, out);
    else
        print_without_grid(board, latest, out);
}

void ascii_print(const Board *board, const Printer *out) { print_board(board, NULL, out); }

void ascii_print_game(const Game *game, const Printer *out) {
    print_board(&game->board, game->plies > 0 ? &game->moves[game->plies - 1] : NULL, out);
}
