// SQL on the same database as the board.
import type { Database } from "../data/database";
import { readNote, writeNote } from "../data/notes";
import type { Result, Value } from "../messages";
import { button, byId, counted, create, reportTo, say, scroller, table } from "../view/dom";

const MOST_ROWS = 500;
const MOST_HISTORY = 30;

const EXAMPLES = {
  "Make the best move":
    "SELECT ttt_play(ttt_strategy_move(board, turn, 'strong'))\nFROM ttt_games WHERE id = ttt_current_game() AND turn IS NOT NULL;",
  "Value every move":
    "-- On a large board an outcome can take minutes to prove.\nSELECT name, idea, iif(length(board) < 64, outcome, NULL) AS outcome\nFROM ttt_games, ttt_legal_moves(board, turn)\nWHERE id = ttt_current_game();",
  "My games": "SELECT id, moves, winner FROM ttt_games ORDER BY id DESC;",
  "My mistakes":
    "SELECT game, ply, name, best_name, verdict\nFROM ttt_mistakes WHERE game = ttt_current_game() AND strategy IS NULL;",
  "Audit a bot":
    "SELECT problem, count(*)\nFROM ttt_audit('SELECT min(cell) FROM ttt_legal_moves(:board, :symbol)')\nGROUP BY problem;",
  "All functions": "SELECT usage, summary FROM ttt_help;",
};

function showValue(value: Value): string | Node {
  if (value === null) return create("i", {}, "NULL");
  if (value instanceof Uint8Array)
    return create("i", {}, `blob of ${counted(value.length, "byte")}`);
  return create("div", {}, String(value));
}

function showResult({ columns, rows }: Result): Node[] {
  if (columns.length === 0) return [];
  return [
    scroller(
      "Result",
      table(
        columns,
        rows.map((row) => row.map(showValue)),
      ),
    ),
  ];
}

const WRITES_ROWS = /^(\s|--.*|\/\*[^]*?\*\/)*(insert|update|delete|replace|with)\b/i;

function summarise({ sql, columns, rows, count, changes }: Result): string {
  if (columns.length === 0)
    return WRITES_ROWS.test(sql) ? `${counted(changes, "row")} changed.` : "Done.";
  return `${counted(count, "row")}${count > rows.length ? `, of which the first ${rows.length} are shown` : ""}.`;
}

function readHistory(): string[] {
  const stored = readNote("localStorage", "history");
  return Array.isArray(stored) ? stored.map(String) : [];
}

export class ConsolePanel {
  readonly #database: Database;
  readonly #input = byId("sql", HTMLTextAreaElement);
  readonly #status = byId("sql-status", HTMLElement);
  #history = readHistory();
  #isRunning = false;

  beforeRun: ((sql: string) => Promise<void>) | undefined;
  onRun: (() => void) | undefined;

  constructor(database: Database) {
    this.#database = database;
    byId("run", HTMLElement).addEventListener("click", (event) => {
      if (event.detail < 2) this.#runOnce();
    });
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat) this.#runOnce();
    });
    const examples = Object.entries(EXAMPLES).map(([label, sql]) => this.#createFiller(label, sql));
    byId("examples", HTMLElement).append(...examples);
    this.#showHistory();
  }

  #createFiller(label: string, sql: string): HTMLElement {
    const fill = (): void => {
      const draft = this.#input.value.trim();
      if (draft && !Object.values(EXAMPLES).includes(draft) && !this.#history.includes(draft))
        this.#remember(draft);
      this.#input.value = sql;
      this.#input.focus();
    };
    return create("li", {}, button(label, fill));
  }

  #showHistory(): void {
    const items = this.#history.map((sql) => this.#createFiller(sql, sql));
    byId("history", HTMLElement).replaceChildren(...items);
    byId("history-part", HTMLElement).hidden = items.length === 0;
  }

  #remember(sql: string): void {
    this.#history = [sql, ...this.#history.filter((old) => old !== sql)].slice(0, MOST_HISTORY);
    writeNote("localStorage", "history", this.#history);
    this.#showHistory();
  }

  #runOnce(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    reportTo(
      this.#status,
      this.#run().finally(() => (this.#isRunning = false)),
    );
  }

  async #run(): Promise<void> {
    const sql = this.#input.value.trim();
    if (!sql) return;
    if (sql.startsWith(".")) throw new Error("Commands with a dot belong to the sqlite3 shell.");
    this.#remember(sql);
    say(this.#status, "Running…");
    await this.beforeRun?.(sql);
    const { results, error } = await this.#database.run({
      sql,
      mostRows: MOST_ROWS,
      givesRealsAsText: true,
    });
    const last = results.at(-1);
    byId("results", HTMLElement).replaceChildren(...results.slice(-10).flatMap(showResult));
    if (error === undefined) say(this.#status, last ? summarise(last) : "Done.");
    else say(this.#status, last ? `Statement ${results.length + 1}: ${error}` : error, true);
    this.onRun?.();
  }
}
