/** Cells along a side of the board. */
export const SIZE = 20;
/** A cell's side, in the map's own units. Pieces are drawn around the origin. */
export const UNIT = 40;
export const BOARD = SIZE * UNIT;
/** The frame around the board, which holds the coordinates. */
export const RIM = 16;
export const EXTENT = BOARD + 2 * RIM;

export const column = (cell: number) => cell % SIZE;
export const row = (cell: number) => Math.floor(cell / SIZE);
export const coordinates = (cell: number) => `${column(cell)},${row(cell)}`;

export const centre = (cell: number) => [(column(cell) + 0.5) * UNIT, (row(cell) + 0.5) * UNIT];
export const at = (cell: number) => `translate(${centre(cell).join(" ")})`;

/** The cell under a point of the screen, given the map's box there. */
export function cellUnder(box: DOMRect, x: number, y: number): number | null {
  const [across, down] = [x - box.left, y - box.top].map((offset) =>
    Math.floor(((offset / box.width) * EXTENT - RIM) / UNIT),
  );
  return Math.min(across, down) < 0 || Math.max(across, down) >= SIZE ? null : down * SIZE + across;
}

/** A number from 0 to 1 that looks random, and is the same every time. */
export function scatter(n: number, salt = 0) {
  const mixed = Math.imul((n + 1) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
