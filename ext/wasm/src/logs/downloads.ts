// The ratings and other rows as CSV.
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
