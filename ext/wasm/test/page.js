// The page as a test sees it: opened from disk, with no network, and with no error on its console.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "@playwright/test";

export { expect };

export const LOST_GAMES = {
  "tic-tac-toe": "A1 B2 B1 C1 C2 A3",
  "Connect Four": "connect4:d d e c b d b d d e c e d e e b e c",
  gomoku: "gomoku:H8 G7 I8 G8 A1 G9 A3 G6 G5 G10",
};

/** A game that takes seconds to grade. */
export const SLOW_GAME = "8x8k5:A1 H8 A8 H1 D1 E8 A4 H5 B2 G7 B7 G2 C1 F8 A6 H3";

export const FOREVER =
  "WITH RECURSIVE forever(n) AS (SELECT 1 UNION ALL SELECT n FROM forever) SELECT count(*) FROM forever";

export class Ttt {
  constructor(page) {
    this.page = page;
    this.status = page.locator("#play-status");
    this.moves = page.locator("#moves");
  }

  async open() {
    await this.page.goto(pathToFileURL(`${process.env.BUILD}/ttt.html`).href);
    await expect(this.page.locator("#versions")).toContainText("SQLite");
    await this.settle();
    return this;
  }

  cell(name, sheet = "play") {
    return this.page.locator(`#${sheet}-sheet [data-name="${name}"]`);
  }

  settle() {
    return expect(this.page.locator("body")).not.toHaveClass(/busy/);
  }

  async press(name) {
    await this.button(name).click();
    await this.settle();
  }

  async show(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.settle();
  }

  async choose(settings) {
    for (const [name, value] of Object.entries(settings)) {
      await this.page.locator(`#new-${name}`).selectOption(value);
      await this.settle();
    }
  }

  async play(...names) {
    for (const name of names) {
      await this.cell(name).click();
      await this.settle();
    }
  }

  async run(sql) {
    await this.show("SQL");
    await this.page.locator("#sql").fill(sql);
    await this.press("Run");
    return this.page.locator("#results td").allTextContents();
  }

  /** Stores a game of the player's, as X, against the computer. */
  store(moves) {
    return this.run(`INSERT INTO ttt_games(moves, o_strategy) VALUES ('${moves}', 'easy')`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return (await download).path();
  }

  /** It does not wait for work that is under way. */
  async save() {
    const download = this.page.waitForEvent("download");
    await this.button("Save").click();
    return (await download).path();
  }

  /** The first worker keeps its answers back, as if it were thinking, until the result is called. */
  async holdAnswers() {
    const [worker] = this.page.workers();
    await worker.evaluate(() => {
      const send = globalThis.postMessage;
      const held = [];
      globalThis.postMessage = (...message) => held.push(message);
      globalThis.release = () => {
        globalThis.postMessage = send;
        for (const message of held) globalThis.postMessage(...message);
      };
    });
    return () => worker.evaluate(() => globalThis.release());
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }
}

export function shell(file, sql) {
  const options = ["-init", "/dev/null", "-bail", "-cmd", `.load ${process.env.BUILD}/ttt`, file];
  return execFileSync(process.env.SQLITE3, options, { input: sql, encoding: "utf8" }).trim();
}

export const test = base.extend({
  ttt: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    await use(await new Ttt(page).open());
    expect(faults).toEqual([]);
  },
});
