// The SQL behind the Logs tab, and the rows that it gives.

/** Takes the name of the parameter that has the log. */
export function importOf(log: string): string {
  return `SELECT ttt_import(:${log}, :numbering, :rules, :columns) AS summary;`;
}

export const READ = "SELECT error FROM ttt_read(:log, :numbering, :rules, :columns)";

export const COUNTS =
  "SELECT count(*) AS stored, count(*) - count(winner) AS unfinished FROM ttt_games";

/** Games on 3x3 need no grading. */
export const GAMES_TO_GRADE = `
  SELECT min(id) AS id FROM ttt_games WHERE ttt_rules(moves) <> '3x3k3' GROUP BY moves`;

export interface Rating {
  /** The value of the column that the games are split by. */
  part: string | null;
  rules: string;
  pool: number | null;
  player: string | null;
  games: number;
  rating: number | null;
  low: number | null;
  high: number | null;
  /** These take a search, and so come later. */
  accuracy?: number | null;
  chance?: number | null;
  ungraded?: number;
}

export function ratingsQuery(withGrades: boolean): string {
  return `
    SELECT part, rules, pool, player, games, rating, low, high
      ${withGrades ? ", accuracy, chance, ungraded" : ""}
    FROM (SELECT (SELECT CAST(value AS TEXT) FROM json_each(fields) WHERE key = :column) AS part,
            json_group_array(game) AS ids
          FROM ttt_logged GROUP BY 1),
      ttt_ratings(ids)
    ORDER BY part, rules, pool NULLS LAST, rating DESC, player`;
}

/** The columns with a few values, judged by the first games. */
export const SPLITTING_COLUMNS = `
  SELECT key FROM (SELECT fields FROM ttt_logged LIMIT 5000), json_each(fields)
  WHERE atom IS NOT NULL GROUP BY key HAVING count(DISTINCT atom) BETWEEN 2 AND 20`;

export interface Meeting {
  rules: string;
  player: string;
  opponent: string;
  wins: number;
  draws: number;
  losses: number;
}

export const MEETINGS = `
  SELECT ttt_rules(moves) AS rules, min(x_player, o_player) AS player, max(x_player, o_player) AS opponent,
    sum(winner = iif(x_player < o_player, 'X', 'O')) AS wins, sum(winner = 'draw') AS draws,
    sum(winner = iif(x_player < o_player, 'O', 'X')) AS losses
  FROM ttt_games WHERE x_player <> o_player AND winner IS NOT NULL
  GROUP BY 1, 2, 3 ORDER BY 1, count(*) DESC, 2, 3`;
