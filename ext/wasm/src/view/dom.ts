// Small helpers. Text only ever enters the page as text nodes, so none of it can become HTML.
import { messageOf } from "../messages";

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(label: string | Node, action: () => void): HTMLButtonElement {
  const element = create("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

export function table(headings: (string | Node)[], rows: (string | Node)[][]): HTMLTableElement {
  const head = create("tr", {}, ...headings.map((text) => create("th", { scope: "col" }, text)));
  const body = rows.map((row) => create("tr", {}, ...row.map((cell) => create("td", {}, cell))));
  return create(
    "table",
    { class: "data" },
    create("thead", {}, head),
    create("tbody", {}, ...body),
  );
}

/** A wide table scrolls by itself, also from the keyboard. */
export function scroller(label: string, content: Node): HTMLElement {
  return create(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: "0" },
    content,
  );
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setEnabled(element: HTMLElement, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

export function onPress(id: string, action: () => void): void {
  const element = byId(id, HTMLButtonElement);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
}

/** The button opens a hidden file input, which is emptied so that a file can be picked twice. */
export function onPickFile(buttonId: string, inputId: string, action: (file: File) => void): void {
  const picker = byId(inputId, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) action(picker.files[0]);
    picker.value = "";
  });
  onPress(buttonId, () => picker.click());
}

export function say(element: HTMLElement, text: string, isError = false): void {
  // A screen reader would repeat text that is set again.
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("error", isError);
}

/** For work that nothing waits on: shows its error, if it has one. */
export function reportTo(element: HTMLElement, work: Promise<unknown>): void {
  work.catch((error: unknown) => say(element, messageOf(error), true));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
