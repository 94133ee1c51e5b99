// In simulated leagues, about 95% of the intervals hold the player's true lead over its pool's
// mean, and they are little wider than that takes. With an argument it prints its figures, and
// also tries pools of 3,000.
#include "base/base.h"
#include "fixtures.h"
#include "rating/rating.h"

enum { MOST_PLAYERS = 3000, MOST_ENCOUNTERS = 10 * MOST_PLAYERS, FIRST_MOVE = 180 };

static struct {
    Tournament tournament;
    double strength[MOST_PLAYERS]; // in points
    double first_move;
    double draw_share; // of the games that could be drawn without changing the expected score
    double style;      // the standard deviation of what a pairing adds to the opener's lead
    int replayers;     // the first so many players always play the same game against each other
    Encounter encounters[MOST_ENCOUNTERS];
    Rating ratings[MOST_PLAYERS];
} league;

static bool prints_figures;

static void start_league(int players, double step) {
    league.tournament = (Tournament){league.encounters, 0, players, .ratings = league.ratings};
    league.first_move = FIRST_MOVE;
    league.draw_share = league.style = 0;
    league.replayers = 0;
    for (int i = 0; i < players; i++) league.strength[i] = step * i;
}

static Encounter *add_encounter(int opener, int responder) {
    Encounter *met = &league.encounters[league.tournament.encounter_count++];
    *met = (Encounter){.opener = opener, .responder = responder};
    return met;
}

static void open_games(int opener, int responder, int games) {
    double lead = league.strength[opener] - league.strength[responder] + league.first_move;
    for (int i = 0; i < 12 && league.style > 0; i++)
        lead += league.style * (random_below(1000) / 999.0 - 0.5);
    const double score = logistic(lead / 173.7178);
    const double draw = league.draw_share * 2 * (score < 0.5 ? score : 1 - score);
    Encounter *met = add_encounter(opener, responder);
    met->is_replayed = opener < league.replayers && responder < league.replayers;
    double roll = 0;
    for (int game = 0; game < games; game++) {
        if (game == 0 || !met->is_replayed) roll = random_below(1000000) / 1e6;
        ++*(roll < draw ? &met->draws : roll < score + draw / 2 ? &met->wins : &met->losses);
    }
}

static void meet(int a, int b, int games) {
    open_games(a, b, games / 2);
    open_games(b, a, games / 2);
}

static void all_meet(int first, int end, int games) {
    for (int i = first; i < end; i++)
        for (int j = first; j < i; j++) meet(i, j, games);
}

static void ladder(int players, int rungs, int games) {
    start_league(players, 100);
    for (int i = 1; i < players; i++)
        for (int back = 1; back <= rungs && back <= i; back++) meet(i, i - back, games);
}

static void chain(void) { ladder(20, 1, 10); }
static void long_chain(void) { ladder(MOST_PLAYERS, 1, 20); }
static void long_ladder(void) { ladder(MOST_PLAYERS, 3, 10); }

static void round_robin(void) {
    start_league(20, 100);
    all_meet(0, 20, 4);
}

static void weaker_side_opens(void) {
    start_league(6, 50);
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < i; j++) {
            open_games(j, i, 40);
            open_games(i, j, 10);
        }
}

static void one_of_two_opens(void) {
    start_league(2, 0);
    open_games(0, 1, 500);
}

static void mostly_draws(void) {
    start_league(6, 5);
    league.first_move = 10;
    league.draw_share = 0.935; // nine games in ten
    all_meet(0, 6, 40);
}

static void draws_among_some(void) {
    start_league(6, 0);
    league.first_move = 0;
    all_meet(2, 6, 20);
    league.draw_share = 1;
    all_meet(0, 3, 1000);
}

static void draws_when_one_opens(void) {
    start_league(2, 0);
    league.first_move = 0;
    open_games(0, 1, 100);
    league.draw_share = 1;
    open_games(1, 0, 900);
}

static void six_games(void) {
    start_league(3, 100);
    all_meet(0, 3, 2);
}

static void barely_joined_groups(void) {
    start_league(10, 30);
    all_meet(0, 5, 40);
    all_meet(5, 10, 40);
    meet(0, 9, 4);
}

static void six_bots(int replayers, double style, double draw_share) {
    start_league(6, 80);
    league.first_move = 60;
    league.replayers = replayers;
    league.style = style;
    league.draw_share = draw_share;
    all_meet(0, 6, 100);
}

static void all_replay(void) { six_bots(6, 0, 0.2); }
static void half_replay(void) { six_bots(3, 0, 0.2); }
static void styles(void) { six_bots(0, 150, 0); }
static void styles_with_draws(void) { six_bots(0, 100, 0.7); }
static void slight_styles(void) { six_bots(0, 40, 0); }
static void all_luck(void) { six_bots(0, 0, 0); }

// Single games must not pass for a sign that the one long encounter is worth little.
static void one_long_match(void) {
    start_league(12, 20);
    all_meet(1, 12, 2);
    meet(0, 1, 1000);
}

// Each player opens five games against random others of its group.
static void mix(int first, int count) {
    for (int i = 0; i < count; i++) {
        league.strength[first + i] = random_below(600);
        for (int j = 0; j < 2; j++) league.strength[first + i] += random_below(200);
    }
    for (int i = 0; i < 5 * count; i++)
        open_games(first + i % count, first + (i + 1 + random_below(count - 1)) % count, 1);
}

static void large_pool(void) {
    start_league(prints_figures ? MOST_PLAYERS : LARGEST_EXACT_POOL + 200, 0);
    mix(0, league.tournament.player_count);
}

static void rate(void) {
    const Callbacks callbacks = plain_callbacks();
    Fault fault;
    memset(league.ratings, 0, (size_t)league.tournament.player_count * sizeof(Rating));
    league.tournament.last_pool = 0;
    CHECK(rate_players(&league.tournament, &callbacks, &fault), "%s", fault.message);
}

// The width is the intervals' mean, as a multiple of 1.96 times the root mean square error.
static void check_coverage(const char *name, void (*simulate)(void), int seasons, double widest) {
    double covered = 0, intervals = 0, margins = 0, squared_errors = 0;
    for (int season = 0; season < seasons; season++) {
        simulate();
        rate();
        const int players = league.tournament.player_count;
        double mean = 0;
        for (int i = 0; i < players; i++) mean += league.strength[i] / players;
        for (int i = 0; i < players; i++) {
            const Rating rating = league.ratings[i];
            const double error = rating.rating - 1500 - (league.strength[i] - mean);
            covered += error * error <= rating.margin * rating.margin;
            margins += rating.margin;
            squared_errors += error * error;
        }
        intervals += players;
    }
    const double width = margins / intervals / (1.96 * square_root(squared_errors / intervals));
    if (prints_figures)
        printf("%-24s coverage %.3f, width %.2f, margin %.0f\n", name, covered / intervals, width,
               margins / intervals);
    else
        CHECK(covered >= 0.92 * intervals && width < widest, "%s: %.3f, %.2f", name,
              covered / intervals, width);
}

// One more player makes the pool too large to be exact, which should change little. Nearly all of
// the error comes from the two games between its halves.
static void check_simulated_errors(void) {
    static Rating exact[LARGEST_EXACT_POOL];
    start_league(LARGEST_EXACT_POOL + 1, 0);
    mix(0, LARGEST_EXACT_POOL / 2);
    mix(LARGEST_EXACT_POOL / 2, LARGEST_EXACT_POOL / 2);
    meet(0, LARGEST_EXACT_POOL - 1, 2);
    rate();
    CHECK(league.ratings[0].pool == 1 && league.ratings[LARGEST_EXACT_POOL].pool == NO_POOL,
          "pools");
    memcpy(exact, league.ratings, sizeof exact);
    add_encounter(0, LARGEST_EXACT_POOL)->wins = 1;
    rate();
    double mean_ratio = 0;
    for (int i = 0; i < LARGEST_EXACT_POOL; i++) {
        const double ratio = league.ratings[i].margin / exact[i].margin;
        CHECK(ratio > 0.6 && ratio < 1.6, "player %d: %f", i, ratio);
        mean_ratio += ratio / LARGEST_EXACT_POOL;
    }
    CHECK(mean_ratio > 0.85 && mean_ratio < 1.15, "%f", mean_ratio);
}

// Between equals, a superiority above 95% should come about once in twenty.
static void check_superiority(void) {
    enum { SEASONS = 4000 };
    int claims = 0;
    for (int season = 0; season < SEASONS; season++) {
        start_league(3, 0);
        league.draw_share = 0.5;
        open_games(0, 1, 80);
        open_games(1, 0, 20);
        meet(1, 2, 40);
        rate();
        claims += league.encounters[0].superiority > 0.95;
    }
    CHECK(claims > 0.03 * SEASONS && claims < 0.065 * SEASONS, "%d of %d", claims, SEASONS);
}

int main(int argc, char **argv UNUSED) {
    prints_figures = argc > 1;
    check_coverage("chain", chain, 500, 1.2);
    check_coverage("round robin", round_robin, 300, 1.2);
    check_coverage("weaker side opens", weaker_side_opens, 500, 1.1);
    check_coverage("mostly draws", mostly_draws, 500, 1.2);
    check_coverage("draws among some", draws_among_some, 500, 1.2);
    check_coverage("draws when one opens", draws_when_one_opens, 1000, 1.2);
    check_coverage("large pool", large_pool, 3, 1.2);

    // These say so little that the virtual draws decide the width.
    check_coverage("barely joined groups", barely_joined_groups, 1000, 1.5);
    check_coverage("six games", six_games, 1000, 1.6);
    check_coverage("one of two opens", one_of_two_opens, 200, 2);

    check_coverage("all replay", all_replay, 500, 1.3);
    check_coverage("half replay", half_replay, 500, 1.2);
    check_coverage("styles", styles, 500, 1.2);
    check_coverage("styles with draws", styles_with_draws, 500, 1.2);
    check_coverage("slight styles", slight_styles, 500, 1.2);
    check_coverage("all luck", all_luck, 500, 1.15);
    check_coverage("one long match", one_long_match, 300, 1.2);

    if (prints_figures) check_coverage("long chain", long_chain, 100, 0);
    if (prints_figures) check_coverage("long ladder", long_ladder, 100, 0);
    check_simulated_errors();
    check_superiority();
    return 0;
}
