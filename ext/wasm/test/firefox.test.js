// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

test("Firefox plays, stores and reviews", async () => {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const textOf = (selector) =>
      expect.poll(() => page.$eval(selector, (part) => part.textContent));
    await page.goto(pathToFileURL(`${process.env.BUILD}/ttt.html`).href);
    await textOf("#versions").toContain("SQLite");
    await page.click('#play-sheet [data-name="A1"]');
    await textOf("#moves").toBe("A1 B2");
    await page.reload();
    await textOf("#moves").toBe("A1 B2");
    await page.click("#tab-review");
    await textOf("#review-moves").toBe("A1B2");
  } finally {
    await browser.close();
  }
});
