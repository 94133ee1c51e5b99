// Ratings as a table whose rows are also a chart: a dot for the rating, on a bar for its interval.
import { create, scroller, table } from "../view/dom";
import type { Rating } from "./queries";

interface Scale {
  least: number;
  most: number;
  step: number;
}

function scaleFor(ratings: Rating[]): Scale {
  const ends = ratings.flatMap(({ low, high }) =>
    low === null || high === null ? [] : [low, high],
  );
  const [low, high] = ends.length ? [Math.min(...ends), Math.max(...ends)] : [1400, 1600];
  const step = [50, 100, 200, 500].find((size) => (high - low) / size <= 4) ?? 1000;
  return { least: Math.floor(low / step) * step, most: Math.ceil(high / step) * step, step };
}

function place(element: HTMLElement, { least, most }: Scale, from: number, to = from): HTMLElement {
  element.style.left = `${(100 * (from - least)) / (most - least)}%`;
  if (to > from) element.style.width = `${(100 * (to - from)) / (most - least)}%`;
  return element;
}

function ticksOf({ least, most, step }: Scale): number[] {
  return Array.from({ length: (most - least) / step + 1 }, (_, i) => least + i * step);
}

function drawAxis(scale: Scale): HTMLElement {
  const labels = ticksOf(scale).map((tick) =>
    place(create("span", { class: "label", "aria-hidden": "true" }, `${tick}`), scale, tick),
  );
  return create(
    "div",
    { class: "track" },
    create("span", { class: "unseen" }, "95% interval"),
    ...labels,
  );
}

function drawInterval({ rating, low, high }: Rating, scale: Scale): HTMLElement | string {
  if (rating === null || low === null || high === null)
    return "No finished game against another player";
  const words = `${Math.round(low)} to ${Math.round(high)}`;
  return create(
    "div",
    { class: "track", role: "img", "aria-label": words, title: words },
    ...ticksOf(scale).map((tick) => place(create("span", { class: "tick" }), scale, tick)),
    place(create("span", { class: "interval" }), scale, low, high),
    place(create("span", { class: "dot" }), scale, rating),
  );
}

function percent(share: number | null | undefined): string {
  return typeof share === "number" ? `${Math.round(100 * share)}%` : "–";
}

/** Players without a rating join the first pool under their rules. */
function titleOf(rating: Rating, all: Rating[]): string {
  const pools = all.flatMap(({ rules, pool }) => (rules === rating.rules ? (pool ?? []) : []));
  const pool = new Set(pools).size > 1 ? `, pool ${rating.pool ?? pools[0] ?? ""}` : "";
  return `Ratings on ${rating.rules}${pool}`;
}

/** One chart for each pool, since ratings compare only among players whom games connect. */
export function drawRatings(all: Rating[]): Node[] {
  return [...new Set(all.map((rating) => titleOf(rating, all)))].flatMap((title) => {
    const ratings = all.filter((rating) => titleOf(rating, all) === title);
    const scale = scaleFor(ratings);
    const chart = table(
      ["Player", "Rating", drawAxis(scale), "Games", "Accuracy", "By chance", "Ungraded"],
      ratings.map((row) => [
        row.player ?? "(no name)",
        row.rating === null ? "–" : `${Math.round(row.rating)}`,
        drawInterval(row, scale),
        `${row.games}`,
        percent(row.accuracy),
        percent(row.chance),
        `${row.ungraded ?? "–"}`,
      ]),
    );
    chart.classList.add("chart");
    return [create("h2", {}, title), scroller(title, chart)];
  });
}
