import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, LOST_GAMES, test } from "./page.js";

const SCREENS = {
  "a light desktop": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "a dark phone": { colorScheme: "dark", viewport: { width: 320, height: 640 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test("every view fits, and passes axe's accessibility checks", async ({ ttt, page }) => {
      await ttt.store(LOST_GAMES.gomoku);
      await ttt.run("SELECT ttt_new_game('gomoku', 'easy'), ttt_play('H8'), ttt_play('A1')");
      await ttt.drop("moves.csv", readFileSync("../../sql/examples/moves.csv"));
      await page.locator("#numbering").selectOption("rowcol1");
      await expect(page.locator(".league")).toBeVisible();
      for (const view of ["Play", "Review", "Practice", "SQL", "Logs"]) {
        await ttt.show(view);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          options.viewport.width,
        );
      }
    });
  });
}

test.describe("a phone held sideways", () => {
  test.use({ viewport: { width: 740, height: 360 } });
  test("the board and the status fit", async ({ ttt, page }) => {
    for (const rules of ["3x3k3", "7x6k4+gravity", "15x15k5"]) {
      await ttt.choose({ rules });
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.locator("#play-sheet")).toBeInViewport({ ratio: 0.99 });
      await expect(ttt.status).toBeInViewport({ ratio: 0.99 });
    }
  });
});
