// The ratings of logs. They are read into the analyst's database, so that play goes on meanwhile and
// the user's games stay as they are.
import { Analyst } from "../data/analyst";
import { Connection } from "../data/connection";
import type { Database } from "../data/database";
import { DROPPED, messageOf, plainMessage, STOPPED, type Parameters } from "../messages";
import { isDatabase } from "../panels/files";
import { byId, counted, create, download, onPickFiles, onPress, reportTo, say } from "../view/dom";
import { ratingsAsCsv } from "./downloads";
import { gradeGames, KEEP_GRADES } from "./grading";
import * as queries from "./queries";
import type { Facts, IfSimilar, League, Meeting, Rating } from "./queries";
import { describePart, drawRatings } from "./ratings";
import { changesGames, describeCounts, describeLogs, isSound, readLogs } from "./reading";
import type { LogFile, ReadLog } from "./reading";
import { drawFiles, drawRejections, listRejections } from "./remarks";
import { LogSettings } from "./settings";
import { byPart, listSplits } from "./splitting";

export class LogsPanel {
  readonly #database: Database;
  readonly #analyst = new Analyst((connection) => this.#import(connection));
  readonly #settings = new LogSettings((isTyping) => this.#read(isTyping));
  readonly #status = byId("log-status", HTMLElement);
  readonly #splitBy = byId("split-by", HTMLSelectElement);
  #logs: LogFile[] = [];
  /** The logs as the analyst has read them, and as the user's own database would. */
  #reading: ReadLog[] | undefined;
  #ownReading: ReadLog[] = [];
  #league: League = { column: null, ratings: [], meetings: [], chart: null };
  /** Of the games that are done, so that Stop does not lose them. */
  #grades: Parameters[] = [];
  #typingTimer: number | undefined;

  constructor(database: Database) {
    this.#database = database;
    onPickFiles("pick-log", "log-file", (files) => this.take(files));
    this.#splitBy.addEventListener("change", () => this.#rate());
    onPress("stop-log", () => this.#analyst.stop(STOPPED));
    // These buttons go away when they are pressed, so the focus moves to the words on what happened.
    for (const id of [
      "add-games",
      "add-similar",
      "replace-similar",
      "stop-log",
      "go-on",
      "suggestions",
    ])
      byId(id, HTMLElement).addEventListener("click", () => this.#status.focus());
    onPress("go-on", () => this.#rate());
    onPress("add-games", () => reportTo(this.#status, this.#addGames(null)));
    onPress("add-similar", () => reportTo(this.#status, this.#addGames("add")));
    onPress("replace-similar", () => reportTo(this.#status, this.#addGames("replace")));
    onPress("save-svg", () => download("ratings.svg", "image/svg+xml", this.#league.chart ?? ""));
    onPress("save-csv", () => download("ratings.csv", "text/csv", ratingsAsCsv(this.#league)));
  }

  take(files: File[]): void {
    const load = async (): Promise<void> => {
      this.#clear();
      this.#logs = [];
      this.#settings.reset();
      byId("log-name", HTMLElement).textContent =
        files.length > 1 ? counted(files.length, "file") : (files[0]?.name ?? "");
      for (const file of files)
        if (await isDatabase(file))
          throw new Error(`${file.name} is a database, not a log. Use Open… for it.`);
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

  /** For when the user's database may have changed, and so may lack these games. */
  offerAgain(): void {
    reportTo(this.#status, this.#countAgainstOwnGames());
  }

  /** What is new depends on the user's own games, so the logs are tried on a copy of those. */
  async #countAgainstOwnGames(): Promise<void> {
    const reading = this.#reading;
    if (!reading) return;
    let own = reading;
    let suggestions: Node[];
    const copy = new Connection(false);
    try {
      await copy.open(await this.#database.latestFile());
      const hasLogs = await copy.query("SELECT ttt_init(); SELECT 1 FROM ttt_logged LIMIT 1");
      if (hasLogs.length > 0) own = await readLogs(copy, this.#logs, this.#settings.parameters);
      suggestions = await this.#settings.suggestFor(own, copy);
    } finally {
      copy.close();
    }
    if (reading !== this.#reading) return;
    this.#offer(own);
    byId("suggestions", HTMLElement).replaceChildren(...suggestions);
    byId("log-files", HTMLElement).replaceChildren(...drawFiles(own));
    say(this.#status, describeLogs(own), !own.some(isSound));
  }

  #offer(own: ReadLog[]): void {
    const asks = own.some(({ facts }) => facts.similar);
    this.#ownReading = own;
    byId("add-games", HTMLElement).hidden = !own.some(changesGames);
    for (const id of ["add-similar", "replace-similar"]) byId(id, HTMLElement).hidden = !asks;
  }

  #clear(): void {
    clearTimeout(this.#typingTimer);
    this.#analyst.reset();
    this.#reading = undefined;
    this.#grades = [];
    this.#offer([]);
    for (const id of ["go-on", "log-results", "log-work"]) byId(id, HTMLElement).hidden = true;
    for (const id of ["ratings", "graded-games", "rejected", "log-files", "suggestions"])
      byId(id, HTMLElement).replaceChildren();
    this.#splitBy.length = 1;
    say(this.#status, "");
  }

  #read(isTyping = false): void {
    const TYPING_PAUSE_MS = 400;
    if (this.#logs.length === 0) return;
    this.#clear();
    if (isTyping) this.#typingTimer = window.setTimeout(() => this.#rate(), TYPING_PAUSE_MS);
    else this.#rate();
  }

  /** It runs again after Stop, which ends the analyst's worker. */
  async #import(connection: Connection): Promise<void> {
    const showShare = (share?: number): void => this.#showProgress("Reading", share);
    showShare();
    const reading = await readLogs(connection, this.#logs, this.#settings.parameters, showShare);
    for (const grades of this.#grades) await connection.query(KEEP_GRADES, grades);
    if (!this.#reading) {
      const { parameters } = this.#settings;
      const splits = await listSplits(connection, reading.filter(isSound), parameters);
      const rejections = await listRejections(connection, reading, parameters);
      this.#reading = reading;
      this.#splitBy.append(...splits);
      byId("rejected", HTMLElement).replaceChildren(...drawRejections(reading, rejections));
    }
    await this.#countAgainstOwnGames();
  }

  #rate(): void {
    const rate = async (connection: Connection): Promise<void> => {
      if (!this.#reading?.some(changesGames)) return;
      await this.#showRatings(connection, false);
      const results = byId("graded-games", HTMLElement);
      this.#showProgress("Grading the moves", 0);
      await gradeGames(connection, ({ grades, players, errors, unproved, share }) => {
        this.#grades.push(grades);
        const rest = unproved > 0 ? `, and ${counted(unproved, "move")} not proved` : "";
        results.prepend(create("li", {}, `${players}: ${counted(errors, "proved error")}${rest}`));
        this.#showProgress("Grading the moves", share);
      });
      await this.#showRatings(connection, true);
    };
    const finish = (message?: string): void => {
      if (message === DROPPED) return;
      byId("log-work", HTMLElement).hidden = true;
      byId("go-on", HTMLElement).hidden = message !== STOPPED;
      if (message === STOPPED && this.#reading) this.#status.append(" Grading was stopped.");
      else if (message) say(this.#status, plainMessage(message), true);
    };
    byId("go-on", HTMLElement).hidden = true;
    this.#analyst.do(rate).then(
      () => finish(),
      (error: unknown) => finish(messageOf(error)),
    );
  }

  async #showRatings(connection: Connection, withGrades: boolean): Promise<void> {
    const column = this.#splitBy.value || null;
    this.#showProgress("Rating the players");
    const ratings = await connection.query<Rating>(queries.ratingsQuery(withGrades), { column });
    const meetings = await connection.query<Meeting>(queries.MEETINGS, { column });
    const parts = new Set(ratings.sort(byPart).map(({ part }) => part));
    const titles = JSON.stringify([...parts].map((part) => [part, describePart(column, part)]));
    const [drawn] = await connection.query<{ chart: string | null }>(queries.CHART, {
      column,
      titles,
    });
    this.#league = { column, ratings, meetings, chart: drawn?.chart ?? null };
    byId("save-svg", HTMLElement).hidden = !drawn?.chart;
    byId("ratings", HTMLElement).replaceChildren(...drawRatings(this.#league));
    byId("save-csv", HTMLElement).textContent = withGrades
      ? "Download the table"
      : "Download the table, without accuracies";
    byId("log-results", HTMLElement).hidden = false;
  }

  #showProgress(stage: string, share?: number): void {
    const bar = byId("log-progress", HTMLProgressElement);
    byId("log-work", HTMLElement).hidden = false;
    byId("log-stage", HTMLElement).textContent = stage;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  /** Without an answer, the logs that resemble stored games are left out. */
  async #addGames(answer: IfSimilar): Promise<void> {
    const [reading, own] = [this.#reading, this.#ownReading];
    const taken = own.filter((log) => isSound(log) || (answer && log.facts.similar));
    const logs = Object.fromEntries(taken.map(({ bytes }, index) => [`log${index}`, bytes]));
    const steps = Object.keys(logs).map((log) => queries.inspectionOf(log) + queries.importOf(log));
    this.#offer([]);
    const { results, error } = await this.#database.run({
      sql: `BEGIN; ${steps.join("")} COMMIT`,
      parameters: { ...this.#settings.parameters, ...logs, answer },
    });
    if (reading !== this.#reading) return;
    if (error !== undefined) {
      this.#offer(own);
      throw new Error(`No games were added. ${plainMessage(error)}`);
    }
    const facts = results
      .filter(({ columns }) => columns[0] === "facts")
      .map(({ rows }) => JSON.parse(String(rows[0]?.[0])) as Facts);
    const left = own.length - taken.length;
    const rest = left > 0 ? ` ${counted(left, "file")} left out: see Files, below.` : "";
    if (left > 0) await this.#countAgainstOwnGames();
    say(this.#status, `Added to yours: ${describeCounts(facts, answer)}${rest}`);
  }
}
