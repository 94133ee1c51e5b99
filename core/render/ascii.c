#include "render/ascii.h"

#include "game/names.h"

void ascii_print(const Board *board, const Printer *out) {
    const Rules rules = board->rules;
    if (!rules_are_3x3(rules)) print_to(out, "%s:\n", rules_name(rules).text);
    for (int column = 0; column < rules.width; column++) print_to(out, "   %c", 'A' + column);
    for (int row = 0; row < rules.height; row++) {
        for (int column = 0; row && column < rules.width; column++)
            print_to(out, "%s---", column ? "+" : "\n  ");
        print_to(out, "\n%d", row + 1);
        for (int column = 0; column < rules.width; column++) {
            const char *mark = mark_name(board, cell_at(row, column));
            print_to(out, "%s %s", column ? " |" : " ", mark ? mark : ".");
        }
    }
}
