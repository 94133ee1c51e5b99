// The fields that say how to read a log.
import type { Parameters } from "../messages";
import { button, byId, create } from "../view/dom";

const ROLES = {
  moves: "A game's moves",
  cell: "One move",
  row: "A move's row",
  col: "A move's column",
  game: "The game's id",
  order: "The move's number",
  mover: "Who moved",
  x_player: "X's name",
  o_player: "O's name",
  winner: "The result",
};

export class LogSettings {
  readonly #form = byId("log-settings", HTMLFormElement);
  readonly #numbering = byId("numbering", HTMLSelectElement);
  readonly #rules = byId("log-rules", HTMLSelectElement);
  readonly #onChange: () => void;
  #isPile = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const fields = Object.entries(ROLES).map(([name, label]) =>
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
    const named = [...byId("log-columns", HTMLElement).querySelectorAll("input")].filter(
      ({ value }) => value.trim(),
    );
    const columns = Object.fromEntries(named.map(({ name, value }) => [name, value.trim()]));
    return {
      numbering: this.#numbering.value || null,
      rules: this.#rules.value || null,
      columns: JSON.stringify(columns),
      source: (!this.#isPile && byId("log-source", HTMLInputElement).value.trim()) || "*",
    };
  }

  /** Offers the settings that ttt's message names as fitting better. */
  suggestFrom(message: string): void {
    const advice = /(?:legal|do) under (.*?)(?:\)|$)/.exec(message)?.[1] ?? "";
    const named = ({ options }: HTMLSelectElement): string[] =>
      [...options].map(({ value }) => value).filter((value) => advice.includes(`'${value}'`));
    const [rules] = named(this.#rules);
    const numberings = named(this.#numbering);
    const offers = (numberings.length || !rules ? numberings : [undefined]).map((numbering) =>
      button(`Read as ${[rules, numbering].filter(Boolean).join(", ")}`, () => {
        this.#rules.value = rules ?? this.#rules.value;
        this.#numbering.value = numbering ?? this.#numbering.value;
        this.#onChange();
      }),
    );
    byId("suggestions", HTMLElement).replaceChildren(...offers);
    if (message.includes("as its source")) byId("source-field", HTMLElement).hidden = this.#isPile;
    if (/ in columns|^Columns:/.test(message))
      byId("column-choice", HTMLDetailsElement).open = true;
  }
}
