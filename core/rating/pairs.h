// A match of two players, judged by its pairs of games. Both games of a pair have the same opening,
// so a lopsided opening cancels out. Leads are in rating points, for the first player. Only the
// command needs this, so it is all in the header.
#ifndef TTT_PAIRS_H
#define TTT_PAIRS_H

#include "rating/rating.h"

enum { PAIR_SCORES = 5 };

typedef struct {
    int64_t counts[PAIR_SCORES]; // by the first player's half points in the two games
} Pairs;

typedef struct {
    double estimate, low, high; // with a 95% interval
} Lead;

typedef enum { DECISION_OPEN, DECISION_LOW, DECISION_HIGH } Decision;

typedef struct {
    double count, mean, variance; // of the pairs' scores, from 0 to 1
} Moments;

// Each count starts at `prior`. Otherwise a few equal pairs would show no variance, and so decide.
static inline Moments moments_of(const Pairs *pairs, double prior) {
    double count = 0, sum = 0, squares = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        const double times = (double)pairs->counts[i] + prior, score = i / (PAIR_SCORES - 1.0);
        count += times;
        sum += times * score;
        squares += times * score * score;
    }
    return (Moments){count, sum / count, (squares - sum * sum / count) / count};
}

static inline double score_of_lead(double lead) { return logistic(lead / POINTS_PER_UNIT); }

// By bisection, for want of a logarithm.
static inline double lead_of_score(double score) {
    double lead = -4096;
    for (int step = 1 << 20; step > 0; step /= 2)
        if (score_of_lead(lead + step / 256.0) <= score) lead += step / 256.0;
    return lead;
}

// A smaller prior keeps the estimate finite, without pulling a short match far towards level.
static inline Lead pairs_lead(const Pairs *pairs) {
    const Moments scores = moments_of(pairs, 0.2);
    const double lead = lead_of_score(scores.mean), variance = moments_of(pairs, 0.5).variance;
    const double points_per_score = POINTS_PER_UNIT / (scores.mean * (1 - scores.mean));
    const double margin = 1.96 * square_root(variance / scores.count) * points_per_score;
    return (Lead){lead, lead - margin, lead + margin};
}

// Wald's sequential test of whether the lead is `low` or `high`, with 5% errors each way.
static inline Decision pairs_decide(const Pairs *pairs, double low, double high) {
    const double log_of_19 = 2.944439;
    const Moments scores = moments_of(pairs, 0.5);
    const double low_score = score_of_lead(low), high_score = score_of_lead(high);
    const double log_likelihood_ratio = scores.count * (high_score - low_score) *
                                        (2 * scores.mean - low_score - high_score) /
                                        (2 * scores.variance);
    if (log_likelihood_ratio >= log_of_19) return DECISION_HIGH;
    return log_likelihood_ratio <= -log_of_19 ? DECISION_LOW : DECISION_OPEN;
}

#endif
