// The lists that choose a game.
import { byId, create, onPress } from "../view/dom";
import { rulesName, strategyChoice } from "../view/names";
import type { Seats } from "./queries";

const NAMES = ["symbol", "first", "strategy", "rules"] as const;

/** The arguments of ttt_new_game. `rules` may be moves to start from. */
export type Settings = Record<(typeof NAMES)[number], string | null>;

function list(name: (typeof NAMES)[number]): HTMLSelectElement {
  return byId(`new-${name}`, HTMLSelectElement);
}

/** A game from the console may have a setting that the list does not offer. */
function choose(select: HTMLSelectElement, value: string, label = value): void {
  select.value = value;
  if (select.value !== value) select.append(create("option", { value }, label));
  select.value = value;
}

function showWhoMayOpen(): void {
  const isRenju = list("rules").value.endsWith("+renju");
  list("first").disabled = isRenju;
  if (isRenju) list("first").value = list("symbol").value === "X" ? "player" : "computer";
}

export function onNewSettings(action: (settings: Settings) => void): void {
  const act = (): void => {
    showWhoMayOpen();
    action(Object.fromEntries(NAMES.map((name) => [name, list(name).value || null])) as Settings);
  };
  for (const name of NAMES) list(name).addEventListener("change", act);
  onPress("new-game", act);
}

/** For another game between the same players. */
export function settingsOf({ x_strategy, o_strategy, first }: Seats, rules: string): Settings {
  const symbol = x_strategy ? "O" : o_strategy ? "X" : list("symbol").value;
  return { symbol, first, strategy: o_strategy ?? x_strategy ?? "none", rules };
}

export function showSettings(game: Seats): void {
  const { symbol, strategy } = settingsOf(game, game.rules);
  choose(list("symbol"), symbol ?? "");
  choose(list("first"), game.first === symbol ? "player" : "computer");
  choose(list("strategy"), strategyChoice(strategy ?? ""));
  choose(list("rules"), game.rules, rulesName(game.rules));
  showWhoMayOpen();
}
