import { statSync } from "node:fs";
import { expect, test } from "./page.js";

test("the page is one small file", () => {
  expect(statSync(`${process.env.BUILD}/ttt.html`).size).toBeLessThan(2_000_000);
});

test("a click is an UPDATE, and the computer replies", async ({ ttt, page }) => {
  await ttt.play("A1");
  await expect(page.locator("#formula")).toHaveText(
    "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A1'",
  );
  await expect(ttt.status).toHaveText("The computer played B2. Your move (X).");
  await expect(ttt.cell("B2")).toHaveAccessibleName("B2, O, latest move");
  await ttt.play("B2");
  await expect(ttt.status).toHaveText(/^B2 is taken by O\..* Your move \(X\)\.$/);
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
  await expect(ttt.button("Undo")).toBeDisabled();
  await ttt.press("Resign");
  await ttt.press("Play on");
  await expect(ttt.status).toContainText("Your move");
  await ttt.press("Resign");
  await ttt.press("Yes, resign");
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

test("while the computer thinks, the status says so and the buttons are dimmed", async ({
  ttt,
}) => {
  const release = await ttt.holdAnswers();
  await ttt.cell("A1").click();
  await expect(ttt.status).toHaveText("Thinking…");
  for (const name of ["Resign", "Rematch"]) await expect(ttt.button(name)).toBeDisabled();
  await release();
  await expect(ttt.button("Resign")).toBeEnabled();
});

test("passing through the settings stores no game", async ({ ttt, page }) => {
  const options = await page.locator("#new-strategy option").count();
  for (let press = 0; press < options; press++)
    await page.locator("#new-strategy").press("ArrowDown");
  await ttt.settle();
  await expect(page.locator("#new-strategy")).toHaveValue("classic");
  expect(await ttt.run("SELECT count(*) FROM ttt_games")).toEqual(["1"]);
});

test("a double click or a held Enter is one move", async ({ ttt, page }) => {
  await ttt.choose({ rules: "7x6k4+gravity", strategy: "none" });
  await ttt.cell("D1").dblclick({ delay: 100 });
  await ttt.settle();
  await ttt.cell("A1").focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await ttt.settle();
  }
  await expect(ttt.moves).toHaveText("7x6k4+gravity:D6 A6");
});

test("between friends, the question says who resigns", async ({ ttt, page }) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("A1");
  await ttt.press("Resign");
  await expect(page.locator("#question-title")).toHaveText("Does O resign?");
});

test("a game that is only set up survives a reload", async ({ ttt, page }) => {
  await ttt.play("A1");
  await ttt.choose({ rules: "7x6k4+gravity", strategy: "level1", symbol: "O", first: "computer" });
  const moves = await ttt.moves.textContent();
  await ttt.open();
  await expect(ttt.moves).toHaveText(moves);
  await expect(page.locator("#new-strategy")).toHaveValue("level1");
  await ttt.play("A1");
  await ttt.open();
  await expect(page.locator("#name-box")).toHaveText("Game 2");
});

test("friends agree on a draw", async ({ ttt }) => {
  await ttt.choose({ strategy: "none" });
  await ttt.play("A1");
  await ttt.press("Draw");
  await ttt.press("Yes, agree");
  expect(await ttt.run("SELECT winner FROM ttt_games WHERE moves = 'A1'")).toEqual(["draw"]);
});

test("renju shows X's forbidden cells, and names the foul", async ({ ttt }) => {
  await ttt.choose({ rules: "15x15k5+renju", strategy: "none" });
  await ttt.play("F8", "A1", "G8", "A3", "H6", "A5", "H7", "A7");
  await expect(ttt.cell("H8")).toHaveAccessibleName("H8, free, forbidden to X");
  await expect(ttt.page.getByText("X may not play a hatched cell")).toBeVisible();
  await ttt.play("H8");
  await expect(ttt.status).toContainText("double three");
});

for (const forcedColors of ["none", "active"]) {
  test(`the reply and the hint stand out, with forced colours ${forcedColors}`, async ({
    ttt,
    page,
  }) => {
    const looksOf = (cell) =>
      cell.evaluate((element) => {
        const ring = getComputedStyle(element, "::after");
        return `${getComputedStyle(element).outlineStyle} ${ring.borderStyle}`;
      });
    await page.emulateMedia({ forcedColors });
    await ttt.choose({ rules: "15x15k5", strategy: "easy" });
    await ttt.play("H8");
    await ttt.press("Hint");
    await ttt.cell("A1").press("ArrowRight");
    await expect(page.locator("#play-sheet th.latest")).toHaveCount(2);
    const cells = [
      ttt.cell("H8"),
      ttt.cell("B1"),
      page.locator("td.latest"),
      page.locator("td.hinted"),
    ];
    expect(new Set(await Promise.all(cells.map(looksOf))).size).toBe(cells.length);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("in gomoku a first tap aims and a second plays", async ({ ttt }) => {
    await ttt.choose({ rules: "15x15k5", strategy: "none" });
    await ttt.cell("G8").tap();
    await ttt.cell("H8").tap();
    await expect(ttt.status).toHaveText("Tap H8 again to play it.");
    await ttt.cell("H8").tap();
    await expect(ttt.moves).toHaveText("15x15k5:H8");
  });

  test("a tap that cannot be a move says why, and leaves a result alone", async ({ ttt }) => {
    await ttt.run("SELECT ttt_new_game('renju:F8 A1 G8 A3 H6 A5 H7 A7', 'none')");
    await ttt.show("Play");
    await ttt.cell("F8").tap();
    await expect(ttt.status).toContainText("F8 is taken by X");
    await ttt.settle();
    await ttt.cell("H8").tap();
    await expect(ttt.status).toContainText("double three");
    await ttt.run("SELECT ttt_resign()");
    await ttt.show("Play");
    await ttt.cell("M14").tap();
    await expect(ttt.status).toHaveText("X resigned. O won.");
  });

  test("a double tap on a column is one move", async ({ ttt, page }) => {
    await ttt.choose({ rules: "7x6k4+gravity", strategy: "none" });
    const { x, y } = await ttt.cell("D1").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 9, y + 9);
    await ttt.settle();
    await expect(ttt.moves).toHaveText("7x6k4+gravity:D6");
  });
});
