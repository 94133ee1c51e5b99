import { expect, test } from "./page.js";

test("results are tables, and a move shows on the board", async ({ ttt, page }) => {
  expect(
    await ttt.run("SELECT 9007199254740993, 0.5, NULL, x'0001', 'é' || char(0) || 'a'"),
  ).toEqual(["9007199254740993", "0.5", "NULL", "blob of 2 bytes", "é\0a"]);
  await ttt.run("SELECT ttt_play('C3'); SELEKT 1");
  await expect(page.locator("#sql-status")).toHaveText('Statement 2: near "SELEKT": syntax error');
  await expect(ttt.cell("C3")).toHaveAttribute("data-mark", "X");
  await page.locator("#history button").last().click();
  await expect(page.locator("#sql")).toHaveValue(/9007199254740993/);
});

test("every example runs", async ({ ttt, page }) => {
  await ttt.show("SQL");
  const examples = await page.locator("#examples button").all();
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    await example.click();
    await ttt.press("Run");
    await expect(page.locator("#sql-status")).toHaveText(/^\d+ rows?\.$/);
  }
});

test("stopping a query keeps the game, and the moves made just before it", async ({
  ttt,
  page,
}) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("A1");
  await ttt.show("SQL");
  await page.locator("#sql").fill(`SELECT ttt_play('B1');
    WITH RECURSIVE forever(n) AS (SELECT 1 UNION ALL SELECT n FROM forever) SELECT count(*) FROM forever`);
  await page.locator("#sql").press("Control+Enter");
  await ttt.press("Stop");
  await expect(page.locator("#sql-status")).toHaveText("Stopped.");
  await ttt.play("C1");
  await expect(ttt.moves).toHaveText("A1 B1 C1");
});

test("an open transaction is rolled back, and the page says so", async ({ ttt, page }) => {
  await ttt.run("BEGIN; SELECT ttt_play('A1')");
  await expect(page.locator("#sql-status")).toContainText("rolled back");
  expect(await ttt.run("SELECT ttt_plies(moves) FROM ttt_games")).toEqual(["0"]);
});

test("names and results are text", async ({ ttt, page }) => {
  const name = "<img src=x><b>pike</b>";
  expect(
    await ttt.run(
      `UPDATE ttt_games SET x_player = '${name}', moves = 'A1 B2' RETURNING x_player AS "<b>"`,
    ),
  ).toEqual([name]);
  await ttt.show("Review");
  await expect(page.locator("#games")).toContainText(name);
  await ttt.drop(`${name}.csv`, `x,o,moves\n${name},trout,A1 B1 A2 B2 A3\n`);
  await expect(page.locator("#ratings")).toContainText(name);
  await expect(page.locator("img, b")).toHaveCount(0);
});
