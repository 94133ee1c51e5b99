// A side's moves, summed over any number of games.
#include "engine/engine.h"

static bool add_verdict(Grades *grades, Review *review, int index) {
    const Game *game = &review->game;
    const Board *board = review_board(review, index);
    Verdict verdict;
    const Chance win = chance_to_win(board, game_mover(game, index), game->moves[index]);
    const Chance block = chance_to_block(board, game_mover(game, index), game->moves[index]);
    grades->win_chances += win != CHANCE_NONE;
    grades->missed_wins += win == CHANCE_MISSED;
    grades->block_chances += block != CHANCE_NONE;
    grades->missed_blocks += block == CHANCE_MISSED;
    if (!review_grade(review, index, &verdict)) return false;
    grades->accurate += verdict == VERDICT_GOOD;
    grades->mistakes += verdict == VERDICT_MISTAKE;
    grades->blunders += verdict == VERDICT_BLUNDER;
    return true;
}

static bool add_decision(Grades *grades, Review *review, int index) {
    Verdict verdict;
    CellList moves;
    int keeping;
    if (!review_grade(review, index, &verdict)) return false;
    if (verdict == VERDICT_LOST) return true;
    if (!review_find(review, index, FINDING_KEEPING, &keeping)) return false;
    board_legal_moves(review_board(review, index), game_mover(&review->game, index), &moves);
    if (keeping >= moves.count) return true;
    grades->critical++;
    grades->kept += verdict == VERDICT_GOOD;
    grades->kept_by_chance += (int64_t)keeping * CHANCE_UNIT / moves.count;
    return true;
}

// A move never gains, so where it seems to, the earlier estimate was too low.
bool move_loss(Review *review, int index, Expectation *loss) {
    Expectation before, reply;
    if (!review_expectation(review, index, &before)) return false;
    if (!review_expectation(review, index + 1, &reply)) return false;
    const Expectation after = SURE_WIN - reply;
    *loss = before > after ? before - after : 0;
    return true;
}

static bool add_loss(Grades *grades, Review *review, int index) {
    Expectation loss;
    if (!move_loss(review, index, &loss)) return false;
    grades->estimated++;
    grades->given_away += loss;
    return true;
}

bool grades_add(Grades *grades, GradeKind kind, Review *review, Side side) {
    static bool (*const adders[GRADE_KINDS])(Grades *, Review *, int) = {add_verdict, add_decision,
                                                                         add_loss};
    const int first = review->opening + (side != game_mover(&review->game, review->opening));
    for (int index = first; index < review->game.plies; index += 2) {
        if (adders[kind](grades, review, index)) continue;
        if (!review_hit_limit(review)) return false;
        grades->ungraded += kind == GRADES_OF_VERDICTS;
        grades->undecided += kind == GRADES_OF_DECISIONS;
    }
    return true;
}

OUT_OF_LINE static bool grade_last_move(GradeMemo *memo, uint16_t *number, GradeKind kind,
                                        const Cell *moves, int plies, Engine *engine,
                                        Fault *fault) {
    Review review;
    Grades grades = {0};
    game_start(&review.game, RULES_3X3, SIDE_X);
    for (int ply = 0; ply < plies; ply++)
        if (!game_play(&review.game, game_turn(&review.game), moves[ply], fault)) return false;
    review_start(&review, engine, fault);
    review.opening = plies - 1;
    if (!grades_add(&grades, kind, &review, game_mover(&review.game, plies - 1))) return false;
    *number = (uint16_t)(1 + key_set_add(&memo->grades, BYTES_OF(grades)));
    return *number > 0 || FAIL_MEMORY(fault);
}

bool grades_add_3x3(Grades *grades, GradeKind kind, GradeMemo *memo, const Cell *moves,
                    int first_ply, int plies, Engine *engine, Fault *fault) {
    static const int powers_of_3[CELLS_3X3] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    int position = 0; // in base 3, with 1 for the opener's marks and 2 for the other's
    for (int ply = 0; ply < plies; ply++) {
        const int cell = cell_to_3x3(moves[ply]);
        uint16_t *number = &memo->numbers[position][cell];
        position += (1 + ply % 2) * powers_of_3[cell];
        if (ply < first_ply || (ply - first_ply) % 2) continue;
        if (*number == 0 && !grade_last_move(memo, number, kind, moves, ply + 1, engine, fault))
            return false;
        const Grades *part = (const Grades *)memo->grades.text.bytes + *number - 1;
        for (int i = 0; i < COUNT(part->all); i++) grades->all[i] += part->all[i];
    }
    return true;
}
