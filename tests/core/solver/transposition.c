// Openings, too deep for the reference search: a cold cache, a warm one and one of 1 MB give the
// same values and moves, and each value follows from those of the moves on offer.
#include "engine/engine.h"
#include "fixtures.h"

typedef struct {
    Value value;
    Cell best;
    Advice advice;
} Answers;

static Answers ask(Engine *engine, const Game *game) {
    Answers answers;
    Fault fault;
    CHECK(engine_value(engine, &game->board, game_turn(game), &answers.value, &fault) &&
              engine_best_move(engine, &game->board, game_turn(game), &answers.best, &fault) &&
              engine_advise(engine, &game->board, game_turn(game), &answers.advice, &fault),
          "%s: %s", text_of(&game->board), fault.message);
    return answers;
}

static void check_against_moves(Engine *engine, const Game *game, const Answers *answers) {
    MoveValues values;
    Fault fault;
    move_values_start(&values, &game->board, game_turn(game));
    for (int i = 0; i < values.moves.count; i++) {
        const Cell cell = values.moves.cells[i];
        const bool chosen =
            cell == answers->best || (answers->advice.proved && cell == answers->advice.cell);
        Value value;
        CHECK(move_values_get(&values, engine, i, &value, &fault), "%s", fault.message);
        CHECK(chosen ? value == answers->value : value <= answers->value, "%s, cell %d",
              text_of(&game->board), cell);
    }
}

int main(void) {
    static const Rules sampled[] = {{5, 4, 4}, {5, 5, 4}, {4, 6, 4},
                                    {6, 6, 5}, {7, 6, 5}, {5, 5, 3}};
    Engine *warm = new_engine(), *small = new_engine();
    set_cache_mb(small, 1);
    for (int i = 0; i < 60; i++) {
        const Game game = random_game(sampled[i % COUNT(sampled)], random_below(5));
        Engine *cold = new_engine();
        const Answers expected = ask(cold, &game);
        engine_close(cold);
        check_against_moves(warm, &game, &expected);
        for (int j = 0; j < 2; j++) {
            const Answers answers = ask(j ? small : warm, &game);
            CHECK(answers.value == expected.value && answers.best == expected.best &&
                      answers.advice.cell == expected.advice.cell,
                  "%s", text_of(&game.board));
        }
    }
    engine_close(warm);
    engine_close(small);
    return 0;
}
