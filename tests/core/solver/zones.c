// Whatever is played outside the zone that a proof claims, its result stands. The reference search
// is the judge of that. search.c says what each kind of zone promises, and asserts on the way
// that each zone inside a proof has the cells that its skipped moves rely on.
#include "solver/zones/zones.h"
#include "reference.h"
#include "solver_rig.h"

static Reference reference;
static SolverRig rig;
static Engine *engine; // the judge of positions that are too deep for the reference
static bool has_reference;
static int held_zones, won_zones;

static bool attacker_wins(const Board *board, Side attacker, Side mover) {
    if (board_is_over(board)) return board_has_line(board, attacker);
    if (!has_reference) {
        Value value;
        Fault fault;
        CHECK(engine_value(engine, board, mover, &value, &fault), "%s", fault.message);
        return value == (mover == attacker ? VALUE_WIN : VALUE_LOSS);
    }
    const int score = reference_score_of(&reference, board, mover);
    return mover == attacker ? score > 0 : score < 0;
}

static void check_zone(const Board *board, Side attacker, Side mover) {
    const Bitboard taken = bits_of_side(board, SIDE_X) | bits_of_side(board, SIDE_O);
    const Bitboard free_cells = bits_of_board(board->rules) & ~taken;
    Bitboard zone;
    transposition_clear(&rig.table);
    const Proof proof =
        zone_search(&rig.search, (Question){board, mover}, attacker, FULL_WIDTH, &zone);
    CHECK((proof == PROOF_WON) == attacker_wins(board, attacker, mover), "%s", text_of(board));

    Board given_all = *board;
    for (Bitboard outside = free_cells & ~zone; outside;) {
        const Cell cell = square_cell(bits_pop(&outside));
        board_put(&given_all, attacker, cell);
        const Board given_one = board_after(board, side_other(attacker), cell);
        CHECK(proof != PROOF_WON || attacker_wins(&given_one, attacker, mover),
              "%s, attacker %d, mover %d, cell %d", text_of(board), attacker, mover, cell);
    }
    CHECK(proof == PROOF_WON || !attacker_wins(&given_all, attacker, mover),
          "%s, attacker %d, mover %d", text_of(board), attacker, mover);
    if (free_cells & ~zone) ++*(proof == PROOF_WON ? &won_zones : &held_zones);
}

int main(int argc, char **argv) {
    static const Rules sampled[] = {{4, 4, 3}, {5, 4, 4}, {5, 5, 4}, {6, 6, 4}, {7, 7, 5}};
    rig_open(&rig, &ZONE_SOLVER, 1 << 18);

    // Small positions seldom need a dominating cell added to a zone. The proofs of these do.
    static const char *const deep[] = {"5x5k4:..O../...../...../...../X....",
                                       "5x5k4:.XX../...../...O./.O.../....X",
                                       "6x5k4:OXXOO./....../X...../....../.....O"};
    engine = new_engine();
    for (int i = 0; i < 4 * COUNT(deep); i++) {
        const Board board = board_of(deep[i / 4]);
        check_zone(&board, i / 2 % 2, i % 2);
    }
    engine_close(engine);

    has_reference = true;
    const int samples = 2000 * (argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1);
    for (int i = 0; i < samples; i++) {
        const Board board = random_quiet_board(sampled[i % COUNT(sampled)], 6 + random_below(3));
        reference_start(&reference, &board);
        for (int sides = 0; sides < 4; sides++) check_zone(&board, sides / 2, sides % 2);
    }
    CHECK(held_zones > 1000 && won_zones > 300, "%d and %d zones", held_zones, won_zones);
    rig_close(&rig);
    return 0;
}
