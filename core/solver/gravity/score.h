// What a position is worth to the side that moves, with how soon the game ends. A draw is 0. A win
// counts the moves that the winner could still have made, the winning one included, so a quicker
// win is worth more. A loss is the same below 0.
#ifndef TTT_SOLVER_GRAVITY_SCORE_H
#define TTT_SOLVER_GRAVITY_SCORE_H

typedef int Score;

// No board that fits a Layout has a score this far from 0.
enum { SCORE_BEYOND = 31, SCORE_STOPPED = -2 * SCORE_BEYOND };

// For the side that completes a line with its move, when so many cells are free before it.
static inline Score score_of_win(int free_cells) { return (free_cells + 1) / 2; }

static inline int score_plies(Score score, int free_cells) {
    if (score == 0) return free_cells;
    if (score > 0) return 1 + 2 * (score_of_win(free_cells) - score);
    return 2 + 2 * (score_of_win(free_cells - 1) + score);
}

// A move gets at least `goal` unless the reply gets at least this.
static inline Score goal_of_reply(Score goal) { return 1 - goal; }

#endif
