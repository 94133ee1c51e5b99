import { statSync } from "node:fs";
import { expect, test } from "./page.js";

test("the page is one small file", () => {
  expect(statSync(`${process.env.BUILD}/ttt.html`).size).toBeLessThan(2_500_000);
});

test("a click is an UPDATE, and the computer replies", async ({ ttt, page }) => {
  await ttt.play("A1");
  await expect(page.locator("#formula")).toHaveText(
    "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A1'",
  );
  await expect(ttt.status).toHaveText("The computer played B2. Your move (X).");
  await expect(ttt.cell("B2")).toHaveAccessibleName("B2, O, latest move");
  await ttt.play("B2");
  await expect(ttt.status).toContainText("B2 is taken by O");
  await expect(ttt.moves).toHaveText("A1 B2");
});

test("a win is announced, and its line shown", async ({ ttt, page }) => {
  await ttt.choose({ strategy: "classic" });
  await ttt.play("A1", "C3", "A3", "A2");
  await expect(ttt.status).toHaveText("You won.");
  expect(
    await page
      .locator("#play-sheet .winning")
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.name)),
  ).toEqual(["A1", "A2", "A3"]);
});

test("hint, undo, resign and rematch", async ({ ttt }) => {
  await ttt.choose({ symbol: "O", first: "computer", strategy: "classic" });
  await ttt.play("A1");
  await expect(ttt.moves).toHaveText("B2 A1 C1");
  await ttt.press("Hint");
  await expect(ttt.status).toContainText("Hint: A3, to block.");
  await expect(ttt.cell("A3")).toHaveClass(/hinted/);
  await ttt.press("Undo");
  await expect(ttt.moves).toHaveText("B2");
  await ttt.press("Resign");
  await expect(ttt.status).toHaveText("You resigned. The computer won.");
  await ttt.press("Rematch");
  await expect(ttt.status).toHaveText("The computer played B2. Your move (O).");
});

test("in Connect Four a click drops into its column", async ({ ttt }) => {
  await ttt.choose({ rules: "7x6k4+gravity", strategy: "none" });
  await ttt.play("D1", "D6", "E3", "E1", "F1", "F1", "G2");
  await expect(ttt.moves).toHaveText("7x6k4+gravity:D6 D5 E6 E5 F6 F5 G6");
  await expect(ttt.status).toHaveText("X won.");
});

for (const rules of ["7x6k4+gravity", "15x15k5"]) {
  test(`the computer beats careless play on ${rules}`, async ({ ttt, page }) => {
    await ttt.choose({ rules });
    while (!(await ttt.status.textContent()).includes("won")) {
      await page.locator("#play-sheet .open").first().click();
      await ttt.settle();
    }
    await expect(ttt.status).toContainText("The computer won.");
  });
}

test("the keyboard is enough", async ({ ttt, page }) => {
  await page.getByRole("button", { name: "Save", exact: true }).focus();
  for (const key of ["Tab", "ArrowUp", "ArrowUp", "End", "Enter"]) await page.keyboard.press(key);
  await expect(ttt.moves).toHaveText("C1 B2");
  await expect(ttt.cell("C1")).toBeFocused();
  await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
  await expect(page.locator("#review")).toBeVisible();
});

test("a review shows the blunder, a better move and each cell's value", async ({ ttt, page }) => {
  await ttt.run(
    "SELECT ttt_resume(ttt_current_game()); UPDATE ttt_games SET moves = 'A1 B2 B1 C1 C2 A3'",
  );
  await ttt.press("Review");
  await expect(page.locator("#review-status")).toHaveText(
    "Move 5: X played C2, a blunder that loses. It does not block. A3 was better.",
  );
  await expect(page.locator("#explanation")).toContainText("X lost with C2 at move 5.");
  await expect(ttt.cell("A3", "review")).toHaveAccessibleName("A3, free, the better move, a draw");
  await expect(ttt.cell("C2", "review")).toHaveAccessibleName("C2, free, played by X, a loss");
  await ttt.press("First");
  await expect(page.locator("#review-sheet .draw")).toHaveCount(9);
  await ttt.press("End");
  await expect(page.locator("#review-sheet .winning")).toHaveCount(3);
});
