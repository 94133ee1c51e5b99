// The browser's copy of the database, which all tabs share. It has a revision, and a tab may only
// replace the revision that it has read.
import type { DatabaseFile } from "../messages";

const STORE = "database";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's storage failed."));
  });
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
