// Rules and strategies as a player knows them. The lists that choose a game have the usual names.
import { byId } from "./dom";

const VARIANTS: Record<string, string | undefined> = {
  gravity: ", with gravity",
  misere: ", where a line loses",
  exact: ", and no more",
};

function labelIn(list: string, value: string): string | undefined {
  const { options } = byId(list, HTMLSelectElement);
  return [...options].find((option) => option.value === value)?.text;
}

/** Takes canonical rules. */
export function rulesName(rules: string): string {
  const [, size, k, variant = ""] = /^(\d+x\d+)k(\d+)\+?(\w+)?$/.exec(rules) ?? [];
  return labelIn("new-rules", rules) ?? `${k} in a row on ${size}${VARIANTS[variant] ?? ""}`;
}

/** The list has one entry for these two, of which ttt picks the one that suits the board. */
export function strategyChoice(strategy: string): string {
  return strategy === "perfect" || strategy === "strong" ? "" : strategy;
}

export function strategyName(strategy: string): string {
  return labelIn("new-strategy", strategyChoice(strategy))?.split(",")[0] ?? strategy;
}
