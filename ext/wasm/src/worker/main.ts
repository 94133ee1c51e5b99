// The worker. It holds one database, and answers the page's requests in order.
import { messageOf, type Reply, type Request, type Result, type Script } from "../messages";
import { Sqlite } from "./sqlite";

let sqlite: Sqlite | undefined;

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function countStatements(part: string): (sql: string) => void {
  let count = 0;
  let lastReport = 0;
  return (sql) => {
    if (!sql.includes(part)) return;
    count++;
    if (performance.now() - lastReport < 100) return;
    lastReport = performance.now();
    reply({ kind: "progress", count });
  };
}

function runScript(db: Sqlite, script: Script, results: Result[]): void {
  let sentVersion = db.version;
  // The only way to stop a statement is to end the worker, so the page is sent each commit.
  const sendChanges = (): void => {
    if (script.keepsNoCopy || db.isInTransaction || db.version === sentVersion) return;
    const file = db.toFile();
    sentVersion = db.version;
    reply({ kind: "file", file }, [file.buffer]);
  };
  db.onStatement = script.progressPart ? countStatements(script.progressPart) : undefined;
  try {
    for (const result of db.run(script.sql, script.parameters ?? {}, script.mostRows ?? Infinity)) {
      results.push(result);
      sendChanges();
    }
    if (db.isInTransaction) {
      throw new Error("The transaction was rolled back: put BEGIN and COMMIT in the same run.");
    }
  } finally {
    if (db.isInTransaction) Array.from(db.run("ROLLBACK", {}, 0));
    sendChanges();
  }
}

async function answer(request: Request): Promise<void> {
  const results: Result[] = [];
  try {
    if (request.kind === "open") sqlite = await Sqlite.open(request.file);
    else if (sqlite) runScript(sqlite, request, results);
    else throw new Error("No database is open.");
    reply({ kind: "done", results });
  } catch (error) {
    reply({ kind: "done", results, error: messageOf(error) });
  }
}

self.onmessage = (event: MessageEvent<Request>) => void answer(event.data);
