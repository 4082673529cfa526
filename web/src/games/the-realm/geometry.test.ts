import { expect, test } from "vitest";
import { cellUnder, centre, coordinates, EXTENT, RIM, SIZE } from "./geometry";

const ZOOM = 1.5;
const BOX = { left: -120, top: 40, width: EXTENT * ZOOM } as DOMRect;

const under = ([x, y]: number[]) =>
  cellUnder(BOX, BOX.left + (RIM + x) * ZOOM, BOX.top + (RIM + y) * ZOOM);

test("a pointer finds each cell where it is drawn, on a zoomed and panned map", () => {
  const cells = [...Array(SIZE * SIZE).keys()];
  expect(cells.map(centre).map(under)).toEqual(cells);
});

test("the rim is no cell", () => {
  const [near, far] = [-1, EXTENT - 2 * RIM + 1];
  for (const edge of [near, far])
    expect([under([edge, 50]), under([50, edge])]).toEqual([null, null]);
});

test("a cell is named by its column, then its row", () => {
  expect(coordinates(2 * SIZE + 7)).toBe("7,2");
});
