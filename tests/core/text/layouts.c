// Every 3x3 position, printed in every layout, reads back as the same board or is refused. It is
// never read as another board.
#include "fixtures.h"
#include "game/game.h"

// In a pattern, # is a cell. `empty` is what an empty cell shows: a character, or 'n' and 'z' for
// its number from 1 and from 0.
static const struct {
    const char *pattern, *empties;
    bool may_refuse;
} LAYOUTS[] = {
    {"---------\n| # # # |\n| # # # |\n| # # # |\n---------", " _.n"},
    {"|###|\n|###|\n|###|", " ."},
    {"  |# # #|\n  |# # #|\n  |# # #|\n", " -"},
    {" # | # | # \n---+---+---\n # | # | # \n---+---+---\n # | # | # ", " .n"},
    {" # | # | # \n-----------\n # | # | # \n-----------\n # | # | # ", "z", true},
    {"#|#|#\n-----\n#|#|#\n-----\n#|#|#", " _"},
    {"     |     |     \n  #  |  #  |  #  \n_____|_____|_____\n     |     |     \n  #  |  #  |  #  "
     "\n"
     "_____|_____|_____\n     |     |     \n  #  |  #  |  #  \n     |     |     ",
     " -n"},
    {"+-----+-----+-----+\n|     |     |     |\n|  #  |  #  |  #  |\n|     |     |     "
     "|\n+-----+-----+-----+\n"
     "|     |     |     |\n|  #  |  #  |  #  |\n|     |     |     |\n+-----+-----+-----+\n"
     "|     |     |     |\n|  #  |  #  |  #  |\n|     |     |     |\n+-----+-----+-----+",
     " n"},
    {"   |   |\n # | # | #\n   |   |\n-----------\n   |   |\n # | # | #\n   |   |\n-----------\n"
     "   |   |\n # | # | #\n   |   |",
     " "},
    {"|   |   |   |\n|---|---|---|\n| # | # | # |\n| # | # | # |\n| # | # | # |", " -"},
    {"| # | # | # |\n|:-:|:-:|:-:|\n| # | # | # |\n| # | # | # |", " -."},
    {"| | | |\n|-|-|-|\n|#|#|#|\n|#|#|#|\n|#|#|#|", " ."},
    {"|   | 0 | 1 | 2 |\n|:--|:--|:--|:--|\n| 0 | # | # | # |\n| 1 | # | # | # |\n| 2 | # | # | # "
     "|",
     " ."},
    {"# # # \n# # # \n# # # \n", " .n"},
    {" # # # \n # # # \n # # # ", " ."},
    {"###\n###\n###", " -"},
    {"  0 1 2\n0 # # #\n1 # # #\n2 # # #", " -"},
    {"  0 1 2 \n0 # # # \n1 # # # \n2 # # # ", " -"},
    {"   0   1   2\n0  # | # | # \n  -----------\n1  # | # | # \n  -----------\n2  # | # | # ",
     " "},
    {"  0 1 2\n0 #|#|#\n  -----\n1 #|#|#\n  -----\n2 #|#|#", " "},
    {"0: # # #\n1: # # #\n2: # # #", " ."},
    {"[[#, #, #], [#, #, #], [#, #, #]]", " -"},
    {"[#, #, #, #, #, #, #, #, #]", " n"},
    {"[['#' '#' '#']\n ['#' '#' '#']\n ['#' '#' '#']]", " "},
    {"array([['#', '#', '#'],\n       ['#', '#', '#'],\n       ['#', '#', '#']], dtype='<U1')",
     " "},
    {"\"###\\n###\\n###\"", " ."},
    {"#\uFE0F\u20E3##\n###\n##\uFE0F\u20E3#", "n"},
    {"_#_|_#_|_#_\n_#_|_#_|_#_\n # | # | # ", "_", true},
    {"\n    # # #\n    # # #\n    # # #\n", " ", true},
};

static void print_board(const char *pattern, char empty, const char *cells, bool trimmed,
                        char *out) {
    const char *start = out;
    for (int cell = 0;; pattern++) {
        const bool ends_line = *pattern == '\n' || *pattern == 0;
        while (trimmed && ends_line && out > start && out[-1] == ' ') out--;
        *out++ = *pattern;
        if (*pattern == 0) return;
        if (*pattern != '#') continue;
        out[-1] = cells[cell];
        if (cells[cell] == '.') out[-1] = (char)(empty == 'n' ? '1' + cell : empty);
        if (cells[cell] == '.' && empty == 'z') out[-1] = (char)('0' + cell);
        cell++;
    }
}

static void check_layouts(const Board *board, const char *cells) {
    for (int i = 0; i < COUNT(LAYOUTS); i++)
        for (const char *empty = LAYOUTS[i].empties; *empty; empty++)
            for (int trimmed = 0; trimmed <= (strchr(LAYOUTS[i].pattern, '|') || *empty != ' ');
                 trimmed++) {
                char text[400];
                Board read;
                Fault fault;
                print_board(LAYOUTS[i].pattern, *empty, cells, trimmed, text);
                if (board_read(span_of(text), NULL, &read, &fault))
                    CHECK(same_board(&read, board), "\n%s\nwas read as %s", text, text_of(&read));
                else
                    CHECK(LAYOUTS[i].may_refuse || (trimmed && *empty == ' '), "\n%s\n%s", text,
                          fault.message);
            }
}

int main(void) {
    int positions = 0;
    for (int number = 0; number < 19683; number++) {
        char cells[10] = "";
        Board board;
        Fault fault;
        for (int cell = 0, rest = number; cell < 9; cell++, rest /= 3)
            cells[cell] = ".XO"[rest % 3];
        if (!board_read(span_of(cells), NULL, &board, &fault) ||
            !board_is_plausible(&board, SIDE_X))
            continue;
        check_layouts(&board, cells);
        positions++;
    }
    CHECK(positions == 5478, "%d", positions);
    return 0;
}
