// A review that is remembered equals one that is searched, and needs no search of its own.
#include "engine/engine.h"
#include "fixtures.h"

static int polls; // a search makes one every few thousand nodes

static bool count_poll(void *context UNUSED) {
    polls++;
    return false;
}

// A letter for each position's outcome, or '?' where it is out of reach.
static void list_outcomes(Engine *engine, const Game *game, char outcomes[MAX_CELLS + 2]) {
    Review review = {.game = *game};
    Fault fault;
    review_start(&review, engine, &fault);
    for (int index = 0; index <= game->plies; index++) {
        Result outcome;
        const bool is_proved = review_outcome(&review, index, &outcome);
        CHECK(is_proved || fault.kind == FAULT_LIMIT, "%s", fault.message);
        outcomes[index] = (char)(is_proved ? "XOD"[outcome] : '?');
    }
    outcomes[game->plies + 1] = 0;
}

static void check_review(Engine *used, const Game *game, int64_t search_limit) {
    char searched[MAX_CELLS + 2], first[MAX_CELLS + 2], second[MAX_CELLS + 2];
    Engine *fresh = new_engine();
    set_search_limit(fresh, search_limit);
    list_outcomes(fresh, game, searched);
    engine_close(fresh);

    set_search_limit(used, search_limit);
    list_outcomes(used, game, first);
    const int polls_before = polls;
    list_outcomes(used, game, second);
    CHECK(strcmp(searched, first) == 0 && strcmp(searched, second) == 0, "%s: %s, %s and %s",
          text_of(&game->board), searched, first, second);
    CHECK(polls == polls_before, "%s was searched again", text_of(&game->board));
}

static Game replay(const Game *game, Rules rules, Side first) {
    Game copy;
    Fault fault;
    game_start(&copy, rules, first);
    for (int i = 0; i < game->plies && !board_is_over(&copy.board); i++)
        CHECK(game_play(&copy, game_turn(&copy), game->moves[i], &fault), "%s", fault.message);
    return copy;
}

// The same moves come again under another limit, another opener and other rules.
static void check_reviews(void) {
    Callbacks callbacks = plain_callbacks();
    callbacks.interrupted = count_poll;
    Engine *engine = engine_open(callbacks);
    CHECK(engine, "no memory");
    const Rules connect4 = {7, 6, 4, VARIANT_GRAVITY}, connect3 = {7, 6, 3, VARIANT_GRAVITY};
    for (int i = 0; i < 6; i++) {
        const Game game = random_game(connect4, 20);
        const Game swapped = replay(&game, connect4, side_other(game.first));
        const Game shorter_lines = replay(&game, connect3, game.first);
        check_review(engine, &game, 100);
        check_review(engine, &game, 200000);
        check_review(engine, &swapped, 200000);
        check_review(engine, &shorter_lines, 200000);
    }
    CHECK(polls > 0, "no search was long enough to count");
    engine_close(engine);
}

// Goes through some games as a report does, and returns how many were remembered.
static int count_recalled(ReviewMemo *memo, int first, int count) {
    const Effort effort = {.cache_mb = 1};
    int recalled = 0;
    for (int number = first; number < first + count; number++) {
        const Game game = {.plies = 20, .moves = {number % 1000, number / 1000}};
        int8_t *kept = review_memo_find(memo, &game, effort);
        if (!kept) continue;
        CHECK(kept[1] == (kept[0] ? number % 100 : 0), "game %d", number);
        recalled += kept[0];
        kept[0] = true;
        kept[1] = (int8_t)(number % 100);
    }
    const KeySet *keys = &memo->reviews;
    const size_t bytes = keys->text.capacity + keys->ends.capacity + keys->slots.capacity +
                         keys->records.capacity + memo->values.capacity;
    CHECK(bytes < 1024 * 1024 / 8, "%zu bytes", bytes);
    return recalled;
}

// A full memo still serves the games that it has, and in time takes up others.
static void check_size(void) {
    const Callbacks callbacks = plain_callbacks();
    ReviewMemo memo = {.arena.callbacks = &callbacks};
    CHECK(count_recalled(&memo, 0, 1500) == 0, "nothing is known at first");
    for (int i = 0; i < 10; i++) CHECK(count_recalled(&memo, 0, 1500) > 500, "report %d", i);
    for (int i = 0; i < 10; i++) count_recalled(&memo, 5000, 500);
    CHECK(count_recalled(&memo, 5000, 500) == 500, "other games are never taken up");
    arena_free(&memo.arena);
}

int main(void) {
    check_reviews();
    check_size();
    return 0;
}
