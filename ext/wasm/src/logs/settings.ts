// The fields that say how to read a log.
import type { Connection } from "../data/connection";
import type { Parameters } from "../messages";
import { button, byId, create } from "../view/dom";
import { FIRST_GAME } from "./queries";
import type { LogFile } from "./reading";

/** A role with two fields is given both columns. */
const ROLES = [
  ["moves", "A game's moves"],
  ["cell", "One move"],
  ["row", "A move's row"],
  ["col", "A move's column"],
  ["game", "The game's id"],
  ["game", "A second part of that id"],
  ["order", "The move's number"],
  ["mover", "Who moved"],
  ["x_player", "X's name"],
  ["o_player", "O's name"],
  ["winner", "The result"],
] as const;

/** The first moves of the log's first legal game, to show how one reading differs from another. */
async function sampleOf(connection: Connection, parameters: Parameters): Promise<string> {
  const MOST_MOVES = 7;
  const { results } = await connection.run({ sql: FIRST_GAME, parameters });
  const moves = String(results[0]?.rows[0]?.[0] ?? "")
    .replace(/.*:/, "")
    .split(" ");
  return moves.slice(0, MOST_MOVES).join(" ") + (moves.length > MOST_MOVES ? " …" : "");
}

export class LogSettings {
  readonly #form = byId("log-settings", HTMLFormElement);
  readonly #numbering = byId("numbering", HTMLSelectElement);
  readonly #rules = byId("log-rules", HTMLSelectElement);
  readonly #onChange: () => void;
  #isPile = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const fields = ROLES.map(([name, label]) =>
      create(
        "label",
        {},
        label,
        create("input", { name, autocapitalize: "off", spellcheck: "false" }),
      ),
    );
    byId("log-columns", HTMLElement).append(...fields);
    this.#form.addEventListener("change", onChange);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Those of one log say nothing about the next. */
  reset(files: number): void {
    this.#form.reset();
    this.#isPile = files > 1;
    byId("source-field", HTMLElement).hidden = true;
  }

  get parameters(): Parameters {
    const columns: Record<string, string[]> = {};
    for (const { name, value } of byId("log-columns", HTMLElement).querySelectorAll("input"))
      if (value.trim()) (columns[name] ??= []).push(value.trim());
    return {
      numbering: this.#numbering.value || null,
      rules: this.#rules.value || null,
      columns: JSON.stringify(columns),
      source: (!this.#isPile && byId("log-source", HTMLInputElement).value.trim()) || "*",
    };
  }

  /** Opens the fields that ttt's messages ask for. */
  revealFor(messages: Map<LogFile, string>): void {
    const all = [...messages.values()].join("\n");
    if (all.includes("as its source")) byId("source-field", HTMLElement).hidden = this.#isPile;
    if (/Name the log's columns|has no column/.test(all))
      byId("column-choice", HTMLDetailsElement).open = true;
  }

  /** Buttons for the settings that fit better, by the first message that names any. */
  async suggestFrom(messages: Map<LogFile, string>, connection: Connection): Promise<Node[]> {
    const offers: Node[] = [];
    for (const [log, message] of messages) {
      const advice = /(?:legal|do) under (.*?)(?:\)|$)/.exec(message)?.[1] ?? "";
      const named = ({ options }: HTMLSelectElement): HTMLOptionElement[] =>
        [...options].filter(({ value }) => advice.includes(`'${value}'`));
      const [rules] = named(this.#rules);
      const numberings = named(this.#numbering);
      for (const numbering of numberings.length > 0 || !rules ? numberings : [undefined])
        offers.push(await this.#offer(connection, log, rules, numbering));
      if (offers.length > 0) break;
    }
    return offers;
  }

  async #offer(
    connection: Connection,
    log: LogFile,
    rules: HTMLOptionElement | undefined,
    numbering: HTMLOptionElement | undefined,
  ): Promise<Node> {
    const sample = await sampleOf(connection, {
      ...this.parameters,
      ...(rules && { rules: rules.value }),
      ...(numbering && { numbering: numbering.value }),
      log: log.bytes,
    });
    const names = [rules?.text, numbering?.text].filter(Boolean).join("; ");
    const detail = create("small", {}, sample && `The first game: ${sample}`);
    return button(create("span", {}, `Read as: ${names}`, detail), () => {
      for (const option of [rules, numbering]) if (option) option.selected = true;
      this.#onChange();
    });
  }
}
