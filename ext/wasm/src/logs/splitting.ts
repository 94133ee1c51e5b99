// "Rate by": which of a log's columns can split its games, and the order of the parts.
import type { Connection } from "../data/connection";
import type { Parameters } from "../messages";
import { create } from "../view/dom";
import { COUNT_GAMES, VARYING_COLUMNS, type Rating } from "./queries";
import type { ReadLog } from "./reading";

const MOST_PARTS = 20;

/** Those of the columns that say something about a whole game of this log. */
async function keepGameColumns<Column extends { name: string }>(
  connection: Connection,
  log: ReadLog,
  settings: Parameters,
  candidates: Column[],
): Promise<Column[]> {
  const countGames = async (game: string[]): Promise<number> => {
    const columns = JSON.stringify({ ...JSON.parse(String(settings.columns)), game });
    const parameters = { ...settings, log: log.bytes, columns };
    const { results, error } = await connection.run({ sql: COUNT_GAMES, parameters });
    if (connection.isClosed) throw new Error(error);
    return Number(results[0]?.rows[0]?.[0]);
  };
  const { game = [], ...others } = log.facts.columns;
  const ids = [game].flat();
  const unused = candidates.filter(({ name }) => !Object.values(others).flat().includes(name));
  if (!(others.cell ?? others.row) || ids.length === 0) return unused;

  // A column changes within a game if, as a part of the game's id, it makes more games.
  const games = await countGames(ids);
  const kept: Column[] = [];
  for (const column of unused) {
    const changes = !ids.includes(column.name) && (await countGames([...ids, column.name])) > games;
    if (!changes) kept.push(column);
  }
  return kept;
}

export async function listSplits(
  connection: Connection,
  logs: ReadLog[],
  settings: Parameters,
): Promise<HTMLOptionElement[]> {
  let columns = await connection.query<{ name: string; kinds: number }>(VARYING_COLUMNS);
  const layouts = new Map(logs.map((log) => [JSON.stringify(log.facts.columns), log]));
  for (const log of layouts.values())
    columns = await keepGameColumns(connection, log, settings, columns);
  return columns.map(({ name, kinds }) => {
    const option = create("option", { value: name }, name);
    option.disabled = kinds > MOST_PARTS;
    if (option.disabled) option.append(` (${kinds} values, and the most is ${MOST_PARTS})`);
    return option;
  });
}

/** Numbers go by their size, and the games that lack the column come last. */
export function byPart({ part: a }: Rating, { part: b }: Rating): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const asText = a.localeCompare(b, "en", { numeric: true }) || Number(a > b) - Number(a < b);
  return Number(a) - Number(b) || asText;
}
