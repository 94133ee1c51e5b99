// The fields that say how to read a log.
import type { Connection } from "../data/connection";
import type { Parameters } from "../messages";
import { button, byId, create } from "../view/dom";
import { FIRST_GAME, type Advice } from "./queries";
import type { ReadLog } from "./reading";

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
  ["mark", "The mover's side"],
  ["legal", "Whether a move was legal"],
  ["opener", "Who opened"],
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
  readonly #otherRules = byId("log-other-rules", HTMLInputElement);
  readonly #onChange: (isTyping: boolean) => void;

  constructor(onChange: (isTyping: boolean) => void) {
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
    // A field's `change` would come with the click on a button, and take that button away.
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#rules) this.#otherRules.value = "";
      onChange(target instanceof HTMLInputElement);
    });
    this.#form.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Those of one log say nothing about the next. */
  reset(): void {
    this.#form.reset();
  }

  get parameters(): Parameters {
    const columns: Record<string, string[]> = {};
    for (const { name, value } of byId("log-columns", HTMLElement).querySelectorAll("input"))
      if (value.trim()) (columns[name] ??= []).push(value.trim());
    return {
      numbering: this.#numbering.value || null,
      rules: this.#otherRules.value.trim() || this.#rules.value || null,
      columns: JSON.stringify(columns),
      source: "*",
    };
  }

  /** Buttons for the settings that fit better, by the first log that has any. */
  async suggestFor(logs: ReadLog[], connection: Connection): Promise<Node[]> {
    const log = logs.find(({ facts }) => facts.advice.length > 0);
    const offers: Node[] = [];
    if (!log && logs.some(({ facts }) => facts.error !== facts.cause && !facts.similar))
      byId("column-choice", HTMLDetailsElement).open = true;
    for (const advice of log?.facts.advice ?? [])
      if (log) offers.push(await this.#offer(connection, log, advice));
    return offers;
  }

  async #offer(connection: Connection, log: ReadLog, advice: Advice): Promise<Node> {
    const { columns = {}, ...settings } = advice;
    const given = this.parameters;
    const sample = await sampleOf(connection, {
      ...given,
      ...settings,
      columns: JSON.stringify({ ...JSON.parse(String(given.columns)), ...columns }),
      log: log.bytes,
    });
    const labelOf = ({ options }: HTMLSelectElement, wanted?: string): string | undefined =>
      [...options].find(({ value }) => value === wanted)?.text ?? wanted;
    const names = [
      labelOf(this.#rules, advice.rules),
      labelOf(this.#numbering, advice.numbering),
      ...Object.entries(columns).map(([role, name]) => `${role} in ${name}`),
    ];
    const detail = create("small", {}, sample && `The first game: ${sample}`);
    return button(
      create("span", {}, `Read as: ${names.filter(Boolean).join("; ")}`, detail),
      () => {
        if (advice.rules) {
          this.#rules.value = advice.rules;
          this.#otherRules.value = this.#rules.value ? "" : advice.rules;
        }
        if (advice.numbering) this.#numbering.value = advice.numbering;
        for (const input of byId("log-columns", HTMLElement).querySelectorAll("input"))
          input.value = columns[input.name] ?? input.value;
        this.#onChange(false);
      },
    );
  }
}
