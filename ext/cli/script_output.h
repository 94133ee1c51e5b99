// Runs a script in the shell, and gives each step the lines that it printed.
#ifndef TTT_CLI_SCRIPT_OUTPUT_H
#define TTT_CLI_SCRIPT_OUTPUT_H

#include "cli/script.h"

// Returns the step at which the shell ended before its time, or NO_STEP. Both the actual and the
// expected lines are left as every version of the shell would print them.
int script_run(Script *script, bool *crashed);

#endif
