import type { Card } from "../../../kit/wire.gen";
import { borders } from "./borders";

/** A card's pattern or map, as it is printed but without its words. */
export function Diagram({ card: { diagram, rivers } }: { card: Card }) {
  const regions = diagram.map((row) => row.map((square) => square?.region));
  const across = Math.max(...diagram.map((row) => row.length));
  return (
    <svg class="diagram" viewBox={`0 0 ${across} ${diagram.length}`} aria-hidden="true">
      {diagram.flatMap((row, y) =>
        row.map(
          (square, x) =>
            square && (
              <rect key={`${x},${y}`} {...{ x, y }} width="1" height="1" fill={square.colour} />
            ),
        ),
      )}
      <Borders {...{ regions, rivers }} />
    </svg>
  );
}

export function Borders({
  regions,
  rivers,
}: {
  regions: (string | undefined)[][];
  rivers: string[];
}) {
  const lines = borders(regions);
  const drawn = (wet: boolean) =>
    lines.flatMap(({ pair, line }) => (rivers.includes(pair) === wet ? line : [])).join("");
  return (
    <>
      <path class="border" d={drawn(false)} />
      <path class="river" d={drawn(true)} />
    </>
  );
}
