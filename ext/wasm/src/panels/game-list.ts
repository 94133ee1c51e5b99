// The stored games that have moves, the newest first.
import type { Database } from "../data/database";
import type { Value } from "../messages";
import { button, byId, counted, create, onPress, reportTo } from "../view/dom";
import { rulesName, strategyName } from "../view/names";
import { LISTED_GAMES, type ListedGame } from "./queries";

const GAMES_AT_A_TIME = 50;

export function describeResult({ winner, resigned, reason }: ListedGame): string {
  if (winner === null) return "unfinished";
  if (winner === "draw") return resigned && reason === "agreement" ? "drawn by agreement" : "drawn";
  if (!resigned) return `${winner} won`;
  return reason === "resignation" ? `${resigned} resigned` : `${winner} won off the board`;
}

function nameOf(game: ListedGame, side: "x" | "o"): string {
  const strategy = game[`${side}_strategy`];
  const person = (game.x_strategy ?? game.o_strategy) ? "You" : side.toUpperCase();
  return game[`${side}_player`] ?? (strategy ? `Computer (${strategyName(strategy)})` : person);
}

export class GameList {
  readonly #database: Database;
  readonly #onChoose: (game: ListedGame) => void;
  #count = GAMES_AT_A_TIME;
  #chosen: Value = null;

  constructor(database: Database, onChoose: (game: ListedGame) => void) {
    this.#database = database;
    this.#onChoose = onChoose;
    onPress("more-games", () => {
      this.#count *= 2;
      reportTo(byId("review-status", HTMLElement), this.load(this.#chosen));
    });
  }

  /** The game with this id is listed however old it is. Returns it, or else the newest. */
  async load(id: Value): Promise<ListedGame | undefined> {
    const games = await this.#database.query<ListedGame>(LISTED_GAMES, { id, count: this.#count });
    byId("more-games", HTMLElement).hidden = games.length < this.#count;
    byId("games", HTMLElement).replaceChildren(...games.map((game) => this.#createItem(game)));
    this.mark(this.#chosen);
    return games.find((game) => game.id === id) ?? games[0];
  }

  mark(id: Value): void {
    this.#chosen = id;
    for (const item of document.querySelectorAll<HTMLElement>("#games button"))
      item.ariaCurrent = String(item.dataset.game === String(id));
  }

  #createItem(game: ListedGame): HTMLElement {
    const facts = [
      `Game ${String(game.id)}`,
      rulesName(game.rules),
      counted(game.plies, "move"),
      describeResult(game),
    ];
    const players = [
      create("span", { class: "x" }, nameOf(game, "x")),
      " against ",
      create("span", { class: "o" }, nameOf(game, "o")),
    ];
    const label = create(
      "span",
      {},
      create("strong", {}, ...players),
      create("small", {}, facts.join(" · ")),
    );
    const item = button(label, () => this.#onChoose(game));
    item.dataset.game = String(game.id);
    return create("li", {}, item);
  }
}
