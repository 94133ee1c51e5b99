// A depth-first walk that keeps its place in the game itself, so that it can stop and go on.
#include "play/play.h"

enum { MAX_AUDITED_POSITIONS = 200000 };

static void start_round(Audit *audit) {
    game_start(&audit->game, audit->rules, audit->opens ? audit->side : side_other(audit->side));
    audit->descends = rules_let_open(audit->rules, audit->game.first);
    audit->replies_tried[0] = MAX_CELLS; // so a round that cannot start ends at once
}

void audit_start(Audit *audit) {
    audit->positions = key_set_start(audit->callbacks);
    audit->answers = (Buffer){.callbacks = audit->callbacks};
    audit->opens = true;
    audit->must_play = audit->is_done = false;
    start_round(audit);
}

void audit_free(Audit *audit) {
    key_set_free(&audit->positions);
    buffer_free(&audit->answers);
}

static void finish_round(Audit *audit) {
    audit->is_done = !audit->opens && audit->side == audit->last_side;
    if (!audit->opens) audit->side = audit->last_side;
    audit->opens = !audit->opens;
    start_round(audit);
}

static Answer *answer_to(const Audit *audit, int question) {
    return (Answer *)audit->answers.bytes + question;
}

Cell audit_answer(const Audit *audit) { return answer_to(audit, audit->question)->cell; }

// Asks the bot, unless it has been asked about this position before.
static bool ask_bot(Audit *audit, const Board *board, int *question, Fault *fault) {
    enum { QUESTIONS_PER_POLL = 256 };
    char key[1 + BOARD_TEXT_SIZE] = {*side_name(audit->side)};
    board_write(board, key + 1);
    const int known = audit->positions.count;
    *question = key_set_add(&audit->positions, key, strlen(key));
    if (*question < 0) return FAIL_MEMORY(fault);
    if (*question < known) return true;
    if (known == MAX_AUDITED_POSITIONS)
        return FAIL(fault, FAULT_INPUT,
                    "stopped at the limit of %d positions: audit a smaller board, or add a LIMIT",
                    MAX_AUDITED_POSITIONS);
    if ((known + 1) % QUESTIONS_PER_POLL == 0 &&
        audit->callbacks->interrupted(audit->callbacks->context))
        return FAIL(fault, FAULT_INTERRUPT, "interrupted");

    Answer answer = {0};
    if (!audit->bot(audit->context, *question, board, audit->side, &answer, fault)) return false;
    buffer_append(&audit->answers, &answer, sizeof answer);
    return audit->answers.failed ? FAIL_MEMORY(fault) : true;
}

static bool grade_answer(Audit *audit, Cell cell, Fault *fault) {
    const Board *board = &audit->game.board, next = board_after(board, audit->side, cell);
    Value before, reply;
    if (!engine_value(audit->engine, &next, side_other(audit->side), &reply, fault)) return false;
    if (reply == VALUE_LOSS) return true;
    if (!engine_value(audit->engine, board, audit->side, &before, fault)) return false;
    if (value_for_other(reply) < before)
        audit->problem = reply == VALUE_WIN ? PROBLEM_BLUNDER : PROBLEM_MISTAKE;
    return true;
}

static bool enter_position(Audit *audit, Fault *fault) {
    const Game *game = &audit->game;
    audit->descends = false;
    audit->replies_tried[game->plies] = 0;
    if (game_turn(game) != audit->side || board_is_over(&game->board)) return true;

    if (!ask_bot(audit, &game->board, &audit->question, fault)) return false;
    Answer *answer = answer_to(audit, audit->question);
    if (answer->visited) return true;
    answer->visited = true;
    audit->problem = answer->problem;
    audit->must_play = answer->problem == PROBLEM_NONE;
    return audit->must_play ? grade_answer(audit, answer->cell, fault) : true;
}

// Goes down by the next move that is due here, or else back up.
static bool leave_position(Audit *audit, Fault *fault) {
    Game *game = &audit->game;
    CellList moves;
    moves.count = 0;
    if (game_turn(game) != audit->side) board_legal_moves(&game->board, game_turn(game), &moves);
    audit->descends = audit->must_play || audit->replies_tried[game->plies] < moves.count;
    if (audit->must_play) {
        audit->must_play = false;
        return game_play(game, audit->side, audit_answer(audit), fault);
    }
    if (audit->descends)
        return game_play(game, game_turn(game), moves.cells[audit->replies_tried[game->plies]++],
                         fault);
    if (game->plies > 0)
        game_rewind(game, game->plies - 1);
    else
        finish_round(audit);
    return true;
}

bool audit_next(Audit *audit, bool *found, Fault *fault) {
    audit->problem = PROBLEM_NONE;
    while (!audit->is_done && audit->problem == PROBLEM_NONE) {
        const bool succeeded =
            audit->descends ? enter_position(audit, fault) : leave_position(audit, fault);
        if (!succeeded) return false;
    }
    *found = !audit->is_done;
    return true;
}

bool audit_ending(Audit *audit, Game *ending, Fault *fault) {
    for (*ending = audit->game; !board_is_over(&ending->board);) {
        const Side side = game_turn(ending);
        Cell cell;
        int question;
        if (side == audit->side) {
            if (!ask_bot(audit, &ending->board, &question, fault)) return false;
            if (answer_to(audit, question)->problem != PROBLEM_NONE) return true;
            cell = answer_to(audit, question)->cell;
        } else if (!engine_best_move(audit->engine, &ending->board, side, &cell, fault)) {
            return false;
        }
        if (!game_play(ending, side, cell, fault)) return false;
    }
    return true;
}

const char *problem_name(Problem problem) {
    static const char *const names[] = {NULL, "no move", "illegal", "blunder", "mistake"};
    return names[problem];
}
