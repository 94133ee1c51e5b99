// Plays every line of play against a bot, and stops at each position where the bot goes wrong.
//
//     audit_start(&audit, ...);
//     while (audit_next(&audit, &found, &fault) && found) { look at audit.game and audit.problem }
//     audit_free(&audit);
#ifndef TTT_AUDIT_H
#define TTT_AUDIT_H

#include "base/key_set.h"
#include "engine/engine.h"

enum { MAX_AUDITED_POSITIONS = 200000 };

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
typedef bool Bot(void *context, int question, const Board *board, Side side, Answer *answer,
                 Fault *fault);

// Fill in the first group, and then call audit_start.
typedef struct {
    Bot *bot;
    void *context;
    Engine *engine;
    const Callbacks *callbacks;
    Rules rules;
    Side side, last_side; // the bot plays each mark from the one to the other

    // The fault that was found: the bot is to move in `game`, and `question` was about that.
    Game game;
    Problem problem;
    int question;

    bool opens;     // whether the bot does, in this round
    bool descends;  // whether the position in `game` is still to be entered
    bool must_play; // the bot's answer, before anything else
    bool is_done;
    int16_t replies_tried[MAX_CELLS + 1]; // by ply
    KeySet positions;
    Buffer answers;
} Audit;

void audit_start(Audit *audit);
void audit_free(Audit *audit);
bool audit_next(Audit *audit, bool *found, Fault *fault);

// The cell that the bot took, if it took one.
Cell audit_answer(const Audit *audit);

// The game of the fault, played on with best play against the bot for as long as the bot moves.
bool audit_ending(Audit *audit, Game *ending, Fault *fault);

const char *problem_name(Problem problem);

#endif
