// The ratings as files to publish.
import { createSvg } from "../view/dom";
import { describeFirstMove, poolsOf, scaleFor, ticksOf } from "./chart";
import type { Rating } from "./queries";

/** A spreadsheet takes what follows an apostrophe for text, and not for a formula. */
function csvField(value: string | number | null | undefined): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  return `"${/^\s*[=+\-@]|^[\t\r]/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

export function ratingsAsCsv(ratings: Rating[]): string {
  const columns = Object.keys(ratings[0] ?? {}) as (keyof Rating)[];
  const rows = ratings.map((rating) => columns.map((column) => csvField(rating[column])));
  return [columns, ...rows].map((row) => `${row.join()}\r\n`).join("");
}

const ROW = 24;
const BAR_WIDTH = 360;
const LETTER_WIDTH = 8;

/** XML cannot hold control characters. */
function label(x: number, y: number, words: string, attributes = {}): SVGElement {
  return createSvg("text", { x, y: y + 4, ...attributes }, words.replace(/\p{Cc}/gu, "?"));
}

export function ratingsAsSvg(all: Rating[]): string {
  const longestName = all.reduce((most, { player }) => Math.max(most, player?.length ?? 0), 10);
  const left = 30 + LETTER_WIDTH * longestName;
  const parts: SVGElement[] = [];
  let y = 0;
  for (const [title, ratings] of poolsOf(all)) {
    const scale = scaleFor(ratings);
    const xOf = (rating: number): number =>
      left + (BAR_WIDTH * (rating - scale.least)) / (scale.most - scale.least);
    parts.push(label(10, (y += ROW), `${title}, with 95% intervals`, { "font-weight": "bold" }));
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
  const size = { width: left + BAR_WIDTH + 180, height: y + ROW / 2 };
  const paper = createSvg("rect", { ...size, fill: "white" });
  const svg = createSvg("svg", { ...size, "font-family": "sans-serif", "font-size": 13 }, paper);
  for (const part of parts) svg.append(part);
  return new XMLSerializer().serializeToString(svg);
}
