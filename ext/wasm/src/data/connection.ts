// A worker with a database in it. It takes one request at a time.
import {
  STOPPED,
  type DatabaseFile,
  type Outcome,
  type Parameters,
  type Reply,
  type Request,
  type Script,
} from "../messages";

/** The worker's code, which build.js puts here, gzipped and in base 64. */
declare const PACKED_WORKER: string;

const packed = Uint8Array.from(atob(PACKED_WORKER), (character) => character.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const workerUrl = URL.createObjectURL(
  await new Response(unpacked, { headers: { "Content-Type": "text/javascript" } }).blob(),
);

export class Connection {
  readonly #worker = new Worker(workerUrl);
  readonly #sendsCommits: boolean;
  #outcome: Outcome = { results: [], error: undefined };
  #finish: ((error?: string) => void) | undefined;
  #closedWith: string | undefined;

  /** Is given the whole database after each commit, unless it is one to be thrown away. */
  onFile: ((file: DatabaseFile) => void) | undefined;

  onClose: ((error: string) => void) | undefined;

  constructor(sendsCommits = true) {
    this.#sendsCommits = sendsCommits;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "result") this.#outcome.results.push(data.result);
      else if (data.kind === "game") this.#outcome.game = data.id;
      else if (data.kind === "file") this.onFile?.(data.file);
      else this.#finish?.(data.error);
    };
    this.#worker.onerror = (event) => this.#finish?.(event.message || "SQLite could not start.");
  }

  get isClosed(): boolean {
    return this.#closedWith !== undefined;
  }

  async open(file?: DatabaseFile): Promise<void> {
    rowsIn(await this.#ask({ kind: "open", file, sendsCommits: this.#sendsCommits }));
  }

  run(script: Script): Promise<Outcome> {
    return this.#ask({ kind: "run", ...script });
  }

  async query<Row>(sql: string, parameters: Parameters = {}): Promise<Row[]> {
    return rowsIn<Row>(await this.run({ sql, parameters }));
  }

  /** Whatever is running ends with this error. */
  close(error = STOPPED): void {
    this.#closedWith = error;
    this.#worker.terminate();
    this.onClose?.(error);
    this.#finish?.(error);
  }

  #ask(request: Request): Promise<Outcome> {
    const outcome: Outcome = (this.#outcome = { results: [], error: this.#closedWith });
    if (this.isClosed) return Promise.resolve(outcome);
    return new Promise((resolve) => {
      this.#finish = (error) => resolve({ ...outcome, error });
      this.#worker.postMessage(request);
    });
  }
}

/** The rows of one statement, by default the last, as objects. Throws the script's error. */
export function rowsIn<Row>({ results, error }: Outcome, statement = -1): Row[] {
  if (error !== undefined) throw new Error(error);
  const { columns = [], rows = [] } = results.at(statement) ?? {};
  return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])) as Row);
}
