// ttt --brain: Gomocup's protocol. A cell is "x,y", its column and its row from 0.
#include "cli/command.h"
#include "ttt.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BOARD = 5, LARGEST_BOARD = 20 };
typedef enum { STONE_NONE, STONE_OWN, STONE_OTHER } Stone;
enum { RULE_PLAIN = 0, RULE_EXACT = 1, RULE_RENJU = 4 };

typedef struct {
    sqlite3 *db;
    int width, height; // 0 before START
    Stone stones[LARGEST_BOARD][LARGEST_BOARD];
    int64_t rule, turn_time, time_left;
    int64_t asked_at, deadline;
} Brain;

// Takes a number and the comma after it. -1 if there is none.
static long scan_number(const char **text) {
    char *end;
    const long number = strtol(*text, &end, 10);
    if (end == *text) return -1;
    *text = end + strspn(end, " ,");
    return number;
}

// NULL if it is off the board.
static Stone *scan_cell(Brain *brain, const char **text) {
    const long x = scan_number(text), y = scan_number(text);
    return x >= 0 && x < brain->width && y >= 0 && y < brain->height ? &brain->stones[y][x] : NULL;
}

// For sqlite3_free. The brain has X if it has as many stones as the other side.
static char *board_text(const Brain *brain, const char **symbol) {
    int lead = 0;
    for (int y = 0; y < brain->height; y++)
        for (int x = 0; x < brain->width; x++)
            lead += (brain->stones[y][x] == STONE_OWN) - (brain->stones[y][x] == STONE_OTHER);
    *symbol = lead < 0 ? "O" : "X";
    const char *suffix = brain->rule & RULE_RENJU   ? "+renju"
                         : brain->rule & RULE_EXACT ? "+exact"
                                                    : "";
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "%dx%dk5%s", brain->width, brain->height, suffix);
    for (int y = 0; y < brain->height; y++) {
        sqlite3_str_appendall(text, y == 0 ? ":" : "/");
        for (int x = 0; x < brain->width; x++)
            sqlite3_str_appendchar(text, 1, (lead < 0 ? ".OX" : ".XO")[brain->stones[y][x]]);
    }
    return must_have(sqlite3_str_finish(text));
}

static int is_out_of_time(void *brain) {
    return milliseconds_now() >= ((const Brain *)brain)->deadline;
}

// The cell's number from 1, or 0 after an error or at the end of the game.
static int ask_strategy(const Brain *brain, const char *strategy) {
    const char *symbol;
    char *board = board_text(brain, &symbol);
    sqlite3_stmt *query = prepare_query(brain->db, "SELECT ttt_strategy_move(?1, ?2, ?3)", 3, board,
                                        symbol, strategy);
    const int cell = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : 0;
    (void)sqlite3_finalize(query); // which leaves any error on the connection
    sqlite3_free(board);
    return cell;
}

// `strong` takes a tenth of a second or so. Where that is too long, `medium` has a move ready.
static int choose_move(Brain *brain) {
    enum { MOVES_TO_COME = 10, MARGIN_MS = 15 };
    const int64_t share = brain->time_left / MOVES_TO_COME;
    const int64_t allowed = share < brain->turn_time ? share : brain->turn_time;
    const int ready = ask_strategy(brain, "medium");
    brain->deadline = brain->asked_at + allowed - allowed / 5 - MARGIN_MS;
    if (!ready || is_out_of_time(brain)) return ready;
    sqlite3_progress_handler(brain->db, 1, is_out_of_time, brain);
    const int better = ask_strategy(brain, "strong");
    sqlite3_progress_handler(brain->db, 0, NULL, NULL);
    return better ? better : ready;
}

static void make_move(Brain *brain, const char *rest UNUSED) {
    if (brain->width == 0 || brain->rule & ~(RULE_EXACT | RULE_RENJU)) {
        puts(brain->width ? "ERROR the rules are plain (0), exactly five (1) and renju (4)"
                          : "ERROR START comes first");
        return;
    }
    const int cell = choose_move(brain) - 1;
    if (cell < 0) {
        printf("ERROR %s\n",
               sqlite3_errcode(brain->db) ? error_cause(brain->db) : "the game is over");
        return;
    }
    brain->stones[cell / brain->width][cell % brain->width] = STONE_OWN;
    printf("%d,%d\n", cell % brain->width, cell / brain->width);
}

static void restart(Brain *brain, const char *rest UNUSED) {
    memset(brain->stones, 0, sizeof brain->stones);
    puts("OK");
}

// RECTSTART has the height too.
static void start(Brain *brain, const char *rest) {
    const long width = scan_number(&rest), second = scan_number(&rest),
               height = second < 0 ? width : second;
    if (width < SMALLEST_BOARD || width > LARGEST_BOARD || height < SMALLEST_BOARD ||
        height > LARGEST_BOARD) {
        printf("ERROR a board's sides run from %d to %d\n", SMALLEST_BOARD, LARGEST_BOARD);
        return;
    }
    brain->width = (int)width;
    brain->height = (int)height;
    restart(brain, rest);
}

static void take_turn(Brain *brain, const char *rest) {
    Stone *stone = scan_cell(brain, &rest);
    if (!stone || *stone != STONE_NONE) {
        puts("ERROR that is no free cell");
        return;
    }
    *stone = STONE_OTHER;
    make_move(brain, rest);
}

static void take_back(Brain *brain, const char *rest) {
    Stone *stone = scan_cell(brain, &rest);
    puts(stone && *stone != STONE_NONE ? "OK" : "ERROR there is no stone there");
    if (stone) *stone = STONE_NONE;
}

static void read_board(Brain *brain, const char *rest) {
    char line[64];
    bool is_sound = true;
    memset(brain->stones, 0, sizeof brain->stones);
    while (fgets(line, sizeof line, stdin) && sqlite3_strnicmp(line, "DONE", 4) != 0) {
        const char *text = line + strspn(line, " \t\r\n");
        if (!*text) continue;
        Stone *stone = scan_cell(brain, &text);
        const long owner = scan_number(&text);
        is_sound = is_sound && stone && *stone == STONE_NONE &&
                   (owner == STONE_OWN || owner == STONE_OTHER);
        if (is_sound) *stone = (Stone)owner;
    }
    if (is_sound)
        make_move(brain, rest);
    else
        puts("ERROR each stone is x,y,1 or x,y,2, on a free cell");
}

static void take_info(Brain *brain, const char *rest) {
    const int64_t value = strtoll(rest + strcspn(rest, " "), NULL, 10);
    if (sqlite3_strlike("rule %", rest, 0) == 0) brain->rule = value;
    if (sqlite3_strlike("timeout_turn %", rest, 0) == 0) brain->turn_time = value;
    if (sqlite3_strlike("time_left %", rest, 0) == 0) brain->time_left = value;
}

static void tell_about(Brain *brain UNUSED, const char *rest UNUSED) {
    puts("name=\"ttt\", version=\"" TTT_VERSION "\"");
}

static const struct {
    const char *name;
    void (*obey)(Brain *brain, const char *rest);
} BRAIN_COMMANDS[] = {
    {"START", start},        {"RECTSTART", start}, {"RESTART", restart},
    {"BEGIN", make_move},    {"TURN", take_turn},  {"BOARD", read_board},
    {"TAKEBACK", take_back}, {"INFO", take_info},  {"ABOUT", tell_about},
};

// False for END.
static bool obey_line(Brain *brain, char *line) {
    char *name = line + strspn(line, " \t\r\n"), *rest = name + strcspn(name, " \t\r\n");
    if (*rest) *rest++ = 0;
    if (!*name || sqlite3_stricmp(name, "END") == 0) return !*name;
    brain->asked_at = milliseconds_now();
    for (size_t i = 0; i < sizeof BRAIN_COMMANDS / sizeof *BRAIN_COMMANDS; i++) {
        if (sqlite3_stricmp(name, BRAIN_COMMANDS[i].name) != 0) continue;
        BRAIN_COMMANDS[i].obey(brain, rest);
        return true;
    }
    puts("UNKNOWN command");
    return true;
}

Status command_brain(const Options *options UNUSED) {
    Brain brain = {.db = open_store(":memory:"), .turn_time = INT32_MAX, .time_left = INT32_MAX};
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) >= 0 && obey_line(&brain, line)) flush_output();
    free(line);
    close_store(brain.db);
    return STATUS_OK;
}
