// The SQL behind the Logs tab, and the rows that it gives.

/** These two take the name of the parameter that has the log. */
export function inspectionOf(log: string): string {
  return `SELECT ttt_inspect(:${log}, :numbering, :rules, :columns, :source) AS facts;`;
}

export function importOf(log: string): string {
  return `SELECT ttt_import(:${log}, :numbering, :rules, :columns, :source, :answer);`;
}

export type IfSimilar = "add" | "replace" | null;

export interface Advice {
  numbering?: string;
  rules?: string;
  columns?: Record<string, string>;
}

/** The answer of ttt_inspect. */
export interface Facts {
  new: number;
  known: number;
  updated: number;
  unfinished: number;
  rejected: number;
  rejections: { text: string; first: string; games: number }[];
  columns: Record<string, string | string[]>;
  advice: Advice[];
  similar: { games: number; changed: number; removed: number; added: number } | null;
  remarks: string;
  error: string | null;
  cause: string | null;
}

export interface Rejection {
  line: number;
  reason: string;
  /** The game's first record, as JSON. */
  record: string;
}

export const REJECTIONS = `
  SELECT line, error AS reason, fields AS record
  FROM ttt_read(:log, :numbering, :rules, :columns) WHERE error IS NOT NULL`;

export const FIRST_GAME =
  "SELECT moves FROM ttt_read(:log, :numbering, :rules, :columns) WHERE moves IS NOT NULL LIMIT 1";

export const COUNT_GAMES = "SELECT count(*) FROM ttt_read(:log, :numbering, :rules, :columns)";

/** Games on 3x3 need no grading. The longest come first, so that the workers end together. */
export const GAMES_TO_GRADE = `
  SELECT moves, printf('%s against %s', coalesce(x_player, 'X'), coalesce(o_player, 'O')) AS players
  FROM ttt_games WHERE ttt_rules(moves) <> '3x3k3' AND ttt_plies(moves) > 0 AND moves NOT IN (SELECT moves FROM ttt_grades)
  GROUP BY moves ORDER BY length(moves) DESC`;

export interface Rating {
  /** The value of the column that the games are split by. */
  part: string | null;
  rules: string;
  pool: number | null;
  player: string | null;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  rating: number | null;
  low: number | null;
  high: number | null;
  ahead_of_next: number | null;
  distinct_games: number;
  first_move: number | null;
  /** These take a search, and so come later. */
  accuracy?: number | null;
  chance?: number | null;
  ungraded?: number;
}

/** The logged games, each with its value of the column that they are split by. */
const PARTS = `
  SELECT game, (SELECT nullif(CAST(value AS TEXT), '') FROM json_each(fields) WHERE key = :column) AS part
  FROM ttt_logged`;

const IDS_BY_PART = `SELECT part, json_group_array(game) AS ids FROM (${PARTS}) GROUP BY part`;

export function ratingsQuery(withGrades: boolean): string {
  return `
    SELECT part, rules, pool, player, games, rating, low, high, ahead_of_next, distinct_games, first_move
      ${withGrades ? ", accuracy, chance, ungraded" : ""}, wins, draws, losses, forfeits
    FROM (${IDS_BY_PART}), ttt_ratings(ids)
    ORDER BY part, rules, pool NULLS LAST, rating DESC, player`;
}

/** The columns in which games differ, with how many values each has. To lack one is a value too. */
export const VARYING_COLUMNS = `
  SELECT key AS name, count(DISTINCT atom) + (count(*) < (SELECT count(*) FROM ttt_logged)) AS kinds
  FROM ttt_logged, json_each(fields) WHERE atom IS NOT NULL GROUP BY key HAVING kinds > 1`;

export interface Pair {
  part: string | null;
  rules: string;
  player: string | null;
  opponent: string | null;
  games: number;
}

export interface Meeting extends Pair {
  wins: number;
  draws: number;
  losses: number;
}

export const MEETINGS = `
  SELECT part, rules, player, opponent, games, wins, draws, losses
  FROM (${IDS_BY_PART}), ttt_head_to_head(ids)`;

/** `:titles` has each part's value and its title, in their order. */
export const CHART = `
  SELECT ttt_ratings_svg(iif(:column IS NULL, ids, json_group_object(title, json(ids)))) AS chart FROM (
    SELECT value ->> 1 AS title, ids FROM json_each(:titles) JOIN (${IDS_BY_PART}) ON part IS value ->> 0 ORDER BY key)`;

export interface League {
  /** The log's column that the games are split by, if any. */
  column: string | null;
  ratings: Rating[];
  meetings: Meeting[];
  chart: string | null;
}
