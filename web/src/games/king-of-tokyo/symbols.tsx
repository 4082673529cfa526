// The game's symbols, and the dice that carry them.

import { Die, type Tags, times } from "../../kit";
import type { Face } from "./types";
import type { WildSide } from "./types.gen";
import { t } from "./words";

/** Each fills a 24 x 24 box. */
export const SYMBOLS = {
  heart: "M12 22C-6 10 5-3 12 6C19-3 30 10 12 22Z",
  energy: "M15 1L4 14h6l-2 9L20 9h-7Z",
  claw: "M10 1Q2 8 1 19Q6 10 10 1ZM17 1Q7 10 6 23Q13 13 17 1ZM23 5Q14 12 13 23Q20 15 23 5Z",
  star: "M12 1l3.3 7l7.7 1l-5.6 5.4l1.4 7.6l-6.8-3.7L5.2 22l1.4-7.6L1 9l7.7-1Z",
  poison: "M12 1Q3 13 4 16a8 7 0 0 0 16 0Q21 13 12 1Z",
  shrink: "M8 2h8v9h6L12 23L2 11h6Z",
  evolution:
    "M5 1h3q0 4 4 7q4-3 4-7h3q0 6-4.5 11Q19 17 19 23h-3q0-4-4-7q-4 3-4 7H5q0-6 4.5-11Q5 7 5 1Z",
  cultist: "M12 1q7 5 7 13l3 9H2l3-9q0-8 7-13ZM12 7q-4 3-3 7q3 3 6 0q1-4-3-7Z",
  wickedness:
    "M2 1q3 5 7 6h6q4-1 7-6q1 7-2 10q1 10-8 12Q3 21 4 11Q1 8 2 1ZM7 12v3h4ZM17 12l-4 3h4Z",
  berserk: "M12 1q1 6 5 9q7 11-5 13Q0 21 7 9q1 4 3 4q-1-7 2-12Z",
  skull: "M7 17C-3 7 8 1 12 1s15 6 5 16v5H7ZM6 9v4h4V9ZM14 9v4h4V9Z",
  target: "M12 2a10 10 0 1 0 .1 0ZM12 5a7 7 0 1 1-.1 0ZM12 9a3 3 0 1 0 .1 0Z",
  ice: "M12 1l3 6l7-1l-4 6l4 6l-7-1l-3 6l-3-6l-7 1l4-6l-4-6l7 1Z",
};

const ON_A_DIE = { heart: "#ff6b8b", energy: "#6df08f", claw: "#ffb13d" };

export type SignName = keyof typeof SYMBOLS;

export function Sign({ name, size = 16 }: { name: SignName; size?: number | string }) {
  return (
    <svg
      class={`kot-sign ${name}`}
      viewBox="0 0 24 24"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <path d={SYMBOLS[name]} fill-rule="evenodd" />
    </svg>
  );
}

interface Props {
  face: Face;
  size?: number | string;
  green?: boolean;
  frozen?: boolean;
}

export function FaceDie({ face, size = 30, green, frozen }: Props) {
  return (
    <Die size={size} color={frozen ? "#17699c" : green ? "#136b3a" : "#3a3259"} ink="#fff">
      {face === "heart" || face === "energy" || face === "claw" ? (
        <path
          d={SYMBOLS[face]}
          fill={ON_A_DIE[face]}
          stroke={ON_A_DIE[face]}
          stroke-linejoin="round"
          transform="translate(20 18) scale(2.5)"
        />
      ) : (
        <text x="50" y="71" font-size="66" font-weight="900" text-anchor="middle">
          {face}
        </text>
      )}
    </Die>
  );
}

const WILD_INK = { claw: "#ffd98a", energy: "#9dffb5", skull: "#fff" };

export function WildDie({ side, size = 30 }: { side: WildSide; size?: number | string }) {
  const shown = [
    ...times(side.claws, "claw" as const),
    ...times(side.energy, "energy" as const),
    ...times(side.skulls, "skull" as const),
  ];
  const scale = shown.length > 1 ? 3.4 / shown.length : 2.5;
  return (
    <Die size={size} color="#a8161f">
      {shown.map((name, i) => {
        const at = 50 + 12 * scale * (0.8 * (2 * i + 1 - shown.length) - 1);
        return (
          <path
            key={i}
            d={SYMBOLS[name]}
            fill={WILD_INK[name]}
            fill-rule="evenodd"
            stroke={WILD_INK[name]}
            stroke-width={name === "claw" ? 1 : 0}
            transform={`translate(${at} ${at - 2}) scale(${scale})`}
          />
        );
      })}
    </Die>
  );
}

const FACES: Face[] = ["1", "2", "3", "energy", "claw", "heart"];

export const icons: Tags = Object.fromEntries(
  FACES.map((face) => [
    `die-${face}`,
    () => (
      <span class="kot-word" role="img" aria-label={t(`face-${face}`)}>
        <FaceDie face={face} size={17} />
      </span>
    ),
  ]),
);
