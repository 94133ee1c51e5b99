// On games that they were not fitted to, the weights tell who wins and which move the search takes,
// and the estimates are about as often right as they say.
#include "solver/gomoku/weights.h"
#include "base/base.h"
#include "self_play.h"

int main(void) {
    enum { GAMES = 120, NODES = 2000 };
    double positions = 0, foreseen = 0, leads = 0, led_to = 0, estimates = 0, promised = 0,
           scored = 0;
    (void)random_below(2); // so that the openings are not the generator's
    for (int i = 0; i < GAMES; i++) {
        SelfPlay play;
        play_self(&play, NODES);
        for (Game game = play.game; game.plies > play.opening_plies;) {
            CellList cells;
            game_rewind(&game, game.plies - 1);
            const Side side = game_turn(&game);
            Grid *grid = grid_for(&game.board);
            if (!is_undecided(grid, side)) continue;
            board_legal_moves(&game.board, side, &cells);
            grid_order(grid, side, 3, &cells);
            positions++;
            foreseen += cell_list_has(&cells, play.game.moves[game.plies]);
            const double result = final_score(&play.game, side);
            const bool leads_clearly = evaluate_grid(grid, side) > 500;
            leads += leads_clearly;
            led_to += leads_clearly * result;
            const double estimate =
                logistic((double)play.scores[game.plies] / SEARCHED_SCORE_PER_LOGIT);
            if (estimate < 0.6 || estimate > 0.95) continue;
            estimates++;
            promised += estimate;
            scored += result;
        }
    }
    CHECK(foreseen > 0.55 * positions, "%.2f of the moves were among the first three",
          foreseen / positions);
    CHECK(led_to > 0.6 * leads, "a clear lead scored %.2f", led_to / leads);
    CHECK(scored > promised - 0.1 * estimates && scored < promised + 0.1 * estimates,
          "estimates of %.2f scored %.2f", promised / estimates, scored / estimates);
    return 0;
}
