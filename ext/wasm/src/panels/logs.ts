// A log's ratings. Each reading has a database of its own, so that trying another numbering stores
// nothing twice, and play goes on while moves are graded.
import { Connection, rowsOf } from "../data/connection";
import type { Database } from "../data/database";
import { messageOf, type Parameters } from "../messages";
import {
  byId,
  counted,
  create,
  onPickFile,
  onPress,
  reportTo,
  say,
  scroller,
  table,
} from "../view/dom";
import { drawRatings } from "./chart";
import * as queries from "./queries";
import type { Rating, RejectedGame } from "./queries";

const MOST_LISTED = 200;

export class LogsPanel {
  readonly #database: Database;
  readonly #status = byId("log-status", HTMLElement);
  readonly #numbering = byId("numbering", HTMLSelectElement);
  readonly #rules = byId("log-rules", HTMLInputElement);
  readonly #addButton = byId("add-games", HTMLButtonElement);
  #log: Uint8Array | undefined;
  #parameters: Parameters = {};
  #scratch: Connection | undefined;

  constructor(database: Database) {
    this.#database = database;
    onPickFile("pick-log", "log-file", (file) => this.take(file));
    for (const control of [this.#numbering, this.#rules]) {
      control.addEventListener("change", () => void this.#read());
    }
    onPress("stop-log", () => this.#scratch?.close());
    onPress("add-games", () => reportTo(this.#status, this.#addGames()));
  }

  take(file: File): void {
    const load = async (): Promise<void> => {
      this.#log = new Uint8Array(await file.arrayBuffer());
      byId("log-name", HTMLElement).textContent = file.name;
      await this.#read();
    };
    reportTo(this.#status, load());
  }

  async #read(): Promise<void> {
    if (!this.#log) return;
    this.#scratch?.close();
    const scratch = (this.#scratch = new Connection());
    const [numbering, rules] = [this.#numbering.value || null, this.#rules.value.trim() || null];
    this.#parameters = { log: this.#log, numbering, rules, count: MOST_LISTED };
    this.#addButton.hidden = true;
    for (const id of ["ratings", "rejected"]) byId(id, HTMLElement).replaceChildren();
    say(this.#status, "");
    try {
      await this.#rate(scratch);
    } catch (error) {
      if (this.#scratch === scratch)
        say(this.#status, messageOf(error).replace(/^ttt_\w+: /, ""), true);
    }
    scratch.close();
    if (this.#scratch === scratch) byId("log-work", HTMLElement).hidden = true;
  }

  async #rate(scratch: Connection): Promise<void> {
    const parameters = this.#parameters;
    this.#showProgress(scratch, "Reading the log");
    await scratch.open();
    const [{ games, rejected } = { games: 0, rejected: 0 }] = await scratch.query<{
      games: number;
      rejected: number;
    }>(queries.LOGGED_GAMES, parameters);
    if (rejected > 0)
      this.#showRejected(rejected, await scratch.query(queries.REJECTED_GAMES, parameters));

    this.#showProgress(scratch, "Storing the games", games - rejected);
    const [imported] = rowsOf<{ summary: string }>(
      await scratch.run({
        sql: queries.IMPORT,
        parameters,
        progressPart: queries.STORING_A_GAME,
        keepsNoCopy: true,
      }),
    );
    say(
      this.#status,
      imported?.summary.replace(/^Stored/, "Read").replace(/\d+ new, 0 known already, /, "") ?? "",
      games === rejected,
    );
    if (games === rejected) return;
    this.#addButton.hidden = false;
    const chart = byId("ratings", HTMLElement);
    chart.replaceChildren(...drawRatings(await scratch.query<Rating>(queries.RATINGS, parameters)));

    this.#showProgress(scratch, "Grading the moves", 2 * (games - rejected));
    const graded = await scratch.run({
      sql: queries.GRADED_RATINGS,
      parameters,
      progressPart: queries.GRADING_A_SIDE,
    });
    chart.replaceChildren(...drawRatings(rowsOf<Rating>(graded)));
  }

  #showProgress(scratch: Connection, label: string, total?: number): void {
    const bar = byId("log-progress", HTMLProgressElement);
    byId("log-work", HTMLElement).hidden = false;
    byId("log-stage", HTMLElement).textContent = label;
    bar.removeAttribute("value");
    scratch.onProgress = (count) => (bar.value = count / (total ?? count));
  }

  #showRejected(count: number, games: RejectedGame[]): void {
    const listed = count > games.length ? `, of which the first ${games.length} are listed` : "";
    const rows = games.map(({ line, error }) => [`${line}`, error]);
    byId("rejected", HTMLElement).replaceChildren(
      create("h2", {}, `${counted(count, "rejected game")}${listed}`),
      scroller("Rejected games", table(["Starts at line", "Reason"], rows)),
    );
  }

  async #addGames(): Promise<void> {
    this.#addButton.hidden = true;
    const [added] = await this.#database.query<{ summary: string }>(
      queries.IMPORT,
      this.#parameters,
    );
    say(this.#status, added?.summary ?? "");
  }
}
