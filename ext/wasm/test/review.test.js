import { expect, FOREVER, LOST_GAMES, SLOW_GAME, test, Ttt } from "./page.js";

/** Leaves Review at work on a slow game. */
async function startSlowReview(ttt) {
  await ttt.store(SLOW_GAME);
  await ttt.page.getByRole("tab", { name: "Review" }).click();
  await expect(ttt.page.locator("#review-status")).toHaveText("Grading the moves…");
}

test("a review shows the blunder, a better move and each cell's value", async ({ ttt, page }) => {
  await ttt.run(
    "SELECT ttt_resume(ttt_current_game()); UPDATE ttt_games SET moves = 'A1 B2 B1 C1 C2 A3'",
  );
  await ttt.press("Review");
  await expect(page.locator("#review-status")).toHaveText(
    "Move 5: X played C2, a blunder that loses. Theme: missed block, in a diagonal. A3 was better.",
  );
  await expect(page.locator("#explanation")).toContainText("X lost with C2 at move 5.");
  await expect(ttt.cell("A3", "review")).toHaveAccessibleName("A3, free, the better move, a draw");
  await expect(ttt.cell("C2", "review")).toHaveAccessibleName("C2, free, played, a loss in 2");
  await ttt.press("First");
  await expect(page.locator("#review-sheet .draw")).toHaveCount(9);
  await ttt.press("End");
  await expect(page.locator("#review-sheet .winning")).toHaveCount(3);
});

for (const [game, moves] of Object.entries(LOST_GAMES)) {
  test(`a loss at ${game} opens on a better move, and can be tried again`, async ({
    ttt,
    page,
  }) => {
    await ttt.store(moves);
    await ttt.show("Review");
    await expect(page.locator("#review-status")).toHaveText(
      /X played .*(was better|held out longer|not proved)\.$/,
    );
    await expect(page.locator("#review-sheet .better")).toHaveCount(1);
    const marks = await page.locator('#review-sheet [data-mark="O"]').count();
    await ttt.press("Try again from here");
    await expect(page.locator('#play-sheet [data-mark="O"]')).toHaveCount(marks);
    await expect(page.locator("#new-strategy")).toHaveValue("easy");
    await expect(ttt.status).toContainText("Your move (X).");
  });
}

test("the graph leads to a move, and Review keeps its place", async ({ ttt, page }) => {
  await ttt.store(LOST_GAMES["Connect Four"]);
  await ttt.show("Review");
  await page.locator("#course .band").first().click();
  await expect(ttt.cell("D6", "review")).toHaveText("win in 41");
  await ttt.show("SQL");
  await ttt.show("Review");
  await expect(page.locator("#review-status")).toContainText("Move 1: X played D6");
});

test("Play on during grading opens that game", async ({ ttt }) => {
  await startSlowReview(ttt);
  await ttt.button("Play on").click();
  await expect(ttt.moves).toHaveText(SLOW_GAME);
});

test("a step during grading shows that step's board", async ({ ttt, page }) => {
  await startSlowReview(ttt);
  for (const name of ["First", "Next"]) await ttt.button(name).click();
  await expect(page.locator('#review-sheet td:not([data-mark=""])')).toHaveCount(1);
  await expect(ttt.cell("H8", "review")).toHaveAccessibleName("H8, free, played");
  await expect(page.locator("#review")).toHaveAttribute("data-next", "O");
});

test("a click shows its mark before any worker answers", async ({ ttt }) => {
  await ttt.drop("slow.csv", `moves\n${SLOW_GAME}`);
  await ttt.show("Play");
  const looks = await ttt.cell("A1").evaluate((cell) => {
    cell.click();
    return cell.className;
  });
  expect(looks).toContain("pending");
  await expect(ttt.moves).toHaveText("A1 B2");
});

test("Review works again after Stop, whatever limit the console has set", async ({ ttt, page }) => {
  await ttt.store(LOST_GAMES["Connect Four"]);
  await ttt.run("SELECT ttt_config('search_limit', 1)");
  await startSlowReview(ttt);
  await ttt.press("Stop");
  await expect(page.locator("#review-status")).toHaveText("Stopped.");
  await page.locator("#games button").last().click();
  await expect(page.locator("#review-status")).toContainText("Move 17: X played E1");
});

test("Review opens the current game behind 60 newer ones, and reaches all", async ({
  ttt,
  page,
}) => {
  await ttt.play("C3");
  await ttt.run(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 60)
    INSERT INTO ttt_games(moves) SELECT 'A1' FROM n`);
  await ttt.show("Review");
  await expect(page.locator("#review-moves button")).toHaveText(["C3", "B2"]);
  await ttt.press("Show older games");
  await expect(page.locator("#games button")).toHaveCount(61);
});

test("a dense board shows what is not proved", async ({ ttt, page }) => {
  await ttt.store("gomoku:H8 H9");
  await ttt.show("Review");
  await ttt.press("First");
  await expect(ttt.cell("A1", "review")).toHaveText("?");
  const size = await page
    .locator("#review-sheet .unproved")
    .first()
    .evaluate((cell) => getComputedStyle(cell).fontSize);
  expect(parseFloat(size)).toBeGreaterThan(9);
});

test("Practice asks for a better move, and says whether it holds", async ({ ttt, page }) => {
  const status = page.locator("#practice-status");
  await ttt.store(LOST_GAMES["tic-tac-toe"]);
  await ttt.show("Practice");
  await expect(status).toContainText("you played C2 here");
  await ttt.cell("B3", "practice").click();
  await expect(status).toContainText("B3 loses too");
  await ttt.cell("A3", "practice").click();
  await expect(status).toHaveText("A3 holds: that is proved.");
  await ttt.press("Next");
  await expect(status).toContainText("That was the last one");
});

test("Review and Practice start at the error that a person could have seen", async ({
  ttt,
  page,
}) => {
  await ttt.store("connect4:D D C E E D A B A D A D");
  await ttt.show("Review");
  await expect(page.locator("#review-status")).toContainText("Move 11: X played A4");
  await ttt.show("Practice");
  await expect(page.locator("#practice-status")).toContainText("you played A4 here");
  await ttt.cell("D2", "practice").click();
  await expect(page.locator("#practice-status")).toContainText("D2 stops that");
});

test("Practice has the move that the review blames in gomoku", async ({ ttt, page }) => {
  await ttt.run(
    "INSERT INTO ttt_games(moves, x_strategy) VALUES ('gomoku:H8 G9 H9 F10 H10 I10 H7 H11 H6', 'easy')",
  );
  await ttt.show("Practice");
  await expect(page.locator("#practice-status")).toContainText("you played I10 here");
});

test("a move that is blamed by an estimate says so in the list", async ({ ttt, page }) => {
  await ttt.store("gomoku:H8 A1");
  await ttt.show("Review");
  await expect(page.locator("#review-moves")).toContainText("A1?! (estimate)");
});

test("Practice does not think for ever, or keep a game that is gone", async ({ ttt, page }) => {
  const status = page.locator("#practice-status");
  await ttt.store(LOST_GAMES.gomoku);
  await ttt.show("Practice");
  const task = await status.textContent();
  await ttt.cell("O15", "practice").click();
  await expect(status).toHaveText("Thinking…");
  await ttt.show("Play");
  await ttt.show("Practice");
  await expect(status).toHaveText(task);
  await ttt.run(`UPDATE ttt_games SET moves = '${LOST_GAMES["tic-tac-toe"]}' WHERE id = 2`);
  await ttt.show("Practice");
  await expect(status).toContainText("you played C2 here");
  await ttt.run("DELETE FROM ttt_games");
  await ttt.show("Practice");
  await expect(page.locator("#practice-frame")).toBeHidden();
});

test("Review and a second tab say what they wait for", async ({ ttt, page, context }) => {
  await ttt.play("A1");
  await ttt.show("SQL");
  await page.locator("#sql").fill(FOREVER);
  await ttt.button("Run").click();
  await page.getByRole("tab", { name: "Review" }).click();
  await expect(page.locator("#review-status")).toHaveText("Loading your games…");
  await expect(page.getByText("when the running search has ended")).toBeVisible();
  const other = new Ttt(await context.newPage());
  const opened = other.open();
  await expect(other.page.getByText("when your other tab has ended its search")).toBeVisible();
  await ttt.button("Stop").click();
  await opened;
  await expect(page.locator("#games")).toContainText("You against");
  for (const tab of [page, other.page]) await expect(tab.locator("#waiting")).toBeEmpty();
});

test("games and opponents go by the names that a player knows", async ({ ttt, page }) => {
  await ttt.run(`INSERT INTO ttt_games(moves, o_strategy)
    VALUES ('5x4k3+gravity:A4 A3', 'level2'), ('connect4:D6 D5', 'perfect')`);
  await ttt.show("Review");
  await expect(page.locator("#games button")).toHaveText([
    /^You against Computer \(Best\)Game 3 · Connect Four ·/,
    /^You against Computer \(Level 2\)Game 2 · 3 in a row on 5x4, with gravity ·/,
  ]);
});

test("Review, its words and Practice agree on the better move", async ({ ttt, page }) => {
  await ttt.run(`INSERT INTO ttt_games(moves, o_strategy, resigned)
    VALUES ('gomoku:E7 D7 E6 E8 D6 F8 G8 F6 E5 F9 C6 F7', 'easy', 'X')`);
  await ttt.show("Review");
  await expect(page.locator("#explanation")).toContainText("X resigned.");
  await expect(page.locator("#explanation")).toContainText("E3 would have stopped that");
  await expect(ttt.cell("E3", "review")).toHaveClass(/better/);
  await ttt.show("Practice");
  await expect(page.locator("#practice-status")).toContainText("you played C6 here");
  await ttt.cell("E3", "practice").click();
  await expect(page.locator("#practice-status")).toContainText("E3 stops that");
});
