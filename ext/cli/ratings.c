#include "cli/ratings.h"

#include "cli/database.h"
#include "cli/grading.h"
#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RULES, PLAYER, STRATEGY, POOL, GAMES };

static sqlite3_stmt *query_ratings(sqlite3 *db, const char *ids, bool with_grades) {
    char *sql = must_have(sqlite3_mprintf(
        "SELECT rules, player, strategy, pool, games, CAST(round(rating) AS INT) AS rating,"
        " CAST(round(low) AS INT) AS low, CAST(round(high) AS INT) AS high%s"
        " FROM ttt_ratings%s AS r ORDER BY rules, pool NULLS LAST, r.rating DESC, player, strategy",
        with_grades
            ? ", critical, round(accuracy, 3) AS accuracy, round(chance, 3) AS chance, ungraded"
            : "",
        ids ? "(?1)" : ""));
    sqlite3_stmt *ratings = prepare_query(db, sql, ids != NULL, ids);
    sqlite3_free(sql);
    return ratings;
}

static void print_as_csv(sqlite3_stmt *ratings) {
    TextTable table = {.columns = sqlite3_column_count(ratings)};
    for (int i = 0; i < table.columns; i++) text_table_add(&table, sqlite3_column_name(ratings, i));
    while (next_row(ratings))
        for (int i = 0; i < table.columns; i++) text_table_add(&table, column_text(ratings, i));
    text_table_print_csv(&table, POOL);
}

static void add_competitor(TextTable *table, sqlite3_stmt *ratings) {
    const char *player = column_text(ratings, PLAYER), *strategy = column_text(ratings, STRATEGY);
    char *both = must_have(sqlite3_mprintf("%s (%s)", player, strategy));
    text_table_add(table, player && strategy ? both
                          : player           ? player
                          : strategy         ? strategy
                                             : "(no name)");
    sqlite3_free(both);
    for (int i = GAMES; i < sqlite3_column_count(ratings); i++)
        text_table_add(table, column_text(ratings, i));
}

static void start_pool(TextTable *table, sqlite3_stmt *ratings, bool is_first_of_rules) {
    const char *rules = column_text(ratings, RULES);
    if (table->count > 0) text_table_print(table);
    if (!column_text(ratings, POOL))
        printf("\n%s, with no finished game against another player\n", rules);
    else if (is_first_of_rules)
        printf("\n%s\n", rules);
    else
        printf("\n%s, a separate pool: no games connect it with those above, so its ratings do not "
               "compare\n",
               rules);
    text_table_add(table, "player");
    for (int i = GAMES; i < sqlite3_column_count(ratings); i++)
        text_table_add(table, sqlite3_column_name(ratings, i));
}

static void print_by_pool(sqlite3_stmt *ratings) {
    TextTable table = {.columns = 1 + sqlite3_column_count(ratings) - GAMES};
    char rules[32] = "";
    for (int pool = 0; next_row(ratings); pool = sqlite3_column_int(ratings, POOL)) {
        const bool has_new_rules = strcmp(rules, column_text(ratings, RULES)) != 0;
        if (has_new_rules || pool != sqlite3_column_int(ratings, POOL))
            start_pool(&table, ratings, has_new_rules);
        sqlite3_snprintf(sizeof rules, rules, "%s", column_text(ratings, RULES));
        add_competitor(&table, ratings);
    }
    text_table_print(&table);
}

void print_ratings(sqlite3 *db, const char *ids, const Options *options) {
    if (!options->skips_grading) grade_store(db, (int)options->jobs);
    sqlite3_stmt *ratings = query_ratings(db, ids, !options->skips_grading);
    if (options->as_csv)
        print_as_csv(ratings);
    else
        print_by_pool(ratings);
    finish_query(ratings);
}

Status command_ratings(const Options *options) {
    if (access(options->file, R_OK) != 0) fail("cannot read %s", options->file);
    sqlite3 *db = open_store(options->file);
    sqlite3_stmt *any_game = prepare_query(db, "SELECT 1 FROM ttt_cells LIMIT 1", 0);
    if (!next_row(any_game)) fail("%s has no games", options->file);
    finish_query(any_game);
    print_ratings(db, NULL, options);
    close_store(db);
    return STATUS_OK;
}
