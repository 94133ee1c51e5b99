// ttt --brain: Gomocup's protocol. A cell is "x,y", its column and its row from 0.
#include "cli/command.h"
#include "ttt.h"

enum { SMALLEST_BOARD = 5, LARGEST_BOARD = 20, DEFAULT_TURN_TIME = 1000, NO_LIMIT = INT32_MAX };
typedef enum { STONE_NONE, STONE_OWN, STONE_OTHER } Stone;
enum { RULE_EXACT = 1, RULE_RENJU = 4, MOST_SWAP2_STONES = 5 };

typedef struct {
    sqlite3 *db;
    int width, height;                                  // 0 before START
    Stone stones[LARGEST_BOARD * LARGEST_BOARD];        // in reading order
    int64_t rule, most_memory;                          // the second is 0 for any amount
    int64_t turn_time, match_time, time_left, asked_at; // in milliseconds
    bool is_in_unknown_block;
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
    const bool is_on_board = x >= 0 && x < brain->width && y >= 0 && y < brain->height;
    return is_on_board ? &brain->stones[y * brain->width + x] : NULL;
}

static const char *rules_suffix(const Brain *brain) {
    if (brain->rule & RULE_RENJU) return "+renju";
    return brain->rule & RULE_EXACT ? "+exact" : "";
}

// For sqlite3_free. The brain has X if it has as many stones as the other side.
static char *board_text(const Brain *brain, const char **symbol) {
    int lead = 0;
    for (int i = 0; i < COUNT(brain->stones); i++)
        lead += (brain->stones[i] == STONE_OWN) - (brain->stones[i] == STONE_OTHER);
    *symbol = lead < 0 ? "O" : "X";
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "%dx%dk5%s", brain->width, brain->height, rules_suffix(brain));
    for (int i = 0; i < brain->width * brain->height; i++) {
        if (i % brain->width == 0) sqlite3_str_appendall(text, i == 0 ? ":" : "/");
        sqlite3_str_appendchar(text, 1, (lead < 0 ? ".OX" : ".XO")[brain->stones[i]]);
    }
    return must_have(sqlite3_str_finish(text));
}

// Some of this move's time is kept back for the pipes and for a busy machine.
static Clock start_clock(const Brain *brain) {
    enum { MOVES_TO_COME = 15, MARGIN_MS = 12, MARGIN_DIVISOR = 100 };
    const int64_t share = brain->time_left / MOVES_TO_COME;
    const bool has_any_limit = brain->turn_time != NO_LIMIT || brain->time_left != NO_LIMIT;
    const int64_t longest = has_any_limit ? brain->turn_time : DEFAULT_TURN_TIME;
    const int64_t allowed = share < longest ? share : longest;
    const int64_t time = allowed - allowed / MARGIN_DIVISOR - MARGIN_MS;
    return (Clock){milliseconds_now, brain->asked_at + time,
                   .keeps_unused_time = share < 2 * allowed};
}

// The cell's number from 1, or 0 after an error or at the end of the game.
static int choose_move(const Brain *brain) {
    Clock clock = start_clock(brain);
    const char *symbol;
    char *board = board_text(brain, &symbol);
    sqlite3_stmt *query = prepare_query(brain->db, "SELECT ttt_strategy_move(?1, ?2, 'strong', ?3)",
                                        2, board, symbol);
    if (sqlite3_bind_pointer(query, 3, &clock, CLOCK_POINTER_TYPE, NULL) != SQLITE_OK)
        fail("out of memory");
    const int cell = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : 0;
    (void)sqlite3_finalize(query); // which leaves any error on the connection
    sqlite3_free(board);
    return cell;
}

// Says why, if it cannot. Otherwise it fits the search's table into the memory.
static bool can_play(const Brain *brain) {
    enum { PROGRAM_MB = 8, LARGEST_TABLE_MB = 256 };
    const int64_t table_mb =
        brain->most_memory ? (brain->most_memory >> 20) - PROGRAM_MB : LARGEST_TABLE_MB;
    const char *obstacle = NULL;
    if (table_mb < 1) obstacle = "ttt needs 9 MB of memory";
    if (brain->rule & RULE_RENJU && (brain->width != 15 || brain->height != 15))
        obstacle = "renju is played on 15x15";
    if (brain->rule & ~(RULE_EXACT | RULE_RENJU))
        obstacle = "the rules are plain (0), exactly five (1) and renju (4)";
    if (brain->width == 0) obstacle = "START comes first";
    if (obstacle) {
        printf("ERROR %s\n", obstacle);
        return false;
    }
    sqlite3_stmt *setting = prepare_query(brain->db, "SELECT ttt_config('cache_mb', ?1)", 0);
    bind_integer(setting, 1, table_mb < LARGEST_TABLE_MB ? table_mb : LARGEST_TABLE_MB);
    run_query(setting);
    return true;
}

static void make_move(Brain *brain, const char *rest UNUSED) {
    if (!can_play(brain)) return;
    const int cell = choose_move(brain) - 1;
    if (cell < 0) {
        printf("ERROR %s\n",
               sqlite3_errcode(brain->db) ? error_cause(brain->db) : "the game is over");
        return;
    }
    brain->stones[cell] = STONE_OWN;
    printf("%d,%d\n", cell % brain->width, cell / brain->width);
    if (brain->match_time > 0)
        brain->time_left -= milliseconds_now() - brain->asked_at; // unless it is told
}

static void restart(Brain *brain, const char *rest UNUSED) {
    memset(brain->stones, 0, sizeof brain->stones);
    if (brain->match_time > 0) brain->time_left = brain->match_time;
    puts("OK");
}

// RECTSTART has the height too.
static void start(Brain *brain, const char *rest) {
    const long width = scan_number(&rest), second = scan_number(&rest);
    const long height = second < 0 ? width : second;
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
        puts("ERROR that is not a free cell");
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

// Reads the stones up to DONE onto an empty board, and lists the first five. A line says whose its
// stone is, or under swap2 the brain has every second one. Returns how many, or -1 for a bad line.
static int read_stones(Brain *brain, bool is_swap2, Stone *placed[MOST_SWAP2_STONES]) {
    char line[64];
    int count = 0;
    memset(brain->stones, 0, sizeof brain->stones);
    while (fgets(line, sizeof line, stdin) && sqlite3_strnicmp(line, "DONE", 4) != 0) {
        const char *text = line + strspn(line, " \t\r\n");
        if (!*text || count < 0) continue;
        Stone *stone = scan_cell(brain, &text);
        const long owner = !is_swap2 ? scan_number(&text) : count % 2 ? STONE_OWN : STONE_OTHER;
        const bool is_sound =
            stone && *stone == STONE_NONE && (owner == STONE_OWN || owner == STONE_OTHER);
        if (is_sound) *stone = (Stone)owner;
        if (count < MOST_SWAP2_STONES) placed[count] = stone;
        count = is_sound ? count + 1 : -1;
    }
    return count;
}

static void read_board(Brain *brain, const char *rest) {
    if (read_stones(brain, false, (Stone *[MOST_SWAP2_STONES]){0}) >= 0)
        make_move(brain, rest);
    else
        puts("ERROR each stone is x,y,1 or x,y,2, on a free cell");
}

// Whether black stands better after these moves, of which black made the last, by an estimate.
static bool favours_black(const Brain *brain, Stone *const *placed, int count) {
    char *moves = lasting_format("%dx%dk5%s:", brain->width, brain->height, rules_suffix(brain));
    for (int i = 0; i < count; i++) {
        const int at = (int)(placed[i] - brain->stones);
        moves = lasting_format("%s %c%d", moves, 'A' + at % brain->width, 1 + at / brain->width);
    }
    sqlite3_stmt *review = prepare_query(
        brain->db, "SELECT estimate > 0.5 FROM ttt_review(?1) WHERE ply = ttt_plies(?1)", 1, moves);
    run_sql(brain->db, "SELECT ttt_config('search_limit', 10000)");
    const bool is_favoured = sqlite3_step(review) == SQLITE_ROW && sqlite3_column_int(review, 0);
    (void)sqlite3_finalize(review); // after an error it keeps white, and its move says why
    return is_favoured;
}

// Swap2: it is given no stones and sets three, or is given three or five and chooses its colour.
static void read_swap2_board(Brain *brain, const char *rest) {
    Stone *placed[MOST_SWAP2_STONES];
    const int count = read_stones(brain, true, placed);
    if (!can_play(brain)) return;
    if (count != 0 && count != 3 && count != MOST_SWAP2_STONES) {
        puts("ERROR swap2 takes no, three or five stones, each x,y on a free cell");
    } else if (count == 0) {
        // This opening is about level. The manager then sends the whole board.
        puts("2,2 3,3 4,2");
    } else if (favours_black(brain, placed, count)) {
        for (int i = 0; i < count; i++) *placed[i] = i % 2 ? STONE_OTHER : STONE_OWN;
        puts("SWAP");
    } else {
        make_move(brain, rest);
    }
}

static void take_info(Brain *brain, const char *rest) {
    const int64_t value = strtoll(rest + strcspn(rest, " "), NULL, 10);
    if (sqlite3_strlike("rule %", rest, 0) == 0) brain->rule = value;
    if (sqlite3_strlike("max_memory %", rest, 0) == 0) brain->most_memory = value;
    if (sqlite3_strlike("timeout_turn %", rest, 0) == 0) brain->turn_time = value;
    if (sqlite3_strlike("time_left %", rest, 0) == 0) brain->time_left = value;
    if (sqlite3_strlike("timeout_match %", rest, 0) != 0) return;
    brain->match_time = value;
    brain->time_left = value > 0 ? value : NO_LIMIT;
}

static void tell_about(Brain *brain UNUSED, const char *rest UNUSED) {
    puts("name=\"ttt\", version=\"" TTT_VERSION "\"");
}

static const struct {
    const char *name;
    void (*obey)(Brain *brain, const char *rest);
} BRAIN_COMMANDS[] = {
    {"START", start},        {"RECTSTART", start},
    {"RESTART", restart},    {"BEGIN", make_move},
    {"TURN", take_turn},     {"BOARD", read_board},
    {"TAKEBACK", take_back}, {"INFO", take_info},
    {"ABOUT", tell_about},   {"SWAP2BOARD", read_swap2_board},
};

// False for END.
static bool obey_line(Brain *brain, char *line) {
    char *name = line + strspn(line, " \t\r\n"), *rest = name + strcspn(name, " \t\r\n");
    if (*rest) *rest++ = 0;
    if (!*name || sqlite3_stricmp(name, "END") == 0) return !*name;
    brain->asked_at = milliseconds_now();

    // The cells and the DONE after an unknown command belong to it.
    const bool is_done = sqlite3_stricmp(name, "DONE") == 0;
    const bool is_skipped =
        brain->is_in_unknown_block && (is_done || (*name >= '0' && *name <= '9'));
    brain->is_in_unknown_block = is_skipped && !is_done;
    if (is_skipped) return true;
    for (int i = 0; i < COUNT(BRAIN_COMMANDS); i++) {
        if (sqlite3_stricmp(name, BRAIN_COMMANDS[i].name) != 0) continue;
        BRAIN_COMMANDS[i].obey(brain, rest);
        return true;
    }
    puts("UNKNOWN command");
    brain->is_in_unknown_block = true;
    return true;
}

Status command_brain(const Options *options UNUSED) {
    Brain brain = {.db = open_store(":memory:"), .turn_time = NO_LIMIT, .time_left = NO_LIMIT};
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) >= 0 && obey_line(&brain, line)) flush_output();
    free(line);
    close_store(brain.db);
    return STATUS_OK;
}
