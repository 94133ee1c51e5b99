// The SQL behind the board, Review and Practice, and the rows that it gives.
import type { Value } from "../messages";

/** ttt's own search_limit. */
export const DEFAULT_NODES = 5_000_000;

export interface Seats {
  rules: string;
  first: string;
  x_strategy: string | null;
  o_strategy: string | null;
}

const SEATS = "ttt_rules(moves) AS rules, ttt_first(moves) AS first, x_strategy, o_strategy";

export interface CurrentGame extends Seats {
  id: Value;
  board: string;
  turn: string | null;
  winner: string | null;
  moves: string;
  plies: number;
  can_undo: number;
  /** The board as text, and a last line that says what happened. */
  shown: string;
}

export interface PlacedCell {
  name: string;
  row: number;
  col: number;
  mark: string | null;
  ply: number | null;
  winning: number;
  /** The game up to the move into this cell, where that was asked for. */
  moves_before?: string | null;
}

export interface PlayCell extends PlacedCell {
  /** The cell that a click here takes. Under gravity that is the legal one in the same column. */
  target: string | null;
  forbidden: number;
}

/** Two statements: the CurrentGame, and its PlayCells. */
export const SHOWN_GAME = `
  SELECT id, ${SEATS}, board, turn, winner, moves, ttt_plies(moves) AS plies, ttt_show() AS shown,
    resigned IS NULL AND EXISTS (SELECT 1 FROM ttt_review(moves)
      WHERE iif(mover = 'X', x_strategy, o_strategy) IS NULL) AS can_undo
  FROM ttt_games WHERE id = ttt_current_game();

  WITH game AS MATERIALIZED (SELECT * FROM ttt_games WHERE id = ttt_current_game()),
  legal AS MATERIALIZED (
    SELECT move.name, board LIKE '%+gravity:%' AS falls FROM game, ttt_legal_moves(board, turn) AS move),
  cell AS (
    SELECT *, (SELECT name FROM legal
               WHERE name = c.name OR falls AND substr(name, 1, 1) = substr(c.name, 1, 1)) AS target
    FROM ttt_cells AS c WHERE c.game = (SELECT id FROM game))
  SELECT name, row, col, mark, ply, winning, target,
    mark IS NULL AND target IS NULL AND turn IS NOT NULL AS forbidden
  FROM cell, game ORDER BY cell.cell`;

export const FIND_A_GAME = "SELECT ttt_resume() WHERE ttt_current_game() IS NULL";
export const NEW_GAME = "SELECT ttt_new_game(:symbol, :first, :strategy, :rules)";
export const MOVE = "UPDATE ttt_cells SET mark = :mark WHERE game = :id AND name = :name";
export const AGREE_ON_DRAW =
  "UPDATE ttt_games SET resigned = 'draw' WHERE id = :id AND winner IS NULL";

/** Two statements: the words, and the cell that they are about. */
export const HINT = `SELECT ttt_hint(:board, :turn) AS hint;
  SELECT ttt_cell_name(ttt_strategy_move(:board, :turn, 'strong'), ttt_rules(:board)) AS name`;

export const IS_UNCHANGED = `
  SELECT ttt_assert(count(*), 'the game was changed elsewhere')
  FROM ttt_games WHERE id = ttt_current_game() AND id = :id AND moves = :moves AND winner IS :winner`;

/** The plies that were set, for which nobody is blamed. */
const OPENING = "coalesce((SELECT opening FROM ttt_details WHERE game = id), 0) AS opening";

/** A log need not say why a game ended off the board. Here that is always a person's choice. */
const ENDING = `resigned, coalesce((SELECT reason FROM ttt_details WHERE game = id),
  CASE WHEN id NOT IN (SELECT game FROM ttt_logged) THEN iif(resigned = 'draw', 'agreement', 'resignation') END) AS reason`;

export interface GameToGrade {
  moves: string;
  opening: number;
  resigned?: string | null;
  reason?: string | null;
}

export interface ListedGame extends Seats, GameToGrade {
  id: Value;
  x_player: string | null;
  o_player: string | null;
  winner: string | null;
  plies: number;
}

const HAS_MOVES = "CASE WHEN ttt_moves_error(moves) IS NULL THEN ttt_plies(moves) END > 0";

export const LISTED_GAMES = `
  SELECT id, ${SEATS}, ${OPENING}, ${ENDING}, winner, ttt_plies(moves) AS plies, moves, x_player, o_player
  FROM ttt_games
  WHERE id IN (SELECT id FROM ttt_games WHERE ${HAS_MOVES} ORDER BY id DESC LIMIT :count)
    OR id = :id AND ${HAS_MOVES}
  ORDER BY id DESC`;

export interface OwnGame {
  id: Value;
  moves: string;
  opening: number;
  winner: string | null;
  side: string;
}

export const OWN_GAMES = `
  SELECT id, moves, ${OPENING}, winner, iif(x_strategy IS NULL, 'X', 'O') AS side FROM ttt_games
  WHERE (x_strategy IS NULL) <> (o_strategy IS NULL) AND ${HAS_MOVES} ORDER BY id DESC`;

export const PLACED_CELLS = `
  WITH played AS MATERIALIZED (
    SELECT ply, name, ttt_moves(printf('%s:%s:%s', ttt_rules(:moves), ttt_first(:moves),
      group_concat(name, ' ') OVER (ORDER BY ply ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING))) AS moves_before
    FROM ttt_review(:moves))
  SELECT name, row, col, mark, winning, ply, moves_before
  FROM ttt_board_cells(ttt_board_at(:moves)) LEFT JOIN played USING (name) ORDER BY cell`;

export const GRADE_AND_EXPLAIN = `
  DELETE FROM ttt_games;
  INSERT INTO ttt_games(moves, resigned) VALUES (:moves, :resigned);
  INSERT INTO ttt_details(game, opening, reason) SELECT id, :opening, :reason FROM ttt_games;
  INSERT INTO ttt_logged(game) SELECT id FROM ttt_games;
  SELECT ttt_grade();
  SELECT ttt_explain(id) AS words FROM ttt_games`;

export interface ReviewedMove {
  ply: number;
  mover: string;
  name: string;
  verdict: string | null;
  /** Under best play after the move. It may be proved where the verdict is not. */
  outcome: string | null;
  estimate: number | null;
  /** The plies in which the move is punished, or missed a win, if those are few. */
  depth: number | null;
  theme: string | null;
  direction: string | null;
  better: string | null;
  /** Whether `better` is, or is only advice. */
  is_proved: number;
}

export const REVIEWED_MOVES = `
  SELECT ply, mover, name, iif(ply > :opening, verdict, 'set') AS verdict, outcome, estimate, shallow AS depth,
    iif(ply > :opening, theme, NULL) AS theme, direction,
    CASE WHEN ply > :opening AND (verdict IS NULL OR verdict IN ('blunder', 'mistake', 'slow') OR shallow)
      THEN nullif(advice, name) END AS better,
    verdict IS NOT NULL AS is_proved
  FROM (SELECT *, advice, estimate, theme, direction, CASE WHEN ply > :opening AND verdict IS NOT 'slow' AND depth <= 5 THEN depth END AS shallow
        FROM ttt_review(:moves))`;

export const WITH_MOVE = `
  SELECT ttt_moves(:moves || ' ' || iif(:moves LIKE '%+gravity:%', substr(:name, 1, 1), :name)) AS moves`;

export interface CellValue {
  name: string;
  value: "win" | "draw" | "loss" | null;
  distance: number | null;
}

export const CELL_VALUES = `
  SELECT name, CASE WHEN :withDistance THEN distance END AS distance,
    CASE outcome WHEN :mover THEN 'win' WHEN 'draw' THEN 'draw'
      WHEN iif(:mover = 'X', 'O', 'X') THEN 'loss' END AS value
  FROM ttt_legal_moves(ttt_board_at(:moves), :mover)`;
