// The page as a test sees it: opened from disk, with no network, and with no error on its console.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "@playwright/test";

export { expect };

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
    await this.page.getByRole("button", { name, exact: true }).click();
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
