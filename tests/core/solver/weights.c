// The network: its updates equal a fresh start, AVX2 changes no number, and on games that it was
// not trained on it tells who wins and which move the search takes.
#include "self_play.h"

static Accumulators accumulators;

static int evaluate_move(Grid *grid, Side side, Cell cell, NetworkMove *move) {
    network_start(grid, &accumulators, &move->totals);
    return network_try(grid, &accumulators, side, cell, move);
}

static void check_updates(const char *rules) {
    static Accumulators updated;
    Board board = board_of(rules);
    NetworkMove move, portable_move;
    Features totals;
    for (Side side = SIDE_X; !board_is_over(&board); side = side_other(side)) {
        const Cell cell = random_legal_move(&board, side);
        Grid *grid = grid_for(&board);
        CellList ordered, portable_order;
        board_legal_moves(&board, side, &ordered);
        portable_order = ordered;
        const bool has_avx2 = grid->tables.has_avx2;
        grid->tables.has_avx2 = false;
        const int portable_score = evaluate_move(grid, side, cell, &portable_move);
        network_order(grid, NULL, side, MAX_CELLS, &portable_order, NULL);
        grid->tables.has_avx2 = has_avx2;
        CHECK(evaluate_move(grid, side, cell, &move) == portable_score, "%s", text_of(&board));
        network_order(grid, &accumulators, side, MAX_CELLS, &ordered, NULL);
        CHECK(memcmp(ordered.cells, portable_order.cells, ordered.count * sizeof(Cell)) == 0, "%s",
              text_of(&board));

        updated = accumulators;
        network_apply(grid, &updated, &move, 1);
        board = board_after(&board, side, cell);
        if (board_is_over(&board)) break;
        grid = grid_for(&board);
        network_start(grid, &accumulators, &totals);
        CHECK(memcmp(&totals, &move.totals, sizeof totals) == 0, "%s", text_of(&board));
        for (int near = 0; near < COUNT(updated.sums); near++)
            CHECK(!grid_is_free(grid, near) ||
                      memcmp(&updated.sums[near], &accumulators.sums[near], sizeof totals) == 0,
                  "%s", text_of(&board));
    }
}

static void check_foresight(const char *rules) {
    enum { GAMES = 100, NODES = 500, CLEAR_LEAD = SCORE_PER_LOGIT };
    double positions = 0, foreseen = 0, leads = 0, led_to = 0;
    for (int i = 0; i < GAMES; i++) {
        SelfPlay play;
        play_self(&play, board_of(rules).rules, NODES);
        for (Game game = play.game; game.plies > play.opening_plies;) {
            CellList cells;
            NetworkMove move;
            game_rewind(&game, game.plies - 1);
            const Side side = game_turn(&game);
            const Cell played = play.game.moves[game.plies];
            Grid *grid = grid_for(&game.board);
            if (abs(play.scores[game.plies]) > DECIDED_SCORE ||
                grid->counts[side_other(side)][THREAT_FIVE] > 0)
                continue;
            board_legal_moves(&game.board, side, &cells);
            network_order(grid, NULL, side, 3, &cells, NULL);
            positions++;
            foreseen += cell_list_has(&cells, played);
            if (grid_threat(grid, side, played) >= THREAT_FOUR) continue; // the reply is forced
            const int score = -evaluate_move(grid, side, played, &move);
            if (abs(score) < CLEAR_LEAD) continue;
            leads++;
            led_to += final_score(&play.game, score > 0 ? side : side_other(side));
        }
    }
    CHECK(foreseen > 0.6 * positions, "%s: %.2f of the moves were among the first three", rules,
          foreseen / positions);
    CHECK(leads > GAMES && led_to > 0.65 * leads, "%s: a clear lead scored %.2f", rules,
          led_to / leads);
}

int main(void) {
    static const char *const rules[] = {"gomoku", "renju", "15x15k5+exact", "20x20k5", "9x12k4"};
    for (int i = 0; i < COUNT(rules); i++) check_updates(rules[i]);
    check_foresight("gomoku");
    check_foresight("renju");
    return 0;
}
