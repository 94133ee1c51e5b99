// One stored game, move by move.
import type { Database } from "../data/database";
import type { Value } from "../messages";
import {
  bringIntoView,
  button,
  byId,
  counted,
  create,
  onPress,
  reportTo,
  say,
  setEnabled,
} from "../view/dom";
import { Sheet } from "../view/sheet";
import { blamedMove, openingOf, type Analysis, type Grades } from "./analysis";
import { drawCourse } from "./course";
import { describeResult, GameList } from "./game-list";
import type { CellValue, ListedGame, PlacedCell, ReviewedMove } from "./queries";
import { describeMove, drawPosition, withoutRefutedAdvice } from "./review-board";
import { settingsOf, type Settings } from "./settings";

const SIGNS: Record<string, string | undefined> = { blunder: "??", mistake: "?" };

/** A game, and as much of its review as has been found. */
interface Review {
  game: ListedGame;
  cells?: PlacedCell[];
  grades?: Grades;
  /** The board is shown after this many moves, with the next one marked. Unset, it is the end. */
  step?: number;
}

export class ReviewPanel {
  readonly #analysis: Analysis;
  readonly #list: GameList;
  readonly #sheet = new Sheet(byId("review-sheet", HTMLTableElement));
  readonly #status = byId("review-status", HTMLElement);
  #review: Review | undefined;
  #grading: Review | undefined;

  onResume: ((id: Value) => void) | undefined;
  onTryAgain: ((settings: Settings) => void) | undefined;

  constructor(database: Database, analysis: Analysis) {
    this.#analysis = analysis;
    this.#list = new GameList(database, (game) => {
      reportTo(this.#status, this.#open(game));
      bringIntoView("review-sheet");
    });
    onPress("step-first", () => this.#goTo(0));
    onPress("step-back", () => this.#goTo(this.#step - 1));
    onPress("step-on", () => this.#goTo(this.#step + 1));
    onPress("step-last", () => this.#goTo(this.#review?.game.plies ?? 0));
    onPress("resume", () => this.onResume?.(this.#review?.game.id ?? null));
    onPress("try-again", () => {
      if (this.#review) reportTo(this.#status, this.#tryAgain(this.#review, this.#step));
    });
  }

  async #tryAgain({ game, cells }: Review, step: number): Promise<void> {
    cells ??= await this.#analysis.cellsOf(game.moves);
    this.onTryAgain?.(settingsOf(game, openingOf(game.moves, cells, step) || game.rules));
  }

  /** Opens the game with this id, or else the one that was open, or else the newest. */
  show(id?: Value): void {
    const load = async (): Promise<void> => {
      const game = await this.#list.load(id ?? this.#review?.game.id ?? null);
      byId("review", HTMLElement).classList.toggle("empty", !game);
      if (game) await this.#open(game);
      else say(this.#status, "There is nothing to review yet. Play a game, or add those of a log.");
    };
    if (!this.#review) say(this.#status, "Loading your games…");
    reportTo(this.#status, load());
  }

  get #step(): number {
    return this.#review?.step ?? this.#review?.game.plies ?? 0;
  }

  #open(game: ListedGame): Promise<void> {
    const old = this.#review;
    this.#review =
      old?.game.id === game.id && old.game.moves === game.moves && old.game.winner === game.winner
        ? Object.assign(old, { game })
        : { game };
    this.#list.mark(game.id);
    return this.#goOn(this.#review);
  }

  #goTo(step: number): void {
    if (!this.#review) return;
    this.#review.step = step;
    reportTo(this.#status, this.#goOn(this.#review));
  }

  /** Draws what is known, and seeks what is not. */
  async #goOn(review: Review): Promise<void> {
    this.#draw(review);
    if (this.#grading === review) return;
    if (!review.grades) await this.#grade(review);
    const move = review.grades?.moves[this.#step];
    if (!move || review !== this.#review) return this.#analysis.stop();
    const before = openingOf(review.game.moves, review.cells ?? [], this.#step);
    await this.#analysis.showValues(before, move.mover, this.#sheet.isDense, (values) =>
      this.#draw(review, values),
    );
  }

  async #grade(review: Review): Promise<void> {
    this.#grading = review;
    try {
      review.cells ??= await this.#analysis.cellsOf(review.game.moves);
      this.#draw(review);
      review.grades = await this.#analysis.gradesOf(review.game);
      const deciding = blamedMove(review.grades.moves, review.game.winner);
      if (deciding) review.step ??= deciding.ply - 1;
      this.#draw(review);
    } finally {
      if (this.#grading === review) this.#grading = undefined;
    }
  }

  #draw(review: Review, values: CellValue[] = []): void {
    if (review !== this.#review) return;
    const { game, cells = [], grades } = review;
    const step = this.#step;
    const move = withoutRefutedAdvice(grades?.moves[step], values);
    const next = cells.find(({ ply }) => ply === step + 1);
    const words = move
      ? describeMove(move)
      : `After ${counted(game.plies, "move")}: ${describeResult(game)}.`;
    say(this.#status, grades ? words : "Grading the moves…");
    byId("review", HTMLElement).dataset.next = next?.mark ?? "";
    byId("review-sheet", HTMLElement).style.visibility = review.cells ? "" : "hidden";
    const isProved = Boolean(move?.is_proved);
    if (review.cells)
      this.#sheet.show(
        drawPosition({
          cells,
          plies: step,
          played: next?.name,
          better: move?.better,
          isProved,
          values,
        }),
      );
    this.#drawSide(grades, step, game.winner);
    for (const id of ["step-first", "step-back"]) setEnabled(byId(id, HTMLElement), step > 0);
    for (const id of ["step-on", "step-last", "try-again"])
      setEnabled(byId(id, HTMLElement), step < game.plies);
    byId("resume", HTMLElement).hidden = game.winner !== null;
  }

  #drawSide(grades: Grades | undefined, step: number, winner: string | null): void {
    const list = byId("review-moves", HTMLElement);
    const moves = grades?.moves ?? [];
    const blamed = blamedMove(moves, winner);
    const names = moves.map(({ name, verdict }) => name + verdict).join();
    if (list.dataset.names !== names)
      list.replaceChildren(...moves.map((move) => this.#createStep(move, move === blamed)));
    list.dataset.names = names; // so that a button which has the focus stays
    list
      .querySelectorAll("button")
      .forEach((item, index) => (item.ariaCurrent = String(index === step)));
    byId("course", HTMLElement).replaceChildren(
      grades ? drawCourse(moves, step, (to) => this.#goTo(to)) : "",
    );
    say(byId("explanation", HTMLElement), grades?.explanation ?? "");
  }

  #createStep(move: ReviewedMove, isBlamed: boolean): HTMLElement {
    const isEstimated = isBlamed && !move.verdict && move.depth === null;
    const sign =
      SIGNS[move.verdict ?? ""] ?? (isEstimated ? "?! (estimate)" : isBlamed ? "?!" : "");
    const step = button(move.name + sign, () => this.#goTo(move.ply - 1));
    const unproved = isEstimated ? "the deciding move, by an estimate" : "not proved";
    step.className = `${move.mover.toLowerCase()} ${move.verdict ?? ""}`;
    step.ariaLabel = `${move.name}, move ${move.ply}, ${move.verdict ?? unproved}`;
    return create("li", {}, step);
  }
}
