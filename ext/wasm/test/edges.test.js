// What a new user meets at the edges: reloads, double clicks, the keyboard and a phone.
import { expect, FOREVER, LOST_GAMES, SLOW_GAME, test, Ttt } from "./page.js";

const LOG = "x,o,line,moves\nada,bo,A1 A2 B1 B2 C1,A1 A2 B1 B2 C1";

test("the levels and Best are one ladder", async ({ ttt, page }) => {
  const ladder = page.locator("#new-strategy optgroup").first().locator("option");
  await expect(ladder).toHaveCount(9);
  await expect(ladder.first()).toHaveText("Level 1, the weakest");
  await expect(ladder.last()).toHaveText("Best, the strongest");
  await ttt.play("B2");
  await ttt.choose({ strategy: "level1" });
  await expect(ttt.status).toContainText("Game 1 is kept in Review.");
});

test("a reload while the computer thinks keeps the move", async ({ ttt, page }) => {
  await ttt.play("B2");
  await ttt.holdAnswers();
  await ttt.cell("C3").click();
  await page.reload();
  await expect(ttt.moves).toHaveText(/^B2 A1 C3 \w\d$/);
});

test("the keyboard's cursor shows on the latest move", async ({ ttt, page }) => {
  await ttt.play("B2");
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(ttt.cell("A1")).toBeFocused();
  expect(await ttt.cell("A1").evaluate((cell) => getComputedStyle(cell, "::after").top)).toBe(
    "3px",
  );
});

test("a hint is for the board as it is now, and its statement is whole", async ({ ttt, page }) => {
  await ttt.play("B2");
  await (await new Ttt(await page.context().newPage()).open()).play("C3");
  await ttt.press("Hint");
  await expect(page.locator("#formula")).toContainText("ttt_hint('O.O.X...X', 'X')");
});

test("Stop in a tab that waits to start leaves it waiting for its board", async ({ ttt, page }) => {
  await ttt.show("SQL");
  await page.locator("#sql").fill(FOREVER);
  await ttt.button("Run").click();
  const second = new Ttt(await page.context().newPage());
  await second.page.goto(page.url());
  await second.button("Stop").click();
  await ttt.press("Stop");
  await expect(second.cell("B2")).toBeVisible();
});

test("a double click on Stop or Next counts once", async ({ ttt, page }) => {
  await ttt.store("B2 A1 C3 C1 A2 B1");
  await ttt.store(LOST_GAMES["tic-tac-toe"]);
  await ttt.show("Practice");
  await ttt.button("Next").dblclick({ delay: 200 });
  await ttt.settle();
  await expect(page.locator("#practice-status")).toContainText("you played A2 here");

  await ttt.store(SLOW_GAME);
  await page.getByRole("tab", { name: "Review" }).click();
  await expect(page.locator("#review-sheet td")).toHaveCount(64);
  await ttt.button("Stop").dblclick({ delay: 100 });
  await expect(page.locator("#review-status")).toHaveText("Stopped.");
  await expect(ttt.cell("A1", "review")).toBeVisible();
});

test("Logs takes any rules", async ({ ttt, page }) => {
  await ttt.drop("wide.csv", "x,o,moves\nada,bo,S19 A1 S18 A2 S17 A3 S16 A4 S15");
  await page.getByLabel("Or others").fill("19x19k5");
  await expect(page.locator("#ratings h2")).toHaveText("Ratings in 5 in a row on 19x19");
});

test("Add works straight after typing, keeps the focus, and comes back", async ({ ttt, page }) => {
  await ttt.drop("log.csv", LOG);
  await ttt.settle();
  await page.getByText("Name the log's columns").click();
  await page.getByLabel("A game's moves").fill("line");
  await ttt.press("Add these games to mine");
  await expect(page.locator("#log-status")).toContainText("yours: 1 new game");
  await expect(page.locator("#log-status")).toBeFocused();
  await ttt.run("DELETE FROM ttt_games");
  await ttt.show("Logs");
  await expect(ttt.button("Add these games to mine")).toBeVisible();
});

test("an agreed draw says so", async ({ ttt, page }) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("B2");
  await ttt.button("Draw").click();
  await page.getByRole("dialog").getByRole("button", { name: "Agree" }).click();
  await expect(ttt.status).toContainText("The players agreed");
});

test.describe("a phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

  test("the board comes into view after New game, and after choosing one", async ({
    ttt,
    page,
  }) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await ttt.press("New game");
    await expect(page.locator("#play-sheet")).toBeInViewport({ ratio: 0.99 });
    for (const moves of Object.values(LOST_GAMES)) await ttt.store(moves);
    await ttt.show("Review");
    await page.locator("#games button").last().click();
    await expect(page.locator("#review-sheet")).toBeInViewport({ ratio: 0.99 });
  });

  test("a tap just inside a cell does not play the one that was aimed at", async ({
    ttt,
    page,
  }) => {
    await ttt.choose({ rules: "15x15k5" });
    await ttt.cell("H8").tap();
    const { x, y, height } = await ttt.cell("I8").boundingBox();
    const hit = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).dataset.name,
      [x + 2, y + height / 2],
    );
    expect(hit).toBe("I8");
  });

  test("scores stay on one line, and the table is explained", async ({ ttt, page }) => {
    await ttt.drop("log.csv", LOG);
    await expect(page.locator(".cross td").last()).toHaveCSS("white-space", "nowrap");
    await expect(page.locator("#ratings")).toContainText("Ahead of next is the probability");
  });
});
