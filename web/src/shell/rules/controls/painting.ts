// Grids of letters, and how the content writes them.

import { borders } from "../cards/borders";

export const GAP = "-";

export const painted = (rows: string[], x: number, y: number, letter: string) =>
  rows.with(y, rows[y].slice(0, x) + letter + rows[y].slice(x + 1));

/** A pattern such as `-H/BG`, in the corner of an empty grid. */
export const spread = (pattern: string, width: number, height: number) =>
  Array.from({ length: height }, (_, y) =>
    (pattern.split("/")[y] ?? "").padEnd(width, GAP).slice(0, width),
  );

/** The pattern in a grid, without the empty rows and columns around it. */
export function trimmed(rows: string[]) {
  const filled = (letter: string) => letter !== GAP;
  const used = rows.map((row) => [...row].some(filled));
  const kept = rows.slice(used.indexOf(true), used.lastIndexOf(true) + 1);
  const columns = [...rows[0]].map((_, x) => kept.some((row) => filled(row[x])));
  return kept
    .map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1))
    .join("/");
}

/** Cut at the right and the bottom, or with the last column and row repeated. */
export const resized = (rows: string[], width: number, height: number) =>
  Array.from({ length: height }, (_, y) => {
    const row = rows[Math.min(y, rows.length - 1)];
    return row.padEnd(width, row.at(-1)).slice(0, width);
  });

/** The pairs of these regions that share a side: `AB`. */
export const touching = (rows: string[], regions: string[]) =>
  [...new Set(borders(rows).map(({ pair }) => pair))]
    .filter((pair) => [...pair].every((letter) => regions.includes(letter)))
    .sort();
