// Imports logs into a database that is thrown away, and says what became of their games.
import type { Connection } from "../data/connection";
import { plainMessage, type Parameters } from "../messages";
import { counted } from "../view/dom";
import { importOf, REJECTIONS, type Rejection } from "./queries";

export interface LogFile {
  name: string;
  bytes: Uint8Array;
}

/** Equal remarks count as one, which has the words of the first. */
export type Remarks = Map<string, { words: string; count: number }>;

export interface Reading {
  summary: string;
  /** How many games are new, or change a stored one. */
  stored: number;
  sound: LogFile[];
  /** One log for each way in which ttt_import says that it used the columns. */
  layouts: Map<string, LogFile>;
  rejections: (Rejection & { file: string })[];
  /** What ttt said of each file. */
  messages: Map<LogFile, string>;
  /** What ttt said of whole files, where there are several. */
  files: Remarks;
}

export function remark(remarks: Remarks, gist: string, words: string): void {
  const known = remarks.get(gist) ?? { words, count: 0 };
  remarks.set(gist, { ...known, count: known.count + 1 });
}

/** Adds up the lines that ttt_import gave. */
export function tallyOf(lines: string[]): { words: string; changes: number } {
  const sum = (pattern: RegExp): number =>
    lines.reduce((total, line) => total + Number(pattern.exec(line)?.[1] ?? 0), 0);
  const added = sum(/^Stored (\d+)/);
  const grown = sum(/(\d+) brought up to date\), \d+ unfinished/);
  const changed = grown + sum(/ unfinished\. Corrected (\d+)/) + sum(/earlier one: (\d+) changed/);
  const removed = sum(/ changed and (\d+) removed/);
  const counts = [
    counted(added, "new game"),
    changed > 0 && `${changed} changed`,
    removed > 0 && `${removed} removed`,
    `${sum(/ new, (\d+) known already/) - grown} known already`,
    `${sum(/(\d+) unfinished\./)} unfinished and ${sum(/ and rejected (\d+)/)} rejected`,
  ];
  return { words: counts.filter(Boolean).join(", "), changes: added + changed };
}

export async function readLogs(
  connection: Connection,
  logs: LogFile[],
  settings: Parameters,
  onProgress: (share: number) => void,
): Promise<Reading> {
  const reading: Reading = {
    summary: "",
    stored: 0,
    sound: [],
    layouts: new Map(),
    rejections: [],
    messages: new Map(),
    files: new Map(),
  };
  const lines: string[] = [];
  await connection.query("SELECT ttt_init(); BEGIN");
  for (const [index, log] of logs.entries()) {
    const parameters = { ...settings, log: log.bytes };
    const place = logs.length > 1 ? `${log.name}: ` : "";
    const { results, error } = await connection.run({ sql: importOf("log"), parameters });
    const words = error
      ? plainMessage(error)
      : String(results[0]?.rows[0]?.[0]).replace(/^Stored/, "Read");
    if (connection.isClosed) throw new Error(error);
    reading.summary ||= place + words;
    reading.messages.set(log, words);
    if (logs.length > 1) remark(reading.files, words, place + words);
    if (error) continue;

    reading.sound.push(log);
    reading.layouts.set(/.* Columns: (.*)\.$/s.exec(words)?.[1] ?? "", log);
    lines.push(String(results[0]?.rows[0]?.[0]));
    onProgress((index + 1) / logs.length);
    if (words.includes(" and rejected 0.")) continue;
    for (const rejection of await connection.query<Rejection>(REJECTIONS, parameters))
      reading.rejections.push({ file: log.name, ...rejection });
  }
  await connection.query("COMMIT");
  const { words, changes } = tallyOf(lines);
  reading.stored = changes;
  if (logs.length > 1 && reading.sound.length > 0)
    reading.summary = `Read ${reading.sound.length} of ${counted(logs.length, "file")}: ${words}.`;
  return reading;
}
