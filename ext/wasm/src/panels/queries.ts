// The SQL behind the panels, and the rows that it gives.
import type { Value } from "../messages";

/** Text other than 3x3's starts with its rules and a colon. */
const RULES_OF_BOARD = "iif(instr(board, ':'), substr(board, 1, instr(board, ':') - 1), '3x3k3')";

export interface CurrentGame {
  id: Value;
  rules: string;
  first: string;
  x_strategy: string | null;
  o_strategy: string | null;
  turn: string | null;
  winner: string | null;
  resigned: string | null;
  moves: string;
  /** The board as text, and a last line that says what happened. */
  shown: string;
}

export const CURRENT_GAME = `
  SELECT id, ${RULES_OF_BOARD} AS rules, ttt_first(moves) AS first, x_strategy, o_strategy,
    turn, winner, resigned, moves, ttt_show() AS shown
  FROM ttt_games WHERE id = ttt_current_game()`;

export interface PlayCell {
  name: string;
  row: number;
  col: number;
  mark: string | null;
  ply: number | null;
  winning: number;
  /** The cell that a click here takes. Under gravity that is the legal one in the same column. */
  target: string | null;
}

export const PLAY_CELLS = `
  WITH legal AS MATERIALIZED (
    SELECT move.name, board LIKE '%+gravity:%' AS falls
    FROM ttt_games, ttt_legal_moves(board, turn) AS move WHERE id = :id)
  SELECT name, row, col, mark, ply, winning,
    (SELECT name FROM legal
     WHERE name = cell.name OR falls AND substr(name, 1, 1) = substr(cell.name, 1, 1)) AS target
  FROM ttt_cells AS cell WHERE game = :id ORDER BY cell`;

export const MOVE = "UPDATE ttt_cells SET mark = :mark WHERE game = :id AND name = :name";

export interface ListedGame {
  id: Value;
  rules: string;
  x: string;
  o: string;
  winner: string | null;
  plies: number;
  moves: string;
}

export const LISTED_GAMES = `
  SELECT id, ${RULES_OF_BOARD} AS rules, winner, ttt_plies(moves) AS plies, moves,
    coalesce(x_player, x_strategy, iif(o_strategy IS NULL, 'X', 'You')) AS x,
    coalesce(o_player, o_strategy, iif(x_strategy IS NULL, 'O', 'You')) AS o
  FROM ttt_games WHERE ttt_moves_error(moves) IS NULL AND plies > 0 ORDER BY id DESC LIMIT :count`;

export interface ReviewedMove {
  ply: number;
  mover: string;
  name: string;
  verdict: string | null;
  /** Under best play after the move. It may be proved where the verdict is not. */
  outcome: string | null;
  missed_win: number;
  missed_block: number;
  better: string | null;
}

export const REVIEWED_MOVES = `
  SELECT ply, mover, name, verdict, outcome, missed_win, missed_block,
    CASE WHEN verdict IN ('blunder', 'mistake', 'slow') OR missed_win THEN best_name END AS better
  FROM ttt_review(:moves)`;

export type ReviewCell = Omit<PlayCell, "ply" | "target">;

export const REVIEW_CELLS = `
  SELECT name, row, col, mark, winning FROM ttt_board_cells(ttt_board_at(:moves, :ply))`;

export interface CellValue {
  name: string;
  value: "win" | "draw" | "loss" | null;
}

export const CELL_VALUES = `
  SELECT name, CASE outcome WHEN :mover THEN 'win' WHEN 'draw' THEN 'draw'
    WHEN iif(:mover = 'X', 'O', 'X') THEN 'loss' END AS value
  FROM ttt_legal_moves(ttt_board_at(:moves, :ply), :mover)`;

export const IMPORT = "SELECT ttt_import(:log, :numbering, :rules) AS summary";

export interface RejectedGame {
  line: number;
  error: string;
}

export const LOGGED_GAMES = `
  SELECT count(*) AS games, count(error) AS rejected FROM ttt_read(:log, :numbering, :rules)`;

export const REJECTED_GAMES = `
  SELECT line, error FROM ttt_read(:log, :numbering, :rules) WHERE error IS NOT NULL LIMIT :count`;

export interface Rating {
  rules: string;
  player: string | null;
  games: number;
  pool: number | null;
  rating: number | null;
  low: number | null;
  high: number | null;
  /** These take a search, and so come later. */
  accuracy?: number | null;
  chance?: number | null;
  ungraded?: number;
}

export const RATINGS =
  "SELECT rules, player, games, pool, rating, low, high FROM ttt_ratings LIMIT :count";

export const GRADED_RATINGS = `
  SELECT rules, player, games, pool, rating, low, high, accuracy, chance, ungraded
  FROM ttt_ratings LIMIT :count`;

/** ttt runs such a statement for each game that it imports, and for each side that it grades. */
export const STORING_A_GAME = "INSERT INTO main.ttt_games";
export const GRADING_A_SIDE = "ttt_games WHERE id =";
