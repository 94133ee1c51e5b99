// Whether a log fits the numbering and the rules that it was given. Others are tried on a sample of
// its games, and are only ever named: the user chooses.
#ifndef TTT_LOG_SETTINGS_H
#define TTT_LOG_SETTINGS_H

#include "log/log.h"

// Fails if the log needs a numbering. Notes in the log those under which more games are legal.
bool check_numbering_fits(Log *log, Fault *fault);

// For an import, which should store nothing that is probably misread.
bool check_settings_fit(const Log *log, Fault *fault);

#endif
