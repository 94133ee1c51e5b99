// Finds every position where a bot goes wrong. The walk is breadth-first, so the shallowest come
// first.
#include "play/play.h"

enum { MAX_AUDITED_POSITIONS = 200000 };

// In the queue, a line's moves follow this.
typedef struct {
    int16_t side, first, plies;
} LineStart;

static void queue_line(Audit *audit, Side side, Side first, int plies) {
    const LineStart start = {(int16_t)side, (int16_t)first, (int16_t)plies};
    buffer_append(&audit->queue, BYTES_OF(start));
    buffer_append(&audit->queue, span_of_bytes(audit->game.moves, (size_t)plies * sizeof(Cell)));
}

void audit_start(Audit *audit) {
    audit->positions = key_set_start(audit->arena, sizeof(Answer));
    audit->queue.arena = audit->arena;
    audit->progress.callbacks = audit->arena->callbacks;
    for (int opens = 1; opens >= 0; opens--)
        for (Side side = audit->side; side <= audit->last_side; side++)
            if (rules_let_open(audit->rules, opens ? side : side_other(side)))
                queue_line(audit, side, opens ? side : side_other(side), 0);
}

static Answer *answer_to(const Audit *audit, int question) {
    return key_set_record(&audit->positions, question);
}

Cell audit_answer(const Audit *audit) { return answer_to(audit, audit->question)->cell; }

// Asks the bot, unless it has been asked about this position before.
static bool ask_bot(Audit *audit, const Board *board, int *question, Fault *fault) {
    enum { WORK_PER_QUESTION = 4096 };
    char key[1 + BOARD_TEXT_SIZE] = {*side_name(audit->side)};
    board_write(board, key + 1);
    const int known = audit->positions.count;
    *question = key_set_add(&audit->positions, span_of(key));
    if (*question < 0) return FAIL_MEMORY(fault);
    if (*question < known) return true;
    if (known == MAX_AUDITED_POSITIONS)
        return FAIL_INPUT(
            fault, "stopped at the limit of %d positions: audit a smaller board, or add a LIMIT",
            known);
    return progress_add(&audit->progress, WORK_PER_QUESTION, fault) &&
           audit->bot(audit->context, board, audit->side, answer_to(audit, *question), fault);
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

// The bot is to move in the audit's game.
static bool enter_position(Audit *audit, Fault *fault) {
    Game *game = &audit->game;
    if (board_is_over(&game->board)) return true;
    if (!ask_bot(audit, &game->board, &audit->question, fault)) return false;
    Answer *answer = answer_to(audit, audit->question);
    if (answer->visited) return true;
    answer->visited = true;
    audit->problem = answer->problem;
    if (answer->problem != PROBLEM_NONE) return true;
    game->moves[game->plies] = answer->cell;
    queue_line(audit, audit->side, game->first, game->plies + 1);
    return grade_answer(audit, answer->cell, fault);
}

// Takes the next line from the queue, and lists the replies to it. Only at the start can it be the
// bot's turn.
static bool enter_line(Audit *audit, Fault *fault) {
    const LineStart *start = (const LineStart *)(audit->queue.bytes + audit->queue_start);
    const Cell *moves = (const Cell *)(start + 1);
    Game *line = &audit->line;
    audit->queue_start += sizeof *start + (size_t)start->plies * sizeof(Cell);
    audit->side = (Side)start->side;
    audit->replies.count = audit->replies_tried = 0;
    game_start(line, audit->rules, (Side)start->first);
    for (int ply = 0; ply < start->plies; ply++)
        if (!game_play(line, game_turn(line), moves[ply], fault)) return false;
    audit->game = *line;
    if (game_turn(line) == audit->side) return enter_position(audit, fault);
    board_legal_moves(&line->board, game_turn(line), &audit->replies);
    return true;
}

bool audit_next(Audit *audit, bool *found, Fault *fault) {
    audit->problem = PROBLEM_NONE;
    for (*found = false; !*found; *found = audit->problem != PROBLEM_NONE) {
        if (!arena_check(audit->arena, fault)) return false;
        if (audit->replies_tried < audit->replies.count) {
            const Cell reply = audit->replies.cells[audit->replies_tried++];
            audit->game = audit->line;
            if (!game_play(&audit->game, side_other(audit->side), reply, fault) ||
                !enter_position(audit, fault))
                return false;
        } else if (audit->queue_start == audit->queue.size) {
            return true;
        } else if (!enter_line(audit, fault)) {
            return false;
        }
    }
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
