# Fails if a file includes a header from a folder that its own folder may not use.
# usage: awk -f tests/layers.awk FILE...       docs/code.md explains the folders.

BEGIN {
    may["core/base"] = "base"
    may["core/game"] = "base game"
    may["core/text"] = "base game text"
    may["core/solver"] = "base game solver"
    may["core/solver/zones"] = may["core/solver/general"] = may["core/solver"]
    may["core/solver/gravity"] = may["core/solver/gomoku"] = may["core/solver"]
    may["core/engine"] = "base game engine solver/solver.h"
    may["core/play"] = "base game text engine play"
    may["core/render"] = "base game text engine play render"
    may["core/log"] = "base game text log"
    may["core/rating"] = "base rating"

    core = "base game text engine play render log rating"
    may["ext/glue"] = core " glue sql_tokens.h"
    may["ext/store"] = core " glue store embedded.h"
    may["ext/functions"] = core " glue store functions embedded.h"
    may["ext/tables"] = core " glue store tables embedded.h"
    may["ext/logs"] = core " glue store logs embedded.h"
    may["ext/cli"] = "cli ttt.h sql_tokens.h embedded.h base/base.h rating/pairs.h"
    may["ext"] = core " glue logs functions tables ttt.h"
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

FNR == 1 {
    folder = FILENAME
    sub(/\/[^\/]*$/, "", folder)
    if (!(folder in may)) refuse("tests/layers.awk does not know the folder " folder)
    allowed = " " may[folder] " "
}

/^#include "/ {
    split($0, quoted, "\"")
    split(quoted[2], path, "/")
    if (!index(allowed, " " quoted[2] " ") && !index(allowed, " " path[1] " "))
        refuse(folder " may not include " quoted[2])
}

/^#include <sqlite3/ && folder ~ /^core/ { refuse("core/ may not include SQLite") }

END { exit failed }
