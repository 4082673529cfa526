// The game's symbols, and the dice that carry them.

import { Die, type Tags } from "../../kit";
import type { Face } from "./types";
import { t } from "./words";

/** Each fills a 24 x 24 box. */
export const SYMBOLS = {
  heart: "M12 22C-6 10 5-3 12 6C19-3 30 10 12 22Z",
  energy: "M15 1L4 14h6l-2 9L20 9h-7Z",
  claw: "M10 1Q2 8 1 19Q6 10 10 1ZM17 1Q7 10 6 23Q13 13 17 1ZM23 5Q14 12 13 23Q20 15 23 5Z",
  star: "M12 1l3.3 7l7.7 1l-5.6 5.4l1.4 7.6l-6.8-3.7L5.2 22l1.4-7.6L1 9l7.7-1Z",
  poison: "M12 1Q3 13 4 16a8 7 0 0 0 16 0Q21 13 12 1Z",
  shrink: "M8 2h8v9h6L12 23L2 11h6Z",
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
      <path d={SYMBOLS[name]} />
    </svg>
  );
}

interface Props {
  face: Face;
  size?: number | string;
  green?: boolean;
}

export function FaceDie({ face, size = 30, green }: Props) {
  return (
    <Die size={size} color={green ? "#136b3a" : "#3a3259"} ink="#fff">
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
