// Rotating or reflecting a game, or letting the other side open it, changes no verdict.
#include "fixtures.h"
#include "engine/review.h"
#include "game/symmetry.h"

static int grade(Review *review, Engine *engine, int index) {
    Verdict verdict;
    bool critical;
    Fault fault;
    CHECK(review_verdict(review, engine, index, &verdict, &fault) &&
              review_is_critical(review, engine, index, &critical, &fault),
          "%s", fault.message);
    return (int)verdict << 3 | critical << 2 | review_missed_win(review, index) << 1 |
           review_missed_block(review, index);
}

static void check_images(Engine *engine, Rules rules) {
    Review review = {.game = random_game(rules, MAX_CELLS)}, image;
    Fault fault;
    review_start(&review);
    for (Symmetry symmetry = 1; symmetry < symmetry_count(rules); symmetry++) {
        game_start(&image.game, rules, random_below(2));
        for (int i = 0; i < review.game.plies; i++) {
            const Cell cell =
                cells_first(symmetry_apply(rules, symmetry, cell_bit(review.game.moves[i])));
            CHECK(game_play(&image.game, game_turn(&image.game), cell, &fault), "%s",
                  fault.message);
        }
        review_start(&image);
        for (int i = 0; i < review.game.plies; i++)
            CHECK(grade(&review, engine, i) == grade(&image, engine, i), "%s, symmetry %d, ply %d",
                  text_of(&review.game.board), symmetry, i + 1);
    }
}

int main(void) {
    Engine engine = new_engine();
    for (int i = 0; i < 2000; i++) check_images(&engine, RULES_3X3);
    for (int i = 0; i < 60; i++) check_images(&engine, (Rules){4, 3 + i % 3, 3 + i % 2});
    engine_close(&engine);
    return 0;
}
