// Turns a map's grid of letters into winding borders, rivers and places to put things.
import type { MapPlan } from "./types.gen";

/** Every card has this size, however fine its grid. */
const CELL = 60;
export const WIDTH = 6 * CELL;
export const HEIGHT = 4 * CELL;

export type Point = [x: number, y: number];

export interface Area {
  letter: string;
  outline: string;
  /** Where meeples stand. */
  anchor: Point;
  /** Free places for a signpost and scenery, from the top down. */
  spots: Point[];
}

export interface Geography {
  areas: Area[];
  rivers: string;
}

/** A side of a cell, running clockwise round it, and the letter beyond. */
interface Border {
  from: Point;
  to: Point;
  beyond?: string;
}

const ELBOW_ROOM = 33;
const drawn = new WeakMap<MapPlan, Geography>();

export function geography(plan: MapPlan): Geography {
  const known = drawn.get(plan) ?? survey(plan);
  drawn.set(plan, known);
  return known;
}

function survey({ grid, rivers }: MapPlan): Geography {
  const letters = [...new Set(grid.join(""))].sort();
  const courses: string[] = [];
  const areas = letters.map((letter) => {
    const cells = grid.flatMap((row, y) =>
      [...row].flatMap((each, x): Point[] => (each === letter ? [[x, y]] : [])),
    );
    let outline = "";
    for (const loop of loops(grid, cells)) {
      outline += `M${middle(grid, loop[0])}`;
      loop.forEach((border, i) => {
        const next = loop[(i + 1) % loop.length];
        const [start, end] = [middle(grid, border), middle(grid, next)];
        const bend = corner(grid, border.to);
        const turn = isJunction(grid, border.to) ? `L${bend}L${end}` : `Q${bend} ${end}`;
        const [wet, stillWet] = [border, next].map((b) => rivers.includes(letter + b.beyond));
        outline += turn;
        if (wet) courses.push(`M${start}${stillWet ? turn : `L${bend}`}`);
        else if (stillWet) courses.push(`M${bend}L${end}`);
      });
      outline += "Z";
    }
    const anchor = roomiest(grid, cells);
    return { letter, outline, anchor, spots: spots(grid, letter, letter > "E" ? null : anchor) };
  });
  return { areas, rivers: courses.join("") };
}

function loops(grid: string[], cells: Point[]): Border[][] {
  const left = cells.flatMap(([x, y]) => {
    const sides: Border[] = [
      { from: [x, y], to: [x + 1, y], beyond: grid[y - 1]?.[x] },
      { from: [x + 1, y], to: [x + 1, y + 1], beyond: grid[y][x + 1] },
      { from: [x + 1, y + 1], to: [x, y + 1], beyond: grid[y + 1]?.[x] },
      { from: [x, y + 1], to: [x, y], beyond: grid[y][x - 1] },
    ];
    return sides.filter((side) => side.beyond !== grid[y][x]);
  });
  const found: Border[][] = [];
  while (left.length) {
    const loop: Border[] = [];
    for (let i = 0; i >= 0; ) {
      const [border] = left.splice(i, 1);
      loop.push(border);
      i = left.findIndex(({ from }) => `${from}` === `${border.to}`);
    }
    found.push(loop);
  }
  return found;
}

/** The letters of the four cells round a grid point; undefined beyond the rim. */
const around = (grid: string[], [x, y]: Point) => [
  grid[y - 1]?.[x - 1],
  grid[y - 1]?.[x],
  grid[y]?.[x - 1],
  grid[y]?.[x],
];

function isJunction(grid: string[], point: Point) {
  const letters = around(grid, point);
  return letters.some((letter) => !letter) || new Set(letters).size > 2;
}

/** A fixed, irregular number from -1 to 1. */
export const wobble = (x: number, y: number) => Math.sin(x * 127.1 + y * 311.7 + x * y * 74.7);

/** From a grid's own units to the card's. */
const onCard = (grid: string[], x: number, y: number): Point => [
  (x * WIDTH) / grid[0].length,
  (y * HEIGHT) / grid.length,
];

function corner(grid: string[], [x, y]: Point): Point {
  const dx = x % grid[0].length ? (8 / CELL) * wobble(x, y + 9) : 0;
  const dy = y % grid.length ? (8 / CELL) * wobble(y + 5, x) : 0;
  const [across, down] = onCard(grid, x + dx, y + dy);
  return [Math.round(across), Math.round(down)];
}

function middle(grid: string[], { from, to }: Border): Point {
  const [[x1, y1], [x2, y2]] = [corner(grid, from), corner(grid, to)];
  return [(x1 + x2) / 2, (y1 + y2) / 2];
}

/** The middle of four of the region's cells, or else of two, nearest to its centre. */
function roomiest(grid: string[], cells: Point[]): Point {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const options = cells.flatMap(([x, y]) =>
    [
      [1, 1],
      [1, 0],
      [0, 1],
      [0, 0],
    ].flatMap(([w, h], rank) => {
      const block = [grid[y][x + w], grid[y + h]?.[x], grid[y + h]?.[x + w]];
      const offCentre = Math.hypot(x + w / 2 - mean(0), y + h / 2 - mean(1));
      const at = onCard(grid, x + (w + 1) / 2, y + (h + 1) / 2);
      return block.every((each) => each === grid[y][x]) ? [{ at, cost: rank + offCentre }] : [];
    }),
  );
  return options.sort((a, b) => a.cost - b.cost)[0].at;
}

function spots(grid: string[], letter: string, anchor: Point | null): Point[] {
  const letterAt = (x: number, y: number) =>
    grid[Math.floor((y * grid.length) / HEIGHT)][Math.floor((x * grid[0].length) / WIDTH)];
  return Array.from({ length: 24 }, (_, i): Point => [i % 6, Math.floor(i / 6)])
    .flatMap(([x, y]): Point[] => {
      const lean = (x + y) % 2 ? 10 : -10;
      const [cx, cy] = [(x + 0.5) * CELL, (y + 0.5) * CELL];
      return [
        [cx + lean + 2 * wobble(x, y), cy - 10],
        [cx - lean + 2 * wobble(y, x), cy + 12],
      ];
    })
    .filter(([x, y]) => letterAt(x - 8, y) === letter && letterAt(x + 8, y) === letter)
    .filter(([x, y]) => !anchor || Math.hypot(x - anchor[0], y - anchor[1]) > ELBOW_ROOM)
    .sort((a, b) => a[1] - b[1]);
}
