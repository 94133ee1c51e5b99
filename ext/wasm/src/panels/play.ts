// The current game: its sheet, the formula bar, and the controls.
import type { Database } from "../data/database";
import type { Parameters, Result } from "../messages";
import { byId, create, onPress, reportTo, say, setEnabled } from "../view/dom";
import { Sheet } from "../view/sheet";
import { CURRENT_GAME, MOVE, PLAY_CELLS, type CurrentGame, type PlayCell } from "./queries";

const SETTINGS = ["symbol", "first", "strategy", "rules"] as const;

function setting(name: (typeof SETTINGS)[number]): HTMLSelectElement {
  return byId(`new-${name}`, HTMLSelectElement);
}

/** A game from the console may have a setting that the list does not offer. */
function choose(select: HTMLSelectElement, value: string): void {
  select.value = value;
  if (select.value !== value) select.append(create("option", { value }, value));
  select.value = value;
}

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}

export class PlayPanel {
  readonly #database: Database;
  readonly #sheet = new Sheet(byId("play-sheet", HTMLTableElement));
  readonly #status = byId("play-status", HTMLElement);
  #game: CurrentGame | undefined;
  #cells: PlayCell[] = [];
  #isActing = false;

  constructor(database: Database) {
    this.#database = database;
    this.#sheet.onChoose = (name) => this.#move(name);
    this.#sheet.onPoint = (name) => this.#sheet.single("aimed", this.#targetOf(name));
    for (const name of SETTINGS) setting(name).addEventListener("change", () => this.#startGame());
    onPress("new-game", () => this.#startGame());
    onPress("undo", () => this.#act("SELECT ttt_undo()"));
    onPress("resign", () => this.#act("SELECT ttt_resign()"));
    onPress("rematch", () => this.#act("SELECT ttt_rematch()"));
    onPress("hint", () => this.#act("SELECT ttt_hint()", {}, (result) => this.#showHint(result)));
  }

  get gameId(): CurrentGame["id"] {
    return this.#game?.id ?? null;
  }

  resume(id: CurrentGame["id"]): void {
    this.#startOver("SELECT ttt_resume(:id)", { id });
  }

  /** Shows the current game, and finds or starts one if there is none. */
  async refresh(): Promise<void> {
    await this.#database.query("SELECT ttt_resume() WHERE ttt_current_game() IS NULL");
    const [game] = await this.#database.query<CurrentGame>(CURRENT_GAME);
    if (!game) throw new Error("There is no current game.");
    this.#cells = await this.#database.query<PlayCell>(PLAY_CELLS, { id: game.id });
    if (game.id !== this.gameId) this.#showSettings(game);
    this.#game = game;
    this.#show(game);
  }

  #show(game: CurrentGame): void {
    const plies = Math.max(...this.#cells.map((cell) => cell.ply ?? 0));
    this.#sheet.show(
      this.#cells.map((cell) => {
        const isLatest = cell.ply === plies;
        return {
          ...cell,
          looks: [
            cell.winning ? "winning" : "",
            isLatest ? "latest" : "",
            cell.target ? "open" : "",
          ],
          notes: [...(isLatest ? ["latest move"] : []), ...(cell.winning ? ["in the line"] : [])],
        };
      }),
    );
    const board = byId("play", HTMLElement);
    board.dataset.next = game.turn ?? "";
    board.dataset.winner = game.winner ?? "";
    byId("name-box", HTMLElement).textContent = `Game ${String(game.id)}`;
    byId("moves", HTMLElement).textContent = game.moves || "''";
    say(this.#status, lastLine(game.shown));
    setEnabled(byId("hint", HTMLElement), game.turn !== null);
    setEnabled(byId("resign", HTMLElement), game.turn !== null);
    setEnabled(byId("undo", HTMLElement), plies > 0 && game.resigned === null);
    setEnabled(byId("review-this", HTMLElement), plies > 0);
  }

  #showSettings(game: CurrentGame): void {
    const strategy = game.o_strategy ?? game.x_strategy ?? "none";
    const symbol = game.x_strategy ? "O" : game.o_strategy ? "X" : setting("symbol").value;
    choose(setting("symbol"), symbol);
    choose(setting("first"), game.first === symbol ? "player" : "computer");
    choose(setting("strategy"), ["perfect", "strong"].includes(strategy) ? "" : strategy);
    choose(setting("rules"), game.rules);
  }

  #showHint(result: Result): void {
    const words = lastLine(String(result.rows[0]?.[0]));
    this.#sheet.single("hinted", /^Hint: (\w+)/.exec(words)?.[1]);
    say(this.#status, words);
  }

  #targetOf(name: string | undefined): string | null {
    return this.#cells.find((cell) => cell.name === name)?.target ?? null;
  }

  /** A click on a cell that is no move is sent too, so that ttt says why it is not. */
  #move(clicked: string): void {
    const target = this.#targetOf(clicked);
    if (this.#isActing || !this.#game?.turn) return;
    this.#act(MOVE, { id: this.#game.id, mark: this.#game.turn, name: target ?? clicked });
  }

  #startGame(): void {
    const values = SETTINGS.map((name) => [name, setting(name).value || null] as const);
    this.#startOver(
      "SELECT ttt_new_game(:symbol, :first, :strategy, :rules)",
      Object.fromEntries(values),
    );
  }

  /** For what does not depend on the board that is shown. */
  #startOver(sql: string, parameters: Parameters): void {
    reportTo(this.#status, this.#runAndShow(sql, parameters));
  }

  /** For what does. It is dropped if that board is about to change, or another tab has changed it. */
  #act(sql: string, parameters: Parameters = {}, then?: (result: Result) => void): void {
    const act = async (): Promise<void> => {
      const seen = this.#game;
      await this.refresh();
      if (seen?.id !== this.gameId || seen.moves !== this.#game?.moves) {
        say(this.#status, `The game was changed elsewhere. ${this.#status.textContent}`);
        return;
      }
      if (typeof parameters.name === "string") this.#sheet.single("pending", parameters.name);
      const result = await this.#runAndShow(sql, parameters);
      if (result) then?.(result);
    };
    if (this.#isActing) return;
    this.#isActing = true;
    reportTo(
      this.#status,
      act().finally(() => (this.#isActing = false)),
    );
  }

  async #runAndShow(sql: string, parameters: Parameters): Promise<Result | undefined> {
    const { results, error } = await this.#database.run({ sql, parameters });
    await this.refresh();
    if (error !== undefined) {
      say(this.#status, error, true);
      return undefined;
    }
    byId("formula", HTMLElement).textContent = results[0]?.sql ?? "";
    return results[0];
  }
}
