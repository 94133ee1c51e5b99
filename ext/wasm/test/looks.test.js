import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./page.js";

const SCREENS = {
  "a light desktop": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test("every view fits, and passes axe's accessibility checks", async ({ ttt, page }) => {
      await ttt.run("SELECT ttt_new_game('gomoku', 'easy'), ttt_play('H8'), ttt_play('A1')");
      await ttt.drop("moves.csv", readFileSync("../../sql/examples/moves.csv"));
      await page.locator("#numbering").selectOption("rowcol1");
      await expect(page.locator(".chart")).toBeVisible();
      for (const view of ["Play", "Review", "SQL", "Logs"]) {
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
