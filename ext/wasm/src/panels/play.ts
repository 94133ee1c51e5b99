// The game on the board: its sheet, the formula bar, and the controls.
import { rowsIn } from "../data/connection";
import type { Database } from "../data/database";
import { readNote, writeNote } from "../data/notes";
import { plainMessage, type Outcome, type Parameters, type Value } from "../messages";
import { ask, bringIntoView, byId, onPress, reportTo, say, setEnabled } from "../view/dom";
import { Sheet, type SheetCell } from "../view/sheet";
import * as queries from "./queries";
import type { CurrentGame, PlayCell } from "./queries";
import { onNewSettings, settingsOf, showSettings, type Settings } from "./settings";

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}

function drawCell(cell: PlayCell, plies: number): SheetCell {
  const features = [
    [cell.ply === plies, "latest", "latest move"],
    [cell.winning, "winning", "in the line"],
    [cell.forbidden, "forbidden", "forbidden to X"],
  ] as const;
  const present = features.filter(([isThere]) => isThere);
  return {
    ...cell,
    looks: [...present.map(([, look]) => look), cell.target ? "open" : ""],
    notes: present.map(([, , note]) => note),
  };
}

export class PlayPanel {
  readonly #database: Database;
  readonly #sheet = new Sheet(byId("play-sheet", HTMLTableElement));
  readonly #status = byId("play-status", HTMLElement);
  readonly #firstFormula = byId("formula", HTMLElement).textContent;
  #game: CurrentGame | undefined;
  #cells: PlayCell[] = [];
  /** The game on the board has these settings, and is stored only once the user acts on it. */
  #draft: Settings | undefined;
  #pending = 0;

  constructor(database: Database) {
    this.#database = database;
    this.#sheet.onChoose = (name) => this.#move(name);
    this.#sheet.onPoint = (name) => this.#sheet.single("aimed", this.#targetOf(name));
    this.#sheet.onAim = (name) => this.#aim(name);
    onNewSettings((settings) => this.#start(settings));
    onPress("new-game", () => bringIntoView("play-sheet"));
    onPress("undo", () => this.#act("SELECT ttt_undo()"));
    onPress("hint", () => this.#work(() => this.#showHint()));
    onPress("rematch", () => this.#game && this.start(settingsOf(this.#game, this.#game.rules)));
    onPress("resign", () => this.#resign());
    onPress("draw", () => this.#actIfSure("Agree on a draw?", "Agree", queries.AGREE_ON_DRAW));
  }

  /** The stored game on the board, if it is one. */
  get storedGame(): CurrentGame | undefined {
    return this.#draft ? undefined : this.#game;
  }

  /** The settings that give the draft as it is shown, with the computer's first move. */
  get #shownDraft(): Settings | undefined {
    if (!this.#draft || !this.#game) return undefined;
    const { moves, rules, first, plies } = this.#game;
    return { ...this.#draft, first, rules: plies > 0 ? moves : rules };
  }

  /** Shows what was on the board before a reload, and makes a move that the reload cut short. */
  async restore(): Promise<void> {
    const draft = readNote("sessionStorage", "draft") as Settings | null;
    const move = readNote("sessionStorage", "move") as { moves: string; name: string } | null;
    this.#draft = draft ?? undefined;
    await (draft ? this.#showDraft(draft, true) : this.refresh());
    if (move && move.moves === this.#game?.moves) this.#move(move.name);
  }

  start(settings: Settings): void {
    this.#start(settings, true);
  }

  resume(id: Value): void {
    this.#work(async () => {
      await this.#database.query("SELECT ttt_resume(:id)", { id });
      await this.leaveDraft();
    });
  }

  /** Shows the current game, and finds or starts one if there is none. */
  async refresh(): Promise<void> {
    if (this.#draft) return;
    const shownId = this.#game?.id;
    const outcome = await this.#database.run({
      sql: `${queries.FIND_A_GAME}; ${queries.SHOWN_GAME}`,
    });
    if (this.#draft) return;
    const game = this.#take(outcome);
    if (game.id !== shownId) showSettings(game);
  }

  leaveDraft(): Promise<void> {
    this.#draft = this.#game = undefined;
    return this.refresh();
  }

  /** For SQL that needs a current game. */
  async storeDraft(): Promise<void> {
    const parameters = this.#shownDraft;
    if (!parameters) return;
    const outcome = await this.#database.run({
      sql: `${queries.NEW_GAME}; ${queries.SHOWN_GAME}`,
      parameters,
    });
    this.#draft = undefined;
    this.#take(outcome);
  }

  #start(settings: Settings, setsControls = false): void {
    const left = this.storedGame;
    this.#draft = settings;
    this.#work(() => this.#showDraft(settings, setsControls, left));
  }

  /** `left` is the stored game that was on the board. */
  async #showDraft(settings: Settings, setsControls: boolean, left?: CurrentGame): Promise<void> {
    const outcome = await this.#database.preview(`${queries.NEW_GAME}; ${queries.SHOWN_GAME}`, {
      ...settings,
    });
    if (this.#draft !== settings) return;
    if (outcome.error !== undefined) await this.leaveDraft();
    const game = this.#take(outcome);
    if (setsControls) showSettings(game);
    if (left?.turn && left.plies > 0)
      this.#status.append(` Game ${String(left.id)} is kept in Review.`);
  }

  #take(outcome: Outcome): CurrentGame {
    const [game] = rowsIn<CurrentGame>(outcome, -2);
    if (!game) throw new Error("There is no current game.");
    // The formula bar's statement names the game that it was for.
    if (this.#draft || game.id !== this.#game?.id)
      byId("formula", HTMLElement).textContent = this.#firstFormula;
    this.#game = game;
    this.#cells = rowsIn<PlayCell>(outcome, -1);
    this.#sheet.show(this.#cells.map((cell) => drawCell(cell, game.plies)));
    const board = byId("play", HTMLElement);
    board.dataset.next = game.turn ?? "";
    board.dataset.winner = game.winner ?? "";
    byId("name-box", HTMLElement).textContent = this.#draft
      ? "New game"
      : `Game ${String(game.id)}`;
    byId("forbidden-note", HTMLElement).hidden = !this.#cells.some(({ forbidden }) => forbidden);
    writeNote("sessionStorage", "draft", this.#shownDraft ?? null);
    byId("moves", HTMLElement).textContent = game.moves || "''";
    say(this.#status, lastLine(game.shown));
    this.#showControls();
    return game;
  }

  #showControls(): void {
    const game = this.#pending === 0 ? this.#game : undefined;
    for (const id of ["hint", "resign", "draw"])
      setEnabled(byId(id, HTMLElement), Boolean(game?.turn));
    setEnabled(byId("undo", HTMLElement), Boolean(game?.can_undo));
    setEnabled(byId("rematch", HTMLElement), Boolean(game));
    setEnabled(byId("review-this", HTMLElement), Boolean(this.storedGame?.plies));
    byId("draw", HTMLElement).hidden = Boolean(this.#game?.x_strategy ?? this.#game?.o_strategy);
  }

  /** The controls that depend on the board are dimmed meanwhile. */
  #work(work: () => Promise<void>): void {
    this.#pending++;
    this.#showControls();
    const done = work().finally(() => {
      this.#pending--;
      writeNote("sessionStorage", "move", null);
      this.#showControls();
    });
    reportTo(this.#status, done);
  }

  /** Another window may have moved meanwhile. */
  async #showHint(): Promise<void> {
    await this.refresh();
    const { board = null, turn = null } = this.#game ?? {};
    if (!turn) return;
    const outcome = await this.#database.run({ sql: queries.HINT, parameters: { board, turn } });
    this.#sheet.single("hinted", rowsIn<{ name: string }>(outcome)[0]?.name);
    byId("formula", HTMLElement).textContent = outcome.results[0]?.sql ?? "";
    say(this.#status, lastLine(rowsIn<{ hint: string }>(outcome, 0)[0]?.hint ?? ""));
  }

  #targetOf(name: string | undefined): string | null {
    return this.#cells.find((cell) => cell.name === name)?.target ?? null;
  }

  #aim(name: string): void {
    if (this.#pending > 0 || !this.#targetOf(name)) return this.#move(name);
    this.#sheet.aimAt(name);
    say(this.#status, `Tap ${name} again to play it.`);
  }

  /** A click on a cell that is not a move is sent too, so that ttt says why it is not. */
  #move(clicked: string): void {
    const target = this.#targetOf(clicked);
    if (this.#pending > 0 || !this.#game?.turn) return;
    this.#sheet.single("pending", target);
    if (target && (this.#game.x_strategy ?? this.#game.o_strategy)) say(this.#status, "Thinking…");
    writeNote("sessionStorage", "move", { moves: this.#game.moves, name: clicked });
    this.#act(queries.MOVE, { mark: this.#game.turn, name: target ?? clicked });
  }

  #resign(): void {
    const { x_strategy, o_strategy, turn } = this.#game ?? {};
    const question = (x_strategy ?? o_strategy) ? "Resign this game?" : `Does ${turn} resign?`;
    this.#actIfSure(question, "Resign", "SELECT ttt_resign()");
  }

  #actIfSure(question: string, answer: string, sql: string): void {
    const asked = this.storedGame;
    void ask(question, answer).then((isSure) => isSure && this.#act(sql, {}, asked));
  }

  /** It does nothing if another tab has changed the game since it was shown. */
  #act(sql: string, parameters: Parameters = {}, shown = this.storedGame): void {
    this.#work(async () => {
      const status = this.#status.textContent;
      if (this.#draft) await this.storeDraft().then(() => say(this.#status, status));
      const { id = null, moves = null, winner = null } = shown ?? this.#game ?? {};
      const { results, error } = await this.#database.run({
        sql: `${queries.IS_UNCHANGED}; ${sql}`,
        parameters: { ...parameters, id, moves, winner },
      });
      await this.refresh();
      if (error === undefined) byId("formula", HTMLElement).textContent = results[1]?.sql ?? "";
      else say(this.#status, `${plainMessage(error)} ${this.#status.textContent}`, true);
    });
  }
}
