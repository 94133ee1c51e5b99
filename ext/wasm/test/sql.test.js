import { expect, FOREVER, LOST_GAMES, test } from "./page.js";

test("results are tables, and a move shows on the board", async ({ ttt, page }) => {
  expect(
    await ttt.run("SELECT 9007199254740993, 1.0, NULL, x'0001', 'é' || char(0) || 'a'"),
  ).toEqual(["9007199254740993", "1.0", "NULL", "blob of 2 bytes", "é\0a"]);
  await ttt.run("SELECT ttt_play('C3'); SELEKT 1");
  await expect(page.locator("#sql-status")).toHaveText('Statement 2: near "SELEKT": syntax error');
  await expect(ttt.cell("C3")).toHaveAttribute("data-mark", "X");
  await page.locator("#history button").last().click();
  await expect(page.locator("#sql")).toHaveValue(/9007199254740993/);
});

const STARTS = ["3x3k3", "connect4", "renju", "misere", "5x5k4"];

test("every example runs in each kind of game, and in a finished one", async ({ ttt, page }) => {
  for (const start of [...STARTS, LOST_GAMES.gomoku]) {
    await ttt.run(`INSERT INTO ttt_games(moves, o_strategy) VALUES ('${start.includes(":") ? start : `${start}:`}', 'easy');
      SELECT ttt_resume(last_insert_rowid())`);
    const examples = await page.locator("#examples button").all();
    expect(examples.length).toBeGreaterThan(3);
    for (const example of examples) {
      await example.click();
      await ttt.press("Run");
      await expect(page.locator("#sql-status")).toHaveText(/^\d+ rows?\.$/);
    }
  }
});

test("a write says how many rows it changed, and a double click runs it once", async ({
  ttt,
  page,
}) => {
  await ttt.run("UPDATE ttt_cells SET mark = 'X' WHERE name = 'Z9'");
  await expect(page.locator("#sql-status")).toHaveText("0 rows changed.");
  await page.locator("#sql").fill("INSERT INTO ttt_games(moves) VALUES ('A1')");
  await ttt.button("Run").dblclick({ delay: 100 });
  await expect(page.locator("#sql-status")).toHaveText("1 row changed.");
  expect(await ttt.run("SELECT count(*) FROM ttt_games WHERE moves = 'A1'")).toEqual(["1"]);
});

test("an example keeps the draft in the history, and long text has room", async ({ ttt, page }) => {
  await ttt.run("SELECT 1, summary, summary, summary, summary FROM ttt_help LIMIT 1");
  expect((await page.locator("#results td").last().boundingBox()).width).toBeGreaterThan(150);
  await page.locator("#sql").fill("SELECT 'half a thought'");
  await ttt.press("My games");
  await expect(page.locator("#history button").first()).toHaveText("SELECT 'half a thought'");
});

test("stopping a query keeps the game, and the moves made just before it", async ({
  ttt,
  page,
}) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("A1");
  await ttt.show("SQL");
  await page.locator("#sql").fill(`SELECT ttt_play('B1'); ${FOREVER}`);
  await page.locator("#sql").press("Control+Enter");
  await ttt.press("Stop");
  await expect(page.locator("#sql-status")).toHaveText("Statement 2: Stopped.");
  await expect(page.locator("#results")).toContainText("X to move");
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
  await expect(page.locator('img:not([src^="data:"]), b')).toHaveCount(0);
});
