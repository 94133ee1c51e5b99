// ttt: tic-tac-toe as a SQLite extension.
//
// A program that links ttt in registers it once, before it opens a database:
//
//     sqlite3_auto_extension((void (*)(void))sqlite3_ttt_init);
#ifndef TTT_H
#define TTT_H

#include <sqlite3.h>

// The Makefile and the packages take the version from here.
#define TTT_VERSION "0.5.0"

#if defined(SQLITE_CORE)
#define TTT_API
#elif defined(_WIN32)
#define TTT_API __declspec(dllexport)
#else
#define TTT_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

TTT_API int sqlite3_ttt_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
