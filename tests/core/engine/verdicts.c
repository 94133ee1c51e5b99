// Rotating or reflecting a game, or letting the other side open it, changes no verdict.
#include "engine/engine.h"
#include "fixtures.h"
#include "game/game.h"

static int grade(Review *review, int index) {
    Verdict verdict;
    int critical;
    CHECK(review_verdict(review, index, &verdict) &&
              review_find(review, index, FINDING_CRITICAL, &critical),
          "%s", review->fault->message);
    const Board *board = review_board(review, index);
    const Side side = game_mover(&review->game, index);
    const Cell cell = review->game.moves[index];
    return (int)verdict << 3 | critical << 2 | move_misses_win(board, side, cell) << 1 |
           move_misses_block(board, side, cell);
}

static void check_images(Engine *engine, Rules rules) {
    Review review = {.game = random_game(rules, MAX_CELLS)}, image;
    Fault fault;
    review_start(&review, engine, &fault);
    for (Symmetry symmetry = 1; symmetry < symmetry_count(rules); symmetry++) {
        game_start(&image.game, rules, random_below(2));
        for (int i = 0; i < review.game.plies; i++) {
            const Cell cell = symmetry_apply(rules, symmetry, review.game.moves[i]);
            CHECK(game_play(&image.game, game_turn(&image.game), cell, &fault), "%s",
                  fault.message);
        }
        review_start(&image, engine, &fault);
        for (int i = 0; i < review.game.plies; i++)
            CHECK(grade(&review, i) == grade(&image, i), "%s, symmetry %d, ply %d",
                  text_of(&review.game.board), symmetry, i + 1);
    }
}

int main(void) {
    Engine *engine = new_engine();
    for (int i = 0; i < 2000; i++) check_images(engine, RULES_3X3);
    for (int i = 0; i < 60; i++) check_images(engine, (Rules){4, 3 + i % 3, 3 + i % 2});
    engine_close(engine);
    return 0;
}
