// ttt --play: a prompt for people, which shows the SQL that it runs.
#include "cli/command.h"
#include "embedded.h"

#include <strings.h>

static const char PLAY_HELP[] = "Type a move, such as B2, or one of these:\n"
                                "  hint     the best move        undo     take your move back\n"
                                "  new      another game         level N  an opponent from 1 to 8\n"
                                "  review   what decided it      puzzle   a position to solve\n"
                                "  help     this list            quit     every move is saved";

typedef struct {
    sqlite3 *db;
    const char *rules, *level;
    sqlite3_stmt *puzzle; // on its row, while it waits for an answer
} PlaySession;

// Prints the answer and then the statement, or else the error.
static void run_and_show(const PlaySession *session, const char *sql, const char *first,
                         const char *second) {
    sqlite3_stmt *query =
        prepare_query(session->db, sql, (first != NULL) + (second != NULL), first, second);
    const int code = sqlite3_step(query);
    if (code == SQLITE_ROW || code == SQLITE_DONE) {
        char *shown = must_have(sqlite3_expanded_sql(query));
        if (code == SQLITE_ROW) print_lines_safely(column_text(query, 0));
        print_line(stdout, "-- %s", shown);
        sqlite3_free(shown);
    } else {
        print_line(stdout, "%s", error_cause(session->db));
    }
    (void)sqlite3_finalize(query); // its error has been shown
}

static void start_game(const PlaySession *session) {
    run_and_show(session, "SELECT ttt_new_game(?1, ?2);", session->level, session->rules);
}

// Goes on with the latest game under these rules, if that is unfinished, and keeps its level.
static void take_up_game(PlaySession *session) {
    sqlite3_stmt *latest = prepare_query(session->db, SQL_COMMAND_PLAY_LATEST, 1, session->rules);
    const bool has_played = next_row(latest);
    const char *id = has_played ? lasting_text(column_text(latest, 0)) : NULL;
    if (has_played) session->level = lasting_text(column_text(latest, 1));
    finish_query(latest);
    if (id)
        run_and_show(session, "SELECT ttt_resume(?1);", id, NULL);
    else
        start_game(session);
}

static void set_level(PlaySession *session, const char *number) {
    number += strspn(number, " ");
    if (*number < '1' || *number > '8' || number[1]) {
        printf("The opponent is %s. Choose from level 1 to level 8.\n", session->level);
        return;
    }
    session->level = lasting_format("level%c", *number);
    printf("The opponent is now %s.\n", session->level);
    run_and_show(session,
                 "UPDATE ttt_games SET o_strategy = ?1 WHERE id = ttt_current_game() AND "
                 "ttt_plies(moves) = 0;",
                 session->level, NULL);
    if (sqlite3_changes(session->db) == 0) puts("That starts with your next game: type new.");
}

enum { BOARD, TURN, ANSWERS, TASK };

static void pose_puzzle(PlaySession *session) {
    session->puzzle =
        prepare_query(session->db, SQL_COMMAND_PLAY_PUZZLE, 2, session->rules, session->level);
    if (next_row(session->puzzle)) {
        print_lines_safely(column_text(session->puzzle, TASK));
        puts("-- SELECT * FROM ttt_puzzles(rules, random());");
        return;
    }
    puts("This board has no puzzles.");
    finish_query(session->puzzle);
    session->puzzle = NULL;
}

// Returns false if the answer is no legal move, so that the puzzle stays.
static bool judge_answer(const PlaySession *session, const char *answer) {
    sqlite3_stmt *verdict = prepare_query(
        session->db, SQL_COMMAND_PLAY_VERDICT, 4, column_text(session->puzzle, BOARD),
        column_text(session->puzzle, TURN), column_text(session->puzzle, ANSWERS), answer);
    const bool is_move = sqlite3_step(verdict) == SQLITE_ROW;
    print_line(stdout, "%s", is_move ? column_text(verdict, 0) : error_cause(session->db));
    (void)sqlite3_finalize(verdict); // its error has been shown
    return is_move;
}

static void obey(PlaySession *session, const char *line) {
    static const char *const plain_commands[][2] = {{"", "SELECT ttt_show();"},
                                                    {"hint", "SELECT ttt_hint();"},
                                                    {"undo", "SELECT ttt_undo();"},
                                                    {"review", "SELECT ttt_explain();"}};
    const char *sql = NULL;
    for (int i = 0; i < COUNT(plain_commands); i++)
        if (strcasecmp(line, plain_commands[i][0]) == 0) sql = plain_commands[i][1];
    const bool is_new = strcasecmp(line, "new") == 0, is_puzzle = strcasecmp(line, "puzzle") == 0;
    if (strcasecmp(line, "help") == 0 || strcmp(line, "?") == 0) {
        puts(PLAY_HELP);
    } else if (strncasecmp(line, "level", strlen("level")) == 0) {
        set_level(session, line + strlen("level"));
    } else if (session->puzzle && strcasecmp(line, "hint") == 0) {
        run_and_show(session, "SELECT ttt_hint(?1, ?2);", column_text(session->puzzle, BOARD),
                     column_text(session->puzzle, TURN));
    } else if (session->puzzle) {
        const bool leaves = sql || is_new || is_puzzle;
        if (!leaves && !judge_answer(session, line)) return;
        finish_query(session->puzzle);
        session->puzzle = NULL;
        if (leaves) obey(session, line);
    } else if (is_puzzle) {
        pose_puzzle(session);
    } else if (is_new) {
        start_game(session);
    } else {
        run_and_show(session, sql ? sql : "SELECT ttt_play(?1);", sql ? NULL : line, NULL);
    }
}

Status command_play(const Options *options) {
    const char *rules = options->word_count > 0 ? options->words[0] : "3x3k3";
    if (!is_name_of_rules(rules))
        refuse_call("%s is not a game that ttt knows: try connect4, gomoku or 4x4k4", rules);
    PlaySession session = {open_store(options->file), rules, "level2", NULL};
    char *line = NULL;
    size_t room = 0;
    run_sql(session.db, "SELECT ttt_init()");
    printf("%s\n\n", PLAY_HELP);
    take_up_game(&session);
    for (;;) {
        fputs("> ", stdout);
        flush_output();
        if (getline(&line, &room, stdin) < 0) break;
        for (char *end = line + strlen(line); end > line && strchr(" \t\r\n", end[-1]);) *--end = 0;
        const char *words = line + strspn(line, " \t");
        if (strcasecmp(words, "quit") == 0 || strcasecmp(words, "exit") == 0) break;
        obey(&session, words);
    }
    free(line);
    finish_query(session.puzzle);
    close_store(session.db);
    return STATUS_OK;
}
