// core/render turns boards and games into pictures (pictures.c and chart.c) and prose
// (explanation.c), which it writes to a Printer.
#ifndef TTT_RENDER_H
#define TTT_RENDER_H

#include "play/play.h"

// ---- A board drawn in plain text, which the board reader takes back.

void ascii_print(const Board *board, const Printer *out);

// The same, but on a board that is drawn without a grid, brackets show the latest move.
void ascii_print_game(const Game *game, const Printer *out);

// ---- A board as a drawing for CAD programs, in DXF release 12, which needs no tables or handles.

void dxf_print(const Board *board, const Printer *out);

// ---- A board as an SVG picture.

// Each cell that `advice` has proved says, in a word and a tint, what playing there leads to.
void svg_print(const MoveValues *advice, const Printer *out);

// The marks with their move numbers. `verdicts` has one for each move.
void svg_print_game(const Game *game, const Verdict *verdicts, const Printer *out);

// ---- Ratings as an SVG chart.

// A player, or the heading of those that follow.
typedef struct {
    Span text;
    bool is_heading;
    int rating, low, high;
} ChartRow;

void chart_print(const ChartRow *rows, int count, const Printer *out);

// ---- A game in words, for a person at the prompt.

// The board as text, and a line that says what the computer played and who moves, or who won.
void narrate_game(const GameState *state, const Printer *out);

// A further line with the move to make. Nothing when the game is over.
bool narrate_hint(const GameState *state, Engine *engine, const Printer *out, Fault *fault);

// ---- A few sentences on the move that decided a game. Every claim in them comes from the engine.

// `review` has been started on that game.
bool explain_game(const GameState *state, const char *const names[2], Review *review,
                  const Printer *out);

// Turns spaces into line ends, so that the text fits a terminal of 80 columns.
void wrap_for_terminal(char *text);

#endif
