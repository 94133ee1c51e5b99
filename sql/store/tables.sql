-- Nothing here calls the extension, so any SQLite can read, dump and vacuum the file.

CREATE TABLE IF NOT EXISTS main.ttt_meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT OR REPLACE INTO main.ttt_meta (key, value) VALUES ('format', 3);

CREATE TABLE IF NOT EXISTS main.ttt_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  x_player TEXT,
  o_player TEXT,
  x_strategy TEXT,
  o_strategy TEXT,
  moves TEXT DEFAULT '',
  resigned TEXT,
  board TEXT,
  turn TEXT,
  winner TEXT,
  -- Below 2^53, so that clients which read numbers as doubles get it exactly.
  seed INTEGER DEFAULT (random() & 9007199254740991),
  started_at TEXT DEFAULT CURRENT_TIMESTAMP,
  updated_at TEXT DEFAULT CURRENT_TIMESTAMP
);

-- What a log said about an imported game. core/log/identity.h explains the last four columns.
CREATE TABLE IF NOT EXISTS main.ttt_logged (
  game INTEGER PRIMARY KEY,
  fields TEXT,
  x_refused INTEGER,
  o_refused INTEGER,
  content INTEGER,
  origin INTEGER,
  log_records INTEGER,
  place INTEGER
);

-- What ttt_grade found. A row that another file has too is passed over, so that files can be merged.
CREATE TABLE IF NOT EXISTS main.ttt_grades (
  moves TEXT,
  effort INTEGER,
  findings TEXT,
  checksum INTEGER,
  PRIMARY KEY (moves, effort) ON CONFLICT IGNORE
);
