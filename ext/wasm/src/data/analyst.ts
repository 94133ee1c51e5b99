// A worker for searches, with a database of its own that the console cannot reach. It does one piece
// of work at a time, and drops that for the next.
import { DROPPED } from "../messages";
import { Connection } from "./connection";

type Work<T> = (connection: Connection) => Promise<T>;

export class Analyst {
  readonly #setUp: Work<unknown>;
  #connection: Connection | undefined;
  #isWorking = false;

  /** `setUp` fills each new database. */
  constructor(setUp: Work<unknown> = (connection) => connection.query("SELECT ttt_init()")) {
    this.#setUp = setUp;
  }

  async do<T>(work: Work<T>): Promise<T> {
    this.stop(DROPPED);
    const isNew = !this.#connection;
    const connection = (this.#connection ??= new Connection(false));
    this.#isWorking = true;
    try {
      if (isNew) await connection.open().then(() => this.#setUp(connection));
      return await work(connection);
    } catch (error) {
      if (this.#connection === connection) this.reset();
      throw error;
    } finally {
      if (this.#connection === connection) this.#isWorking = false;
    }
  }

  /** The work at hand fails with this message. An idle worker keeps what it has found. */
  stop(message: string): void {
    if (this.#isWorking) this.reset(message);
  }

  reset(message = DROPPED): void {
    this.#connection?.close(message);
    this.#connection = undefined;
    this.#isWorking = false;
  }
}
