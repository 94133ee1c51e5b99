// The league table that ttt --ratings, --import and --match print.
#include "cli/command.h"
#include "embedded.h"

static void print_cross_table(sqlite3 *db, const char *pool, int players, Format format) {
    sqlite3_stmt *cells = prepare_query(db, SQL_COMMAND_RATINGS_MEETINGS, 1, pool);
    Texts table = {0};
    texts_add(&table, "won-drawn-lost against");
    for (int place = 1; place <= players; place++) texts_add(&table, lasting_format("%d", place));
    for (int i = 0; next_row(cells); i++) {
        if (i % players == 0) texts_add(&table, column_text(cells, 0));
        texts_add(&table, column_text(cells, 1));
    }
    finish_query(cells);
    putchar('\n');
    print_table(table, 1 + players, format, 1);
}

static void print_pools(sqlite3 *db, const char *ids, Format format) {
    enum { RULES, POOL, TITLE, PLAYERS, MOST_CROSSED_PLAYERS = 12 };
    bool has_meetings = false;
    sqlite3_stmt *pools = prepare_query(db, SQL_COMMAND_RATINGS_POOLS, 0);
    while (next_row(pools)) {
        const char *pool = column_text(pools, POOL);
        printf("\n%s\n%s", column_text(pools, TITLE), format == FORMAT_MARKDOWN ? "\n" : "");
        print_query(prepare_query(db, SQL_COMMAND_RATINGS_POOL, 2, column_text(pools, RULES), pool),
                    format, 1);
        if (!pool || sqlite3_column_int(pools, PLAYERS) > MOST_CROSSED_PLAYERS) continue;
        if (!has_meetings) run_query(prepare_query(db, SQL_COMMAND_RATINGS_PAIRS, 1, ids));
        has_meetings = true;
        print_cross_table(db, pool, sqlite3_column_int(pools, PLAYERS), format);
    }
    finish_query(pools);
}

static void print_chart(sqlite3 *db, const char *ids) {
    char *chart = take_text(prepare_query(db, "SELECT ttt_ratings_svg(?1)", 1, ids));
    if (!chart) fail("nobody has a finished game against another player");
    puts(chart);
}

static void print_tables(sqlite3 *db, const char *ids, const Options *options) {
    enum { CSV_TEXT_COLUMNS = 3 };
    if (!options->skips_grading) grade_store(db, ids, (int)options->jobs);
    run_sql(db, SQL_COMMAND_RATINGS_TABLES);
    run_query(prepare_query(db, SQL_COMMAND_RATINGS, 2, ids, options->skips_grading ? "0" : "1"));
    if (options->format != FORMAT_CSV) {
        print_pools(db, ids, options->format);
        return;
    }
    const char *accuracies = options->skips_grading ? "" : "critical, accuracy, chance, ungraded,";
    const char *sql = lasting_format(
        "SELECT rules, player, strategy, pool, games, rating, low, high, %s ahead_of_next,"
        " distinct_games, first_move, wins, draws, losses, forfeits, ms_per_move FROM temp.rating",
        accuracies);
    print_query(prepare_query(db, sql, 0), FORMAT_CSV, CSV_TEXT_COLUMNS);
}

void print_ratings(sqlite3 *db, const char *ids, const Options *options) {
    if (!ids) ids = take_text(prepare_query(db, "SELECT json_group_array(id) FROM ttt_games", 0));
    if (options->format == FORMAT_SVG)
        print_chart(db, ids);
    else
        print_tables(db, ids, options);
}

Status command_ratings(const Options *options) {
    if (access(options->file, R_OK) != 0) fail("cannot read %s", options->file);
    sqlite3 *db = open_store(options->file);
    if (!take_text(prepare_query(db, "SELECT 1 FROM ttt_cells LIMIT 1", 0)))
        fail("%s has no games", options->file);
    print_ratings(db, NULL, options);
    close_store(db);
    return STATUS_OK;
}
