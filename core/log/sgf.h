// The Smart Game Format. Black opens and is X, and a move is its column and its row as letters:
//
//     (;GM[4]SZ[15]PB[minnow]PW[pike]RE[B+R];B[hh];W[ii](;B[ih])(;B[gg]C[a variation]))
#ifndef TTT_SGF_H
#define TTT_SGF_H

#include "game/rules.h"
#include "log/table.h"

bool looks_like_sgf(Span text);

// Makes a row of each game's main line.
bool sgf_read(Span text, Rules rules, Table *table, Fault *fault);

#endif
