// The user's database. It lives in a worker, and a copy of its last commit is kept here and in the
// browser's storage. So stopping a query, or reloading the page, loses nothing.
import {
  messageOf,
  type DatabaseFile,
  type Outcome,
  type Parameters,
  type Script,
} from "../messages";
import { Connection, rowsOf } from "./connection";
import { readNote, writeNote } from "./notes";
import { BrowserStorage } from "./storage";

const NOT_STORED = "They will be gone when this tab closes, unless you use Save.";

export class Database {
  #connection: Connection | undefined;
  /** The one that is at work, which differs while a file is being tried. */
  #working: Connection | undefined;
  #storage: BrowserStorage | undefined;
  #file: DatabaseFile | undefined;
  #unstored: DatabaseFile | undefined;
  #storing = Promise.resolve();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  /** Its id, as text. */
  #currentGame = readNote("sessionStorage", "game") as string | null;

  onBusy: ((isBusy: boolean) => void) | undefined;
  onWarning: ((message: string) => void) | undefined;

  /** The database as of its last commit. */
  get file(): DatabaseFile | undefined {
    return this.#file;
  }

  async start(): Promise<void> {
    try {
      this.#storage = await BrowserStorage.open();
    } catch {
      this.onWarning?.(`This browser will not store your games. ${NOT_STORED}`);
    }
  }

  run(script: Script): Promise<Outcome> {
    return this.#inTurn(async () => {
      await this.#takeNewerFile();
      const connection = await this.#connect();
      const outcome = await connection.run(script);
      await this.#noteCurrentGame(connection);
      return outcome;
    });
  }

  async query<Row>(sql: string, parameters: Parameters = {}): Promise<Row[]> {
    return rowsOf<Row>(await this.run({ sql, parameters }));
  }

  /** The same, with a lower search_limit for this one query. */
  queryWithin<Row>(nodes: number, sql: string, parameters: Parameters): Promise<Row[]> {
    return this.#inTurn(async () => {
      const connection = await this.#connect();
      const [before] = await connection.query<Parameters>(
        "SELECT ttt_config('search_limit') AS nodes",
      );
      const setLimit = "SELECT ttt_config('search_limit', :nodes)";
      await connection.query(setLimit, { nodes });
      return connection
        .query<Row>(sql, parameters)
        .finally(() => connection.query(setLimit, before));
    });
  }

  /** Ends what is running. The next request starts a new worker from the last commit. */
  stop(): void {
    this.#working?.close();
  }

  /** Changes nothing unless the file is a sound database and `isWanted` then agrees. */
  replaceWith(file: DatabaseFile, isWanted: () => Promise<boolean>): Promise<boolean> {
    return this.#inTurn(async () => {
      const trial = (this.#working = new Connection());
      trial.onFile = (changed) => (file = changed);
      try {
        await trial.open(file);
        await checkGames(trial);
      } finally {
        trial.close();
      }
      if (!(await isWanted())) return false;
      this.#connection?.close();
      this.#currentGame = null;
      this.#keep(file);
      return true;
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.#waiting++ === 0) this.onBusy?.(true);
    const done = this.#queue.then(work).finally(async () => {
      await this.#storing;
      if (--this.#waiting === 0) this.onBusy?.(false);
    });
    this.#queue = done.catch(() => undefined); // the caller hears of it
    return done;
  }

  async #connect(): Promise<Connection> {
    if (this.#connection && !this.#connection.isClosed) return (this.#working = this.#connection);
    const connection = (this.#connection = this.#working = new Connection());
    connection.onFile = (file) => this.#keep(file);
    await connection.open(this.#file);
    // If that game is gone, there is no current game, which is as it should be.
    const parameters = { id: this.#currentGame };
    await connection.run({ sql: "SELECT ttt_resume(:id) WHERE :id IS NOT NULL", parameters });
    return connection;
  }

  async #noteCurrentGame(connection: Connection): Promise<void> {
    const { results } = await connection.run({ sql: "SELECT CAST(ttt_current_game() AS TEXT)" });
    if (!results[0]) return;
    this.#currentGame = results[0].rows[0]?.[0] as string | null;
    writeNote("sessionStorage", "game", this.#currentGame);
  }

  async #takeNewerFile(): Promise<void> {
    const file = await this.#storage?.readIfNewer().catch((error: unknown) => {
      this.#giveUpStoring(`This browser cannot read your stored games (${messageOf(error)}).`);
    });
    if (!file) return;
    this.#file = file;
    this.#connection?.close();
  }

  /** Of several commits that wait to be stored, only the last is. */
  #keep(file: DatabaseFile): void {
    this.#file = this.#unstored = file;
    this.#storing = this.#storing.then(async () => {
      const latest = this.#unstored;
      this.#unstored = undefined;
      try {
        if (!latest || !this.#storage || (await this.#storage.write(latest))) return;
        this.#giveUpStoring("Another tab changed your games at the same time as this one.");
      } catch (error) {
        this.#giveUpStoring(`This browser could not store your games (${messageOf(error)}).`);
      }
    });
  }

  #giveUpStoring(cause: string): void {
    this.#storage = undefined;
    this.onWarning?.(`${cause} This tab's changes are not stored. ${NOT_STORED}`);
  }
}

async function checkGames(connection: Connection): Promise<void> {
  const [check] = await connection.query<{ quick_check: string }>("PRAGMA quick_check(1)");
  if (check?.quick_check !== "ok") throw new Error("the database is damaged");
  await connection.query("SELECT ttt_init()");
}
