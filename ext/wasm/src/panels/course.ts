// A graph of X's expected score through a game. Proved points are filled, and estimates are hollow.
import { createSvg } from "../view/dom";
import type { ReviewedMove } from "./queries";

const WIDTH = 320;
const HEIGHT = 110;
const MARGIN = 18; // with room for the labels

export function drawCourse(
  moves: ReviewedMove[],
  step: number,
  goTo: (step: number) => void,
): SVGElement {
  const band = WIDTH / moves.length;
  const points = moves.flatMap(({ ply, mover, estimate, outcome }) => {
    if (estimate === null) return [];
    const forO = mover === "X" ? 1 - estimate : estimate;
    return { x: (ply - 0.5) * band, y: MARGIN + forO * (HEIGHT - 2 * MARGIN), outcome };
  });
  const bands = moves.map((_, index) => {
    const look = index === step ? "band current" : "band";
    const area = createSvg("rect", { class: look, x: index * band, width: band, height: HEIGHT });
    area.addEventListener("click", () => goTo(index));
    return area;
  });
  const label = "X's expected score after each move";
  return createSvg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...bands,
    createSvg("line", { x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    createSvg("text", { class: "x", x: 4, y: 11 }, "X wins"),
    createSvg("text", { class: "o", x: 4, y: HEIGHT - 4 }, "O wins"),
    createSvg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...points.map(({ x, y, outcome }) =>
      createSvg("circle", { class: outcome ? "proved" : "", cx: x, cy: y, r: 2.5 }),
    ),
  );
}
