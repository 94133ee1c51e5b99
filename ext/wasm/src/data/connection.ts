// A worker with a database in it. It takes one request at a time.
import type {
  DatabaseFile,
  Outcome,
  Parameters,
  Reply,
  Request,
  Result,
  Script,
} from "../messages";

/** The worker's code, which build.js puts here. */
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export const STOPPED = "Stopped.";

export class Connection {
  readonly #worker = new Worker(workerUrl);
  #finish: ((outcome: Outcome) => void) | undefined;
  #isClosed = false;

  onProgress: ((count: number) => void) | undefined;
  /** Is given the whole database after each commit. */
  onFile: ((file: DatabaseFile) => void) | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") this.onProgress?.(data.count);
      else if (data.kind === "file") this.onFile?.(data.file);
      else this.#finish?.(data);
    };
    this.#worker.onerror = (event) => {
      this.#finish?.({ results: [], error: event.message || "SQLite could not start." });
    };
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  async open(file?: DatabaseFile): Promise<void> {
    resultsOf(await this.#ask({ kind: "open", file }));
  }

  run(script: Script): Promise<Outcome> {
    return this.#ask({ kind: "run", ...script });
  }

  async query<Row>(sql: string, parameters: Parameters = {}): Promise<Row[]> {
    return rowsOf<Row>(await this.run({ sql, parameters }));
  }

  /** Also stops whatever is running. */
  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
    this.#finish?.({ results: [], error: STOPPED });
  }

  #ask(request: Request): Promise<Outcome> {
    if (this.#isClosed) return Promise.resolve({ results: [], error: STOPPED });
    return new Promise((resolve) => {
      this.#finish = resolve;
      this.#worker.postMessage(request);
    });
  }
}

function resultsOf({ results, error }: Outcome): Result[] {
  if (error !== undefined) throw new Error(error);
  return results;
}

/** The last statement's rows, as objects. */
export function rowsOf<Row>(outcome: Outcome): Row[] {
  const { columns = [], rows = [] } = resultsOf(outcome).at(-1) ?? {};
  return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])) as Row);
}
