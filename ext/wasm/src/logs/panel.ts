// The ratings of logs. They are read into the analyst's database, so that play goes on meanwhile and
// the user's games stay as they are.
import { Analyst } from "../data/analyst";
import { Connection } from "../data/connection";
import type { Database } from "../data/database";
import { DROPPED, messageOf, plainMessage, STOPPED } from "../messages";
import { isDatabase } from "../panels/files";
import {
  byId,
  counted,
  create,
  download,
  listing,
  onPickFiles,
  onPress,
  reportTo,
  say,
} from "../view/dom";
import { drawRatings } from "./chart";
import { ratingsAsCsv, ratingsAsSvg } from "./downloads";
import { gradeGames } from "./grading";
import * as queries from "./queries";
import type { Meeting, Rating, Repeat } from "./queries";
import { readLogs, tallyOf, type LogFile, type Reading, type Remarks } from "./reading";
import { LogSettings } from "./settings";

function listRemarks(title: string, heading: string, remarks: Remarks): Node[] {
  const commonestFirst = [...remarks.values()].sort((a, b) => b.count - a.count);
  return listing(
    title,
    [heading, "The first of them"],
    commonestFirst.map(({ count, words }) => [`${count}`, words]),
  );
}

export class LogsPanel {
  readonly #database: Database;
  readonly #analyst = new Analyst((connection) => this.#import(connection));
  readonly #settings = new LogSettings(() => this.#read());
  readonly #status = byId("log-status", HTMLElement);
  readonly #splitBy = byId("split-by", HTMLSelectElement);
  readonly #addButton = byId("add-games", HTMLButtonElement);
  #logs: LogFile[] = [];
  #reading: Reading | undefined;
  #ratings: Rating[] = [];

  constructor(database: Database) {
    this.#database = database;
    onPickFiles("pick-log", "log-file", (files) => this.take(files));
    this.#splitBy.addEventListener("change", () => this.#rate());
    onPress("stop-log", () => this.#analyst.stop(STOPPED));
    onPress("add-games", () => reportTo(this.#status, this.#addGames()));
    onPress("save-svg", () =>
      download("ratings.svg", "image/svg+xml", ratingsAsSvg(this.#ratings)),
    );
    onPress("save-csv", () => download("ratings.csv", "text/csv", ratingsAsCsv(this.#ratings)));
  }

  take(files: File[]): void {
    const load = async (): Promise<void> => {
      this.#clear();
      this.#logs = [];
      this.#settings.reset(files.length);
      byId("log-name", HTMLElement).textContent =
        files.length > 1 ? counted(files.length, "file") : (files[0]?.name ?? "");
      for (const file of files)
        if (await isDatabase(file))
          throw new Error(`${file.name} is a database, and no log. Use Open… for it.`);
      this.#logs = await Promise.all(
        files.map(async (file) => ({
          name: file.name,
          bytes: new Uint8Array(await file.arrayBuffer()),
        })),
      );
      this.#read();
    };
    reportTo(this.#status, load());
  }

  /** For when the user's database is another, which may lack these games. */
  offerAgain(): void {
    reportTo(this.#status, this.#countAgainstOwnGames());
  }

  /** What is new depends on the user's own games, so the logs are tried on a copy of those. */
  async #countAgainstOwnGames(): Promise<void> {
    const reading = this.#reading;
    if (!reading) return;
    let own = reading;
    const copy = new Connection(false);
    try {
      await copy.open(await this.#database.latestFile());
      const hasLogs = await copy.query("SELECT ttt_init(); SELECT 1 FROM ttt_logged LIMIT 1");
      if (hasLogs.length > 0 && reading.stored > 0)
        own = await readLogs(copy, this.#logs, this.#settings.parameters, () => undefined);
    } finally {
      copy.close();
    }
    if (reading !== this.#reading) return;
    reading.sound = own.sound;
    this.#addButton.hidden = own.stored === 0;
    this.#settings.suggestFrom(own.summary);
    say(this.#status, own.summary, reading.stored === 0 || own.sound.length === 0);
  }

  #clear(): void {
    this.#analyst.reset();
    this.#reading = undefined;
    for (const id of ["add-games", "log-results", "log-work"]) byId(id, HTMLElement).hidden = true;
    for (const id of ["ratings", "graded-games", "rejected", "suggestions"])
      byId(id, HTMLElement).replaceChildren();
    this.#splitBy.length = 1;
    say(this.#status, "");
  }

  #read(): void {
    if (this.#logs.length === 0) return;
    this.#clear();
    this.#rate();
  }

  /** It runs again after Stop, which ends the analyst's worker. */
  async #import(connection: Connection): Promise<void> {
    const showShare = (share?: number): void => this.#showProgress("Reading", share);
    showShare();
    const reading = await readLogs(connection, this.#logs, this.#settings.parameters, showShare);
    if (this.#reading) return this.#countAgainstOwnGames();
    const columns = await connection.query<{ key: string }>(queries.SPLITTING_COLUMNS);
    this.#reading = reading;
    this.#splitBy.append(...columns.map(({ key }) => create("option", { value: key }, key)));
    byId("rejected", HTMLElement).replaceChildren(
      ...listRemarks("Rejected games", "Games", reading.rejections),
      ...listRemarks("Files", "Files", reading.files),
    );
    await this.#countAgainstOwnGames();
  }

  #rate(): void {
    const rate = async (connection: Connection): Promise<void> => {
      if (!this.#reading?.stored) return;
      await this.#showRatings(connection, false);
      const results = byId("graded-games", HTMLElement);
      results.replaceChildren();
      this.#showProgress("Grading the moves", 0);
      await gradeGames(connection, ({ players, errors, unproved, share }) => {
        const rest = unproved > 0 ? `, and ${counted(unproved, "move")} not proved` : "";
        results.prepend(create("li", {}, `${players}: ${counted(errors, "proved error")}${rest}`));
        this.#showProgress("Grading the moves", share);
      });
      await this.#showRatings(connection, true);
    };
    const finish = (message?: string): void => {
      if (message === DROPPED) return;
      byId("log-work", HTMLElement).hidden = true;
      if (message === STOPPED && this.#reading) this.#status.append(" Grading was stopped.");
      else if (message) say(this.#status, plainMessage(message), true);
    };
    this.#analyst.do(rate).then(
      () => finish(),
      (error: unknown) => finish(messageOf(error)),
    );
  }

  async #showRatings(connection: Connection, withGrades: boolean): Promise<void> {
    const column = this.#splitBy.value || null;
    this.#showProgress("Rating the players");
    this.#ratings = await connection.query<Rating>(queries.ratingsQuery(withGrades), { column });
    const meetings = await connection.query<Meeting>(queries.MEETINGS, { column });
    const repeats = await connection.query<Repeat>(queries.REPEATS, { column });
    const charts = drawRatings({ ratings: this.#ratings, meetings, repeats });
    byId("ratings", HTMLElement).replaceChildren(...charts);
    byId("log-results", HTMLElement).hidden = false;
  }

  #showProgress(stage: string, share?: number): void {
    const bar = byId("log-progress", HTMLProgressElement);
    byId("log-work", HTMLElement).hidden = false;
    byId("log-stage", HTMLElement).textContent = stage;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  async #addGames(): Promise<void> {
    const reading = this.#reading;
    if (!reading) return;
    const logs = Object.fromEntries(
      reading.sound.map(({ bytes }, index) => [`log${index}`, bytes]),
    );
    const sql = `BEGIN; ${Object.keys(logs).map(queries.importOf).join("")} COMMIT`;
    this.#addButton.hidden = true;
    const { results, error } = await this.#database.run({
      sql,
      parameters: { ...this.#settings.parameters, ...logs },
    });
    if (reading !== this.#reading) return;
    this.#addButton.hidden = error === undefined;
    if (error !== undefined) throw new Error(`No games were added. ${plainMessage(error)}`);
    const lines = results.flatMap(({ rows }) => rows.map(([line]) => String(line)));
    say(this.#status, `Added to yours: ${tallyOf(lines).words}.`);
  }
}
