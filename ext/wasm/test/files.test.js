import { readFileSync } from "node:fs";
import { expect, shell, test, Ttt } from "./page.js";

test("a log gives ratings and its rejected games", async ({ ttt, page }) => {
  await ttt.drop("games.csv", readFileSync("../../sql/examples/games.csv"));
  await expect(page.locator("#log-status")).toContainText("its games are legal under 'from1'");
  await page.locator("#numbering").selectOption("from1");
  await expect(page.locator("#log-status")).toContainText("Read 7 games and rejected 3");
  await expect(page.locator("#log-work")).toBeHidden();
  await expect(page.locator("#rejected")).toContainText("line 9, ply 6: the game is over: X won");

  const expected = shell(
    ":memory:",
    `SELECT ttt_import(readfile('../../sql/examples/games.csv'), 'from1');
     SELECT printf('%s %.0f %.0f to %.0f %.0f%%', player, rating, low, high, 100 * accuracy) FROM ttt_ratings;`,
  );
  const shown = await page
    .locator(".chart tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) =>
        [
          cells[0].textContent,
          cells[1].textContent,
          cells[2].firstChild.ariaLabel,
          cells[4].textContent,
        ].join(" "),
      ),
    );
  expect(shown).toEqual(expected.split("\n").slice(1));

  await ttt.press("Add these games to mine");
  expect(await ttt.run("SELECT count(*) FROM ttt_games")).toEqual(["8"]);
});

test("slow grading shows its progress, and can be stopped", async ({ ttt, page }) => {
  // The games differ, because an equal one would not be searched again.
  const columns = [..."abcdefg"];
  const games = columns.flatMap((first) =>
    columns.flatMap((second) =>
      columns.map((third) => `minnow,pike,connect4:${first} ${second} ${third}`),
    ),
  );
  await ttt.drop("slow.csv", ["x,o,moves", ...games].join("\n"));
  await expect(page.locator("#log-stage")).toHaveText("Grading the moves");
  await expect
    .poll(() => page.locator("#log-progress").evaluate((bar) => bar.value))
    .toBeGreaterThan(0.001);
  await page.locator("#stop-log").click();
  await expect(page.locator("#log-status")).toHaveText("Stopped.");
  await expect(page.locator("#ratings")).toContainText("minnow");
});

test("games survive a reload", async ({ ttt }) => {
  await ttt.play("A1");
  await ttt.choose({ strategy: "none" });
  await ttt.play("C3");
  await ttt.open();
  await expect(ttt.moves).toHaveText("C3");
  expect(await ttt.run("SELECT moves FROM ttt_games")).toEqual(["A1 B2", "C3"]);
});

test("two tabs keep each other's games", async ({ ttt, context }) => {
  const other = await new Ttt(await context.newPage()).open();
  await ttt.play("A1");
  await other.choose({ strategy: "none" });
  await other.play("C3");
  await ttt.play("B1");
  expect(await other.run("SELECT moves FROM ttt_games")).toEqual(["A1 B2 B1 C1", "C3"]);
});

test("of two tabs that write at once, the later one overwrites nothing", async ({
  ttt,
  page,
  context,
}) => {
  const other = await new Ttt(await context.newPage()).open();
  await ttt.run("SELECT 1");
  // The first tab's worker keeps its answers back until the second tab has written.
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const send = globalThis.postMessage;
    const held = [];
    globalThis.postMessage = (...message) => held.push(message);
    globalThis.release = () => {
      globalThis.postMessage = send;
      for (const message of held) globalThis.postMessage(...message);
    };
  });
  await page.locator("#sql").fill("CREATE TABLE late(x)");
  await page.locator("#run").click();
  await expect(page.locator("#stop")).toBeVisible();
  await other.play("A1");
  await worker.evaluate(() => globalThis.release());
  await expect(page.locator("#warning")).toContainText("Another tab changed your games");
  await other.open();
  await expect(other.moves).toHaveText("A1 B2");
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

test("the shell opens what the page saves", async ({ ttt, page }) => {
  await ttt.play("A1");
  const download = page.waitForEvent("download");
  await ttt.press("Save");
  const file = await (await download).path();
  expect(
    shell(
      file,
      "PRAGMA integrity_check; SELECT ttt_move(1, 'B1') IS NULL; SELECT moves FROM ttt_games",
    ),
  ).toBe("ok\n0\nA1 B2 B1 C1");
});

test("the page opens a file of format 1 with a write-ahead log, once the user agrees", async ({
  ttt,
  page,
}, info) => {
  const file = info.outputPath("old.db");
  shell(file, `${readFileSync("../../tests/fixtures/format1.sql")}\nPRAGMA journal_mode = WAL;`);
  const stored = shell(file, "SELECT count(*) FROM ttt_games WHERE moves <> ''");
  await ttt.play("A1");
  await page.locator("#database-file").setInputFiles(file);
  await ttt.press("Cancel");
  await expect(ttt.moves).toHaveText("A1 B2");
  await page.locator("#database-file").setInputFiles(file);
  await ttt.press("Replace");
  await expect(page.locator("#file-status")).toContainText("Opened a copy of old.db");
  await ttt.open();
  expect(await ttt.run("SELECT count(*), ttt_init() FROM ttt_games WHERE moves <> ''")).toEqual([
    stored,
    "2",
  ]);
});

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
  await ttt.open();
  await expect(ttt.moves).toHaveText("A1 B2 B1 C1");
});
