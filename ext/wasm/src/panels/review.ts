// The stored games, and one of them move by move.
import type { Database } from "../data/database";
import type { Value } from "../messages";
import { button, byId, counted, create, onPress, reportTo, say, setEnabled } from "../view/dom";
import { Sheet, type SheetCell } from "../view/sheet";
import * as queries from "./queries";
import type { CellValue, ListedGame, ReviewCell, ReviewedMove } from "./queries";

const GAMES_AT_A_TIME = 50;

/** One game can have more search than each of a log's. */
const REVIEW_NODES = 20_000_000;

const VERDICTS: Record<string, string | undefined> = {
  good: "a good move",
  slow: "which still wins, but more slowly",
  mistake: "a mistake that lets the win go",
  blunder: "a blunder that loses",
  lost: "in a game that was already lost",
};

const SIGNS: Record<string, string | undefined> = { blunder: "??", mistake: "?" };

function describeResult({ winner }: ListedGame): string {
  if (winner === null) return "unfinished";
  return winner === "draw" ? "drawn" : `${winner} won`;
}

function describeMove(move: ReviewedMove): string {
  const after = move.outcome === "draw" ? "is a draw" : `wins for ${move.outcome}`;
  const ungraded = move.outcome ? `after which best play ${after}` : "whose value is not proved";
  const verdict = VERDICTS[move.verdict ?? ""] ?? ungraded;
  const words = [`Move ${move.ply}: ${move.mover} played ${move.name}, ${verdict}.`];
  if (move.missed_win) words.push("It passes over a win.");
  else if (move.missed_block) words.push("It does not block.");
  if (move.better) words.push(`${move.better} was better.`);
  return words.join(" ");
}

function drawCell(
  cell: ReviewCell,
  move: ReviewedMove | undefined,
  values: CellValue[],
): SheetCell {
  const drawn: SheetCell = { ...cell, looks: [], notes: [] };
  const add = (look: string, note: string): void => {
    drawn.looks.push(look);
    drawn.notes.push(note);
  };
  const value = values.find(({ name }) => name === cell.name)?.value;
  if (cell.winning) add("winning", "in the line");
  if (cell.name === move?.name) add("played", `played by ${move.mover}`);
  if (cell.name === move?.better) add("better", "the better move");
  if (value !== undefined) add(value ?? "unproved", value ? `a ${value}` : "not proved");
  if (value !== undefined) drawn.caption = value ?? "?";
  return drawn;
}

export class ReviewPanel {
  readonly #database: Database;
  readonly #sheet = new Sheet(byId("review-sheet", HTMLTableElement));
  readonly #status = byId("review-status", HTMLElement);
  readonly #explanation = byId("explanation", HTMLElement);
  #listed = GAMES_AT_A_TIME;
  #game: ListedGame | undefined;
  #moves: ReviewedMove[] = [];
  /** The board is shown as it was after this many moves, with the next one marked. */
  #step = 0;
  /** Counts the user's choices, so that an answer to an earlier one can be dropped. */
  #choice = 0;

  onResume: ((id: Value) => void) | undefined;

  constructor(database: Database) {
    this.#database = database;
    onPress("step-first", () => this.#goTo(0));
    onPress("step-back", () => this.#goTo(this.#step - 1));
    onPress("step-on", () => this.#goTo(this.#step + 1));
    onPress("step-last", () => this.#goTo(this.#moves.length));
    onPress("resume", () => this.onResume?.(this.#game?.id ?? null));
    onPress("more-games", () => {
      this.#listed += GAMES_AT_A_TIME;
      this.show(this.#game?.id ?? null);
    });
  }

  /** Lists the games, and opens this one, or else the newest. */
  show(id: Value): void {
    reportTo(this.#status, this.#list(id));
  }

  async #list(id: Value): Promise<void> {
    const count = this.#listed + 1;
    const games = await this.#database.query<ListedGame>(queries.LISTED_GAMES, { count });
    byId("more-games", HTMLElement).hidden = games.length < count;
    byId("review", HTMLElement).classList.toggle("empty", games.length === 0);
    const items = games.slice(0, this.#listed).map((game) => this.#createItem(game));
    byId("games", HTMLElement).replaceChildren(...items);
    const game = games.find((listed) => listed.id === id) ?? games[0];
    if (game) await this.#open(game);
    else say(this.#status, "There is nothing to review yet. Play a game, or add those of a log.");
  }

  #createItem(game: ListedGame): HTMLElement {
    const facts = [
      `Game ${String(game.id)}`,
      game.rules,
      counted(game.plies, "move"),
      describeResult(game),
    ];
    const label = create(
      "span",
      {},
      create(
        "strong",
        {},
        create("span", { class: "x" }, game.x),
        " against ",
        create("span", { class: "o" }, game.o),
      ),
      create("small", {}, facts.join(" · ")),
    );
    const item = button(label, () => reportTo(this.#status, this.#open(game)));
    item.dataset.game = String(game.id);
    return create("li", {}, item);
  }

  async #open(game: ListedGame): Promise<void> {
    for (const item of document.querySelectorAll<HTMLElement>("#games button")) {
      item.ariaCurrent = String(item.dataset.game === String(game.id));
    }
    this.#game = game;
    this.#moves = [];
    this.#step = game.plies;
    this.#choice++;
    byId("review-moves", HTMLElement).replaceChildren();
    byId("resume", HTMLElement).hidden = game.winner !== null;
    say(this.#explanation, "");
    await this.#showStep();
    say(this.#status, "Grading the moves…");

    const moves = await this.#database.queryWithin<ReviewedMove>(
      REVIEW_NODES,
      queries.REVIEWED_MOVES,
      {
        moves: game.moves,
      },
    );
    if (this.#game !== game) return;
    this.#moves = moves;
    byId("review-moves", HTMLElement).append(...moves.map((move) => this.#createStep(move)));
    const turningPoint = moves.findLast(({ verdict, outcome }) =>
      verdict ? SIGNS[verdict] : outcome,
    );
    this.#step = turningPoint ? turningPoint.ply - 1 : moves.length;
    await this.#showStep();
    const [explained] = await this.#database.query<{ words: string }>(
      "SELECT ttt_explain(:id) AS words",
      { id: game.id },
    );
    if (this.#game === game) say(this.#explanation, explained?.words ?? "");
  }

  #createStep(move: ReviewedMove): HTMLElement {
    const step = button(`${move.name}${SIGNS[move.verdict ?? ""] ?? ""}`, () =>
      this.#goTo(move.ply - 1),
    );
    step.className = `${move.mover.toLowerCase()} ${move.verdict ?? ""}`;
    step.ariaLabel = `${move.name}, move ${move.ply}, ${move.verdict ?? "not proved"}`;
    return create("li", {}, step);
  }

  #goTo(step: number): void {
    this.#step = step;
    reportTo(this.#status, this.#showStep());
  }

  async #showStep(): Promise<void> {
    const choice = ++this.#choice;
    const game = this.#game;
    const move = this.#moves[this.#step];
    if (!game) return;
    this.#showControls();
    byId("review", HTMLElement).dataset.next = move?.mover ?? "";
    say(
      this.#status,
      move ? describeMove(move) : `After ${counted(game.plies, "move")}: ${describeResult(game)}.`,
    );

    const parameters = { moves: game.moves, ply: this.#step, mover: move?.mover ?? null };
    const cells = await this.#database.query<ReviewCell>(queries.REVIEW_CELLS, parameters);
    if (choice !== this.#choice) return;
    this.#sheet.show(cells.map((cell) => drawCell(cell, move, [])));
    if (!move) return;
    // The more cells there are, the less search each gets.
    const nodes = cells.length > 64 ? 60_000 : 1_000_000;
    const values = await this.#database.queryWithin<CellValue>(
      nodes,
      queries.CELL_VALUES,
      parameters,
    );
    if (choice === this.#choice)
      this.#sheet.show(cells.map((cell) => drawCell(cell, move, values)));
  }

  #showControls(): void {
    const hasMoves = this.#moves.length > 0;
    for (const id of ["step-first", "step-back"])
      setEnabled(byId(id, HTMLElement), hasMoves && this.#step > 0);
    for (const id of ["step-on", "step-last"])
      setEnabled(byId(id, HTMLElement), this.#step < this.#moves.length);
    document.querySelectorAll("#review-moves button").forEach((step, index) => {
      step.ariaCurrent = String(index === this.#step);
    });
  }
}
