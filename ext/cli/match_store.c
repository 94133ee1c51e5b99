// A match as rows of ttt_matches, ttt_bots and ttt_match_games.
#include "cli/match.h"
#include "embedded.h"

// The statements of sql/command/ know the match by temp.setting, and its bots by temp.entrant.
static void describe_match(const StoredMatch *match) {
    const Roster *roster = match->roster;
    run_sql(match->db, SQL_COMMAND_MATCH_TABLES);
    sqlite3_stmt *setting = prepare_query(
        match->db, "INSERT INTO temp.setting VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)", 4, roster->rules,
        match->options->numbering, match->openings, match->options->if_similar);
    bind_integer(setting, 5, roster->move_time);
    if (match->options->has_seed) bind_integer(setting, 6, match->options->seed);
    bind_integer(setting, 7, match->options->retries);
    run_query(setting);
    for (const Bot *bot = roster->bots; bot < roster->bots + roster->count; bot++) {
        sqlite3_stmt *entrant =
            prepare_query(match->db, "INSERT INTO temp.entrant VALUES (?1, ?2, ?3, ?4, NULL)", 2,
                          bot->name, bot->command);
        bind_integer(entrant, 3, bot->checksum);
        bind_integer(entrant, 4, !bot->is_left_out);
        run_query(entrant);
    }
}

void stored_match_open(StoredMatch *match) {
    run_sql(match->db, "BEGIN IMMEDIATE; SELECT ttt_init()");
    describe_match(match);
    run_sql(match->db, SQL_COMMAND_MATCH_SEED);
    char *conflict = take_text(prepare_query(match->db, SQL_COMMAND_MATCH_CONFLICT, 0));
    if (conflict) {
        run_sql(match->db, "ROLLBACK");
        fail("%s, so nothing was played. Give --replace to delete those games, or --add to keep "
             "them",
             conflict);
    }
    run_sql(match->db, SQL_COMMAND_MATCH_ENTER);
    sqlite3_stmt *ids = prepare_query(
        match->db, "SELECT bot, id, seed FROM temp.entrant, temp.this_match ORDER BY entrant.rowid",
        0);
    for (Bot *bot = match->roster->bots; next_row(ids); bot++) {
        bot->id = sqlite3_column_int64(ids, 0);
        match->id = sqlite3_column_int64(ids, 1);
        match->seed = sqlite3_column_int64(ids, 2);
    }
    finish_query(ids);
    run_sql(match->db, "COMMIT");
}

// The key of a game is the parameters from `first` on.
static void bind_key(sqlite3_stmt *query, int first, const StoredMatch *match,
                     const PlayedGame *game) {
    bind_integer(query, first, match->id);
    bind_integer(query, first + 1, match->roster->bots[game->x].id);
    bind_integer(query, first + 2, match->roster->bots[game->o].id);
    bind_integer(query, first + 3, game->number);
}

sqlite3_stmt *stored_match_find(const StoredMatch *match, const PlayedGame *game) {
    sqlite3_stmt *find = prepare_query(match->db, SQL_COMMAND_MATCH_GAME, 0);
    bind_key(find, 1, match, game);
    return find;
}

void stored_match_add(const StoredMatch *match, const PlayedGame *game) {
    sqlite3_stmt *add = prepare_query(
        match->db, "INSERT INTO temp.new_game VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", 0);
    for (int i = 0; i < GAME_FACTS; i++) bind_text(add, i + 1, game->facts[i]);
    bind_key(add, GAME_FACTS + 1, match, game);
    run_query(add);
}
