// The user's database. It lives in a worker, and a copy of its last commit is kept here and in the
// browser's storage. So stopping a query, or reloading the page, loses nothing.
import {
  messageOf,
  STOPPED,
  type DatabaseFile,
  type Outcome,
  type Parameters,
  type Script,
} from "../messages";
import { whileBusy } from "./activity";
import { Connection, rowsIn } from "./connection";
import { readNote, writeNote } from "./notes";
import { BrowserStorage, withLock } from "./storage";

const NOT_STORED = "They will be gone when this tab closes, unless you use Save.";
const WAITS_FOR_SEARCH = "Your games are safe. They will show when the running search has ended.";
const WAITS_FOR_TAB =
  "Your games are safe. They will show when your other tab has ended its search.";

export class Database {
  #connection: Connection | undefined;
  /** The one that is at work, which differs while a file is being tried. */
  #working: Connection | undefined;
  #storage: BrowserStorage | undefined;
  #file: DatabaseFile | undefined;
  #unstored: DatabaseFile | undefined;
  #storing = Promise.resolve();
  #queue: Promise<unknown> = Promise.resolve();
  #waitForLock = new AbortController();
  /** The pieces of work that have not had their turn yet. */
  #waiting = 0;
  #waitTimer: number | undefined;
  #hasLock = false;
  /** Its id, as text. A new tab goes on with the game that was last chosen in any. */
  #currentGame = (readNote("sessionStorage", "game") ?? readNote("localStorage", "game")) as
    string | null;

  /** Hears what holds work up, and "" when nothing does. */
  onWait: ((message: string) => void) | undefined;
  onWarning: ((message: string) => void) | undefined;

  /** The database as of the last commit in any tab. It does not wait for a running query. */
  async latestFile(): Promise<DatabaseFile | undefined> {
    await this.#storing;
    return (await this.#storage?.read()) ?? this.#file;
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
      if (outcome.game !== undefined) this.#noteCurrentGame(outcome.game);
      return outcome;
    });
  }

  async query<Row>(sql: string, parameters: Parameters = {}): Promise<Row[]> {
    return rowsIn<Row>(await this.run({ sql, parameters }));
  }

  /** Runs statements and takes back what they did. */
  preview(sql: string, parameters: Parameters): Promise<Outcome> {
    return this.#inTurn(async () => {
      await this.#takeNewerFile();
      const connection = await this.#connect();
      const { results, error } = await connection.run({
        sql: `BEGIN; ${sql}; ROLLBACK`,
        parameters,
      });
      await this.#resumeGame(connection);
      return { results: results.slice(1, -1), error };
    });
  }

  /** Ends what is running. The next request starts a new worker from the last commit. */
  stop(): void {
    this.#waitForLock.abort(new Error(STOPPED));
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
      await this.#takeNewerFile();
      this.#connection?.close();
      this.#currentGame = null;
      this.#keep(file);
      return true;
    });
  }

  /** The lock is held until what the work has changed is stored. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const takeTurn = (): Promise<T> => {
      this.#hasLock = true;
      this.#countWaiting(-1);
      return work().finally(() => this.#storing);
    };
    this.#countWaiting(+1);
    const done = this.#queue.then(async () => {
      this.#waitForLock = new AbortController();
      this.#working = undefined;
      try {
        return await withLock(this.#waitForLock.signal, takeTurn);
      } finally {
        if (!this.#hasLock) this.#countWaiting(-1); // it was stopped before its turn
        this.#hasLock = false;
      }
    });
    this.#queue = done.catch(() => undefined); // the caller hears of it
    return whileBusy(done);
  }

  /** Most waits are too short to mention. */
  #countWaiting(change: number): void {
    const PATIENCE_MS = 800;
    this.#waiting += change;
    clearTimeout(this.#waitTimer);
    if (this.#waiting === 0) return this.onWait?.("");
    this.#waitTimer = window.setTimeout(
      () => this.onWait?.(this.#hasLock ? WAITS_FOR_SEARCH : WAITS_FOR_TAB),
      PATIENCE_MS,
    );
  }

  async #connect(): Promise<Connection> {
    if (this.#connection && !this.#connection.isClosed) return (this.#working = this.#connection);
    const connection = (this.#connection = this.#working = new Connection());
    connection.onFile = (file) => this.#keep(file);
    await connection.open(this.#file);
    await this.#resumeGame(connection);
    return connection;
  }

  /** If that game is gone, there is no current game, which is as it should be. */
  async #resumeGame(connection: Connection): Promise<void> {
    const parameters = { id: this.#currentGame };
    await connection.run({ sql: "SELECT ttt_resume(:id) WHERE :id IS NOT NULL", parameters });
  }

  #noteCurrentGame(id: string | null): void {
    this.#currentGame = id;
    writeNote("sessionStorage", "game", this.#currentGame);
    writeNote("localStorage", "game", this.#currentGame);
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
