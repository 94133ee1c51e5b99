// Small helpers. Text only ever enters the page as text nodes, so none of it can become HTML.
import { DROPPED, messageOf, plainMessage } from "../messages";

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

export function createSvg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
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
  const body = create("tbody");
  for (const row of rows)
    body.append(create("tr", {}, ...row.map((cell) => create("td", {}, cell))));
  return create("table", { class: "data" }, create("thead", {}, head), body);
}

/** A wide table scrolls by itself, also from the keyboard. */
export function scroller(label: string, content: Node): HTMLElement {
  return create(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: "0" },
    content,
  );
}

/** A table under a title, or nothing if it has no rows. It says so if it leaves some out. */
export function listing(
  title: string,
  headings: (string | Node)[],
  rows: (string | Node)[][],
  look = "",
): Node[] {
  const MOST_ROWS = 200;
  const content = table(headings, rows.slice(0, MOST_ROWS));
  const rest = `These are the first ${MOST_ROWS} of ${counted(rows.length, "row")}.`;
  if (look) content.classList.add(look);
  if (rows.length === 0) return [];
  return [
    create("h2", {}, title),
    ...(rows.length > MOST_ROWS ? [create("p", {}, rest)] : []),
    scroller(title, content),
  ];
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

/** After a button marked `data-once`, the second half of a double click does nothing, wherever it lands. */
export function guardAgainstDoubleClicks(): void {
  let isGuarded = false;
  const check = (event: MouseEvent): void => {
    if (event.detail < 2)
      isGuarded = event.target instanceof Element && event.target.matches("[data-once]");
    else if (isGuarded) event.stopPropagation();
  };
  document.addEventListener("click", check, { capture: true });
}

/** On a phone, the controls are below the board. */
export function bringIntoView(sheetId: string): void {
  byId(sheetId, HTMLElement).scrollIntoView({ block: "nearest" });
}

/** The button opens a hidden file input, which is emptied so that a file can be picked twice. */
export function onPickFiles(
  buttonId: string,
  inputId: string,
  action: (files: File[]) => void,
): void {
  const picker = byId(inputId, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.length) action([...picker.files]);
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
  work.catch((error: unknown) => {
    const message = messageOf(error);
    if (message !== DROPPED)
      say(element, message.startsWith("ttt_") ? plainMessage(message) : message, true);
  });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows a dialog, and says whether its button with the value "yes" closed it. */
export function isConfirmed(id: string): Promise<boolean> {
  const dialog = byId(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

export function ask(question: string, yes: string): Promise<boolean> {
  byId("question-title", HTMLElement).textContent = question;
  byId("question-yes", HTMLElement).textContent = `Yes, ${yes.toLowerCase()}`;
  return isConfirmed("question");
}
