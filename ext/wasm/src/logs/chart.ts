// Ratings as a table whose rows are also a chart: a dot for the rating, on a bar for its interval.
import { create, listing, scroller, table } from "../view/dom";
import { rulesName } from "../view/names";
import type { League, Meeting, Pair, Rating } from "./queries";

interface Scale {
  least: number;
  most: number;
  step: number;
}

export function scaleFor(ratings: Rating[]): Scale {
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

export function ticksOf({ least, most, step }: Scale): number[] {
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

/** Games never make it certain, so it is not rounded to 100%. */
function probability(share: number | null): string {
  return share !== null && share > 0.99 ? "over 99%" : percent(share);
}

function describePart(column: string | null, part: string | null): string {
  if (column === null) return "";
  return part === null ? `, for the games without ${column}` : `, where ${column} is ${part}`;
}

/** By title. Ratings compare only among players whom games connect. */
export function poolsOf({ ratings: all, column }: League): Map<string, Rating[]> {
  const pools = new Map<string, Rating[]>();
  let [previous] = all;
  let number = 1;
  for (const rating of all) {
    const { part, rules, pool } = rating;
    if (part !== previous?.part || rules !== previous.rules) number = 1;
    else if (pool !== null && pool !== previous.pool) number++;
    const apart = number > 1 ? `, pool ${number}, which no game connects with those above` : "";
    const title = `Ratings in ${rulesName(rules)}${describePart(column, part)}${apart}`;
    if (!pools.has(title)) pools.set(title, []);
    pools.get(title)?.push(rating);
    previous = rating;
  }
  return pools;
}

function whole(number: number | null): string {
  return number === null ? "–" : `${Math.round(number)}`;
}

function inPool<Row extends Pair>(pairs: Row[], ratings: Rating[]): Row[] {
  const [first] = ratings;
  const players = new Set(ratings.map(({ player }) => player));
  return pairs.filter(
    ({ part, rules, player }) =>
      part === first?.part && rules === first.rules && players.has(player),
  );
}

export function describeFirstMove([first]: Rating[]): string {
  if (!first || first.pool === null) return "";
  return first.first_move === null
    ? "These games cannot separate the players from the first move: let them swap sides."
    : `The first move is worth ${whole(first.first_move)} points.`;
}

function drawCrossTable(title: string, ratings: Rating[], meetings: Meeting[]): Node[] {
  const MOST_PLAYERS = 12;
  const players = ratings.filter(({ pool }) => pool !== null).map(({ player }) => player);
  if (players.length === 0 || players.length > MOST_PLAYERS) return [];
  const rows = players.map((player, index) => [
    `${index + 1}. ${player ?? "(no name)"}`,
    ...players.map((opponent) => {
      const met = meetings.find((pair) => pair.player === player && pair.opponent === opponent);
      return met ? `${met.wins}–${met.draws}–${met.losses}` : "";
    }),
  ]);
  const content = table(["Won–drawn–lost against", ...players.map((_, i) => `${i + 1}`)], rows);
  content.classList.add("cross");
  return [scroller(`${title}, head to head`, content)];
}

export function drawRatings(league: League): Node[] {
  const { meetings } = league;
  const MOST_POOLS = 30;
  const pools = [...poolsOf(league)];
  const charts = pools.slice(0, MOST_POOLS).flatMap(([title, ratings]) => {
    const scale = scaleFor(ratings);
    const headings = [
      "Player",
      "Rating",
      drawAxis(scale),
      "Low",
      "High",
      "Games",
      "Accuracy",
      "By chance",
      "Ungraded",
      "Ahead of next",
    ];
    const rows = ratings.map((row) => [
      row.player ?? "(no name)",
      whole(row.rating),
      drawInterval(row, scale),
      whole(row.low),
      whole(row.high),
      `${row.games}`,
      percent(row.accuracy),
      percent(row.chance),
      `${row.ungraded ?? "–"}`,
      probability(row.ahead_of_next),
    ]);
    const remark = describeFirstMove(ratings);
    return [
      ...listing(title, headings, rows, "chart"),
      ...(remark ? [create("p", {}, remark)] : []),
      ...drawCrossTable(title, ratings, inPool(meetings, ratings)),
    ];
  });
  const rest = `These are the first ${MOST_POOLS} of ${pools.length} pools. The downloads have all.`;
  return pools.length > MOST_POOLS ? [...charts, create("p", {}, rest)] : charts;
}
