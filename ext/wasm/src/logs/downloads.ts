// The ratings as files to publish, and other rows as CSV.
import { createSvg } from "../view/dom";
import { describeFirstMove, poolsOf, scaleFor, ticksOf } from "./chart";
import type { League } from "./queries";

/** A spreadsheet takes what follows an apostrophe for text, and not for a formula. */
function csvField(value: unknown): string {
  if (typeof value !== "string") return typeof value === "number" ? `${value}` : "";
  return `"${/^\s*[=+\-@]|^[\t\r]/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

export function asCsv(records: object[]): string {
  const rows = records.map((record) => Object.values(record).map(csvField));
  return [Object.keys(records[0] ?? {}), ...rows].map((row) => `${row.join()}\r\n`).join("");
}

export function ratingsAsCsv({ ratings, column }: League): string {
  return asCsv(
    ratings.map(({ part, ...rest }) =>
      column === null ? rest : { rated_by: column, part, ...rest },
    ),
  );
}

const ROW = 24;
const BAR_WIDTH = 360;
const FONT_SIZE = 13;

/** Of the widest text in bold, with room for a viewer whose font is wider than this browser's. */
function widthOf(texts: string[]): number {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) throw new Error("This browser cannot measure text.");
  canvas.font = `bold ${FONT_SIZE}px sans-serif`;
  const widest = texts.reduce((most, text) => Math.max(most, canvas.measureText(text).width), 0);
  return Math.ceil(1.15 * widest);
}

/** XML cannot hold control characters. */
function label(x: number, y: number, words: string, attributes = {}): SVGElement {
  return createSvg("text", { x, y: y + 4, ...attributes }, words.replace(/\p{Cc}/gu, "?"));
}

export function ratingsAsSvg(league: League): string {
  const left = 40 + widthOf(league.ratings.map(({ player }) => player ?? "(no name)"));
  const wholeLines: string[] = [];
  const parts: SVGElement[] = [];
  let y = 0;
  for (const [title, ratings] of poolsOf(league)) {
    const scale = scaleFor(ratings);
    const xOf = (rating: number): number =>
      left + (BAR_WIDTH * (rating - scale.least)) / (scale.most - scale.least);
    const heading = `${title}, with 95% intervals`;
    wholeLines.push(heading, describeFirstMove(ratings));
    parts.push(label(10, (y += ROW), heading, { "font-weight": "bold" }));
    y += ROW;
    for (const tick of ticksOf(scale)) {
      const x = xOf(tick);
      parts.push(label(x, y, `${tick}`, { "text-anchor": "middle", fill: "#59616d" }));
      parts.push(
        createSvg("path", { d: `M${x} ${y + ROW / 2}v${ROW * ratings.length}`, stroke: "#d5d8de" }),
      );
    }
    for (const { player, rating, low, high } of ratings) {
      parts.push(label(10, (y += ROW), player ?? "(no name)"));
      if (rating === null || low === null || high === null) continue;
      parts.push(
        createSvg("path", {
          d: `M${xOf(low)} ${y}H${xOf(high)}`,
          stroke: "#9ab7ed",
          "stroke-width": 6,
        }),
        createSvg("circle", { cx: xOf(rating), cy: y, r: 6, fill: "#1f5fd6" }),
        label(
          left + BAR_WIDTH + 20,
          y,
          `${Math.round(rating)} (${Math.round(low)} to ${Math.round(high)})`,
        ),
      );
    }
    parts.push(label(10, (y += ROW), describeFirstMove(ratings), { fill: "#59616d" }));
    y += ROW / 2;
  }
  const width = Math.max(left + BAR_WIDTH + 180, 20 + widthOf(wholeLines));
  const size = { width, height: y + ROW / 2 };
  const paper = createSvg("rect", { ...size, fill: "white" });
  const svg = createSvg(
    "svg",
    { ...size, "font-family": "sans-serif", "font-size": FONT_SIZE },
    paper,
  );
  for (const part of parts) svg.append(part);
  return new XMLSerializer().serializeToString(svg);
}
