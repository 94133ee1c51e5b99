// What ttt says of each file, of its columns, and of the games that it rejects.
import type { Connection } from "../data/connection";
import type { Parameters } from "../messages";
import { button, counted, create, download, listing, scroller, table } from "../view/dom";
import { asCsv } from "./downloads";
import { REJECTIONS, type Rejection } from "./queries";
import { describeLog, isSound, type ReadLog } from "./reading";

type FileRejection = Rejection & { file: string };

export async function listRejections(
  connection: Connection,
  logs: ReadLog[],
  settings: Parameters,
): Promise<FileRejection[]> {
  const all: FileRejection[] = [];
  for (const { name, bytes } of logs.filter(({ facts }) => facts.rejected > 0))
    for (const row of await connection.query<Rejection>(REJECTIONS, { ...settings, log: bytes }))
      all.push({ file: name, ...row });
  return all;
}

/** The table may be long, so it is made when it is opened. */
function offerAll(rejections: FileRejection[]): Node[] {
  if (rejections.length === 0) return [];
  const all = create(
    "details",
    {},
    create("summary", {}, `Show the ${counted(rejections.length, "rejected game")}`),
  );
  const fill = (): void => {
    const rows = rejections.map(({ file, reason }) => [file, reason]);
    all.append(scroller("Every rejected game", table(["File", "Reason"], rows)));
  };
  all.addEventListener("toggle", fill, { once: true });
  const save = (): void => download("rejected.csv", "text/csv", asCsv(rejections));
  return [all, button("Download the rejected games", save)];
}

export function drawRejections(logs: ReadLog[], rejections: FileRejection[]): Node[] {
  const causes = new Map<string, { games: number; first: string }>();
  for (const { name, facts } of logs) {
    for (const { text, games, first } of facts.rejections) {
      const known = causes.get(text) ?? {
        games: 0,
        first: logs.length > 1 ? `${name}: ${first}` : first,
      };
      causes.set(text, { ...known, games: known.games + games });
    }
  }
  const commonestFirst = [...causes.values()].sort((a, b) => b.games - a.games);
  const rows = commonestFirst.map(({ games, first }) => [`${games}`, first]);
  return [
    ...listing("Rejected games", ["Games", "The first of them"], rows),
    ...offerAll(rejections),
  ];
}

/** Several files get a row each, the refused ones first. One file gets its columns. */
export function drawFiles(logs: ReadLog[]): Node[] {
  if (logs[0] && logs.length === 1) {
    const roles = Object.entries(logs[0].facts.columns);
    return listing(
      "Columns",
      ["Role", "Column"],
      roles.map(([role, names]) => [role, [names].flat().join(", ")]),
    );
  }
  const refused = logs.filter((log) => !isSound(log));
  return listing(
    "Files",
    ["File", "What Add does"],
    [
      ...refused.map((log) => [log.name, `Leaves it out. ${describeLog(log)}`]),
      ...logs.filter(isSound).map((log) => [log.name, describeLog(log)]),
    ],
  );
}
