// What the page and its worker say to each other.

export type Value = null | number | bigint | string | Uint8Array;

/** By name, without the colon. Numbers are whole. */
export type Parameters = Record<string, Value>;

export type DatabaseFile = Uint8Array<ArrayBuffer>;

export interface Script {
  sql: string;
  parameters?: Parameters;
  mostRows?: number;
  /** So that 1.0 stays 1.0. */
  givesRealsAsText?: boolean;
}

export interface Result {
  /** With its parameters written in. */
  sql: string;
  columns: string[];
  rows: Value[][];
  /** Of all rows, including those past `mostRows`. */
  count: number;
  changes: number;
}

/** The results of the statements that ran, and the error of the one that did not. */
export interface Outcome {
  results: Result[];
  error: string | undefined;
  /** The current game's id after the last statement that ended, unless none did. */
  game?: string | null;
}

export type Request =
  | { kind: "open"; file: DatabaseFile | undefined; sendsCommits: boolean }
  | ({ kind: "run" } & Script);

export type Reply =
  | { kind: "result"; result: Result }
  | { kind: "file"; file: DatabaseFile }
  | { kind: "game"; id: string | null }
  | { kind: "done"; error?: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The errors of work that the user has stopped, and of work that nobody waits for any more. */
export const STOPPED = "Stopped.";
export const DROPPED = "Dropped.";

/** ttt's advice is for those who write SQL. The page has fields for it, or nothing. */
const IN_THE_PAGES_WORDS: [RegExp, string][] = [
  [/not proved within the search_limit.*/, "this position is too hard to prove"],
  [/: read those with ttt_board/, ""],
  [/ in columns, as in .*/, " under “Name the log's columns”"],
  [/^columns: /, ""],
];

/** One of ttt's errors as a sentence, without the name of the function that raised it. */
export function plainMessage(message: string): string {
  let cause = message.replace(/^(ttt_\w+: |ply \d+: )+/, "");
  for (const [advice, words] of IN_THE_PAGES_WORDS) cause = cause.replace(advice, words);
  return cause.charAt(0).toUpperCase() + cause.slice(1) + (cause.endsWith(".") ? "" : ".");
}
