// Imports logs into a scratch database, and says what became of their games.
import type { Connection } from "../data/connection";
import { plainMessage, type Parameters } from "../messages";
import { counted } from "../view/dom";
import { COUNTS, importOf, READ } from "./queries";

export interface LogFile {
  name: string;
  bytes: Uint8Array;
}

/** Equal remarks count as one, which has the words of the first. */
export type Remarks = Map<string, { words: string; count: number }>;

export interface Reading {
  summary: string;
  stored: number;
  sound: LogFile[];
  rejections: Remarks;
  /** What ttt said of whole files, where there are several. */
  files: Remarks;
}

function remark(remarks: Remarks, gist: string, words: string): void {
  const known = remarks.get(gist) ?? { words, count: 0 };
  remarks.set(gist, { ...known, count: known.count + 1 });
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
    rejections: new Map(),
    files: new Map(),
  };
  let legal = 0;
  let rejected = 0;
  await connection.query("SELECT ttt_init()");
  for (const [index, log] of logs.entries()) {
    const parameters = { ...settings, log: log.bytes };
    const place = logs.length > 1 ? `${log.name}: ` : "";
    const { results, error } = await connection.run({ sql: importOf("log"), parameters });
    const words = error
      ? plainMessage(error)
      : String(results[0]?.rows[0]?.[0]).replace(/^Stored/, "Read");
    if (connection.isClosed) throw new Error(error);
    reading.summary ||= place + words;
    if (logs.length > 1) remark(reading.files, words, place + words);
    if (error) continue;

    reading.sound.push(log);
    for (const { error: reason } of await connection.query<{ error: string | null }>(
      READ,
      parameters,
    )) {
      if (reason)
        remark(reading.rejections, reason.replace(/^line .*?: | \(game .*/g, ""), place + reason);
      if (reason) rejected++;
      else legal++;
    }
    onProgress((index + 1) / logs.length);
  }
  const [{ stored, unfinished } = { stored: 0, unfinished: 0 }] = await connection.query<{
    stored: number;
    unfinished: number;
  }>(COUNTS);
  reading.stored = stored;
  if (logs.length > 1 && reading.sound.length > 0)
    reading.summary =
      `Read ${reading.sound.length} of ${counted(logs.length, "file")}: ${counted(stored, "new game")}, ` +
      `${legal - stored} known already, ${unfinished} unfinished and ${rejected} rejected.`;
  return reading;
}
