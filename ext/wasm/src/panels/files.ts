// Saving the database as a file, and opening one in its place.
import type { Database } from "../data/database";
import { messageOf } from "../messages";
import { byId, download, isConfirmed, onPickFiles, onPress, reportTo, say } from "../view/dom";

const SQLITE_HEADER = "SQLite format 3\0";

export async function isDatabase(file: File): Promise<boolean> {
  return (await file.slice(0, SQLITE_HEADER.length).text()) === SQLITE_HEADER;
}

/** SQLite reads a page that is cut off as if it ended in zeros. The header says how long the file is. */
function checkLength(bytes: Uint8Array): void {
  const header = new DataView(bytes.buffer);
  const isWhole = (): boolean => {
    const pageSize = header.getUint16(16) === 1 ? 65536 : header.getUint16(16);
    const knowsPages = header.getUint32(24) === header.getUint32(92);
    return (
      bytes.length % pageSize === 0 &&
      (!knowsPages || bytes.length >= header.getUint32(28) * pageSize)
    );
  };
  if (bytes.length < 100 || !isWhole())
    throw new Error("the database is damaged: its end is cut off");
}

export class Files {
  readonly #database: Database;
  readonly #status = byId("file-status", HTMLElement);

  onOpen: (() => void) | undefined;

  constructor(database: Database) {
    this.#database = database;
    onPickFiles("open", "database-file", ([file]) => file && this.open(file));
    onPress("save", () => reportTo(this.#status, this.#save()));
    onPress("save-first", () => reportTo(this.#status, this.#save()));

    // The banner goes when the user does something else.
    const dismiss = ({ target }: Event): void => {
      if (target !== this.#status) say(this.#status, "");
    };
    document.addEventListener("click", dismiss);
    document.addEventListener("keydown", (event) => event.key === "Enter" && dismiss(event));
  }

  open(file: File): void {
    const explain = (error: unknown): never => {
      throw new Error(`${file.name} was not opened, and nothing has changed: ${messageOf(error)}`);
    };
    reportTo(this.#status, this.#replaceWith(file).catch(explain));
  }

  async #save(): Promise<void> {
    const file = await this.#database.latestFile();
    if (file) download("games.db", "application/vnd.sqlite3", file);
  }

  async #replaceWith(file: File): Promise<void> {
    say(this.#status, "");
    if (!(await isDatabase(file)))
      throw new Error(
        "it is not a SQLite database. If it is a log of games, choose it under Logs.",
      );
    const isBlank = await this.#isBlank();
    const bytes = new Uint8Array(await file.arrayBuffer());
    checkLength(bytes);
    if (!(await this.#database.replaceWith(bytes, async () => isBlank || this.#confirm(file))))
      return;
    say(this.#status, `Opened a copy of ${file.name}. Use Save to write your changes to a file.`);
    this.onOpen?.();
  }

  async #isBlank(): Promise<boolean> {
    const { results } = await this.#database.run({
      sql: `SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM ttt_games WHERE ttt_plies(moves) > 0)
              AND NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE name NOT GLOB 'ttt_*' AND name NOT GLOB 'sqlite_*')`,
    });
    return results[0]?.count === 1;
  }

  #confirm(file: File): Promise<boolean> {
    byId("confirm-name", HTMLElement).textContent = file.name;
    return isConfirmed("confirm");
  }
}
