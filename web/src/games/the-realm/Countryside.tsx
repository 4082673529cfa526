import { BOARD, centre, column, EXTENT, RIM, row, SIZE, scatter, UNIT } from "./geometry";

const LINES = Array.from({ length: SIZE }, (_, n) => n);
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

/** One path, with a shape somewhere in about `share` of the cells. */
const sprinkled = (shape: string, share: number, salt: number) =>
  CELLS.filter((cell) => scatter(cell, salt) < share)
    .map((cell) => {
      const [x, y] = centre(cell).map((n, i) =>
        Math.round(n + 24 * scatter(cell, salt + i + 1) - 12),
      );
      return `M${x} ${y}${shape}`;
    })
    .join("");

const fields = (chosen: (cell: number) => boolean) =>
  CELLS.filter(chosen)
    .map((cell) => `M${column(cell) * UNIT} ${row(cell) * UNIT}h${UNIT}v${UNIT}h${-UNIT}Z`)
    .join("");

/** The empty land. It never changes, so it is built once and never compared again. */
export const COUNTRYSIDE = (
  <g>
    <rect class="rm-rim" x={-RIM} y={-RIM} width={EXTENT} height={EXTENT} rx="12" />
    <rect class="rm-grass" width={BOARD} height={BOARD} />
    <path class="rm-lush" d={fields((cell) => (column(cell) + row(cell)) % 2 === 0)} />
    <path class="rm-dry" d={fields((cell) => scatter(cell, 40) < 0.22)} />
    <path
      class="rm-grid"
      d={LINES.map((n) => `M${n * UNIT} 0V${BOARD}M0 ${n * UNIT}H${BOARD}`).join("")}
    />
    <path class="rm-tufts" d={sprinkled("l-2.5-4m2.5 4v-5.5m0 5.5l2.5-4", 0.42, 10)} />
    <path class="rm-daisies" d={sprinkled("h.1m4 3h.1m-6 2h.1", 0.13, 20)} />
    <path class="rm-buttercups" d={sprinkled("h.1m4-2h.1", 0.1, 30)} />
    <g class="rm-coordinates">
      {LINES.map((n) => (
        <g key={n}>
          <text x={(n + 0.5) * UNIT} y={-RIM / 2}>
            {n}
          </text>
          <text x={-RIM / 2} y={(n + 0.5) * UNIT}>
            {n}
          </text>
        </g>
      ))}
    </g>
  </g>
);
