// A position of a game under review, and the words for its next move.
import type { SheetCell } from "../view/sheet";
import type { CellValue, PlacedCell, ReviewedMove } from "./queries";

const VERDICTS: Record<string, string | undefined> = {
  set: "as part of the set opening",
  good: "a good move",
  slow: "which still wins, but more slowly",
  mistake: "a mistake that lets the win go",
  blunder: "a blunder that loses",
  lost: "in a game that was already lost",
};

export function describeBetterMove({ better, is_proved, verdict }: ReviewedMove): string {
  if (!better) return "";
  if (verdict === "lost") return `${better} would have held out longer.`;
  return is_proved ? `${better} was better.` : `The advice is ${better}, which is not proved.`;
}

export function describeTheme({ theme, direction }: ReviewedMove): string {
  return theme ? `Theme: ${theme}${direction ? `, in a ${direction}` : ""}.` : "";
}

/** Rounded towards an even score, as `ttt_explain` does. */
function percentOf(estimate: number): number {
  return 50 + Math.trunc(100 * (estimate - 0.5));
}

export function describeMove(move: ReviewedMove): string {
  const after = move.outcome === "draw" ? "is a draw" : `wins for ${move.outcome}`;
  const estimated =
    move.estimate === null
      ? "whose value is not proved"
      : `for an estimated score of ${percentOf(move.estimate)}%`;
  const ungraded = move.outcome ? `after which best play ${after}` : estimated;
  const words = [
    `Move ${move.ply}: ${move.mover} played ${move.name}, ${VERDICTS[move.verdict ?? ""] ?? ungraded}.`,
  ];
  return [...words, describeTheme(move), describeBetterMove(move)].filter(Boolean).join(" ");
}

/** The search for the cells' values may prove more than the review did. */
export function withoutRefutedAdvice(
  move: ReviewedMove | undefined,
  values: CellValue[],
): ReviewedMove | undefined {
  const isRefuted =
    values.some(({ name, value }) => name === move?.better && value === "loss") &&
    values.some(({ value }) => value !== "loss");
  return move && isRefuted && move.depth === null ? { ...move, better: null } : move;
}

export interface Highlights {
  played?: string | undefined;
  better?: string | null | undefined;
  isProved?: boolean;
}

interface Position extends Highlights {
  cells: PlacedCell[];
  plies: number;
  values?: CellValue[];
}

export function drawPosition({
  cells,
  plies,
  played,
  better,
  isProved,
  values = [],
}: Position): SheetCell[] {
  const isEnd = cells.every((cell) => (cell.ply ?? 0) <= plies);
  return cells.map((cell) => {
    const drawn: SheetCell = {
      ...cell,
      mark: (cell.ply ?? 0) <= plies ? cell.mark : null,
      looks: [],
      notes: [],
    };
    const add = (look: string, note: string): void => {
      drawn.looks.push(look);
      drawn.notes.push(note);
    };
    if (isEnd && cell.winning) add("winning", "in the line");
    if (cell.name === played) add("played", "played");
    if (cell.name === better)
      add(isProved ? "better" : "better advised", isProved ? "the better move" : "the advice");

    const { value, distance } = values.find(({ name }) => name === cell.name) ?? {};
    if (value === undefined) return drawn;
    const length = distance && value !== "draw" ? ` in ${distance}` : "";
    add(value ?? "unproved", value ? `a ${value}${length}` : "not proved");
    return { ...drawn, caption: value ? value + length : "?" };
  });
}
