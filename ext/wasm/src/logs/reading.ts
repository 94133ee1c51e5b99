// Imports logs into a database that is thrown away, and says what became of their games.
import type { Connection } from "../data/connection";
import { asSentence, type Parameters } from "../messages";
import { counted } from "../view/dom";
import { importOf, inspectionOf, type Facts, type IfSimilar } from "./queries";

export interface LogFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadLog extends LogFile {
  facts: Facts;
}

export function isSound({ facts }: ReadLog): boolean {
  return facts.error === null;
}

export function changesGames({ facts }: ReadLog): boolean {
  return facts.new + facts.updated > 0;
}

/** What these logs do together. One that resembles stored games counts as it was answered. */
export function describeCounts(logs: Facts[], answer: IfSimilar = null): string {
  const sum = (count: (facts: Facts) => number | undefined): number =>
    logs.reduce((total, facts) => total + (count(facts) ?? 0), 0);
  const replaced = (facts: Facts): Facts["similar"] =>
    answer === "replace" ? facts.similar : null;
  const added = sum(({ similar, new: plain }) =>
    similar ? similar.added - (answer === "replace" ? similar.games - similar.removed : 0) : plain,
  );
  const changed = sum((facts) => facts.updated + (replaced(facts)?.changed ?? 0));
  const removed = sum((facts) => replaced(facts)?.removed);
  const counts = [
    counted(added, "new game"),
    changed > 0 && `${changed} changed`,
    removed > 0 && `${removed} removed`,
    logs.some(({ similar }) => !similar) &&
      `${sum(({ known, updated }) => known - updated)} known already, ` +
        `${sum(({ unfinished }) => unfinished)} unfinished and ${sum(({ rejected }) => rejected)} rejected`,
  ];
  return `${counts.filter(Boolean).join(", ")}.`;
}

export function describeLog({ facts }: ReadLog): string {
  return facts.cause === null
    ? `${describeCounts([facts])} ${facts.remarks}`.trim()
    : asSentence(facts.cause);
}

export function describeLogs(logs: ReadLog[]): string {
  const sound = logs.filter(isSound).map(({ facts }) => facts);
  if (logs[0] && logs.length === 1) return describeLog(logs[0]);
  const files = `${sound.length} of ${counted(logs.length, "file")} can be added`;
  return sound.length > 0 ? `${files}: ${describeCounts(sound)}` : `${files}.`;
}

/** Each is imported too, since what becomes of a file depends on those before it. */
export async function readLogs(
  connection: Connection,
  logs: LogFile[],
  settings: Parameters,
  onProgress?: (share: number) => void,
): Promise<ReadLog[]> {
  const read: ReadLog[] = [];
  await connection.query("SELECT ttt_init(); BEGIN");
  for (const log of logs) {
    const parameters = { ...settings, log: log.bytes };
    const [row] = await connection.query<{ facts: string }>(inspectionOf("log"), parameters);
    const facts = JSON.parse(row?.facts ?? "") as Facts;
    if (facts.error === null) await connection.query(importOf("log"), parameters);
    read.push({ ...log, facts });
    onProgress?.(read.length / logs.length);
  }
  await connection.query("COMMIT");
  return read;
}
