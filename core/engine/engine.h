// core/engine gives exact answers about any board: from a table for 3x3, and otherwise from the
// solver that suits the rules. review.c grades a whole game with them.
//
//     Engine *engine = engine_open(callbacks);
//     if (engine_value(engine, &board, SIDE_X, &value, &fault)) ...
//     engine_close(engine);
//
// An Engine owns all the memory that this takes. One thread at a time may use it. A question that
// is not settled within the search limit fails with FAULT_LIMIT.
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "solver/solver.h"

// ---- What the engine does under each set of rules: which solver it asks, and how hard it tries.

// A review asks about every position of a game, so each gets the search limit divided by these.
typedef struct {
    int first;    // until one is out of reach
    int hopeless; // after that, or 0 to stop there
    int others;   // the moves that were not played
    int glance;   // before an estimate says whether more is worth trying, or 0 to do without
} ReviewDivisors;

// In a lost game every move is perfect, but some are harder to beat.
typedef enum {
    RESIST_AS_PERFECT,
    RESIST_BY_RANK,       // with the move that the estimate likes best
    RESIST_BY_REFUTATION, // with the first that a short search cannot refute
    RESIST_LONGEST,       // the same, or else the one whose refutation took longest
} Resistance;

// The fixed effort of `strong`, in nodes. Where all is in reach, it plays as `perfect` instead.
typedef struct {
    uint64_t proof;
    uint64_t move;            // once the value is proved, or 0 for what the proof has left
    uint64_t ranking;         // where that fails
    uint64_t refutations;     // of all the ranked moves, or 0 to take the first
    uint64_t each_refutation; // or 0 for what is left of those
    int64_t time_to_refute;   // in milliseconds after the deadline, where there is a clock
    size_t table_kb;
    Resistance resistance;
} StrongEffort;

typedef double Estimator(const Search *search, Question question, Cell *cell);

typedef enum {
    BOARD_SMALL,    // of up to 16 cells, where any question is answered at once
    BOARD_CONNECT4, // solved too, but the length of best play takes longer than its outcome
    BOARD_LARGE,    // where some positions are out of reach
} BoardKind;

static inline BoardKind board_kind(Rules rules) {
    enum { SMALL_BOARD_CELLS = 16 };
    if (rules_area(rules) <= SMALL_BOARD_CELLS) return BOARD_SMALL;
    return rules_equal(rules, RULES_CONNECT4) ? BOARD_CONNECT4 : BOARD_LARGE;
}

// Every position is then proved promptly at the default settings, and has a distance.
static inline bool rules_are_solved(Rules rules) { return board_kind(rules) != BOARD_LARGE; }

typedef struct {
    const Solver *solver;
    Estimator *estimate; // NULL where none are given
    ReviewDivisors review_divisors;
    StrongEffort strong;
} Policy;

Policy policy_for(Rules rules);

// ---- A player that always answers promptly. It proves the position from a cold table if it can,
// and otherwise takes the first of the likeliest moves that a short search cannot refute. Its
// effort is fixed, so its move depends on the position alone.

// The search's table is its cold one. False if it was interrupted.
bool strong_advise(const Policy *policy, const Search *search, Question question, Advice *advice);

enum { DEFAULT_SEARCH_LIMIT = 5000000, DEFAULT_CACHE_MB = 64, MAX_CACHE_MB = 2000 };

enum { BOARDS_3X3 = 19683 }; // 3 to the 9th

typedef struct Engine Engine;

// NULL if there is no memory, which engine_close takes too.
Engine *engine_open(Callbacks callbacks);
void engine_close(Engine *engine);

// The settings, which decide what is within reach and change no answer.
typedef struct {
    int64_t search_limit; // the most nodes for one answer, or 0 for any number
    int64_t cache_mb;     // the most memory for a solver and its table together
    int64_t book;         // 1 to use the opening book, or 0
} Effort;

#define DEFAULT_EFFORT ((Effort){DEFAULT_SEARCH_LIMIT, DEFAULT_CACHE_MB, 1})

Effort engine_effort(const Engine *engine);
void engine_set_effort(Engine *engine, Effort effort);

// For a player whose moves no setting may stop or slow down, where all is in reach. Returns the
// effort to set again afterwards.
Effort engine_lift_limits(Engine *engine);

// Forgets what earlier searches found, so that what is within reach depends on the settings alone.
void engine_start_cold(Engine *engine, Rules rules);

// Says that the search limit was reached.
void engine_explain_limit(const Engine *engine, Fault *fault);
#define FAIL_AT_LIMIT(engine, fault) (engine_explain_limit(engine, fault), false)

// In all of these `side` is to move.
bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault);

// The same, with the search limit divided by `limit_divisor`.
bool engine_value_within(Engine *engine, const Board *board, Side side, int limit_divisor,
                         Value *value, Fault *fault);

// Whether the attacker wins after the move. It is for the gravity solver's rules.
bool engine_wins_after(Engine *engine, const Board *board, Side side, Cell cell, Side attacker,
                       bool *wins, Fault *fault);

// Plies to the end under best play, where the rules are solved.
bool engine_distance(Engine *engine, const Board *board, Side side, int *distance, Fault *fault);

// The moves of `perfect` and of `strong`, on an unfinished board.
bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault);
bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice, Fault *fault);

// The move of `strong` with all the effort that the time allows.
bool engine_advise_by(Engine *engine, const Board *board, Side side, Clock clock, Advice *advice,
                      Fault *fault);

// On an unfinished board, where the policy has estimates. No setting changes them.
bool engine_estimate(Engine *engine, const Board *board, Side side, double *expected, Cell *cell,
                     Fault *fault);

// These two search from a cold table with a fixed effort, so they depend on the position alone. The
// first gives what a move is worth to its side, and the second guesses at the best move.
bool engine_value_briefly(Engine *engine, const Board *board, Side side, Cell cell, Value *value,
                          Fault *fault);
bool engine_guess(Engine *engine, const Board *board, Side side, uint64_t nodes, Cell *cell,
                  Fault *fault);

// Short cuts for 3x3. The first gives a cell's number, or 0 after the end. The second gives the
// value and the distance before each move of a game, and at its end.
int engine_best_number_3x3(Engine *engine, Board3x3 board, Side side);
void engine_solve_game_3x3(Engine *engine, const Game *game, int8_t *values, uint8_t *distances);

// ---- The values of the positions of games that have been reviewed. Reports go through a game once
// for each side, and one report often follows another. A review depends only on the game and on the
// effort, so remembering it changes no answer.

// Set the arena's callbacks and leave the rest zero to begin with.
typedef struct {
    Arena arena;
    KeySet reviews; // by the effort and the game, each with its place in `values`
    Buffer values;
    int refused; // reviews, for lack of room, since one was last found
} ReviewMemo;

// Where the game's values are kept, one for each position, after a byte that is 0 until they are
// filled in. NULL if there is no room. The place lasts until the next call.
int8_t *review_memo_find(ReviewMemo *memo, const Game *game, Effort effort);
int8_t *engine_find_review(Engine *engine, const Game *game);

// ---- The legal moves of one position, each valued when it is first asked for.

typedef enum { MOVE_NOT_ASKED, MOVE_PROVED, MOVE_OUT_OF_REACH } MoveStatus;

typedef struct {
    Board board;
    Side side;
    int limit_divisor; // it starts as 1
    CellList moves;
    struct {
        uint8_t status; // a MoveStatus
        int8_t value;   // a Value, for `side`
    } of_move[MAX_CELLS];
    bool some_out_of_reach, position_out_of_reach;
} MoveValues;

void move_values_start(MoveValues *values, const Board *board, Side side);

// What the move with this index is worth to the side that makes it. Once one move has proved too
// hard, the others get a fraction of the search limit, so that a whole board takes a few limits.
bool move_values_get(MoveValues *values, Engine *engine, int index, Value *value, Fault *fault);

// Whether the move keeps `best`, which is the position's value.
bool move_values_keeps(MoveValues *values, Engine *engine, int index, Value best, bool *keeps,
                       Fault *fault);

// Whether no other move has a better outcome.
bool move_values_is_best(MoveValues *values, Engine *engine, int index, bool *is_best,
                         Fault *fault);

// All the moves that keep the best outcome.
bool list_best_moves(Engine *engine, const Board *board, Side side, CellList *best, Fault *fault);

// ---- What a person can see by trying every move for a few plies.

enum { NO_DEPTH = -1, SHALLOW_DEPTH = 5 };

// The most plies that can be searched in a moment.
int lookahead_horizon(Rules rules);

// Whether the attacker can force a win within so many plies, from here or after the move.
bool wins_within_plies(const Board *board, Side mover, Side attacker, int plies);
bool move_wins_within(const Board *board, Side mover, Cell cell, Side attacker, int plies);

// The plies of the attacker's quickest win, or NO_DEPTH.
int shortest_win(const Board *board, Side mover, Side attacker, int most_plies);

// These keep `cell` if it will do, and else take the first legal move that does, if there is one:
// a move that does not lose within so many plies after it, and one that wins within so many with
// it.
bool find_lasting_move(const Board *board, Side side, int plies, Cell *cell);
bool find_quick_win(const Board *board, Side side, int plies, Cell *cell);

// The next move of a win that is proved: the quickest, as far as a person could see.
bool engine_winning_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault);

// ---- Grading the moves of a game. Here a move's index counts from 0, and so does the position
// before it. Each question starts from an empty table, so that a review is the same whenever it is
// made.

typedef enum { VERDICT_LOST, VERDICT_BLUNDER, VERDICT_MISTAKE, VERDICT_SLOW, VERDICT_GOOD } Verdict;

// What a review can find out about a position, beside its value. Each is a number from 0.
typedef enum {
    FINDING_BEST,     // the Cell of `perfect`
    FINDING_KEEPING,  // how many legal moves keep the value, unless that is a loss
    FINDING_CRITICAL, // 1 if some do not
    FINDING_GUESS,    // the Cell that an estimate likes best
    FINDING_EXPECTED, // an estimated Expectation, for the side to move
    FINDINGS,
} Finding;

// An expected score in 200ths. A proved one is 0, 100 or 200, and an estimate is odd.
typedef int Expectation;
enum { SURE_WIN = 200 };

typedef struct {
    Game game;
    int opening; // the plies that were set, for which nobody is blamed or credited
    Engine *engine;
    Fault *fault; // for the question at hand

    // Positions are valued when the first is needed, from the end backwards: late ones are easy,
    // and what they leave in the table helps with earlier ones. After one that is out of reach,
    // the rest get little effort or none.
    bool valued;
    int8_t values[MAX_CELLS + 1];     // for the side to move, or OUT_OF_REACH
    uint8_t distances[CELLS_3X3 + 1]; // on 3x3 only

    bool has_findings; // or else the array is not yet filled with NOT_SOUGHT
    int16_t findings[MAX_CELLS + 1][FINDINGS];

    Board board; // the position that was last asked for
    int board_index;
} Review;

// Call it once `game` is filled in.
void review_start(Review *review, Engine *engine, Fault *fault);

// After a question has failed: whether that was only because the answer is out of reach.
static inline bool review_hit_limit(const Review *review) {
    return review->fault->kind == FAULT_LIMIT;
}

// The position with this index. The next call changes it.
const Board *review_board(Review *review, int index);

// The result under best play from the position.
bool review_outcome(Review *review, int index, Result *outcome);

bool review_find(Review *review, int index, Finding kind, int *found); // each is sought once
bool review_verdict(Review *review, int index, Verdict *verdict);
bool review_best_move(Review *review, int index, Cell *cell);

// What a move overlooked, if anything.
typedef struct {
    int depth; // the plies in which it is punished, or in which it missed a win, or NO_DEPTH
    bool is_missed_win;
} Oversight;

// Where the position was lost or is not proved, only a shallow one counts. With `is_shallow` that
// holds everywhere, and a slower win is no oversight.
bool review_oversight(Review *review, int index, bool is_shallow, Oversight *oversight);

// The verdict for a legal move on any board.
bool judge_move(Engine *engine, const Board *board, Side side, Cell cell, Verdict *verdict,
                Fault *fault);

// Of the side's moves that were not made in a lost position, how many kept the outcome.
bool review_accuracy(Review *review, Side side, int *kept, int *graded);

// The one move that every report names in place of the one that was played. It takes the win or
// stops the loss that was overlooked. Otherwise it is the best move if that is proved, and else an
// estimate's choice. It fails at the limit where the game was lost, and no move is known to last
// longer.
bool review_advice(Review *review, int index, Cell *cell);

// The verdict by outcomes alone, which is never `slow`. Every accuracy is a count of these.
bool review_grade(Review *review, int index, Verdict *verdict);

// Both are NULL for a move that is no mistake. Only a theme about one line has a direction.
typedef struct {
    const char *name, *direction;
} Theme;

bool review_theme(Review *review, int index, Theme *theme);

// What is proved, and otherwise an estimate, for the side to move. It fails at the limit only where
// the policy has no estimates.
bool review_expectation(Review *review, int index, Expectation *expected);

// Seeks all that the reports ask for. What `earlier` has proved of the same game stays proved,
// unless it is NULL.
bool review_complete(Review *review, const Review *earlier);

const char *verdict_name(Verdict verdict);

// ---- A complete review as text, for a store to keep. There is a word for each position: its value
// and then its findings, as numbers with commas between them. Stores hold such text, so its meaning
// can never change.

void review_write(const Review *review, const Printer *out);

// Into a review that has been started. False, with the review as if just started, if the text is
// not for a game of that length and size.
bool review_read(Review *review, const char *text);

// A hash of the network that its estimates come from, or 0 where the rules have none.
uint64_t review_edition(const Review *review);

// Both are for a review that is complete, or has been read.
int review_count_unproved(const Review *review); // moves
bool review_has_gaps(const Review *review);      // that more effort might fill

// ---- A side's moves, summed over any number of games. ttt_skill and ttt_ratings both come from
// here.

// Each takes more search than the one before.
typedef enum { GRADES_OF_VERDICTS, GRADES_OF_DECISIONS, GRADES_OF_LOSSES, GRADE_KINDS } GradeKind;

// A share in whole numbers, so that sums do not depend on their order. 1 to 16 all divide it.
enum { CHANCE_UNIT = 720720 };

// All zero to begin with.
typedef union {
    int64_t all[14];
    struct {
        // Verdicts. Moves in lost positions are in none of the first three.
        int64_t accurate, mistakes, blunders, ungraded;
        int64_t win_chances, missed_wins, block_chances, missed_blocks;

        // Decisions: the moves where the choice mattered.
        int64_t critical, kept;
        int64_t kept_by_chance; // what random play would expect, in CHANCE_UNITs
        int64_t undecided;      // moves for which some legal move's outcome is out of reach

        // Losses, which rest on estimates.
        int64_t estimated, given_away; // moves, and the sum of the Expectations that they lost
    };
} Grades;
_Static_assert(sizeof(Grades) == sizeof((Grades){0}.all), "`all` covers every count");

bool grades_add(Grades *grades, GradeKind kind, Review *review, Side side);

// 3x3 has only 16,167 moves, so each is graded once. A memo is for one kind, and starts as zeros
// with an empty set.
typedef struct {
    uint16_t numbers[BOARDS_3X3][CELLS_3X3]; // of its Grades, from 1, by the position and the cell
    KeySet grades;                           // few differ, so they stay in the processor's cache
} GradeMemo;

// As grades_add, for the moves from `first_ply` on of the side that makes that one.
bool grades_add_3x3(Grades *grades, GradeKind kind, GradeMemo *memo, const Cell *moves,
                    int first_ply, int plies, Engine *engine, Fault *fault);

// How much expected score the move with this index gave away.
bool move_loss(Review *review, int index, Expectation *loss);

#endif
