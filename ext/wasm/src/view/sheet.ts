// A board drawn as a spreadsheet. It shows the cells that it is given, and knows no rules.
import { create } from "./dom";

export interface SheetCell {
  name: string;
  row: number;
  col: number;
  mark: string | null;
  /** Classes for the style sheet. */
  looks: string[];
  /** What those looks mean, for a screen reader. */
  notes: string[];
  /** A few letters in a free cell. */
  caption?: string;
}

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

function clamp(value: number, most: number): number {
  return Math.max(1, Math.min(value, most));
}

export class Sheet {
  readonly #table: HTMLTableElement;
  #width = 0;
  #height = 0;
  #isTouched = false;
  #lastTap = { name: "", time: -Infinity };

  onChoose: ((name: string) => void) | undefined;
  /** Hears the first tap on a cell that is too small to be sure of, and may `aimAt` it. */
  onAim: ((name: string) => void) | undefined;
  /** Hears the cell under the pointer or with the focus, and undefined when there is none. */
  onPoint: ((name: string | undefined) => void) | undefined;

  constructor(table: HTMLTableElement) {
    this.#table = table;
    table.addEventListener(
      "pointerdown",
      (event) => (this.#isTouched = event.pointerType !== "mouse"),
    );
    table.addEventListener("pointerleave", () => this.onPoint?.(undefined));
    table.addEventListener("focusout", () => this.onPoint?.(undefined));
  }

  get isDense(): boolean {
    return Math.max(this.#width, this.#height) > 8;
  }

  /** The cells are in reading order. */
  show(cells: SheetCell[]): void {
    const last = cells.at(-1);
    if (last?.col !== this.#width || last.row !== this.#height) this.#build(cells);
    for (const cell of cells) {
      const element = this.#at(cell.row, cell.col);
      if (!element) continue;
      element.className = cell.looks.join(" ");
      element.dataset.mark = cell.mark ?? "";
      element.textContent =
        (this.isDense ? cell.caption?.charAt(0).toUpperCase() : cell.caption) ?? "";
      element.ariaLabel = [cell.name, cell.mark ?? "free", ...cell.notes].join(", ");
    }
    const latest = cells.find(({ looks }) => looks.includes("latest"));
    const headings = latest ? [this.#at(0, latest.col), this.#at(latest.row, 0)] : [];
    for (const heading of this.#table.querySelectorAll("th"))
      heading.classList.toggle("latest", headings.includes(heading));
  }

  /** The next tap on this cell chooses it. */
  aimAt(name: string): void {
    this.single("tapped", name);
  }

  /** Gives a look to one cell, and takes it from all others. */
  single(look: string, name: string | null | undefined): void {
    for (const cell of this.#table.querySelectorAll("td")) {
      cell.classList.toggle(look, cell.dataset.name === name);
    }
  }

  #at(row: number, col: number): HTMLElement | undefined {
    return this.#table.rows[row]?.cells[col];
  }

  #build(cells: SheetCell[]): void {
    this.#width = cells.at(-1)?.col ?? 0;
    this.#height = cells.at(-1)?.row ?? 0;
    const corner = create("th", {}, create("span", { class: "unseen" }, "Row"));
    const rows = [create("tr", {}, corner)];
    for (const cell of cells) {
      if (cell.row === 1) rows[0]?.append(create("th", { scope: "col" }, cell.name.charAt(0)));
      if (cell.col === 1)
        rows.push(create("tr", {}, create("th", { scope: "row" }, `${cell.row}`)));
      rows.at(-1)?.append(this.#createCell(cell));
    }
    this.#table.replaceChildren(create("tbody", {}, ...rows));
    this.#table.style.setProperty("--columns", `${this.#width}`);
    this.#table.style.setProperty("--rows", `${this.#height}`);
    this.#table.classList.toggle("dense", this.isDense);
    this.#at(Math.ceil(this.#height / 2), Math.ceil(this.#width / 2))?.setAttribute(
      "tabindex",
      "0",
    );
  }

  /** The second half of a double click or tap is no move of its own. */
  #click({ name, row, col }: SheetCell, event: MouseEvent): void {
    const DOUBLE_TAP_MS = 400;
    const last = this.#lastTap;
    if (this.#isTouched && this.isDense && this.onAim) {
      if (this.#at(row, col)?.classList.contains("tapped")) return this.onChoose?.(name);
      this.single("tapped", null);
      return this.onAim(name);
    }
    const isDoubleTap =
      this.#isTouched && name === last.name && event.timeStamp - last.time < DOUBLE_TAP_MS;
    this.#lastTap = { name, time: event.timeStamp };
    if (event.detail < 2 && !isDoubleTap) this.onChoose?.(name);
  }

  #createCell(cell: SheetCell): HTMLElement {
    const { name, row, col } = cell;
    const element = create("td", { "data-name": name, tabindex: "-1" });
    element.addEventListener("click", (event) => this.#click(cell, event));
    element.addEventListener("pointerenter", (event) => {
      if (event.pointerType === "mouse") this.onPoint?.(name);
    });
    element.addEventListener("focus", () => {
      // The whole board is one stop for the Tab key.
      this.#table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      element.tabIndex = 0;
      if (element.matches(":focus-visible")) this.onPoint?.(name);
    });
    element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step)
        this.#at(clamp(row + step[0], this.#height), clamp(col + step[1], this.#width))?.focus();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) this.onChoose?.(name);
      event.preventDefault();
    });
    return element;
  }
}
