// The six monsters. Each stands on the foot of a 100 x 100 box.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "./types.gen";

const INK = "#24152f";

function Eye({ x, y, r = 7, out }: { x: number; y: number; r?: number; out: boolean }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${r / 7})`}>
      <circle r="7" fill="#fff" />
      {out ? (
        <path d="M-3-3l6 6M3-3l-6 6" />
      ) : (
        <g stroke="none">
          <circle cx="1" cy="1" r="3.8" fill={INK} />
          <circle cx="2.3" cy="-.6" r="1.3" fill="#fff" />
        </g>
      )}
    </g>
  );
}

const emberjaw = (out: boolean) => (
  <>
    <path d="M34 90Q8 92 7 62q9 14 26 9Z" fill="#e5483c" />
    <path d="M8 66Q-3 56 6 42q1 7 5 8q1-3 3-5q6 14-6 21Z" fill="#ffc531" />
    <path d="M33 62l-11-6l10-7l-11-9l12-4l-6-13l13 1l0-16l11 8l8-12l6 14Z" fill="#ffc531" />
    <path d="M33 48q-7 24-3 40q-4 9 6 9h12l2-8h6l2 8h13q8 0 3-9q4-22-5-38Z" fill="#e5483c" />
    <path d="M42 62q11-6 22 0q6 22-11 24q-16-2-11-24Z" fill="#ffe0a3" />
    <path d="M43 70h20M44 78h18" stroke="#d9964a" />
    <path d="M31 36q0-22 24-22q17 0 21 13q17 1 16 15q0 17-34 17q-27 0-27-23Z" fill="#f2594b" />
    <path d="M50 43q18 5 38 0q-4 11-19 11q-14 0-19-11Z" fill="#6b1630" />
    <path d="M55 44l3 6l4-5l4 6l4-5l4 5l3-6l3 4l3-5Z" fill="#fff" stroke-width="1.2" />
    <Eye x={50} y={30} out={out} />
    <Eye x={66} y={28} r={6} out={out} />
    <path d="M42 20l13 4M72 19l-10 4M81 34v1M86 35v1" />
    <path d="M33 63q-9 3-6 10q6 2 11-4M72 62q11 0 10 8q-5 3-10-1" fill="#f2594b" />
  </>
);

const squidlock = (out: boolean) => (
  <>
    <path d="M32 62Q12 68 15 50q2-8-4-9Q1 44 4 60q5 20 30 15Z" fill="#2f7fe0" />
    <path d="M68 62q20 4 16-16q-1-9 5-9q10 5 7 21q-5 22-30 17Z" fill="#2f7fe0" />
    <path
      d="M29 62q0 22-14 23q-6 3-1 9q17 6 25-12q1 8-3 11q3 7 10 2q4-4 4-12q1 9 5 12q7 4 10-2q-5-3-3-11q8 18 24 12q5-6-1-9q-14-1-14-23Z"
      fill="#3d92f5"
    />
    <path d="M27 68q-9-16-3-32Q31 18 50 4q19 14 26 32q6 16-3 32q-23 9-46 0Z" fill="#56a8ff" />
    <g fill="#bfe1ff" stroke="none">
      <circle cx="49" cy="17" r="3.5" />
      <circle cx="39" cy="27" r="2.5" />
      <circle cx="58" cy="27" r="3" />
      <path d="M9 60a2 2 0 1 0 .1 0M17 67a2 2 0 1 0 .1 0M90 56a2 2 0 1 0 .1 0M83 65a2 2 0 1 0 .1 0" />
    </g>
    <Eye x={38} y={47} r={8} out={out} />
    <circle cx="62" cy="46" r="12" fill="#ffd45c" />
    <Eye x={62} y={46} r={9} out={out} />
    <path d="M73 51q6 9 1 18" stroke="#ffd45c" fill="none" />
    <path d="M30 36l14 3M43 62q7 6 14 0" fill="none" />
  </>
);

const toadstomp = (out: boolean) => (
  <>
    <path
      d="M25 68Q4 62 7 84q1 5 5 7q-7 6 2 6h20ZM75 68q21-6 18 16q-1 5-5 7q7 6-2 6H66Z"
      fill="#2f9a52"
    />
    <path d="M17 62q0-26 33-26t33 26q0 32-33 32T17 62Z" fill="#4cc16e" />
    <path d="M32 76q18-8 36 0q-2 17-18 17T32 76Z" fill="#e4f7b8" />
    <path
      d="M27 78l1 13q-6 7 3 6h9q3-2-1-7l-1-8M73 78l-1 13q6 7-3 6h-9q-3-2 1-7l1-8"
      fill="#4cc16e"
    />
    <path d="M41 39l2-14h14l2 14Z" fill="#fff1d6" />
    <path d="M22 26Q25 3 50 3t28 23q-28 8-56 0Z" fill="#f0507a" />
    <path
      d="M37 12a4 4 0 1 0 .1 0M53 7a4.5 4.5 0 1 0 .1 0M66 16a3.5 3.5 0 1 0 .1 0M49 20a2.5 2.5 0 1 0 .1 0"
      fill="#fff"
      stroke="none"
    />
    <circle cx="31" cy="43" r="12" fill="#4cc16e" />
    <circle cx="69" cy="43" r="12" fill="#4cc16e" />
    <Eye x={31} y={43} r={8} out={out} />
    <Eye x={69} y={43} r={8} out={out} />
    <path d="M54 66q0 12 7 11q6-1 3-13Z" fill="#ff8fa8" />
    <path d="M26 60q24 13 48 0M46 53v1M54 53v1" fill="none" />
    <path d="M33 63l3-7l4 9Z" fill="#fff" stroke-width="1.5" />
  </>
);

const mothilda = (out: boolean) => (
  <>
    {["", "matrix(-1 0 0 1 100 0)"].map((transform) => (
      <g key={transform} transform={transform || undefined}>
        <path d="M42 62Q12 56 11 78q4 20 32 0Z" fill="#e07b1f" />
        <path d="M42 46Q20 12 4 24q-6 38 36 42Z" fill="#ffb52e" />
        <circle cx="16" cy="41" r="7" fill="#fff1d6" />
        <circle cx="16" cy="41" r="3" fill="#1fa7a0" stroke="none" />
        <circle cx="22" cy="76" r="3.5" fill="#fff1d6" stroke="none" />
        <path d="M44 24Q44 6 28 4q-1 14 16 20Z" fill="#fff1d6" />
        <path d="M44 86l-2 10h-6" fill="none" stroke-width="4" />
      </g>
    ))}
    <path d="M37 58q-3 32 13 34q16-2 13-34Z" fill="#b8651b" />
    <path d="M38 74q12 5 24 0M41 83q9 4 18 0" fill="none" stroke="#ffd88a" />
    <path d="M33 48q-7 9 2 12q0 8 8 6q7 7 14 0q8 2 8-6q9-3 2-12Z" fill="#fff8ea" />
    <ellipse cx="50" cy="38" rx="20" ry="18" fill="#ffd88a" />
    <Eye x={41} y={37} out={out} />
    <Eye x={59} y={37} out={out} />
    <path d="M35 32l-4-3M65 32l4-3M45 48q5 4 10 0" fill="none" />
  </>
);

const clank = (out: boolean) => (
  <>
    <path d="M35 82h11v9H35ZM54 82h11v9H54ZM44 46h12v8H44Z" fill="#c9c3dc" />
    <path d="M27 97q0-9 9-9h11v9ZM73 97q0-9-9-9H53v9Z" fill="#7540b8" />
    <path d="M29 59q-15 0-16 14M71 59q16 0 16-15" fill="none" stroke-width="10" />
    <path d="M29 59q-15 0-16 14M71 59q16 0 16-15" fill="none" stroke="#c9c3dc" stroke-width="5" />
    <path d="M7 87q-7-15 6-16t7 16l-4-7h-5ZM81 29q-7 15 6 16t7-16l-4 7h-5Z" fill="#ffc531" />
    <rect x="27" y="52" width="46" height="32" rx="8" fill="#9a5be0" />
    <circle cx="50" cy="68" r="10" fill="#2b2140" />
    <path d="M52 60l-7 9h5l-2 7l7-9h-5Z" fill="#7dfc9a" stroke="none" />
    <path d="M50 16V8M33 59v.1M67 59v.1M33 78v.1M67 78v.1" />
    <circle cx="50" cy="6" r="4" fill="#ff5d73" />
    <path d="M21 25h58v13H21Z" fill="#ffc531" />
    <rect x="26" y="15" width="48" height="34" rx="9" fill="#b47cf2" />
    <Eye x={40} y={28} r={8} out={out} />
    <Eye x={61} y={29} r={5.5} out={out} />
    <rect x="37" y="39" width="26" height="6" rx="2" fill="#fff" stroke-width="1.8" />
    <path d="M44 39v6M50 39v6M56 39v6" stroke-width="1.5" />
  </>
);

const snowball = (out: boolean) => (
  <>
    <path d="M31 24Q14 21 17 4q7 10 21 10ZM69 24q17-3 14-20q-7 10-21 10Z" fill="#ffd88a" />
    <path d="M24 97q0-12 12-12t11 12ZM76 97q0-12-12-12T53 97Z" fill="#f27bb8" />
    <path d="M25 42Q5 52 4 76l17 3ZM75 42q20 10 21 34l-17 3Z" fill="#e6ecff" />
    <path d="M4 75q-2 13 9 13t9-11ZM96 75q2 13-9 13t-9-11Z" fill="#f27bb8" />
    <path
      d="M44 10l3-7l5 6l6-4l1 6q16 4 17 22l5 7l-4 2l5 13l-4 1l3 14l-5-1l-1 15l-6-2l-5 9l-7-3l-7 4l-7-4l-7 3l-5-9l-6 2l-1-15l-5 1l3-14l-4-1l5-13l-4-2l5-7q2-20 20-23Z"
      fill="#fbfcff"
    />
    <path d="M30 36q0-16 20-12q20-4 20 12q3 22-20 22T30 36Z" fill="#f794c6" />
    <Eye x={41} y={35} r={6} out={out} />
    <Eye x={59} y={35} r={6} out={out} />
    <path d="M38 45q12 3 24 0q-2 9-12 9t-12-9Z" fill="#6b1630" />
    <path d="M40 50l2-8l4 10ZM60 50l-2-8l-4 10Z" fill="#fff" stroke-width="1.2" />
    <path d="M40 69l4 5l3-4M53 70l3 4l4-5M46 79l4 4l4-4" fill="none" stroke="#b9c3e8" />
  </>
);

const MONSTERS: ((out: boolean) => JSX.Element)[] = [
  emberjaw,
  squidlock,
  toadstomp,
  mothilda,
  clank,
  snowball,
];

const egg = (
  <>
    <path d="M22 68C22 14 78 14 78 68c0 38-56 38-56 0Z" fill="#fff1d6" />
    <path d="M23 60l12 8l10-11l11 11l10-10l11 5" fill="none" />
    <path d="M44 38a4 4 0 1 0 .1 0M60 78a5 5 0 1 0 .1 0M37 79a3 3 0 1 0 .1 0" fill="#b47cf2" />
  </>
);

/** A seat's monster is the one that it chose, or else the one for its place at the table. */
export const kindOf = ({ monsters }: View, seat: number) =>
  monsters[seat].gear ? monsters[seat].gear.kind : seat;

interface Props {
  /** Null until it is chosen. */
  kind: number | null;
  size: number | string;
  out?: boolean;
}

export function Monster({ kind, size, out = false }: Props) {
  return useMemo(
    () => (
      <svg class="kot-monster" viewBox="0 0 100 100" width={size} height={size} aria-hidden="true">
        <g stroke={INK} stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
          {kind === null ? egg : MONSTERS[kind](out)}
        </g>
      </svg>
    ),
    [kind, size, out],
  );
}
