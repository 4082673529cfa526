import type { ComponentChildren } from "preact";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  /** Pips up to 6, a numeral above; or else draw the face as children, in a 100 x 100 box. */
  value?: number;
  children?: ComponentChildren;
  size?: number | string;
  color?: string;
  ink?: string;
  x?: number;
  y?: number;
}

/** A die. It is an `svg`, so it can stand in HTML or inside a drawing. */
export function Die({ value, children, size = 40, color, ink = "#221c2e", x, y }: Props) {
  const body = color ?? "#fffdf7";
  return (
    <svg
      class="die"
      viewBox="0 0 100 100"
      width={size}
      height={size}
      x={x}
      y={y}
      aria-hidden="true"
    >
      <g fill={ink}>
        <rect x="3" y="3" width="94" height="95" rx="22" fill={body} />
        <rect
          x="3"
          y="3"
          width="94"
          height="95"
          rx="22"
          fill="#0004"
          stroke="#0006"
          stroke-width="3"
        />
        <rect x="5" y="4" width="90" height="87" rx="20" fill={body} />
        <path
          d="M14 26q1-13 14-14h22"
          fill="none"
          stroke="#fff5"
          stroke-width="4"
          stroke-linecap="round"
        />
        {value !== undefined &&
          (PIPS[value]?.map((pip) => (
            <circle key={pip} cx={28 + 22 * (pip % 3)} cy={26 + 22 * Math.floor(pip / 3)} r="9" />
          )) ?? (
            <text x="50" y="68" font-size="58" font-weight="900" text-anchor="middle">
              {value}
            </text>
          ))}
        {children}
      </g>
    </svg>
  );
}
