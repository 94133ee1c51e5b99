// What the analyst finds out about one game, for Review and Practice.
import { whileBusy } from "../data/activity";
import { Analyst } from "../data/analyst";
import type { Connection } from "../data/connection";
import { DROPPED } from "../messages";
import * as queries from "./queries";
import type { CellValue, GameToGrade, PlacedCell, ReviewedMove } from "./queries";

export interface Grades {
  moves: ReviewedMove[];
  explanation: string;
}

/** The expected score that a move gave away. The first has none to start from. */
export function lossOf(moves: ReviewedMove[], move: ReviewedMove): number {
  const othersBefore = moves[move.ply - 2]?.estimate ?? null;
  return othersBefore === null || move.estimate === null ? 0 : 1 - othersBefore - move.estimate;
}

/**
 * As in ttt_explain: the last error that a person could have seen, or else the last proved one, or
 * else the loser's move that gave most away by an estimate.
 */
export function blamedMove(moves: ReviewedMove[], winner: string | null): ReviewedMove | undefined {
  const lastError = moves.findLast(({ verdict }) => verdict === "blunder" || verdict === "mistake");
  const improvable = moves.filter((move) => move.better && move.mover !== winner);
  return (
    moves.findLast(({ depth }) => depth !== null) ??
    (lastError?.mover === winner ? undefined : lastError) ??
    improvable.sort((a, b) => lossOf(moves, b) - lossOf(moves, a) || b.ply - a.ply)[0]
  );
}

/** The text of a game's first moves, from its cells. */
export function openingOf(moves: string, cells: PlacedCell[], plies: number): string {
  return cells.find(({ ply }) => ply === plies + 1)?.moves_before ?? moves;
}

export class Analysis {
  readonly #analyst = new Analyst();
  readonly #graded = new Map<string, Grades>();

  stop(message = DROPPED): void {
    this.#analyst.stop(message);
  }

  cellsOf(moves: string): Promise<PlacedCell[]> {
    return this.#do((connection) => connection.query(queries.PLACED_CELLS, { moves }));
  }

  /** With ttt_grade, the verdicts and the explanation come from one review. */
  async gradesOf({ moves, opening, resigned = null, reason = null }: GameToGrade): Promise<Grades> {
    const game = { moves, opening, resigned, reason };
    const key = JSON.stringify(game);
    const grades =
      this.#graded.get(key) ??
      (await this.#do(async (connection) => {
        const [explained] = await connection.query<{ words: string }>(
          queries.GRADE_AND_EXPLAIN,
          game,
        );
        return {
          moves: await connection.query<ReviewedMove>(queries.REVIEWED_MOVES, game),
          explanation: explained?.words ?? "",
        };
      }));
    this.#graded.set(key, grades);
    return grades;
  }

  /** Shows the outcomes, and then again with the distances, which take longer. */
  showValues(
    moves: string,
    mover: string,
    isDense: boolean,
    show: (values: CellValue[]) => void,
  ): Promise<void> {
    return this.#do(async (connection) => {
      const limit = "SELECT ttt_config('search_limit', :nodes)";
      await connection.query(limit, { nodes: isDense ? 60_000 : queries.DEFAULT_NODES });
      for (const withDistance of isDense ? [0] : [0, 1])
        show(await connection.query(queries.CELL_VALUES, { moves, mover, withDistance }));
      await connection.query(limit, { nodes: queries.DEFAULT_NODES });
    });
  }

  /** The game with one more move, which under gravity falls down its column. */
  async withMove(moves: string, name: string): Promise<string> {
    const [longer] = await this.#do((connection) =>
      connection.query<{ moves: string }>(queries.WITH_MOVE, { moves, name }),
    );
    return longer?.moves ?? moves;
  }

  #do<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return whileBusy(this.#analyst.do(work));
  }
}
