import type { ComponentChildren } from "preact";
import { SeatMark, seatColor } from "../../kit";

export const ALL_ARMS = 15;
const TIPS = ["0-20", "20 0", "0 20", "-20 0"];

function course(arms: number) {
  const tips = TIPS.filter((_, side) => (arms >> side) & 1);
  return tips.length === 2
    ? `M${tips[0]}Q0 0 ${tips[1]}`
    : tips.map((tip) => `M0 0L${tip}`).join("");
}

/** A tile in its owner's colour, with its road as white bars. */
export function Paving({ seat, arms }: { seat: number; arms: number }) {
  const road = course(arms);
  return (
    <>
      <rect
        class="rm-slab"
        x="-19.3"
        y="-19.3"
        width="38.6"
        height="38.6"
        rx="4"
        fill={seatColor(seat)}
      />
      <path class="rm-bevel" d="M-17 15v-29q0-3 3-3h29" />
      <path class="rm-verge" d={road} />
      <path class="rm-road" d={road} />
    </>
  );
}

/** Where the owner's mark lies on a corner's bend, by arms. */
const BENDS: Record<number, [number, number]> = { 3: [5, -5], 6: [5, 5], 12: [-5, 5], 9: [-5, -5] };

/** A road tile, or with four arms the Main Village. */
export function Tile({ seat, arms }: { seat: number; arms: number }) {
  const [x, y] = BENDS[arms] ?? [0, 0];
  return (
    <>
      <Paving seat={seat} arms={arms} />
      {arms === ALL_ARMS ? (
        <Hall seat={seat} />
      ) : (
        <SeatMark seat={seat} size={9} x={x - 4.5} y={y - 4.5} />
      )}
    </>
  );
}

function Hall({ seat }: { seat: number }) {
  return (
    <g class="rm-art">
      <circle r="16.5" fill="#ffe9a3" stroke="#e0a100" stroke-width="2.5" />
      <path d="M-12 11V-4h2.5v2.5h2.5V-4h14v2.5h2.5V-4H12v15Z" fill="#d9cbb0" />
      <path d="M-6 11V-7H6v18Z" fill="#f6edd8" />
      <path d="M-8.5-7L0-18l8.5 11Z" fill={seatColor(seat)} />
      <path d="M0-18v-7l8 2.5l-8 2.5" fill="#ffd43b" />
      <path d="M-2.5 11V7a2.5 2.5 0 0 1 5 0v4Z" fill="#5b3a1e" />
      <SeatMark seat={seat} size={9} x={-4.5} y={-5.5} />
    </g>
  );
}

/** Shows a piece outside the map. */
export function Token({ size, children }: { size: number | string; children: ComponentChildren }) {
  return (
    <svg class="rm-token" viewBox="-21 -21 42 42" width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}
