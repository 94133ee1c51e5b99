// The reports. Their queries are in sql/reports/.
#include "embedded.h"
#include "glue/query_table.h"

static const QueryTable SCOREBOARD = {
    "CREATE TABLE x(player TEXT, strategy TEXT, games INTEGER, wins INTEGER, draws INTEGER,"
    " losses INTEGER, unfinished INTEGER)",
    SQL_REPORTS_SCOREBOARD,
    .filters = {{"player", 0}, {"strategy", 1}},
    .key_columns = 2,
};

static const QueryTable SKILL = {
    "CREATE TABLE x(player TEXT, strategy TEXT, graded INTEGER, accuracy REAL, mistakes INTEGER,"
    " blunders INTEGER, missed_wins INTEGER, missed_blocks INTEGER, ungraded INTEGER HIDDEN)",
    SQL_REPORTS_SKILL,
    .filters = {{"player", 0}, {"strategy", 1}},
    .key_columns = 2,
    .put_off_column = 9,
};

static const QueryTable MISTAKES = {
    "CREATE TABLE x(game INTEGER, ply INTEGER, player TEXT, strategy TEXT, board TEXT,"
    " name TEXT COLLATE NOCASE, best_name TEXT COLLATE NOCASE, verdict TEXT)",
    SQL_REPORTS_MISTAKES,
    .filters = {{"player", 2}, {"strategy", 3}},
    .is_by_game = true,
    .key_columns = 2,
};

static const QueryTable EXPLORER = {
    "CREATE TABLE x(board TEXT, mover TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE, outcome TEXT,"
    " games INTEGER, x_wins INTEGER, o_wins INTEGER, draws INTEGER)",
    SQL_REPORTS_EXPLORER,
    .filters = {{"board", 0}},
    .key_columns = 3,
};

static const QueryTable POSITIONS = {
    "CREATE TABLE x(board TEXT, turn TEXT, winner TEXT, outcome TEXT, distance INTEGER,"
    " best_cell INTEGER)",
    SQL_REPORTS_POSITIONS,
    .filters = {{"board", 0}},
    .key_columns = 1,
    .needs_no_store = true,
};

const Entry *report_tables(void) {
    static const Entry entries[] = {
        {"ttt_scoreboard", "ttt_scoreboard", "Wins, draws and losses of each player and strategy.",
         "SELECT * FROM ttt_scoreboard ORDER BY wins DESC", .module = query_table_module,
         &SCOREBOARD},
        {"ttt_skill", "ttt_skill", "Accuracy and errors of each player and strategy.",
         "SELECT * FROM ttt_skill ORDER BY accuracy DESC", .module = query_table_module, &SKILL},
        {"ttt_mistakes", "ttt_mistakes", "Every mistake and blunder in the stored games.",
         "SELECT * FROM ttt_mistakes WHERE game = 1", .module = query_table_module, &MISTAKES},
        {"ttt_explorer", "ttt_explorer", "What was played in each position, and how it went.",
         "SELECT * FROM ttt_explorer WHERE board = ttt_board()", .module = query_table_module,
         &EXPLORER},
        {"ttt_positions", "ttt_positions", "The 5,478 positions of 3x3 games that X opens, solved.",
         "SELECT outcome, count(*) FROM ttt_positions GROUP BY outcome",
         .module = query_table_module, &POSITIONS},
        {0},
    };
    return entries;
}
