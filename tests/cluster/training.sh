#!/bin/sh
# The manual's recipe for training data gives the same shards and grades through processes and
# through a local Dask cluster. It needs the wheel, and DASK_PYTHON names a Python that has Dask.
. tests/include/expect.sh
. tests/include/manual.sh

cd "$SCRATCH"
python=${DASK_PYTHON:?names no Python with Dask}
"$python" -m zipfile -e "$BUILD"/sqlite_ttt-*-py3-none-linux_*.whl .
block python training.md >labels.py
"$python" labels.py
expect 'board,col,score' "$(cat shard3.csv)"
expect '7x6k4+gravity:' "$(cat shard3.csv)"
alone=$(cat shard?.csv)
rm shard?.csv

"$TTT" games.db --match level2 level3 --rules connect4 --games 4 --seed 1 --no-grade >/dev/null
cp games.db alone.db
"$TTT" alone.db --ratings >/dev/null
cat >cluster.py <<'END'
import sqlite3

from distributed import Client

import labels

if __name__ == "__main__":
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        labels.write_shards(client.get_executor(), plies=[4, 8, 16, 24], games=20)
        labels.grade_store(client.get_executor(), sqlite3.connect("games.db"))
END
"$python" cluster.py
expect "<$alone>" "<$(cat shard?.csv)>"
grades='SELECT count(*) FROM ttt_grades; SELECT * FROM ttt_grades ORDER BY moves'
expect "<$("$SQLITE3" alone.db "$grades")>" "<$("$SQLITE3" games.db "$grades")>"
