// In simulated leagues, about 95% of the intervals hold the player's true lead over its pool's
// mean.
#include "fixtures.h"
#include "rating/rating.h"

enum { MOST_PLAYERS = LARGEST_EXACT_POOL + 1, MOST_ENCOUNTERS = 5 * MOST_PLAYERS };

typedef struct {
    int players, count;
    double strength[MOST_PLAYERS]; // in steps of 100 points, which are odds of 10 to the 1/4
    Encounter encounters[MOST_ENCOUNTERS];
    Rating ratings[MOST_PLAYERS];
} SimulatedLeague;

static void start_league(SimulatedLeague *league, int players) {
    league->players = players;
    league->count = 0;
    for (int i = 0; i < players; i++) league->strength[i] = random_below(4);
}

static void meet(SimulatedLeague *league, int first, int second, int games) {
    static const int wins_in_1000[] = {151, 240, 360, 500, 640, 760, 849};
    const int chance = wins_in_1000[3 + (int)(league->strength[first] - league->strength[second])];
    Encounter *met = &league->encounters[league->count++];
    *met = (Encounter){first, second, games, 0};
    for (int game = 0; game < games; game++) met->first_score += random_below(1000) < chance;
}

static void round_robin(SimulatedLeague *league) {
    start_league(league, 8);
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < i; j++) meet(league, j, i, 10);
}

static void chain(SimulatedLeague *league) {
    start_league(league, 10);
    for (int i = 1; i < 10; i++) meet(league, i - 1, i, 30);
}

static void barely_joined_groups(SimulatedLeague *league) {
    start_league(league, 10);
    for (int i = 0; i < 10; i++)
        for (int j = i / 5 * 5; j < i; j++) meet(league, j, i, 40);
    meet(league, 0, 9, 4);
}

static void rate(SimulatedLeague *league) {
    const Callbacks callbacks = plain_callbacks();
    Fault fault;
    CHECK(rate_players(league->encounters, league->count, league->players, &callbacks,
                       league->ratings, &fault),
          "%s", fault.message);
}

static void check_coverage(const char *name, void (*simulate)(SimulatedLeague *)) {
    static SimulatedLeague league;
    int covered = 0, intervals = 0;
    for (int season = 0; season < 500; season++) {
        simulate(&league);
        rate(&league);
        double mean_error = 0;
        for (int i = 0; i < league.players; i++)
            mean_error += (league.ratings[i].rating - 100 * league.strength[i]) / league.players;
        for (int i = 0; i < league.players; i++, intervals++) {
            const double error = league.ratings[i].rating - 100 * league.strength[i] - mean_error;
            covered += error * error <= league.ratings[i].margin * league.ratings[i].margin;
        }
    }
    CHECK(covered >= 0.94 * intervals && covered < intervals, "%s: %d of %d", name, covered,
          intervals);
}

// One more player makes the pool too large to be exact, and should change little.
static void check_estimate(void) {
    static SimulatedLeague league;
    static Rating exact[LARGEST_EXACT_POOL];
    enum { GROUP = 50 };
    start_league(&league, MOST_PLAYERS);
    for (int i = 1; i < LARGEST_EXACT_POOL; i++)
        for (int back = 1; back <= 4 && (back == 1 || back <= i % GROUP); back++)
            meet(&league, i - back, i, 10);
    rate(&league);
    CHECK(league.ratings[0].pool == 1 && league.ratings[LARGEST_EXACT_POOL].pool == NO_POOL,
          "pools");
    memcpy(exact, league.ratings, sizeof exact);
    meet(&league, 0, LARGEST_EXACT_POOL, 1);
    rate(&league);
    for (int i = 0; i < LARGEST_EXACT_POOL; i++) {
        const double ratio = league.ratings[i].margin / exact[i].margin;
        CHECK(ratio > 0.8 && ratio < 1.2, "player %d: %f", i, ratio);
    }
}

int main(void) {
    check_coverage("round robin", round_robin);
    check_coverage("chain", chain);
    check_coverage("barely joined groups", barely_joined_groups);
    check_estimate();
    return 0;
}
