// The league table, under the chart that the extension draws.
import { create, listing, scroller, table } from "../view/dom";
import { rulesName } from "../view/names";
import type { League, Meeting, Pair, Rating } from "./queries";

function percent(share: number | null | undefined): string {
  return typeof share === "number" ? `${Math.round(100 * share)}%` : "–";
}

/** Games never make it certain, so it is not rounded to 100%. */
function probability(share: number | null): string {
  return share !== null && share > 0.99 ? "over 99%" : percent(share);
}

export function describePart(column: string | null, part: string | null): string {
  if (column === null) return "";
  return part === null ? `for the games without ${column}` : `where ${column} is ${part}`;
}

/** By title. Ratings compare only among players whom games connect. */
function poolsOf({ ratings: all, column }: League): Map<string, Rating[]> {
  const pools = new Map<string, Rating[]>();
  let [previous] = all;
  let number = 1;
  for (const rating of all) {
    const { part, rules, pool } = rating;
    if (part !== previous?.part || rules !== previous.rules) number = 1;
    else if (pool !== null && pool !== previous.pool) number++;
    const apart = number > 1 && `pool ${number}, which no game connects with those above`;
    const title = [`Ratings in ${rulesName(rules)}`, describePart(column, part), apart]
      .filter(Boolean)
      .join(", ");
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

function describeFirstMove([first]: Rating[]): string {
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

const COLUMNS: Record<string, (row: Rating) => string> = {
  Player: ({ player }) => player ?? "(no name)",
  Games: ({ games }) => `${games}`,
  Wins: ({ wins }) => `${wins}`,
  Draws: ({ draws }) => `${draws}`,
  Losses: ({ losses }) => `${losses}`,
  Forfeits: ({ forfeits }) => `${forfeits}`,
  Rating: ({ rating }) => whole(rating),
  Low: ({ low }) => whole(low),
  High: ({ high }) => whole(high),
  Accuracy: ({ accuracy }) => percent(accuracy),
  "By chance": ({ chance }) => percent(chance),
  Ungraded: ({ ungraded }) => `${ungraded ?? "–"}`,
  "Ahead of next": ({ ahead_of_next }) => probability(ahead_of_next),
};

const LEGEND =
  "Low and High give a 95% interval. Ahead of next is the probability that a player is stronger than the one below.";

function drawChart(svg: string | null): Node[] {
  if (svg === null) return [];
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return [
    scroller(
      "The chart",
      create("img", { src, alt: "The ratings of the table below, with their intervals" }),
    ),
  ];
}

export function drawRatings(league: League): Node[] {
  const { meetings } = league;
  const MOST_POOLS = 30;
  const pools = [...poolsOf(league)];
  const tables = pools.slice(0, MOST_POOLS).flatMap(([title, ratings]) => {
    const rows = ratings.map((row) => Object.values(COLUMNS).map((show) => show(row)));
    const remark = describeFirstMove(ratings);
    return [
      ...listing(title, Object.keys(COLUMNS), rows, "league"),
      ...(remark ? [create("p", {}, remark)] : []),
      ...drawCrossTable(title, ratings, inPool(meetings, ratings)),
    ];
  });
  const rest = `These are the first ${MOST_POOLS} of ${pools.length} pools. The downloads have all.`;
  const remarks = create("p", {}, pools.length > MOST_POOLS ? `${LEGEND} ${rest}` : LEGEND);
  return [...drawChart(league.chart), ...tables, remarks];
}
