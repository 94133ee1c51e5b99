#include "game/tactics.h"

#include <stddef.h>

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
