// core/rating turns results into strengths, by the Bradley-Terry model. The opener's expected score
// is 1 / (1 + e^-d), where d is its strength, less the other's, plus what the first move is worth.
// A draw scores a half. Strengths are shown on the Elo scale: 400 points are odds of ten to one.
#ifndef TTT_RATING_H
#define TTT_RATING_H

#include "base/callbacks.h"

#include <stdint.h>

// All the games that one player opened against another. Players are numbered from 0.
typedef struct {
    int32_t opener, responder;
    int32_t wins, draws, losses; // of the opener
    double superiority;          // a result: the probability that the opener is the stronger
} Encounter;

// A pool is the players whom games connect. In a larger one the margins come from a simulation.
enum { NO_POOL = 0, LARGEST_EXACT_POOL = 1000 };

typedef struct {
    int32_t pool;         // NO_POOL for a player in no encounter, of whom the rest says nothing
    double rating;        // the pool's mean is 1500
    double margin;        // 1.96 standard errors of the lead over that mean
    double ahead_of_next; // the probability of being the stronger, or 0 for the last of a pool
} Rating;

// The games under one set of rules.
typedef struct {
    Encounter *encounters;
    int encounter_count, player_count;
    int32_t last_pool; // pools are numbered on from here, in the order of their first players

    // The results. The caller provides a zeroed Rating for each player.
    Rating *ratings;
    bool knows_first_move; // false if the schedule cannot separate it from the strengths
    double first_move;     // in points
} Tournament;

bool rate_players(Tournament *tournament, const Callbacks *callbacks, Fault *fault);

#endif
