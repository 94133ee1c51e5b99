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

export function asSentence(cause: string): string {
  return cause.charAt(0).toUpperCase() + cause.slice(1) + (cause.endsWith(".") ? "" : ".");
}

/** One of ttt's errors, without the name of the function and the ply that stand before its cause. */
export function plainMessage(message: string): string {
  return asSentence(message.replace(/^(ttt_\w+: |ply \d+: )+/, ""));
}
