// In simulated matches the sequential test keeps its error rates, and the lead's interval holds
// the truth. With an argument it prints the figures.
#include "rating/pairs.h"

#include "check.h"

typedef struct {
    const char *name;
    double draw_share; // of the games that could be drawn without changing the expected score
    double lopsided;   // the share of openings that the first player wins whoever it is
} Conditions;

static double roll(void) { return random_below(1000000) / 1e6; }

// The other openings make up for the lopsided ones, so that the lead is the true one over all.
static void play_pair(Pairs *pairs, Conditions conditions, double lead) {
    const double score = 0.5 + (logistic(lead / POINTS_PER_UNIT) - 0.5) / (1 - conditions.lopsided);
    const double draw = conditions.draw_share * 2 * (score < 0.5 ? score : 1 - score);
    int half_points = 0;
    for (int game = 0; game < 2; game++) {
        const double luck = roll();
        half_points += luck < draw ? 1 : luck < score + draw / 2 ? 2 : 0;
    }
    pairs->counts[roll() < conditions.lopsided ? 2 : half_points]++;
}

static double share_passed(Conditions conditions, double lead) {
    enum { TESTS = 1500 };
    int passed = 0;
    for (int test = 0; test < TESTS; test++) {
        Pairs pairs = {{0}};
        while (pairs_decide(&pairs, 0, 20) == DECISION_OPEN) play_pair(&pairs, conditions, lead);
        passed += pairs_decide(&pairs, 0, 20) == DECISION_HIGH;
    }
    return (double)passed / TESTS;
}

static double coverage(Conditions conditions, double lead, int pair_count) {
    enum { MATCHES = 1000 };
    int covered = 0;
    for (int match = 0; match < MATCHES; match++) {
        Pairs pairs = {{0}};
        for (int i = 0; i < pair_count; i++) play_pair(&pairs, conditions, lead);
        const Lead found = pairs_lead(&pairs);
        covered += found.low <= lead && lead <= found.high;
    }
    return (double)covered / MATCHES;
}

int main(int argc, char **argv UNUSED) {
    static const Conditions all[] = {
        {"no draws", 0, 0}, {"many draws", 0.9, 0}, {"lopsided", 0.2, 0.7}, {"both", 0.8, 0.7}};
    for (int i = 0; i < COUNT(all); i++) {
        const double equal = share_passed(all[i], 0), better = share_passed(all[i], 20);
        const double lead = all[i].lopsided > 0 ? 60 : 300;
        const double few = coverage(all[i], lead, 10), many = coverage(all[i], lead, 200);
        if (argc > 1)
            printf("%-10s passes %.3f and %.3f, covers %.3f and %.3f\n", all[i].name, equal, better,
                   few, many);
        CHECK(equal <= 0.07 && better >= 0.9, "%s: %.3f, %.3f", all[i].name, equal, better);
        CHECK(few >= 0.9 && many >= 0.92, "%s: %.3f, %.3f", all[i].name, few, many);
    }
    return 0;
}
