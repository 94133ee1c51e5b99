// Joins the panels to the database and to one another.
import { Database } from "./data/database";
import { ConsolePanel } from "./panels/console";
import { Files, isDatabase } from "./panels/files";
import { LogsPanel } from "./panels/logs";
import { PlayPanel } from "./panels/play";
import { ReviewPanel } from "./panels/review";
import { byId, onPress, reportTo, say } from "./view/dom";
import { startTabs } from "./view/tabs";

const database = new Database();
const play = new PlayPanel(database);
const review = new ReviewPanel(database);
const sqlConsole = new ConsolePanel(database);
const logs = new LogsPanel(database);
const files = new Files(database);

function refreshBoard(): void {
  reportTo(byId("play-status", HTMLElement), play.refresh());
}

const showTab = startTabs((name) => {
  if (name === "review") review.show(play.gameId);
});

onPress("review-this", () => {
  showTab("review");
  byId("tab-review", HTMLElement).focus();
});
review.onResume = (id) => {
  play.resume(id);
  showTab("play");
  byId("tab-play", HTMLElement).focus();
};
sqlConsole.onRun = refreshBoard;
files.onOpen = () => {
  refreshBoard();
  if (document.body.dataset.tab === "review") review.show(null);
};

onPress("stop", () => database.stop());
database.onBusy = (isBusy) => document.body.classList.toggle("busy", isBusy);
database.onWarning = (message) => say(byId("warning", HTMLElement), message);

async function takeDrop(file: File): Promise<void> {
  if (await isDatabase(file)) {
    files.open(file);
  } else {
    showTab("logs");
    logs.take(file);
  }
}

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  reportTo(byId("file-status", HTMLElement), takeDrop(file));
});

async function start(): Promise<void> {
  await database.start();
  await play.refresh();
  // Another tab may have moved meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refreshBoard();
  });
  const [versions] = await database.query<{ text: string }>(
    "SELECT 'ttt ' || ttt_version() || ' on SQLite ' || sqlite_version() AS text",
  );
  byId("versions", HTMLElement).textContent = versions?.text ?? "";
}

reportTo(byId("play-status", HTMLElement), start());
