-- Nothing here calls the extension, so any SQLite can read, dump and vacuum the file.

CREATE TABLE IF NOT EXISTS main.ttt_meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT OR REPLACE INTO main.ttt_meta (key, value) VALUES ('format', 5);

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
  seed INTEGER,
  started_at TEXT DEFAULT CURRENT_TIMESTAMP,
  updated_at TEXT DEFAULT CURRENT_TIMESTAMP
);

-- How a game began and ended, where its moves do not say: the plies that were set for the players,
-- and why it ended off the board.
CREATE TABLE IF NOT EXISTS main.ttt_details (
  game INTEGER PRIMARY KEY,
  opening INTEGER DEFAULT 0,
  reason TEXT
);

-- The attempts that were no legal moves.
CREATE TABLE IF NOT EXISTS main.ttt_refusals (
  game INTEGER,
  ply INTEGER,
  side TEXT,
  text TEXT,
  cause TEXT
);

-- What a log said about an imported game. The last four columns and the next two tables are for
-- knowing it again: see core/log/fingerprints.c and ext/store/logs.c.
CREATE TABLE IF NOT EXISTS main.ttt_logged (
  game INTEGER PRIMARY KEY,
  fields TEXT,
  x_refused INTEGER,
  o_refused INTEGER,
  game_hash INTEGER,
  id_hash INTEGER,
  log INTEGER,
  text_hash INTEGER
);

CREATE TABLE IF NOT EXISTS main.ttt_logs (id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT, reading INTEGER);

CREATE TABLE IF NOT EXISTS main.ttt_log_marks (mark INTEGER, log INTEGER, PRIMARY KEY (mark, log)) WITHOUT ROWID;

-- What `ttt --match` played. `openings` is a JSON array, or NULL if they came from the seed.
CREATE TABLE IF NOT EXISTS main.ttt_matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  rules TEXT,
  seed INTEGER,
  move_time INTEGER,
  numbering TEXT,
  retries INTEGER,
  openings TEXT,
  started_at TEXT DEFAULT CURRENT_TIMESTAMP
);

-- `checksum` is of the files that the command names.
CREATE TABLE IF NOT EXISTS main.ttt_bots (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, command TEXT, checksum INTEGER);

-- `errors` is the end of the standard error of the program that forfeited.
CREATE TABLE IF NOT EXISTS main.ttt_match_games (
  game INTEGER PRIMARY KEY,
  match_id INTEGER,
  x_bot INTEGER,
  o_bot INTEGER,
  number INTEGER,
  forfeit TEXT,
  errors TEXT,
  UNIQUE (match_id, x_bot, o_bot, number)
);

-- What ttt_grade found. A row that another file has too is passed over, so that files can be merged.
CREATE TABLE IF NOT EXISTS main.ttt_grades (
  moves TEXT,
  effort INTEGER,
  findings TEXT,
  checksum INTEGER,
  PRIMARY KEY (moves, effort) ON CONFLICT IGNORE
);
