// Random boards and games of every size, written in every supported way, read back the same.
#include "fixtures.h"
#include "game/game.h"
#include "render/render.h"

#include <string.h>

static char written[8192];

static void append(void *text, const char *format, va_list values) {
    const size_t used = strlen(text);
    vsnprintf((char *)text + used, sizeof written - used, format, values);
}

static const Printer OUT = {append, written};

static const char *const CROSSES[] = {"X", "x", "×", "✕",  "✖", "✖\uFE0F",
                                      "❌", "Х", "х", "Ｘ", "ｘ"};
static const char *const NOUGHTS[] = {"O", "o", "○", "◯", "〇", "⭕", "О", "о", "Ｏ", "ｏ"};
static const char *const BLANKS[] = {".", "-", "_", "*", "?", "b", "e", "·", "⬜"};
static const char *const FIELD_BLANKS[] = {"", " ", "null", "None", "."};

// `fields` is set where a cell may be of any length, or of none.
typedef struct {
    const char *open, *quote, *between_cells, *between_rows, *close;
    bool fields;
} Layout;

static const Layout LAYOUTS[] = {
    {"", "", "", "", "", false},
    {"", "", "", "/", "", false},
    {"", "", "", "|", "", false},
    {"", "", "", ";", "", false},
    {"", "", "", ",", "", false},
    {"", "", "", "\n", "\n", false},
    {"", "", "", "\r\n", "", false},
    {"", "", " ", " ", "", false},
    {"", "", " ", "\n", "", false},
    {"[\"", "", "", "\", \"", "\"]", false},
    {"", "", ",", ",", "", true},
    {"", "", ";", ";", "", true},
    {"", "", ",", "\r\n", "\r\n", true},
    {"", "\"", "\t", "\t", "", true},
    {"[", "\"", ",", ",", "]", true},
    {"[[", "'", ", ", "], [", "]]", true},
    {" ", "", " | ", " \n---+---+---\n ", " ", true},
};

static void start_text(Rules rules) {
    written[0] = 0;
    print_to(&OUT, "%s", random_below(4) ? "" : "\uFEFF");
    if (!rules_are_3x3(rules)) print_to(&OUT, "%s:", rules_name(rules).text);
}

static void check_board_reads(const Board *board, const char *marks) {
    Board read;
    Fault fault;
    const Span span = span_of(marks ? marks : "");
    CHECK(board_read(span_of(written), marks ? &span : NULL, &read, &fault), "%s\n%s", written,
          fault.message);
    CHECK(same_board(&read, board), "%s\n%s", written, text_of(&read));
}

// A NULL for the empty cell writes its own number.
static void check_layout(const Board *board, const Layout *layout, const char *const words[3],
                         const char *marks) {
    start_text(board->rules);
    print_to(&OUT, "%s", layout->open);
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        const char *word = words[!board_is_free(board, cell) ? board_owner(board, cell) : 2];
        if (cell)
            print_to(&OUT, "%s", cell_column(cell) ? layout->between_cells : layout->between_rows);
        if (word)
            print_to(&OUT, "%s%s%s", layout->quote, word, layout->quote);
        else
            print_to(&OUT, "%d", rules_number(board->rules, cell));
    }
    print_to(&OUT, "%s", layout->close);
    check_board_reads(board, marks);
}

static void check_board(const Board *board) {
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT(LAYOUTS); layout++) {
        const bool spaced = *layout->between_cells, small = rules_area(board->rules) < 10;
        const char *blank = layout->fields ? ANY(FIELD_BLANKS) : ANY(BLANKS);
        check_layout(board, layout, (const char *[]){ANY(CROSSES), ANY(NOUGHTS), blank}, NULL);
        check_layout(board, layout, (const char *[]){"1", spaced ? "-1" : "2", "0"}, NULL);
        check_layout(board, layout, (const char *[]){"0", "7", "1"}, "0,7,1");
        if (board_count(board, SIDE_X))
            check_layout(board, layout, (const char *[]){"X", "0", "."}, NULL);
        if (board_free_count(board) < rules_area(board->rules) && (spaced || small))
            check_layout(board, layout, (const char *[]){"X", "O", NULL}, NULL);
        if (!spaced) check_layout(board, layout, (const char *[]){"X", "O", " "}, NULL);
    }
    written[0] = 0;
    ascii_print(board, &OUT);
    check_board_reads(board, NULL);
}

static void print_move(const char *numbering, Rules rules, Cell cell, int style) {
    static const char *const pairs[] = {"%d,%d", "%d-%d", "(%d, %d)", "[%d,%d]"};
    const int row = cell_row(cell), column = cell_column(cell),
              base = strchr(numbering, '0') ? 0 : 1;
    const char *number = style % 2 ? "%d" : "%d.0";
    switch (*numbering) {
    case 'f': print_to(&OUT, number, row * rules.width + column + base); break;
    case 'd': print_to(&OUT, number, column * rules.height + row + base); break;
    case 'k': print_to(&OUT, number, "789456123"[row * 3 + column] - '0'); break;
    case 'r': print_to(&OUT, pairs[style], row + base, column + base); break;
    default: print_to(&OUT, style ? "%c%d" : "\"%c%d\"", (style % 2 ? 'A' : 'a') + column, row + 1);
    }
}

static void check_game(const Game *game, const char *name) {
    static const char *const separators[] = {" ", ",", ", ", ";", "\n", "\r\n", "\t"};
    static const char *const paddings[] = {"?", "---", "", "null", "nan", "-1"};
    const char *separator = ANY(separators), *padding = ANY(paddings);
    const int style = random_below(4);
    const bool listed = !random_below(3), counted = !random_below(3);
    start_text(game->board.rules);
    print_to(&OUT, "%s%s", game->first == SIDE_O ? "o:" : "", listed ? "[" : "");
    for (int ply = 0; ply < game->plies; ply++) {
        print_to(&OUT, "%s", ply ? separator : "");
        if (counted && ply % 2 == 0) print_to(&OUT, "%d. ", ply / 2 + 1);
        print_move(name, game->board.rules, game->moves[ply], style);
    }
    for (int left = random_below(3); left > 0; left--) print_to(&OUT, "%s%s", separator, padding);
    print_to(&OUT, "%s", listed ? "]" : "");

    const Numbering *numbering = NULL;
    Game read;
    Fault fault;
    CHECK(!*name || numbering_read(span_of(name), &numbering, &fault), "%s", fault.message);
    CHECK(game_read(span_of(written), numbering, &read, &fault), "%s %s\n%s", name, written,
          fault.message);
    CHECK(same_board(&read.board, &game->board) && read.first == game->first &&
              memcmp(read.moves, game->moves, game->plies * sizeof(Cell)) == 0,
          "%s %s", name, written);
}

int main(void) {
    static const char *const numberings[] = {"",      "from1",   "from0",  "down1",
                                             "down0", "rowcol1", "rowcol0"};
    for (int i = 0; i < 400; i++) {
        const Rules rules = i % 4 ? RULES_3X3 : random_rules();
        const Game game = random_game(rules, random_below(rules_area(rules) + 1));
        check_board(&game.board);
        for (int j = 0; j < 4 * COUNT(numberings); j++) check_game(&game, numberings[j / 4]);
        if (rules_are_3x3(rules)) check_game(&game, "keypad");
    }
    return 0;
}
