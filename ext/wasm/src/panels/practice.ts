// The player's own blunders against the computer, one by one, the newest game first.
import type { Database } from "../data/database";
import { DROPPED } from "../messages";
import { byId, onPress, reportTo, say, setEnabled } from "../view/dom";
import { Sheet } from "../view/sheet";
import { blamedMove, lossOf, openingOf, type Analysis } from "./analysis";
import { OWN_GAMES, type OwnGame, type PlacedCell, type ReviewedMove } from "./queries";
import { describeBetterMove, describeTheme, drawPosition, type Highlights } from "./review-board";

/** Where nothing is proved, these shares of a point make a blunder, and a move that holds. */
const LOSS_OF_A_BLUNDER = 0.25;
const LOSS_THAT_HOLDS = 0.1;

interface Exercise {
  game: OwnGame;
  cells: PlacedCell[];
  blunder: ReviewedMove;
}

function taskOf({ game, blunder }: Exercise): string {
  return `In game ${String(game.id)} you played ${blunder.name} here. Find a better move for ${game.side}. ${describeTheme(blunder)}`.trim();
}

function isBlunder(moves: ReviewedMove[], move: ReviewedMove): boolean {
  if (move.depth !== null) return true;
  if (move.verdict) return move.verdict === "blunder";
  return move.better !== null && lossOf(moves, move) >= LOSS_OF_A_BLUNDER;
}

function judge(moves: ReviewedMove[], tried: ReviewedMove, blunder: ReviewedMove): string {
  const { name, verdict } = tried;
  if (name === blunder.name) return `${name} is what you played. Try another.`;
  if (verdict === "good" || verdict === "slow") return `${name} holds: that is proved.`;
  if (verdict === "mistake") return `${name} holds the draw, but there is a win. Try another.`;
  const stopsIt = name === blunder.better || (blunder.verdict === "lost" && tried.depth === null);
  if (stopsIt && tried.estimate === 0)
    return `${name} stops that, though the game is lost in theory.`;
  if (tried.estimate === 0) return `${name} loses too: that is proved. Try another.`;
  return name === blunder.better || lossOf(moves, tried) < LOSS_THAT_HOLDS
    ? `${name} holds, by an estimate.`
    : `${name} does not hold, by an estimate. Try another.`;
}

export class PracticePanel {
  readonly #database: Database;
  readonly #analysis: Analysis;
  readonly #sheet = new Sheet(byId("practice-sheet", HTMLTableElement));
  readonly #status = byId("practice-status", HTMLElement);
  /** Each as its game's moves up to it. */
  readonly #seen = new Set<string>();
  #exercise: Exercise | undefined;
  #searches = 0;

  constructor(database: Database, analysis: Analysis) {
    this.#database = database;
    this.#analysis = analysis;
    this.#sheet.onChoose = (name) => reportTo(this.#status, this.#try(name));
    this.#sheet.onAim = (name) => reportTo(this.#status, this.#aim(name));
    onPress("next-exercise", () => reportTo(this.#status, this.#findNext()));
    onPress("show-answer", () => this.#showAnswer());
  }

  show(): void {
    reportTo(this.#status, this.#goOn());
  }

  /** Sets the same exercise again, unless its game is gone or has become another. */
  async #goOn(): Promise<void> {
    const exercise = this.#exercise;
    if (!exercise) return this.#findNext();
    this.#present(exercise, taskOf(exercise));
    const games = await this.#database.query<OwnGame>(OWN_GAMES);
    const game = games.find(({ id }) => id === exercise.game.id);
    const { ply } = exercise.blunder;
    const now = game && openingOf(game.moves, await this.#analysis.cellsOf(game.moves), ply);
    if (now !== openingOf(exercise.game.moves, exercise.cells, ply)) await this.#findNext();
  }

  async #findNext(): Promise<void> {
    const search = ++this.#searches;
    this.#present(undefined, "Looking for a blunder of yours…");
    for (const game of await this.#database.query<OwnGame>(OWN_GAMES)) {
      if (search !== this.#searches) throw new Error(DROPPED);
      const { moves } = await this.#analysis.gradesOf(game);
      const cells = await this.#analysis.cellsOf(game.moves);
      const blunders = moves.filter((move) => isBlunder(moves, move)).reverse();
      const plainest = blunders.filter(({ depth }) => depth !== null);
      const blunder = [blamedMove(moves, game.winner), ...plainest, ...blunders].find(
        (move) =>
          move?.better &&
          move.mover === game.side &&
          !this.#seen.has(openingOf(game.moves, cells, move.ply)),
      );
      if (!blunder) continue;
      this.#seen.add(openingOf(game.moves, cells, blunder.ply));
      const exercise = { game, cells, blunder };
      return this.#present(exercise, taskOf(exercise));
    }
    const none = "There is no blunder of yours yet. Play some games against the computer.";
    this.#present(undefined, this.#seen.size ? "That was the last one. Next starts again." : none);
    this.#seen.clear();
  }

  #present(exercise: Exercise | undefined, words: string): void {
    this.#exercise = exercise;
    byId("practice", HTMLElement).dataset.next = exercise?.game.side ?? "";
    byId("practice-frame", HTMLElement).hidden = !exercise;
    setEnabled(byId("show-answer", HTMLElement), Boolean(exercise));
    this.#draw({ played: exercise?.blunder.name }, words);
  }

  #draw(highlights: Highlights, words: string): void {
    const { cells, blunder } = this.#exercise ?? {};
    if (cells && blunder)
      this.#sheet.show(drawPosition({ cells, plies: blunder.ply - 1, ...highlights }));
    say(this.#status, words);
  }

  #showAnswer(): void {
    const blunder = this.#exercise?.blunder;
    if (blunder)
      this.#draw(
        { better: blunder.better, isProved: Boolean(blunder.is_proved) },
        describeBetterMove(blunder),
      );
  }

  /** The exercise's game with this move in place of the blunder. It fails if that is illegal. */
  #withAnswer({ game, cells, blunder }: Exercise, name: string): Promise<string> {
    return this.#analysis.withMove(openingOf(game.moves, cells, blunder.ply - 1), name);
  }

  async #aim(name: string): Promise<void> {
    if (!this.#exercise) return;
    await this.#withAnswer(this.#exercise, name);
    this.#sheet.aimAt(name);
    say(this.#status, `Tap ${name} again to try it.`);
  }

  async #try(name: string): Promise<void> {
    const exercise = this.#exercise;
    if (!exercise) return;
    const tryingGame = await this.#withAnswer(exercise, name);
    this.#draw({ played: /\w+$/.exec(tryingGame)?.[0] }, "Thinking…");
    const { moves } = await this.#analysis.gradesOf({ moves: tryingGame, opening: 0 });
    const tried = moves.at(-1);
    if (tried && exercise === this.#exercise)
      say(this.#status, judge(moves, tried, exercise.blunder));
  }
}
