// ttt --report: one player's results, forfeits and mistakes, under each set of rules.
#include "cli/command.h"
#include "embedded.h"

static void print_rows(sqlite3 *db, const char *sql, const char *name, const char *rules,
                       const char *if_none) {
    const Texts rows = take_texts(prepare_query(db, sql, 2, name, rules));
    for (int i = 0; i < rows.count; i++) print_lines_safely(rows.at[i]);
    if (rows.count == 0) puts(if_none);
}

Status command_report(const Options *options) {
    const char *name = options->words[0];
    if (access(options->file, R_OK) != 0) fail("cannot read %s", options->file);
    sqlite3 *db = open_store(options->file);
    if (!has_table(db, "ttt_games")) fail("%s has no games", options->file);
    if (!has_table(db, "ttt_details"))
        run_sql(db, "CREATE TEMP TABLE ttt_details (game, opening, reason);"
                    " CREATE TEMP TABLE ttt_refusals (game, ply, cause)");
    if (!has_table(db, "ttt_match_games"))
        run_sql(db, "CREATE TEMP TABLE ttt_match_games (game, forfeit, errors)");
    sqlite3_stmt *results = prepare_query(db, SQL_COMMAND_RESULTS, 1, name);
    int count = 0;
    for (; next_row(results); count++) {
        if (count > 0) putchar('\n');
        print_lines_safely(column_text(results, 1));
        print_rows(db, SQL_COMMAND_FORFEITS, name, column_text(results, 0), "No forfeits");
        print_rows(db, SQL_COMMAND_MISTAKES, name, column_text(results, 0),
                   "No mistakes that ttt can prove");
    }
    finish_query(results);
    if (count == 0) fail("%s has no games of %s", options->file, name);
    close_store(db);
    return STATUS_OK;
}
