// core/play has the players. A Strategy is one of the computer's, and a GameState is a game
// together with who plays it: the computer replies, people take moves back, and a side may resign.
//
//     state_play(&state, engine, SIDE_X, cell, &fault);    // the move, and the reply to it
#ifndef TTT_PLAY_H
#define TTT_PLAY_H

#include "engine/engine.h"
#include "text/text.h"

// ---- Chance that repeats: the same seed and the same board give the same rolls on every platform.
// Stored games depend on that, so the formula in dice.c must not change.

typedef struct {
    uint64_t state;
} Dice;

Dice dice_for(const Board *board, int64_t seed);
int dice_roll(Dice *dice, int count); // from 0 to below `count`

// ---- The computer players.

enum { LEVELS = 8 };

typedef enum {
    STRATEGY_PERSON,
    STRATEGY_PERFECT,
    STRATEGY_STRONG,
    STRATEGY_CLASSIC,
    STRATEGY_CAD,
    STRATEGY_RANDOM,
    STRATEGY_EASY,
    STRATEGY_MEDIUM,
    STRATEGY_HARD,
    STRATEGY_LEVEL1, // and the other levels in order
    STRATEGIES = STRATEGY_LEVEL1 + LEVELS,
} Strategy;

#define STRATEGY_CHOICES                                                                           \
    "'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or "    \
    "'random'"

// Who plays each side, and the seed that makes their random choices repeat.
typedef struct {
    Strategy strategies[2];
    int64_t seed;
} Players;

// "none" and "" are a person.
bool strategy_read(Span text, Strategy *strategy, Fault *fault);

// NULL for a person.
const char *strategy_name(Strategy strategy);

// The best opponent that always answers promptly.
Strategy strategy_default(Rules rules);

// The move of the strategy that plays `side`, on an unfinished board.
bool strategy_move(Engine *engine, const Players *players, const Board *board, Side side,
                   Cell *cell, Fault *fault);

bool level_move(Engine *engine, int number, const Board *board, Side side, int64_t seed, Cell *cell,
                Fault *fault);

// Plays on until the game ends or a person is to move.
bool strategy_continue(Engine *engine, const Players *players, Game *game, Fault *fault);

// ---- A game and its players.

typedef struct {
    Game game;
    Players players;
    Ending ending;
    Reason reason; // for that ending
    int opening;   // how many plies were set, and not chosen by the players
} GameState;

Result state_result(const GameState *state);
bool state_is_person(const GameState *state, Side side);

// Whether the game goes on and a strategy is to move.
bool state_awaits_computer(const GameState *state);

// Lets the strategies move, until the game is over or a person is to move.
bool state_continue(GameState *state, Engine *engine, Fault *fault);

bool state_end(GameState *state, Ending ending, Fault *fault);

// Makes the move, and the computer's reply.
bool state_play(GameState *state, Engine *engine, Side side, Cell cell, Fault *fault);

// Takes back a person's latest move and the reply to it. It must be `expected`, unless that is
// NULL.
bool state_take_back(GameState *state, const Cell *expected, Fault *fault);

// ---- Seeded openings for a game. Each differs from the earlier ones, up to symmetry, for as long
// as the board has enough, and is level where the engine can tell.

typedef struct {
    Rules rules;
    uint64_t dice;
    int plies; // the fewest that still give new openings
    KeySet boards;
} Openings;

Openings openings_start(Rules rules, int64_t seed, Arena *arena);
bool openings_next(Openings *openings, Engine *engine, Game *opening, Fault *fault);

// ---- Positions with a few right moves, from the games of a weak level. No two are the same up to
// symmetry.

typedef struct {
    // At the start these take any puzzle, and they may then be narrowed.
    bool wants_wins, wants_saves;
    int least_depth, most_depth;

    // The latest puzzle.
    Game game;
    bool is_win;
    int depth, legal_moves;
    CellList answers;

    Dice dice;
    KeySet seen;
    int stale_games; // since the last new position
    Progress progress;
} Puzzles;

void puzzles_start(Puzzles *puzzles, Rules rules, int64_t seed, Arena *arena);
bool puzzles_next(Puzzles *puzzles, Engine *engine, bool *found, Fault *fault);

// ---- Plays every line of play against a bot, and stops at each position where the bot goes wrong.
//
//     audit_start(&audit, ...);
//     while (audit_next(&audit, &found, &fault) && found) { look at audit.game and audit.problem }

typedef enum {
    PROBLEM_NONE,
    PROBLEM_NO_MOVE,
    PROBLEM_ILLEGAL,
    PROBLEM_BLUNDER,
    PROBLEM_MISTAKE
} Problem;

typedef struct {
    Cell cell;
    uint8_t problem; // PROBLEM_NONE, or the reason why there is no cell
    uint8_t cause;   // the Refusal, if there is a problem
    bool visited;    // by the audit itself, and not only on the way to an ending
} Answer;

// Asked once for each position. Questions are numbered from 0. A cell that it gives is playable.
typedef bool Bot(void *context, const Board *board, Side side, Answer *answer, Fault *fault);

// Fill in the first group, leave the rest zero, and call audit_start.
typedef struct {
    Bot *bot;
    void *context;
    Engine *engine;
    Arena *arena;
    Rules rules;
    Side side, last_side; // the bot plays each mark from the one to the other

    // The fault that was found: the bot is to move in `game`, and `question` was about that.
    Game game;
    Problem problem;
    int question;

    // Lines of play that end in a move of the bot, and the one whose replies are being tried.
    Buffer queue;
    size_t queue_start;
    Game line;
    CellList replies;
    int replies_tried;

    KeySet positions; // each with its Answer
    Progress progress;
} Audit;

void audit_start(Audit *audit);
bool audit_next(Audit *audit, bool *found, Fault *fault);

// The cell that the bot took, if it took one.
Cell audit_answer(const Audit *audit);

// The game of the fault, played on with best play against the bot for as long as the bot moves.
bool audit_ending(Audit *audit, Game *ending, Fault *fault);

const char *problem_name(Problem problem);

#endif
