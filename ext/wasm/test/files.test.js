import { readFileSync } from "node:fs";
import { expect, FOREVER, shell, test, Ttt } from "./page.js";

test("games survive a reload", async ({ ttt }) => {
  await ttt.play("A1");
  await ttt.choose({ strategy: "none" });
  await ttt.play("C3");
  await ttt.open();
  await expect(ttt.moves).toHaveText("C3");
  expect(await ttt.run("SELECT moves FROM ttt_games")).toEqual(["A1 B2", "C3"]);
});

test("the page reopens on a finished game", async ({ ttt }) => {
  await ttt.choose({ rules: "5x5k4", strategy: "none" });
  await ttt.play("A1", "A2", "B1", "B2", "C1", "C2", "D1");
  await ttt.open();
  await expect(ttt.status).toHaveText("X won.");
});

test("two tabs keep each other's games", async ({ ttt, context }) => {
  const other = await new Ttt(await context.newPage()).open();
  await ttt.play("A1");
  await other.choose({ strategy: "none" });
  await other.play("C3");
  await ttt.play("B1");
  expect(await other.run("SELECT moves FROM ttt_games")).toEqual(["A1 B2 B1 C1", "C3"]);
});

test("a move in one tab while another thinks is kept, and so is the other", async ({
  ttt,
  context,
}) => {
  const other = await new Ttt(await context.newPage()).open();
  await other.choose({ strategy: "none" });
  await other.play("C3");
  await ttt.run("SELECT 1");
  const release = await ttt.holdAnswers();
  await ttt.cell("A1").click();
  await other.cell("C1").click();
  await release();
  await expect(ttt.moves).toHaveText("A1 B2");
  await expect(other.moves).toHaveText("C3 C1");
  await other.settle();
  await ttt.open();
  expect(await ttt.run("SELECT moves FROM ttt_games")).toEqual(["A1 B2", "C3 C1"]);
});

test("tabs that open at once all store their games", async ({ context }) => {
  const tabs = [new Ttt(await context.newPage()), new Ttt(await context.newPage())];
  await Promise.all(tabs.map((tab) => tab.open()));
  await Promise.all(tabs.map((tab) => tab.store("A1 B2")));
  await tabs[0].open();
  expect(await tabs[0].run("SELECT count(*) FROM ttt_games WHERE moves <> ''")).toEqual(["2"]);
  for (const { page } of tabs) await expect(page.locator("#warning")).toBeEmpty();
});

test("Save has the games of another window", async ({ ttt, context }) => {
  const other = await new Ttt(await context.newPage()).open();
  await other.store("C3 B2");
  const file = await ttt.download("Save");
  expect(shell(file, "SELECT moves FROM ttt_games WHERE moves <> ''")).toBe("C3 B2");
});

test("a tab that becomes visible again shows the other's move", async ({ ttt, page, context }) => {
  const other = await new Ttt(await context.newPage()).open();
  await other.play("A1");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(ttt.moves).toHaveText("A1 B2");
});

test("a browser that will not store games is named, and play goes on", async ({ ttt, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await ttt.open();
  await expect(page.locator("#warning")).toContainText("will not store your games");
  await ttt.play("A1");
  await expect(ttt.moves).toHaveText("A1 B2");
});

test("a browser whose storage is full is named, and Save still has the game", async ({
  ttt,
  page,
}) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("the quota is used up", "QuotaExceededError");
    };
  });
  await ttt.play("A1");
  await expect(page.locator("#warning")).toContainText("could not store your games (the quota");
  expect(shell(await ttt.save(), "SELECT moves FROM ttt_games")).toBe("A1 B2");
});

test("the shell opens what the page saves", async ({ ttt }) => {
  await ttt.play("A1");
  const file = await ttt.download("Save");
  expect(
    shell(
      file,
      "PRAGMA integrity_check; SELECT ttt_move(1, 'B1') IS NULL; SELECT moves FROM ttt_games",
    ),
  ).toBe("ok\n0\nA1 B2 B1 C1");
});

for (const format of [1, 2, 3, 4]) {
  test(`the page opens a file of format ${format} with a write-ahead log, once the user agrees`, async ({
    ttt,
    page,
  }, info) => {
    const GAMES = "SELECT group_concat(id || ' ' || moves) FROM ttt_games WHERE moves <> ''";
    const file = info.outputPath("old.db");
    const dump = readFileSync(`../../tests/fixtures/format${format}.sql`);
    shell(file, `${dump}\nPRAGMA journal_mode = WAL;`);
    const stored = shell(file, GAMES);
    await ttt.play("A1");
    await page.locator("#database-file").setInputFiles(file);
    await ttt.press("Cancel");
    await expect(ttt.moves).toHaveText("A1 B2");
    await page.locator("#database-file").setInputFiles(file);
    await ttt.press("Replace");
    await expect(page.locator("#file-status")).toContainText("Opened a copy of old.db");
    await ttt.open();
    expect(await ttt.run(`${GAMES}; SELECT value FROM ttt_meta WHERE key = 'format'`)).toEqual([
      stored,
      "5",
    ]);
  });
}

test("a file that is no database, or a damaged one, changes nothing", async ({
  ttt,
  page,
}, info) => {
  const file = info.outputPath("sound.db");
  shell(file, "SELECT ttt_new_game()");
  await ttt.play("A1");
  const files = {
    "empty.db": Buffer.alloc(0),
    "text.db": Buffer.from("A1 B2"),
    "cut.db": readFileSync(file).subarray(0, 5000),
  };
  for (const [name, buffer] of Object.entries(files)) {
    await page.locator("#database-file").setInputFiles({ name, buffer, mimeType: "text/plain" });
    await expect(page.locator("#file-status")).toContainText(`${name} was not opened`);
  }
  await ttt.play("B1");
  await expect(page.locator("#file-status")).toBeEmpty();
  await ttt.open();
  await expect(ttt.moves).toHaveText("A1 B2 B1 C1");
});

test("a draw in one window does not undo a resignation in another", async ({ ttt, context }) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("A1");
  const other = await new Ttt(await context.newPage()).open();
  await other.press("Draw");
  await ttt.press("Resign");
  await ttt.press("Yes, resign");
  await other.press("Yes, agree");
  await expect(other.status).toContainText("changed elsewhere");
  expect(await other.run("SELECT winner FROM ttt_games WHERE moves = 'A1'")).toEqual(["X"]);
});

test("the formula bar drops the statement of a game that is no longer shown", async ({
  ttt,
  page,
}) => {
  await ttt.play("A1");
  await expect(page.locator("#formula")).toContainText("game = 1");
  await ttt.choose({ strategy: "none" });
  await expect(page.locator("#formula")).not.toContainText("game = 1");
});

test("a game that was started before Stop stays the current one", async ({ ttt, page }) => {
  await ttt.play("A1");
  await ttt.show("SQL");
  await page.locator("#sql").fill(`SELECT ttt_new_game('8x8k5'); ${FOREVER}`);
  await ttt.button("Run").click();
  await expect
    .poll(async () => shell(await ttt.save(), "SELECT count(*) FROM ttt_games"))
    .toBe("2");
  await ttt.press("Stop");
  expect(await ttt.run("SELECT ttt_current_game()")).toEqual(["2"]);
});

test("a database whose end is cut off is not opened", async ({ ttt, page }) => {
  await ttt.play("A1");
  const buffer = readFileSync(await ttt.download("Save")).subarray(0, -100);
  await page.locator("#database-file").setInputFiles({ name: "cut.db", mimeType: "", buffer });
  await expect(page.locator("#file-status")).toContainText("its end is cut off");
});
