// Joins the panels to the database and to one another.
import { Database } from "./data/database";
import { LogsPanel } from "./logs/panel";
import { messageOf, STOPPED } from "./messages";
import { Analysis } from "./panels/analysis";
import { ConsolePanel } from "./panels/console";
import { Files, isDatabase } from "./panels/files";
import { PlayPanel } from "./panels/play";
import { PracticePanel } from "./panels/practice";
import { ReviewPanel } from "./panels/review";
import { byId, guardAgainstDoubleClicks, onPress, reportTo, say } from "./view/dom";
import { startTabs } from "./view/tabs";

const database = new Database();
const analysis = new Analysis();
const play = new PlayPanel(database);
const review = new ReviewPanel(database, analysis);
const practice = new PracticePanel(database, analysis);
const sqlConsole = new ConsolePanel(database);
const logs = new LogsPanel(database);
const files = new Files(database);
const playStatus = byId("play-status", HTMLElement);

/** Review keeps its place for as long as the game on the board stays the same. */
let offeredToReview: string | undefined;

function showReview(): void {
  const { id = null, moves = "" } = play.storedGame ?? {};
  const game = `${String(id)} ${moves}`;
  review.show(moves && game !== offeredToReview ? id : undefined);
  offeredToReview = game;
}

const showTab = startTabs((name) => {
  analysis.stop();
  if (name === "review") showReview();
  if (name === "practice") practice.show();
  if (name === "logs") logs.offerAgain();
});

function goToTab(name: string): void {
  showTab(name);
  byId(`tab-${name}`, HTMLElement).focus();
}

onPress("review-this", () => {
  offeredToReview = undefined;
  goToTab("review");
});
review.onResume = (id) => {
  goToTab("play");
  play.resume(id);
};
review.onTryAgain = (settings) => {
  goToTab("play");
  play.start(settings);
};

const NEEDS_CURRENT_GAME =
  /\bttt_(play|hint|undo|resign|rematch|show|explain|sheet|current_game)\b/i;
const CHOOSES_A_GAME = /\bttt_(new_game|resume)\b/i;
sqlConsole.beforeRun = async (sql) => {
  if (CHOOSES_A_GAME.test(sql)) await play.leaveDraft();
  else if (NEEDS_CURRENT_GAME.test(sql)) await play.storeDraft();
};
sqlConsole.onRun = () => reportTo(playStatus, play.refresh());

files.onOpen = () => {
  reportTo(playStatus, play.leaveDraft());
  logs.offerAgain();
  if (document.body.dataset.tab === "review") review.show();
  if (document.body.dataset.tab === "practice") practice.show();
};

guardAgainstDoubleClicks();
onPress("stop", () => {
  database.stop();
  analysis.stop(STOPPED);
});
database.onWait = (message) => say(byId("waiting", HTMLElement), message);
database.onWarning = (message) => say(byId("warning", HTMLElement), message);

async function takeDrop([first, ...others]: File[]): Promise<void> {
  if (!first) return;
  if (others.length === 0 && (await isDatabase(first))) {
    files.open(first);
  } else {
    showTab("logs");
    logs.take([first, ...others]);
  }
}

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  reportTo(byId("file-status", HTMLElement), takeDrop([...event.dataTransfer.files]));
});

/** Stop cannot end another tab's search, so this tab goes on waiting for its board. */
async function showFirstBoard(): Promise<void> {
  try {
    await play.restore();
  } catch (error) {
    if (messageOf(error) !== STOPPED) throw error;
    await showFirstBoard();
  }
}

async function start(): Promise<void> {
  await database.start();
  await showFirstBoard();
  // Another tab may have moved meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) reportTo(playStatus, play.refresh());
  });
  const [versions] = await database.query<{ text: string }>(
    "SELECT 'ttt ' || ttt_version() || ' on SQLite ' || sqlite_version() AS text",
  );
  byId("versions", HTMLElement).textContent = versions?.text ?? "";
}

reportTo(playStatus, start());
