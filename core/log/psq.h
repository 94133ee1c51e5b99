// Gomocup's PSQ files. A move is its column and its row from 1, and the milliseconds that it took:
//
//     Piskvorky 20x20, 11:11, 0
//     10,10,0
//     11,9,40
//     first player
//     second player
//     -1
#ifndef TTT_PSQ_H
#define TTT_PSQ_H

#include "game/rules.h"
#include "log/table.h"

bool looks_like_psq(Span text);

// Makes a row of each game. Several files may have been joined.
bool psq_read(Span text, Rules rules, Table *table, Fault *fault);

#endif
