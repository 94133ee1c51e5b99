// Gomocup's PSQ files. A move is its column and its row from 1, and the milliseconds that it took:
//
//     Piskvorky 20x20, 11:11, 0
//     10,10,0
//     11,9,40
//     first player
//     second player
//     -1
//     1,Freestyle
//
// GomocupJudge writes that last line, with the result and the league. 0 is a draw. 1 is a win for
// the side that moved first after the set opening, whose moves are the leading ones that took no
// time. Piskvork ends with the line before it, which is a code for how the game ended.
#ifndef TTT_PSQ_H
#define TTT_PSQ_H

#include "game/rules.h"
#include "log/table.h"

bool looks_like_psq(Span text);
bool looks_like_psq_name(Span line); // and not like one of the file's other lines

// Makes a row of each game. Several files may have been joined.
bool psq_read(Span text, Rules rules, Table *table, Fault *fault);

#endif
