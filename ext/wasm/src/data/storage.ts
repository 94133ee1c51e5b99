// The browser's copy of the database, which all tabs share. It has a revision, and a tab may only
// replace the revision that it has read. The lock is what makes sure that it can.
import type { DatabaseFile } from "../messages";

const STORE = "database";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's storage failed."));
  });
}

/** Runs `work` while no other tab does. A browser without locks has only the revision. */
export async function withLock<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  let hasStarted = false;
  try {
    return await navigator.locks.request("ttt", { signal }, () => {
      hasStarted = true;
      return work();
    });
  } catch (error) {
    if (hasStarted || signal.aborted) throw error;
    return work();
  }
}

export class BrowserStorage {
  readonly #db: IDBDatabase;
  #revision: unknown;

  static async open(): Promise<BrowserStorage> {
    const request = indexedDB.open("ttt", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return new BrowserStorage(await settled(request));
  }

  private constructor(db: IDBDatabase) {
    this.#db = db;
  }

  async read(): Promise<DatabaseFile | undefined> {
    return (await settled(this.#db.transaction(STORE).objectStore(STORE).get("file"))) as
      DatabaseFile | undefined;
  }

  /** The stored file, unless this tab has already read or written it. */
  async readIfNewer(): Promise<DatabaseFile | undefined> {
    const store = this.#db.transaction(STORE).objectStore(STORE);
    const revision: unknown = await settled(store.get("revision"));
    if (revision === this.#revision) return undefined;
    const file = (await settled(store.get("file"))) as DatabaseFile | undefined;
    this.#revision = revision;
    return file;
  }

  /** Writes nothing, and returns false, if another tab has written first. */
  async write(file: DatabaseFile): Promise<boolean> {
    const transaction = this.#db.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    if ((await settled(store.get("revision"))) !== this.#revision) return false;
    const revision = crypto.getRandomValues(new Uint32Array(4)).join();
    store.put(file, "file");
    store.put(revision, "revision");
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The write was refused."));
    });
    this.#revision = revision;
    return true;
  }
}
