import { readFileSync } from "node:fs";
import { expect, shell, SLOW_GAME, test } from "./page.js";

const X_WINS = "A1 B1 A2 B2 A3";

function file(name, content) {
  return { name, buffer: Buffer.from(content), mimeType: "text/plain" };
}

test("a log gives ratings and its rejected games", async ({ ttt, page }) => {
  await ttt.drop("games.csv", readFileSync("../../sql/examples/games.csv"));
  await expect(page.locator("#log-status")).toContainText("'from1'");
  await expect(page.locator("#suggestions button")).toHaveText([
    /row by row \(from1\)The first game: B2 B1/,
    /column by column \(down1\)The first game: B2 A2/,
    /keypad\)The first game: B2 B3/,
  ]);
  await page.locator("#suggestions button").first().click();
  await expect(page.locator("#log-status")).toHaveText(
    "7 new games, 0 known already, 0 unfinished and 3 rejected.",
  );
  await expect(page.locator("#log-work")).toBeHidden();
  await expect(page.locator("#rejected")).toContainText("line 9, ply 6: the game is over: X won");

  const expected = shell(
    ":memory:",
    `SELECT ttt_import(readfile('../../sql/examples/games.csv'), 'from1');
     SELECT printf('%s %.0f %.0f to %.0f %.0f%%', player, rating, low, high, 100 * accuracy) FROM ttt_ratings;`,
  );
  const shown = await page
    .locator(".league tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) =>
        [
          cells[0].textContent,
          cells[6].textContent,
          `${cells[7].textContent} to ${cells[8].textContent}`,
          cells[9].textContent,
        ].join(" "),
      ),
    );
  expect(shown).toEqual(expected.split("\n").slice(1));

  await ttt.press("Add these games to mine");
  await expect(page.locator("#log-status")).toContainText("yours: 7 new games");
  expect(await ttt.run("SELECT count(*) FROM ttt_logged")).toEqual(["7"]);
});

test("slow grading shows its progress, and after Stop the games can be added", async ({
  ttt,
  page,
}) => {
  // The games differ, because an equal one would not be searched again.
  const games = [..."BCDEFG"].map(
    (column) => `minnow,pike,${SLOW_GAME.replace("A1", `${column}4`)}`,
  );
  await ttt.drop("slow.csv", ["x,o,moves", ...games].join("\n"));
  await expect(page.locator("#log-stage")).toHaveText("Grading the moves");
  await page.locator("#stop-log").click();
  await expect(page.locator("#log-status")).toHaveText(/^6 new games.* Grading was stopped\.$/);
  await expect(page.locator("#ratings")).toContainText("minnow");
  await expect(ttt.button("Download the table, without accuracies")).toBeVisible();
  await ttt.press("Add these games to mine");
  await expect(page.locator("#log-status")).toContainText("yours: 6 new games");
});

test("wrong rules give a button and no chart, and do not outlast their log", async ({
  ttt,
  page,
}) => {
  const games = [..."abcdabcdabcd"].map(
    (column) => `minnow,pike,${`${column} g `.repeat(3)}${column}`,
  );
  await ttt.drop("four.csv", ["x,o,moves", ...games].join("\n"));
  await expect(page.locator("#suggestions")).toContainText("Connect Four");
  await expect(page.locator(".league")).toBeHidden();
  await page.locator("#suggestions button").first().click();
  await expect(page.locator("#ratings")).toContainText("Ratings in Connect Four");
  await ttt.drop("three.csv", `x,o,moves\nminnow,pike,${X_WINS}`);
  await expect(page.locator("#ratings")).toContainText("Ratings in Tic-tac-toe");
});

test("the user can name a log's columns", async ({ ttt, page }) => {
  await ttt.drop("odd.csv", `erster,o,moves\nminnow,pike,${X_WINS}`);
  await page.getByText("Name the log's columns").click();
  await page.getByLabel("X's name").fill("erster");
  await page.getByLabel("X's name").blur();
  await expect(page.locator("#ratings")).toContainText("minnow");
});

test("many files are counted together, and equal reasons grouped", async ({ ttt, page }) => {
  const log = `x,o,moves\nminnow,pike,${X_WINS}\npike,minnow,A1\npike,minnow,A1 A1\n`;
  await ttt.show("Logs");
  await page
    .locator("#log-file")
    .setInputFiles([file("a.csv", log), file("b.csv", log), file("c.xml", "<?xml?>")]);
  await expect(page.locator("#log-status")).toHaveText(
    "2 of 3 files can be added: 2 new games, 2 known already, 2 unfinished and 2 rejected.",
  );
  await expect(page.getByLabel("Rejected games", { exact: true }).locator("td")).toHaveText([
    "2",
    /A1 is taken/,
  ]);
  await expect(page.getByLabel("Files", { exact: true })).toContainText(
    /c.xmlLeaves it out. This is XML.*a.csv2 new games.*b.csv0 new games/,
  );
  await ttt.press("Add these games to mine");
  await expect(page.locator("#log-status")).toContainText(/yours: 2 new games.* 1 file left out/);
});

test("Open and Logs point to each other, and Open offers the log again", async ({ ttt, page }) => {
  const database = file("games.db", readFileSync(await ttt.download("Save")));
  const log = file("a.csv", `x,o,moves\nminnow,pike,${X_WINS}`);
  await ttt.show("Logs");
  await page.locator("#database-file").setInputFiles(log);
  await expect(page.locator("#file-status")).toContainText("choose it under Logs");
  await page.locator("#log-file").setInputFiles(database);
  await expect(page.locator("#log-status")).toContainText("Use Open");

  await page.locator("#log-file").setInputFiles(log);
  await ttt.press("Add these games to mine");
  await page.locator("#database-file").setInputFiles(database);
  await ttt.press("Replace");
  await expect(ttt.button("Add these games to mine")).toBeVisible();
  await expect(page.locator("#log-status")).toContainText("1 new game,");
});

test("pools, meetings, a split by a column, and both downloads", async ({ ttt, page }) => {
  const games = ["=1+1,pike,May", "pike,=1+1,June", "=1+1,pike,June", "<carp>,trout,May"];
  await ttt.drop(
    "league.csv",
    ["x,o,month,moves", ...games.map((game, i) => `${game},${i ? X_WINS : "A3 A2 B3 B2 C3"}`)].join(
      "\n",
    ),
  );
  await expect(page.locator("#ratings h2")).toHaveText(["Ratings in Tic-tac-toe", /pool 2/]);
  const firstRow = page.locator(".cross tbody tr").first().locator("td");
  await expect(firstRow).toHaveText(["1. trout", "", "0–0–1"]);
  await expect(page.locator(".cross").last()).toContainText("2–0–1");
  await expect(page.locator("#ratings")).toContainText(/The first move is worth \d+ points/);
  await page.locator("#split-by").selectOption("month");
  await expect(page.locator("#ratings h2")).toHaveText([
    /where month is June$/,
    /where month is May$/,
    /where month is May, pool 2/,
  ]);
  await expect(page.locator(".cross").first().locator("tbody tr").first()).toContainText("1–0–1");
  expect(readFileSync(await ttt.download("Download the table"), "utf8")).toContain(`,"'=1+1",`);
  expect(readFileSync(await ttt.download("Download the chart"), "utf8")).toMatch(
    /^<svg xmlns.*>&lt;carp&gt;</s,
  );
});

test("a table that is cut off says so", async ({ ttt, page }) => {
  const games = Array.from({ length: 250 }, (_, number) => `bot${number},pike,${X_WINS}`);
  await ttt.drop("many.csv", ["x,o,moves", ...games].join("\n"));
  await expect(page.locator("#ratings")).toContainText("the first 200 of 251 rows");
});

test("a player who always opens is remarked on", async ({ ttt, page }) => {
  await ttt.drop("same.csv", "x,o,moves\n" + `minnow,pike,${X_WINS}\n`.repeat(5));
  await expect(page.locator("#ratings")).toContainText(
    "cannot separate the players from the first move",
  );
  await expect(page.locator(".league tbody tr").first().locator("td").last()).toHaveText(/^\d\d%$/);
});

test("a log is counted against the user's own games", async ({ ttt, page }) => {
  const status = page.locator("#log-status");
  const log = (last) => `id,x,o,moves\n1,a,b,${X_WINS}\n2,b,a,B2 A1 C3\n3,a,b,${last}\n`;
  await ttt.drop("first.csv", log("C1"));
  await ttt.press("Add these games to mine");
  await expect(status).toContainText("3 new games");

  await ttt.drop("same.csv", log("C1"));
  await expect(status).toContainText("0 new games, 3 known already");
  await expect(page.locator("#add-games")).toBeHidden();

  await ttt.drop("grown.csv", log("C1 C2"));
  await ttt.press("Add these games to mine");
  await expect(status).toContainText("0 new games, 1 changed, 2 known already");

  const long = (name) =>
    `id,x,o,moves\n${[4, 5, 6, 7, 8, 9].map((id) => `${id},${name},b,${X_WINS}`).join("\n")}`;
  await ttt.drop("long.csv", long("ada"));
  await ttt.press("Add these games to mine");
  await expect(status).toContainText("yours: 6 new games");
  await ttt.drop("renamed.csv", long("eve"));
  await expect(status).toContainText("x_player: from 'ada' to 'eve'");
  await expect(page.locator("#add-games")).toBeHidden();
  await ttt.press("Replace the earlier games");
  await expect(status).toHaveText("Added to yours: 0 new games, 6 changed.");
  await ttt.drop("third.csv", long("zoe"));
  await ttt.press("Add, and keep the earlier games");
  await expect(status).toHaveText("Added to yours: 6 new games.");
  expect(
    await ttt.run("SELECT group_concat(DISTINCT x_player) FROM ttt_games WHERE moves > ''"),
  ).toEqual(["a,b,eve,zoe"]);
});

test("columns for each move are not offered to rate by", async ({ ttt, page }) => {
  await ttt.drop(
    "wide.csv",
    "x,o,move1,move2,move3,move4,move5\na,b,A1,B1,A2,B2,A3\nb,a,B1,A1,B2,A2,B3",
  );
  await expect(page.getByLabel("Columns", { exact: true })).toContainText("move1, move2, move3");
  await expect(page.locator("#split-by option")).toHaveText(["All games together"]);
});

test("each game's grades show as they come, and reach the table", async ({ ttt, page }) => {
  await ttt.drop("c4.csv", "x,o,moves\na,b,connect4:a b a b a b a\nb,a,connect4:d d c c b b a\n");
  await expect(page.locator("#graded-games li")).toHaveCount(2);
  await expect(page.locator("#graded-games")).toContainText(/a against b: \d+ proved errors?/);
  await expect(page.locator(".league tbody tr").first()).toContainText("%");
});

test("grading goes on after Stop", async ({ ttt, page }) => {
  await ttt.drop("slow.csv", `x,o,moves\nminnow,pike,${SLOW_GAME}`);
  await expect(page.locator("#log-stage")).toHaveText("Grading the moves");
  await page.locator("#stop-log").click();
  await ttt.button("Go on").click();
  await expect(page.locator("#graded-games li")).toHaveCount(1);
  await expect(page.locator("#log-status")).not.toContainText("stopped");
  expect(readFileSync(await ttt.download("Download the table"), "utf8")).toContain(",accuracy,");
});

test("Rate by offers what describes a game, and names it", async ({ ttt, page }) => {
  const heats = ["10", "2", "0.5", "0.25", ""];
  const rows = Array.from({ length: 25 }, (_, game) =>
    X_WINS.split(" ").map((cell, ply) => [
      game,
      ply + 1,
      "a",
      "b",
      cell,
      (game + ply) % 3,
      heats[game % 5],
      `r${game}`,
    ]),
  );
  await ttt.drop(
    "moves.csv",
    ["game,ply,x_player,o_player,cell,ms,heat,room", ...rows.flat()].join("\n"),
  );
  await expect(page.locator("#split-by option:enabled")).toHaveText(["All games together", "heat"]);
  await expect(page.locator("#split-by option:disabled").last()).toHaveText(/^room \(25 values/);
  await page.locator("#split-by").selectOption("heat");
  await expect(page.locator("#ratings h2")).toHaveText([
    /where heat is 0.25$/,
    /where heat is 0.5$/,
    /where heat is 2$/,
    /where heat is 10$/,
    /for the games without heat$/,
  ]);
  expect(readFileSync(await ttt.download("Download the table"), "utf8")).toMatch(
    /^rated_by,part,.*\r\n"heat","0.25",/,
  );
  expect(readFileSync(await ttt.download("Download the chart"), "utf8")).toContain(
    "where heat is 2",
  );
});

test("every rejected game can be seen and downloaded", async ({ ttt, page }) => {
  await ttt.drop(
    "bad.csv",
    `x,o,moves\n${`a,b,${X_WINS}\n`.repeat(9)}${"a,b,A1 A1\n".repeat(250)}`,
  );
  await page.getByText("Show the 250 rejected games").click();
  await expect(page.getByLabel("Every rejected game").locator("tbody tr")).toHaveCount(250);
  const lines = readFileSync(await ttt.download("Download the rejected games"), "utf8")
    .trim()
    .split("\n");
  expect(lines).toHaveLength(251);
  expect(lines.at(-1)).toContain('"bad.csv",260,"line 260, ply 2: A1 is taken');
});

test("a game's id can be two columns", async ({ ttt, page }) => {
  await ttt.drop("two.csv", "tag,tisch,cell\n1,1,A1\n1,2,A1\n2,1,A1\n1,1,B2\n");
  await page.getByText("Name the log's columns").click();
  await page.getByLabel("The game's id").fill("tag");
  await page.getByLabel("A second part of that id").fill("tisch");
  await page.getByLabel("A second part of that id").blur();
  await expect(page.locator("#log-status")).toContainText("3 new games");
});

test("a numbering is offered where one of several files needs it", async ({ ttt, page }) => {
  await ttt.show("Logs");
  await page
    .locator("#log-file")
    .setInputFiles([
      file("a.csv", `x,o,moves\na,b,${X_WINS}`),
      file("b.csv", "x,o,moves,winner\nb,a,1 2 5 3 9,b"),
    ]);
  await expect(page.locator("#log-status")).toContainText("1 of 2 files");
  await page.locator("#suggestions button").first().click();
  await expect(page.locator("#log-status")).toContainText("2 of 2 files");
});

test("advice names the page's fields, and no SQL", async ({ ttt, page }) => {
  const status = page.locator("#log-status");
  await ttt.drop("two.csv", `x,o,moves,Moves\na,b,${X_WINS},B2`);
  await expect(status).toHaveText("The columns 'moves' and 'Moves' could both be moves.");
  await expect(page.getByLabel("X's name")).toBeVisible();
  await ttt.drop("boards.csv", "board,winner\nXXXOO....,X");
  await expect(status).toHaveText("The log has a board in each row, and no games.");
});

test("the chart's file has room for long titles and wide names", async ({ ttt, page }) => {
  const [name, event] = ["W".repeat(30), "a long name of an event, ".repeat(6).replaceAll(",", "")];
  await ttt.drop(
    "wide.csv",
    `x,o,event,moves\n${name},b,${event},${X_WINS}\nb,${name},other,${X_WINS}`,
  );
  await page.locator("#split-by").selectOption("event");
  await expect(page.locator("#ratings h2")).toHaveCount(2);
  await page.setContent(readFileSync(await ttt.download("Download the chart"), "utf8"));
  const rightOf = (locator) =>
    locator.evaluateAll((all) =>
      Math.max(...all.map((part) => part.getBoundingClientRect().right)),
    );
  expect(await rightOf(page.locator("text"))).toBeLessThan(await rightOf(page.locator("svg")));
  expect(await rightOf(page.getByText(name))).toBeLessThan(
    (await page.locator("path").first().boundingBox()).x,
  );
});

test("results without moves are rated, and are no replays", async ({ ttt, page }) => {
  await ttt.drop("results.csv", "p1,p2,winner\n" + "ada,bo,ada\nbo,ada,ada\nada,bo,bo\n".repeat(3));
  await expect(page.locator("#log-status")).toContainText(/^9 new games.* Found no moves/);
  await expect(page.locator(".league tbody tr").first()).toContainText("ada");
  await expect(page.locator("#ratings")).not.toContainText("distinct");
});
