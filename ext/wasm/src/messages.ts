// What the page and its worker say to each other.

export type Value = null | number | bigint | string | Uint8Array;

/** By name, without the colon. Numbers are whole. */
export type Parameters = Record<string, Value>;

export type DatabaseFile = Uint8Array<ArrayBuffer>;

export interface Script {
  sql: string;
  parameters?: Parameters;
  mostRows?: number;
  /** Progress is the count of statements, ttt's own included, that have this in their text. */
  progressPart?: string;
  /** For a database that is thrown away afterwards. */
  keepsNoCopy?: boolean;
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
  error?: string;
}

export type Request = { kind: "open"; file: DatabaseFile | undefined } | ({ kind: "run" } & Script);

export type Reply =
  | { kind: "progress"; count: number }
  | { kind: "file"; file: DatabaseFile }
  | ({ kind: "done" } & Outcome);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
