// A board as a drawing for CAD programs, in DXF release 12, which needs no tables or handles.
#ifndef TTT_DXF_H
#define TTT_DXF_H

#include "base/printer.h"
#include "game/board.h"

void dxf_print(const Board *board, const Printer *out);

#endif
