#include "log/psq.h"

#include "game/names.h"
#include "log/game_record.h"
#include "log/lines.h"

static bool read_psq_heading(Span line, int32_t *width, int32_t *height) {
    scan_spaces(&line);
    for (const char *letter = "piskvorky"; *letter; letter++)
        if (!scan_skip(&line, (Char)*letter)) return false;
    scan_spaces(&line);
    return scan_digits(&line, width) && scan_skip(&line, 'x') && scan_digits(&line, height);
}

bool looks_like_psq(Span text) {
    int32_t width, height;
    return read_psq_heading(text, &width, &height);
}

// Leaves the time in `line`.
static bool scan_psq_move(Span *line, int32_t *row, int32_t *column) {
    return span_integer(span_trim(scan_field(line, ',')), column) &&
           span_integer(span_trim(scan_field(line, ',')), row);
}

bool looks_like_psq_name(Span line) {
    int32_t row, column;
    return !span_integer(line, &row) && !looks_like_psq(line) &&
           !scan_psq_move(&line, &row, &column);
}

static bool starts_psq_game(Span rest) { return looks_like_psq(scan_line(&rest)); }

typedef struct {
    int plies, untimed_plies;      // the second are the leading ones
    int32_t last_row, last_column; // of the latest move, which is not yet in the record
    int32_t code;
    Span result; // in GomocupJudge's line
} PsqGame;

enum { CODE_FINISHED = 0, CODE_UNKNOWN = -1, CODE_ERROR = -2, CODE_TIME_OUT = 15 };

// Piskvork names its two players in their own order, and its heading ends in 1 if the second
// opened.
static bool second_player_opens(Span heading) {
    scan_field(&heading, ',');
    scan_field(&heading, ',');
    return span_is_one_of(span_trim(heading), "1");
}

static bool is_finished_by_moves(const GameRecord *record) {
    Game game;
    Fault illegal;
    return game_record_replay(record, &game, &illegal) && board_is_over(&game.board);
}

// Where the moves leave a decided game unfinished, the side to move has lost. The result cannot say
// who, because a real move may take no time too, unless there is no opening at all.
static void finish_psq_game(const PsqGame *game, GameRecord *record) {
    enum { FREE_CELLS_IN_A_DRAW = 25 };
    const bool has_result = span_is_one_of(game->result, "1 2");
    const bool is_decided = has_result || game->code == CODE_TIME_OUT || game->code == CODE_ERROR;
    Side loser = game->plies % 2 ? SIDE_O : SIDE_X;
    Game moves;
    Fault illegal;
    if (game->plies > 0) {
        const size_t before_last = record->moves.size;
        game_record_add_move(record, game->last_row, game->last_column);
        // A last move that is not legal is the one that lost. A named mover makes it an attempt.
        if (is_decided && !game_record_replay(record, &moves, &illegal)) {
            loser = side_other(loser);
            record->moves.size = before_last;
            game_record_add_word(record, loser == SIDE_X ? "X:" : "O:");
            game_record_add_move(record, game->last_row, game->last_column);
        }
    }
    if (game->code == CODE_TIME_OUT) record->reason = REASON_TIME;
    if (game->code == CODE_ERROR) record->reason = REASON_CRASH;
    // Where no move has a time, none is known to have been set.
    if (game->untimed_plies < game->plies || (is_decided && !is_finished_by_moves(record)))
        record->opening = game->untimed_plies;
    const int64_t free_cells = (int64_t)record->width * record->height - game->plies;
    if (has_result && game->plies > 0 && game->untimed_plies == 0)
        record->winner = side_name(span_peek(game->result) == '1' ? SIDE_X : SIDE_O);
    else if (span_is_one_of(game->result, "0"))
        record->winner = result_name(RESULT_DRAW);
    else if (is_finished_by_moves(record))
        return;
    else if (is_decided)
        record->winner = side_name(side_other(loser));
    else if (game->code == CODE_FINISHED && game->plies > 0 && free_cells <= FREE_CELLS_IN_A_DRAW)
        record->winner = result_name(RESULT_DRAW);
}

// Reads the lines after a heading, up to the next one.
static void read_psq_game(Span *rest, int *line_number, bool swaps_names, GameRecord *record) {
    PsqGame game = {.code = CODE_UNKNOWN, .result = span_of("")};
    int names = 0;
    bool has_ended = false;
    for (int32_t row, column, time; span_size(*rest) > 0 && !starts_psq_game(*rest);
         ++*line_number) {
        Span line = trim_field(scan_line(rest)), after_move = line;
        if (span_is_empty(line)) continue;
        if (!has_ended && scan_psq_move(&after_move, &row, &column)) {
            if (game.plies > 0) game_record_add_move(record, game.last_row, game.last_column);
            // A move after a name shows that the name was a damaged move.
            if (names > 0) game_record_add_word(record, "unreadable");
            const bool is_timed = span_integer(span_trim(after_move), &time) && time != 0;
            game.untimed_plies += !is_timed && game.untimed_plies == game.plies;
            game.plies++;
            game.last_row = row;
            game.last_column = column;
        } else if (span_integer(line, &row)) {
            has_ended = true;
            game.code = row;
        } else if (has_ended || names == 2) {
            has_ended = true;
            if (!span_count(line, ",")) continue;
            game.result = span_trim(scan_field(&line, ','));
            game_record_name_rules(record, span_trim(line), false);
        } else {
            buffer_append(&record->players[names++ != swaps_names], line.at, span_size(line));
        }
    }
    finish_psq_game(&game, record);
}

bool psq_read(Span text, Rules rules, Table *table, Fault *fault) {
    GameRecord record;
    bool succeeded = game_record_open(&record, table, fault);
    for (int line_number = 1; succeeded && span_size(text) > 0;) {
        game_record_start(&record, line_number++, rules);
        const Span heading = scan_line(&text);
        if (!read_psq_heading(heading, &record.width, &record.height)) continue;
        read_psq_game(&text, &line_number, second_player_opens(heading), &record);
        succeeded = game_record_finish(&record, table, fault);
    }
    game_record_free(&record);
    return succeeded;
}
