// The reports. Their queries are in sql/reports/.
#include "embedded.h"
#include "glue/query_table.h"
#include "store/schema.h"
#include "tables/tables.h"

static const QueryTable SCOREBOARD = {
    .schema =
        "CREATE TABLE x(player TEXT, strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER,"
        " losses INTEGER, unfinished INTEGER, arg_games HIDDEN)",
    .ids_column = 7,
    .query = SQL_REPORTS_SCOREBOARD,
    .find_tables = schema_exists,
    .filters = {{.name = "player", .column = 0}, {.name = "strategy", .column = 1}},
    .key_columns = 2,
};

static const char *define_details(Call *call) {
    return schema_has_table(call, "ttt_details")
               ? ", details AS NOT MATERIALIZED (SELECT * FROM main.ttt_details)"
               : ", details(game, opening) AS (VALUES (NULL, 0))";
}

static const QueryTable MISTAKES = {
    .more_tables = define_details,
    .schema = "CREATE TABLE x(game INTEGER, ply INTEGER, player TEXT, strategy TEXT, board TEXT,"
              " name TEXT COLLATE NOCASE, best_name TEXT COLLATE NOCASE, verdict TEXT,"
              " arg_games HIDDEN)",
    .ids_column = 8,
    .query = SQL_REPORTS_MISTAKES,
    .find_tables = schema_exists,
    .filters = {{.name = "player", .column = 2}, {.name = "strategy", .column = 3}},
    .is_by_game = true,
    .key_columns = 2,
};

static const QueryTable EXPLORER = {
    .schema = "CREATE TABLE x(board TEXT, mover TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE,"
              " outcome TEXT, games INTEGER, x_wins INTEGER, o_wins INTEGER, draws INTEGER,"
              " arg_games HIDDEN)",
    .ids_column = 8,
    .query = SQL_REPORTS_EXPLORER,
    .find_tables = schema_exists,
    .filters = {{.name = "board", .column = 0}},
    .key_columns = 3,
};

static const QueryTable POSITIONS = {
    .schema = "CREATE TABLE x(board TEXT, turn TEXT, winner TEXT, outcome TEXT, distance INTEGER,"
              " best_cell INTEGER)",
    .query = SQL_REPORTS_POSITIONS,
    .filters = {{.name = "board", .column = 0}},
    .key_columns = 1,
};

const Entry *report_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_scoreboard",
            .usage = "ttt_scoreboard [(games)]",
            .summary = "Wins, draws and losses of each player and strategy.",
            .example = "SELECT * FROM ttt_scoreboard ORDER BY wins DESC",
            .module = query_table_module,
            .details = &SCOREBOARD,
        },
        {
            .name = "ttt_mistakes",
            .usage = "ttt_mistakes [(games)]",
            .summary = "Every mistake and blunder in the stored games.",
            .example = "SELECT * FROM ttt_mistakes WHERE game = 1",
            .module = query_table_module,
            .details = &MISTAKES,
        },
        {
            .name = "ttt_explorer",
            .usage = "ttt_explorer [(games)]",
            .summary = "What was played in each position, and how it went.",
            .example = "SELECT * FROM ttt_explorer WHERE board = ttt_board()",
            .module = query_table_module,
            .details = &EXPLORER,
        },
        {
            .name = "ttt_positions",
            .usage = "ttt_positions",
            .summary = "The 5,478 positions of 3x3 games that X opens, solved.",
            .example = "SELECT outcome, count(*) FROM ttt_positions GROUP BY outcome",
            .module = query_table_module,
            .details = &POSITIONS,
        },
        {0},
    };
    return entries;
}
