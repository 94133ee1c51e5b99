// What ttt said of the games that it rejected, and of whole files.
import { button, counted, create, download, listing, scroller, table } from "../view/dom";
import { asCsv } from "./downloads";
import { remark, type Reading, type Remarks } from "./reading";

function listRemarks(title: string, heading: string, remarks: Remarks): Node[] {
  const commonestFirst = [...remarks.values()].sort((a, b) => b.count - a.count);
  return listing(
    title,
    [heading, "The first of them"],
    commonestFirst.map(({ count, words }) => [`${count}`, words]),
  );
}

/** The table may be long, so it is made when it is opened. */
function offerAll(rejections: Reading["rejections"]): Node[] {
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

export function drawRemarks({ rejections, files, messages }: Reading): Node[] {
  const causes: Remarks = new Map();
  for (const { file, reason } of rejections) {
    const cause = reason.replace(/^line .*?: | \(game .*/g, "");
    remark(causes, cause, messages.size > 1 ? `${file}: ${reason}` : reason);
  }
  return [
    ...listRemarks("Rejected games", "Games", causes),
    ...offerAll(rejections),
    ...listRemarks("Files", "Files", files),
  ];
}
