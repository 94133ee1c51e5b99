// Grades a log's games on all cores. Each worker has an empty database, and hands its grades over.
import { Connection } from "../data/connection";
import type { Parameters } from "../messages";
import { GAMES_TO_GRADE } from "./queries";

const MOST_WORKERS = 8;

const GRADE = `
  DELETE FROM ttt_games;
  INSERT INTO ttt_games(moves) VALUES (:moves);
  SELECT ttt_grade() AS unproved`;

const GRADES = `
  SELECT moves, effort, findings, checksum, (SELECT count(*) FROM ttt_mistakes) AS errors
  FROM ttt_grades WHERE moves = :moves`;

export const KEEP_GRADES = "INSERT INTO ttt_grades VALUES (:moves, :effort, :findings, :checksum)";

export interface GradedGame {
  /** Its row of ttt_grades. */
  grades: Parameters;
  players: string;
  errors: number;
  unproved: number;
  /** Of all the games, those that are done. */
  share: number;
}

export async function gradeGames(
  store: Connection,
  onGame: (game: GradedGame) => void,
): Promise<void> {
  const games = await store.query<{ moves: string; players: string }>(GAMES_TO_GRADE);
  const total = games.length;
  const count = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS, total);
  const workers = Array.from({ length: count }, () => new Connection(false));
  const closeAll = (error?: string): void => workers.forEach((worker) => worker.close(error));
  let done = 0;
  let keeping: Promise<unknown> = Promise.resolve(); // the store takes one request at a time

  const work = async (worker: Connection): Promise<void> => {
    await worker.open();
    await worker.query("SELECT ttt_init()");
    for (let game = games.shift(); game; game = games.shift()) {
      const { moves, players } = game;
      const [graded] = await worker.query<{ unproved: number }>(GRADE, { moves });
      const [grades = {}] = await worker.query<Parameters>(GRADES, { moves });
      await (keeping = keeping.then(() => store.query(KEEP_GRADES, grades)));
      onGame({
        grades,
        players,
        errors: Number(grades.errors),
        unproved: graded?.unproved ?? 0,
        share: ++done / total,
      });
    }
  };
  store.onClose = closeAll;
  try {
    await Promise.all(workers.map(work));
  } finally {
    closeAll();
  }
}
