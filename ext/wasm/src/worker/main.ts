// The worker. It holds one database, and answers the page's requests in order.
import { messageOf, type Reply, type Request, type Script } from "../messages";
import { Sqlite } from "./sqlite";

let sqlite: Sqlite | undefined;
let sendsCommits = false;

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** A store that cannot be read has none. */
function currentGame(db: Sqlite): string | null {
  try {
    const [result] = db.run({ sql: "SELECT CAST(ttt_current_game() AS TEXT)" });
    return result?.rows[0]?.[0] as string | null;
  } catch {
    return null;
  }
}

function runScript(db: Sqlite, script: Script): void {
  let sentVersion = db.version;
  // The only way to stop a statement is to end the worker, so the page is sent each commit, each
  // result, and the game that is then current.
  const sendChanges = (): void => {
    if (!sendsCommits || db.isInTransaction) return;
    if (db.version !== sentVersion) {
      const file = db.toFile();
      sentVersion = db.version;
      reply({ kind: "file", file }, [file.buffer]);
    }
    reply({ kind: "game", id: currentGame(db) });
  };
  try {
    for (const result of db.run(script)) {
      sendChanges();
      reply({ kind: "result", result });
    }
    if (db.isInTransaction && sendsCommits) {
      throw new Error("The transaction was rolled back: put BEGIN and COMMIT in the same run.");
    }
  } finally {
    if (db.isInTransaction && sendsCommits) Array.from(db.run({ sql: "ROLLBACK" }));
    sendChanges();
  }
}

async function answer(request: Request): Promise<void> {
  try {
    if (request.kind === "open") sendsCommits = request.sendsCommits;
    if (request.kind === "open") sqlite = await Sqlite.open(request.file);
    else if (sqlite) runScript(sqlite, request);
    else throw new Error("No database is open.");
    reply({ kind: "done" });
  } catch (error) {
    reply({ kind: "done", error: messageOf(error) });
  }
}

self.onmessage = (event: MessageEvent<Request>) => void answer(event.data);
